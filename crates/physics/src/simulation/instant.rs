//! Finding all the contacts of one instant.
//!
//! Taken one by one, they would give a result that depends on which came first. So they are
//! resolved in rounds: all those between balls, or if there are none all those with cushions,
//! which are far softer, or else all those with pockets.

use super::agenda::{Agenda, Happening, INSTANT};
use crate::{
    ContactKind, Table,
    bounds::Bounds,
    roots::{Side, reach_circle},
    table::Part,
};

/// The contacts that are due now.
#[derive(Clone, Debug, Default)]
pub(super) struct Instant {
    /// Two balls each.
    pub pairs: Vec<[usize; 2]>,
    /// A ball and a barrier each. Those of one ball are next to each other.
    pub barriers: Vec<[usize; 2]>,
}

impl Instant {
    /// Lists the contact that `first` has planned for `now`, and all that are due with it. Returns
    /// the kind that goes first.
    pub fn gather(
        &mut self,
        agenda: &Agenda,
        table: &Table,
        now: f64,
        first: usize,
        step: Happening,
    ) -> ContactKind {
        self.pairs.clear();
        self.barriers.clear();
        let (partner, barrier) = match step {
            Happening::Ball { other, .. } => (Some(other), None),
            Happening::Barrier(barrier) => (None, Some(barrier)),
            _ => (None, None),
        };
        // The planned contact is not tested again, as rounding could lose one that only grazes.
        self.pairs.extend(partner.map(|other| [first, other]));
        self.barriers
            .extend(barrier.map(|barrier| [first, barrier]));
        if !agenda.is_alone(first, now) {
            // A plan holds only one contact, but of two balls that meet now at least one is due now.
            let others = agenda.all_due(now).filter(|&ball| ball != first);
            self.add_pairs(agenda, now, first, |other| Some(other) != partner);
            self.add_barriers(agenda, table, now, first, barrier);
            for ball in others {
                let is_done = |other| other == first || other < ball && agenda.is_due(other, now);
                self.add_pairs(agenda, now, ball, |other| !is_done(other));
                self.add_barriers(agenda, table, now, ball, None);
            }
        }

        if !self.pairs.is_empty() {
            return ContactKind::Ball;
        }
        let is_rail = |&[_, index]: &[usize; 2]| matches!(table.barrier(index).part, Part::Edge(_));
        if !self.barriers.iter().any(is_rail) {
            return ContactKind::Pocket;
        }
        self.barriers.retain(is_rail);
        ContactKind::Rail
    }

    fn add_pairs(&mut self, agenda: &Agenda, now: f64, ball: usize, new: impl Fn(usize) -> bool) {
        let leg = agenda.leg(ball);
        let course = leg.course(now);
        let near = agenda.near(Bounds::new(course.pos, course.pos, leg.radius));
        for other in near.filter(|&other| other != ball && new(other)) {
            let apart = course.relative_to(&agenda.leg(other).course(now));
            let radii = leg.radius + agenda.leg(other).radius;
            if reach_circle(&apart, radii, Side::Outside, INSTANT, |_| true).is_some() {
                self.pairs.push([ball, other]);
            }
        }
    }

    fn add_barriers(
        &mut self,
        agenda: &Agenda,
        table: &Table,
        now: f64,
        ball: usize,
        listed: Option<usize>,
    ) {
        let leg = agenda.leg(ball);
        let course = leg.course(now);
        let near = table.barriers_near(Bounds::new(course.pos, course.pos, leg.radius));
        for index in near.filter(|&index| Some(index) != listed) {
            let reached = table.barrier(index).reach(&course, leg.radius, INSTANT);
            if reached.is_some() {
                self.barriers.push([ball, index]);
            }
        }
    }
}
