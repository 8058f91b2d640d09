//! Looking for the balls' outlines: first for the size that they share, and then for each in turn.

use std::ops::RangeInclusive;

use glam::{Vec2, Vec3, vec2};

use crate::{
    camera::{BALL_RADIUS, HALF_TABLE},
    colour::ramp,
    outline::{Evidence, Outline},
};

/// Beside its table, a ball is small on a twelve-foot one and large on a six-foot one.
const SCALES: RangeInclusive<f32> = 0.65..=1.65;
/// How far one ball's size may seem to differ from the others', through a lens's faults or the corners'.
const SIZE_PLAY: f32 = 0.08;
/// The score that a guess needs to be looked at closely, and to be taken for a ball.
const PROMISING: f32 = 0.08;
const CONVINCING: f32 = 0.16;
/// These keep a picture of something else from taking long.
const MOST_GUESSES: usize = 300;
const MOST_OUTLINES: usize = 40;
const MOST_BALLS: usize = 16;

#[derive(Clone, Copy)]
struct Guess {
    outline: Outline,
    score: f32,
}

/// The outlines, and the size that they share.
pub(crate) fn find_outlines(evidence: &Evidence) -> (Vec<Outline>, f32) {
    let scale = common_scale(evidence);
    let outlines = take_in_turn(evidence, scale);
    (drop_doubtful(evidence, outlines), scale)
}

/// That of the clearest round things on the cloth, of whatever size.
fn common_scale(evidence: &Evidence) -> f32 {
    let seeds = [0.8, 1.05, 1.35].map(|scale| first_guesses(evidence, scale));
    let fitted = seeds.iter().flatten().map(|guess| {
        let Guess { outline, score } = improve(evidence, guess.outline, &[], &SCALES);
        // A small circle is found more easily, as in the white end of a stripe.
        let score = score * (1.0 - 0.6 * evidence.clutter(&outline, &[])) * outline.scale.sqrt();
        Guess { outline, score }
    });
    let mut clearest = best_apart(fitted.collect(), 1.5);
    clearest.truncate(MOST_BALLS);
    clearest.sort_by(|a, b| a.outline.scale.total_cmp(&b.outline.scale));
    let weight = |guess: &Guess| guess.score.powi(4);
    let mut to_middle = clearest.iter().map(weight).sum::<f32>() / 2.0;
    let middle = clearest.iter().find(|guess| {
        to_middle -= weight(guess);
        to_middle <= 0.0
    });
    middle.map_or(1.0, |guess| guess.outline.scale)
}

/// Each ball that is taken hides its pixels, so that one behind it is judged by what shows of it.
fn take_in_turn(evidence: &Evidence, scale: f32) -> Vec<Outline> {
    let scales = scale * (1.0 - SIZE_PLAY)..=scale * (1.0 + SIZE_PLAY);
    let mut guesses = first_guesses(evidence, scale);
    for guess in &mut guesses {
        *guess = improve(evidence, guess.outline, &[], &scales);
    }
    let mut taken = Vec::new();
    while let Some(&best) = guesses.iter().max_by(|a, b| a.score.total_cmp(&b.score))
        && best.score > 0.1
        && taken.len() < MOST_OUTLINES
    {
        taken.push(best.outline);
        for guess in &mut guesses {
            if best.outline.radii_to(guess.outline.centre) < 2.5 {
                *guess = improve(evidence, guess.outline, &taken, &scales);
            }
        }
    }
    taken
}

/// A knuckle is as round as a ball, but has more than cloth and other balls about it.
fn drop_doubtful(evidence: &Evidence, mut outlines: Vec<Outline>) -> Vec<Outline> {
    loop {
        let belief = |index: usize| {
            let (outline, mut others) = (&outlines[index], outlines.clone());
            others.remove(index);
            let score = score(evidence, outline, &outlines[..index]);
            let clear = 1.0 - evidence.clutter(outline, &others);
            (
                index,
                score * clear * trust_at(evidence.camera.centre_at(outline.centre)),
            )
        };
        let beliefs = (0..outlines.len()).map(belief);
        match beliefs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, belief)) if belief < CONVINCING || outlines.len() > MOST_BALLS => {
                outlines.remove(index);
            }
            _ => return outlines,
        }
    }
}

