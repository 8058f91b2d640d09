//! Proposing the table's corners.

mod cushions;
mod region;

use glam::Vec2;

use crate::{Camera, Corners, Error, Picture};

/// Where the cushions' noses would meet. The head of the table is taken to be the left or the nearer end.
pub fn find_corners(picture: &Picture) -> Result<Corners, Error> {
    let camera = |corners| Camera::new(corners, picture.size()).or(Err(Error::NoTable));
    let rough = region::find_cloth(picture).ok_or(Error::NoTable)?;
    let rough = long_side_first(picture, rough)?;
    let backs = cushions::find_backs(picture, &camera(rough)?);
    let backs = long_side_first(picture, backs)?;
    let mut noses = cushions::find_noses(picture, &camera(backs)?);
    camera(noses)?;
    let towards_foot = noses[1] + noses[2] - noses[0] - noses[3];
    if towards_foot.x < towards_foot.y {
        noses.rotate_left(2);
    }
    Ok(noses)
}

/// Perspective can make either side look the longer, so the side pockets have a say.
fn long_side_first(picture: &Picture, corners: Corners) -> Result<Corners, Error> {
    let mut turned = corners;
    turned.rotate_left(1);
    let fit = |corners| {
        let camera = Camera::new(corners, picture.size()).or(Err(Error::NoTable))?;
        Ok(cushions::side_pockets(picture, &camera) - camera.misfit())
    };
    Ok(if fit(corners)? >= fit(turned)? {
        corners
    } else {
        turned
    })
}

/// Where two lines cross, each given by two of its points.
fn meeting([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> Vec2 {
    a + (b - a) * (c - a).perp_dot(d - c) / (b - a).perp_dot(d - c)
}
