//! The coach: the best shots now, and what went wrong with the last one.

mod advice;
mod directions;
mod intent;
mod marks;
mod measuring;
mod measuring_page;
mod opinion;
mod panel;
mod pupil;

use bevy::prelude::*;

pub use intent::CoachIntent;
pub use measuring::MeasureIntent;

/// Advises on the next shot and explains a miss, in games that allow it. It also measures a real table.
pub struct CoachPlugin;

impl Plugin for CoachPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            pupil::plugin,
            advice::plugin,
            panel::plugin,
            directions::plugin,
            marks::plugin,
            measuring::plugin,
            measuring_page::plugin,
        ));
    }
}
