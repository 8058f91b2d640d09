//! The panels of the drills, the layout editor and the Collision Lab.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Sense, Ui};
use headstring_physics::Verdict;

use super::{
    menu::{Menu, Page},
    theme::{self, BRASS, CREAM, RED},
    widgets::{Controls, ball_icon, heading, note, rgb},
};
use crate::{
    Action, BallLooks, Dock, EditIntent, HeadstringAppExt, Intent, Phase, Session,
    play::Library,
    practice::{DrillRecords, Editor, Lab},
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("drill", Dock::TopRight, draw_drill)
        .add_hud_panel("editor", Dock::TopRight, draw_editor)
        .add_hud_panel("lab", Dock::TopRight, draw_lab);
}

fn draw_drill(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    session: Res<Session>,
    records: Res<DrillRecords>,
    library: Res<Library>,
    phase: Res<State<Phase>>,
) {
    let Some(drill) = session
        .drill
        .as_ref()
        .filter(|_| *phase.get() != Phase::Replaying)
    else {
        return;
    };
    heading(ui, &drill.title);
    ui.label(RichText::new(drill.goal.to_string()).size(13.5));
    note(ui, &drill.advice);
    if let Some(record) = records.drills.get(session.game()) {
        ui.small(format!(
            "Passed {} of {}; best run {}",
            record.passes, record.attempts, record.best_streak
        ));
    }
    ui.horizontal(|ui| {
        controls.keyed_button(ui, "Show me", Action::SHOW_ME, Intent::ShowMe);
        if let Some((name, _)) = library
            .drills()
            .into_iter()
            .skip_while(|(name, _)| *name != session.game())
            .nth(1)
        {
            controls.button(ui, "Next drill", Intent::StartDrill(name.into()));
        }
    });
}

fn draw_editor(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    editor: If<Res<Editor>>,
    session: Res<Session>,
    looks: Res<BallLooks>,
    mut menu: ResMut<Menu>,
) {
    let position = session.position();
    heading(ui, "Layout");
    note(ui, "Click a ball to put it on or take it off.");
    for row in Editor::palette(position).chunks(8).take(4) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for id in row {
                let on_table = position.ball(id).is_some();
                ui.set_opacity(if on_table { 1.0 } else { 0.3 });
                let icon = ball_icon(ui, &looks.look(id), 24.0, Sense::CLICK);
                ui.set_opacity(1.0);
                if *id == editor.selected {
                    ui.painter()
                        .circle_stroke(icon.rect.center(), 13.0, (1.5, BRASS));
                }
                if icon.clicked() {
                    let change = if on_table {
                        EditIntent::Remove
                    } else {
                        EditIntent::Move(default())
                    };
                    controls.intents.write_batch(
                        [EditIntent::Select(id.clone()), change, EditIntent::Release]
                            .map(Intent::Edit),
                    );
                }
            }
        });
    }
    ui.horizontal(|ui| {
        controls.button(ui, "Clear", Intent::Edit(EditIntent::Clear));
        controls.button(ui, "Undo", Intent::Undo);
        if ui.button("Files").clicked() {
            menu.page = Some(Page::Files);
        }
    });
    controls.keyed_button(
        ui,
        "Done",
        Action::CONFIRM,
        Intent::Edit(EditIntent::Toggle),
    );
    note(ui, "Ctrl+C and Ctrl+V copy and paste the layout.");
}

fn draw_lab(InMut(ui): InMut<Ui>, mut lab: If<ResMut<Lab>>) {
    let separation = lab.separation();
    heading(ui, "Collision Lab");
    egui::Grid::new("lab")
        .min_row_height(0.0)
        .min_col_width(90.0)
        .show(ui, |ui| {
            for (name, metres, colour) in [
                ("X distance", separation.dx.abs(), rgb(Lab::LEG_COLOURS[0])),
                ("Y distance", separation.dy.abs(), rgb(Lab::LEG_COLOURS[1])),
                ("√(X² + Y²)", separation.distance, CREAM),
                ("Sum of radii", separation.radii, CREAM),
            ] {
                ui.colored_label(colour, name);
                ui.colored_label(colour, format!("{:.0} mm", metres * 1e3));
                ui.end_row();
            }
        });
    let (verdict, colour) = match separation.verdict {
        Verdict::Apart => ("Apart", CREAM),
        Verdict::Touching => ("Touching", BRASS),
        _ => ("Overlapping", RED),
    };
    ui.label(RichText::new(verdict).font(theme::bold(20.0)).color(colour));
    for (radius, name) in lab
        .radii
        .iter_mut()
        .zip(["Still ball's radius", "Moving ball's radius"])
    {
        note(ui, format!("{name}: {:.0} mm", *radius * 1e3));
        ui.spacing_mut().slider_width = 160.0;
        ui.add(
            egui::Slider::new(radius, 0.03..=0.3)
                .step_by(0.005)
                .show_value(false),
        );
    }
}
