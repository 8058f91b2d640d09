//! What balls bounce off: the cushions with their jaws, and obstacles.

use bevy::prelude::*;
use headstring_physics::{Obstacle, Table};

use super::border::{BorderPoint, WIDTH, flatten, noses};
use crate::view::render::{
    finishes::Finish,
    measures::{DECAL, RAIL_TOP},
    mesh::{fit_pattern, loft, ribs_along, sheet, sweep},
    workshop::Workshop,
};

const NOSE: f32 = Table::NOSE_HEIGHT as f32;
/// How far the nose overhangs the cushion's foot, in metres.
const OVERHANG: f32 = 0.02;

/// `[distance behind the nose, height]`, from the bed up the sloping face, round the nose and back to the wood.
const PROFILE: [[f32; 2]; 12] = [
    [OVERHANG, -0.03],
    [OVERHANG, 0.001],
    [0.0014, NOSE - 0.0036],
    [0.0003, NOSE - 0.0017],
    [0.0, NOSE],
    [0.0004, NOSE + 0.0015],
    [0.0015, NOSE + 0.0027],
    [0.0035, NOSE + 0.0035],
    [0.018, RAIL_TOP - 0.0007],
    [WIDTH - 0.003, RAIL_TOP],
    [WIDTH - 0.001, RAIL_TOP - 0.0006],
    [WIDTH, RAIL_TOP - 0.002],
];

pub fn build_cushion(shop: &mut Workshop, root: Entity, run: &[BorderPoint], lift: f32) {
    let rib = |point: &BorderPoint| {
        // A cushion thins to nothing at the back of its jaw, where its nose is as high as the rail.
        let thickness = (point.nose.distance(point.back) / WIDTH).min(1.0);
        let place = |[behind, z]: [f32; 2]| {
            let on_top = z > NOSE - 0.004;
            let height = if on_top {
                RAIL_TOP.lerp(z, thickness) + lift
            } else {
                z
            };
            point.nose.lerp(point.back, behind / WIDTH).extend(height)
        };
        PROFILE.map(place).to_vec()
    };
    shop.add(
        root,
        Finish::Cloth,
        loft(&run.iter().map(rib).collect::<Vec<_>>()),
    );
    let foot = run
        .iter()
        .map(|point| point.nose.lerp(point.back, OVERHANG / WIDTH));
    shade_foot(shop, root, &noses(run), foot);
}

/// A rubber band under a brass cap.
pub fn build_obstacle(shop: &mut Workshop, root: Entity, obstacle: &Obstacle) {
    const TOP: f32 = 0.05;

    let mut path: Vec<Vec2> = obstacle.edges().iter().flat_map(flatten).collect();
    path.push(path[0]);
    // The cloth is on the left of every edge, so an obstacle's body is on the right.
    let band = [
        [0.004, 0.0],
        [0.004, 0.018],
        [0.0, 0.022],
        [0.0, 0.036],
        [0.004, 0.04],
    ];
    let cap = [[0.004, 0.04], [0.004, 0.046], [0.008, TOP]];
    let top: Vec<Vec2> = ribs_along(&path, &cap)
        .iter()
        .map(|rib| rib[2].xy())
        .collect();
    shop.add(root, Finish::Rubber, sweep(&path, &band));
    shop.add(root, Finish::Brass, sweep(&path, &cap));
    shop.add(root, Finish::Pearl, sheet(&top, &[], TOP));
    let foot = ribs_along(&path, &band).into_iter().map(|rib| rib[0].xy());
    shade_foot(shop, root, &path, foot);
}

/// The soft shadow on the cloth. It is darkest at the foot, and fades out beyond the nose.
fn shade_foot(shop: &mut Workshop, root: Entity, nose: &[Vec2], foot: impl Iterator<Item = Vec2>) {
    let mut ribs = ribs_along(nose, &[[0.0, DECAL], [-0.05, DECAL]]);
    for (rib, foot) in ribs.iter_mut().zip(foot) {
        rib.insert(0, foot.extend(DECAL));
    }
    shop.add_shadow(root, fit_pattern(loft(&ribs)));
}
