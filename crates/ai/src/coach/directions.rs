//! A stroke in terms that a person can use at a real table. Their English is in `directions.ftl`.

use headstring_physics::{BallId, DVec2, EventKind, Motion, Physics, Stroke, Table};
use headstring_rules::{Message, message};
use serde::{Deserialize, Serialize};

use super::words::NOTICEABLE;

/// The width of a cue's tip, in metres.
const TIP: f64 = 0.012;
/// A cue that is raised by less than this, in degrees, is only clearing the rail.
const LEVEL: f64 = 10.0;
/// The gaps between the diamonds of a long rail.
const DIAMONDS: f64 = 8.0;
/// How far from the head cushion a player puts the ball for a lag, in metres.
const LAG_START: f64 = 0.1;

/// Where to aim, where to strike and how hard, with no angle and no speed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Directions {
    /// The first ball that is hit, unless a cushion comes before it. The number says how far to its
    /// right the cue ball's centre passes: 0 for a full hit, and 1 or -1 for the thinnest.
    pub hit: Option<(BallId, f64)>,
    /// Such as "Hit half of the 5, on its left."
    pub aim: Message,
    /// Such as "Strike ½ tip low."
    pub tip: Message,
    /// Such as "Hard enough to send a lone ball 2 table lengths."
    pub pace: Message,
}

impl Directions {
    /// The three sentences, in the order in which a player needs them.
    pub fn sentences(&self) -> [&Message; 3] {
        [&self.aim, &self.tip, &self.pace]
    }

    pub(super) fn new(physics: &Physics, motion: &Motion, stroke: &Stroke) -> Option<Self> {
        let cue = motion.events().first()?.balls()[0].0;
        let radius = motion.balls()[cue].radius;
        let (hit, aim) = match first_contact(motion, cue) {
            Some(Contact::Ball(ball, offset)) => {
                let aim = aim_at_ball(&ball, offset);
                (Some((ball, offset)), aim)
            }
            Some(Contact::Cushion(place)) => (None, aim_at_cushion(physics.table(), place, radius)),
            None => (None, message!("directions-follow-line")),
        };
        Some(Self {
            hit,
            aim,
            tip: tip(stroke, radius),
            pace: pace(physics, stroke.speed).unwrap_or_default(),
        })
    }
}

enum Contact {
    /// With the offset of [`Directions::hit`].
    Ball(BallId, f64),
    /// With the place of the cue ball's centre.
    Cushion(DVec2),
}

fn first_contact(motion: &Motion, cue: usize) -> Option<Contact> {
    let mut events = motion.events().iter().enumerate();
    events.find_map(|(index, event)| match event.kind {
        EventKind::Rail { .. } => Some(Contact::Cushion(event.balls()[0].1.pos)),
        EventKind::Ball => {
            let (ball, state) = event.balls().iter().find(|(ball, _)| *ball != cue)?;
            let white = motion.state_before(index, cue);
            let centres = (state.pos - white.pos).normalize_or_zero();
            let offset = white.vel.normalize_or_zero().perp_dot(centres);
            Some(Contact::Ball(motion.balls()[*ball].id.clone(), offset))
        }
        _ => None,
    })
}

fn aim_at_ball(ball: &BallId, offset: f64) -> Message {
    message!(
        "directions-hit",
        eighths = (8.0 * (1.0 - offset.abs())).round() as u8,
        ball = Message::other_ball(ball),
        side = if offset > 0.0 { "right" } else { "left" },
    )
}

/// The place is counted from the left end of the cushion, as the player faces it.
fn aim_at_cushion(table: &Table, centre: DVec2, radius: f64) -> Message {
    let half = DVec2::new(table.length(), table.width()) / 2.0;
    let is_met =
        |outward: &DVec2| (outward.dot(centre) + radius - outward.abs().dot(half)).abs() < 1e-3;
    let mut sides = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].into_iter();
    let Some(outward) = sides.find(is_met) else {
        return message!("directions-follow-line");
    };
    let left = outward.perp();
    let along = left.abs().dot(half) - left.dot(centre);
    let distance = if table.spec().finish.sights {
        let diamonds = along / table.length() * DIAMONDS;
        in_quarters("directions-diamonds", diamonds)
    } else {
        message!(
            "directions-centimetres",
            count = (100.0 * along).round() as u32
        )
    };
    let cushion = if outward.x == 0.0 { "long" } else { "short" };
    message!("directions-cushion", cushion = cushion, distance = distance)
}

fn tip(stroke: &Stroke, radius: f64) -> Message {
    let part = |offset: f64, less, more| {
        if offset.abs() < NOTICEABLE {
            return Message::default();
        }
        let tips = in_quarters("directions-tips", offset.abs() * radius / TIP);
        message!(if offset < 0.0 { less } else { more }, tips = tips)
    };
    let height = part(stroke.top, "directions-low", "directions-high");
    let side = part(stroke.side, "directions-left", "directions-right");
    let place = height.joined("list-and", side);
    let strike = if place.is_empty() {
        message!("directions-strike-centre")
    } else {
        message!("directions-strike", place = place)
    };
    let degrees = Stroke::to_degrees(stroke.elevation);
    if degrees < LEVEL {
        return strike;
    }
    strike.then(message!(
        "directions-raise",
        degrees = 5 * (degrees / 5.0).round() as u8
    ))
}

/// How far a centre-ball stroke of this speed sends a ball up and down the empty table.
fn pace(physics: &Physics, speed: f64) -> Option<Message> {
    let table = physics.table();
    let start = DVec2::new(LAG_START - table.length() / 2.0, 0.0);
    let ball = [table.ball(BallId::CUE, start)];
    let motion = physics.simulate(&ball, Some((0, Stroke::new(0.0, speed))));
    let path = motion.ok().map(|it| it.path(0, 0.0, it.duration()))?;
    let travel: f64 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let lengths = in_quarters("directions-lengths", travel / table.length());
    Some(message!("directions-pace", lengths = lengths))
}

/// The message `id`, with an `amount` such as "1¾" that is never 0, and its grammatical `number`.
fn in_quarters(id: &'static str, amount: f64) -> Message {
    let quarters = ((4.0 * amount).round() as usize).max(1);
    let fraction = ["", "¼", "½", "¾"][quarters % 4];
    let amount = match quarters / 4 {
        0 => fraction.to_owned(),
        whole => format!("{whole}{fraction}"),
    };
    let number = if quarters > 4 { "many" } else { "one" };
    message!(id, amount = amount, number = number)
}
