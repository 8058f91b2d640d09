//! Listens to shots, and shows a HUD panel of figures that survive saving and undo.
//!
//!     cargo run --example shot_stats

use headstring::prelude::*;
use serde::{Deserialize, Serialize};

fn main() -> AppExit {
    App::new()
        .add_plugins((LaunchPlugin::default(), HeadstringPlugins, plugin))
        .run()
}

/// The mod.
pub fn plugin(app: &mut App) {
    app.add_saved_state::<Stats>("shot-stats")
        .add_systems(Update, count.in_set(HeadstringSystems::React))
        .add_hud_panel("shot-stats", Dock::BottomRight, show);
}

/// The figures of the match so far.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    /// Shots that have ended.
    pub shots: u32,
    /// Balls pocketed, the cue ball included.
    pub pots: u32,
    /// Cushions and jaws hit.
    pub rails: u32,
    /// The fastest stroke, in metres a second.
    pub hardest: f64,
}

fn count(
    mut stats: ResMut<Stats>,
    mut shots: MessageReader<ShotEnded>,
    mut pots: MessageReader<BallPocketed>,
    mut rails: MessageReader<RailHit>,
) {
    stats.pots += pots.read().count() as u32;
    stats.rails += rails.read().count() as u32;
    for shot in shots.read() {
        stats.shots += 1;
        stats.hardest = stats
            .hardest
            .max(shot.stroke.map_or(0.0, |stroke| stroke.speed));
    }
}

fn show(InMut(ui): InMut<egui::Ui>, stats: Res<Stats>) {
    ui.heading("Shot stats");
    ui.label(format!(
        "Shots {}, pots {}, rails {}",
        stats.shots, stats.pots, stats.rails
    ));
    ui.label(format!("Hardest stroke: {:.1} m/s", stats.hardest));
}
