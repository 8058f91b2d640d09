//! Test shots on simulated tables, as a person would play, time and mark them.

use std::f64::consts::TAU;

use headstring_ai::calibration::{CalibrationError, TestShot, calibrate};
use headstring_formats::{Catalog, Scene};
use headstring_physics::{BallId, DVec2, EventKind, Physics, Stroke};
use headstring_rules::Seeded;

const PEOPLE: usize = 100;
/// Stops are marked to the nearest this many metres.
const MARK: f64 = 0.05;
/// A ball that is slower than this, in m/s, looks still.
const CREEP: f64 = 0.005;

fn usual(table: &str, preset: &str) -> Physics {
    let catalog = Catalog::built_in();
    let table = catalog.tables.named(table).unwrap();
    let preset = catalog.physics.named(preset).unwrap();
    Scene::new(table, preset, vec![]).physics().unwrap()
}

/// The same table with so many times the rolling friction and the cushions' restitution.
fn altered(usual: &Physics, cloth: f64, cushions: f64) -> Physics {
    let mut preset = usual.preset().clone();
    preset.cloth.rolling_friction *= cloth;
    preset.cloth.rolling_friction_rise *= cloth;
    preset.cushion.restitution *= cushions;
    Physics::new(usual.table().clone(), preset)
}

struct Person {
    luck: Seeded,
    /// How much later they tap for a stop than for a cushion, in seconds. It never averages out.
    lateness: f64,
    /// The deviations of a tap at a cushion, which is heard and foreseen, and at a stop.
    jitter: [f64; 2],
}

impl Person {
    fn new(seed: usize) -> Self {
        let mut luck = Seeded::new(seed as u64);
        Self {
            lateness: -0.1 + 0.3 * luck.f64(),
            jitter: [0.05, 0.15],
            luck,
        }
    }

    fn with_perfect_timing(seed: usize) -> Self {
        Self {
            lateness: 0.0,
            jitter: [0.0; 2],
            ..Self::new(seed)
        }
    }

    fn error(&mut self, deviation: f64) -> f64 {
        let size = libm::sqrt(-2.0 * libm::log(1.0 - self.luck.f64()));
        deviation * size * libm::cos(TAU * self.luck.f64())
    }

    /// They shoot at any speed, with an unsteady cue, until a ball stops in the far half.
    fn test_shot(&mut self, real: &Physics) -> TestShot {
        let length = real.table().length();
        loop {
            let start = DVec2::new(0.25 - length / 2.0, self.error(0.05));
            let speed = 1.0 + 3.0 * self.luck.f64();
            let stroke = Stroke::new(self.error(0.01), speed)
                .with_tip(self.error(0.03), 0.4 * self.luck.f64());
            let ball = [real.table().ball(BallId::CUE, start)];
            let motion = real.simulate(&ball, Some((0, stroke))).unwrap();
            let cushions = motion
                .events()
                .iter()
                .filter(|it| matches!(it.kind, EventKind::Rail { .. }));
            let stop = motion.end(0).pos.x + length / 2.0;
            let [far, near] = Vec::from_iter(cushions.map(|it| it.t))[..] else {
                continue;
            };
            if stop < length / 2.0 {
                continue;
            }
            let mut times = (0..).map(|step| near + 0.01 * f64::from(step));
            let still = times.find(|t| motion.state_at(0, *t).unwrap().vel.length() < CREEP);
            let [far, near] = [far, near].map(|t| t + self.error(self.jitter[0]));
            let still = still.unwrap() + self.lateness + self.error(self.jitter[1]);
            return TestShot {
                crossing: near - far,
                roll: still - near,
                stop: (stop / MARK).round() * MARK,
            };
        }
    }
}

/// The relative errors in the cloth and in the cushions, each from the least up. A refusal is infinite.
fn errors(usual: &Physics, real: &Physics, people: impl Iterator<Item = Person>) -> [Vec<f64>; 2] {
    let mut errors = [vec![], vec![]];
    for mut person in people {
        let shots = [(); 3].map(|()| person.test_shot(real));
        let ratios = calibrate(usual, &shots).map_or([f64::INFINITY; 2], |found| {
            [
                found.cloth.rolling_friction / real.preset().cloth.rolling_friction,
                found.cushion.restitution / real.preset().cushion.restitution,
            ]
        });
        for (errors, ratio) in errors.iter_mut().zip(ratios) {
            errors.push((ratio - 1.0).abs());
        }
    }
    errors.iter_mut().for_each(|it| it.sort_by(f64::total_cmp));
    errors
}

const TABLES: [(&str, &str); 3] = [
    ("9ft", "realistic"),
    ("7ft", "realistic"),
    ("carom", "carom"),
];
/// Each real table's cloth and cushions, over the usual ones.
const CHANGES: [(f64, f64); 2] = [(1.25, 0.92), (0.75, 1.06)];

#[test]
fn nine_people_in_ten_recover_a_quarter_more_or_less_friction_within_a_tenth() {
    for (table, preset) in TABLES {
        let usual = usual(table, preset);
        for (cloth, cushions) in CHANGES {
            let real = altered(&usual, cloth, cushions);
            let [friction, bounce] = errors(&usual, &real, (0..PEOPLE).map(Person::new));
            let within = friction.iter().filter(|error| **error < 0.1).count();
            let [middle, worst] = [PEOPLE / 2, PEOPLE - 1].map(|place| 100.0 * friction[place]);
            let cushion = 100.0 * bounce[PEOPLE / 2];
            println!(
                "{table} at {cloth}: {within} within 10%, median {middle:.1}%, worst {worst:.1}%, cushions {cushion:.1}%"
            );
            assert!(within >= PEOPLE * 9 / 10 && cushion < 4.0);
        }
    }
}

#[test]
fn with_true_times_the_marks_alone_cost_little() {
    for (table, preset) in TABLES {
        let usual = usual(table, preset);
        for (cloth, cushions) in CHANGES {
            let real = altered(&usual, cloth, cushions);
            let [friction, bounce] =
                errors(&usual, &real, (0..10).map(Person::with_perfect_timing));
            assert!(
                friction[9] < 0.05 && bounce[9] < 0.05,
                "{table}: {friction:?} {bounce:?}"
            );
        }
    }
}

#[test]
fn test_shots_that_no_table_gives_are_refused_with_their_cause() {
    let usual = usual("9ft", "realistic");
    let shot = |crossing, roll, stop| TestShot {
        crossing,
        roll,
        stop,
    };
    // By d = a t² / 2, the usual cloth takes 6 s to stop a ball in 1.77 m.
    let sound = shot(1.8, 6.0, 1.77);
    let friction = calibrate(&usual, &[sound]).unwrap().cloth.rolling_friction;
    assert!((friction / 0.01 - 1.0).abs() < 0.05, "{friction}");
    for (shots, error) in [
        (vec![shot(1.8, 3.0, 0.4)], CalibrationError::TooSoft),
        (
            vec![sound, shot(1.8, 4.0, 1.77)],
            CalibrationError::Disagreement,
        ),
        (vec![shot(0.2, 0.3, 1.77)], CalibrationError::Unlikely),
        (vec![shot(30.0, 6.0, 1.77)], CalibrationError::Unlikely),
        (vec![shot(-1.0, 6.0, 1.77)], CalibrationError::Unlikely),
        (vec![shot(1.8, f64::NAN, 1.77)], CalibrationError::Unlikely),
        (vec![], CalibrationError::Unlikely),
    ] {
        assert_eq!(calibrate(&usual, &shots), Err(error), "{shots:?}");
    }
}
