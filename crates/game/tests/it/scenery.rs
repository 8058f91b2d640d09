//! Finding the scene's parts, changing them, and looking at them from elsewhere.

use headstring::{
    MainCamera, SecondCamera,
    bevy::{
        ecs::reflect::{ReflectComponent, ReflectResource},
        reflect::TypeRegistration,
    },
    bevy_egui::PrimaryEguiContext,
    prelude::*,
    scenery,
};

use crate::{
    fixtures::*,
    mods::{bumpers, disco},
};

fn all<T: Component>(app: &mut App) -> Vec<Entity> {
    let mut query = app.world_mut().query_filtered::<Entity, With<T>>();
    query.iter(app.world()).collect()
}

#[test]
fn every_part_is_marked() {
    let app = &mut whole_game(HeadstringPlugins.build(), bumpers::plugin);
    let wholes = [
        all::<scenery::Table>(app),
        all::<scenery::Cloth>(app),
        all::<scenery::Frame>(app),
        all::<scenery::Cue>(app),
        all::<scenery::Lamps>(app),
        all::<scenery::Room>(app),
        all::<MainCamera>(app),
    ];
    assert_eq!(wholes.map(|found| found.len()), [1; 7]);
    assert_eq!(all::<scenery::Cushion>(app).len(), 6);
    assert_eq!(all::<scenery::Obstacle>(app).len(), 3);
    let pockets = all::<scenery::Pocket>(app).into_iter();
    let is_it = |part: &Entity| app.world().get::<Name>(*part).unwrap().as_str() == "side-left";
    assert_eq!(pockets.filter(is_it).count(), 2, "its hole and its liner");
}

#[test]
fn a_hidden_cue_stays_hidden_and_a_despawned_room_harms_nothing() {
    let app = &mut whole_game(HeadstringPlugins.build(), |_: &mut App| {});
    let (cue, room) = (all::<scenery::Cue>(app)[0], all::<scenery::Room>(app)[0]);
    let is_seen = |app: &App| app.world().get::<InheritedVisibility>(cue).unwrap().get();
    app.world_mut().despawn(room);
    tap(app, KeyCode::Space);
    run_frames(app, 2);
    assert!(is_seen(app));
    app.world_mut().entity_mut(cue).insert(Visibility::Hidden);
    run_frames(app, 2);
    assert!(phase(app) == Phase::Aiming && !is_seen(app));
}

#[test]
fn replaced_lamps_stay_replaced_on_the_next_table() {
    let app = &mut whole_game(HeadstringPlugins.build(), disco::plugin);
    let mut game = NewGame::new("free");
    game.table = Some("7ft".into());
    app.world_mut().write_message(Intent::NewGame(game));
    run_frames(app, 2);
    let [lamps] = all::<scenery::Lamps>(app)[..] else {
        panic!("there is one set of lamps")
    };
    assert_eq!(app.world().get::<Children>(lamps).unwrap().len(), 1);
}

#[test]
fn the_hud_keeps_to_the_main_camera_even_if_a_mods_came_first() {
    let app = &mut whole_game(HeadstringPlugins.build(), |app: &mut App| {
        app.world_mut().spawn(SecondCamera);
    });
    assert_eq!(all::<Camera>(app).len(), 2);
    assert_eq!(all::<PrimaryEguiContext>(app), all::<MainCamera>(app));
}

#[test]
fn an_inspector_finds_the_public_components_and_resources() {
    let app = &mut whole_game(HeadstringPlugins.build(), |_: &mut App| {});
    let ball = all::<PoolBall>(app)[0];
    let registry = app.world().resource::<AppTypeRegistry>().read();
    let ours = |name: &str| {
        let is_it = |it: &&TypeRegistration| {
            let path = it.type_info().type_path_table();
            path.crate_name() == Some("headstring") && path.ident() == Some(name)
        };
        registry.iter().find(is_it).expect(name)
    };
    let resources = "Actions Aim BallLooks DraftLayout HouseLights Library Menu OnlineMatch OnlinePlayer \
        OnlineServer PageAddress Playback PlayerFiles Prediction Session Settings SharedLink TablePhysics";
    for name in resources.split_whitespace() {
        assert!(ours(name).data::<ReflectResource>().is_some(), "{name}");
    }
    for name in "MainCamera SecondCamera Pocketed Rail TablePocket Cue Lamps".split(' ') {
        assert!(ours(name).data::<ReflectComponent>().is_some(), "{name}");
    }
    let component = ours("PoolBall").data::<ReflectComponent>().unwrap();
    let ball = component.reflect(app.world().entity(ball)).unwrap();
    assert_eq!(ball.path::<f64>("radius"), Ok(&Ball::RADIUS));
}
