//! The picture with its marks, and the magnifier.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, StrokeKind, TextureId, pos2};
use headstring_formats::BallSet;

use super::{draft::Draft, intent::PhotoMark, viewport::Viewport};
use crate::view::hud::{
    art::paint_lit_ball,
    widgets::{BRASS, CREAM},
};

/// The widest that the ball over a mark gets, in points.
const LARGEST_BADGE: f32 = 24.0;
const MAGNIFIER: f32 = 116.0;
const SHADE: Color32 = Color32::from_black_alpha(150);

pub struct Easel<'a> {
    pub painter: &'a Painter,
    pub draft: &'a Draft,
    pub texture: TextureId,
    pub looks: &'a BallSet,
}

impl Easel<'_> {
    pub fn paint_marked_picture(&self, viewport: &Viewport, focused: Option<PhotoMark>) {
        let painter = self.paint_picture(viewport);
        for (mark, pixel) in self.draft.marks() {
            let point = viewport.point(pixel);
            let radius = match mark {
                PhotoMark::Corner(_) => {
                    painter.circle(point, 10.0, SHADE.gamma_multiply(0.4), (2.0, BRASS));
                    10.0
                }
                PhotoMark::Ball(number) => {
                    let radius = self.ball_radius(viewport, pixel) + 1.5;
                    painter.circle_stroke(point, radius, (1.0, CREAM));
                    let badge =
                        (1.5 * radius).clamp(self.draft.game.smallest_icon(), LARGEST_BADGE);
                    let above = point - egui::Vec2::Y * (radius + badge / 2.0);
                    paint_lit_ball(
                        &painter,
                        &self.looks.look(&self.draft.game.ball(number)),
                        above,
                        badge,
                    );
                    radius
                }
            };
            if Some(mark) == self.draft.selected {
                painter.circle_stroke(point, radius + 3.0, (3.0, BRASS));
            }
            if Some(mark) == focused {
                painter.circle_stroke(point, radius + 7.0, (2.5, Color32::WHITE));
            }
        }
    }

    /// It stands above the finger, or beside it at the top of the screen.
    pub fn paint_magnifier(&self, viewport: &Viewport, mark: PhotoMark) -> Option<egui::Rect> {
        let pixel = self.draft.pixel_of(mark)?;
        let (point, room) = (viewport.point(pixel), self.painter.clip_rect());
        let reach = MAGNIFIER / 2.0 + 36.0;
        let offset = if point.y - reach - MAGNIFIER / 2.0 > room.top() {
            egui::vec2(0.0, -reach)
        } else {
            egui::vec2(reach.copysign(viewport.place.center().x - point.x), 0.0)
        };
        let centre = room.shrink(MAGNIFIER / 2.0).clamp(point + offset);
        let lens = Viewport {
            place: egui::Rect::from_center_size(centre, egui::Vec2::splat(MAGNIFIER)),
            middle: pixel,
            // It shows about five balls' widths, wherever on the table it is.
            scale: (MAGNIFIER / 12.0 / self.draft.camera().ball_radius(pixel).max(3.0))
                .max(1.5 * viewport.scale),
        };
        let painter = self.paint_picture(&lens);
        if let PhotoMark::Ball(_) = mark {
            painter.circle_stroke(centre, self.ball_radius(&lens, pixel), (1.5, CREAM));
        }
        painter.circle(centre, 1.8, CREAM, (1.0, SHADE));
        self.painter
            .rect_stroke(lens.place, 3, (2.5, BRASS), StrokeKind::Middle);
        Some(lens.place)
    }

    /// With the line of the cushions' noses, and a tick where each side pocket should be.
    fn paint_picture(&self, viewport: &Viewport) -> Painter {
        let painter = self.painter.with_clip_rect(viewport.place);
        painter.rect_filled(viewport.place, 0, Color32::BLACK);
        let ends = [Vec2::ZERO, self.draft.picture.size().as_vec2()].map(|end| viewport.point(end));
        let whole = egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(
            self.texture,
            egui::Rect::from_points(&ends),
            whole,
            Color32::WHITE,
        );
        let corners = self.draft.corners().map(|corner| viewport.point(corner));
        painter.add(Shape::closed_line(corners.into(), (1.2, BRASS)));
        for side in [-1.0, 1.0] {
            let tick = [1.0, 1.14].map(|out| self.draft.camera().pixel(vec2(0.0, side * out)));
            painter.line_segment(tick.map(|pixel| viewport.point(pixel)), (2.0, BRASS));
        }
        painter
    }

    fn ball_radius(&self, viewport: &Viewport, pixel: Vec2) -> f32 {
        /// A ball is larger beside any table but the largest.
        const USUAL_SIZE: f32 = 1.25;
        USUAL_SIZE * self.draft.camera().ball_radius(pixel) * viewport.scale
    }
}
