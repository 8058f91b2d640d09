//! A billiards referee that explains itself: pool in seven forms, snooker and carom.
//!
//! A game is a pure function. It takes a [`Shot`], which is the [`Position`] before it and the
//! motion that the physics crate worked out, and gives a [`Ruling`]: the foul if there was one,
//! a sentence for the players, and the next position. A [`Match`] strings rulings together and
//! keeps the score and the history. It plays a seat's [`Move`], or gives a [`Refusal`].
//!
//! # Playing a shot
//!
//! ```
//! use headstring_physics::{Physics, Preset, Stroke, Table, TableSpec};
//! use headstring_rules::{Foul, HouseRules, Match, Move, NineBall, Refusal};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let physics = Physics::new(Table::new(TableSpec::new(2.54, 1.27))?, Preset::default());
//! let rules = NineBall::new(HouseRules::default());
//! let mut play = Match::new(&rules, physics.table(), ["Left", "Right"], 3, 0, 7);
//!
//! let tap = Move::stroke(Stroke::new(0.0, 0.05));
//! assert_eq!(play.play(&physics, &rules, 1, &tap), Err(Refusal::OutOfTurn));
//!
//! play.play(&physics, &rules, 0, &tap)?;
//! let ruling = &play.last_shot().expect("a shot was played").ruling;
//! assert_eq!(ruling.foul, Some(Foul::IllegalBreak));
//! assert_eq!(play.position().to_act(), 1);
//! # Ok(()) }
//! ```
//!
//! # Writing a game
//!
//! Implement [`Rules`], as the built-in games do. [`Rack`] sets the balls up, [`Shot`] answers
//! questions about what happened, and [`Shot::after`] gives an [`Aftermath`] on which to score,
//! spot balls and hand the table over.
//!
//! ```
//! use headstring_physics::{BallId, Table};
//! use headstring_rules::{InHand, Position, Rack, Rules, Ruling, Shot};
//!
//! /// Any ball in any pocket, and the first to eight wins.
//! struct FirstToEight;
//!
//! impl Rules for FirstToEight {
//!     fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
//!         let balls = Rack::triangle(1..=15).set(table, seed);
//!         Position::new(balls, 2).into_break(table, breaker)
//!     }
//!
//!     fn targets(&self, position: &Position) -> Vec<BallId> {
//!         position.object_balls().cloned().collect()
//!     }
//!
//!     fn judge(&self, shot: &Shot) -> Ruling {
//!         if let Some(fault) = shot.fault(&self.targets(shot.before)) {
//!             let after = shot.after().foul(&fault).spot(shot.potted());
//!             return after.in_hand(InHand::Anywhere).pass(format!("Foul: {fault}."));
//!         }
//!         let points = shot.pots().count() as i32;
//!         let after = shot.after().score(points);
//!         match (points, after.next.players[shot.before.shooter].score) {
//!             (0, _) => after.pass("No ball dropped."),
//!             (_, 8..) => after.win("That makes eight."),
//!             _ => after.go_on(shot.pots_sentence()),
//!         }
//!     }
//! }
//! ```
//!
//! A game may also bring [a table for each rack](Position::on_table), give ball in hand
//! [within any shape](Aftermath::in_hand_within), [end on a clock](Rules::declare), and give computer
//! players [hints](Rules::worth).

mod drill;
mod games;
mod history;
mod house_rules;
mod league;
mod referee;
mod rules;
mod seeded;
mod state;

pub use drill::{Drill, Goal, GoalError, Zone};
pub use games::{
    Banks, Blackball, Carom, EightBall, FreePlay, NineBall, OnePocket, Snooker, StraightPool,
    TenBall,
};
pub use history::{
    AcceptedShot, Allowed, ChoiceError, DamagedMatch, Match, Move, PlayedShot, Refusal, Step,
    StepKind, Tally,
};
pub use house_rules::HouseRules;
pub use league::{
    Attempt, AttemptKind, Format, FormatError, Handicap, Knockout, LineUp, NextBreak, Rater,
    Rating, Slot,
};
pub use referee::{
    Aftermath, Call, Calls, Fault, Foul, Outcome, Pot, Ruling, Shot, Touch, capitalised, name_ball,
    name_balls,
};
pub use rules::{Rules, Style};
pub use seeded::Seeded;
pub use state::{
    Alternative, Choice, Colour, Frozen, Group, Hand, InHand, PlaceError, Position, Rack, Stage,
    Standing, Visit,
};
