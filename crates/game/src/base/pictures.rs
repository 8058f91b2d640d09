//! Pictures that the player brings in.

use std::path::Path;

use bevy_egui::egui::{Id, Rect, Sense, Ui};

use crate::platform::IN_BROWSER;

/// By its name. One that cannot be decoded is among these, so that the player is told why.
pub fn is_picture(path: &Path) -> bool {
    const ENDINGS: [&str; 11] = [
        "jpg", "jpeg", "png", "webp", "heic", "heif", "avif", "gif", "bmp", "tif", "tiff",
    ];
    let ending = path.extension().unwrap_or_default();
    ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it))
}

/// Where a picture comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PictureSource {
    /// The device's camera.
    Camera,
    /// Its files, or its library of photographs.
    Files,
}

impl PictureSource {
    /// Whether this platform offers it.
    pub fn is_offered(self) -> bool {
        self == Self::Files || IN_BROWSER
    }

    /// Says that the button here writes [`Intent::BrowsePicture`](crate::Intent::BrowsePicture).
    /// An iPhone opens a picker only from within a touch, so on a phone the page lays its own over the button.
    pub fn mark_button(self, ui: &Ui, place: Rect) {
        ui.interact(place, Id::new(self), Sense::hover());
    }
}
