//! The three shapes of screen that the HUD is laid out for, and where each dock lies on them.

use bevy_egui::egui::{Align2, Context, Rect, vec2};

use crate::base::screen::Dock;

/// From the window's edge, in points.
const MARGIN: f32 = 12.0;
/// What the touch screen's power bar and the aiming wheel take from the bottom dock.
const POWER_BAR: f32 = 76.0;
const WHEEL: f32 = 262.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ScreenShape {
    /// A desktop window or a tablet.
    Wide,
    /// A phone held upright.
    Upright,
    /// A phone on its side.
    Low,
}

impl ScreenShape {
    pub fn of(ctx: &Context) -> Self {
        match ctx.content_rect().size() {
            size if size.x < 640.0 || size.x < 940.0 && size.x < size.y => Self::Upright,
            size if size.y < 520.0 || size.x < 940.0 => Self::Low,
            _ => Self::Wide,
        }
    }

    /// The room for a dock's panels, and the corner or side of it that they keep to.
    pub fn lane(self, dock: Dock, screen: Rect, has_bar: bool) -> (Rect, Align2) {
        let inside = screen.shrink(if self == Self::Wide {
            MARGIN
        } else {
            MARGIN / 2.0
        });
        let within = |area: Rect, anchor: Align2, width: f32| {
            (
                anchor.align_size_within_rect(vec2(width.min(area.width()), area.height()), area),
                anchor,
            )
        };
        let beside_bar = inside.with_min_x(inside.left() + if has_bar { POWER_BAR } else { 0.0 });
        match (dock, self) {
            (Dock::TopLeft, _) => within(inside, Align2::LEFT_TOP, 272.0),
            (Dock::Top, Self::Upright) => (inside, Align2::CENTER_TOP),
            (Dock::Top, _) => within(inside, Align2::CENTER_TOP, inside.width() - 350.0),
            (Dock::TopRight, Self::Upright) => {
                (inside.with_max_y(0.48 * screen.height()), Align2::RIGHT_TOP)
            }
            (Dock::TopRight, _) => within(
                inside.with_max_y(inside.bottom() - 64.0),
                Align2::RIGHT_TOP,
                272.0,
            ),
            (Dock::BottomLeft, _) => within(inside, Align2::LEFT_BOTTOM, 272.0),
            (Dock::Bottom | Dock::BottomRight, Self::Upright) => (beside_bar, Align2::RIGHT_BOTTOM),
            (Dock::Bottom, Self::Low) => (
                beside_bar.with_max_x(inside.right() - WHEEL),
                Align2::LEFT_BOTTOM,
            ),
            (Dock::Bottom, _) => within(
                inside,
                Align2::CENTER_BOTTOM,
                (inside.width() - 2.0 * (WHEEL + 8.0)).min(880.0),
            ),
            (Dock::BottomRight, _) => within(inside, Align2::RIGHT_BOTTOM, 272.0),
            (Dock::Centre, _) => (inside, Align2::CENTER_CENTER),
        }
    }

    /// The strip that the hint, the call and the ruling come and go in.
    pub fn bottom_strip(self, screen: Rect) -> Rect {
        let height = match self {
            Self::Wide => 108.0,
            Self::Upright => 140.0,
            Self::Low => 64.0,
        };
        screen.with_min_y(screen.bottom() - height)
    }
}
