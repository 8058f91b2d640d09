//! Regions of the cloth, against their closed forms.

use fastrand::Rng;
use headstring_physics::*;

use crate::{assert_near, scenes::*};

const G: f64 = 9.81;
/// The stock cloth's friction.
const SLIDING: f64 = 0.2;
const ROLLING: f64 = 0.01;

fn with(length: f64, regions: impl IntoIterator<Item = Region>) -> Physics {
    let spec = TableSpec::new(length, length / 2.0).with_pockets(Pockets::None);
    on(spec.with_regions(regions), "realistic")
}

fn tilted(length: f64, slope: impl Into<DVec2>) -> Physics {
    with(
        length,
        [Region::everywhere("tilt").with_slope(slope.into())],
    )
}

fn roll(physics: &Physics, from: [f64; 2], vel: [f64; 2]) -> Motion {
    let ball = moving(from, vel.into(), 1.0, 0.0);
    physics.simulate(&[ball], None).unwrap()
}

fn between(name: &str, a: [f64; 2], b: [f64; 2]) -> Region {
    Region::new(name, Area::rectangle(a.into(), b.into()))
}

fn crossings(motion: &Motion) -> Vec<(Option<usize>, BallState)> {
    let crossing = |event: &Event| match event.kind {
        EventKind::Cross { region } => Some((region, event.balls()[0].1)),
        _ => None,
    };
    motion.events().iter().filter_map(crossing).collect()
}

#[test]
fn a_rolling_ball_loses_each_regions_share_of_its_energy() {
    let sand = between("sand", [0.5, -1.0], [0.7, 1.0]).with_friction(0.5, 0.08);
    let motion = roll(&with(20.0, [sand]), [0.0, 0.0], [1.0, 0.0]);
    let [(Some(0), entering), (None, leaving)] = crossings(&motion)[..] else {
        panic!("{motion:?}")
    };
    let squared_in = 1.0 - 2.0 * ROLLING * G * 0.5;
    let squared_out = squared_in - 2.0 * 0.08 * G * 0.2;
    assert_near(entering.pos.x, 0.5, 1e-12);
    assert_near(entering.vel.length_squared(), squared_in, 1e-12);
    assert_near(leaving.vel.length_squared(), squared_out, 1e-12);
    let run_out = squared_out / (2.0 * ROLLING * G);
    assert_near(motion.end(0).pos.x, 0.7 + run_out, 1e-12);
}

#[test]
fn a_sliding_ball_skids_over_a_disc_of_ice() {
    let ice = Region::new("ice", Area::circle(DVec2::X * 0.3, 0.2)).with_friction(0.02, 0.002);
    let stun = moving([0.0, 0.0], DVec2::X * 2.0, 0.0, 0.0);
    let motion = with(40.0, [ice]).simulate(&[stun], None).unwrap();
    let (_, leaving) = crossings(&motion)[1];
    let squared = 4.0 - 2.0 * G * (SLIDING * 0.1 + 0.02 * 0.4);
    assert_near(leaving.pos.x, 0.5, 1e-9);
    assert_near(leaving.vel.length_squared(), squared, 1e-9);
}

#[test]
fn five_sevenths_of_a_slope_acts_on_a_rolling_ball() {
    for slope in [0.01, -0.01] {
        let motion = roll(&tilted(20.0, [slope, 0.0]), [0.0, 0.0], [0.5, 0.0]);
        let braking = G * (ROLLING - slope * 5.0 / 7.0);
        assert_near(motion.end(0).pos.x, 0.25 / (2.0 * braking), 1e-12);
        assert_near(motion.duration(), 0.5 / braking, 1e-12);
    }
}

#[test]
fn a_ball_rolls_back_down_a_ramp_that_it_cannot_climb() {
    let ramp = between("ramp", [0.0, -1.0], [5.0, 1.0]).with_slope(DVec2::NEG_X * 0.1);
    let motion = roll(&with(20.0, [ramp]), [1e-6, 0.0], [1.0, 0.0]);
    let [up, down] = [ROLLING, -ROLLING].map(|friction| G * (0.1 * 5.0 / 7.0 + friction));
    let (_, top) = motion.x_range(0, 0.0, motion.duration());
    assert_near(top, 1.0 / (2.0 * up), 1e-5);
    assert_near(crossings(&motion)[0].1.vel.x, -(down / up).sqrt(), 1e-5);
}

