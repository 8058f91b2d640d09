//! The strip under the table: the tip's position, the stroke in words, and what came of it.

use headstring_physics::{DVec2, EventKind, Motion, Stroke, Table};

use super::{
    sheet::{MARGIN, Sheet, WIDTH},
    shot,
};
use crate::{BallSet, Look, Pattern};

pub(super) const HEIGHT: f64 = 132.0;
pub(super) const BALL_RADIUS: f64 = 46.0;
pub(super) const BRIGHT: &str = r##"fill="#f1ede2""##;
pub(super) const DIM: &str = r##"fill="#a9adb4""##;
/// The most letters that fit on the line of pocketed balls.
const LONGEST_LINE: usize = 105;

pub(super) fn draw(
    sheet: &mut Sheet,
    table: &Table,
    motion: &Motion,
    stroke: Option<&Stroke>,
    looks: &BallSet,
) {
    let mut at = DVec2::new(MARGIN + 8.0, sheet.bottom() + HEIGHT / 2.0);
    let mut lines = Vec::new();
    if let (Some(stroke), Some(ball)) = (stroke, shot::struck(motion)) {
        let colour = looks.look(&motion.balls()[ball].id).colour;
        draw_tip(sheet, at + DVec2::X * BALL_RADIUS, colour, stroke);
        at.x += 2.0 * BALL_RADIUS + 24.0;
        lines.extend([english(stroke, motion), figures(stroke)]);
    }
    if !motion.events().is_empty() {
        lines.push(outcome(table, motion));
        draw_key(sheet, DVec2::new(WIDTH - MARGIN - 76.0, at.y));
    }
    at.y -= 14.0 * (lines.len() as f64 - 1.0);
    for (index, line) in lines.iter().enumerate() {
        let (size, style) = if index == 0 && stroke.is_some() {
            (20.0, BRIGHT)
        } else {
            (16.0, DIM)
        };
        sheet.text(at + DVec2::Y * 28.0 * index as f64, size, line, style);
    }
}

/// The struck ball as the player sees it, with the tip's mark.
pub(super) fn draw_tip(sheet: &mut Sheet, centre: DVec2, colour: [u8; 3], stroke: &Stroke) {
    shot::draw_ball(
        sheet,
        centre,
        BALL_RADIUS,
        &Look::new(colour, Pattern::Solid, ""),
    );
    sheet.group(r##"fill="none" stroke="#000" opacity=".25""##, |sheet| {
        sheet.circle(centre, BALL_RADIUS / 2.0, "");
        for arm in [DVec2::X * BALL_RADIUS, DVec2::Y * BALL_RADIUS] {
            sheet.figure("polyline", &[centre - arm, centre + arm], "");
        }
    });
    let tip = centre + BALL_RADIUS * DVec2::new(stroke.side, -stroke.top);
    sheet.circle(
        tip,
        7.0,
        r##"fill="#2f6fd0" stroke="#fff" stroke-width="1.5""##,
    );
}

fn draw_key(sheet: &mut Sheet, at: DVec2) {
    let plain = Look::new([0xf6, 0xf2, 0xe6], Pattern::Solid, "");
    let (start, end, gap) = (at - DVec2::Y * 14.0, at + DVec2::Y * 14.0, DVec2::X * 18.0);
    shot::draw_ball(sheet, start, 9.0, &plain);
    sheet.text(start + gap, 15.0, "before", DIM);
    shot::draw_ghost(sheet, end, 9.0, &plain);
    sheet.text(end + gap, 15.0, "after", DIM);
}

fn english(stroke: &Stroke, motion: &Motion) -> String {
    let way = |offset: f64, more, less| {
        (offset.abs() >= 0.005).then_some(if offset > 0.0 { more } else { less })
    };
    let words = match (
        way(stroke.top, "Follow", "Draw"),
        way(stroke.side, "right", "left"),
    ) {
        (Some(top), Some(side)) => format!("{top} with {side} English"),
        (Some(top), None) => top.into(),
        (None, Some(side)) => format!("Centre height with {side} English"),
        (None, None) => "Centre ball".into(),
    };
    let miscue = motion
        .events()
        .iter()
        .any(|e| e.kind == EventKind::Strike { miscue: true });
    if miscue { words + ": a miscue" } else { words }
}

fn figures(stroke: &Stroke) -> String {
    format!(
        "Cue speed {:.2} m/s \u{b7} aim {:.2}\u{b0} \u{b7} elevation {:.1}\u{b0} \u{b7} tip {:.2} side, {:.2} top (ball radii)",
        stroke.speed,
        stroke.aim.to_degrees(),
        stroke.elevation.to_degrees(),
        stroke.side,
        stroke.top,
    )
}

fn outcome(table: &Table, motion: &Motion) -> String {
    let fallen = motion
        .balls()
        .iter()
        .enumerate()
        .filter_map(|(index, ball)| {
            let pocket = table.pockets().get(motion.pocket_of(index)?)?;
            Some(format!("{} in {}", ball.id, pocket.name))
        });
    let fallen: Vec<_> = fallen.collect();
    let rest = format!("At rest after {:.1} s", motion.duration());
    let listed = format!("{rest} \u{b7} {}", fallen.join(", "));
    match fallen.len() {
        0 => format!("{rest} \u{b7} nothing pocketed"),
        count if listed.chars().count() > LONGEST_LINE => format!("{rest} \u{b7} {count} pocketed"),
        _ => listed,
    }
}
