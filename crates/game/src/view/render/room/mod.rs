//! The basement: floor, walls and the lamp. Whatever could hide the table steps aside.

mod props;

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use headstring_physics::Table;

use super::{
    finishes::Finish,
    lighting::Lamps,
    mesh::{lathe, loft, rounded_rectangle, sheet},
    table::FLOOR,
    workshop::Workshop,
};
use crate::{
    base::{geometry::half_frame, systems::HeadstringSystems},
    table::equipment::TablePhysics,
};

const DADO: f32 = FLOOR + 0.95;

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

#[derive(Component, Clone, Copy)]
pub(super) struct Room {
    half: Vec2,
    ceiling: f32,
}

impl Room {
    pub fn around(table: &Table) -> Self {
        Self {
            half: half_frame(table) + vec2(1.9, 1.75),
            ceiling: Lamps::over(table).height + 0.8,
        }
    }

    /// One of four, mirrored in X and Y.
    pub fn sconce(&self) -> Vec3 {
        vec3(self.half.x * 0.55, self.half.y - 0.13, 0.95)
    }
}

/// Drawn only while the camera is within `limit` of the table's centre along `outward`.
/// The part lies wholly beyond that plane and the table wholly before it, so it can hide nothing.
#[derive(Component)]
struct StepsAside {
    outward: Vec3,
    limit: f32,
}

fn step_aside(
    camera: Single<&Transform, With<Camera3d>>,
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

fn build_room(mut shop: Workshop, physics: Res<TablePhysics>, old: Query<Entity, With<Room>>) {
    old.iter()
        .for_each(|room| shop.commands.entity(room).despawn());
    let table = physics.table();
    let room = Room::around(table);
    let root = shop.assembly((room, Name::new("Room")));

    // The floor goes on under a wall that has stepped aside.
    let rug = half_frame(table) + 0.72;
    let under_rug = rounded_rectangle(rug - 0.01, 0.001);
    shop.add(
        root,
        Finish::Floor,
        sheet(
            &rounded_rectangle(room.half * 4.0, 0.1),
            &[under_rug],
            FLOOR,
        ),
    );
    shop.add_at(
        root,
        Finish::Rug,
        Rectangle::from_size(rug * 2.0),
        Vec3::Z * (FLOOR + 0.006),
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
        sheet(&rounded_rectangle(room.half + 0.1, 0.01), &[], room.ceiling),
    );
    hang_lamp(&mut shop, root, &Lamps::over(table), room.ceiling);

    let sides: [(f32, Vec2, fn(&mut Workshop, Entity)); 4] = [
        (0.0, room.half, props::cue_rack),
        (PI, room.half, props::shelf),
        (-FRAC_PI_2, room.half.yx(), props::sign_and_stools),
        (FRAC_PI_2, room.half.yx(), props::darts_and_poster),
    ];
    for (turn, half, furnish) in sides {
        // In a wall's own frame, X runs along it and the room is towards -Y.
        let rotation = Quat::from_rotation_z(turn);
        let outward = rotation * Vec3::Y;
        let wall = shop.assembly((
            ChildOf(root),
            Transform::from_translation(outward * half.y).with_rotation(rotation),
            StepsAside {
                outward,
                limit: half.y - props::DEPTH,
            },
        ));
        build_wall(&mut shop, wall, half.x, room.ceiling);
        furnish(&mut shop, wall);
        if half == room.half {
            let sconce = room.sconce() - Vec3::Y * half.y;
            props::sconce(&mut shop, wall, sconce);
            props::sconce(&mut shop, wall, sconce * vec3(-1.0, 1.0, 1.0));
        }
    }
}

fn build_wall(shop: &mut Workshop, wall: Entity, half_length: f32, ceiling: f32) {
    let upright = |x| vec![vec3(x, 0.0, DADO), vec3(x, 0.0, ceiling)];
    shop.add(
        wall,
        Finish::Brick,
        loft(&[upright(-half_length), upright(half_length)]),
    );
    let level = |z| vec![vec3(-half_length, -0.02, z), vec3(half_length, -0.02, z)];
    shop.add(wall, Finish::Panelling, loft(&[level(FLOOR), level(DADO)]));
    for (z, height) in [(DADO, 0.05), (FLOOR + 0.06, 0.12), (ceiling - 0.06, 0.12)] {
        shop.add_at(
            wall,
            Finish::Walnut,
            Cuboid::new(2.0 * half_length, 0.08, height),
            Vec3::Z * z,
        );
    }
}

fn hang_lamp(shop: &mut Workshop, root: Entity, lamps: &Lamps, ceiling: f32) {
    let lamp = shop.assembly((
        ChildOf(root),
        Transform::from_xyz(0.0, 0.0, lamps.height),
        StepsAside {
            outward: Vec3::Z,
            limit: lamps.height,
        },
    ));
    let shade = [
        [1.06, 0.0],
        [1.04, 0.06],
        [0.9, 0.3],
        [0.62, 0.56],
        [0.3, 0.72],
        [0.2, 0.78],
    ];
    let collar = [[0.21, 0.76], [0.21, 0.95], [0.07, 1.0], [0.07, 1.3]];
    let scaled = |profile: &[[f32; 2]]| {
        lathe(
            &profile
                .iter()
                .map(|point| point.map(|length| length * lamps.radius))
                .collect::<Vec<_>>(),
        )
    };
    for x in [-lamps.spacing, 0.0, lamps.spacing] {
        shop.add_at(lamp, Finish::Enamel, scaled(&shade), Vec3::X * x);
        shop.add_at(lamp, Finish::Brass, scaled(&collar), Vec3::X * x);
        shop.add_at(
            lamp,
            Finish::Bulb,
            scaled(&[[1.03, 0.02], [0.0, 0.2]]),
            Vec3::X * x,
        );
    }
    let bar = 1.3 * lamps.radius;
    shop.add_at(
        lamp,
        Finish::Brass,
        Cuboid::new(2.0 * lamps.spacing + 0.1, 0.025, 0.025),
        Vec3::Z * bar,
    );
    for x in [-0.5, 0.5] {
        let rod = lathe(&[[0.006, bar], [0.006, ceiling - lamps.height]]);
        shop.add_at(lamp, Finish::Brass, rod, Vec3::X * x * lamps.spacing);
    }
}
