//! When a ball passes from one region of the cloth into another.

use std::cell::Cell;

use glam::DVec2;

use crate::{
    Edge, Shape, Table,
    bounds::Bounds,
    leg::Course,
    roots::{Side, reach_circle},
};

impl Table {
    /// The index of the region that acts at this point, if any does.
    pub fn region_at(&self, pos: DVec2) -> Option<usize> {
        let mut areas = self.regions().iter().map(|region| &region.area);
        areas.rposition(|area| area.as_ref().is_none_or(|area| area.contains(pos)))
    }

    /// When, before `limit`, a course leaves the region that it is `now` in, and for which.
    ///
    /// The course is cut wherever it meets the line or the circle of a border, and the middle of
    /// each piece is looked up. So shared borders, corners and grazes need no care of their own.
    pub(crate) fn crossing(
        &self,
        course: &Course,
        limit: f64,
        now: Option<usize>,
    ) -> Option<(f64, Option<usize>)> {
        let near = self.borders_near(course.sweep(limit, 0.0));
        let mut from = 0.0;
        while from < limit {
            let cuts = near.clone().map(|edge| next_cut(edge, course, from, limit));
            let to = cuts.fold(limit, f64::min);
            let found = self.sure_region_at(course.pos_after(from.midpoint(to)));
            if let Some(region) = found.filter(|&region| region != now) {
                return Some((from, region));
            }
            from = to;
        }
        None
    }

    /// The unit normal of the border that `pos` is on, which points into `region`.
    pub(crate) fn way_into(&self, region: Option<usize>, pos: DVec2) -> Option<DVec2> {
        const PROBE: f64 = 1e-6;
        let borders = self.borders_near(Bounds::new(pos, pos, 0.0));
        let normals = borders.map(|edge| match edge.shape {
            Shape::Segment { .. } => edge.shape.tangent(0.0).perp(),
            Shape::Arc { centre, .. } => (centre - pos).normalize_or_zero(),
        });
        let is_in = |step: DVec2| self.region_at(pos + step * PROBE) == region;
        let mut ways = normals.flat_map(|normal| [normal, -normal]);
        ways.find(|&way| is_in(way) && !is_in(-way))
    }

    /// `None` on a border. A ball that runs along one stays in the region that it was in.
    fn sure_region_at(&self, pos: DVec2) -> Option<Option<usize>> {
        for (index, region) in self.regions().iter().enumerate().rev() {
            let area = region.area.as_ref();
            if area.map_or(Some(true), |area| area.surely_contains(pos))? {
                return Some(Some(index));
            }
        }
        Some(None)
    }

    fn borders_near(&self, bounds: Bounds) -> impl Iterator<Item = &Edge> + Clone {
        let areas = self.regions().iter().flat_map(|region| &region.area);
        areas.flat_map(move |area| area.edges_near(bounds))
    }
}

/// The first time after `from` at which a course meets an edge's whole line or circle, or `limit`.
fn next_cut(edge: &Edge, course: &Course, from: f64, limit: f64) -> f64 {
    let first = Cell::new(limit);
    let note = |time: f64| {
        if time > from && time < first.get() {
            first.set(time);
        }
        false
    };
    match edge.shape {
        Shape::Segment { from: start, to } => {
            let normal = (to - start).perp();
            let (gap, speed) = ((course.pos - start).dot(normal), course.vel.dot(normal));
            let half_acc = 0.5 * course.acc.dot(normal);
            // This form loses no digits. Where there is no such root it gives NaN or infinity.
            let root = (speed * speed - 4.0 * half_acc * gap).sqrt();
            let q = -0.5 * (speed + root.copysign(speed));
            note(q / half_acc);
            note(gap / q);
        }
        Shape::Arc { centre, radius, .. } => {
            let about = Course {
                pos: course.pos - centre,
                ..*course
            };
            for side in [Side::Outside, Side::Inside] {
                reach_circle(&about, radius, side, limit, note);
            }
        }
    }
    first.get()
}
