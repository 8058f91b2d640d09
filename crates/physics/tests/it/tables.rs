//! Outlines, free shapes and obstacles.

use headstring_physics::*;

use crate::{assert_near, audit::*, scenes::*};

/// Straight edges from point to point.
pub fn chain(points: &[(f64, f64)]) -> TableSpec {
    let edges = points
        .windows(2)
        .map(|pair| EdgeSpec::new(pair[0].into(), pair[1].into(), 0.0));
    TableSpec::new(2.0, 2.0).with_outline(edges)
}

/// A circle with a hole in its middle.
pub fn round() -> TableSpec {
    toml::from_str(
        r#"
        length = 2
        width = 2
        outline = [
            { from = [1, 0], to = [-1, 0], turn_deg = 180, name = "north" },
            { from = [-1, 0], to = [1, 0], turn_deg = 180 },
        ]
        pockets = [{ name = "middle", mouth = [[0, -0.05], [0, 0.05]], centre = [0, 0], radius = 0.05 }]
        "#,
    )
    .unwrap()
}

pub fn ell() -> TableSpec {
    chain(&[
        (-1.0, -1.0),
        (-1.0, 1.0),
        (0.0, 1.0),
        (0.0, 0.0),
        (1.0, 0.0),
        (1.0, -1.0),
        (-1.0, -1.0),
    ])
}

fn refusal(spec: TableSpec) -> String {
    Table::new(spec).unwrap_err().to_string()
}

#[test]
fn every_outline_is_one_closed_anticlockwise_loop() {
    let plain = toml::from_str("length = 2.84\nwidth = 1.42\npockets = false").unwrap();
    for spec in [
        TableSpec::new(2.54, 1.27),
        TableSpec::new(0.5, 0.5),
        plain,
        round(),
        ell(),
    ] {
        assert_eq!(
            toml::from_str::<TableSpec>(&toml::to_string(&spec).unwrap()).unwrap(),
            spec
        );
        let lines: Vec<_> = Table::new(spec)
            .unwrap()
            .outline()
            .iter()
            .map(|edge| edge.points(0.1))
            .collect();
        for (line, next) in lines.iter().zip(lines.iter().cycle().skip(1)) {
            assert_near(line.last().unwrap().distance(next[0]), 0.0, 1e-12);
        }
        assert!(
            lines
                .concat()
                .windows(2)
                .map(|pair| pair[0].perp_dot(pair[1]))
                .sum::<f64>()
                > 0.4
        );
    }
}

#[test]
fn a_faulty_outline_is_explained() {
    let leaky = chain(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 0.01)]);
    assert_eq!(
        refusal(leaky),
        "the outline leaks: edge 3 ends at [0, 0.01], but edge 1 starts at [0, 0]"
    );
    let bow_tie = chain(&[(0.0, 0.0), (1.0, 1.0), (1.0, 0.0), (0.0, 1.0), (0.0, 0.0)]);
    assert_eq!(
        refusal(bow_tie),
        "the outline crosses itself: edges 1 and 3 meet near [0.500, 0.500]"
    );
    assert!(refusal(chain(&[(0.0, 0.0), (1.0, 0.0), (0.0, 0.0)])).contains("crosses itself"));
    assert!(
        refusal(chain(&[(0.0, 0.0), (0.0, 0.0)]))
            .starts_with("edge 1 of the outline ends where it starts")
    );
    assert!(refusal(chain(&[(0.0, 0.0), (f64::NAN, 0.0)])).contains("not a point"));
}

#[test]
fn faulty_sizes_and_pockets_are_explained() {
    assert_eq!(
        refusal(TableSpec::new(101.0, 1.0)),
        "the table's length is 101.0, but must be from 0.5 to 100 m"
    );
    let cut = |figures: &str| {
        refusal(
            toml::from_str(&format!(
                "length = 1\nwidth = 0.5\npockets = {{ {figures} }}"
            ))
            .unwrap(),
        )
    };
    assert!(cut("side_mouth = 5").contains("pockets.side_mouth"));
    assert!(cut("corner_shelf = 0.09").contains("shelf that is too deep"));
    assert!(cut("corner_mouth = 0.02").contains("facings that meet"));
    let stray = Pocket::new("far", [DVec2::X, DVec2::Y], DVec2::new(0.6, 0.6), 0.06);
    assert_eq!(
        refusal(ell().with_pockets(Pockets::Placed(vec![stray]))),
        "the far pocket lies outside the outline"
    );
}

