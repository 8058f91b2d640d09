//! Putting the match into words for the player at this machine.

use headstring_rules::{PlayedShot, Position, Stage, capitalised};

use crate::session::state::Session;

/// The referee's reason, with who it was said to, and without an opening that is `already_said`.
pub fn reason(session: &Session, shot: &PlayedShot, already_said: &str) -> String {
    let (shooter, reason) = (shot.seat(), &shot.ruling.reason);
    let reason = &capitalised(reason.strip_prefix(already_said).unwrap_or(reason));
    if !session.is_here(shooter) {
        format!("{}: {}", session.name(shooter), in_first_person(reason))
    } else if session.is_match() && !is_you(session, shooter) {
        format!("{}: {reason}", session.name(shooter))
    } else {
        reason.clone()
    }
}

/// What the referee said of the latest step, if that was a shot or a declaration.
pub fn said(session: &Session, already_said: &str) -> Option<String> {
    match session.step().shot() {
        Some(shot) => Some(reason(session, shot, already_said)),
        None => session.step().reason().map(String::from),
    }
}

pub fn whose_turn(session: &Session, position: &Position) -> String {
    let (player, in_hand) = (
        session.history().seat_for(position.to_act()),
        position.in_hand.is_some() && position.choice.is_none() && position.stage != Stage::Lag,
    );
    match (is_you(session, player), in_hand) {
        (true, true) => "Your ball in hand".into(),
        (true, false) => "Your turn".into(),
        (false, true) => format!("{}: ball in hand", session.name(player)),
        (false, false) => format!("{}'s turn", session.name(player)),
    }
}

pub fn who_wins(session: &Session, side: usize, what: &str) -> String {
    let history = session.history();
    let name = &history.side_names()[side];
    match (0..history.sides()).all(|other| session.is_side_here(other) == (other == side)) {
        true => format!("You win the {what}"),
        false if history.format().line_up.is_doubles() => format!("{name} win the {what}"),
        false => format!("{name} wins the {what}"),
    }
}

pub fn score(names: &[String], racks: &[u32]) -> String {
    match (names, racks) {
        ([first, second], [won, lost]) => format!("{first} ({won} – {lost}) {second}"),
        _ => names
            .iter()
            .zip(racks)
            .map(|(name, racks)| format!("{name} ({racks})"))
            .collect::<Vec<_>>()
            .join(", "),
    }
}

/// Whether this is the only player at this machine.
fn is_you(session: &Session, player: usize) -> bool {
    (0..session.history().names().len()).all(|seat| session.is_here(seat) == (seat == player))
}

/// The referee speaks to the shooter, and the player must not take another's "You win" as their own.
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
