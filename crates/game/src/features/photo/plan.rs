//! The layout from above, beside the picture. Its balls lie further apart, so they are easier to pick.

use bevy_egui::egui::{self, Color32, Sense, StrokeKind, Ui};
use headstring_formats::BallSet;
use headstring_photo::SeenBall;

use super::{
    canvas::FINGER_REACH,
    draft::Draft,
    intent::{PhotoIntent, PhotoMark},
};
use crate::view::hud::{
    art::{paint_cloth, paint_lit_ball},
    widgets::{BRASS, Controls},
};

/// The head of the table is at the left.
pub fn draw_plan(
    ui: &Ui,
    controls: &mut Controls,
    place: egui::Rect,
    draft: &Draft,
    looks: &BallSet,
    cloth: Color32,
) {
    let (painter, rail) = (ui.painter(), place.height() / 16.0);
    let bed = place.shrink(rail);
    paint_cloth(painter, place, 8, cloth, place.center());
    painter.rect_stroke(
        bed,
        0,
        (1.0, Color32::from_black_alpha(150)),
        StrokeKind::Outside,
    );
    for across in [0.0, 0.5, 1.0] {
        for down in [0.0, 1.0] {
            let pocket = bed
                .expand(0.15 * rail)
                .lerp_inside(egui::vec2(across, down));
            painter.circle_filled(pocket, 0.7 * rail, Color32::BLACK);
        }
    }

    let size = (bed.width() / 26.0).max(draft.game.smallest_icon());
    let point = |ball: &SeenBall| {
        let at = draft.camera().place(ball.pixel);
        let point = bed.center() + egui::vec2(at.x, -at.y) * bed.size() / 2.0;
        bed.shrink(size / 2.0).clamp(point)
    };
    for ball in &draft.balls {
        paint_lit_ball(
            painter,
            &looks.look(&draft.game.ball(ball.number)),
            point(ball),
            size,
        );
        if draft.selected_ball() == Some(ball.number) {
            painter.circle_stroke(point(ball), size / 2.0 + 3.0, (2.5, BRASS));
        }
    }

    let plan = ui.interact(place, ui.id().with("plan"), Sense::CLICK);
    if let Some(tap) = plan.interact_pointer_pos().filter(|_| plan.clicked()) {
        let distances = draft
            .balls
            .iter()
            .map(|ball| (ball.number, point(ball).distance(tap)));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
        let picked = nearest.filter(|it| it.1 < FINGER_REACH);
        controls.send(PhotoIntent::Select(picked.map(|it| PhotoMark::Ball(it.0))));
    }
}
