//! Obstacles. The guide, the computer player and the replay all see them, with no more code.
//!
//!     cargo run --example bumpers

use headstring::{
    physics::{Preset, RailModel},
    prelude::*,
};

fn main() -> AppExit {
    App::new()
        .add_plugins((LaunchPlugin::default(), HeadstringPlugins, plugin))
        .run()
}

/// The mod.
pub fn plugin(app: &mut App) {
    app.add_obstacles("bumpers", place_bumpers)
        .add_systems(Update, flash_bumpers.in_set(HeadstringSystems::React));
}

/// Two round bumpers and a diamond, clear of the rack and of the line of the break.
fn place_bumpers(table: &Table) -> Vec<Obstacle> {
    let at = |x: f64, y: f64| DVec2::new(x * table.length(), y * table.width());
    let corners = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
    vec![
        Obstacle::circle("left bumper", at(0.0, 0.2), 0.045).with_model(Springy),
        Obstacle::circle("right bumper", at(0.0, -0.2), 0.045).with_model(Springy),
        // With no model of its own, it answers like a cushion.
        Obstacle::polygon(
            "diamond",
            corners.map(|corner| at(-0.4, 0.0) + corner * 0.06),
        ),
    ]
}

/// Gives back nearly all of the speed, and takes no notice of spin.
struct Springy;

impl RailModel for Springy {
    fn rebound(&self, _: &Preset, ball: &Ball, normal: DVec2) -> (DVec2, DVec3) {
        (ball.vel - 1.95 * ball.vel.project_onto(normal), ball.spin)
    }
}

/// A ring spreads from each hit. It is drawn from the shot on show, so it is in the replay too.
fn flash_bumpers(
    shown: ShownShot,
    physics: Res<TablePhysics>,
    mut gizmos: If<Gizmos<TableGizmos>>,
) {
    use headstring::physics::{EdgeKind, EventKind};

    for event in shown.motion().iter().flat_map(|motion| motion.events()) {
        let age = (shown.time() - event.t) as f32 / 0.3;
        if let EventKind::Rail { edge, .. } = event.kind
            && physics.table().edge(edge).kind == EdgeKind::Obstacle
            && (0.0..1.0).contains(&age)
        {
            let centre = event.balls()[0].1.pos.as_vec2().extend(0.002);
            gizmos.circle(
                centre,
                0.04 + 0.1 * age,
                Color::srgba(1.0, 0.9, 0.4, 1.0 - age),
            );
        }
    }
}
