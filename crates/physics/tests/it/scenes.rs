//! Tables and layouts that the tests and the benchmark share.

use fastrand::Rng;
use headstring_physics::*;

pub const R: f64 = Ball::RADIUS;
/// The y of a ball that touches the left cushion of the 9 ft table.
pub const GROOVE: f64 = 0.635 - R;

pub fn preset(name: &str) -> Preset {
    let (_, text) = headstring_assets::PHYSICS
        .iter()
        .find(|(key, _)| *key == name)
        .unwrap();
    toml::from_str(text).unwrap()
}

pub fn on(spec: TableSpec, name: &str) -> Physics {
    Physics::new(Table::new(spec).unwrap(), preset(name))
}

pub fn nine_foot(name: &str) -> Physics {
    on(TableSpec::new(2.54, 1.27), name)
}

pub fn walled(length: f64, width: f64, name: &str) -> Physics {
    on(
        TableSpec::new(length, width).with_pockets(Pockets::None),
        name,
    )
}

pub fn towards(degrees: f64) -> DVec2 {
    DVec2::new(
        libm::cos(degrees.to_radians()),
        libm::sin(degrees.to_radians()),
    )
}

pub fn degrees(vector: DVec2) -> f64 {
    libm::atan2(vector.y, vector.x).to_degrees()
}

pub fn still(id: impl Into<BallId>, x: f64, y: f64) -> Ball {
    Ball::new(id, DVec2::new(x, y))
}

/// The cue ball in motion. `roll` and `side` are its rim speeds over its speed.
pub fn moving(pos: impl Into<DVec2>, vel: DVec2, roll: f64, side: f64) -> Ball {
    let spin = (vel.perp() * roll).extend(vel.length() * side) / R;
    Ball::new("cue", pos.into()).with_motion(vel, spin)
}

pub fn uniform(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * f64::from(rng.u32(..)) / f64::from(u32::MAX)
}

pub fn numbered(number: usize, pos: DVec2) -> Ball {
    Ball::new(number.to_string().as_str(), pos)
}

/// `cue`, then a triangle numbered row by row from its apex at x = 0.635, with `gap` between balls.
pub fn racked(cue: Ball, rows: usize, gap: f64) -> Vec<Ball> {
    let (mut balls, pitch) = (vec![cue], 2.0 * R + gap);
    for row in 0..rows {
        for place in 0..=row {
            let offset = DVec2::new(
                row as f64 * 0.75_f64.sqrt(),
                place as f64 - 0.5 * row as f64,
            );
            balls.push(numbered(
                balls.len(),
                DVec2::new(0.635, 0.0) + offset * pitch,
            ));
        }
    }
    balls
}

/// A 10 m/s break from the head string, on a rack with small uneven gaps.
pub fn break_shot(rng: &mut Rng) -> Vec<Ball> {
    let start = DVec2::new(-0.635, uniform(rng, -0.3, 0.3));
    let aim = degrees(DVec2::new(0.635, 0.0) - start) + uniform(rng, -0.1, 0.1);
    let mut balls = racked(moving(start, towards(aim) * 10.0, 0.0, 0.0), 5, 6e-5);
    for ball in &mut balls[1..] {
        ball.pos += DVec2::new(uniform(rng, -2e-5, 2e-5), uniform(rng, -2e-5, 2e-5));
    }
    balls
}

/// Balls at rest all over the table.
pub fn scattered(rng: &mut Rng, table: &Table, count: usize) -> Vec<Ball> {
    let half = DVec2::new(table.length(), table.width()) * 0.5;
    let mut balls: Vec<Ball> = Vec::new();
    while balls.len() < count {
        let pos = half * DVec2::new(uniform(rng, -1.0, 1.0), uniform(rng, -1.0, 1.0));
        if table.fits(pos, R) && balls.iter().all(|ball| ball.pos.distance(pos) > 2.0 * R) {
            balls.push(numbered(balls.len(), pos));
        }
    }
    balls
}

/// Scattered balls, of which the first is sent at part of the second at 1 to 5 m/s, with spin.
pub fn mid_game(rng: &mut Rng, table: &Table, count: usize) -> Vec<Ball> {
    let mut balls = scattered(rng, table, count);
    let line = balls[1].pos - balls[0].pos;
    let aim = degrees(line) + libm::asin(uniform(rng, -2.0, 2.0) * R / line.length()).to_degrees();
    let vel = towards(aim) * uniform(rng, 1.0, 5.0);
    balls[0] = moving(
        balls[0].pos,
        vel,
        uniform(rng, -0.7, 0.7),
        uniform(rng, -0.7, 0.7),
    );
    balls
}
