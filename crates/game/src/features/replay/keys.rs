//! The replay's keys, and what the table's own keys mean during one.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::transport::Replay;
use crate::{
    base::{
        action::Action,
        actions::{Actions, Pace},
        binding::Binding,
        intent::{Intent, ReplayIntent},
        modding::HeadstringAppExt,
        screen::Dock,
        systems::HeadstringSystems,
    },
    players::input::steering::Steering,
    table::shown::Playback,
    view::hud::widgets::{Controls, hint},
};

/// In seconds.
const SCRUB: Pace = Pace::new(0.02, (0.3, 2.5), 0.1);

pub(super) fn plugin(app: &mut App) {
    app.add_action(Action::REPLAY, "Replay the last shot", [Binding::key("P")])
        .add_action(
            Action::WHY,
            "Replay the deciding moment",
            [Binding::key("X")],
        )
        .add_action(
            Action::INSPECT,
            "Inspect the last shot",
            [Binding::key("F3")],
        )
        .add_hud_panel("headstring:replay-hint", Dock::Bottom, draw_hint)
        .add_systems(
            PreUpdate,
            (read_presses, read_scrubbing).in_set(HeadstringSystems::Decide),
        );
}

fn read_presses(mut commands: Commands, actions: Res<Actions>, replay: Option<Res<Replay>>) {
    for action in actions.presses() {
        commands.write_message(Intent::Replay(match (action, &replay) {
            (Action::REPLAY, _) => ReplayIntent::Last,
            (Action::WHY, _) => ReplayIntent::Decisive,
            (Action::INSPECT, _) => ReplayIntent::Inspect,
            (Action::CONFIRM, Some(_)) => ReplayIntent::Pause,
            (Action::NEXT_CALL, Some(replay)) => {
                ReplayIntent::Contact(replay.contact.map_or(0, |contact| contact + 1))
            }
            (Action::NUDGE_UP, Some(replay)) => ReplayIntent::Speed(replay.speed * 2.0),
            (Action::NUDGE_DOWN, Some(replay)) => ReplayIntent::Speed(replay.speed / 2.0),
            (Action::UNDO | Action::LOWER_CUE, Some(_)) => ReplayIntent::Skip(-1),
            (Action::REDO | Action::RAISE_CUE, Some(_)) => ReplayIntent::Skip(1),
            _ => continue,
        }));
    }
}

fn read_scrubbing(mut commands: Commands, steering: Steering, playback: If<Res<Playback>>) {
    if let Some(step) = steering.along([Action::NUDGE_LEFT, Action::NUDGE_RIGHT], SCRUB) {
        commands.write_message(Intent::Replay(ReplayIntent::Seek(playback.time + step)));
    }
}

fn draw_hint(InMut(ui): InMut<Ui>, controls: Controls, _: If<Res<Replay>>) {
    use Action as A;
    if controls.on_touch() {
        return;
    }
    let [pause, back, on, slower, faster, leave] = [
        A::CONFIRM,
        A::NUDGE_LEFT,
        A::NUDGE_RIGHT,
        A::NUDGE_DOWN,
        A::NUDGE_UP,
        A::CANCEL,
    ]
    .map(|action| controls.key(action));
    hint(
        ui,
        format!(
            "{pause} pause  ·  {back}/{on} scrub  ·  {slower}/{faster} speed  ·  {leave} back to the game"
        ),
    );
}
