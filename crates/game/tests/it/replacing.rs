//! Each part can be replaced, and the rest still works.

use headstring::{
    AudioPlugin, CameraPlugin, MainCamera, Menu, RenderPlugin, Sound, Soundtrack,
    bevy::{self, app::PluginGroupBuilder, input::touch::TouchPhase},
    egui::accesskit::Role,
    prelude::*,
    scenery,
};

use crate::{fixtures::*, phone::UPRIGHT, screen::Screen};

fn unseen() -> PluginGroupBuilder {
    let plugins = HeadstringPlugins.build().disable::<RenderPlugin>();
    plugins.disable::<AudioPlugin>()
}

fn phone(plugins: PluginGroupBuilder, mods: impl Plugin) -> Screen {
    let mut screen = Screen::of(whole_game(plugins, mods), UPRIGHT.x, UPRIGHT.y);
    screen.finger(0, TouchPhase::Canceled, Vec2::ZERO);
    screen.settle();
    screen
}

/// Pulls the power bar, and waits for the ruling.
#[track_caller]
fn shoot_by_touch(screen: &mut Screen) {
    let (handle, step) = (screen.handle(), screen.session().history().cursor());
    screen.swipe(handle, vec2(0.0, 90.0));
    screen.wait_for_rest();
    assert_eq!(screen.session().history().cursor(), step + 1);
}

fn own_scoreboard(InMut(ui): InMut<egui::Ui>, session: Res<Session>) {
    _ = ui.button(format!("Step {}", session.history().cursor()));
}

#[test]
fn the_scoreboard_on_a_desktop_and_on_a_phone() {
    let mods = |app: &mut App| _ = app.replace_scoreboard(own_scoreboard);
    let mut desktop = Screen::of(whole_game(unseen(), mods), 1280.0, 720.0);
    assert!(!desktop.says("Step"), "free play has no score");
    desktop.send(Intent::NewGame(NewGame::new("9-ball")));
    assert!(desktop.says("Step 0") && desktop.says("Menu"));
    assert_eq!(desktop.panel("score").height(), 0.0);

    let mut phone = phone(unseen(), mods);
    phone.send(Intent::NewGame(NewGame::new("9-ball").with_seed(1)));
    phone.settle();
    assert!(phone.button("Step 0").max.y <= phone.panel("headstring:header").min.y);
    shoot_by_touch(&mut phone);
    phone.settle();
    let buttons = phone.named(Role::Button);
    assert!(phone.says("Step 1") && phone.says("Player "), "{buttons:?}");
}

#[test]
fn the_menu_which_still_leads_to_the_games_pages() {
    fn own_menu(InMut(ui): InMut<egui::Ui>, mut controls: headstring::widgets::Controls) {
        controls.button(ui, "Nine", Intent::NewGame(NewGame::new("9-ball")));
        controls.button(ui, "Options", Intent::OpenMenu("Settings".into()));
    }
    let mut phone = phone(unseen(), |app: &mut App| _ = app.replace_menu(own_menu));
    phone.tap_button("Menu");
    assert_eq!(phone.named(Role::Button).len(), 2);
    phone.tap_button("Options");
    assert_eq!(phone.world().resource::<Menu>().page(), Some("Settings"));
    phone.tap_button("Back");
    phone.tap_button("Nine");
    assert_eq!(phone.session().game(), "9-ball");
    phone.settle();
    shoot_by_touch(&mut phone);
}

#[test]
fn the_camera_which_aiming_and_the_hud_then_follow() {
    let plugins = HeadstringPlugins.build().disable::<CameraPlugin>();
    let mut phone = phone(plugins.disable::<AudioPlugin>(), |app: &mut App| {
        app.add_systems(Startup, |mut commands: Commands| {
            let above = Transform::from_xyz(0.0, 0.0, 7.0).looking_at(Vec3::ZERO, Vec3::NEG_X);
            commands.spawn((MainCamera, above));
        });
    });
    phone.send(Intent::OpenText(STRAIGHT_POT.into()));
    let place = DVec2::new(0.5, 0.15);
    let pixel = phone.pixel(place);
    phone.tap(pixel);
    assert_eq!(phase(&phone), Phase::Aiming);
    assert!(aim(&phone).aim.sin().abs() < 0.01, "{:?}", aim(&phone));
    shoot_by_touch(&mut phone);
    assert_eq!(phone.eye().1.translation().z, 7.0);
}

