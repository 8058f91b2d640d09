//! Which part of the picture is on show.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use headstring_photo::Corners;

/// From the picture's pixels to the screen's points.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// Where it is on the screen.
    pub place: egui::Rect,
    /// The pixel at its middle.
    pub middle: Vec2,
    /// Points to a pixel.
    pub scale: f32,
}

impl Viewport {
    /// The table, with room round it to take hold of a corner.
    pub fn framing(corners: Corners, place: egui::Rect) -> Self {
        const MARGIN: f32 = 26.0;
        let table = corners
            .iter()
            .fold(Rect::EMPTY, |all, &corner| all.union_point(corner));
        let room = (place.size() - egui::Vec2::splat(2.0 * MARGIN)).max(egui::Vec2::splat(MARGIN));
        Self {
            place,
            middle: table.center(),
            scale: (vec2(room.x, room.y) / table.size()).min_element(),
        }
    }

    pub fn point(&self, pixel: Vec2) -> Pos2 {
        let offset = (pixel - self.middle) * self.scale;
        self.place.center() + egui::vec2(offset.x, offset.y)
    }

    pub fn pixel(&self, point: Pos2) -> Vec2 {
        self.middle + self.in_pixels(point - self.place.center())
    }

    pub fn in_pixels(&self, points: egui::Vec2) -> Vec2 {
        vec2(points.x, points.y) / self.scale
    }

    /// What is at `fixed` stays there.
    pub fn zoom(&mut self, factor: f32, fixed: Pos2) {
        let pixel = self.pixel(fixed);
        self.scale = (self.scale * factor).clamp(0.08, 8.0);
        self.middle += pixel - self.pixel(fixed);
    }
}
