//! Pockets: their cut, and balls that drop, rattle and hang.

use headstring_physics::*;

use crate::{assert_near, audit::*, scenes::*};

const FOOT_LEFT: usize = 2;

fn rolled(start: (f64, f64), aim: f64, speed: f64) -> Motion {
    play(
        &nine_foot("realistic"),
        &[moving(start, towards(aim) * speed, 1.0, 0.0)],
    )
}

#[test]
fn every_pool_table_is_cut_to_the_wpa_figures() {
    let tables = headstring_assets::TABLES.iter();
    for (_, text) in tables.filter(|(name, _)| name.ends_with("ft")) {
        let table = Table::new(toml::from_str(text).unwrap()).unwrap();
        assert_eq!(table.spec().pockets, Pockets::default());
        for pocket in table.pockets() {
            let (mouth, shelf, facing) = match pocket.name.starts_with("side") {
                true => (0.127..=0.1302, 0.0..=0.0095, 104.0),
                false => (0.1143..=0.1175, 0.0254..=0.0572, 142.0),
            };
            let [a, b] = pocket.mouth;
            assert!(mouth.contains(&a.distance(b)));
            assert!(shelf.contains(&(pocket.centre.distance(a.midpoint(b)) - pocket.radius)));
            for point in pocket.mouth {
                let ends = table.outline().iter().map(|edge| edge.points(10.0));
                let away = ends
                    .filter(|ends| ends.contains(&point))
                    .map(|ends| (ends[0] + ends[1] - 2.0 * point).normalize());
                let away: Vec<DVec2> = away.collect();
                assert_near(libm::acos(away[0].dot(away[1])).to_degrees(), facing, 1e-9);
            }
        }
    }
}

fn stock(name: &str) -> Table {
    let found = headstring_assets::TABLES.iter().find(|it| it.0 == name);
    Table::new(toml::from_str(found.unwrap().1).unwrap()).unwrap()
}

#[test]
fn rounded_jaws_leave_the_cushions_without_a_corner_and_narrow_to_the_published_mouths() {
    for (name, corner, side) in [("snooker", 0.083, 0.087), ("english", 0.081, 0.081)] {
        let table = stock(name);
        let edges = table.outline();
        for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
            if edge.kind != EdgeKind::Liner && next.kind != EdgeKind::Liner {
                let (ends, starts) = (edge.points(1e-3), next.points(1e-3));
                let arriving = ends[ends.len() - 1] - ends[ends.len() - 2];
                let turn = arriving.normalize() - (starts[1] - starts[0]).normalize();
                assert_near(turn.length(), 0.0, 2e-3);
            }
        }
        for pocket in table.pockets() {
            let jaws = edges
                .iter()
                .filter(|it| *it.name == format!("{}-jaw", pocket.name));
            let points = Vec::from_iter(jaws.flat_map(|jaw| jaw.points(0.05)));
            let (one, other) = points.split_at(points.len() / 2);
            let gaps = one
                .iter()
                .flat_map(|a| other.iter().map(|b| a.distance(*b)));
            let mouth = if pocket.name.starts_with("side") {
                side
            } else {
                corner
            };
            assert_near(gaps.fold(f64::MAX, f64::min), mouth, 1e-9);
        }
    }
}

#[test]
fn a_snooker_pocket_takes_less_of_an_error_than_a_pool_pocket_and_least_along_the_cushion() {
    let window = |name: &str, degrees: f64| {
        let (table, way) = (stock(name), towards(degrees));
        let ball = table.ball("red", DVec2::ZERO);
        let corner = DVec2::new(table.length(), table.width()) / 2.0 - ball.radius;
        let physics = Physics::new(table, Preset::default());
        let drops = |millimetres: &i32| {
            let mut ball = ball.clone();
            let aim = (way * 0.4 + way.perp() * f64::from(*millimetres) / 1e3).normalize();
            (ball.pos, ball.vel) = (corner - way * 0.4, aim * 1.5);
            physics.simulate(&[ball], None).unwrap().pocket_of(0) == Some(FOOT_LEFT)
        };
        (-60..=60).filter(drops).count()
    };
    assert!(window("snooker", 45.0) < window("9ft", 45.0));
    assert!((1..window("snooker", 45.0) / 2).contains(&window("snooker", 5.0)));
}

#[test]
fn each_pocket_is_where_its_name_says() {
    let physics = nine_foot("realistic");
    for (end, x) in [("head", -1.27), ("side", 0.0), ("foot", 1.27)] {
        for (rail, y) in [("left", 0.635), ("right", -0.635)] {
            let motion = rolled((0.5 * x, 0.0), degrees(DVec2::new(0.5 * x, y)), 2.0);
            let pocket = &physics.table().pockets()[motion.pocket_of(0).unwrap()];
            assert_eq!(pocket.name, format!("{end}-{rail}"));
            assert_near(
                motion.end(0).pos.distance(pocket.centre),
                pocket.radius,
                1e-9,
            );
            assert!(motion.end(0).vel.length() > 1.9);
        }
    }
}

#[test]
fn a_ball_that_hugs_the_rail_passes_the_side_pocket_and_drops_in_the_corner() {
    let motion = rolled((-0.5, GROOVE), 0.0, 0.8);
    assert_eq!(motion.pocket_of(0), Some(FOOT_LEFT));
    assert!(motion.events()[1].balls()[0].1.pos.x > 1.2);
}

#[test]
fn down_the_rail_a_slow_ball_drops_where_a_fast_one_rattles_out() {
    let shot = |speed| rolled((0.6, GROOVE - 0.02), 0.0, speed);
    assert_eq!(shot(0.7).pocket_of(0), Some(FOOT_LEFT));

    let (fast, physics) = (shot(3.0), nine_foot("realistic"));
    let rails = fast.events().iter().filter_map(|event| match event.kind {
        EventKind::Rail { edge } => Some(edge),
        _ => None,
    });
    let jaws: Vec<usize> = rails
        .take_while(|&edge| physics.table().edge(edge).name == "foot-left-jaw")
        .collect();
    assert!(jaws.len() >= 2 && jaws[0] != jaws[1], "{jaws:?}");
    assert_eq!(fast.pocket_of(0), None);
    assert!(fast.end(0).pos.distance(DVec2::new(1.27, 0.635)) > 0.15);
}

#[test]
fn a_ball_can_hang_on_the_shelf_until_another_touches_it() {
    let physics = nine_foot("realistic");
    let pocket = &physics.table().pockets()[FOOT_LEFT];
    let hanging = rolled((0.97, 0.335), 45.0, 0.2825);
    let end = hanging.end(0).pos;
    assert_eq!(hanging.pocket_of(0), None);
    assert_near(end.distance(pocket.centre) - pocket.radius, 0.005, 0.005);

    let nudged = play(
        &physics,
        &[
            moving((0.97, 0.335), towards(45.0) * 0.3, 1.0, 0.0),
            Ball::new(1, end),
        ],
    );
    assert_eq!(
        (nudged.pocket_of(0), nudged.pocket_of(1)),
        (None, Some(FOOT_LEFT))
    );
}
