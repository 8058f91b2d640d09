//! The Collision Lab's second lesson: what happens when the moving ball is sent at the still one.

use headstring_physics::{Ball, DVec2, DVec3, Physics, Pockets, Table, TableSpec};

use super::lab::Lab;
use crate::table::impact::Impact;

/// By the game's own simulator, with balls as dense as a pool ball. `None` if they would miss.
pub fn collide(lab: &Lab, physics: &Physics) -> Option<Impact> {
    let ([still, moving], approach) = (lab.centres, lab.approach?);
    let (apart, across) = (lab.radii[0] + lab.radii[1], moving.y - still.y);
    let way = DVec2::X * (still.x - moving.x).signum();
    let short = Some(apart.powi(2) - across.powi(2))
        .filter(|it| *it > 0.0)?
        .sqrt();
    let ball = |index: usize, pos| {
        let radius = lab.radii[index];
        Ball::new(Lab::IDS[index], pos)
            .with_size(radius, Ball::MASS * (radius / Ball::RADIUS).powi(3))
    };
    let axis = way.perp().extend(0.0) * approach.roll + DVec3::Z * approach.side;
    let striker = ball(1, still - way * short + DVec2::Y * across)
        .with_motion(way * approach.speed, axis * approach.speed / lab.radii[1]);

    // Large balls may not fit between the cushions of the table on show.
    let open = Table::new(TableSpec::new(100.0, 100.0).with_pockets(Pockets::None)).ok()?;
    let open = Physics::new(open, physics.preset().clone()).with_models(physics.models().clone());
    let motion = open.simulate(&[striker, ball(0, still)], None).ok()?;
    Impact::nth(&motion, open.table(), 0).filter(|impact| impact.balls.len() == 2)
}
