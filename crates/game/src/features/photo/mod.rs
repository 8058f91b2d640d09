//! From a photograph of a real table to a layout, and to the coach's advice on it.

mod canvas;
mod controls;
mod draft;
mod editing;
mod games;
mod intent;
mod layout;
mod page;
mod painting;
mod plan;
mod reading;
mod viewport;

use bevy::prelude::*;

pub use intent::{PhotoIntent, PhotoMark};

use crate::base::intent::Intent;

/// The menu's page, which the first page names so.
const PAGE: &str = "Photo";

/// Finds the balls in a picture, lets the player correct them, and opens them as a layout.
pub struct PhotoPlugin {
    call_coach: Intent,
}

impl PhotoPlugin {
    /// `call_coach` is written when the player wants advice and no coach is at the table.
    pub fn asking(call_coach: impl Into<Intent>) -> Self {
        let call_coach = call_coach.into();
        Self { call_coach }
    }
}

impl Plugin for PhotoPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(layout::CoachCall::new(self.call_coach.clone()))
            .add_plugins((
                reading::plugin,
                editing::plugin,
                layout::plugin,
                page::plugin,
            ));
    }
}
