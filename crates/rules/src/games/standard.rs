//! What the games with pockets have in common.

use headstring_physics::{BallId, Table};

use super::stalemate;
use crate::{
    Aftermath, Choice, Fault, Foul, HouseRules, InHand, Position, Rules, Ruling, Shot, Stage,
    name_ball,
};

pub(super) const AS_IT_LIES: &str = "Take the table as it lies";
pub(super) const FROM_KITCHEN: &str = "Take ball in hand in the kitchen";

/// A game that is played under the rules for all pool games.
pub(super) trait Standard: Rules + Sized {
    /// Whether the points outlast a rack that ends in a stalemate.
    const STALEMATE_KEEPS_SCORES: bool = true;

    /// The ruling under this game's own rules, before those that all games share.
    fn rule(&self, shot: &Shot) -> Ruling;

    /// Who breaks after a stalemate.
    fn stalemate_breaker(&self, shot: &Shot) -> usize {
        shot.before.breaker
    }
}

/// Judges a shot by a game's own rules, and then by those that all games share.
pub(super) fn judge(game: &impl Standard, shot: &Shot) -> Ruling {
    let cue_ball = game.cue_ball(shot.before);
    let shot = shot.with_cue_ball(&cue_ball);
    let mut ruling = game.rule(&shot);
    stalemate::watch(game, &shot, &mut ruling);
    offer_spot(game, shot.table, &mut ruling.next);
    ruling
}

pub(super) fn needs_pockets(table: &Table) -> Result<(), String> {
    match table.pockets().is_empty() {
        true => Err("it has no pockets".into()),
        false => Ok(()),
    }
}

/// The standard foul that these house rules charge.
pub(super) fn fault(house: &HouseRules, shot: &Shot, targets: &[BallId]) -> Option<Fault> {
    let waived = |fault: &Fault| fault.foul == Foul::NoRail && !house.rail_after_contact;
    shot.fault(targets).filter(|fault| !waived(fault))
}

/// The ball in hand that a foul gives in 8-ball, 9-ball and 10-ball.
pub(super) fn penalty(house: &HouseRules, shot: &Shot) -> InHand {
    if house.scratch_to_kitchen && shot.scratch().is_some() {
        InHand::Kitchen
    } else {
        InHand::Anywhere
    }
}

/// The table that an illegal break leaves to the opponent, and the words for accepting it.
pub(super) fn table_to_take<'a>(
    shot: &Shot,
    after: Aftermath<'a>,
) -> (Aftermath<'a>, &'static str) {
    match shot.scratch() {
        Some(_) => (after.in_hand(InHand::Kitchen), FROM_KITCHEN),
        None => (after, AS_IT_LIES),
    }
}

/// The sentence for a foul. After a second in a row it warns of the third, as a referee must.
pub(super) fn warned(fault: &Fault, fouls: u32, third_foul: &str) -> String {
    match fouls {
        2 => format!("Foul: {fault}. That is two in a row, and a third {third_foul}."),
        _ => format!("Foul: {fault}."),
    }
}

/// A player in the kitchen, with every target in there too, may have the nearest one spotted.
fn offer_spot(rules: &dyn Rules, table: &Table, position: &mut Position) {
    if let Some(choice) = &mut position.choice {
        for option in &mut choice.options {
            offer_spot(rules, table, &mut option.next);
        }
        return;
    }
    if position.in_hand != Some(InHand::Kitchen) || position.stage != Stage::Play {
        return;
    }
    let targets = rules.targets(position);
    let balls = targets.iter().filter_map(|id| position.ball(id));
    let nearest = balls.max_by(|a, b| a.pos.x.total_cmp(&b.pos.x));
    let Some(ball) = nearest.filter(|ball| ball.pos.x < table.head_string()) else {
        return;
    };
    let mut spotted = position.clone();
    if spotted.spot(table, ball.clone(), &BallId::CUE) {
        let name = name_ball(&ball.id);
        let question = "Every ball that you may hit is behind the head string.";
        let choice = Choice::new(position.shooter, question)
            .option(format!("Have {name} spotted"), spotted)
            .option(format!("Leave {name} where it is"), position.clone());
        position.choice = Some(choice);
    }
}
