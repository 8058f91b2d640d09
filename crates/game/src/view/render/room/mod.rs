//! The basement: floor, walls and the lamp. Whatever could hide the table steps aside, and the
//! other walls then run on, so that the room is closed however far back the camera goes.

mod lamp;
mod props;

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use headstring_physics::Table;

use super::{
    finishes::Finish,
    measures::{FLOOR, Lamps, Room},
    mesh::{loft, rounded_rectangle, sheet},
    scenery,
    workshop::Workshop,
};
use crate::{
    base::{framing::MainCamera, geometry::half_frame, systems::HeadstringSystems},
    table::equipment::TablePhysics,
};

/// The height at which the panelling ends and the brick begins.
const DADO: f32 = FLOOR + 0.95;
/// How far the room can run on, as a multiple of its size.
const REACH: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            build_room.run_if(resource_changed::<TablePhysics>),
            step_aside,
        )
            .chain()
            .in_set(HeadstringSystems::Present),
    );
}

#[derive(Component)]
struct RoomModel;

/// Drawn only while the camera is within `limit` of the table's centre along `outward`.
#[derive(Component)]
struct StepsAside {
    outward: Vec3,
    limit: f32,
}

impl StepsAside {
    /// For a part that is drawn just when this one is not.
    fn reversed(&self) -> Self {
        Self {
            outward: -self.outward,
            limit: -self.limit,
        }
    }
}

fn step_aside(
    camera: Single<&Transform, With<MainCamera>>,
    mut parts: Query<(&StepsAside, &mut Visibility)>,
) {
    for (part, mut visibility) in &mut parts {
        let clear = camera.translation.dot(part.outward) < part.limit;
        visibility.set_if_neq(if clear {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}

fn build_room(mut shop: Workshop, physics: Res<TablePhysics>, old: Query<Entity, With<RoomModel>>) {
    old.iter()
        .for_each(|room| shop.commands.entity(room).despawn());
    let (table, root) = (physics.table(), shop.assembly(RoomModel));
    let (room, lamps) = (Room::around(table), Lamps::over(table));
    shop.marked(root, (scenery::Room, "Room"), |shop, root| {
        furnish_room(shop, root, table, &room)
    });
    let below_lamps = StepsAside {
        outward: Vec3::Z,
        limit: lamps.height,
    };
    let hook = shop.assembly((ChildOf(root), below_lamps));
    shop.marked(hook, (scenery::Lamps, "Lamps"), |shop, part| {
        lamp::build(shop, part, &lamps, room.ceiling)
    });
}

fn furnish_room(shop: &mut Workshop, root: Entity, table: &Table, room: &Room) {
    let reach = REACH * room.half.max_element();
    let rug = half_frame(table) + 0.72;
    // The floor has a hole under the rug, small enough not to be seen from low down.
    let under_rug = rounded_rectangle(rug - 0.1, 0.0);
    shop.add(
        root,
        Finish::Floor,
        sheet(&rounded_rectangle(room.half, 0.0), &[under_rug], FLOOR),
    );
    shop.add_at(
        root,
        Finish::Rug,
        Rectangle::from_size(rug * 2.0),
        Vec3::Z * (FLOOR + 0.003),
    );

    let ceiling = shop.assembly((
        ChildOf(root),
        StepsAside {
            outward: Vec3::Z,
            limit: room.ceiling,
        },
    ));
    shop.add(
        ceiling,
        Finish::Ceiling,
        sheet(
            &rounded_rectangle(Vec2::splat(reach), 0.0),
            &[],
            room.ceiling,
        ),
    );

    let sides: [(f32, Vec2, fn(&mut Workshop, Entity)); 4] = [
        (0.0, room.half, props::cue_rack),
        (PI, room.half, props::shelf),
        (-FRAC_PI_2, room.half.yx(), props::sign_and_stools),
        (FRAC_PI_2, room.half.yx(), props::darts_and_poster),
    ];
    for (turn, half, furnish) in sides {
        // In a wall's own frame, X runs along it and the room is towards -Y.
        let rotation = Quat::from_rotation_z(turn);
        // Rounded, so that the pieces of the floor meet exactly.
        let along = Vec2::from_angle(turn).round();
        let outward = along.perp().extend(0.0);
        let in_the_way = StepsAside {
            outward,
            limit: half.y - props::DEPTH,
        };
        let next_wall = |side: f32| StepsAside {
            outward: along.extend(0.0) * side,
            limit: half.x - props::DEPTH,
        };

        // The floor runs on where this wall is gone, and round the corner if the next one is too.
        let floor = |from: Vec2, to: Vec2| {
            let corners = [from, vec2(to.x, from.y), to, vec2(from.x, to.y)];
            sheet(&corners.map(|corner| along.rotate(corner)), &[], FLOOR)
        };
        let beyond = shop.assembly((ChildOf(root), in_the_way.reversed()));
        shop.add(beyond, Finish::Floor, floor(half, vec2(-half.x, reach)));
        let corner = shop.assembly((ChildOf(beyond), next_wall(1.0).reversed()));
        shop.add(corner, Finish::Floor, floor(half, Vec2::splat(reach)));

        let place = Transform::from_translation(outward * half.y).with_rotation(rotation);
        let wall = shop.assembly((ChildOf(root), place, in_the_way));
        build_wall(shop, wall, [-half.x, half.x], room.ceiling, reach);
        for side in [-1.0, 1.0] {
            let wing = shop.assembly((ChildOf(wall), next_wall(side).reversed()));
            build_wall(
                shop,
                wing,
                [side * half.x, side * reach],
                room.ceiling,
                reach,
            );
        }
        furnish(shop, wall);
        if half == room.half {
            let sconce = room.sconce() - Vec3::Y * half.y;
            props::sconce(shop, wall, sconce);
            props::sconce(shop, wall, sconce * vec3(-1.0, 1.0, 1.0));
        }
    }
}

/// The brick goes on up to `top`, for a camera above the ceiling.
fn build_wall(shop: &mut Workshop, wall: Entity, ends: [f32; 2], ceiling: f32, top: f32) {
    let upright = |x| vec![vec3(x, 0.0, DADO), vec3(x, 0.0, top)];
    shop.add(wall, Finish::Brick, loft(&ends.map(upright)));
    let level = |z| ends.map(|x| vec3(x, -0.02, z)).to_vec();
    shop.add(wall, Finish::Panelling, loft(&[FLOOR, DADO].map(level)));
    for (z, height) in [(DADO, 0.05), (FLOOR + 0.06, 0.12), (ceiling - 0.06, 0.12)] {
        let board = [
            (0.0, 0.5),
            (-0.03, 0.5),
            (-0.04, 0.3),
            (-0.04, -0.5),
            (0.0, -0.5),
        ];
        let rib = |x| board.map(|(y, up)| vec3(x, y, z + up * height)).to_vec();
        shop.add(wall, Finish::Oak, loft(&ends.map(rib)));
    }
}
