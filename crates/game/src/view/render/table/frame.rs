//! The woodwork: rails with their sights and pocket plates, the apron and the legs.

use bevy::prelude::*;
use headstring_physics::{EdgeKind, Table};

use super::border::{Border, noses};
use crate::{
    base::geometry::{CORNERS, half_frame},
    view::render::{
        finishes::Finish,
        measures::{DECAL, FLOOR, RAIL_TOP, lift},
        mesh::{lathe, rounded_rectangle, sheet, sweep},
        workshop::Workshop,
    },
};

const APRON_FOOT: f32 = -0.2;
/// The width of the rail's rounded outer edge.
const SHOULDER: f32 = 0.024;

// Profiles are `[distance beyond the rails' flat top, height]`.
const APRON: [[f32; 2]; 7] = [
    [0.02, -0.012],
    [0.014, -0.014],
    [0.018, -0.06],
    [0.014, -0.12],
    [0.004, APRON_FOOT + 0.022],
    [0.008, APRON_FOOT + 0.012],
    [0.0, APRON_FOOT],
];
const TRIM: [[f32; 2]; 4] = [
    [0.021, -0.004],
    [0.0255, -0.005],
    [0.0255, -0.011],
    [0.02, -0.012],
];

/// Of the rails' flat top. It grows to hold an outline or a pocket that lies beyond the usual frame.
pub fn half_size(table: &Table, border: &Border) -> Vec2 {
    let holes = table
        .pockets()
        .iter()
        .map(|pocket| (pocket.centre.abs() + pocket.radius).as_vec2());
    holes
        .chain(border.back())
        .fold(half_frame(table) - 0.012, |half, point| {
            half.max(point.abs() + 0.024)
        })
}

pub fn build(shop: &mut Workshop, root: Entity, table: &Table, border: &Border, half: Vec2) {
    stand_on_legs(shop, root, half);
    let raised = Transform::from_xyz(0.0, 0.0, lift(table));
    let (root, edge) = (
        shop.assembly((ChildOf(root), raised)),
        rounded_rectangle(half, 0.06),
    );
    shop.add(
        root,
        Finish::RailTop,
        sheet(&edge, &[border.back()], RAIL_TOP),
    );
    let mut inner_edge = border.back();
    inner_edge.push(inner_edge[0]);
    inner_edge.dedup();
    let inner_face = [[0.0005, RAIL_TOP - DECAL], [0.0005, -lift(table)]];
    shop.add(root, Finish::Ebony, sweep(&inner_edge, &inner_face));
    shop.add(root, Finish::RailTop, sweep(&edge, &shoulder(0.0)));
    shop.add(root, Finish::Plate, sweep(&edge, &TRIM));
    shop.add(root, Finish::Walnut, sweep(&edge, &APRON));

    // Plates are made for straight rails.
    if table.spec().outline.is_empty() {
        for run in border.runs(|kind| kind == EdgeKind::Liner) {
            plate_pocket(shop, root, &noses(&run), &edge, half);
        }
    }
    for sight in sights(table).filter(|_| table.spec().finish.sights) {
        let outward = outward_at(sight, half);
        let (long, short) = (outward * 0.012, outward.perp() * 0.0065);
        let diamond = [sight + long, sight + short, sight - long, sight - short];
        shop.add(root, Finish::Pearl, sheet(&diamond, &[], RAIL_TOP + DECAL));
    }
}

/// A pair at each end, and on a long table two more pairs.
fn stand_on_legs(shop: &mut Workshop, root: Entity, half: Vec2) {
    let leg = [
        [0.1, APRON_FOOT + 0.03],
        [0.1, -0.27],
        [0.07, -0.29],
        [0.095, -0.33],
        [0.112, -0.38],
        [0.105, -0.45],
        [0.075, -0.56],
        [0.055, -0.65],
        [0.075, -0.68],
        [0.055, -0.71],
        [0.08, -0.74],
        [0.075, FLOOR],
    ];
    let pairs: &[f32] = if half.x > 1.7 { &[1.0, 0.34] } else { &[1.0] };
    for (corner, along) in pairs.iter().flat_map(|along| CORNERS.map(|it| (it, along))) {
        let at = corner * (half - vec2(0.26, 0.2)) * vec2(*along, 1.0);
        shop.add_at(root, Finish::Walnut, lathe(&leg), at.extend(0.0));
    }
}

/// The rail's rounded outer edge, or a skin that lies `proud` of it.
fn shoulder(proud: f32) -> Vec<[f32; 2]> {
    const DROP: f32 = 0.02;
    let curve = (0..=8u8).map(|step| {
        let (sin, cos) = (f32::from(step) * 11.25).to_radians().sin_cos();
        [
            (SHOULDER + proud) * sin,
            RAIL_TOP - DROP + (DROP + proud) * cos,
        ]
    });
    curve.chain([[SHOULDER + proud, -0.005]]).collect()
}

/// The metal plate that joins two rails behind a pocket's liner.
fn plate_pocket(shop: &mut Workshop, root: Entity, liner: &[Vec2], edge: &[Vec2], half: Vec2) {
    /// How far it runs along each rail, beyond the pocket.
    const MARGIN: f32 = 0.036;
    const PROUD: f32 = 0.0007;

    // Where the plate ends on one rail: by the cushion, and at the outer edge.
    let end = |jaw: Vec2, way: f32| {
        let outward = outward_at(jaw, half);
        let along = outward.perp() * way;
        let bulge = liner.iter().map(|point| (point - jaw).dot(along));
        let inner = jaw + along * (bulge.fold(0.0, f32::max) + MARGIN);
        (
            inner,
            inner + outward * (half - inner.abs()).dot(outward.abs()),
        )
    };
    let (first_inner, first_outer) = end(liner[0], -1.0);
    let (last_inner, last_outer) = end(liner[liner.len() - 1], 1.0);
    let between =
        |point: &&Vec2| first_outer.perp_dot(**point) > 0.0 && point.perp_dot(last_outer) > 0.0;
    let mut outer = vec![first_outer];
    outer.extend(edge[..edge.len() - 1].iter().filter(between));
    outer.push(last_outer);
    shop.add(root, Finish::Plate, sweep(&outer, &shoulder(PROUD)));

    let mut top = outer;
    top.push(last_inner);
    top.extend(liner.iter().rev());
    top.push(first_inner);
    shop.add(root, Finish::Plate, sheet(&top, &[], RAIL_TOP + PROUD));
}

/// The direction across the rail that is nearest to `point`.
fn outward_at(point: Vec2, half: Vec2) -> Vec2 {
    let within = half - point.abs();
    point.signum()
        * if within.x < within.y {
            Vec2::X
        } else {
            Vec2::Y
        }
}

/// Eighths of the length and quarters of the width, except at a pocket.
fn sights(table: &Table) -> impl Iterator<Item = Vec2> {
    let size = vec2(table.length() as f32, table.width() as f32);
    let line = size / 2.0 + Table::SIGHT_SETBACK as f32;
    let long = (-3..=3i8).map(move |step| vec2(f32::from(step) * size.x / 8.0, line.y));
    let short = (-1..=1i8).map(move |step| vec2(line.x, f32::from(step) * size.y / 4.0));
    let clear = |sight: &Vec2| {
        table
            .pockets()
            .iter()
            .all(|pocket| pocket.centre.distance(sight.as_dvec2()) > pocket.radius + 0.04)
    };
    long.chain(short)
        .flat_map(|sight| [sight, -sight])
        .filter(clear)
}
