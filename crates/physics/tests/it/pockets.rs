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
fn every_stock_table_is_cut_to_the_wpa_figures() {
    for (_, text) in headstring_assets::TABLES {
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
