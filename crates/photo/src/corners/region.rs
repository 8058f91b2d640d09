//! Finding the patches of one colour that are like a table's cloth, and the four lines round each.

use glam::{IVec2, Vec2, Vec3};

use super::meeting;
use crate::{
    Corners, Picture,
    colour::{Difference, median},
};

/// The longer side of the copy that is searched, in pixels, at most.
const SEARCHED_SIDE: u32 = 400;
/// How far the cloth's tint may stray. A grey cloth needs the least, and one under mixed lamps the most.
const TOLERANCES: [f32; 3] = [0.04, 0.08, 0.15];

/// The likeliest first. The corners of each go counter-clockwise, from any one of them.
pub(super) fn find_cloths(picture: &Picture) -> Vec<Corners> {
    let factor = picture.size().max_element().div_ceil(SEARCHED_SIDE);
    let small = picture.shrunk(factor);
    let size = small.size().as_ivec2();
    let mut found = Vec::new();
    for tolerance in TOLERANCES {
        let mut is_tried = vec![false; size.element_product() as usize];
        for step in 0..49 {
            let seed = size * (IVec2::new(step % 7, step / 7) + 2) / 10;
            if is_tried[index(seed, size)] {
                continue;
            }
            // The seed may lie in a shadow or in a glare, so the patch is grown again from its usual colour.
            let first = grow(&small, seed, colour_at(&small, seed), tolerance);
            let colours = Vec::from_iter(first.iter().map(|&pixel| colour_at(&small, pixel)));
            let patch = grow(
                &small,
                seed,
                median(&colours).unwrap_or_default(),
                tolerance,
            );
            for &pixel in &patch {
                is_tried[index(pixel, size)] = true;
            }
            found.extend(judge(&patch, size));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let enlarged = |(_, corners): &(f32, Corners)| corners.map(|corner| corner * factor as f32);
    found.iter().map(enlarged).collect()
}

fn index(pixel: IVec2, size: IVec2) -> usize {
    (pixel.y * size.x + pixel.x) as usize
}

fn colour_at(picture: &Picture, pixel: IVec2) -> Vec3 {
    picture.pixel(pixel.x as u32, pixel.y as u32)
}

/// The pixels of about this colour that are joined to the seed.
fn grow(picture: &Picture, seed: IVec2, cloth: Vec3, tolerance: f32) -> Vec<IVec2> {
    let size = picture.size().as_ivec2();
    let mut is_seen = vec![false; size.element_product() as usize];
    let mut patch = vec![seed];
    let mut next = 0;
    while let Some(&from) = patch.get(next) {
        next += 1;
        for pixel in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| from + way) {
            let is_inside = pixel.min_element() >= 0 && pixel.cmplt(size).all();
            if !is_inside || std::mem::replace(&mut is_seen[index(pixel, size)], true) {
                continue;
            }
            let Difference { brightness, tint } =
                Difference::between(colour_at(picture, pixel), cloth);
            if tint < tolerance && (0.5..1.7).contains(&brightness) {
                patch.push(pixel);
            }
        }
    }
    patch
}

/// A cloth is large, has four straight sides, and stays clear of the picture's edges, as a floor does not.
fn judge(patch: &[IVec2], size: IVec2) -> Option<(f32, Corners)> {
    let share = patch.len() as f32 / size.element_product() as f32;
    if share < 0.02 {
        return None;
    }
    let hull = hull(patch);
    let (corners, added) = four_sides(hull.clone(), size.as_vec2())?;
    let sides = hull.iter().zip(hull.iter().cycle().skip(1));
    let area = sides.map(|(a, b)| b.perp_dot(*a)).sum::<f32>() / 2.0 + added;
    let filled = (patch.len() as f32 / area).min(1.0);
    let is_at_edge = |pixel: &&IVec2| pixel.min_element() == 0 || pixel.cmpeq(size - 1).any();
    let cut_off = patch.iter().filter(is_at_edge).count() as f32 / (patch.len() as f32).sqrt();
    let score = share * filled.powi(5) * (-2.0 * cut_off).exp();
    let [a, b, c, d] = corners;
    let is_large = a.distance(c).max(b.distance(d)) > 0.3 * size.max_element() as f32;
    (is_large && filled > 0.7 && cut_off < 2.0).then_some((score, corners))
}

/// The convex hull, counter-clockwise as the picture is shown, by Andrew's monotone chain.
fn hull(patch: &[IVec2]) -> Vec<Vec2> {
    let mut pixels = patch.to_vec();
    pixels.sort_unstable_by_key(|pixel| pixel.to_array());
    let mut hull = Vec::new();
    for _ in 0..2 {
        let mut chain: Vec<IVec2> = Vec::new();
        for &pixel in &pixels {
            while let [.., a, b] = chain[..]
                && (b - a).perp_dot(pixel - b) >= 0
            {
                chain.pop();
            }
            chain.push(pixel);
        }
        chain.pop();
        hull.extend(chain.iter().map(|pixel| pixel.as_vec2() + 0.5));
        pixels.reverse();
    }
    hull
}

/// Takes away one side after another, by lengthening the two beside it, where that adds least area.
/// It gives that area too. What lies beyond the picture hardly counts, so a corner may be cut off.
fn four_sides(mut polygon: Vec<Vec2>, size: Vec2) -> Option<(Corners, f32)> {
    let mut total = 0.0;
    while polygon.len() > 4 {
        let count = polygon.len();
        let without = |side: usize| {
            let [a, b, c, d] = [count - 1, 0, 1, 2].map(|step| polygon[(side + step) % count]);
            let corner = meeting([a, b], [c, d]);
            let is_at_edge = b.max(c).min_element() < 1.0 || (size - b.min(c)).min_element() < 1.0;
            let weight = if is_at_edge { 0.02 } else { 1.0 };
            let added = weight * (corner - b).perp_dot(c - b).abs() / 2.0;
            ((b - a).perp_dot(d - c) < 0.0).then_some((added, side, corner))
        };
        let choices = (0..count).filter_map(without);
        let (added, side, corner) = choices.min_by(|a, b| a.0.total_cmp(&b.0))?;
        total += added;
        polygon[side] = corner;
        polygon.remove((side + 1) % count);
    }
    Some((polygon.try_into().ok()?, total))
}
