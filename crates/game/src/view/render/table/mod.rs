//! The table, built from the outline that the physics uses.

mod cushions;
mod frame;

use bevy::prelude::*;
use headstring_physics::{EdgeKind, Table};

use super::{
    finishes::Finish,
    mesh::{circle, lathe, loft, ribs_along, rounded_rectangle, sheet, sweep},
    workshop::Workshop,
};
use crate::{
    base::{geometry::half_frame, systems::HeadstringSystems},
    table::equipment::TablePhysics,
};
use cushions::Border;

/// The floor's height; the cloth is at 0.
pub(super) const FLOOR: f32 = -0.77;
const RAIL_TOP: f32 = Table::RAIL_HEIGHT as f32;
const POCKET_FLOOR: f32 = -0.16;
/// Marks and shadows lie this far over the cloth, clear of z-fighting.
pub(super) const DECAL: f32 = 0.0002;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        build_table
            .run_if(resource_changed::<TablePhysics>)
            .in_set(HeadstringSystems::Present),
    );
}

#[derive(Component)]
struct TableModel;

fn build_table(
    mut shop: Workshop,
    physics: Res<TablePhysics>,
    old: Query<Entity, With<TableModel>>,
) {
    old.iter()
        .for_each(|table| shop.commands.entity(table).despawn());
    let table = physics.table();
    let root = shop.assembly((TableModel, Name::new("Table")));
    let border = Border::of(table);

    lay_bed(&mut shop, root, table);
    for cushion in border.runs(|kind| kind != EdgeKind::Liner) {
        shop.add(root, Finish::Cloth, cushions::cushion(&cushion));
        shade_beside(
            &mut shop,
            root,
            &cushion.iter().map(|point| point.nose).collect::<Vec<_>>(),
        );
    }
    for liner in border.runs(|kind| kind == EdgeKind::Liner) {
        line_pocket(
            &mut shop,
            root,
            &liner.iter().map(|point| point.nose).collect::<Vec<_>>(),
        );
    }
    frame::build(&mut shop, root, table, border.back());

    for obstacle in table.obstacles() {
        let mut path: Vec<Vec2> = obstacle
            .edges()
            .iter()
            .flat_map(cushions::flatten)
            .collect();
        path.push(path[0]);
        // The cloth is on the left of every edge, so an obstacle's body is on the right.
        let band = [
            [0.004, 0.0],
            [0.004, 0.018],
            [0.0, 0.022],
            [0.0, 0.036],
            [0.004, 0.04],
        ];
        let cap = [[0.004, 0.04], [0.004, 0.046], [0.008, 0.05]];
        let top: Vec<Vec2> = ribs_along(&path, &cap)
            .iter()
            .map(|rib| rib[2].xy())
            .collect();
        shop.add(root, Finish::Rubber, sweep(&path, &band));
        shop.add(root, Finish::Brass, sweep(&path, &cap));
        shop.add(root, Finish::Pearl, sheet(&top, &[], 0.05));
        shade_beside(&mut shop, root, &path);
    }
}

fn lay_bed(shop: &mut Workshop, root: Entity, table: &Table) {
    // The slate's edge is rounded, and a ball falls where it has turned fully down.
    const LIP: f32 = 0.005;
    let mut holes = vec![];
    for pocket in table.pockets() {
        let (centre, radius) = (pocket.centre.as_vec2(), pocket.radius as f32);
        holes.push(circle(centre, radius + LIP));
        let lip = [
            [LIP, 0.0],
            [0.0028, -0.0005],
            [0.0012, -0.0017],
            [0.0003, -0.0033],
            [0.0, -LIP],
            [0.0, -0.03],
        ];
        shop.add_at(
            root,
            Finish::Cloth,
            lathe(&lip.map(|[out, z]| [radius + out, z])),
            centre.extend(0.0),
        );
        let cup = [
            [radius, -0.03],
            [radius * 0.9, POCKET_FLOOR],
            [0.0, POCKET_FLOOR],
        ];
        shop.add_at(root, Finish::Void, lathe(&cup), centre.extend(0.0));
    }
    shop.add(
        root,
        Finish::Cloth,
        sheet(
            &rounded_rectangle(half_frame(table) - 0.006, 0.04),
            &holes,
            0.0,
        ),
    );
    for spot in [table.head_spot(), table.foot_spot()] {
        shop.add(
            root,
            Finish::ClothMark,
            sheet(&circle(spot.as_vec2(), 0.005), &[], DECAL / 2.0),
        );
    }
}

/// The leather wall behind a pocket, which rolls over on to the rail.
fn line_pocket(shop: &mut Workshop, root: Entity, path: &[Vec2]) {
    // It stands a little proud of the hole, whose own wall would show through it.
    let profile = [
        [-0.0015, -0.09],
        [-0.0015, -0.004],
        [0.0, 0.0005],
        [0.004, 0.003],
        [0.012, 0.004],
        [0.021, 0.003],
        [0.025, -0.001],
    ];
    let mut ribs = ribs_along(path, &profile.map(|[out, up]| [out, RAIL_TOP + up]));
    // Each end is closed by a rib that is sunk into the wood.
    let sunk = ribs_along(
        path,
        &profile.map(|[out, up]| [out.max(0.001), RAIL_TOP + up.min(-0.001)]),
    );
    ribs.insert(0, sunk[0].clone());
    ribs.extend(sunk.last().cloned());
    shop.add(root, Finish::Leather, loft(&ribs));
}

/// The soft shadow at the foot of a cushion or an obstacle.
fn shade_beside(shop: &mut Workshop, root: Entity, path: &[Vec2]) {
    let mut strip = loft(&ribs_along(path, &[[0.02, DECAL], [-0.03, DECAL]]));
    // Each face lists its two inner corners first.
    let darkness = [0.98, 0.98, 0.0, 0.0].map(|alpha: f32| [0.0, 0.0, 0.0, alpha]);
    let colours: Vec<_> = darkness
        .into_iter()
        .cycle()
        .take(strip.count_vertices())
        .collect();
    strip.insert_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    let shadow = MeshMaterial3d(shop.finishes.shadow.clone());
    let mesh = Mesh3d(shop.meshes.add(strip));
    shop.commands.spawn((ChildOf(root), mesh, shadow));
}
