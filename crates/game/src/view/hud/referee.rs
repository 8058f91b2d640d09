//! What the referee says: the last ruling, frozen balls, a wrong first ball, and the call.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use headstring_rules::{Call, Outcome, name_ball};

use super::{
    theme::{BRASS, CREAM, GREEN, RED},
    widgets::{Controls, note},
};
use crate::{
    base::{
        action::Action,
        intent::{Intent, ReplayIntent},
        modding::HeadstringAppExt,
        phase::Phase,
        screen::Dock,
    },
    players::aim::{prediction::Prediction, stroke::Aim},
    session::state::Session,
    table::{equipment::TablePhysics, shown::Playback},
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("call", Dock::Bottom, draw_call)
        .add_hud_panel("ruling", Dock::Top, draw_ruling);
}

fn draw_ruling(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    session: Res<Session>,
    playback: Option<Res<Playback>>,
    phase: Res<State<Phase>>,
) {
    let latest = session.step().shot().filter(|_| {
        *phase.get() == Phase::Looking || phase.awaits_shot() && session.computer_to_act()
    });
    let Some(shot) = playback.as_deref().map(Playback::shot).or(latest) else {
        return;
    };
    let ruling = &shot.ruling;
    let by_computer = session.is_match() && session.is_computer(shot.before.shooter);
    let reason = if by_computer {
        in_first_person(&ruling.reason)
    } else {
        ruling.reason.clone()
    };
    let colour = match ruling.outcome {
        Outcome::Win if by_computer => BRASS,
        Outcome::Win => GREEN,
        Outcome::Loss => RED,
        _ if ruling.foul.is_some() => RED,
        _ => CREAM,
    };
    let shooter = if session.is_match() {
        format!("{}: ", session.name(shot.before.shooter))
    } else {
        String::new()
    };
    let mut sentence = egui::text::LayoutJob::default();
    for text in [
        RichText::new(shooter).weak(),
        RichText::new(reason).color(colour),
    ] {
        text.append_to(&mut sentence, ui.style(), default(), egui::Align::Center);
    }
    ui.label(sentence);
    // The button is there if some plugin has given the action a meaning.
    let can_show = ruling.moment.is_some() && controls.actions.control(Action::WHY).is_some();
    if colour == RED && can_show && playback.is_none() {
        controls.keyed_button(
            ui,
            "Show me why",
            Action::WHY,
            Intent::Replay(ReplayIntent::Decisive),
        );
    }
}

/// The referee speaks to the shooter, and the player must not take the computer's "You win" as their own.
fn in_first_person(sentence: &str) -> String {
    let words = sentence.split(' ').map(|word| match word {
        "You" | "you" => "I",
        "Your" => "My",
        "your" => "my",
        other => other,
    });
    words
        .collect::<Vec<_>>()
        .join(" ")
        .replace("I are", "I am")
        .replace("I were", "I was")
}

fn draw_call(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    session: Res<Session>,
    physics: Res<TablePhysics>,
    prediction: Res<Prediction>,
    aim: Res<Aim>,
    phase: Res<State<Phase>>,
) {
    if *phase.get() != Phase::Aiming {
        return;
    }
    let (position, table, own_turn) = (
        session.position(),
        physics.table(),
        !session.computer_to_act(),
    );
    if let Some(ball) = prediction
        .wrong_ball
        .as_ref()
        .filter(|_| own_turn && session.is_match())
    {
        ui.label(
            RichText::new(format!("This would hit {} first: a foul.", name_ball(ball))).color(RED),
        );
    }
    for frozen in position
        .frozen(table)
        .iter()
        .filter(|_| session.is_match())
        .take(3)
    {
        note(ui, frozen.to_string());
    }
    let calls = session.rules().calls(position);
    if !own_turn || !(calls.ball || calls.safety || calls.push_out) {
        return;
    }
    let called = match prediction.call() {
        Call::Ball { ball, pocket, .. } => format!(
            "Calling {} in the {} pocket",
            name_ball(ball),
            table.pockets()[*pocket].name
        ),
        Call::Safety => "Calling a safety".into(),
        Call::PushOut => "Pushing out".into(),
        _ if calls.push_out => "You may push out".into(),
        _ => "No ball is called".into(),
    };
    ui.spacing_mut().interact_size.y = 25.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(called).color(BRASS));
        controls.keyed_button(ui, "Change", Action::NEXT_CALL, Intent::NextCall);
        if aim.call.is_some() {
            controls.button(ui, "As aimed", Intent::Call(Call::None));
        }
    });
}
