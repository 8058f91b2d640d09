//! What each ball looks like, once the light is taken out.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::{
    colour::{mean, median, quantile, ramp},
    outline::{Evidence, Outline},
};

/// A ball's colours, with those of the cue ball as 1 in each channel.
pub(crate) struct Look {
    /// The share of it that is white.
    pub white: f32,
    /// The share that is white, but for what a solid's number and a lamp's reflection could explain.
    pub banded: f32,
    /// That of the rest.
    pub colour: Vec3,
    /// That of the cloth, which the ball mirrors.
    pub cloth: Vec3,
}

/// A point on the side of a ball that faces the camera.
#[derive(Clone, Copy)]
struct Sample {
    normal: Vec3,
    colour: Vec3,
}

pub(crate) fn looks(evidence: &Evidence, outlines: &[Outline]) -> Vec<Look> {
    let faces = Vec::from_iter(outlines.iter().map(|it| face(evidence, it, outlines)));
    let light = Light::find(&faces);
    let look = |face: &Vec<Sample>| {
        let unlit = |it: &Sample| Sample {
            colour: it.colour / light.at(it.normal),
            ..*it
        };
        Look::of(
            &Vec::from_iter(face.iter().map(unlit)),
            evidence.foreground.cloth / light.white,
        )
    };
    faces.iter().map(look).collect()
}

fn face(evidence: &Evidence, outline: &Outline, all: &[Outline]) -> Vec<Sample> {
    const STEPS: i32 = 11;
    let camera = evidence.camera;
    let distance = |it: &Outline| camera.centre_at(it.centre).distance(camera.lens().xy());
    let nearer = Vec::from_iter(
        all.iter()
            .copied()
            .filter(|it| distance(it) < distance(outline)),
    );
    // The rim's pixels are mixed with the cloth's.
    let reach = (1.0 - 0.8 / outline.radius()).clamp(0.6, 0.92);
    let grid =
        (-STEPS..=STEPS).flat_map(|y| (-STEPS..=STEPS).map(move |x| vec2(x as f32, y as f32)));
    let sample = |offset: Vec2| {
        let pixel = outline.pixel(offset);
        (offset.length() < reach && evidence.is_open(pixel, &nearer)).then(|| Sample {
            normal: offset.extend((1.0 - offset.length_squared()).sqrt()),
            colour: evidence.picture.colour(pixel),
        })
    };
    grid.filter_map(|step| sample(step / STEPS as f32))
        .collect()
}

/// The cue ball shows what white looks like in this room, on each side of a ball.
struct Light<'a> {
    white: Vec3,
    /// It is empty if no ball is white all over.
    cue_ball: &'a [Sample],
}

impl<'a> Light<'a> {
    fn find(faces: &'a [Vec<Sample>]) -> Self {
        let least = |face: &[Sample], share| {
            quantile(face.iter().map(|it| it.colour.min_element()), share).unwrap_or(0.0)
        };
        let paleness = |face: &[Sample]| least(face, 0.2) + least(face, 0.5);
        let palest = faces
            .iter()
            .max_by(|a, b| paleness(a).total_cmp(&paleness(b)));
        let face = palest.map_or(&[][..], Vec::as_slice);
        let middle = least(face, 0.5);
        let brighter = face
            .iter()
            .map(|it| it.colour)
            .filter(|it| it.min_element() >= middle);
        match median(&Vec::from_iter(brighter)) {
            Some(white) if middle > 60.0 && white.min_element() > 0.45 * white.max_element() => {
                let is_plain = least(face, 0.2) > 0.45 * middle;
                Self {
                    white,
                    cue_ball: if is_plain { face } else { &[] },
                }
            }
            _ => Self {
                white: vec3(225.0, 220.0, 195.0),
                cue_ball: &[],
            },
        }
    }

    fn at(&self, normal: Vec3) -> Vec3 {
        let near = self
            .cue_ball
            .iter()
            .filter(|it| it.normal.dot(normal) > 0.93);
        let there = median(&Vec::from_iter(near.map(|it| it.colour)));
        // The lamps lie differently for each ball, so the cue ball's shading is only partly trusted.
        self.white.lerp(there.unwrap_or(self.white), 0.7)
    }
}

/// From 0 to 1. White in less light is darker, but has as little colour.
fn whiteness(colour: Vec3) -> f32 {
    let paleness = colour.min_element() / colour.max_element().max(0.01);
    ramp(paleness, 0.52, 0.7) * ramp(colour.element_sum() / 3.0, 0.45, 0.62)
}

impl Look {
    fn of(face: &[Sample], cloth: Vec3) -> Self {
        /// The cosines of the angles from the middle to a little past the edge.
        const NUMBER_CIRCLE: f32 = 0.86;
        const REFLECTION: f32 = 0.95;
        let coloured = face
            .iter()
            .map(|it| it.colour)
            .filter(|&it| whiteness(it) < 0.3);
        let colour = median(&Vec::from_iter(coloured)).unwrap_or(Vec3::ONE);
        // A pale yellow is nearly white in a strong light, so white must also stand out from the ball's colour.
        let stands_out = |it: Vec3| ramp(it.min_element() - colour.min_element(), 0.15, 0.3);
        let weighed = |it: &Sample| (it.normal, whiteness(it.colour) * stands_out(it.colour));
        let mut whites = Vec::from_iter(face.iter().map(weighed).filter(|it| it.1 > 0.0));
        take_circle(&mut whites, face.iter(), NUMBER_CIRCLE);
        // A lamp is mirrored well inside the outline, where a stripe's white seldom lies alone.
        take_circle(
            &mut whites,
            face.iter().filter(|it| it.normal.z > 0.75),
            REFLECTION,
        );
        Self {
            white: mean(face.iter().map(|it| whiteness(it.colour))),
            banded: whites.iter().map(|it| it.1).sum::<f32>() / face.len().max(1) as f32,
            colour,
            cloth,
        }
    }
}

/// Removes the white in that circle, round one of `middles`, which holds the most.
fn take_circle<'a>(
    whites: &mut Vec<(Vec3, f32)>,
    middles: impl Iterator<Item = &'a Sample>,
    cosine: f32,
) {
    let held = |middle: &Sample| {
        let inside = whites.iter().filter(|it| it.0.dot(middle.normal) > cosine);
        (inside.map(|it| it.1).sum::<f32>(), middle.normal)
    };
    if let Some((_, middle)) = middles.map(held).max_by(|a, b| a.0.total_cmp(&b.0)) {
        whites.retain(|it| it.0.dot(middle) <= cosine);
    }
}
