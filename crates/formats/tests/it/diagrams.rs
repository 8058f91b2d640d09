use headstring_formats::{Catalog, diagram};

use crate::fixtures::*;

fn draw(text: &str) -> String {
    let scene = parse(text).unwrap();
    let physics = scene.physics().unwrap();
    let motion = physics.simulate(&scene.balls, scene.shot).unwrap();
    let (stroke, catalog) = (scene.shot.map(|(_, stroke)| stroke), Catalog::built_in());
    diagram(
        physics.table(),
        &motion,
        stroke.as_ref(),
        catalog.ball_sets.get("standard").unwrap(),
    )
}

/// The centre and the radius of the first circle of a colour.
fn circle(svg: &str, colour: &str) -> [f64; 3] {
    let fill = format!("fill=\"{colour}\"");
    let line = svg
        .lines()
        .find(|line| line.starts_with("<circle") && line.contains(&fill));
    let mut values = line.unwrap().split('"').skip(1).step_by(2);
    [(); 3].map(|()| values.next().unwrap().parse().unwrap())
}

#[test]
fn the_table_is_seen_from_above_and_to_scale() {
    let svg = draw("balls = [{ id = 1, pos = [0, 0] }, { id = 2, pos = [1, 0.5] }]");
    let ([x, y, radius], [right, up, _]) = (circle(&svg, "#f4b90f"), circle(&svg, "#1546b0"));
    let metre = right - x;
    assert_eq!(x, 600.0);
    assert!((y - up - 0.5 * metre).abs() < 0.2);
    assert!((radius - 0.028575 * metre).abs() < 0.1);
    assert!(svg.contains(">1</text>") && svg.contains(">2</text>"));
}

#[test]
fn the_tip_and_the_outcome_are_shown() {
    let svg = draw(&sample_text("scene.toml"));
    assert!(svg.contains("Draw with right English") && svg.contains("3 in side-left"));
    let tip = |side: f64, top: f64| {
        let shot = format!("shot = {{ aim_deg = 0, cue_speed = 1, side = {side}, top = {top} }}");
        circle(
            &draw(&format!("balls = [{{ id = 'cue', pos = [0, 0] }}]\n{shot}")),
            "#2f6fd0",
        )
    };
    let (centre, high_right) = (tip(0.0, 0.0), tip(0.3, 0.3));
    assert!(high_right[0] > centre[0] + 10.0 && high_right[1] < centre[1] - 10.0);
}

#[test]
fn a_small_shot_on_a_huge_table_is_still_legible() {
    let svg = draw(
        "table = { length = 100, width = 50 }\nballs = [{ id = 1, pos = [30, 9], vel = [0.5, 0] }]",
    );
    let [x, _, radius] = circle(&svg, "#f4b90f");
    assert!((0.0..1200.0).contains(&x) && radius > 10.0);
}

#[test]
fn a_name_stays_text() {
    let svg = draw("balls = [{ id = '<b>&</svg>', pos = [0, 0.5], vel = [0, 1] }]");
    assert!(svg.contains("&lt;b&gt;&amp;&lt;/svg&gt; in side-left"));
    assert_eq!(svg.matches("</svg>").count(), 1);
}

#[test]
fn an_empty_table_can_be_drawn() {
    let svg = draw("balls = []");
    assert!(svg.ends_with("</svg>\n") && !svg.contains("NaN") && !svg.contains("inf"));
}
