//! Proposing the table's corners.

mod cushions;
mod region;

use glam::Vec2;

use crate::{Camera, Corners, Error, Picture};

/// So many patches are looked at closely.
const MOST_PATCHES: usize = 4;
/// A window or a doorway has four straight sides too, but not a table's shape or its side pockets.
const LEAST_LIKENESS: f32 = -0.3;

/// Where the cushions' noses would meet. The head of the table is taken to be the left or the nearer end.
pub fn find_corners(picture: &Picture) -> Result<Corners, Error> {
    let mut patches = region::find_cloths(picture).into_iter().take(MOST_PATCHES);
    let mut noses = patches
        .find_map(|patch| noses_round(picture, patch))
        .ok_or(Error::NoTable)?;
    let towards_foot = noses[1] + noses[2] - noses[0] - noses[3];
    if towards_foot.x < towards_foot.y {
        noses.rotate_left(2);
    }
    Ok(noses)
}

/// There are none if the patch turns out to be no table.
fn noses_round(picture: &Picture, patch: Corners) -> Option<Corners> {
    let (_, rough) = lengthwise(picture, patch)?;
    let (likeness, backs) = lengthwise(picture, cushions::find_backs(picture, &rough))?;
    let noses = (likeness > LEAST_LIKENESS).then(|| cushions::find_noses(picture, &backs))?;
    Camera::new(noses, picture.size()).is_ok().then_some(noses)
}

/// The camera of these corners, and how like a table they are. Perspective can make either side look
/// the longer, so both are tried.
fn lengthwise(picture: &Picture, [a, b, c, d]: Corners) -> Option<(f32, Camera)> {
    let judged = [[a, b, c, d], [b, c, d, a]]
        .into_iter()
        .filter_map(|corners| {
            let camera = Camera::new(corners, picture.size()).ok()?;
            Some((
                cushions::side_pockets(picture, &camera) - camera.misfit(),
                camera,
            ))
        });
    judged.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// Where two lines cross, each given by two of its points.
fn meeting([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> Vec2 {
    a + (b - a) * (c - a).perp_dot(d - c) / (b - a).perp_dot(d - c)
}
