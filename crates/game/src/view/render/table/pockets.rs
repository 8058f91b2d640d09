//! The pockets: a hole in the slate, a ribbed well under it, and a leather liner with a stitched rim.

use bevy::prelude::*;
use headstring_physics::Pocket;

use crate::view::render::{
    finishes::Finish,
    measures::RAIL_TOP,
    mesh::{circle, lathe, loft, ribs_along, sweep},
    workshop::Workshop,
};

/// The radius of the slate's rounded edge. A ball falls where that edge has turned fully down.
const LIP: f32 = 0.006;
/// The height of the slate's underside.
const SLATE: f32 = -0.026;
const WELL_FLOOR: f32 = -0.155;

/// What is cut out of the flat bed.
pub fn cut_out(pocket: &Pocket) -> Vec<Vec2> {
    circle(pocket.centre.as_vec2(), pocket.radius as f32 + LIP)
}

pub fn build_hole(shop: &mut Workshop, root: Entity, pocket: &Pocket) {
    let (centre, radius) = (pocket.centre.as_vec2().extend(0.0), pocket.radius as f32);
    let lip = (0..=4u8).map(|step| {
        let (sin, cos) = (f32::from(step) * 22.5).to_radians().sin_cos();
        [radius + LIP * (1.0 - sin), LIP * (cos - 1.0)]
    });
    let lip: Vec<_> = lip.chain([[radius, SLATE]]).collect();
    shop.add_at(root, Finish::Cloth, lathe(&lip), centre);

    // Each step in the wall catches the light, which shows how deep the well is.
    let steps = [(1.0, -0.045), (0.95, -0.075), (0.9, -0.105), (0.85, -0.135)];
    let mut well = vec![[radius, SLATE]];
    for (share, z) in steps {
        well.extend([[radius * share, z], [radius * (share - 0.05), z - 0.003]]);
    }
    well.extend([[radius * 0.55, WELL_FLOOR], [0.0, WELL_FLOOR]]);
    shop.add_at(root, Finish::Liner, lathe(&well), centre);
}

/// `path` is the wall behind a hole. Profiles are `[distance behind it, height over the rail]`.
pub fn build_liner(shop: &mut Workshop, root: Entity, path: &[Vec2], lift: f32) {
    let on_rail = |[behind, up]: [f32; 2]| [behind, RAIL_TOP + lift + up];
    // It stands a little proud of the hole, whose own wall would show through it.
    let wall = [[-0.0008, -0.088], [-0.0008, -0.012], [0.001, -0.011]];
    shop.add(root, Finish::Liner, sweep(path, &wall.map(on_rail)));

    let rim = [
        [0.0, -0.012],
        [-0.0015, -0.0105],
        [-0.0015, -0.002],
        [-0.0008, 0.001],
        [0.0012, 0.0032],
        [0.005, 0.0042],
        [0.012, 0.004],
        [0.016, 0.0028],
        [0.018, 0.0],
    ];
    let ribs = ribs_along(path, &rim.map(on_rail));
    shop.add(root, Finish::Rim, loft(&ribs));
    // Each end is closed down to a rib that is sunk into the wood.
    let sunk = rim.map(|[behind, up]| on_rail([behind.max(0.001), up.min(-0.001)]));
    let sunk = ribs_along(path, &sunk);
    for end in [0, path.len() - 1] {
        shop.add(
            root,
            Finish::Liner,
            loft(&[ribs[end].clone(), sunk[end].clone()]),
        );
    }
}
