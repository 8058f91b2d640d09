//! What is drawn, checked by drawing it.

use std::f32::consts::{FRAC_PI_2, TAU};

use headstring::{GuideLevel, prelude::*};

use crate::studio::Studio;

const SIZE: UVec2 = uvec2(320, 180);
const TWO_BALLS: &str = r#"
    balls = [{ id = "cue", pos = [-0.3, 0.3] }, { id = "8", pos = [0.0, 0.3] }]
"#;

fn overhead(focus: Vec3, height: f32) -> Framing {
    Framing::new(focus, FRAC_PI_2, FRAC_PI_2, height)
}

/// A mod's matte tile lies on grey cloth, in the cloth's own colour. Returns a point of each.
fn lay_tile(studio: &mut Studio) -> [Vec3; 2] {
    studio.send(Intent::OpenText(TWO_BALLS.into()));
    studio.settings().cloth = [100; 3];
    let [cloth, tile] = [-0.06, 0.06].map(|x| vec3(x, 0.0, 0.002));
    let world = studio.world_mut();
    let mesh = Mesh3d(world.add_asset(Rectangle::from_length(0.06)));
    let material = MeshMaterial3d::<StandardMaterial>(world.add_asset(StandardMaterial {
        // The weave darkens the cloth a little.
        base_color: Color::srgb_u8(92, 92, 92),
        perceptual_roughness: 1.0,
        reflectance: 0.0,
        ..default()
    }));
    world.spawn((mesh, material, Transform::from_translation(tile)));
    [cloth, tile]
}

#[track_caller]
fn assert_alike([cloth, tile]: [f32; 2]) {
    assert!(
        cloth > 0.05 && (0.75..1.33).contains(&(tile / cloth)),
        "the cloth has {cloth}, and the tile {tile}"
    );
}

#[test]
fn our_lamps_and_a_mods_lights_fall_alike_on_the_cloth_and_on_a_mods_mesh() {
    let mut studio = Studio::new(|_: &mut App| {});
    let points = lay_tile(&mut studio);
    let ball = vec3(0.022, 0.3, 0.047);
    let view = overhead(Vec3::Y * 0.15, 0.8);
    let plain = studio.photograph(view, SIZE);
    assert_alike(points.map(|point| plain.at(point).green));

    let color = Color::linear_rgb(1.0, 0.0, 0.0);
    let lights: [&dyn Fn(&mut EntityWorldMut); 3] = [
        &|light| {
            _ = light.insert(PointLight {
                color,
                intensity: 60_000.0,
                ..default()
            })
        },
        &|light| {
            _ = light.insert(SpotLight {
                color,
                intensity: 60_000.0,
                ..default()
            })
        },
        &|light| {
            _ = light.insert(DirectionalLight {
                color,
                illuminance: 5_000.0,
                ..default()
            })
        },
    ];
    for switch_on in lights {
        let mut light = studio.world_mut().spawn(Transform::from_xyz(0.0, 0.0, 1.0));
        switch_on(&mut light);
        let light = light.id();
        let lit = studio.photograph(view, SIZE);
        let gain = |point| lit.at(point) - plain.at(point);
        assert_alike(points.map(|point| gain(point).red));
        assert!(gain(points[0]).green.abs() < 0.01, "our lamps count twice");
        assert!(
            gain(ball - Vec3::X * 0.3).red > 0.02,
            "the cue ball is not lit"
        );
        studio.world_mut().despawn(light);
    }
}

#[test]
fn a_mods_mesh_casts_a_shadow_on_the_cloth_from_a_mods_light() {
    let mut studio = Studio::new(|_: &mut App| {});
    let world = studio.world_mut();
    let block = Mesh3d(world.add_asset(Cuboid::from_length(0.1)));
    let material = MeshMaterial3d::<StandardMaterial>(world.add_asset(StandardMaterial::default()));
    world.spawn((block, material, Transform::from_xyz(0.0, 0.3, 0.3)));
    let light = SpotLight {
        intensity: 100_000.0,
        shadow_maps_enabled: true,
        ..default()
    };
    world.spawn((
        light,
        Transform::from_xyz(0.0, 0.6, 0.6).looking_at(Vec3::ZERO, Vec3::Z),
    ));
    let picture = studio.photograph(overhead(Vec3::ZERO, 0.8), SIZE);
    let [shaded, lit] = [0.0, 0.25].map(|x| picture.at(Vec3::X * x).green);
    assert!(lit > 1.5 * shaded, "{lit} and {shaded}");
}

#[test]
fn no_view_sees_out_of_the_room() {
    let mut studio = Studio::new(|app: &mut App| {
        app.add_table("field", TableSpec::new(100.0, 50.0));
    });
    studio.insert_resource(ClearColor(Color::srgb(1.0, 0.0, 1.0)));
    let sees_void = |studio: &mut Studio, view, size| {
        let picture = studio.photograph(view, size);
        picture.pixels().any(|pixel| pixel[..3] == [255, 0, 255])
    };
    let from_afar = Framing::new(Vec3::ZERO, 0.0, 0.5, 1000.0);
    assert!(sees_void(&mut studio, from_afar, SIZE));
    for (table, length) in [("9ft", 2.54_f64), ("field", 100.0)] {
        let mut game = NewGame::new("free");
        game.table = Some(table.into());
        studio.send(Intent::NewGame(game));
        assert_eq!(
            studio.world().resource::<TablePhysics>().table().length(),
            length
        );
        // An upright phone stands furthest back: about six lengths, zoomed out.
        for (size, lengths) in [
            (uvec2(39, 84), 6.0),
            (uvec2(86, 36), 3.0),
            (uvec2(86, 36), 1.2),
        ] {
            for (turn, pitch) in [
                (0.0, 0.06),
                (0.15, 0.56),
                (0.3, 0.06),
                (0.55, 0.25),
                (0.85, FRAC_PI_2),
            ] {
                let view = Framing::new(Vec3::ZERO, turn * TAU, pitch, lengths * length as f32);
                assert!(!sees_void(&mut studio, view, size), "{table}: {view:?}");
            }
        }
    }
}

#[test]
fn the_guide_lines_of_the_8_and_the_cue_ball_show_on_any_cloth() {
    let mut studio = Studio::new(|_: &mut App| {});
    studio.send(Intent::OpenText(TWO_BALLS.into()));
    studio.send(Intent::StartAiming);
    // With draw, so that the line beyond the 8 is its own.
    studio.send(Intent::SetStroke(Stroke::new(0.0, 3.0).with_tip(0.0, -0.4)));
    studio.settings().guide = GuideLevel::default();
    for cloth in [[0; 3], [26, 126, 82], [140, 38, 52], [128; 3], [255; 3]] {
        studio.settings().cloth = cloth;
        let picture = studio.photograph(overhead(Vec3::Y * 0.3, 0.6), SIZE);
        // Before the contact, and after it.
        for x in [-0.17, 0.1] {
            let light = |y: f32| picture.at(vec3(x, 0.3 + y, 0.0)).luminance() + 0.05;
            let across = (-8..=8i8).map(|step| light(f32::from(step) * 0.001) / light(0.03));
            let contrast = across
                .map(|ratio| ratio.max(1.0 / ratio))
                .fold(0.0, f32::max);
            assert!(contrast > 2.0, "{contrast} at {x} on {cloth:?}");
        }
    }
}
