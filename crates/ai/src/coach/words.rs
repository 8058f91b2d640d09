//! Shots as messages. Their English is in `coach.ftl`.

use headstring_physics::{BallId, EventKind, Motion, Simulation, Stroke, Table};
use headstring_rules::{Message, Outcome, Stage};

use crate::search::{Objective, Plan, Search};
use crate::sight::{Line, Route};
use crate::strategy::Stance;

/// A tip that is nearer than this to the centre, in ball radii, is not mentioned.
pub(super) const NOTICEABLE: f64 = 0.1;

/// A plan in a player's words, with no full stop. A pot is played for the `next` ball, or else for the easiest.
pub(super) fn describe(search: &Search, plan: &Plan, next: Option<&BallId>) -> Message {
    let mut simulation = Simulation::new(search.turn.physics.clone());
    let trial = search.trial(&mut simulation, plan, None);
    let motion = trial.as_ref().map(|trial| trial.motion);
    let ruling = trial.as_ref().map(|trial| &trial.ruling);
    let off = |verb| first_contact(verb, motion?);
    let shot = match plan.objective {
        Objective::Pot { line, .. } => pot(search, &line),
        Objective::Safety => off(safety(search)).unwrap_or(Message::new(safety(search))),
        Objective::Cannon => motion
            .and_then(cannon)
            .unwrap_or(Message::new("coach-play")),
        Objective::Free => off("coach-play").unwrap_or(Message::new("coach-play-this-line")),
        Objective::PushOut => Message::new("coach-push-out"),
        Objective::Break => Message::new("coach-break"),
    };
    let shot = with_stroke(shot, &plan.stroke);

    let appraiser = &search.appraiser;
    let purpose = ruling.and_then(|ruling| match plan.objective {
        Objective::Pot { .. } | Objective::Free if ruling.outcome == Outcome::Win => {
            Some(Message::new("coach-to-win"))
        }
        Objective::Pot { .. } => {
            let easiest = || appraiser.next_ball(&ruling.next);
            let ball = next.cloned().or_else(easiest)?;
            Some(Message::new("coach-for-next-ball").with("ball", &ball))
        }
        Objective::Safety => {
            let turn = &search.turn;
            let aim = turn
                .strategy
                .aim_of_safety(appraiser, turn.position, &ruling.next)?;
            Some(Message::new("coach-with-aim").with("aim", aim))
        }
        _ => None,
    });
    match purpose {
        Some(purpose) => purpose.with("shot", shot),
        None => shot,
    }
}

/// "The 5 in the left side, with soft draw".
pub(super) fn with_stroke(shot: Message, played: &Stroke) -> Message {
    Message::new("coach-with-stroke")
        .with("shot", shot)
        .with("stroke", stroke(played))
}

/// Whether a shot that pots nothing is meant to score. With no pockets or no opponent, it is no safety.
pub(super) fn plays_to_score(search: &Search) -> bool {
    !search.has_pockets() || search.turn.position.players.len() == 1
}

/// "the left side" or "the foot-left corner".
pub(super) fn pocket(table: &Table, index: usize) -> Message {
    Message::new("coach-pocket").with("name", table.pockets()[index].name.as_str())
}

/// "Bank the 5 into the left side".
pub(super) fn pot(search: &Search, line: &Line) -> Message {
    let balls = search.balls();
    let pot = match line.route {
        Route::Direct => Message::new("coach-pot"),
        Route::Bank => Message::new("coach-bank"),
        Route::Kick => Message::new("coach-kick"),
        Route::Combination(first) => {
            Message::new("coach-combination").with("first", &balls[first].id)
        }
    };
    pot.with("ball", &balls[line.ball].id)
        .with("pocket", pocket(search.turn.physics.table(), line.pocket))
}

/// The id of the verb for a shot that pots nothing.
fn safety(search: &Search) -> &'static str {
    let position = search.turn.position;
    if plays_to_score(search) {
        "coach-play"
    } else if search.stance == Stance::FreeShot {
        "coach-free-shot"
    } else if position.stage == Stage::Break && !search.repertoire.hard_break {
        "coach-break"
    } else if search.appraiser.is_hooked(position) {
        "coach-escape"
    } else {
        "coach-play-safe"
    }
}

/// "soft draw", "firm follow and left English" or "a medium stroke".
fn stroke(stroke: &Stroke) -> Message {
    let pace = match stroke.speed {
        ..1.3 => "coach-soft",
        ..2.3 => "coach-medium",
        ..4.0 => "coach-firm",
        _ => "coach-hard",
    };
    let named = |offset: f64, less, more| {
        (offset.abs() >= NOTICEABLE).then_some(if offset < 0.0 { less } else { more })
    };
    let spin = named(stroke.top, "coach-draw", "coach-follow").unwrap_or("coach-plain");
    let words = Message::new(spin).with("pace", Message::new(pace));
    match named(stroke.side, "coach-left-english", "coach-right-english") {
        Some(english) => Message::new(english).with("stroke", words),
        None => words,
    }
}

/// "Play safe off one cushion and the 5", given the verb's id.
fn first_contact(verb: &'static str, motion: &Motion) -> Option<Message> {
    let &(cushions, ball) = contacts(motion).first()?;
    Some(contact(
        "coach-first-contact",
        Message::new(verb),
        cushions,
        ball,
    ))
}

/// "Play off the red ball and 3 cushions to the yellow ball".
fn cannon(motion: &Motion) -> Option<Message> {
    let shot = first_contact("coach-play", motion)?;
    Some(match contacts(motion).get(1) {
        Some(&(cushions, ball)) => contact("coach-second-contact", shot, cushions, ball),
        None => shot,
    })
}

fn contact(id: &'static str, shot: Message, cushions: usize, ball: &BallId) -> Message {
    let contact = Message::new(id)
        .with("shot", shot)
        .with("cushions", cushions);
    // Where each player has a cue ball, one player's is the other's object ball.
    if *ball == BallId::CUE {
        contact.with("ball", Message::new("ball-white"))
    } else {
        contact.with("ball", ball)
    }
}

/// Each ball that the cue ball goes on to hit, with the cushions that it met since the ball before.
fn contacts(motion: &Motion) -> Vec<(usize, &BallId)> {
    let mut contacts: Vec<(usize, &BallId)> = Vec::new();
    let mut cushions = 0;
    let cue = motion.events().first().map(|strike| strike.balls()[0].0);
    for event in motion.events() {
        let mut balls = event.balls().iter().map(|(ball, _)| *ball);
        if !balls.clone().any(|ball| Some(ball) == cue) {
            continue;
        }
        if let Some(other) = balls.find(|ball| Some(*ball) != cue) {
            let id = &motion.balls()[other].id;
            if contacts.last().is_none_or(|(_, last)| *last != id) {
                contacts.push((std::mem::take(&mut cushions), id));
            }
        } else if matches!(event.kind, EventKind::Rail { .. }) {
            cushions += 1;
        }
    }
    contacts
}
