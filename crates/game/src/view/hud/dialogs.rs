//! Questions: the referee's choices, the end of a match, and whether the player is sure.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::widgets::{Controls, heading, note, start_here};
use crate::{
    base::{
        intent::Intent,
        modding::HeadstringAppExt,
        phase::Phase,
        screen::{Dock, Menu},
        systems::HeadstringSystems,
    },
    session::{events::MatchEvent, state::Session},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_observer(ask_or_set_aside)
        .add_observer(follow_match)
        .add_systems(Update, open_dialog.in_set(HeadstringSystems::Present))
        .add_hud_panel("question", Dock::Bottom, draw_question)
        .add_hud_panel("confirmation", Dock::Centre, draw_confirmation);
}

#[derive(Resource, Default)]
pub struct Dialog {
    /// Whether the referee's question, or the summary of a match, is on show.
    open: bool,
    /// Esc puts that aside, to look at the table; asking for the cue brings it back.
    set_aside: bool,
    /// An [`Intent::Confirm`] that waits for its answer.
    unconfirmed: Option<Intent>,
}

impl Dialog {
    pub fn is_open(&self) -> bool {
        self.open || self.unconfirmed.is_some()
    }
}

fn ask_or_set_aside(intent: On<Intent>, phase: Res<State<Phase>>, mut dialog: ResMut<Dialog>) {
    match *intent {
        Intent::Confirm { .. } if *phase.get() != Phase::Rolling => {
            dialog.unconfirmed = Some(intent.clone())
        }
        Intent::Dismiss | Intent::Menu | Intent::Help | Intent::OpenMenu(_)
            if dialog.unconfirmed.is_some() =>
        {
            dialog.unconfirmed = None
        }
        Intent::Dismiss if dialog.open => dialog.set_aside = true,
        Intent::StartAiming => dialog.set_aside = false,
        _ => {}
    }
}

/// A question about one position must not be answered for another.
fn follow_match(event: On<MatchEvent>, mut dialog: ResMut<Dialog>) {
    if event.changes_position() {
        (dialog.set_aside, dialog.unconfirmed) = (false, None);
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
        && dialog.unconfirmed.is_none()
        && !menu.is_open();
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

fn draw_confirmation(InMut(ui): InMut<Ui>, mut controls: Controls, mut dialog: ResMut<Dialog>) {
    let Some(Intent::Confirm {
        question,
        answer,
        intent,
    }) = dialog.unconfirmed.clone()
    else {
        return;
    };
    ui.label(question);
    ui.horizontal(|ui| {
        // The safe answer has the focus, so that a stray Space changes nothing.
        start_here(&controls.button(ui, "Keep playing", Intent::Dismiss));
        if controls.button(ui, answer, *intent).clicked() {
            dialog.unconfirmed = None;
        }
    });
}
