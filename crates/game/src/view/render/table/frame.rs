//! The woodwork: rails with their sights, the apron and the legs.

use bevy::prelude::*;
use headstring_physics::Table;

use super::{FLOOR, RAIL_TOP};
use crate::{
    base::geometry::{CORNERS, half_frame},
    view::render::{
        finishes::Finish,
        mesh::{lathe, rounded_rectangle, sheet, sweep},
        workshop::Workshop,
    },
};

const APRON_FOOT: f32 = -0.2;
/// The width of the rail's rounded outer edge.
const ROUND_OVER: f32 = 0.012;

pub fn build(shop: &mut Workshop, root: Entity, table: &Table, inner_edge: Vec<Vec2>) {
    let half = half_frame(table);
    let edge = rounded_rectangle(half, 0.07);
    let mut lip = inner_edge.clone();
    lip.push(lip[0]);
    lip.dedup();
    shop.add(root, Finish::RailTop, sheet(&edge, &[inner_edge], RAIL_TOP));
    shop.add(
        root,
        Finish::Walnut,
        sweep(&lip, &[[0.0005, RAIL_TOP - 0.0002], [0.0005, 0.0]]),
    );

    let round_over = (0..=6u8).map(|step| {
        let (sin, cos) = (f32::from(step) * 15.0).to_radians().sin_cos();
        [ROUND_OVER * sin, RAIL_TOP - ROUND_OVER * (1.0 - cos)]
    });
    let apron = [
        [ROUND_OVER, -0.004],
        [0.008, -0.012],
        [0.0, -0.016],
        [-0.002, APRON_FOOT + 0.035],
        [0.004, APRON_FOOT + 0.028],
        [0.006, APRON_FOOT + 0.014],
        [0.0, APRON_FOOT],
    ];
    shop.add(
        root,
        Finish::Walnut,
        sweep(&edge, &round_over.chain(apron).collect::<Vec<_>>()),
    );
    shop.add(
        root,
        Finish::Brass,
        sweep(
            &edge,
            &[
                [-0.001, -0.03],
                [0.0015, -0.032],
                [0.0015, -0.036],
                [-0.001, -0.038],
            ],
        ),
    );
    shop.add(root, Finish::Void, sheet(&edge, &[], APRON_FOOT));

    for sight in sights(table) {
        let lengthwise = if sight.y.abs() > table.width() as f32 / 2.0 {
            Vec2::Y
        } else {
            Vec2::X
        };
        let (long, short) = (lengthwise * 0.011, lengthwise.perp() * 0.006);
        let diamond = [sight + long, sight + short, sight - long, sight - short];
        shop.add(
            root,
            Finish::Pearl,
            sheet(&diamond, &[], RAIL_TOP + super::DECAL),
        );
    }

    let leg = [
        [0.1, APRON_FOOT],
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
    for corner in CORNERS {
        shop.add_at(
            root,
            Finish::Walnut,
            lathe(&leg),
            (corner * (half - vec2(0.26, 0.2))).extend(0.0),
        );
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
