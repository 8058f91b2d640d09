//! The calls that put a mod's own part in place of one of the game's.

use bevy::{asset::AssetPath, platform::collections::HashMap, prelude::*};
use bevy_egui::egui::Ui;
use headstring_rules::message;

use super::{modding::HeadstringAppExt, notice::report, screen::Drawing};

/// Replaces one part, and leaves its neighbours as they are. If two mods replace the same part, the
/// player is told and the first stands.
///
/// For the cue and the rest of the scene, see [`scenery`](crate::scenery). For the camera, see
/// [`MainCamera`](crate::MainCamera).
pub trait ReplaceParts: HeadstringAppExt {
    /// Draws the scoreboard of a match, on every kind of screen. It is a system like a
    /// [HUD panel's](HeadstringAppExt::add_hud_panel), and can read [`Session::scoreboard`](crate::Session::scoreboard).
    fn replace_scoreboard<M>(
        &mut self,
        scoreboard: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self;

    /// Draws all that the menu opens on. The game's other pages still open by
    /// [`Intent::OpenMenu`](crate::Intent::OpenMenu), and lead back to it.
    fn replace_menu<M>(
        &mut self,
        menu: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self;

    /// Plays a WAV or Ogg Vorbis asset in place of one of the table's sounds, in replays too. A
    /// harder hit plays it louder.
    fn replace_sound(&mut self, sound: Sound, asset: impl Into<AssetPath<'static>>) -> &mut Self;
}

/// One of the sounds of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sound {
    /// The cue strikes the ball.
    Tip,
    /// The tip slips off it.
    Miscue,
    /// Two balls meet.
    Click,
    /// A ball meets a cushion or an obstacle.
    Cushion,
    /// A ball drops.
    Pocket,
}

#[derive(Resource, Default)]
pub struct Replacements {
    pub scoreboard: Option<Drawing>,
    pub menu: Option<Drawing>,
    pub sounds: HashMap<Sound, Option<AssetPath<'static>>>,
}

impl ReplaceParts for App {
    fn replace_scoreboard<M>(
        &mut self,
        scoreboard: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self {
        let draw = self.register_system(scoreboard);
        replace(self, "scoreboard", draw, |parts| &mut parts.scoreboard)
    }

    fn replace_menu<M>(
        &mut self,
        menu: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self {
        let draw = self.register_system(menu);
        replace(self, "menu", draw, |parts| &mut parts.menu)
    }

    fn replace_sound(&mut self, sound: Sound, asset: impl Into<AssetPath<'static>>) -> &mut Self {
        replace(self, "sound", asset.into(), |parts| {
            parts.sounds.entry(sound).or_default()
        })
    }
}

fn replace<'a, T>(
    app: &'a mut App,
    part: &str,
    replacement: T,
    place: impl FnOnce(&mut Replacements) -> &mut Option<T>,
) -> &'a mut App {
    let mut parts = app.world_mut().get_resource_or_init::<Replacements>();
    let place = place(&mut parts);
    if place.is_none() {
        *place = Some(replacement);
    } else {
        let clash = message!("notice-replaced-twice", part = part);
        report(app.world_mut(), Err::<(), _>(clash));
    }
    app
}
