//! The balls, their paths and the cue.

use std::f64::consts::TAU;

use headstring_physics::{Colour, DVec2, EventKind, Motion, Stroke, Table};

use super::sheet::{Extent, Sheet};
use crate::{BallSet, Look, Pattern};

const WHITE: &str = "#f8f5ec";
/// Balls are drawn no smaller than this many pixels, however far away the view is.
const LEAST_RADIUS: f64 = 3.0;

pub(super) fn path(motion: &Motion, ball: usize) -> Vec<DVec2> {
    motion.path(ball, 0.0, motion.duration())
}

pub(super) fn extent(motion: &Motion) -> Extent {
    let starts = motion.balls().iter().map(|ball| ball.pos);
    let paths = (0..motion.balls().len()).flat_map(|ball| path(motion, ball));
    Extent::of(starts.chain(paths)).grown(0.15)
}

pub(super) fn least_radius(motion: &Motion) -> f64 {
    motion
        .balls()
        .iter()
        .map(|ball| ball.radius)
        .fold(f64::INFINITY, f64::min)
}

/// The ball that was set going first.
pub(super) fn struck(motion: &Motion) -> Option<usize> {
    let mut strikes = motion
        .events()
        .iter()
        .filter(|e| matches!(e.kind, EventKind::Strike { .. }));
    Some(strikes.next_back()?.balls().first()?.0)
}

pub(super) fn draw(
    sheet: &mut Sheet,
    table: &Table,
    motion: &Motion,
    stroke: Option<&Stroke>,
    set: &BallSet,
) {
    let balls = motion.balls();
    let looks: Vec<_> = balls.iter().map(|ball| set.look(&ball.id)).collect();
    let radii: Vec<_> = balls
        .iter()
        .map(|b| (b.radius * sheet.scale).max(LEAST_RADIUS))
        .collect();
    let paths = (0..balls.len()).map(|ball| {
        path(motion, ball)
            .into_iter()
            .chain(in_pocket(table, motion, ball))
    });
    let paths: Vec<_> = paths.map(|path| sheet.all_at(path)).collect();
    let struck = struck(motion);
    // The struck ball's path goes on top, and a ball that barely stirred has none.
    let mut moved: Vec<_> = (0..balls.len())
        .filter(|&ball| length(&paths[ball]) > 2.0)
        .collect();
    moved.sort_by_key(|&ball| Some(ball) == struck);
    let width = if moved.len() > 6 { 1.6 } else { 2.4 };

    for &ball in &moved {
        let width = if Some(ball) == struck { 2.4 } else { width };
        draw_path(sheet, &paths[ball], radii[ball], width, &looks[ball]);
    }
    if let Some(ball) = struck {
        if let Some(contact) = first_contact(motion, ball) {
            let style = format!(
                r#"fill="{WHITE}" fill-opacity=".12" stroke="{WHITE}" stroke-dasharray="2 3.5" stroke-width="1.2""#
            );
            sheet.circle(sheet.at(contact), radii[ball], &style);
        }
        if let Some(stroke) = stroke {
            draw_cue(sheet, balls[ball].pos, balls[ball].radius, stroke);
        }
    }
    for &ball in &moved {
        draw_ghost(
            sheet,
            paths[ball][paths[ball].len() - 1],
            radii[ball],
            &looks[ball],
        );
    }
    for (index, ball) in balls.iter().enumerate() {
        let (centre, radius) = (sheet.at(ball.pos), radii[index]);
        sheet.circle(
            centre + radius * DVec2::new(0.12, 0.2),
            radius,
            r#"opacity=".3""#,
        );
        draw_ball(sheet, centre, radius, &looks[index]);
    }
}

/// Where a pocketed ball is drawn: well inside the hole, unlike one that hangs on its edge, and
/// beside any others there.
fn in_pocket(table: &Table, motion: &Motion, ball: usize) -> Option<DVec2> {
    let index = motion.pocket_of(ball)?;
    let pocket = table.pockets().get(index)?;
    let fallen = |before| {
        (0..before)
            .filter(|&other| motion.pocket_of(other) == Some(index))
            .count()
    };
    let (place, all) = (fallen(ball), fallen(motion.balls().len()));
    let spread = if all > 1 { pocket.radius / 2.0 } else { 0.0 };
    Some(pocket.centre + spread * DVec2::from_angle(TAU * place as f64 / all as f64))
}

fn first_contact(motion: &Motion, ball: usize) -> Option<DVec2> {
    let hits = motion
        .events()
        .iter()
        .filter(|event| event.kind == EventKind::Ball);
    let (_, state) = hits
        .flat_map(|hit| hit.balls())
        .find(|(index, _)| *index == ball)?;
    Some(state.pos)
}

fn length(path: &[DVec2]) -> f64 {
    path.windows(2).map(|step| step[0].distance(step[1])).sum()
}

