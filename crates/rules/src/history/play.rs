//! Playing a match, and moving through its history.

use std::sync::Arc;

use headstring_physics::{BallId, DVec2, Motion, Stroke, Table};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{step::seat, terms::Terms};
use crate::{
    Call, Format, PlaceError, PlayedShot, Position, Rules, Ruling, Shot, Stage, Step, StepKind,
    Tally,
};

/// A race to some number of racks, with its whole history.
///
/// Each [`Step`] holds the whole state after it, so undo and redo only move a cursor. Acting
/// after an undo drops the steps that had been undone. Clones share their steps, and one that
/// is read from a file is checked first.
///
/// Players change it through [`play`](Self::play), which checks what they ask for. The other
/// methods that change it trust their caller.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Match {
    pub(super) names: Vec<String>,
    #[serde(rename = "race_to")]
    pub(super) terms: Terms,
    pub(super) seed: u64,
    pub(super) steps: Vec<Arc<Step>>,
    pub(super) cursor: usize,
}

/// Why an answer to the referee was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChoiceError {
    /// The position has no choice.
    #[error("There is nothing to choose now.")]
    NothingToChoose,
    /// The index is past the last option.
    #[error("There is no option {option}: the options are numbered 0 to {last}.")]
    NoSuchOption {
        /// What was asked for.
        option: usize,
        /// The highest that there is.
        last: usize,
    },
}

impl Match {
    /// A match with its first rack set. Players without a name are "Player 1" and so on.
    pub fn new(
        rules: &dyn Rules,
        table: &Table,
        names: impl IntoIterator<Item = impl Into<String>>,
        race_to: u32,
        first_breaker: usize,
        seed: u64,
    ) -> Self {
        Self::in_format(
            Format::default(),
            rules,
            table,
            names,
            race_to,
            first_breaker,
            seed,
        )
        .expect("the plain format suits every game")
    }

    /// A match of one rack that starts from any position.
    pub fn from_position(
        mut position: Position,
        names: impl IntoIterator<Item = impl Into<String>>,
        seed: u64,
    ) -> Self {
        let players = position.players.len().max(1);
        seat(&mut position, players);
        Self::starting(
            Step::first(StepKind::Layout, position),
            names,
            Terms::Plain(1),
            seed,
        )
    }

