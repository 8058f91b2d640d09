mod canvas;
mod caption;
mod shot;
mod table;

use headstring_physics::{Motion, Stroke, Table};

use crate::BallSet;
use canvas::Canvas;

/// A picture of a shot, as a self-contained SVG document.
///
/// It shows the table from above with the head rail on the left, each ball where it stood, its path
/// and where it came to rest, and, given a stroke, the cue and where the tip met the ball. On a table
/// so large that the balls would be specks, it shows only the part that the shot uses.
pub fn diagram(table: &Table, motion: &Motion, stroke: Option<&Stroke>, looks: &BallSet) -> String {
    let mut canvas = Canvas::framing(
        table::bounds(table),
        shot::bounds(motion),
        shot::least_radius(motion),
    );
    canvas.clipped(|canvas| {
        table::draw(canvas, table);
        shot::draw(canvas, table, motion, stroke, looks);
    });
    caption::draw(&mut canvas, table, motion, stroke, looks);
    canvas.finish(caption::HEIGHT)
}
