//! A table-length cut, by mouse alone.

use headstring::{
    formats::{Catalog, Scene},
    physics::Stroke,
};

use super::desktop::Desktop;

const LONG_CUT: &str = "balls = [{ id = 'cue', pos = [-1.0, 0.2] }, { id = '1', pos = [0.85, 0.35] }, { id = '2', pos = [-1.1, -0.5] }]";

/// The middle of the aims that pot the 1 in the far corner, in degrees.
fn best_aim(speed: f64) -> f64 {
    let scene = Scene::parse(LONG_CUT, "the scene", &Catalog::built_in()).unwrap();
    let physics = scene.physics().unwrap();
    let pots = |degrees: &f64| {
        let stroke = physics.playable(&scene.balls, 0, Stroke::new(degrees.to_radians(), speed));
        let pocket = physics
            .simulate(&scene.balls, Some((0, stroke)))
            .unwrap()
            .pocket_of(1);
        pocket.is_some_and(|pocket| physics.table().pockets()[pocket].name == "foot-left")
    };
    let aims: Vec<_> = (0..300)
        .map(|step| 2.5 + 0.01 * f64::from(step))
        .filter(pots)
        .collect();
    aims[aims.len() / 2]
}

#[test]
fn point_refine_and_shoot() {
    let mut desktop = Desktop::start(Some(LONG_CUT), &[]);
    let wanted = best_aim(desktop.number("/aim/speed"));

    desktop.drag(
        desktop.point("/balls/cue/pixel"),
        desktop.point("/balls/1/pixel"),
    );
    desktop.wait_for_phase("Aiming");
    desktop.settle();
    let rough_error = desktop.number("/aim/degrees") - wanted;
    assert!(
        rough_error.abs() > 0.3,
        "pointing at the ball is not yet the cut"
    );

    let [left, top] = desktop.point("/panels/headstring:aim-wheel/0");
    let [x, y] = [left + 30.0, top + 20.0];
    desktop.xdotool(&format!(
        "mousemove --window WINDOW {x:.0} {y:.0} mousedown 1"
    ));
    desktop.settle();
    desktop.xdotool(&format!(
        "mousemove_relative -- {:.0} 0 mouseup 1",
        rough_error / 0.01
    ));
    desktop.settle();
    assert!(
        (desktop.number("/aim/degrees") - wanted).abs() < 0.05,
        "{:#}",
        desktop.state
    );

    desktop.click(1, [640.0, 380.0]);
    desktop.wait_for("the ruling", |state| state["step"] == 1);
    desktop.settle();
    assert!(desktop.state["balls"]["1"].is_null(), "{:#}", desktop.state);
}
