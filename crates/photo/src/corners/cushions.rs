//! From the rough shape of the cloth to the back of each cushion, and from there to its nose.

use glam::{Vec2, Vec3};

use super::meeting;
use crate::{
    Camera, Corners, Picture,
    colour::{Difference, mean, median, ramp},
    rail::Rail,
};

/// The places along a rail at which it is looked at.
const STATIONS: usize = 40;
/// The places across it.
const STEPS: usize = 200;
/// From the nose to the wood, in metres of a nine-foot table.
const USUAL_CUSHION: f32 = 0.052;

/// The picture along one rail, straightened.
struct Strip {
    rail: Rail,
    /// Where each row starts, out from the rail's line, and the length of its steps, in metres.
    start: f32,
    pitch: f32,
    /// For each station, its share of the way from the rail's middle to its end, and the colours across it.
    rows: Vec<(f32, Vec<Vec3>)>,
}

impl Strip {
    fn new(picture: &Picture, camera: &Camera, rail: Rail, start: f32, end: f32) -> Self {
        let pitch = (end - start) / STEPS as f32;
        let row = |station: usize| {
            let share = 0.88 * (2.0 * station as f32 / (STATIONS - 1) as f32 - 1.0);
            let colour = |step: usize| {
                let out = start + step as f32 * pitch;
                let spots =
                    [-0.01, 0.0, 0.01].map(|by| rail.spot(share * rail.half_length() + by, out));
                let colours = spots.map(|spot| picture.colour(camera.project(spot)));
                colours.iter().sum::<Vec3>() / 3.0
            };
            (share, (0..STEPS).map(colour).collect())
        };
        let rows = (0..STATIONS).map(row).collect();
        Self {
            rail,
            start,
            pitch,
            rows,
        }
    }

    fn out(&self, step: usize) -> f32 {
        self.start + step as f32 * self.pitch
    }

    fn step(&self, out: f32) -> usize {
        ((out - self.start) / self.pitch).round() as usize
    }

    /// The colour of the cloth at the strip's inner edge.
    fn cloth(&self) -> Vec3 {
        let inner = self
            .rows
            .iter()
            .flat_map(|(_, row)| row[..10].iter().copied());
        median(&Vec::from_iter(inner)).unwrap_or_default()
    }

    /// The straight line along which `value` is greatest, as two pixels, and its mean value.
    /// `value` is given a row and a step in it. `steps` are those that the line's ends may have.
    fn best_line(
        &self,
        camera: &Camera,
        steps: std::ops::Range<usize>,
        value: impl Fn(&[Vec3], usize) -> f32,
    ) -> (f32, [Vec2; 2]) {
        let values = |(share, row): &(f32, Vec<Vec3>)| {
            (
                *share,
                Vec::from_iter(steps.clone().map(|step| value(row, step))),
            )
        };
        let rows = Vec::from_iter(self.rows.iter().map(values));
        let mut best = (f32::MIN, [0, 0]);
        for first in 0..steps.len() {
            for last in 0..steps.len() {
                let (middle, slope) = (
                    (first + last) as f32 / 2.0,
                    (last as f32 - first as f32) / 2.0,
                );
                let total = mean(
                    rows.iter()
                        .map(|(share, row)| row[(middle + slope * share + 0.5) as usize]),
                );
                if total > best.0 {
                    best = (total, [first, last]);
                }
            }
        }
        let (total, [first, last]) = best;
        let end = |way: f32, step: usize| {
            let out = self.out(steps.start + step);
            camera.project(self.rail.spot(way * self.rail.half_length(), out))
        };
        (total, [end(-1.0, first), end(1.0, last)])
    }
}

fn corners_of(lines: [[Vec2; 2]; 4]) -> Corners {
    std::array::from_fn(|side| meeting(lines[(side + 3) % 4], lines[side]))
}

/// The step in colour at this place in a row, from inside to outside.
fn step_at(row: &[Vec3], step: usize) -> (Vec3, Vec3) {
    let side = |steps: &[Vec3]| steps.iter().sum::<Vec3>() / 2.0;
    (side(&row[step - 2..step]), side(&row[step + 1..step + 3]))
}

/// How wide the face of a rail's cushion looks in the plane of the noses. That of the nearest is hidden.
fn face_width(camera: &Camera, rail: Rail) -> f32 {
    let lens = camera.lens();
    (-0.04 * rail.along_and_out(lens.truncate()).y / lens.z).clamp(0.0, 0.25)
}

/// From 0 to 1: whether this could be the cloth in more or less light.
fn likeness(colour: Vec3, cloth: Vec3) -> f32 {
    let Difference { brightness, tint } = Difference::between(colour, cloth);
    ramp(tint, 0.18, 0.07) * ramp(brightness, 0.25, 0.45) * ramp(brightness, 2.4, 1.8)
}

