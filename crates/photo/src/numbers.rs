//! Telling which ball is which, from its colour and from how much of it is white.

use glam::{Vec3, vec2, vec3};

use crate::{colour::ramp, look::Look};

const CUE: usize = 0;
const YELLOW: usize = 1;
const RED: usize = 3;
const BLACK: usize = 8;
/// The usual colours of the 1 to the 8, under a light in which the cue ball is 1 in each channel.
const COLOURS: [Vec3; 8] = [
    vec3(1.0, 0.82, 0.2),
    vec3(0.12, 0.3, 0.7),
    vec3(0.95, 0.2, 0.24),
    vec3(0.26, 0.2, 0.5),
    vec3(1.0, 0.45, 0.2),
    vec3(0.12, 0.42, 0.36),
    vec3(0.5, 0.18, 0.2),
    vec3(0.08, 0.08, 0.09),
];

/// Gives each ball a number of its own, with 0 for the cue ball. There are at most 16.
pub(crate) fn assign(looks: &[Look], is_english: bool) -> Vec<u8> {
    let costs = |look| std::array::from_fn(|number| cost(look, number, is_english));
    cheapest_assignment(&Vec::from_iter(looks.iter().map(costs)))
}

/// How unlike the ball of this number it looks. An English set's reds are 1 to 7, and its yellows 9 to 15.
fn cost(look: &Look, number: usize, is_english: bool) -> f32 {
    let striped = ramp(look.banded, 0.0, 0.08);
    let all_white = ramp(look.white, 0.55, 0.95);
    let unlike = |number: usize| {
        let mirroring = [0.0, 0.1, 0.2].map(|share| COLOURS[number - 1] + look.cloth * share);
        let distances = mirroring.map(|colour| colour_distance(look.colour, colour));
        distances.into_iter().fold(f32::MAX, f32::min)
    };
    let marked = match number {
        // Nearly every picture has the cue ball and the black, so each goes to the likeliest.
        CUE => return 5.0 * (1.0 - all_white) - 1.0,
        BLACK => striped + 2.0 * unlike(BLACK) - 0.7,
        _ if is_english => unlike(if number < BLACK { RED } else { YELLOW }),
        1..BLACK => 2.0 * striped + unlike(number),
        _ => 2.0 * (1.0 - striped) + unlike(number - BLACK),
    };
    marked + 2.0 * all_white
}

/// From 0 to about 1. Tint counts for more than brightness, which the light changes.
fn colour_distance(a: Vec3, b: Vec3) -> f32 {
    let tint = (a + 0.05).normalize().distance((b + 0.05).normalize());
    let brightness = ((a.length() + 0.1) / (b.length() + 0.1)).ln();
    vec2(2.0 * tint, 0.6 * brightness).length().min(1.2)
}

/// An English set has no stripes, and more plain balls of one colour than a numbered set can.
pub(crate) fn is_reds_and_yellows(looks: &[Look]) -> bool {
    let is_warm = |look: &&Look| look.colour.x > 2.0 * look.colour.z && look.colour.x > 0.5;
    let plain = Vec::from_iter(
        looks
            .iter()
            .filter(is_warm)
            .filter(|look| look.white < 0.05),
    );
    let twins = |a: &Look| {
        (plain
            .iter()
            .filter(|b| colour_distance(a.colour, b.colour) < 0.15))
        .count()
    };
    // All but the cue ball and the black, and one to spare.
    plain.len() + 3 >= looks.len() && plain.iter().any(|look| twins(look) > 1)
}

/// The different numbers whose costs add up to least, by dynamic programming over sets of numbers.
fn cheapest_assignment(costs: &[[f32; 16]]) -> Vec<u8> {
    // For each set: the least cost of giving it to the first so many balls, and the last one's number.
    let mut best = vec![(f32::INFINITY, 0_u8); 1 << 16];
    best[0].0 = 0.0;
    for set in 0..best.len() {
        let Some(costs) = costs.get(set.count_ones() as usize) else {
            continue;
        };
        for number in (0..16).filter(|number| set >> number & 1 == 0) {
            let (total, larger) = (best[set].0 + costs[number], set | 1 << number);
            if total < best[larger].0 {
                best[larger] = (total, number as u8);
            }
        }
    }
    let whole = (0..best.len()).filter(|set| set.count_ones() as usize == costs.len());
    let mut set = whole
        .min_by(|&a, &b| best[a].0.total_cmp(&best[b].0))
        .unwrap_or(0);
    let mut numbers = vec![0; costs.len()];
    for number in numbers.iter_mut().rev() {
        *number = best[set].1;
        set &= !(1 << *number);
    }
    numbers
}
