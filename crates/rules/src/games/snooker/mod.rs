//! Snooker and six-red snooker.

mod balls;
mod fouls;
mod miss;
mod spots;

use headstring_physics::{BallId, Table};

use super::standard::{self, Standard};
use crate::referee::{Sightlines, counted, listed};
use crate::{
    Aftermath, Calls, Choice, Fault, Foul, Hand, Position, Rules, Ruling, Seeded, Shot, Style,
};
use balls::{BLACK, On, Stake, name, value};
use fouls::Charge;

/// A red and a colour in turn, and then the colours in order. The higher score wins the frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snooker {
    six_red: bool,
}

impl Snooker {
    /// The short game, with six reds.
    pub fn six_red() -> Self {
        Self { six_red: true }
    }

    /// What a ball scores: 1 for a red, and 2 for the yellow up to 7 for the black.
    pub fn value(ball: &BallId) -> i32 {
        value(ball)
    }

    /// The most that `player` can still score by potting.
    pub fn points_left(position: &Position, player: usize) -> i32 {
        let with_a_black = |ball| match value(ball) {
            1 => 1 + BLACK,
            colour => colour,
        };
        let extra = match On::of(position) {
            _ if player != position.shooter => 0,
            On::AnyColour => BLACK,
            _ if !position.visit.free_ball => 0,
            On::Reds => 1 + BLACK,
            On::Colour(value) => value,
        };
        position.object_balls().map(with_a_black).sum::<i32>() + extra
    }

    /// The fouls that `player` needs from the opponent, to be able to tie.
    pub fn snookers_needed(position: &Position, player: usize) -> u32 {
        let score = |player: usize| position.players.get(player).map_or(0, |it| it.score);
        let behind = score(1 - player % 2).saturating_sub(score(player));
        let short = behind.saturating_sub(Self::points_left(position, player));
        let lowest = position.object_balls().map(value).min().unwrap_or(0);
        let penalty = lowest.max(fouls::LEAST_PENALTY);
        short.max(0).unsigned_abs().div_ceil(penalty.unsigned_abs())
    }

    fn rule_on_legal_stroke(&self, shot: &Shot, stake: &Stake) -> Ruling {
        let points = stake.points(shot.pots().count());
        if points == 0 {
            return match self.hides_behind_nominee(shot, stake) {
                Some(charge) => self.rule_on_foul(shot, stake, &charge),
                None => shot.after().pass("No ball was potted."),
            };
        }
        let comes_back = |ball: &&BallId| stake.on == On::AnyColour || stake.is_free_ball(ball);
        let mut after = spots::spot(shot.after().score(points), shot.potted().filter(comes_back));
        let run = shot.before.visit.run.saturating_add(points.unsigned_abs());
        (after.next.visit.run, after.next.visit.on_colour) = (run, stake.on == On::Reds);
        let mut reason = format!("You potted {}, for {points}.", stake.name_pots(shot));
        if run > points.unsigned_abs() {
            reason += &format!(" The break is {run}.");
        }
        match after.next.object_balls().count() {
            0 => end_frame(shot, after, reason),
            _ => after.go_on(reason),
        }
    }

    /// The foul of leaving the opponent behind a free ball, or in 6-red behind the nominated colour.
    fn hides_behind_nominee(&self, shot: &Shot, stake: &Stake) -> Option<Charge> {
        let pink_and_black = shot.before.object_balls().count() <= 2;
        let nominee = match stake.on {
            On::AnyColour => stake.ball.filter(|_| self.six_red),
            _ => stake.ball.filter(|_| !pink_and_black),
        }?;
        let next = shot.after().next;
        let (on, cue) = (On::of(&next), next.ball(&BallId::CUE)?);
        let lines = Sightlines::new(&next.balls, cue, |ball| on.includes(&ball.id));
        (lines.snookering_ball(cue.pos)?.id == *nominee).then(|| {
            let cause = format!(
                "you left a snooker behind {}, which you nominated",
                name(nominee)
            );
            stake.charge(Fault::new(Foul::SnookerBehind, cause, None), [])
        })
    }

    fn rule_on_foul(&self, shot: &Shot, stake: &Stake, charge: &Charge) -> Ruling {
        let Charge { fault, penalty } = charge;
        let after = shot.after().foul(fault).score_opponent(*penalty);
        let reason = format!("Foul, {penalty} away: {fault}.");
        if On::of(shot.before) == On::Colour(BLACK) {
            return end_frame(shot, after, reason);
        }
        let mut after = spots::spot(after, shot.potted());
        if shot.scratch().is_some() {
            after = after.in_hand_in(Hand::D);
        }
        miss::offer(self, shot, stake, after, charge)
    }
}

