//! The picture of a table's regions.

use bevy::{math::DVec2, prelude::*};
use headstring_physics::Table;
use tiny_skia::{Path, PathBuilder};

use super::canvas::Canvas;

/// In pixels: about one to a millimetre and a half.
const SIZE: UVec2 = uvec2(2048, 1024);

/// It covers the rectangle from `-half` to `half`.
pub fn picture(table: &Table, half: Vec2, cloth: [u8; 3]) -> Image {
    let path = |points: &mut dyn Iterator<Item = DVec2>| -> Option<Path> {
        let mut pixels = points.map(|point| (point.as_vec2() / half + 1.0) / 2.0 * SIZE.as_vec2());
        let (mut path, first) = (PathBuilder::new(), pixels.next()?);
        path.move_to(first.x, first.y);
        pixels.for_each(|pixel| path.line_to(pixel.x, pixel.y));
        path.finish()
    };
    let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
    let mut canvas = Canvas::plain(SIZE.x, SIZE.y, opaque(cloth));
    for region in table.regions() {
        let colour = opaque(region.colour_on(cloth));
        let Some(area) = &region.area else {
            canvas = Canvas::plain(SIZE.x, SIZE.y, colour);
            continue;
        };
        let border = path(&mut area.edges().iter().flat_map(|edge| edge.points(0.04)));
        canvas.fill(border.clone(), colour);
        canvas.stroke(border, 2.0, [0, 0, 0, 50]);
    }
    for arrow in table.force_arrows() {
        canvas.stroke(path(&mut arrow.into_iter()), 3.5, [255, 255, 255, 80]);
    }
    canvas.into_image()
}
