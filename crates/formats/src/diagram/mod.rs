mod advice;
mod caption;
mod sheet;
mod shot;
mod table;

use headstring_physics::{Motion, Stroke, Table};

use crate::BallSet;
pub use advice::advice_diagram;
use sheet::Sheet;

/// A picture of a shot, as a self-contained SVG document.
///
/// It shows the table from above with the head rail on the left, each ball where it stood, its path
/// and where it came to rest, and, given a stroke, the cue and where the tip met the ball. On a table
/// so large that the balls would be specks, it shows only the part that the shot uses.
pub fn diagram(table: &Table, motion: &Motion, stroke: Option<&Stroke>, looks: &BallSet) -> String {
    let mut sheet = Sheet::framing(
        table::extent(table),
        shot::extent(motion),
        shot::least_radius(motion),
    );
    sheet.clipped(|sheet| {
        table::draw(sheet, table);
        shot::draw(sheet, table, motion, stroke, looks);
    });
    caption::draw(&mut sheet, table, motion, stroke, looks);
    sheet.finish(caption::HEIGHT)
}