/// The black has been potted or fouled on, so the scores decide, unless they are level.
fn end_frame(shot: &Shot, mut after: Aftermath, reason: String) -> Ruling {
    let players = [shot.before.shooter, shot.before.next_player()];
    let [own, other] = players.map(|player| after.next.players[player].score);
    if own > other {
        return after.win(format!("{reason} You win the frame, {own} to {other}."));
    } else if own < other {
        return after.lose(format!("{reason} You lose the frame, {own} to {other}."));
    }
    after.next.balls.retain(|ball| ball.id == BallId::CUE);
    after.next.visit = Default::default();
    let after = spots::spot(after, [&balls::colour(BLACK)]).in_hand_in(Hand::D);
    let chooser = players[usize::from(Seeded::new(shot.seed).bool())];
    let first = |player| after.next.clone().with_shooter(player);
    let choice = Choice::new(chooser, "You have won the toss for the re-spotted black.")
        .option("Play first", first(chooser))
        .option("Have your opponent play first", first(chooser + 1));
    let level = "The scores are level, so the next pot or foul decides.";
    after.offer(choice, format!("{reason} {level}"))
}

impl Standard for Snooker {
    fn rule(&self, shot: &Shot) -> Ruling {
        let stake = Stake::of(shot);
        match stake.gravest_charge(shot) {
            Some(charge) => self.rule_on_foul(shot, &stake, &charge),
            None => self.rule_on_legal_stroke(shot, &stake),
        }
    }

    const STALEMATE_KEEPS_SCORES: bool = false;
}

impl Rules for Snooker {
    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        let reds = if self.six_red { 6 } else { 15 };
        spots::frame(table, reds, breaker, seed)
    }

    fn suits(&self, table: &Table) -> Result<(), String> {
        standard::needs_pockets(table)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        let on = On::of(position);
        let may_hit = |ball: &&BallId| position.visit.free_ball || on.includes(ball);
        position.object_balls().filter(may_hit).cloned().collect()
    }

    fn calls(&self, position: &Position) -> Calls {
        Calls {
            nomination: position.visit.on_colour || position.visit.free_ball,
            ..Calls::NONE
        }
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        standard::judge(self, shot)
    }

    fn style(&self) -> Style {
        Style::Snooker
    }

    fn concede(&self, _: &Table, position: &Position, player: usize) -> Result<Position, String> {
        if player != position.shooter || position.choice.is_some() {
            return Err("only the player who is to strike may offer that".into());
        } else if position.visit.concession_refused {
            return Err("your opponent has asked you to play on".into());
        }
        let mut refused = position.clone();
        refused.visit.concession_refused = true;
        let opponent = position.next_player();
        let question = match Self::snookers_needed(position, player) {
            0 => "Your opponent needs no snookers, and offers you the frame.",
            _ => "Your opponent offers you the frame.",
        };
        let choice = Choice::new(opponent, question)
            .option("Play on", refused)
            .option("Accept", position.clone().ended(Some(opponent)));
        Ok(Position {
            choice: Some(choice),
            ..position.clone()
        })
    }

    fn describe(&self, position: &Position, player: usize) -> String {
        match On::of(position) {
            _ if player != position.shooter || position.is_over() => String::new(),
            _ if position.visit.free_ball => "free ball".into(),
            on => format!("on {on}"),
        }
    }

    fn outlook(&self, position: &Position) -> String {
        let run = position.visit.run;
        let mut parts = Vec::from_iter((run > 0).then(|| format!("Break {run}")));
        if !position.is_over() {
            parts.push(format!(
                "{} left",
                Self::points_left(position, position.shooter)
            ));
            let needs = [0, 1].map(|player| Self::snookers_needed(position, player) as usize);
            let needs = needs.into_iter().filter(|&needed| needed > 0);
            parts.extend(needs.map(|needed| format!("{} needed", counted(needed, "snooker"))));
        }
        parts.join(" · ")
    }
}

impl Stake<'_> {
    /// "2 reds", "the pink", "the pink as a free ball and a red".
    fn name_pots(&self, shot: &Shot) -> String {
        let (free, others): (Vec<_>, Vec<_>) = shot.potted().partition(|b| self.is_free_ball(b));
        let free = free
            .into_iter()
            .map(|it| format!("{} as a free ball", name(it)));
        listed(free.chain(match others[..] {
            [] => None,
            [ball] => Some(name(ball)),
            _ => Some(counted(others.len(), "red")),
        }))
    }
}
