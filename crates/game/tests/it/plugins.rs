//! How the plugins fit together.

use headstring::{
    AudioPlugin, CameraPlugin, HudPlugin, InputPlugin, MainCamera, RenderPlugin,
    bevy::{platform::collections::HashMap, window::PrimaryWindow},
    prelude::*,
};

use crate::fixtures::*;

fn plays_without<P: Plugin>() {
    let mut app = whole_game(HeadstringPlugins.build().disable::<P>(), |_: &mut App| {});
    let intents = [
        Intent::OpenText(STRAIGHT_POT.into()),
        Intent::Menu,
        Intent::Dismiss,
        Intent::StartAiming,
        Intent::SetStroke(stop_shot()),
    ];
    for intent in intents.into_iter().chain([
        Intent::Camera(CameraIntent::NextView),
        Intent::Hurry(true),
        Intent::Shoot,
    ]) {
        app.world_mut().write_message(intent);
        app.update();
    }
    run_frames(&mut app, 20);
    assert_eq!(
        app.world().resource::<Session>().position().down,
        ["3".into()]
    );
}

#[test]
fn the_camera_can_be_left_out() {
    plays_without::<CameraPlugin>();
}

#[test]
fn the_renderer_can_be_left_out() {
    plays_without::<RenderPlugin>();
}

#[test]
fn the_hud_can_be_left_out() {
    plays_without::<HudPlugin>();
}

#[test]
fn the_audio_can_be_left_out() {
    plays_without::<AudioPlugin>();
}

#[test]
fn the_input_can_be_left_out() {
    plays_without::<InputPlugin>();
}

/// The pairs of the game's and the tests' systems that share data and have no order.
fn ambiguities(mut table: TestTable) -> Vec<[String; 2]> {
    // A schedule is analysed when it first runs, and a break runs them all.
    table.shoot(Stroke::new(0.0, 5.0)).unwrap();
    let mut pairs = vec![];
    for (_, schedule) in table.world().resource::<Schedules>().iter() {
        let Ok(systems) = schedule.systems() else {
            continue;
        };
        let names: HashMap<_, _> = systems
            .map(|(key, system)| (key, system.name().to_string()))
            .collect();
        let conflicts = schedule.graph().conflicting_systems().iter();
        pairs.extend(conflicts.map(|(a, b, _)| [names[a].clone(), names[b].clone()]));
    }
    pairs.retain(|pair| pair.iter().all(|name| !name.contains("bevy_")));
    pairs
}

#[test]
fn gameplay_systems_have_no_ambiguous_order() {
    assert_eq!(ambiguities(TestTable::new(())), [[""; 2]; 0]);
    let careless = |app: &mut App| {
        app.add_systems(Update, |_: ResMut<Session>| {});
    };
    assert!(!ambiguities(TestTable::new(careless)).is_empty());
}

#[test]
fn the_whole_table_is_in_view_in_any_window_and_the_camera_stays_above_it() {
    let mut app = whole_game(
        HeadstringPlugins
            .build()
            .disable::<RenderPlugin>()
            .disable::<HudPlugin>(),
        |_: &mut App| {},
    );
    let camera = |app: &mut App| {
        run_frames(app, 25);
        let world = app.world_mut();
        let (camera, eye) = world
            .query_filtered::<(&Camera, &GlobalTransform), With<MainCamera>>()
            .single(world)
            .unwrap();
        (camera.clone(), *eye)
    };
    for (width, height) in [
        (1024.0, 600.0),
        (3840.0, 1080.0),
        (600.0, 1200.0),
        (800.0, 800.0),
    ] {
        let world = app.world_mut();
        let (window, mut size) = world
            .query_filtered::<(Entity, &mut Window), With<PrimaryWindow>>()
            .single_mut(world)
            .unwrap();
        size.resolution.set(width, height);
        world.write_message(headstring::bevy::window::WindowResized {
            window,
            width,
            height,
        });
        let (camera, eye) = camera(&mut app);
        for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let corner = camera
                .world_to_ndc(&eye, vec3(1.42 * x, 0.785 * y, 0.04))
                .unwrap();
            assert!(
                corner.xy().abs().max_element() < 1.0,
                "{width} x {height}: {corner}"
            );
        }
    }
    for tilt in [-9.0, 9.0] {
        app.world_mut().write_message_batch(
            [CameraIntent::Orbit(Vec2::Y * tilt), CameraIntent::Zoom(9.0)].map(Intent::Camera),
        );
        let (_, eye) = camera(&mut app);
        assert!(eye.translation().z > 0.05 && eye.up().z > -1e-4, "{eye:?}");
    }
}
