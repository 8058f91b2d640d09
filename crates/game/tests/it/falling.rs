//! A pocketed ball's way down.

use headstring::{Pocketed, prelude::*};

use crate::fixtures::open;

#[derive(Resource, Default)]
struct Fall(Vec<Transform>);

#[test]
fn a_ball_turns_as_it_drops_clear_of_the_slate_and_the_liner_and_rolls_out_of_sight() {
    let watch = |mut fall: ResMut<Fall>, balls: Query<&Transform, With<Pocketed>>| {
        fall.0.extend(&balls);
    };
    for speed in [0.17, 0.6, 6.0] {
        let mut table = TestTable::new(move |app: &mut App| {
            app.init_resource::<Fall>()
                .add_systems(Update, watch.in_set(HeadstringSystems::React));
        });
        open(
            &mut table,
            r#"balls = [{ id = "cue", pos = [0.01, 0.55] }]"#,
        );
        table
            .shoot(Stroke::new(std::f64::consts::FRAC_PI_2, speed))
            .unwrap();
        let hole = &table.world().resource::<TablePhysics>().table().pockets()[1];
        let edge = hole.radius as f32;
        let from_centre = |ball: &Transform| ball.translation.xy() - hole.centre.as_vec2();
        let fall = &table.world().resource::<Fall>().0;
        let (first, last) = (fall[0], fall[fall.len() - 1]);
        let radius = first.scale.x;

        for ball in fall.iter().filter(|ball| ball.translation.z > -0.1) {
            let from_slate = vec2(
                edge - from_centre(ball).length(),
                ball.translation.z.max(0.0),
            );
            assert!(
                from_slate.length() > radius - 0.001,
                "in the slate at {speed} m/s"
            );
            assert!(
                from_centre(ball).y < edge - radius + 0.001,
                "in the liner at {speed} m/s"
            );
        }
        assert!(first.rotation.angle_between(fall[2].rotation) > 0.05);
        assert!(
            from_centre(&last).length() > edge + radius,
            "still in sight at {speed} m/s"
        );
    }
}
