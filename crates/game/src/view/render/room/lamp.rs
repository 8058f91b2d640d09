//! The lamp over the table: three shades on a bar.

use bevy::prelude::*;

use crate::view::render::{
    finishes::Finish,
    measures::Lamps,
    mesh::{lathe, loft, rounded_rectangle, sheet, sweep},
    workshop::Workshop,
};

pub fn build(shop: &mut Workshop, lamp: Entity, lamps: &Lamps, ceiling: f32) {
    // Every length is a share of this one, so that the lamp grows with the table.
    let unit = lamps.half_panel.y;
    let panel = rounded_rectangle(lamps.half_panel, 0.1 * unit);
    let ring = |(size, z): (f32, f32)| {
        panel
            .iter()
            .map(|point| (point * size).extend(z * unit))
            .collect()
    };
    let shade = [(1.0, 0.1), (0.55, 0.7), (0.0, 0.72)].map(ring);
    let band = [[0.0, 0.0], [0.03, 0.0], [0.03, 0.1], [0.0, 0.1]]
        .map(|point| point.map(|length| length * unit));
    let bar = unit;
    for centre in lamps.centres() {
        shop.add_at(lamp, Finish::Shade, loft(&shade), centre);
        shop.add_at(lamp, Finish::Brass, sweep(&panel, &band), centre);
        shop.add_at(lamp, Finish::Bulb, sheet(&panel, &[], 0.02 * unit), centre);
        let stem = lathe(&[[0.16 * unit, 0.7 * unit], [0.06 * unit, bar]]);
        shop.add_at(lamp, Finish::Brass, stem, centre);
    }
    let middle = Vec3::Z * (lamps.height + bar);
    let beam = Cuboid::new(2.1 * lamps.spacing, 0.13 * unit, 0.13 * unit);
    shop.add_at(lamp, Finish::Brass, beam, middle);
    for x in [-0.5, 0.5] {
        let rod = lathe(&[[0.03 * unit, 0.0], [0.03 * unit, ceiling - middle.z]]);
        shop.add_at(
            lamp,
            Finish::Brass,
            rod,
            middle + Vec3::X * x * lamps.spacing,
        );
    }
}
