//! Replacing the contact models, well and badly.

use std::sync::Arc;

use headstring_physics::*;

use crate::{assert_near, audit::*, scenes::*};

/// Reflects a ball and scales its speed.
struct Mirror(f64);

impl RailModel for Mirror {
    fn rebound(&self, _: &Preset, ball: &Ball, normal: DVec2) -> (DVec2, DVec3) {
        (ball.vel.reflect(normal) * self.0, DVec3::ZERO)
    }
}

/// Sends every ball off at 2 m/s.
struct Kicker;

impl RailModel for Kicker {
    fn rebound(&self, _: &Preset, _: &Ball, normal: DVec2) -> (DVec2, DVec3) {
        (normal * 2.0, DVec3::ZERO)
    }
}

/// Leaves the ball as it came, heading into the rail.
struct Ghost;

impl RailModel for Ghost {
    fn rebound(&self, _: &Preset, ball: &Ball, _: DVec2) -> (DVec2, DVec3) {
        (ball.vel, ball.spin)
    }
}

struct Restitution(f64);

impl BallModel for Restitution {
    fn coefficients(&self, _: &Preset, _: f64, _: f64) -> Coefficients {
        Coefficients::new(self.0, 0.0)
    }
}

/// Throws a ball back the way it came, at a multiple of its speed.
struct Spit(f64);

impl PocketModel for Spit {
    fn capture(&self, _: &Preset, ball: &Ball, _: &Pocket) -> Capture {
        Capture::ThrowBack {
            vel: ball.vel * -self.0,
            spin: DVec3::ZERO,
        }
    }
}

fn modded(change: impl FnOnce(&mut Models)) -> Physics {
    let mut models = Models::default();
    change(&mut models);
    nine_foot("realistic").with_models(models)
}

fn lag() -> [Ball; 1] {
    [moving((1.0, 0.2), DVec2::X * 1.5, 1.0, 0.0)]
}

fn into_the_side() -> [Ball; 1] {
    [moving((0.0, 0.0), DVec2::Y, 1.0, 0.0)]
}

fn a_break() -> Vec<Ball> {
    break_shot(&mut fastrand::Rng::with_seed(1))
}

#[test]
fn an_obstacle_bounces_by_its_own_model_and_the_cushions_by_the_table_s() {
    let table = nine_foot("realistic").table().clone();
    let table = table
        .with_obstacle(Obstacle::circle("plain", DVec2::new(0.0, -0.4), 0.05))
        .unwrap();
    let table = table
        .with_obstacle(
            Obstacle::circle("bumper", DVec2::new(0.7, 0.2), 0.05).with_model(Mirror(0.25)),
        )
        .unwrap();
    let models = modded(|models| models.rail = Arc::new(Mirror(1.0)))
        .models()
        .clone();
    let motion = play(
        &Physics::new(table, Preset::default()).with_models(models),
        &lag(),
    );
    let rails = motion
        .events()
        .iter()
        .enumerate()
        .filter(|(_, event)| is_rail(&event.kind));
    let ratios: Vec<f64> = rails
        .map(|(n, event)| event.balls()[0].1.vel.x / motion.state_before(n, 0).vel.x)
        .collect();
    assert_near(ratios[0], -1.0, 1e-12);
    assert_near(ratios[1], -0.25, 1e-12);
}

#[test]
fn the_ball_model_serves_lone_impacts_and_racks() {
    let physics = modded(|models| models.ball = Arc::new(Restitution(0.0)));
    let pair = play(
        &physics,
        &[
            moving((-2.0 * R, 0.0), DVec2::X, 0.0, 0.0),
            still(1, 0.0, 0.0),
        ],
    );
    assert_near(after(&pair, 1, &["Ball"]).vel.x, 0.5, 0.006);
    let fastest = |motion: &Motion| {
        (1..16)
            .map(|ball| after(motion, ball, &["Ball"]).vel.length())
            .fold(0.0, f64::max)
    };
    assert!(
        fastest(&play(&physics, &a_break()))
            < 0.7 * fastest(&play(&nine_foot("realistic"), &a_break()))
    );
}

#[test]
fn a_pocket_can_throw_a_ball_back() {
    let motion = play(
        &modded(|models| models.pocket = Arc::new(Spit(0.3))),
        &into_the_side(),
    );
    assert_eq!(motion.pocket_of(0), None);
    assert!(after(&motion, 0, &["Rail"]).vel.y < -0.2);
}

#[test]
fn a_model_that_turns_no_ball_away_still_loses_none() {
    play(&modded(|models| models.rail = Arc::new(Ghost)), &a_break());
    let motion = play(
        &modded(|models| models.pocket = Arc::new(Spit(-1.0))),
        &into_the_side(),
    );
    assert_eq!(motion.pocket_of(0), None);
}

#[test]
fn a_model_that_returns_nan_is_named() {
    let refusal =
        |physics: Physics, balls: &[Ball]| physics.simulate(balls, None).unwrap_err().to_string();
    assert_eq!(
        refusal(
            modded(|models| models.rail = Arc::new(Mirror(f64::NAN))),
            &lag()
        ),
        "the rail model returned a velocity or spin that is not a number (NaN) for ball cue at 0.162 s"
    );
    let pair = [moving((-0.2, 0.0), DVec2::X, 0.0, 0.0), still(1, 0.0, 0.0)];
    for balls in [&pair[..], &a_break()] {
        let message = refusal(
            modded(|models| models.ball = Arc::new(Restitution(f64::NAN))),
            balls,
        );
        assert!(message.starts_with("the ball model returned") && message.contains("NaN"));
    }
    let message = refusal(
        modded(|models| models.pocket = Arc::new(Spit(f64::NAN))),
        &into_the_side(),
    );
    assert!(message.starts_with("the pocket model returned") && message.contains("NaN"));
}

#[test]
fn a_model_that_never_lets_a_shot_end_is_reported() {
    let endless = modded(|models| models.rail = Arc::new(Kicker))
        .simulate(&lag(), None)
        .unwrap_err();
    assert!(endless.to_string().starts_with("the shot never ends"));
    let runaway = modded(|models| models.rail = Arc::new(Mirror(3.0)))
        .simulate(&lag(), None)
        .unwrap_err();
    assert!(runaway.to_string().contains("never lets the shot end"));
    for restitution in [50.0, 1e300] {
        let explosive = modded(|models| models.ball = Arc::new(Restitution(restitution)));
        assert!(matches!(
            explosive.simulate(&a_break(), None),
            Err(SimError::Model { model: "ball", .. })
        ));
    }
}
