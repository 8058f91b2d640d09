//! The least elevation of the cue.

use headstring_physics::*;

use crate::scenes::*;

/// The least gap between the cue and anything behind the ball, found by walking along the cue.
fn gap(table: &Table, balls: &[Ball], stroke: &Stroke) -> f64 {
    let (tip, forward) = stroke.cue_line(&balls[0]);
    let mut least = f64::INFINITY;
    for share in (1..=700).map(|step| f64::from(step) / 700.0) {
        let point = tip - forward * (share * Cue::LENGTH);
        let radius = Cue::TIP_RADIUS + (Cue::BUTT_RADIUS - Cue::TIP_RADIUS) * share;
        let (_, to_edge, _) = table.nearest_edge(point.truncate());
        let solid = if point.x.abs() < 1.27 && point.y.abs() < 0.635 {
            DVec2::new(to_edge, point.z - Table::NOSE_HEIGHT)
                .length()
                .min(point.z)
        } else {
            let rise = (to_edge / Table::CUSHION_WIDTH).min(1.0)
                * (Table::RAIL_HEIGHT - Table::NOSE_HEIGHT);
            point.z - Table::NOSE_HEIGHT - rise
        };
        let to_balls = balls[1..]
            .iter()
            .map(|ball| ball.pos.extend(R).distance(point) - R);
        least = least.min(to_balls.fold(solid, f64::min) - radius);
    }
    least
}

#[test]
fn at_its_least_elevation_the_cue_clears_everything_and_not_by_much() {
    let (physics, rng) = (
        walled(2.54, 1.27, "realistic"),
        &mut fastrand::Rng::with_seed(1),
    );
    for case in 0..500 {
        let balls = scattered(rng, physics.table(), 30);
        let stroke = Stroke::new(uniform(rng, 0.0, 6.3), 1.0)
            .with_tip(uniform(rng, -0.35, 0.35), uniform(rng, -0.35, 0.35));
        let least = physics.least_elevation(&balls, 0, &stroke);
        assert!(
            gap(physics.table(), &balls, &stroke.with_elevation(least)) > -1e-4,
            "case {case}"
        );
        if least > 0.1 {
            let lower = stroke.with_elevation(0.75 * least - 0.02);
            assert!(gap(physics.table(), &balls, &lower) < 0.0, "case {case}");
        }
    }
}

#[test]
fn a_rail_a_ball_or_an_obstacle_behind_raises_the_cue() {
    let physics = nine_foot("realistic");
    let least = |physics: &Physics, balls: &[Ball], top| {
        physics
            .least_elevation(balls, 0, &Stroke::new(0.0, 1.0).with_tip(0.0, top))
            .to_degrees()
    };
    let open = [still("cue", 0.0, 0.0)];
    assert!(least(&physics, &open, 0.0) < 2.0);
    assert_eq!(least(&physics, &[still("cue", 1.0, 0.0)], 0.0), 0.0);
    let frozen = [still("cue", R - 1.27, 0.0)];
    assert!(least(&physics, &frozen, 0.0) > 20.0 && least(&physics, &frozen, 0.5) < 5.0);
    assert!(least(&physics, &[open[0].clone(), still(1, -2.0 * R, 0.0)], 0.0) > 35.0);
    let post = Obstacle::circle("post", DVec2::new(-0.1, 0.0), 0.02);
    let blocked = Physics::new(
        physics.table().clone().with_obstacle(post).unwrap(),
        Preset::default(),
    );
    assert!(least(&blocked, &open, 0.0) > 10.0);
}

#[test]
fn only_realistic_plays_the_raised_stroke() {
    let (balls, stroke) = ([still("cue", -1.2, 0.0)], Stroke::new(0.1, 1.0));
    let raised = nine_foot("realistic").playable(&balls, 0, stroke);
    assert!(raised.elevation > 0.1);
    assert_eq!(nine_foot("realistic").playable(&balls, 0, raised), raised);
    assert_eq!(
        nine_foot("realistic")
            .playable(&balls, 0, stroke.with_elevation(1.0))
            .elevation,
        1.0
    );
    assert_eq!(
        nine_foot("classic").playable(&balls, 0, stroke),
        stroke.storable()
    );
}
