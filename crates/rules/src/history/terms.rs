//! A match's sides and seats, and what it takes to win it.

use headstring_physics::Table;

use super::{leaving::rule_without_leavers, play::Terms, step::seat};
use crate::league::{GHOST, lag, rule_against_ghost};
use crate::{
    Format, FormatError, Handicap, LineUp, Match, NextBreak, Outcome, Position, Rules, Ruling,
    Shot, Stage, Step, StepKind, message,
};

impl Match {
    /// A match as [`new`](Self::new) makes it, played in a format. `names` are the seats'.
    pub fn in_format(
        format: Format,
        rules: &dyn Rules,
        table: &Table,
        names: impl IntoIterator<Item = impl Into<String>>,
        race_to: u32,
        first_breaker: usize,
        seed: u64,
    ) -> Result<Self, FormatError> {
        let sides = rules.players().max(1);
        format.check_game(rules)?;
        let opener = match format.line_up {
            LineUp::Ghost => 0,
            _ => first_breaker % sides,
        };
        let mut opening = opening(&format, rules, table, opener, seed);
        seat(&mut opening, sides);
        let mut first = Step::first(StepKind::Rack, opening);
        first.opener = opener;
        let racks = race_to.max(1);
        let terms = match format == Format::default() {
            true => Terms::Plain(racks),
            false => Terms::Formatted { racks, format },
        };
        let mut play = Self::starting(first, names, terms, seed);
        if format.line_up == LineUp::Ghost {
            play.rename(GHOST, "The ghost");
        }
        Ok(play)
    }

    /// How it is played.
    pub fn format(&self) -> Format {
        match self.terms {
            Terms::Plain(_) => Format::default(),
            Terms::Formatted { format, .. } => format,
        }
    }

    /// Whether giving up the table loses the rack, as it does against the ghost.
    pub fn must_run_out(&self) -> bool {
        self.format().line_up == LineUp::Ghost
    }

    /// The racks that win the match, unless there is a [handicap](Format::handicap).
    pub fn race_to(&self) -> u32 {
        let (Terms::Plain(racks) | Terms::Formatted { racks, .. }) = self.terms;
        racks
    }

    /// How many sides there are. A [`Position`]'s players are the sides, and only in doubles are
    /// there more seats.
    pub fn sides(&self) -> usize {
        self.racks_won().len()
    }

    /// The side that a seat plays for.
    pub fn side_of(&self, seat: usize) -> usize {
        seat % self.sides()
    }

    /// The seat that is next to play for a side.
    pub fn seat_for(&self, side: usize) -> usize {
        self.now().order.seat(side)
    }

    /// The seat that must shoot or choose.
    pub fn to_act(&self) -> usize {
        self.seat_for(self.position().to_act())
    }

    /// Each side's name: its player's, or "Ann & Bo".
    pub fn side_names(&self) -> Vec<String> {
        let seats = |side| self.names.iter().skip(side).step_by(self.sides());
        let name = |side| Vec::from_iter(seats(side).map(String::as_str)).join(" & ");
        (0..self.sides()).map(name).collect()
    }

    /// What a side has of its [`target`](Self::target): racks, or in a race for points, points.
    pub fn score(&self, side: usize) -> i64 {
        self.score_at(self.position(), side)
    }

    /// What a side needs to win the match.
    pub fn target(&self, side: usize) -> u32 {
        let own = |handicap: Handicap| handicap.targets().get(side).copied();
        (self.format().handicap.and_then(own)).unwrap_or(self.race_to())
    }

