//! Questions: the referee's choices, the end of a match, and the autosave on offer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use headstring_rules::capitalised;

use super::{
    menu::Menu,
    navigation::start_here,
    widgets::{Controls, heading, note},
};
use crate::{
    Action, Dock, HeadstringAppExt, HeadstringSystems, Intent, Phase, Session,
    play::{Offer, PositionChanged},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_observer(set_aside)
        .add_observer(|_: On<PositionChanged>, mut dialog: ResMut<Dialog>| dialog.set_aside = false)
        .add_systems(Update, open_dialog.in_set(HeadstringSystems::Present))
        .add_hud_panel("question", Dock::Bottom, draw_question)
        .add_hud_panel("offer", Dock::TopRight, draw_offer);
}

#[derive(Resource, Default)]
pub struct Dialog {
    pub open: bool,
    /// Esc puts a question aside, to look at the table; asking for the cue brings it back.
    set_aside: bool,
}

fn set_aside(intent: On<Intent>, mut dialog: ResMut<Dialog>) {
    match *intent {
        Intent::Dismiss if dialog.open => dialog.set_aside = true,
        Intent::StartAiming => dialog.set_aside = false,
        _ => {}
    }
}

fn open_dialog(
    mut dialog: ResMut<Dialog>,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    menu: Res<Menu>,
) {
    let choosing = session.position().choice.is_some() && !session.computer_to_act();
    let finished = session.is_match() && session.history().winner().is_some();
    dialog.open = (choosing || finished)
        && *phase.get() == Phase::Looking
        && !dialog.set_aside
        && menu.page.is_none();
}

fn draw_question(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    dialog: Res<Dialog>,
    session: Res<Session>,
) {
    let history = session.history();
    match (&session.position().choice, history.winner()) {
        _ if !dialog.open => {}
        (_, Some(winner)) => {
            heading(ui, format!("{} wins the match", session.name(winner)));
            egui::Grid::new("summary")
                .spacing([22.0, 4.0])
                .show(ui, |ui| {
                    ["", "Racks", "Pots", "Fouls", "Longest run"]
                        .into_iter()
                        .for_each(|title| note(ui, title));
                    ui.end_row();
                    for (player, (tally, racks)) in history
                        .summary()
                        .iter()
                        .zip(history.racks_won())
                        .enumerate()
                    {
                        ui.label(session.name(player));
                        [*racks, tally.pots, tally.fouls, tally.longest_run]
                            .iter()
                            .for_each(|count| drop(ui.label(count.to_string())));
                        ui.end_row();
                    }
                });
            ui.horizontal(|ui| {
                start_here(&controls.button(ui, "Rematch", Intent::Rack));
                controls.button(ui, "Another game", Intent::Menu);
            });
        }
        (Some(choice), _) => {
            heading(ui, format!("{} chooses", session.name(choice.player)));
            ui.label(&choice.question);
            for (index, option) in choice.options.iter().enumerate() {
                start_here(&controls.button(ui, &option.label, Intent::Choose(index)));
            }
        }
        _ => {}
    }
}

fn draw_offer(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut controls: Controls,
    offer: If<Res<Offer>>,
) {
    let Offer(saved) = &**offer;
    let scores = saved
        .play
        .names()
        .iter()
        .zip(saved.play.racks_won())
        .map(|(name, racks)| format!("{name} {racks}"));
    if saved.play.names().len() > 1 {
        ui.label(format!(
            "Go on with your {} match?",
            capitalised(&saved.game)
        ));
        note(ui, scores.collect::<Vec<_>>().join(", "));
    } else {
        ui.label("Go on where you left off?");
    }
    ui.horizontal(|ui| {
        controls.keyed_button(ui, "Resume", Action::RESUME, Intent::Resume);
        if ui.button("Not now").clicked() {
            commands.remove_resource::<Offer>();
        }
    });
}
