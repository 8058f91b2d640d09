//! The call is read from the aim.

use headstring_ai::{Play, infer_call};
use headstring_physics::{DVec2, Stroke};
use headstring_rules::Call;

use crate::table::Setup;

fn call_of(setup: &Setup, stroke: Stroke) -> Call {
    infer_call(&setup.turn(0), &setup.play(Play::new(stroke)).motion)
}

fn call(setup: &Setup, ball: u8, pocket: &str) -> Call {
    Call::Ball {
        ball: ball.into(),
        pocket: setup.pocket(pocket),
    }
}

#[test]
fn a_direct_shot_is_called_whether_it_is_made_missed_or_short() {
    let setup = Setup::on_solids(&[("cue", 0.3, 0.0), ("3", 0.8, 0.3), ("8", -0.9, 0.0)]);
    let mouth = setup.mouth("foot-left");
    for (toward, speed, drops) in [
        (mouth, 1.5, true),
        (mouth - DVec2::Y * 0.1, 1.5, false),
        (mouth, 0.4, false),
    ] {
        let stroke = setup.ghost_stroke(1, toward, speed);
        assert_eq!(
            setup.play(Play::new(stroke)).motion.pocket_of(1).is_some(),
            drops
        );
        assert_eq!(call_of(&setup, stroke), call(&setup, 3, "foot-left"));
    }
}

#[test]
fn a_bank_is_called_for_the_pocket_after_the_cushion() {
    let setup = Setup::on_solids(&[("cue", 0.5, 0.0), ("3", 0.42, 0.3), ("8", -0.9, 0.0)]);
    let stroke = setup.ghost_stroke(1, DVec2::new(0.335, 0.606), 2.0);
    assert_eq!(call_of(&setup, stroke), call(&setup, 3, "side-right"));
}

#[test]
fn a_combination_is_called_for_the_second_ball() {
    let setup = Setup::on_solids(&[
        ("cue", 0.5, 0.1),
        ("3", 0.8, 0.29),
        ("5", 1.1, 0.48),
        ("8", -0.9, 0.0),
    ]);
    let stroke = setup.ghost_stroke(1, DVec2::new(1.06, 0.44), 2.0);
    assert_eq!(call_of(&setup, stroke), call(&setup, 5, "foot-left"));
}

#[test]
fn there_is_no_call_without_a_hit_or_without_a_need() {
    let balls = [("cue", 0.3, 0.0), ("3", 0.8, 0.3), ("8", -0.9, 0.4)];
    assert_eq!(
        call_of(&Setup::on_solids(&balls), Stroke::new(-1.0, 0.3)),
        Call::None
    );
    let nine_ball = Setup::nine_ball(&balls);
    assert_eq!(
        call_of(
            &nine_ball,
            nine_ball.ghost_stroke(1, nine_ball.mouth("foot-left"), 1.5)
        ),
        Call::None
    );
}
