//! How well the coach takes the player to shoot.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use headstring_ai::Level;
use headstring_rules::capitalised;
use serde::{Deserialize, Serialize};

use crate::{base::modding::HeadstringAppExt, view::hud::widgets::pick};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<Pupil, _>("coach-level", "Coach for", draw_setting);
}

#[derive(Resource, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pupil(pub Level);

impl Default for Pupil {
    fn default() -> Self {
        Self(Level::Club)
    }
}

impl TryFrom<String> for Pupil {
    type Error = headstring_ai::UnknownLevel;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse().map(Self)
    }
}

impl From<Pupil> for String {
    fn from(pupil: Pupil) -> Self {
        pupil.0.name().into()
    }
}

fn draw_setting(InMut(ui): InMut<Ui>, mut pupil: ResMut<Pupil>) {
    let mut level = pupil.0;
    pick(
        ui,
        &mut level,
        Level::ALL
            .iter()
            .map(|&level| (level, capitalised(level.name()))),
    );
    pupil.set_if_neq(Pupil(level));
}