/// A ball's colour, lightened enough to be seen as a thin line on the cloth. Black stays black.
fn ink(look: &Look) -> String {
    let brightest = look.colour.into_iter().max().unwrap_or_default();
    if brightest < 48 {
        return Colour(look.colour).to_string();
    }
    let full = look
        .colour
        .map(|part| f64::from(part) / f64::from(brightest));
    let gain = (f64::from(brightest) / 255.0).powf(0.35);
    Colour(full.map(|part| (255.0 * gain * (0.28 + 0.72 * part)) as u8)).to_string()
}

/// A line from the start to the rim of the ball at rest, where it ends in an arrowhead.
fn draw_path(sheet: &mut Sheet, path: &[DVec2], radius: f64, width: f64, look: &Look) {
    let Some(&end) = path.last() else { return };
    let Some(last) = path.iter().rposition(|point| point.distance(end) > radius) else {
        return;
    };
    let (outside, inside) = (path[last], path[last + 1]);
    let heading = (inside - outside).normalize_or_zero();
    let nearest = outside + heading * (end - outside).dot(heading);
    let tip = nearest
        - heading
            * (radius.powi(2) - nearest.distance_squared(end))
                .max(0.0)
                .sqrt();
    let line = [&path[..=last], &[tip]].concat();

    let (ink, casing) = (ink(look), width + 1.6);
    let style =
        format!(r##"fill="none" stroke="#06241e" opacity=".3" stroke-width="{casing:.1}""##);
    sheet.figure("polyline", &line, &style);
    let dashes = if look.pattern == Pattern::Stripe {
        r#"stroke-dasharray="9 5""#
    } else {
        ""
    };
    let style = format!(r#"fill="none" stroke="{ink}" stroke-width="{width}" {dashes}"#);
    sheet.figure("polyline", &line, &style);
    if length(&line) > 2.0 * radius {
        let (back, wing) = (
            tip - heading * (5.0 + 2.5 * width),
            heading.perp() * (2.0 + width),
        );
        sheet.figure(
            "polygon",
            &[tip, back + wing, back - wing],
            &format!(r#"fill="{ink}""#),
        );
    }
}

fn draw_cue(sheet: &mut Sheet, ball: DVec2, radius: f64, stroke: &Stroke) {
    let ahead = DVec2::from_angle(stroke.aim);
    let tip = ball - ahead * (radius + 0.025) - ahead.perp() * stroke.side * radius;
    // From and to in metres behind the tip: shaft, ferrule, tip.
    for (from, to, colour) in [
        (0.03, 0.45, "#e3c48c"),
        (0.008, 0.03, WHITE),
        (0.0, 0.008, "#3f78c9"),
    ] {
        let corner = |back: f64, side: f64| {
            let seen_from_above = back * stroke.elevation.cos().max(0.3);
            tip - ahead * seen_from_above + ahead.perp() * side * (0.0065 + 0.006 * back)
        };
        let corners = [
            corner(from, 1.0),
            corner(to, 1.0),
            corner(to, -1.0),
            corner(from, -1.0),
        ];
        let style = format!(r##"fill="{colour}" stroke="#000" stroke-opacity=".3""##);
        sheet.figure("polygon", &sheet.all_at(corners), &style);
    }
}

/// Where a ball ended: a ring, so that it is never taken for where one stood.
pub(super) fn draw_ghost(sheet: &mut Sheet, centre: DVec2, radius: f64, look: &Look) {
    let ink = ink(look);
    let style = format!(r##"fill="#0c3a31" fill-opacity=".55" stroke="{ink}" stroke-width="2""##);
    sheet.circle(centre, radius - 1.0, &style);
    draw_label(sheet, centre, radius * 1.05, &look.label, WHITE);
}

pub(super) fn draw_ball(sheet: &mut Sheet, centre: DVec2, radius: f64, look: &Look) {
    let (colour, white) = (
        format!(r#"fill="{}""#, Colour(look.colour)),
        format!(r#"fill="{WHITE}""#),
    );
    if look.pattern == Pattern::Stripe {
        sheet.circle(centre, radius, &white);
        let side = (-5..=5).map(|step| radius * DVec2::from_angle(0.145 * f64::from(step)));
        let band = side
            .clone()
            .chain(side.map(|point| -point))
            .map(|point| centre + point);
        sheet.figure("polygon", &band.collect::<Vec<_>>(), &colour);
    } else {
        sheet.circle(centre, radius, &colour);
    }
    let style = r##"fill="url(#gloss)" stroke="#04140f" stroke-opacity=".7""##;
    sheet.circle(centre, radius, style);
    if !look.label.is_empty() {
        sheet.circle(centre, radius * 0.58, &white);
        draw_label(sheet, centre, radius * 0.95, &look.label, "#141416");
    }
}

fn draw_label(sheet: &mut Sheet, centre: DVec2, size: f64, label: &str, colour: &str) {
    let letters = label.chars().count();
    if letters > 0 {
        let size = size * (1.7 / letters as f64).min(1.0);
        let style = format!(r#"fill="{colour}" text-anchor="middle" font-weight="bold""#);
        sheet.text(centre, size, label, &style);
    }
}
