//! How much of a pocket with rounded jaws is open, found by rolling balls at it.

use headstring_physics::{DVec2, DVec3, Physics, Simulation};

/// The approaches that are tried: their sines are 0, 0.1 and so on.
const APPROACHES: usize = 10;
/// The lines that are tried for each, across the width of the mouth.
const LINES: i32 = 48;
/// In m/s.
const PACE: f64 = 1.0;

/// The band of lines on which a ball drops, for each angle of approach. The jaws are alike.
#[derive(Clone, Copy)]
pub(super) struct Gape([Band; APPROACHES]);

/// In metres across the ball's path.
#[derive(Clone, Copy, Default)]
pub(super) struct Band {
    /// How far its middle is to the left of the mouth's.
    pub lean: f64,
    pub room: f64,
}

impl Gape {
    pub fn measure(physics: &Physics, pocket: usize, middle: DVec2, inward: DVec2) -> Self {
        let table = physics.table();
        let [a, b] = table.pockets()[pocket].mouth;
        let (ball, step) = (table.ball(1, middle), a.distance(b) / f64::from(LINES));
        let mut simulation = Simulation::new(physics.clone());
        Self(std::array::from_fn(|approach| {
            let sine = approach as f64 / APPROACHES as f64;
            let direction = DVec2::new((1.0 - sine * sine).sqrt(), sine).rotate(inward);
            let mut starts = [0.5, 0.25].into_iter().map(|run| middle - direction * run);
            let Some(from) = starts.find(|&from| table.fits(from, ball.radius)) else {
                return Band::default();
            };
            let drops = |line: &i32| {
                let goal = middle + direction.perp() * step * f64::from(*line);
                let velocity = (goal - from).normalize() * PACE;
                let roll = DVec3::Z.cross(velocity.extend(0.0)) / ball.radius;
                let mut ball = ball.clone().with_motion(velocity, roll);
                ball.pos = from;
                simulation.start(&[ball], None).is_ok()
                    && simulation.run_to_rest().is_ok()
                    && simulation.motion().pocket_of(0) == Some(pocket)
            };
            let lines = Vec::from_iter((-LINES / 2..=LINES / 2).filter(drops));
            let bands = lines.chunk_by(|a, b| a + 1 == *b);
            let widest = bands.max_by_key(|band| band.len());
            widest.map_or(Band::default(), |band| Band {
                lean: step * f64::from(band[0] + band[band.len() - 1]) / 2.0,
                room: step * band.len() as f64,
            })
        }))
    }

    /// The band for a ball that comes in at this sine, anticlockwise from straight in.
    pub fn band(&self, sine: f64) -> Band {
        let steps = sine.abs() * APPROACHES as f64;
        let band = |approach: usize| self.0.get(approach).copied().unwrap_or_default();
        let (near, far, share) = (
            band(steps as usize),
            band(steps as usize + 1),
            steps - (steps as usize) as f64,
        );
        Band {
            lean: sine.signum() * (near.lean + share * (far.lean - near.lean)),
            room: near.room + share * (far.room - near.room),
        }
    }
}