/// With `du/dt = p - k u/|u|` and `u` across `p` at first, the time and both distances have closed forms.
#[test]
fn across_a_slope_a_ball_curls_as_the_closed_form_says() {
    for (slope, speed) in [(0.002, 0.7), (0.007, 0.7), (0.012, 0.3)] {
        let motion = roll(&tilted(20.0, [0.0, slope]), [0.0, 0.0], [speed, 0.0]);
        let (k, p) = (ROLLING * G, slope * G * 5.0 / 7.0);
        let along = 2.0 * k * speed * speed / (4.0 * k * k - p * p);
        let down = p * speed * speed / (4.0 * (k * k - p * p));
        let time = k * speed / (k * k - p * p);
        assert_near(motion.duration(), time, 1e-3 * time);
        let miss = motion.end(0).pos.distance(DVec2::new(along, down));
        assert!(miss < 1e-3 * along, "{miss} m in {along}");
        assert!(motion.events().len() < 150, "{}", motion.events().len());
    }
}

#[test]
fn a_slide_under_a_pull_ends_when_and_how_the_closed_form_says() {
    let pull = DVec2::new(0.0, 1.5);
    let physics = with(40.0, [Region::everywhere("wind").with_pull(pull)]);
    let stun = moving([0.0, 0.0], DVec2::X * 3.0, 0.0, 0.0);
    let motion = physics.simulate(&[stun], None).unwrap();
    let mut events = motion.events().iter();
    let rolls = events.find(|event| event.kind == EventKind::Roll).unwrap();
    let k = 3.5 * SLIDING * G;
    let time = k * 3.0 / (k * k - pull.length_squared());
    assert_near(rolls.t, time, 1e-5);
    let vel = (DVec2::X * 3.0 + pull * time) * 5.0 / 7.0;
    assert_near(rolls.balls()[0].1.vel.distance(vel), 0.0, 1e-5);
}

#[test]
fn a_ball_that_runs_along_a_border_keeps_its_speed() {
    let halves = [1.0, -1.0].map(|y| between("half", [-9.0, 0.0], [9.0, y]));
    for direction in [DVec2::X, towards(180.0)] {
        let motion = roll(&with(20.0, halves.clone()), [0.0, 0.0], direction.into());
        assert_near(motion.end(0).pos.length(), 0.5 / (ROLLING * G), 1e-9);
    }
}

#[test]
fn only_the_region_on_top_acts() {
    let sand = Region::everywhere("sand").with_friction(0.5, 0.1);
    let path = between("path", [-9.0, -0.1], [9.0, 0.1]);
    let motion = roll(&with(20.0, [sand, path]), [0.0, 0.0], [1.0, 0.0]);
    assert_near(motion.end(0).pos.x, 0.5 / (ROLLING * G), 1e-12);
    assert_eq!(motion.region_of(0), Some(1));
}

#[test]
fn a_steep_table_leaves_a_ball_in_its_lowest_corner_and_one_at_rest_where_it_was() {
    let balls = [moving([0.0; 2], DVec2::X, 1.0, 0.0), still(1, -1.0, -0.4)];
    let motion = tilted(2.54, [0.1, 0.05]).simulate(&balls, None).unwrap();
    let corner = DVec2::new(1.27, 0.635) - R;
    assert_near(motion.end(0).pos.distance(corner), 0.0, 2e-3);
    assert_eq!(motion.end(1).pos, balls[1].pos);
    assert!(motion.duration() < 12.0, "{}", motion.duration());
}

#[test]
fn a_ball_settles_on_the_floor_of_a_valley() {
    let sides =
        [1.0, -1.0].map(|y| between("side", [-9.0, 0.0], [9.0, y]).with_slope(DVec2::Y * -0.1 * y));
    let motion = roll(&with(20.0, sides), [0.0, 0.1], [0.8, 0.0]);
    assert_near(motion.end(0).pos.y, 0.0, 1e-3);
    assert!(motion.end(0).pos.x > 2.0 && motion.duration() < 15.0);
}

