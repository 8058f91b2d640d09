//! The table, built from the outline that the physics uses.

mod border;
mod cushions;
mod frame;
mod pockets;

use bevy::prelude::*;
use headstring_physics::{EdgeKind, Table};

use super::{
    finishes::Finish,
    measures::DECAL,
    mesh::{circle, rounded_rectangle, sheet},
    workshop::Workshop,
};
use crate::{base::systems::HeadstringSystems, table::equipment::TablePhysics};
use border::{Border, noses};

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

    let half = frame::half_size(table, &border);
    lay_bed(&mut shop, root, table, half);
    for run in border.runs(|kind| kind != EdgeKind::Liner) {
        cushions::build_cushion(&mut shop, root, &run);
    }
    for obstacle in table.obstacles() {
        cushions::build_obstacle(&mut shop, root, obstacle);
    }
    for pocket in table.pockets() {
        pockets::build_hole(&mut shop, root, pocket);
    }
    for run in border.runs(|kind| kind == EdgeKind::Liner) {
        pockets::build_liner(&mut shop, root, &noses(&run));
    }
    frame::build(&mut shop, root, table, &border, half);
}

fn lay_bed(shop: &mut Workshop, root: Entity, table: &Table, half: Vec2) {
    let holes: Vec<_> = table.pockets().iter().map(pockets::cut_out).collect();
    let bed = sheet(&rounded_rectangle(half, 0.06), &holes, 0.0);
    shop.add(root, Finish::Cloth, bed);
    for spot in [table.head_spot(), table.foot_spot()] {
        let mark = sheet(&circle(spot.as_vec2(), 0.005), &[], DECAL / 2.0);
        shop.add(root, Finish::ClothMark, mark);
    }
}
