//! Runs every registered panel in its place round the table.

use bevy::{ecs::schedule::SingleThreadedExecutor, platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, Align2},
};

use super::{navigation, theme};
use crate::base::{
    screen::{Dock, HudCover, HudPanels},
    settings::Settings,
};

/// From the window's edge, and between panels, in points.
const MARGIN: f32 = 12.0;
const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.edit_schedule(EguiPrimaryContextPass, |schedule| {
        schedule
            .set_executor(SingleThreadedExecutor::new())
            .add_systems(draw_panels);
    });
}

impl Dock {
    fn anchor(self) -> Align2 {
        match self {
            Self::TopLeft => Align2::LEFT_TOP,
            Self::Top => Align2::CENTER_TOP,
            Self::TopRight => Align2::RIGHT_TOP,
            Self::BottomLeft => Align2::LEFT_BOTTOM,
            Self::Bottom => Align2::CENTER_BOTTOM,
            Self::BottomRight => Align2::RIGHT_BOTTOM,
            Self::Centre => Align2::CENTER_CENTER,
        }
    }

    /// Where text wraps, on a screen this wide.
    fn width(self, screen: f32) -> f32 {
        match self {
            Self::Top | Self::Bottom => (screen - 400.0).clamp(280.0, 860.0),
            Self::Centre => screen - 4.0 * MARGIN,
            _ => 250.0,
        }
    }
}

fn draw_panels(
    world: &mut World,
    contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>,
    mut themed: Local<bool>,
) {
    let Ok(ctx) = contexts
        .single_mut(world)
        .map(|mut context| context.get_mut().clone())
    else {
        return;
    };
    if !std::mem::replace(&mut *themed, true) {
        // Fonts take effect from the next pass.
        theme::install(&ctx);
        return ctx.request_repaint();
    }
    theme::fit_window(&ctx, world.resource::<Settings>().ui_scale);

    let panels: Vec<_> = world
        .resource::<HudPanels>()
        .iter()
        .map(|(name, panel)| (name.to_owned(), *panel))
        .collect();
    let mut stacked = HashMap::<Dock, f32>::new();
    let mut covered = vec![];
    for (name, (dock, system)) in panels {
        let stacked = stacked.entry(dock).or_default();
        let offset = -dock.anchor().to_sign() * egui::vec2(MARGIN, MARGIN + *stacked);
        let order = if dock == Dock::Centre {
            egui::Order::Foreground
        } else {
            egui::Order::Middle
        };
        let area = egui::Area::new(egui::Id::new(&name))
            .anchor(dock.anchor(), offset)
            .order(order)
            .fade_in(false);
        let drawn = area.show(&ctx, |ui| {
            ui.set_max_size(egui::vec2(
                dock.width(ctx.content_rect().width()),
                ctx.content_rect().height(),
            ));
            let mut card = theme::card(dock == Dock::Centre).begin(ui);
            // A panel whose resources are not there yet is skipped, like any system.
            world.run_system_with(system, &mut card.content_ui).ok();
            card.content_ui
                .min_rect()
                .is_positive()
                .then(|| card.end(ui).rect)
        });
        if let Some(place) = drawn.inner {
            *stacked += place.height() + GAP;
            let place = place * ctx.zoom_factor();
            covered.push((
                name,
                Rect::new(place.min.x, place.min.y, place.max.x, place.max.y),
            ));
        }
    }

    let cover = HudCover {
        panels: covered,
        focus: navigation::settle_focus(world, &ctx),
    };
    // An area is placed by its size in the pass before, so a panel that has changed needs another.
    if world.resource_mut::<HudCover>().set_if_neq(cover) {
        ctx.request_discard("a panel changed its size");
        ctx.request_repaint();
    }
}
