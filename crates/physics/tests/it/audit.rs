//! Reading a motion: single states, and the laws that every shot must obey.

use headstring_physics::*;

pub fn is_rail(kind: &EventKind) -> bool {
    matches!(kind, EventKind::Rail { .. })
}

/// A ball's state once it has been through events of these kinds, in this order.
#[track_caller]
pub fn after(motion: &Motion, ball: usize, kinds: &[&str]) -> BallState {
    let mut own = motion.events().iter().filter_map(|event| {
        let (_, state) = event.balls().iter().find(|(index, _)| *index == ball)?;
        Some((format!("{:?}", event.kind), *state))
    });
    let states = kinds
        .iter()
        .map(|wanted| own.find(|(kind, _)| kind.starts_with(wanted)));
    states
        .fold(None, |_, found| {
            Some(found.expect("the ball goes through these events").1)
        })
        .unwrap()
}

/// Plays the balls, and checks at every event and between events that none overlaps another or
/// leaves the cloth and that energy does not rise, and at the end that all is still.
#[track_caller]
pub fn play(physics: &Physics, balls: &[Ball]) -> Motion {
    let motion = physics.simulate(balls, None).unwrap();
    let mut times: Vec<f64> = motion.events().iter().map(|event| event.t).collect();
    assert!(times.is_sorted());
    times.dedup();
    let stride = 1 + times.len() * balls.len() / 20_000;
    let mut allowed: f64 = balls.iter().map(Ball::kinetic_energy).sum();
    let heaviest = balls.iter().map(|ball| ball.mass).fold(0.0, f64::max);
    let mut events = motion.events();
    for pair in times.windows(2).step_by(stride) {
        let (done, rest) = events.split_at(events.partition_point(|event| event.t <= pair[0]));
        (events, allowed) = (
            rest,
            allowed * (1.0 + 1e-9) + 1e-4 * heaviest * done.len() as f64,
        );
        // Between two neighbouring floats, the middle would round to the next event.
        for t in [pair[0], pair[0].midpoint(pair[1]).min(pair[1].next_down())] {
            let states = (0..balls.len()).filter_map(|n| Some((n, motion.state_at(n, t)?)));
            let now: Vec<Ball> = states
                .map(|(n, state)| balls[n].clone().with_state(state))
                .collect();
            let places: Vec<Ball> = now
                .iter()
                .map(|ball| ball.clone().with_motion(DVec2::ZERO, DVec3::ZERO))
                .collect();
            assert_eq!(physics.check(&places), Ok(()), "at {t} s");
            let energy: f64 = now.iter().map(Ball::kinetic_energy).sum();
            assert!(
                energy <= allowed,
                "energy rose from {allowed} to {energy} by {t} s"
            );
            allowed = if t == pair[0] {
                energy * (1.0 + 1e-9) + 1e-18
            } else {
                allowed
            };
        }
    }
    for ball in 0..balls.len() {
        assert!(motion.pocket_of(ball).is_some() || motion.end(ball).is_at_rest());
    }
    assert_eq!(physics.check(&motion.remaining()), Ok(()));
    motion
}