    /// The side that has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.now().awarded.or_else(|| self.home(self.position()))
    }

    /// The seconds that the shot which is due may take, before any extension.
    pub fn seconds_for_shot(&self) -> Option<u32> {
        let least = Format::AFTER_BREAK * u32::from(self.now().order.after_break);
        Some(self.format().shot_clock?.max(least))
    }

    /// Whether a side's next overrun of the shot clock will be only its extension.
    pub fn has_extension(&self, side: usize) -> bool {
        self.format().shot_clock.is_some() && !self.now().order.extended.contains(&side)
    }

    pub(super) fn is_for_points(&self) -> bool {
        self.format().is_for_points()
    }

    /// The game's ruling on a shot, as the format alters it.
    pub(super) fn judge(&self, game: &dyn Rules, shot: &Shot) -> Ruling {
        let mut ruling = shot.before.rules(game).judge(shot);
        seat(&mut ruling.next, self.sides());
        rule_without_leavers(&mut ruling, shot.before);
        if shot.before.stage == Stage::Lag {
            lag::offer_break(game, shot, &mut ruling);
        } else if self.format().line_up == LineUp::Ghost {
            rule_against_ghost(game, shot, &mut ruling);
        }
        if let Some(side) = self.home(&ruling.next).filter(|_| self.is_for_points()) {
            let points = self.score_at(&ruling.next, side);
            ruling.reason = ruling
                .reason
                .then(message!("won-on-points", points = points));
            (ruling.next, ruling.ball_in_hand) = (ruling.next.ended(Some(side)), None);
            ruling.outcome = match side == shot.before.shooter {
                true => Outcome::Win,
                false => Outcome::Loss,
            };
        }
        seat(&mut ruling.next, self.sides());
        ruling
    }

    /// The step that starts the next rack, or this one afresh, or a rematch.
    pub(super) fn racked(&self, rules: &dyn Rules, table: &Table) -> Step {
        let (now, format, seed) = (self.now(), self.format(), self.seed());
        let (last, is_rematch) = (&now.position, self.winner().is_some());
        let mut opener = match (format.next_break, last.winner) {
            _ if format.line_up == LineUp::Ghost || !last.is_over() => now.opener,
            (NextBreak::Winner, Some(winner)) => winner,
            (NextBreak::Loser, Some(winner)) => (winner + 1) % self.sides(),
            _ => (now.opener + 1) % self.sides(),
        };
        let mut before = now.clone();
        for standing in &mut before.position.players {
            standing.has_left &= !is_rematch;
        }
        if before.position.players[opener].has_left {
            opener = last.players_after(opener).next().unwrap_or(opener);
        }
        let rack = if is_rematch || last.stage == Stage::Lag {
            opening(&format, rules, table, opener, seed)
        } else {
            self.without_leavers(rules, table, rules.next_rack(table, last, opener, seed))
        };
        let mut step = before.then(StepKind::Rack, rack);
        step.opener = opener;
        step.order = (now.order).racked(&format, last.is_over().then_some(now.opener));
        if is_rematch {
            step.racks_won.fill(0);
            step.tallies.fill(Default::default());
            step.order = Default::default();
        } else if self.is_for_points() && last.is_over() {
            for (side, banked) in step.order.banked.iter_mut().enumerate() {
                // A game may carry its own score over.
                let [old, new] = [last, &step.position].map(|it| it.players[side].score);
                *banked = banked.saturating_add(old).saturating_sub(new);
            }
        }
        step
    }

    fn home(&self, position: &Position) -> Option<usize> {
        let is_home = |&side: &usize| self.score_at(position, side) >= self.target(side).into();
        let mut sides = position.winner.into_iter().chain(0..self.sides());
        sides.find(is_home)
    }

    fn score_at(&self, position: &Position, side: usize) -> i64 {
        let racks = self.racks_won().get(side).map_or(0, |&racks| racks.into());
        let banked = self.now().order.banked.get(side);
        match banked.filter(|_| self.is_for_points()) {
            Some(&banked) => match i64::from(banked) + i64::from(position.players[side].score) {
                // So that a mod's game in which nothing scores still ends.
                0 => racks,
                points => points,
            },
            None => racks,
        }
    }
}

fn opening(
    format: &Format,
    rules: &dyn Rules,
    table: &Table,
    opener: usize,
    seed: u64,
) -> Position {
    match format.lag && format.line_up != LineUp::Ghost {
        true => lag::start(rules, table, seed),
        false => rules.rack(table, opener, seed),
    }
}
