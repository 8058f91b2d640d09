//! One entry in a match's history.

use std::sync::Arc;

use headstring_physics::{Motion, Stroke};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::leaving::skip_leavers;
use crate::league::Order;
use crate::{Call, Message, Position, Rules, Ruling, Stage, message};

/// Something that happened in a match, with the whole state that it left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub kind: StepKind,
    /// The position after it, with a ball in hand where it was last placed.
    pub position: Position,
    /// Steps since the match began, which goes on counting when old ones are dropped.
    pub(super) number: u64,
    /// Who was given this rack's break. A rack broken again by choice does not change it.
    pub(super) opener: usize,
    pub(super) racks_won: Vec<u32>,
    pub(super) tallies: Vec<Tally>,
    /// The length of the run in progress.
    pub(super) run: u32,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub(super) mods: Map<String, Value>,
    /// Who has the match by the other's concession, whatever the score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) awarded: Option<usize>,
    #[serde(default, skip_serializing_if = "Order::is_plain")]
    pub(super) order: Order,
}

/// What happened in a [`Step`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StepKind {
    /// The balls were racked.
    Rack,
    /// The position was set up from outside the rules.
    Layout,
    /// A shot was played.
    Shot(Arc<PlayedShot>),
    /// A player answered the referee, or conceded.
    Choice {
        /// Who chose.
        player: usize,
        /// The label of their answer.
        label: Message,
    },
    /// A player [declared](crate::Move::Declare) something.
    #[non_exhaustive]
    Declared {
        /// Who did.
        player: usize,
        /// What they declared.
        what: String,
        /// What the referee said.
        reason: Message,
    },
}

/// A shot as it was played and judged, which is all that a replay needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayedShot {
    /// The position that it was played from.
    pub before: Position,
    /// The stroke; `None` if the balls were set moving without one.
    pub stroke: Option<Stroke>,
    /// What the shooter announced.
    pub call: Call,
    /// What the balls did.
    pub motion: Arc<Motion>,
    /// What the referee said.
    pub ruling: Ruling,
    /// The shooter's seat, if it is the second of its side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) partner: Option<usize>,
}

impl PlayedShot {
    /// The seat that played it.
    pub fn seat(&self) -> usize {
        self.partner.unwrap_or(self.before.shooter)
    }

    /// What it adds to its shooter's run: its points or, where [pots count](Rules::counts_pots), the balls that kept the table.
    pub fn gain(&self, rules: &dyn Rules) -> u32 {
        let points = self.ruling.points.try_into().unwrap_or(0);
        if self.ruling.foul.is_some() {
            0
        } else if rules.counts_pots() {
            self.pots(rules).max(points) * u32::from(self.goes_on())
        } else {
            points
        }
    }

    fn pots(&self, rules: &dyn Rules) -> u32 {
        let (cue_ball, balls) = (rules.cue_ball(&self.before), self.motion.balls());
        let fell = (0..balls.len()).filter(|&index| self.motion.pocket_of(index).is_some());
        fell.filter(|&index| balls[index].id != cue_ball).count() as u32
    }

    fn goes_on(&self) -> bool {
        self.ruling.keeps_table(&self.before)
    }
}

/// One player's figures over a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Shots played.
    pub shots: u32,
    /// Object balls pocketed on legal shots that kept the table or won the rack.
    pub pots: u32,
    /// Fouls charged.
    pub fouls: u32,
    /// The most pots in one visit to the table, or the most points in a game that scores them.
    pub longest_run: u32,
}

impl Step {
    /// The shot, if this step is one.
    pub fn shot(&self) -> Option<&PlayedShot> {
        match &self.kind {
            StepKind::Shot(shot) => Some(shot),
            _ => None,
        }
    }

    /// Whether the match ended in this step by a side's giving it up.
    pub fn concedes_match(&self) -> bool {
        self.awarded.is_some()
    }

    /// What the referee said, if this step is a shot or a declaration.
    pub fn reason(&self) -> Option<&Message> {
        match &self.kind {
            StepKind::Declared { reason, .. } => Some(reason),
            _ => Some(&self.shot()?.ruling.reason),
        }
    }

    pub(super) fn first(kind: StepKind, position: Position) -> Self {
        let players = position.players.len();
        Self {
            kind,
            number: 0,
            opener: position.breaker,
            racks_won: vec![0; players],
            tallies: vec![Tally::default(); players],
            run: 0,
            mods: Map::new(),
            awarded: None,
            order: Order::default(),
            position,
        }
    }

    /// The step after this one, with the score and the figures carried over.
    pub(super) fn then(&self, kind: StepKind, mut position: Position) -> Self {
        seat(&mut position, self.tallies.len());
        skip_leavers(&mut position, &self.position);
        let mut racks_won = self.racks_won.clone();
        let is_ruled = !matches!(kind, StepKind::Rack | StepKind::Layout);
        if let Some(winner) = position
            .winner
            .filter(|_| is_ruled && !self.position.is_over())
        {
            racks_won[winner] = racks_won[winner].saturating_add(1);
        }
        Self {
            kind,
            position,
            number: self.number.wrapping_add(1),
            opener: self.opener,
            racks_won,
            tallies: self.tallies.clone(),
            run: 0,
            mods: self.mods.clone(),
            awarded: None,
            order: self.order.clone(),
        }
    }

    /// The step in which one of the last two players gives up. The racks stay as they were won.
    pub(super) fn conceded_by(&self, player: usize, winner: usize) -> Self {
        let (winner, label) = (Some(winner), message!("concede-match"));
        let position = Position {
            winner,
            stage: Stage::Over,
            choice: None,
            ..self.position.clone()
        };
        let mut step = Self {
            racks_won: self.racks_won.clone(),
            awarded: winner,
            ..self.then(StepKind::Choice { player, label }, position)
        };
        step.position.players[player].has_left = self.tallies.len() > 2;
        step
    }

    /// Adds a shot to the figures, given the run that its shooter was on.
    pub(super) fn tally(&mut self, shot: &PlayedShot, rules: &dyn Rules, run: u32) {
        let (tally, ruling) = (&mut self.tallies[shot.before.shooter], &shot.ruling);
        let gain = shot.gain(rules);
        tally.shots = tally.shots.saturating_add(1);
        if ruling.foul.is_some() {
            tally.fouls = tally.fouls.saturating_add(1);
        } else if gain > 0 {
            // The position's own count outlasts a choice in the middle of a visit.
            let run = run.max(shot.before.run).saturating_add(gain);
            tally.pots = tally.pots.saturating_add(shot.pots(rules));
            tally.longest_run = tally.longest_run.max(run);
            self.run = run * u32::from(shot.goes_on());
        }
    }
}

/// Fits a position from a mod or an editor to the match's players, so that no index is out of range.
pub(super) fn seat(position: &mut Position, players: usize) {
    position.players.resize_with(players, Default::default);
    position.shooter %= players;
    position.breaker %= players;
    position.winner = position.winner.map(|winner| winner % players);
    position.choice.take_if(|choice| choice.options.is_empty());
    if let Some(choice) = &mut position.choice {
        choice.player %= players;
        for option in &mut choice.options {
            seat(&mut option.next, players);
        }
    }
}
