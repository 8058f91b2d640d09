//! What hangs on each wall and stands against it, in that wall's frame.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use crate::view::render::{
    cue_model::build_cue, finishes::Finish, measures::FLOOR, mesh::lathe, workshop::Workshop,
};

/// How far props stand out from their wall.
pub const DEPTH: f32 = 0.55;

pub fn sconce(shop: &mut Workshop, wall: Entity, at: Vec3) {
    shop.add_at(
        wall,
        Finish::Sconce,
        lathe(&[[0.0, -0.07], [0.045, -0.07], [0.075, 0.08]]),
        at,
    );
    shop.add_at(
        wall,
        Finish::Brass,
        lathe(&[[0.0, -0.12], [0.03, -0.1], [0.05, -0.068]]),
        at,
    );
    shop.add_at(
        wall,
        Finish::Brass,
        Cuboid::new(0.02, 0.13, 0.02),
        at + vec3(0.0, 0.065, -0.1),
    );
}

pub fn cue_rack(shop: &mut Workshop, wall: Entity) {
    const FOOT: f32 = FLOOR + 0.42;
    for z in [FOOT, FOOT + 1.1] {
        shop.add_at(
            wall,
            Finish::Oak,
            Cuboid::new(0.8, 0.14, 0.04),
            vec3(0.0, -0.07, z),
        );
    }
    for x in [-0.3, -0.18, -0.06, 0.18, 0.3] {
        let tip_up =
            Transform::from_xyz(x, -0.1, FOOT + 1.49).with_rotation(Quat::from_rotation_x(PI));
        let cue = shop.assembly((ChildOf(wall), tip_up));
        build_cue(shop, cue);
    }
}

pub fn shelf(shop: &mut Workshop, wall: Entity) {
    const TOP: f32 = 0.45;
    shop.add_at(
        wall,
        Finish::Oak,
        Cuboid::new(1.5, 0.22, 0.04),
        vec3(0.0, -0.11, TOP - 0.02),
    );
    let bottle = [
        [0.036, 0.0],
        [0.036, 0.16],
        [0.03, 0.19],
        [0.013, 0.22],
        [0.013, 0.29],
        [0.0, 0.29],
    ];
    for (x, glass) in [
        (-0.62, Finish::Bottle),
        (-0.52, Finish::Enamel),
        (-0.39, Finish::Bottle),
        (0.6, Finish::Enamel),
    ] {
        shop.add_at(wall, glass, lathe(&bottle), vec3(x, -0.1, TOP));
    }
    let cup = [
        [0.06, 0.0],
        [0.06, 0.03],
        [0.014, 0.05],
        [0.014, 0.11],
        [0.06, 0.16],
        [0.08, 0.27],
    ];
    shop.add_at(wall, Finish::Brass, lathe(&cup), vec3(0.15, -0.11, TOP));
    stool(shop, wall, 0.0);
}

pub fn sign_and_stools(shop: &mut Workshop, wall: Entity) {
    picture(shop, wall, Finish::Sign, vec2(1.3, 0.325), vec2(0.3, 0.95));
    stool(shop, wall, -1.25);
    stool(shop, wall, 1.05);
    stool(shop, wall, 1.6);
}

pub fn darts_and_poster(shop: &mut Workshop, wall: Entity) {
    picture(
        shop,
        wall,
        Finish::Poster,
        Vec2::splat(0.62),
        vec2(0.9, 0.75),
    );
    let centre = vec3(-0.9, -0.02, 0.9);
    shop.add_at(wall, Finish::Ebony, Cylinder::new(0.23, 0.04), centre);
    shop.add_at(
        wall,
        Finish::Dartboard,
        upright(Circle::new(0.225)),
        centre - Vec3::Y * 0.023,
    );
}

fn picture(shop: &mut Workshop, wall: Entity, finish: Finish, size: Vec2, at: Vec2) {
    shop.add_at(
        wall,
        Finish::Ebony,
        Cuboid::new(size.x + 0.06, 0.04, size.y + 0.06),
        vec3(at.x, -0.02, at.y),
    );
    shop.add_at(
        wall,
        finish,
        upright(Rectangle::from_size(size)),
        vec3(at.x, -0.043, at.y),
    );
}

fn upright(flat: impl Into<Mesh>) -> Mesh {
    flat.into().rotated_by(Quat::from_rotation_x(FRAC_PI_2))
}

fn stool(shop: &mut Workshop, wall: Entity, x: f32) {
    let foot = vec3(x, -0.32, FLOOR);
    let seat = [
        [0.0, 0.68],
        [0.17, 0.68],
        [0.185, 0.7],
        [0.185, 0.73],
        [0.16, 0.755],
        [0.0, 0.765],
    ];
    shop.add_at(wall, Finish::Seat, lathe(&seat), foot);
    shop.add_at(
        wall,
        Finish::Brass,
        upright(Torus::new(0.155, 0.175)),
        foot + Vec3::Z * 0.24,
    );
    for quarter in [0.125, 0.375, 0.625, 0.875] {
        let leg = lathe(&[[0.014, 0.0], [0.02, 0.69]])
            .rotated_by(Quat::from_rotation_y(-0.11))
            .translated_by(Vec3::X * 0.2)
            .rotated_by(Quat::from_rotation_z(quarter * TAU));
        shop.add_at(wall, Finish::Oak, leg, foot);
    }
}
