//! What the table would look like with no balls on it, and which pixels differ from that.

use glam::{UVec2, Vec2, Vec3, vec2};

use crate::{
    Camera, Picture,
    camera::HALF_TABLE,
    colour::{Difference, median, ramp},
    rail::Rail,
};

/// The bed's colour is known at this many places along the table and across it.
const GRID: UVec2 = UVec2::new(25, 13);
/// A rail's colours are known this far to either side of its nose, in metres, in lines this far apart.
const RAIL_REACH: f32 = 0.2;
const LINE_PITCH: f32 = 0.004;
const LINES: usize = (2.0 * RAIL_REACH / LINE_PITCH) as usize + 1;
/// The places along a rail at which each line's colour is known.
const STATIONS: usize = 13;
/// A station sees this far along the rail to either side, and stays this far from the corners.
const STRETCH: f32 = 0.35;
const CLEARANCE: f32 = STRETCH + 0.06;

/// How sure it is that a pixel does not show the bare table, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Strangeness {
    /// By a tint or a brightness that no shadow has.
    pub coloured: f32,
    /// By that or by darkness. A ball can differ from the cloth in nothing else.
    pub any: f32,
}

/// The strangeness of every pixel.
pub(crate) struct Foreground {
    size: UVec2,
    values: Vec<Strangeness>,
    /// The colour of the cloth in the middle of the table.
    pub cloth: Vec3,
}

impl Foreground {
    pub fn find(picture: &Picture, camera: &Camera) -> Self {
        let bed = Bed::measure(picture, camera);
        let rails = Rail::ALL.map(|rail| RailColours::measure(rail, picture, camera));
        let size = picture.size();
        let value = |index: u32| {
            let pixel = UVec2::new(index % size.x, index / size.x);
            let spot = camera.unproject(pixel.as_vec2() + 0.5);
            if spot.abs().cmpgt(HALF_TABLE + RAIL_REACH).any() {
                return Strangeness::default();
            }
            let colour = picture.pixel(pixel.x, pixel.y);
            let by_rails = rails.iter().flat_map(|rail| rail.colours_near(spot));
            by_rails.map(|&usual| strangeness(colour, usual)).fold(
                strangeness(colour, bed.colour(spot)),
                |a, b| Strangeness {
                    coloured: a.coloured.min(b.coloured),
                    any: a.any.min(b.any),
                },
            )
        };
        let values = (0..size.element_product()).map(value).collect();
        let cloth = bed.colour(Vec2::ZERO);
        Self {
            size,
            values,
            cloth,
        }
    }

    pub fn at(&self, pixel: Vec2) -> Strangeness {
        let UVec2 { x, y } = pixel.as_uvec2().min(self.size - 1);
        self.values[(y * self.size.x + x) as usize]
    }
}

fn strangeness(colour: Vec3, usual: Vec3) -> Strangeness {
    let Difference { brightness, tint } = Difference::between(colour, usual);
    let contrast = ramp(colour.distance(usual), 12.0, 30.0);
    let lighter = ramp(brightness, 1.2, 1.55);
    let darker = ramp(brightness, 0.8, 0.4);
    Strangeness {
        coloured: contrast * (ramp(tint, 0.09, 0.2) + lighter).min(1.0),
        any: contrast * (ramp(tint, 0.04, 0.14) + lighter + darker).min(1.0),
    }
}

/// The cloth's colour, which changes from place to place with the light.
struct Bed(Vec<Vec3>);

impl Bed {
    fn measure(picture: &Picture, camera: &Camera) -> Self {
        let round = |centre: Vec2, reach: Vec2, steps: i32| {
            let offsets = (-steps..=steps).flat_map(|y| (-steps..=steps).map(move |x| (x, y)));
            let spots =
                offsets.map(|(x, y)| centre + reach * vec2(x as f32, y as f32) / steps as f32);
            let inner = spots.filter(|spot| spot.abs().cmplt(HALF_TABLE - 0.03).all());
            let pixels = inner.map(|spot| camera.project(spot));
            let seen = pixels.filter(|&pixel| picture.contains(pixel));
            Vec::from_iter(seen.map(|pixel| picture.colour(pixel)))
        };
        let overall = median(&round(Vec2::ZERO, HALF_TABLE, 20)).unwrap_or_default();
        let local = |index: u32| {
            let node = UVec2::new(index % GRID.x, index / GRID.x).as_vec2();
            let spot = (2.0 * node / (GRID - 1).as_vec2() - 1.0) * HALF_TABLE;
            let mut colours = round(spot, Vec2::splat(0.18), 7);
            // A rack or an arm can cover most of the neighbourhood.
            colours.retain(|&colour| {
                let Difference { brightness, tint } = Difference::between(colour, overall);
                tint < 0.2 && (0.4..2.0).contains(&brightness)
            });
            median(&colours).unwrap_or(overall)
        };
        Self((0..GRID.element_product()).map(local).collect())
    }

    fn colour(&self, spot: Vec2) -> Vec3 {
        let share = (spot / HALF_TABLE / 2.0 + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
        let at = share * (GRID - 1).as_vec2();
        let UVec2 { x, y } = at.as_uvec2().min(GRID - 2);
        let node = |x, y| self.0[(y * GRID.x + x) as usize];
        let row = |y| node(x, y).lerp(node(x + 1, y), at.x - x as f32);
        row(y).lerp(row(y + 1), at.y - y as f32)
    }
}

/// A cushion, its shadow and the wood behind it all run along the rail, which a ball does not.
struct RailColours {
    rail: Rail,
    stations: Vec<Vec<Vec3>>,
}

impl RailColours {
    fn measure(rail: Rail, picture: &Picture, camera: &Camera) -> Self {
        let reach = rail.half_length() - CLEARANCE;
        let station = |index: usize| {
            let middle = (2.0 * index as f32 / (STATIONS - 1) as f32 - 1.0) * reach;
            let line = |line: usize| {
                let out = line as f32 * LINE_PITCH - RAIL_REACH;
                let spots =
                    (-12..=12).map(|step| rail.spot(middle + STRETCH * step as f32 / 12.0, out));
                let colours = spots.map(|spot| picture.colour(camera.project(spot)));
                median(&Vec::from_iter(colours)).unwrap_or_default()
            };
            (0..LINES).map(line).collect()
        };
        let stations = (0..STATIONS).map(station).collect();
        Self { rail, stations }
    }

    /// The neighbouring lines are given too, as the corners are never quite right.
    fn colours_near(&self, spot: Vec2) -> &[Vec3] {
        let Vec2 { x: along, y: out } = self.rail.along_and_out(spot);
        let line = ((out + RAIL_REACH) / LINE_PITCH).round() as usize;
        if !(1..LINES - 1).contains(&line) {
            return &[];
        }
        let reach = self.rail.half_length() - CLEARANCE;
        let station = (ramp(along, -reach, reach) * (STATIONS - 1) as f32).round();
        &self.stations[station as usize][line - 1..=line + 1]
    }
}