    /// The seats' names.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.now().position
    }

    /// Each side's racks.
    pub fn racks_won(&self) -> &[u32] {
        &self.now().racks_won
    }

    /// Each side's figures so far.
    pub fn summary(&self) -> &[Tally] {
        &self.now().tallies
    }

    /// A seed for whatever is left to chance now. It differs at each step, and undo restores it.
    pub fn seed(&self) -> u64 {
        let of_step = crate::Seeded::new(self.now().number).u64();
        crate::Seeded::new(self.seed ^ of_step).u64()
    }

    /// The seed that it was begun with.
    pub fn first_seed(&self) -> u64 {
        self.seed
    }

    /// Puts the ball in hand somewhere. It is part of the next shot, and no step of its own.
    pub fn place(&mut self, table: &Table, ball: &BallId, pos: DVec2) -> Result<(), PlaceError> {
        self.now_mut().position.place(table, ball, pos)
    }

    /// Judges a shot that was played from [`position`](Self::position), and moves on.
    pub fn record_shot(
        &mut self,
        rules: &dyn Rules,
        table: &Table,
        stroke: Option<Stroke>,
        call: Call,
        motion: impl Into<Arc<Motion>>,
    ) -> &Ruling {
        self.record(rules, table, stroke, call, motion.into(), |_| {});
        &self.now().shot().expect("a shot was just added").ruling
    }

    /// Answers the position's [`Choice`](crate::Choice) with the index of an option.
    pub fn choose(&mut self, option: usize) -> Result<(), ChoiceError> {
        let answer = self.position().answer(option)?;
        let kind = StepKind::Choice {
            player: self.position().to_act(),
            label: answer.label.clone(),
        };
        let mut step = self.now().then(kind, answer.next.clone());
        if self.position().stage == Stage::Lag {
            step.opener = step.position.breaker;
        }
        self.push(step);
        Ok(())
    }

    /// Racks the balls. After a finished rack the break goes [as agreed](Format::next_break), and
    /// otherwise to the same side. After a finished match this begins a rematch.
    pub fn next_rack(&mut self, rules: &dyn Rules, table: &Table) {
        self.push(self.racked(rules, table));
    }

    /// Replaces the position, as a step that can be undone.
    pub fn set_position(&mut self, position: Position) {
        self.push(self.now().then(StepKind::Layout, position));
    }

    /// The history, from the start, with any steps that have been undone at its end.
    pub fn steps(&self) -> &[Arc<Step>] {
        &self.steps
    }

    /// The index of the current step.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The latest shot up to the current step.
    pub fn last_shot(&self) -> Option<&PlayedShot> {
        let done = self.steps[..=self.cursor].iter();
        done.rev().find_map(|step| step.shot())
    }

    /// Makes a step the current one, and says whether there is such a step.
    pub fn go_to(&mut self, cursor: usize) -> bool {
        let exists = cursor < self.steps.len();
        if exists {
            self.cursor = cursor;
        }
        exists
    }

    /// Goes back a step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.cursor > 0 && self.go_to(self.cursor - 1)
    }

    /// Goes forward a step, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.cursor + 1)
    }

    /// Forgets all but this many of the steps that could be undone. The score and figures stay.
    pub fn keep_last(&mut self, steps: usize) {
        let excess = self.cursor.saturating_sub(steps);
        self.steps.drain(..excess);
        self.cursor -= excess;
    }

    /// The state that mods keep with the current step, each under its own name.
    pub fn mods(&self) -> &Map<String, Value> {
        &self.now().mods
    }

    /// Replaces the mods' state for the current step. Later steps start from it.
    pub fn set_mods(&mut self, mods: Map<String, Value>) {
        self.now_mut().mods = mods;
    }

    /// `amend` has the last word on the game's ruling.
    pub(super) fn record(
        &mut self,
        rules: &dyn Rules,
        table: &Table,
        stroke: Option<Stroke>,
        call: Call,
        motion: Arc<Motion>,
        amend: impl FnOnce(&mut Ruling),
    ) {
        let before = self.position().clone();
        let (side, cue_ball) = (before.shooter, before.rules(rules).cue_ball(&before));
        let shot = Shot::new(table, &before, &call, &motion, self.seed()).with_cue_ball(&cue_ball);
        let mut ruling = self.judge(rules, &shot);
        amend(&mut ruling);
        let played = Arc::new(PlayedShot {
            partner: Some(self.seat_for(side)).filter(|seat| *seat != side),
            before,
            stroke,
            call,
            motion,
            ruling,
        });
        let (kind, stage) = (StepKind::Shot(Arc::clone(&played)), played.before.stage);
        let mut step = self.now().then(kind, played.ruling.next.clone());
        if stage != Stage::Lag {
            step.tally(&played, rules, self.now().run);
            (step.order).note_shot(&self.format(), side, stage, step.position.stage);
        }
        self.push(step);
    }

    pub(super) fn starting(
        first: Step,
        names: impl IntoIterator<Item = impl Into<String>>,
        terms: Terms,
        seed: u64,
    ) -> Self {
        let mut names = names.into_iter().map(Into::into);
        let name = |seat| {
            let given = names.next().filter(|name: &String| !name.trim().is_empty());
            given.unwrap_or_else(|| format!("Player {seat}"))
        };
        let mut play = Self {
            names: Vec::new(),
            terms,
            seed,
            steps: vec![Arc::new(first)],
            cursor: 0,
        };
        play.names = (1..=play.format().seats(play.sides())).map(name).collect();
        play
    }

    pub(super) fn now(&self) -> &Step {
        &self.steps[self.cursor]
    }

    pub(super) fn now_mut(&mut self) -> &mut Step {
        Arc::make_mut(&mut self.steps[self.cursor])
    }

    pub(super) fn push(&mut self, step: Step) {
        self.cursor += 1;
        self.steps.truncate(self.cursor);
        self.steps.push(Arc::new(step));
    }
}
