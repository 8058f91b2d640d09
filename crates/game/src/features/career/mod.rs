//! A reason to come back: profiles with their ratings, the ladder, knockouts, puzzles, and the analysis of a match.

mod analysis;
mod analysis_page;
mod fairness;
mod knockout;
mod knockout_page;
mod ladder_page;
mod own_rating;
mod page;
mod plots;
mod profile_file;
mod profiles;
mod progress_page;
mod puzzles;
mod recording;
mod report;
mod stakes;
mod study;

use bevy::prelude::*;

pub use analysis::Analyse;
pub use puzzles::PuzzleIntent;

/// Remembers each player, rates them, analyses their matches, and sets them puzzles.
pub struct CareerPlugin;

impl Plugin for CareerPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            profiles::plugin,
            profile_file::plugin,
            fairness::plugin,
            recording::plugin,
            stakes::plugin,
            own_rating::plugin,
            report::plugin,
            analysis::plugin,
            study::plugin,
            knockout::plugin,
            puzzles::plugin,
            page::plugin,
        ));
    }
}

const PAGE: &str = "headstring:My progress";
