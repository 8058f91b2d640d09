//! The levels, and their noise.

use headstring_ai::{Level, Play};
use headstring_physics::{Ball, Stroke};

use crate::table::Setup;

/// The deviations of aim (degrees), speed (m/s), side and top (mm) over many strokes.
fn deviations(level: Level) -> [f64; 4] {
    const STROKES: u64 = 4_000;
    let setup = Setup::nine_ball(&[("cue", 0.0, 0.0), ("9", 0.5, 0.0)]);
    let mut squares = [0.0; 4];
    for seed in 0..STROKES {
        let stroke = level
            .skill()
            .execute(&setup.turn(seed), Play::new(Stroke::new(0.5, 2.0)))
            .stroke;
        let millimetres = 1000.0 * Ball::RADIUS;
        let errors = [
            (stroke.aim - 0.5).to_degrees(),
            stroke.speed - 2.0,
            stroke.side * millimetres,
            stroke.top * millimetres,
        ];
        for (sum, error) in squares.iter_mut().zip(errors) {
            *sum += error * error;
        }
    }
    squares.map(|sum| (sum / STROKES as f64).sqrt())
}

#[test]
fn the_champion_has_the_stated_noise() {
    for (measured, stated) in deviations(Level::Champion)
        .into_iter()
        .zip([0.125, 0.075, 0.5, 0.5])
    {
        assert!(
            (measured / stated - 1.0).abs() < 0.04,
            "{measured} is not {stated}"
        );
    }
}

#[test]
fn each_level_is_steadier_than_the_one_below() {
    let levels: Vec<_> = Level::ALL.iter().copied().map(deviations).collect();
    for pair in levels.windows(2) {
        assert!(
            pair[0]
                .iter()
                .zip(pair[1])
                .all(|(below, above)| above < *below),
            "{pair:?}"
        );
    }
}

#[test]
fn a_played_stroke_clears_the_rail() {
    let setup = Setup::nine_ball(&[("cue", -1.24, 0.0), ("9", 0.5, 0.2)]);
    for shot in setup.attempts(&Level::Club, 3) {
        let stroke = shot.play.stroke;
        assert!(stroke.elevation > 0.0);
        assert_eq!(
            stroke,
            setup.physics.playable(&setup.position.balls, 0, stroke)
        );
    }
}

#[test]
fn levels_are_known_by_name_in_any_case() {
    for &level in Level::ALL {
        assert_eq!(level.name().to_uppercase().parse(), Ok(level));
    }
    assert_eq!(
        "expert".parse::<Level>().unwrap_err().to_string(),
        "There is no level \"expert\". The levels are beginner, casual, club, pro, champion."
    );
}