/// The corners where the cloth on the cushions meets the rails. `camera` has them roughly.
pub(super) fn find_backs(picture: &Picture, camera: &Camera) -> Corners {
    /// In steps: how much cloth is looked for inside the line, and how much else outside it.
    const BAND: usize = 10;
    corners_of(Rail::ALL.map(|rail| {
        let face = face_width(camera, rail);
        let strip = Strip::new(picture, camera, rail, -0.2, 0.22 + 1.5 * face);
        let cloth = strip.cloth();
        let cloth_in = |steps: &[Vec3]| mean(steps.iter().map(|&colour| likeness(colour, cloth)));
        let value = |row: &[Vec3], step: usize| {
            let inside = cloth_in(&row[step - BAND..step]);
            let outside = cloth_in(&row[step + 1..=step + BAND]);
            // A cushion's dark face also ends the cloth, but there is more cloth beyond it.
            let beyond = cloth_in(&row[step + BAND..step + 3 * BAND]);
            let (near, far) = step_at(row, step);
            let edge = 0.3 * ramp(near.distance(far), 0.0, 80.0);
            // Wood can be of nearly the cloth's colour, and then its outer edge must not be taken.
            let is_near = 1.0 - 0.6 * ramp(strip.out(step) - 1.5 * face, 0.05, 0.15);
            let is_lit = 0.5 + 0.5 * ramp(Difference::between(near, cloth).brightness, 0.45, 0.7);
            (inside * (1.0 - outside) * (1.0 - 0.7 * beyond) + edge) * is_near * is_lit
        };
        strip
            .best_line(camera, strip.step(-0.11)..STEPS - 3 * BAND, value)
            .1
    }))
}

/// The corners of the noses. `camera` has those of the cushions' backs.
pub(super) fn find_noses(picture: &Picture, camera: &Camera) -> Corners {
    let noses = Rail::ALL.map(|rail| find_nose(picture, camera, rail));
    // The nose of the cushion nearest the camera often cannot be seen against the cloth. It is as
    // wide as the others, of which those seen from the side are the best measured.
    let widths = Rail::ALL.iter().zip(noses).filter_map(|(&rail, nose)| {
        let middle = nose?.map(|end| camera.unproject(end)).iter().sum::<Vec2>() / 2.0;
        (face_width(camera, rail) < 0.05).then(|| -rail.along_and_out(middle).y)
    });
    let width = mean(widths.flat_map(|width| [width; 3]).chain([USUAL_CUSHION]));
    corners_of(std::array::from_fn(|side| {
        let rail = Rail::ALL[side];
        let usual =
            [-1.0, 1.0].map(|way| camera.project(rail.spot(way * rail.half_length(), -width)));
        noses[side].unwrap_or(usual)
    }))
}

/// The top of a cushion catches more light than its face, or the cloth in its shadow.
fn find_nose(picture: &Picture, camera: &Camera, rail: Rail) -> Option<[Vec2; 2]> {
    let face = face_width(camera, rail);
    let strip = Strip::new(picture, camera, rail, -0.2 - 2.0 * face, 0.05 + 2.0 * face);
    let cloth = strip.cloth();
    let reach = strip.step(0.004 + 0.1 * face) - strip.step(0.0);
    let value = |row: &[Vec3], step: usize| {
        let (inside, outside) = (row[step - reach], row[step + reach]);
        let brightening = ((outside.length() + 10.0) / (inside.length() + 10.0)).ln();
        let is_shaded = ramp(inside.length() / cloth.length().max(1.0), 1.25, 0.85);
        let top = Difference::between(outside, cloth);
        let is_cloth = ramp(top.tint, 0.3, 0.15) * ramp(top.brightness, 0.3, 0.6);
        let is_near = 1.0 - 0.7 * ramp(strip.out(step) - 0.5 * face, 0.0, 0.1);
        brightening / (1.0 + brightening.abs()) * is_shaded * is_cloth * is_near
    };
    // The far cushion's face may have been taken for its back.
    let steps = strip.step(-0.08 - 0.3 * face)..strip.step((2.0 * face - 0.06).max(-0.025));
    let (contrast, line) = strip.best_line(camera, steps, value);
    (contrast > 0.05).then_some(line)
}

/// How much more the middles of the long sides look like pockets than those of the short sides, from -1 to 1.
pub(super) fn side_pockets(picture: &Picture, camera: &Camera) -> f32 {
    let [right, foot, left, head] = Rail::ALL.map(|rail| {
        let colour = |share: f32, out| {
            picture.colour(camera.project(rail.spot(share * rail.half_length(), out)))
        };
        let oddness = |step: i32| {
            let out = 0.01 * step as f32;
            let beside = [-0.4, -0.3, -0.2, 0.2, 0.3, 0.4].map(|share| colour(share, out));
            let usual = median(&beside).unwrap_or_default();
            let middle = [-0.02, 0.0, 0.02].map(|share| colour(share, out));
            mean(middle.map(|it| ramp(it.distance(usual) / (usual.length() + 30.0), 0.1, 0.5)))
        };
        mean((-4..=5).map(oddness))
    });
    (right + left - foot - head) / 2.0
}
