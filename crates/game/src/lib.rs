//! Headstring, a 3D pool game, as a set of Bevy plugins.
//!
//! The game is two plugins, and a mod is a third:
//!
//! ```no_run
//! use headstring::prelude::*;
//!
//! fn main() -> AppExit {
//!     App::new().add_plugins((LaunchPlugin::default(), HeadstringPlugins, cheer)).run()
//! }
//!
//! fn cheer(app: &mut App) {
//!     app.add_systems(Update, |mut pots: MessageReader<BallPocketed>| {
//!         for pot in pots.read() {
//!             info!("The {} is down!", pot.ball);
//!         }
//!     });
//! }
//! ```
//!
//! | To | Use |
//! |---|---|
//! | add a game, table, obstacle, opponent, view, key or panel | [`HeadstringAppExt`] |
//! | play, as a player would | [`Intent`] |
//! | hear what happened | [`ShotStruck`], [`BallsCollided`], [`RailHit`], [`BallPocketed`], [`ShotEnded`] |
//! | read the table | [`Session`], [`TablePhysics`], [`Aim`], [`Prediction`], [`ShownShot`], [`PoolBall`] |
//! | move a ball in mid-shot | [`Push`] |
//! | order your systems | [`HeadstringSystems`], [`Phase`] |
//! | replace or leave out a part | [`HeadstringPlugins`], [`GameplayPlugins`] |
//! | test without a window | [`TestTable`] |
//!
//! Units are metres, seconds and radians. The cloth is the XY plane with its centre at the origin,
//! +X points to the foot rail, and -Z is down.

mod aim;
mod audio;
mod camera;
mod collision;
mod flow;
mod geometry;
mod hud;
mod input;
mod intent;
mod launch;
mod mirror;
mod modding;
mod notice;
mod opponent;
mod play;
mod plugins;
mod pocket;
mod practice;
mod rail;
mod render;
mod settings;
mod testing;

pub use bevy;
pub use bevy_egui::{self, egui};
pub use headstring_ai as ai;
pub use headstring_formats as formats;
pub use headstring_physics as physics;
pub use headstring_rules as rules;

pub use aim::{Aim, AimPlugin, Prediction};
pub use audio::{AudioPlugin, Soundtrack};
pub use camera::{CameraPlugin, Framing, MainCamera};
pub use collision::{BallsCollided, CollisionPlugin, Push, ShownShot, TablePhysics};
pub use flow::{FlowPlugin, HeadstringSystems, Phase};
pub use hud::{Dock, HudPlugin};
pub use input::{Action, Actions, Binding, InputPlugin};
pub use intent::{CameraIntent, EditIntent, Intent, ReplayIntent};
pub use launch::LaunchPlugin;
pub use mirror::{MirrorPlugin, PoolBall};
pub use modding::HeadstringAppExt;
pub use notice::Notice;
pub use opponent::OpponentPlugin;
pub(crate) use play::BallLooks;
pub use play::{Game, NewGame, PlayPlugin, Seat, Session, ShotEnded, ShotStruck};
pub use plugins::{GameplayPlugins, HeadstringPlugins};
pub use pocket::{BallPocketed, PocketPlugin, Pocketed, TablePocket};
pub use practice::PracticePlugin;
pub use rail::{Rail, RailHit, RailPlugin};
pub use render::{RenderPlugin, TableGizmos};
pub use settings::{GuideLevel, PlayerFiles, Settings, SettingsPlugin, Tier};
pub use testing::TestTable;

/// What most mods need, with Bevy's own prelude.
pub mod prelude {
    #[doc(no_inline)]
    pub use bevy::prelude::*;

    #[doc(no_inline)]
    pub use crate::{
        Action, Actions, Aim, BallPocketed, BallsCollided, Binding, CameraIntent, Dock, Framing,
        Game, GameplayPlugins, HeadstringAppExt, HeadstringPlugins, HeadstringSystems, Intent,
        LaunchPlugin, NewGame, Notice, Phase, PoolBall, Prediction, Push, RailHit, Seat, Session,
        ShotEnded, ShotStruck, ShownShot, TableGizmos, TablePhysics, TestTable, egui,
        physics::{Ball, BallId, DVec2, DVec3, Obstacle, Stroke, Table, TableSpec},
        rules::{Position, Rules, Ruling, Shot},
    };
}
