//! Checking a shot against a drill's goal.

use headstring_physics::{BallId, EdgeKind};

use crate::referee::counted;
use crate::{Foul, Goal, Position, Ruling, Shot, Touch, name_ball, name_balls};

/// What a shot fell short of, as a clause, and when (s).
struct Miss(String, Option<f64>);

impl Goal {
    pub(super) fn judge(&self, shot: &Shot) -> Ruling {
        let mut after = shot.after();
        let kitchen = || {
            let targets: Vec<_> = shot.before.object_balls().cloned().collect();
            shot.fault(&targets).filter(|f| f.foul == Foul::Kitchen)
        };
        if let Some(fault) = shot.scratch_fault().or_else(kitchen) {
            return after.foul(&fault).lose(format!("Not this time: {fault}."));
        }
        let left = name_balls(self.left_to_pot(&after.next));
        let is_last = left.is_empty();
        let checked = self
            .check_cue_rails(shot)
            .and_then(|()| self.check_hits(shot))
            .and_then(|()| self.check_pots(shot))
            .and_then(|()| self.check_zones(&after.next, is_last));
        match checked {
            Ok(()) if is_last => after.win("Passed."),
            Ok(()) => after.go_on(format!("{} Still to go: {left}.", shot.pots_sentence())),
            Err(Miss(cause, moment)) => {
                if let Some(moment) = moment {
                    after = after.at(moment);
                }
                after.lose(format!("Not this time: {cause}."))
            }
        }
    }

    fn check_cue_rails(&self, shot: &Shot) -> Result<(), Miss> {
        let contact = shot.contacts().next();
        let is_before = |rail: &Touch| contact.is_none_or(|contact| rail.t < contact.t);
        let first = cushions(shot, shot.cue_ball()).filter(is_before).count();
        if first < self.rails_first {
            let (met, needed) = (counted(first, "cushion"), self.rails_first);
            let when = contact.map(|contact| format!(" before {}", name_ball(contact.ball)));
            let when = when.unwrap_or_default();
            let cause = format!("the cue ball met {met}{when}, and it takes {needed}");
            return Err(Miss(cause, contact.map(|contact| contact.t)));
        }
        let Some(most) = self.max_rails else {
            return Ok(());
        };
        cushions(shot, shot.cue_ball())
            .nth(most)
            .map_or(Ok(()), |rail| {
                let cause = match most {
                    0 => "the cue ball met a cushion".to_owned(),
                    _ => format!("the cue ball met more than {}", counted(most, "cushion")),
                };
                Err(Miss(cause, Some(rail.t)))
            })
    }

    fn check_hits(&self, shot: &Shot) -> Result<(), Miss> {
        let wanted = self.to_hit(shot.before);
        for (index, &ball) in wanted.iter().enumerate() {
            let name = name_ball(ball);
            match shot
                .contacts()
                .find(|hit| !wanted[..index].contains(&hit.ball))
            {
                Some(hit) if hit.ball == ball => {}
                Some(hit) => {
                    let cause = format!("the cue ball hit {} before {name}", name_ball(hit.ball));
                    return Err(Miss(cause, Some(hit.t)));
                }
                None => return Err(Miss(format!("the cue ball did not hit {name}"), None)),
            }
        }
        Ok(())
    }

    fn check_pots(&self, shot: &Shot) -> Result<(), Miss> {
        let pots: Vec<_> = shot
            .pots()
            .filter(|pot| self.pot.contains(pot.ball))
            .collect();
        let left: Vec<_> = self.left_to_pot(shot.before).collect();
        if pots.is_empty() && !left.is_empty() {
            let cause = if self.in_order || left.len() == 1 {
                format!("{} did not drop", name_ball(left[0]))
            } else {
                format!("none of {} dropped", name_balls(left))
            };
            return Err(Miss(cause, None));
        }
        for pot in pots {
            let banks = cushions(shot, pot.ball).count();
            let cause = match self.pocket_index(shot.table) {
                Some(wanted) if wanted != pot.pocket => {
                    let went = shot.went_into(pot.ball, pot.pocket);
                    format!("{went}, not {}", shot.name_pocket(wanted))
                }
                _ if banks < self.banks => {
                    let (ball, met) = (name_ball(pot.ball), counted(banks, "cushion"));
                    format!("{ball} met {met} on its way, and it takes {}", self.banks)
                }
                _ => continue,
            };
            return Err(Miss(cause, Some(pot.t)));
        }
        Ok(())
    }

    /// Only the last shot must find the zones, but no shot may pocket a ball that has one.
    fn check_zones(&self, end: &Position, is_last: bool) -> Result<(), Miss> {
        for zone in &self.zones {
            let name = name_ball(&zone.ball);
            let Some(ball) = end.ball(&zone.ball) else {
                return Err(Miss(format!("{name} dropped"), None));
            };
            let outside = ball.pos.distance(zone.centre) - zone.radius;
            if is_last && outside > 0.0 {
                let centimetres = (outside * 100.0).ceil();
                let cause = format!("{name} stopped {centimetres} cm outside its ring");
                return Err(Miss(cause, None));
            }
        }
        Ok(())
    }
}

/// A ball's contacts with cushions. A rattle in the jaws is not a bank.
fn cushions<'a>(shot: &Shot<'a>, ball: &'a BallId) -> impl Iterator<Item = Touch<'a>> + use<'a> {
    let table = shot.table;
    let is_cushion = move |edge| table.edge(edge).kind == EdgeKind::Cushion;
    let rails = shot.rails();
    rails.filter(move |rail| rail.ball == ball && rail.edge.is_some_and(is_cushion))
}