#[test]
fn a_whirlpool_that_would_drive_a_ball_for_ever_lets_it_go() {
    let quarters = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(|side| {
        let corner = side + side.perp();
        Region::new("current", Area::rectangle(DVec2::ZERO, corner * 2.0)).with_pull(corner.perp())
    });
    let motion = roll(&with(2.54, quarters), [0.3, 0.1], [0.0, 1.0]);
    assert!(
        (60.0..80.0).contains(&motion.duration()),
        "{}",
        motion.duration()
    );
}

#[test]
fn a_pushed_ball_feels_the_region_that_it_is_put_in() {
    let sand = between("sand", [1.0, -1.0], [9.0, 1.0]).with_friction(0.5, 0.1);
    let mut simulation = Simulation::new(with(20.0, [sand]));
    simulation.start(&[still("cue", 0.0, 0.0)], None).unwrap();
    let pushed = moving([2.0, 0.0], DVec2::X, 1.0, 0.0).state();
    simulation.push(0, pushed).unwrap();
    simulation.run_to_rest().unwrap();
    assert_near(
        simulation.motion().end(0).pos.x,
        2.0 + 0.5 / (0.1 * G),
        1e-12,
    );
}

fn any_region(rng: &mut Rng) -> Region {
    let mut point = || DVec2::new(uniform(rng, -1.3, 1.3), uniform(rng, -0.7, 0.7));
    let (a, b, c) = (point(), point(), point());
    let region = match rng.u8(..7) {
        0 => Region::everywhere("all"),
        1 | 2 => Region::new("disc", Area::circle(a, uniform(rng, 0.05, 0.6))),
        3 | 4 => Region::new("box", Area::rectangle(a, b)),
        _ => Region::new("triangle", Area::polygon([a, b, c])),
    };
    let downhill = towards(uniform(rng, 0.0, 360.0));
    match rng.u8(..3) {
        0 => region.with_friction(uniform(rng, 0.02, 1.0), uniform(rng, 0.002, 0.2)),
        1 => region.with_slope(downhill * uniform(rng, 0.0, 0.02)),
        _ => region.with_slope(downhill * uniform(rng, 0.0, 0.3)),
    }
}

#[test]
fn any_break_over_any_regions_ends_lawfully_and_is_stored_whole() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let regions = Vec::from_iter((0..rng.u8(1..6)).map(|_| any_region(rng)));
        let physics = on(
            TableSpec::new(2.54, 1.27).with_regions(regions),
            "realistic",
        );
        let (table, balls) = (physics.table(), break_shot(rng));
        let motion = physics.simulate(&balls, None);
        let motion = motion.unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!(physics.check(&motion.remaining()), Ok(()), "seed {seed}");
        assert!(motion.events().len() < 74_000, "seed {seed} is wound down");

        for ball in (0..balls.len()).filter(|&ball| motion.pocket_of(ball).is_none()) {
            let near = |step: DVec2| table.region_at(motion.end(ball).pos + step * 1e-6);
            let found = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(near);
            assert!(found.contains(&motion.region_of(ball)), "seed {seed}");
        }
        // Each event must take up a ball where the leg before it has brought it.
        for (index, event) in motion.events().iter().enumerate().take(400) {
            let (ball, state) = event.balls()[0];
            let jump = motion.state_before(index, ball).pos.distance(state.pos);
            assert!(jump < 1e-9, "seed {seed}, event {index}");
        }
        let stored = serde_json::to_string(&motion).unwrap();
        assert_eq!(serde_json::from_str::<Motion>(&stored).unwrap(), motion);
    }
}

#[test]
fn a_faulty_region_is_named_with_its_cause() {
    let bow_tie = [[0.0, 0.0], [1.0, 0.5], [1.0, 0.0], [0.0, 0.5]].map(DVec2::from);
    let flat = Region::everywhere("pit");
    for (region, cause) in [
        (flat.clone().with_slope(DVec2::X), "slope is 1.0"),
        (flat.clone().with_pull(DVec2::NAN), "pull is NaN"),
        (flat.with_friction(0.2, 0.0), "its rolling_friction is 0.0"),
        (Region::new("pit", Area::polygon(bow_tie)), "crosses itself"),
        (Region::new("pit", Area::circle(DVec2::ZERO, 0.0)), "radius"),
    ] {
        let error = Table::new(TableSpec::new(2.54, 1.27).with_regions([region])).unwrap_err();
        let words = error.to_string();
        assert!(
            words.contains("\"pit\"") && words.contains(cause),
            "{words}"
        );
    }
}