#[test]
fn the_cue_which_is_still_held_to_the_ball() {
    #[derive(Component)]
    struct Broom;

    let app = &mut whole_game(HeadstringPlugins.build(), |app: &mut App| {
        app.add_observer(|add: On<Add, scenery::Cue>, mut commands: Commands| {
            let broom = (Broom, Transform::default(), Visibility::default());
            let mut cue = commands.entity(add.entity);
            cue.despawn_children().with_child(broom);
        });
    });
    tap(app, KeyCode::Space);
    run_frames(app, 2);
    let world = app.world_mut();
    let mut brooms =
        world.query_filtered::<(&GlobalTransform, &InheritedVisibility, &ChildOf), With<Broom>>();
    let (tip, seen, parent) = brooms.single(world).unwrap();
    let ball = world.resource::<Session>().cue_ball().unwrap().pos;
    assert!(seen.get() && tip.translation().xy().distance(ball.as_vec2()) < 0.3);
    assert_eq!(world.get::<Children>(parent.0).unwrap().len(), 1);
    tap(app, KeyCode::Space);
    run_frames(app, 2);
    assert_eq!(phase(app), Phase::Rolling);
}

/// The samples of a straight pot, and the recordings that it started.
fn listen(mods: impl Plugin) -> (Vec<f32>, Vec<String>, TestTable) {
    let engine = (AssetPlugin::default(), bevy::audio::AudioPlugin::default());
    let mut table = TestTable::new((engine, TransformPlugin, AudioPlugin, mods));
    open(&mut table, STRAIGHT_POT);
    let soundtracks = table.world().resource::<Assets<Soundtrack>>();
    let mut stream = soundtracks.iter().next().unwrap().1.decoder();
    let shot = [
        Intent::StartAiming,
        Intent::SetStroke(stop_shot()),
        Intent::Shoot,
    ];
    table.world_mut().write_message_batch(shot);
    let (mut samples, mut recordings) = (vec![], vec![]);
    for _ in 0..60 {
        table.update();
        samples.extend(stream.by_ref().take(1600));
        let mut players = table.world_mut().query::<&AudioPlayer>();
        let paths = players.iter(table.world()).filter_map(|it| it.0.path());
        recordings.extend(paths.map(ToString::to_string));
    }
    recordings.dedup();
    (samples, recordings, table)
}

#[test]
fn one_sound_while_the_others_are_as_they_were() {
    let (usual, none, _) = listen(|_: &mut App| {});
    let (modded, recordings, mut table) =
        listen(|app: &mut App| _ = app.replace_sound(Sound::Pocket, "cheer.ogg"));
    assert_eq!((none.len(), recordings), (0, vec!["cheer.ogg".into()]));
    let alike = usual
        .iter()
        .zip(&modded)
        .take_while(|(a, b)| a == b)
        .count();
    assert!(alike < usual.len(), "the pocket's own sound has gone");
    assert!(usual[..alike].iter().any(|sample| sample.abs() > 0.02));

    run_frames(&mut table, 90);
    let mut players = table.world_mut().query::<&AudioPlayer>();
    assert_eq!(players.iter(table.world()).count(), 0);
}

#[test]
fn a_second_replacement_is_reported() {
    let table = TestTable::new(|app: &mut App| {
        app.replace_scoreboard(own_scoreboard)
            .replace_scoreboard(own_scoreboard);
    });
    assert_reported(&table, &["Two mods replace the scoreboard"]);
}
