//! The table, drawn from the outline that the physics uses.

use headstring_physics::{Colour, DVec2, Edge, EdgeKind, Table};

use super::sheet::{Extent, Sheet};

const CUSHION: &str = "#124f46";
const CLOTH: [u8; 3] = [0x1e, 0x70, 0x64];
const WOOD: &str = "#5f3820";
const CHALK: &str = r##"fill="none" stroke="#fff" stroke-width="1.5" opacity=".45""##;
/// The most that an arc turns between two of its points, in radians.
const ARC_STEP: f64 = 0.1;

fn points<'a>(edges: impl IntoIterator<Item = &'a Edge>) -> impl Iterator<Item = DVec2> {
    edges.into_iter().flat_map(|edge| edge.points(ARC_STEP))
}

fn cushions(table: &Table) -> impl Iterator<Item = DVec2> {
    points(
        table
            .outline()
            .iter()
            .filter(|edge| edge.kind == EdgeKind::Cushion),
    )
}

pub(super) fn extent(table: &Table) -> Extent {
    let rails = Extent::of(cushions(table)).grown(Table::RAIL_WIDTH);
    let pockets = Extent::of(points(table.outline())).grown(0.01);
    Extent::of([rails.min, rails.max, pockets.min, pockets.max])
}

pub(super) fn draw(sheet: &mut Sheet, table: &Table) {
    let outline = sheet.all_at(points(table.outline()));
    let half = DVec2::new(table.length(), table.width()) / 2.0;
    let on_a_side = |point: DVec2| (point.abs() - half).max_element().abs() < 1e-9;
    let is_rectangle = cushions(table).all(on_a_side)
        && table
            .outline()
            .iter()
            .filter(|edge| edge.kind == EdgeKind::Cushion)
            .all(|edge| {
                let ends = edge.points(ARC_STEP);
                on_a_side(ends[0].midpoint(ends[ends.len() - 1]))
            });
    if is_rectangle {
        draw_rails(sheet, extent(table), half);
    } else {
        for (width, colour) in [(Table::RAIL_WIDTH, WOOD), (Table::CUSHION_WIDTH, CUSHION)] {
            let width = 2.0 * width * sheet.scale;
            let style = format!(r#"stroke="{colour}" stroke-width="{width:.1}""#);
            sheet.figure("polygon", &outline, &style);
        }
    }
    sheet.figure(
        "polygon",
        &outline,
        r##"fill="url(#cloth)" stroke="#10433a" stroke-width="1.2""##,
    );
    draw_regions(sheet, table, &outline);
    if is_rectangle && table.spec().finish.sights {
        draw_sights(sheet, table, half);
    }
    draw_markings(sheet, table);
    draw_pockets(sheet, table);
    for obstacle in table.obstacles() {
        let style = format!(r##"fill="{WOOD}" stroke="#10433a" stroke-width="2""##);
        sheet.figure("polygon", &sheet.all_at(points(obstacle.edges())), &style);
    }
}

fn draw_rails(sheet: &mut Sheet, outer: Extent, half: DVec2) {
    sheet.rectangle(outer, 0.07, r#"fill="url(#wood)""#);
    let cushions = Extent::of([-half, half]).grown(Table::CUSHION_WIDTH);
    sheet.rectangle(cushions, 0.0, &format!(r#"fill="{CUSHION}""#));
}

/// Each in its colour, with an arrow for a slope or a pull.
fn draw_regions(sheet: &mut Sheet, table: &Table, outline: &[DVec2]) {
    if table.regions().is_empty() {
        return;
    }
    sheet.within(outline, |sheet| {
        for region in table.regions() {
            let edges = region
                .area
                .as_ref()
                .map_or(table.outline(), |it| it.edges());
            let fill = format!(r#"fill="{}""#, Colour(region.colour_on(CLOTH)));
            sheet.figure("polygon", &sheet.all_at(points(edges)), &fill);
        }
        for arrow in table.force_arrows() {
            sheet.figure("polyline", &sheet.all_at(arrow), CHALK);
        }
    });
}

fn draw_markings(sheet: &mut Sheet, table: &Table) {
    for marking in table.markings() {
        match sheet.all_at(marking.points())[..] {
            [spot] => sheet.circle(spot, 2.5, r##"fill="#fff" opacity=".45""##),
            ref line => sheet.figure("polyline", line, CHALK),
        }
    }
}

/// The sights, a faint grid between them, and the head string.
fn draw_sights(sheet: &mut Sheet, table: &Table, half: DVec2) {
    let along = (-3..=3).map(|sight| (DVec2::X * half * f64::from(sight) / 4.0, DVec2::Y));
    let across = (-1..=1).map(|sight| (DVec2::Y * half * f64::from(sight) / 2.0, DVec2::X));
    for (middle, direction) in along.chain(across) {
        let line = sheet.all_at([middle - direction * half, middle + direction * half]);
        let opacity = if middle.x == table.head_string() {
            0.3
        } else {
            0.07
        };
        sheet.figure(
            "polyline",
            &line,
            &format!(r##"stroke="#fff" opacity="{opacity}""##),
        );
        for side in [-direction, direction] {
            let sight = middle + side * (half + Table::SIGHT_SETBACK);
            let (long, short) = (side * 0.014, side.perp() * 0.009);
            let diamond = sheet.all_at([sight + long, sight + short, sight - long, sight - short]);
            let mut pockets = table.pockets().iter();
            if pockets.all(|pocket| pocket.centre.distance(sight) > pocket.radius * 2.0) {
                sheet.figure("polygon", &diamond, r##"fill="#eadfc6""##);
            }
        }
    }
}

fn draw_pockets(sheet: &mut Sheet, table: &Table) {
    let hole = r##"fill="#0b0c0e""##;
    let width = 0.014 * sheet.scale;
    let leather = format!(r##"{hole} stroke="#26221f" stroke-width="{width:.1}""##);
    for liner in table
        .outline()
        .iter()
        .filter(|edge| edge.kind == EdgeKind::Liner)
    {
        sheet.figure("polyline", &sheet.all_at(points([liner])), &leather);
    }
    for pocket in table.pockets() {
        sheet.circle(sheet.at(pocket.centre), pocket.radius * sheet.scale, hole);
    }
}
