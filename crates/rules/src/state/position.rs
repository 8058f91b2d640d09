//! Everything that the referee knows between shots.

use std::sync::Arc;

use headstring_physics::{Area, Ball, BallId, Table, TableError, TableSpec};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{InHand, is_default};
use crate::{Message, group::Group};

/// The whole state of a rack between shots. Players are numbered from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
#[non_exhaustive]
pub struct Position {
    /// The balls on the table. A cue ball in hand is among them, at a legal place.
    pub balls: Vec<Ball>,
    /// The pocketed balls, in the order in which they fell.
    pub down: Vec<BallId>,
    /// Who shoots next.
    pub shooter: usize,
    /// Who broke this rack, or is about to.
    pub breaker: usize,
    /// Each player's standing.
    pub players: Vec<Standing>,
    /// How far the rack has come.
    pub stage: Stage,
    /// Where the shooter may put the cue ball, if it is in hand.
    pub in_hand: Option<InHand>,
    /// A part of the cloth that further limits a ball in hand. Its centre may be on the border.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_hand_area: Option<Area>,
    /// A decision that must be made before anyone shoots.
    pub choice: Option<Choice>,
    /// Who has won the rack.
    pub winner: Option<usize>,
    /// Turns in a row in which the table hardly changed, counted toward a stalemate.
    pub idle_turns: u32,
    /// The points of the shooter's run so far, in a game that counts them. Every ruling starts it at 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub run: u32,
    /// The game's [state for the shot that is due](Self::visit), as JSON.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub visit: Value,
    /// The game's [state for the rack](Self::state), as JSON.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub extra: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) table: Option<OwnTable>,
}

/// One player's part of a [`Position`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Their balls, in a game that shares them out. `None` on an open table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<Group>,
    /// Their fouls in a row.
    pub fouls: u32,
    /// Their points.
    pub score: i32,
    /// The game's [state for this player](Self::state), as JSON.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub state: Value,
    /// Whether they have given up a match of three or more. The match sets it, and a game only reads it.
    #[serde(skip_serializing_if = "is_default")]
    pub has_left: bool,
}

/// How far a rack has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// The next shot is the break.
    Break,
    /// The balls are broken.
    Play,
    /// The rack has been won or lost.
    Over,
    /// The sides are lagging for the break, under [rules of its own](Position::rules).
    Lag,
}

/// A decision that must be made before the next shot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// Who decides.
    pub player: usize,
    /// What to ask them.
    pub question: Message,
    /// The answers. In the built-in games the first always lets play go on.
    pub options: Vec<Alternative>,
}

/// One answer to a [`Choice`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Alternative {
    /// The words on the button.
    pub label: Message,
    /// Where it leads, which may be another choice.
    pub next: Position,
}

/// A rack's own table. It is stored as its spec, and shared by every position of its rack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "TableSpec", into = "TableSpec")]
pub(crate) struct OwnTable(pub(super) Arc<Table>);

impl TryFrom<TableSpec> for OwnTable {
    type Error = TableError;

    fn try_from(spec: TableSpec) -> Result<Self, TableError> {
        Table::new(spec).map(Arc::new).map(Self)
    }
}

impl From<OwnTable> for TableSpec {
    fn from(own: OwnTable) -> Self {
        own.0.spec().clone()
    }
}

impl Position {
    /// A rack in play with these balls, and player 0 to shoot. There is always one player at least.
    pub fn new(balls: Vec<Ball>, players: usize) -> Self {
        Self {
            balls,
            down: Vec::new(),
            shooter: 0,
            breaker: 0,
            players: vec![Standing::default(); players.max(1)],
            stage: Stage::Play,
            in_hand: None,
            in_hand_area: None,
            choice: None,
            winner: None,
            idle_turns: 0,
            run: 0,
            visit: Value::Null,
            extra: Value::Null,
            table: None,
        }
    }

    /// The same position with another player to shoot. The number wraps round.
    #[must_use]
    pub fn with_shooter(mut self, player: usize) -> Self {
        self.shooter = player % self.players.len();
        self
    }

    /// The same position with the rack over, and won by this player or by nobody.
    #[must_use]
    pub fn ended(self, winner: Option<usize>) -> Self {
        Self {
            winner,
            stage: Stage::Over,
            choice: None,
            in_hand: None,
            in_hand_area: None,
            ..self
        }
    }

    /// Who must act: the player with a choice to make, or else the shooter.
    pub fn to_act(&self) -> usize {
        self.choice.as_ref().map_or(self.shooter, |c| c.player)
    }

    /// The player after the shooter, of those who have not left.
    pub fn next_player(&self) -> usize {
        let next = self.players_after(self.shooter).next();
        next.unwrap_or(self.shooter)
    }

    /// The other players who have not left, in their order of play after this one.
    pub fn players_after(&self, player: usize) -> impl Iterator<Item = usize> {
        let count = self.players.len();
        let others = (1..count).map(move |places| (player + places) % count);
        others.filter(|&other| !self.players[other].has_left)
    }

    /// The shooter's standing.
    pub fn standing(&self) -> &Standing {
        &self.players[self.shooter]
    }

    /// Whether the rack has ended. One that a lone player has lost has no winner.
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over || self.winner.is_some()
    }

    /// A ball, if it is on the table.
    pub fn ball(&self, id: &BallId) -> Option<&Ball> {
        self.balls.iter().find(|ball| ball.id == *id)
    }

    /// A ball's place in [`balls`](Self::balls), by which the physics knows it.
    pub fn index_of(&self, id: &BallId) -> Option<usize> {
        self.balls.iter().position(|ball| ball.id == *id)
    }

    /// Every ball on the table but [`BallId::CUE`].
    pub fn object_balls(&self) -> impl Iterator<Item = &BallId> {
        let ids = self.balls.iter().map(|ball| &ball.id);
        ids.filter(|id| **id != BallId::CUE)
    }

    /// Gives a player a group, and everyone else the other.
    pub fn set_group(&mut self, player: usize, group: Group) {
        for (seat, standing) in self.players.iter_mut().enumerate() {
            standing.group = Some(if seat == player { group } else { group.other() });
        }
    }

    /// Sets a ball on the table where it says, taking it from wherever it was.
    pub fn put(&mut self, ball: Ball) {
        self.down.retain(|id| *id != ball.id);
        match self.index_of(&ball.id) {
            Some(index) => self.balls[index] = ball,
            None => self.balls.push(ball),
        }
    }
}
