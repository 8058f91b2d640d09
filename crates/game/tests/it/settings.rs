//! Settings are kept, applied at once, and never cost the player the game.

use std::fs;

use headstring::{GuideLevel, Settings, Tier, prelude::*};

use crate::fixtures::*;

#[test]
fn version_1_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("settings.toml"),
        include_str!("../samples/settings-v1.toml"),
    )
    .unwrap();
    let table = TestTable::with_files(files(home.path()), with_devices);
    assert_eq!(problems(&table), [""; 0]);
    let settings = table.world().resource::<Settings>();
    assert_eq!(
        (settings.tier(), settings.guide, settings.cloth),
        (Tier::High, GuideLevel::Full, [30, 118, 176])
    );
    assert_eq!(
        (settings.volume, settings.ui_scale, settings.sensitivity),
        (0.5, 1.15, 2.0)
    );
    assert!(settings.invert && settings.reduced_motion && settings.ball_set == "colour-blind");
    assert_eq!(
        settings.controls["confirm"],
        [Binding::Button(GamepadButton::North)]
    );
    assert_eq!(
        table
            .world()
            .resource::<Actions>()
            .key_name(Action::LEFT)
            .unwrap(),
        "B"
    );
    let physics = table.world().resource::<TablePhysics>();
    assert!(physics.table().length() < 2.0 && physics.preset().ball.restitution == 1.0);
}

#[test]
fn a_change_applies_at_once_and_is_there_next_time() {
    let home = tempfile::tempdir().unwrap();
    let mut table = TestTable::with_files(files(home.path()), with_devices);
    table.send(Intent::Rebind(Action::LEFT));
    tap(&mut table, KeyCode::KeyB);
    table.world_mut().resource_mut::<Settings>().table = "8ft".into();
    table.send(Intent::NextGuide);
    assert_eq!(
        table.world().resource::<TablePhysics>().table().length(),
        2.3368
    );
    table.world_mut().resource_mut::<Settings>().physics = "classic".into();
    table.update();
    assert_eq!(
        table
            .world()
            .resource::<TablePhysics>()
            .preset()
            .ball
            .restitution,
        1.0
    );

    let again = TestTable::with_files(files(home.path()), ());
    assert_eq!(
        again.world().resource::<Settings>(),
        table.world().resource::<Settings>()
    );
    assert_eq!(again.world().resource::<Settings>().guide, GuideLevel::Full);
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let home = tempfile::tempdir().unwrap();
    let damaged = "version = 1\nvolume = [oops";
    fs::write(home.path().join("settings.toml"), damaged).unwrap();
    let mut table = TestTable::with_files(files(home.path()), ());
    assert_reported(&table, &["settings.toml"]);
    assert_eq!(*table.world().resource::<Settings>(), Settings::default());

    table.send(Intent::NextGuide);
    let mut kept = fs::read_dir(home.path())
        .unwrap()
        .filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
    assert!(kept.any(|text| text == damaged));
}

#[test]
fn values_out_of_range_and_names_that_are_gone_still_give_a_game() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("settings.toml"),
        "version = 1\nvolume = 90\nui_scale = 0\ntable = 'pyramid'",
    )
    .unwrap();
    let mut table = TestTable::with_files(files(home.path()), ());
    assert_reported(&table, &["pyramid"]);
    let settings = table.world().resource::<Settings>();
    assert_eq!((settings.volume, settings.ui_scale), (1.0, 0.75));
    new_game(&mut table, "9-ball", []);
    assert!(table.shoot(Stroke::new(0.0, 2.0)).is_some());
}