/// A pocket is round too, and may show its lining or the balls in it, so a ball near one must be clearer.
fn trust_at(place: Vec2) -> f32 {
    let to_corner = place.abs().distance(HALF_TABLE);
    let to_side = place.abs().distance(HALF_TABLE.with_x(0.0));
    0.55 + 0.45 * ramp(to_corner, 0.11, 0.16).min(ramp(to_side, 0.05, 0.09))
}

/// The best places on a grid whose pitch follows the size of a ball.
fn first_guesses(evidence: &Evidence, scale: f32) -> Vec<Guess> {
    const TILE: u32 = 24;
    let tiles = evidence.picture.size() / TILE + 1;
    let mut guesses = Vec::new();
    for tile in 0..tiles.element_product() {
        let corner = vec2((tile % tiles.x) as f32, (tile / tiles.x) as f32) * TILE as f32;
        let radius = scale * evidence.camera.ball_radius(corner + TILE as f32 / 2.0);
        let steps = (TILE as f32 / (0.22 * radius).max(1.5)).ceil() as u32;
        for step in 0..steps * steps {
            let within = vec2((step % steps) as f32, (step / steps) as f32) / steps as f32;
            let outline = Outline::new(evidence.camera, corner + within * TILE as f32, scale);
            let touches = |y: f32| evidence.foreground.at(outline.pixel(vec2(0.0, y))).any > 0.2;
            if [0.0, -0.6, 0.6].into_iter().any(touches) {
                let score = score(evidence, &outline, &[]);
                guesses.extend((score > PROMISING).then_some(Guess { outline, score }));
            }
        }
    }
    best_apart(guesses, 0.6)
}

/// The best first, without any that lies within so many radii of a better one.
fn best_apart(mut guesses: Vec<Guess>, radii: f32) -> Vec<Guess> {
    guesses.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut kept: Vec<Guess> = Vec::new();
    for guess in guesses {
        let is_apart = |better: &Guess| better.outline.radii_to(guess.outline.centre) > radii;
        if kept.len() < MOST_GUESSES && kept.iter().all(is_apart) {
            kept.push(guess);
        }
    }
    kept
}

/// Climbs to the best outline nearby, in ever smaller steps.
fn improve(
    evidence: &Evidence,
    outline: Outline,
    taken: &[Outline],
    scales: &RangeInclusive<f32>,
) -> Guess {
    let mut best = Guess {
        outline,
        score: score(evidence, &outline, taken),
    };
    for step in [0.12, 0.06, 0.03, 0.015] {
        for _ in 0..6 {
            let Guess {
                outline,
                score: before,
            } = best;
            for way in Vec3::AXES
                .into_iter()
                .flat_map(|axis| [axis * step, -axis * step])
            {
                let scale = (outline.scale * (1.0 + way.z)).clamp(*scales.start(), *scales.end());
                let outline = Outline::new(evidence.camera, outline.pixel(way.truncate()), scale);
                let score = score(evidence, &outline, taken);
                if score > best.score {
                    best = Guess { outline, score };
                }
            }
            if best.score <= before {
                break;
            }
        }
    }
    best
}

/// From 0 to 1. It is 0 where no ball could lie.
fn score(evidence: &Evidence, outline: &Outline, taken: &[Outline]) -> f32 {
    let place = evidence.camera.centre_at(outline.centre);
    let radius = outline.scale * BALL_RADIUS;
    let overlaps =
        |other: &Outline| evidence.camera.centre_at(other.centre).distance(place) < 1.5 * radius;
    if !is_on_cloth(place, radius) || outline.radius() < 2.0 || taken.iter().any(overlaps) {
        return 0.0;
    }
    evidence.rim(outline, taken) * evidence.fill(outline, taken).sqrt().sqrt()
}

/// It allows for corners that are a little out, and for a ball in the mouth of a side pocket.
fn is_on_cloth(place: Vec2, radius: f32) -> bool {
    let is_in_corner_pocket = place.abs().distance(HALF_TABLE) < radius;
    place.abs().cmplt(HALF_TABLE + 0.2 * radius).all() && !is_in_corner_pocket
}
