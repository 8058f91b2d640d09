//! Where a dragged ball wants to sit: frozen to a ball or a rail, or on the diamond grid.

use headstring_physics::{Ball, DVec2, Table};

/// How far each of them pulls, in metres.
const PULL: f64 = 0.012;

/// Later pulls win: the grid, then a rail, then a ball.
pub fn snap(table: &Table, balls: &[Ball], ball: &Ball, wanted: DVec2) -> DVec2 {
    let half_diamond = DVec2::new(table.length() / 16.0, table.width() / 8.0);
    let line = (wanted / half_diamond).round() * half_diamond;
    let mut place = DVec2::select(
        (line - wanted).abs().cmplt(DVec2::splat(PULL)),
        line,
        wanted,
    );

    let (_, distance, on_rail) = table.nearest_edge(place);
    let against_rail = distance < ball.radius + PULL && table.fits(place, 0.0);
    let outward = (place - on_rail).normalize_or_zero();
    if against_rail {
        place = on_rail + outward * ball.radius;
    }

    let gap = |other: &&Ball| other.pos.distance(place) - other.radius - ball.radius;
    let others = balls
        .iter()
        .filter(|other| other.id != ball.id && gap(other) < PULL);
    let Some(other) = others.min_by(|a, b| gap(a).total_cmp(&gap(b))) else {
        return place;
    };
    let (apart, from_other) = (other.radius + ball.radius, place - other.pos);
    let across = from_other.dot(outward);
    if against_rail && across.abs() < apart {
        // It slides along the rail, so as to be frozen to both.
        let along = outward.perp() * from_other.dot(outward.perp()).signum();
        return other.pos + outward * across + along * (apart * apart - across * across).sqrt();
    }
    other.pos + from_other.normalize_or(DVec2::X) * apart
}
