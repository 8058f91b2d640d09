//! A ball's outline in the picture, and how well the picture bears it out.

use std::{f32::consts::TAU, sync::LazyLock};

use glam::{Mat2, Vec2};

use crate::{Camera, Picture, cloth::Foreground, colour::mean};

const RAYS: usize = 32;
static DIRECTIONS: LazyLock<[Vec2; RAYS]> =
    LazyLock::new(|| std::array::from_fn(|ray| Vec2::from_angle(TAU * ray as f32 / RAYS as f32)));

#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub centre: Vec2,
    /// The ball's size, as a multiple of that on a nine-foot table.
    pub scale: f32,
    shape: Mat2,
    inverse: Mat2,
}

impl Outline {
    pub fn new(camera: &Camera, centre: Vec2, scale: f32) -> Self {
        let shape = camera.ball_shape(centre) * scale;
        Self {
            centre,
            scale,
            shape,
            inverse: shape.inverse(),
        }
    }

    /// In pixels.
    pub fn radius(&self) -> f32 {
        self.shape.determinant().sqrt()
    }

    /// The pixel that lies so many radii from the centre.
    pub fn pixel(&self, offset: Vec2) -> Vec2 {
        self.centre + self.shape * offset
    }

    /// How many radii from the centre a pixel lies.
    pub fn radii_to(&self, pixel: Vec2) -> f32 {
        (self.inverse * (pixel - self.centre)).length()
    }
}

/// What is known while balls are looked for.
pub(crate) struct Evidence<'a> {
    pub picture: &'a Picture,
    pub camera: &'a Camera,
    pub foreground: Foreground,
}

impl<'a> Evidence<'a> {
    pub fn gather(picture: &'a Picture, camera: &'a Camera) -> Self {
        Self {
            picture,
            camera,
            foreground: Foreground::find(picture, camera),
        }
    }

    /// Whether a pixel could show a ball that is not one of `others`.
    pub fn is_open(&self, pixel: Vec2, others: &[Outline]) -> bool {
        self.picture.contains(pixel)
            && !self.camera.is_behind_cushion(pixel)
            && others.iter().all(|other| other.radii_to(pixel) > 1.05)
    }

    /// From 0 to 1: how much of an edge runs along the outline, with something other than cloth inside it.
    pub fn rim(&self, outline: &Outline, others: &[Outline]) -> f32 {
        /// A step in colour of this size counts for half.
        const FAIR_STEP: f32 = 35.0;
        let reach = (0.09 * outline.radius()).max(1.0);
        let (mut sum, mut open) = (0.0, 0.0);
        for &direction in &*DIRECTIONS {
            let (at, inside) = (outline.pixel(direction), outline.pixel(0.8 * direction));
            if !self.is_open(inside, others) || !self.is_open(at, &[]) {
                continue;
            }
            let step = |way: Vec2| {
                let [ahead, behind] = [reach, -reach].map(|by| self.picture.colour(at + way * by));
                ahead.distance(behind)
            };
            let (across, along) = (step(direction), step(direction.perp()));
            let edge = (across - along) / (across + FAIR_STEP);
            let outside = outline.pixel(1.2 * direction);
            let spills = if self.is_open(outside, others) {
                self.foreground.at(outside).coloured
            } else {
                0.0
            };
            sum += edge.max(-0.1)
                * (0.25 + 0.75 * self.strangeness(inside, others))
                * (1.0 - 0.5 * spills);
            open += 1.0;
        }
        // A short arc is found by chance more often than a whole circle.
        sum / (0.7 * open + 0.3 * RAYS as f32)
    }

    /// The share of the outline's inside that is not cloth.
    pub fn fill(&self, outline: &Outline, others: &[Outline]) -> f32 {
        let pixels = self.open_pixels(outline, &[0.3, 0.6, 0.8], others);
        mean(pixels.map(|pixel| self.strangeness(pixel, others)))
    }

    /// The share of what lies just round the outline that is neither cloth nor one of `others`.
    pub fn clutter(&self, outline: &Outline, others: &[Outline]) -> f32 {
        let pixels = self.open_pixels(outline, &[1.3, 1.6], others);
        let found = pixels.map(|pixel| self.foreground.at(pixel));
        mean(found.map(|it| it.coloured.max(0.6 * it.any)))
    }

    /// Darkness just below another ball is that ball's shadow.
    fn strangeness(&self, pixel: Vec2, others: &[Outline]) -> f32 {
        let shades = |other: &Outline| other.radii_to(pixel - Vec2::Y * 0.4 * other.radius()) < 1.5;
        let found = self.foreground.at(pixel);
        if others.iter().any(shades) {
            found.coloured
        } else {
            found.any
        }
    }

    /// Those on rings of so many radii.
    fn open_pixels(
        &self,
        outline: &Outline,
        rings: &[f32],
        others: &[Outline],
    ) -> impl Iterator<Item = Vec2> {
        let ring = move |&radii: &f32| {
            let directions = DIRECTIONS.iter().step_by(2);
            directions.map(move |&direction| outline.pixel(radii * direction))
        };
        let pixels = rings.iter().flat_map(ring);
        pixels.filter(move |&pixel| self.is_open(pixel, others))
    }
}
