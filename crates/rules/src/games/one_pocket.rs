//! One-pocket.

use headstring_physics::{BallId, Table};

use super::ball_count::{BallCount, Haul};
use super::standard::{self, Standard};
use crate::referee::capitalised;
use crate::{Choice, HouseRules, Position, Rack, Rules, Ruling, Shot, Style, name_balls};

const FIFTEEN: BallCount = BallCount(15);
const CORNERS: [&str; 2] = ["foot-left", "foot-right"];

/// Each player has one foot corner, and the first to put eight balls in it wins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OnePocket {
    house: HouseRules,
}

impl OnePocket {
    /// The game under these house rules.
    pub fn new(house: HouseRules) -> Self {
        Self { house }
    }
}

/// A player with no pocket has the corner that the opponent has not, and else the breaker has the left.
fn pocket_name(position: &Position, player: usize) -> &str {
    let pocket = |player: usize| position.players.get(player)?.pocket.as_deref();
    let is_left_taken = match pocket(1 - player % 2) {
        Some(other) => other == CORNERS[0],
        None => player != position.breaker,
    };
    pocket(player).unwrap_or(CORNERS[usize::from(is_left_taken)])
}

fn index_of(table: &Table, name: &str) -> Option<usize> {
    table.pockets().iter().position(|it| it.name == name)
}

impl Standard for OnePocket {
    fn rule(&self, shot: &Shot) -> Ruling {
        let (before, mut haul) = (shot.before, Haul::default());
        let pocket = |player| self.own_pocket(shot.table, before, player);
        for pot in shot.pots() {
            match Some(pot.pocket) {
                into if into == pocket(before.shooter) => haul.own.push(pot.ball),
                into if into == pocket(before.next_player()) => haul.opponents.push(pot.ball),
                _ => haul.nobodys.push(pot.ball),
            }
        }
        if let Some(fault) = standard::fault(&self.house, shot, &self.targets(before)) {
            return FIFTEEN.rule_on_foul(shot, &haul, &fault);
        }
        let pockets = [
            (&haul.own, "your pocket"),
            (&haul.opponents, "your opponent's pocket"),
            (&haul.nobodys, "a pocket that is nobody's"),
        ];
        let told = pockets.into_iter().filter(|(balls, _)| !balls.is_empty());
        let told = Vec::from_iter(told.map(|(balls, pocket)| {
            capitalised(format!(
                "{} went into {pocket}.",
                name_balls(balls.iter().copied())
            ))
        }));
        let reason = if told.is_empty() {
            shot.pots_sentence()
        } else {
            told.join(" ")
        };
        FIFTEEN.rule_on_legal(shot, &haul, !haul.own.is_empty(), reason)
    }

    const STALEMATE_KEEPS_SCORES: bool = false;
}

impl Rules for OnePocket {
    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        let balls = Rack::triangle(1..=15).set(table, seed);
        let mut rack = Position::new(balls, 2).into_break(table, breaker);
        let mut choice = Choice::new(
            rack.shooter,
            "Pick your pocket. Your opponent has the other.",
        );
        for (index, corner) in CORNERS.into_iter().enumerate() {
            let mut picked = rack.clone();
            picked.players[rack.shooter].pocket = Some(corner.into());
            picked.players[rack.next_player()].pocket = Some(CORNERS[1 - index].into());
            choice = choice.option(format!("The {corner} corner"), picked);
        }
        rack.choice = Some(choice);
        rack
    }

    fn suits(&self, table: &Table) -> Result<(), String> {
        match CORNERS.iter().find(|name| index_of(table, name).is_none()) {
            Some(corner) => Err(format!("it has no {corner} pocket")),
            None => Ok(()),
        }
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        position.object_balls().cloned().collect()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        standard::judge(self, shot)
    }

    fn winning_score(&self) -> Option<i32> {
        Some(FIFTEEN.target())
    }

    fn style(&self) -> Style {
        Style::OnePocket
    }

    fn own_pocket(&self, table: &Table, position: &Position, player: usize) -> Option<usize> {
        index_of(table, pocket_name(position, player))
    }

    fn describe(&self, position: &Position, player: usize) -> String {
        let score = FIFTEEN.describe(position, player);
        format!("{}, {score}", pocket_name(position, player))
    }
}