#[test]
fn a_ball_fits_only_on_the_cloth() {
    let table = nine_foot("classic").table().clone();
    let fits = |table: &Table, x, y| table.fits(DVec2::new(x, y), R);
    assert!(fits(&table, 0.5, GROOVE + 1e-9) && !fits(&table, 0.5, GROOVE + 2e-9));
    assert!(fits(&table, 0.0, 0.635) && !fits(&table, 0.0, 0.645));
    assert!(!fits(&table, 0.5, 0.8) && !fits(&table, f64::NAN, 0.0));
    let (edge, distance, point) = table.nearest_edge(DVec2::new(1.17, 0.1));
    assert_eq!(table.edge(edge).name, "foot");
    assert_near(distance + point.distance(DVec2::new(1.27, 0.1)), 0.1, 1e-12);

    let ell = Table::new(ell()).unwrap();
    assert!(fits(&ell, -0.5, 0.5) && fits(&ell, 0.5, -0.5) && !fits(&ell, 0.5, 0.5));
}

#[test]
fn a_ball_follows_the_cushion_of_a_round_table() {
    let physics = on(round(), "realistic");
    let motion = play(
        &physics,
        &[moving((1.0 - R, 0.0), DVec2::Y * 2.0, 1.0, 0.0)],
    );
    assert!(motion.x_range(0, 0.0, 100.0).0 < -0.95);
    assert!(
        motion
            .path(0, 0.0, 100.0)
            .iter()
            .all(|point| point.length() > 0.95)
    );
    assert!(motion.events().len() < 1500);
    assert_eq!(
        play(&physics, &[moving((0.5, 0.0), DVec2::NEG_X, 1.0, 0.0)]).pocket_of(0),
        Some(0)
    );
}

#[test]
fn obstacles_turn_a_ball_back_and_leave_it_no_place_inside() {
    let diamond = [(0.4, 0.0), (0.5, 0.1), (0.6, 0.0), (0.5, -0.1)].map(DVec2::from);
    let obstacles = [
        Obstacle::circle("post", DVec2::new(0.5, 0.0), 0.1),
        Obstacle::polygon("block", diamond),
        Obstacle::polygon("reversed", diamond.into_iter().rev()),
    ];
    for obstacle in obstacles {
        let table = nine_foot("classic")
            .table()
            .clone()
            .with_obstacle(obstacle.clone())
            .unwrap();
        assert!(!table.fits(DVec2::new(0.5, 0.0), R) && table.fits(DVec2::new(0.7, 0.0), R));
        let motion = play(
            &Physics::new(table.clone(), preset("classic")),
            &[moving((0.0, 0.0), DVec2::X, 1.0, 0.0)],
        );
        let EventKind::Rail { edge } = motion.events()[1].kind else {
            panic!("{:?}", motion.events())
        };
        assert_eq!(
            (table.edge(edge).kind, &*table.edge(edge).name),
            (EdgeKind::Obstacle, obstacle.name())
        );
        assert_near(after(&motion, 0, &["Rail"]).pos.x, 0.4 - R, 1e-9);
        assert!(after(&motion, 0, &["Rail"]).vel.x < -0.5);
    }
}

#[test]
fn a_faulty_obstacle_is_named() {
    let refusal = |obstacle| {
        nine_foot("classic")
            .table()
            .clone()
            .with_obstacle(obstacle)
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal(Obstacle::circle("post", DVec2::ZERO, -1.0))
            .starts_with("the obstacle \"post\" cannot be added")
    );
    assert!(refusal(Obstacle::polygon("stick", [DVec2::ZERO, DVec2::X])).contains("three corners"));
    assert!(
        refusal(Obstacle::polygon(
            "bow",
            [DVec2::ZERO, DVec2::ONE, DVec2::X, DVec2::Y]
        ))
        .contains("crosses itself")
    );
}
