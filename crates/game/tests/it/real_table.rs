//! Advice for the player's own rating, on their own cloth, to take to a real table.

use std::fs;

use headstring::{
    CoachIntent, MeasureIntent, OwnRating,
    formats::{Deed, Entry},
    prelude::*,
    rules::Rating,
};

use crate::{career::at_home, fixtures::*, phone::UPRIGHT, screen::Screen};

const LONG_POT: &str = r#"
    balls = [{ id = "cue", pos = [-0.2, 0.1] }, { id = "9", pos = [0.7, 0.25] }]
    game = { rules = "9-ball" }
"#;

/// By d = a t² / 2, this is a cloth with a quarter more friction than the usual 0.01.
fn measure_slow_cloth(table: &mut TestTable, name: &str) {
    table.send(MeasureIntent::Begin(Some(name.into())));
    for start in [0.0, 30.0] {
        for seconds in [0.0, 1.6, 7.0] {
            table.send(MeasureIntent::Tap(start + seconds));
        }
        table.send(MeasureIntent::Mark(1.8));
        table.send(MeasureIntent::Add);
    }
    table.send(MeasureIntent::Keep);
    run_frames(table, 2);
}

fn friction(table: &TestTable) -> f64 {
    let physics = table.world().resource::<TablePhysics>();
    physics.preset().cloth.rolling_friction
}

#[test]
fn a_measured_cloth_is_used_at_once_and_after_a_restart_but_only_on_its_table() {
    let home = tempfile::tempdir().unwrap();
    let mut table = at_home(home.path());
    measure_slow_cloth(&mut table, "9ft");
    let slow = friction(&table);
    assert!((slow / 0.0125 - 1.0).abs() < 0.05, "{slow}");

    let mut table = at_home(home.path());
    assert_eq!(friction(&table), slow);
    new_game(&mut table, "8-ball", [person(), person()]);
    assert_eq!(friction(&table), slow);
    new_game(&mut table, "snooker", [person(), person()]);
    assert_eq!(friction(&table), 0.01);
    measure_slow_cloth(&mut table, "snooker");
    new_game(&mut table, "snooker", [person(), person()]);
    assert!(friction(&table) > 0.012);
    // A scene says what it is played with.
    open(&mut table, LONG_POT);
    assert_eq!(friction(&table), 0.01);
}

/// The chance in the coach's first sentence for an owner who has won or lost ten racks, and their rating.
fn advised_chance(won: bool) -> (u32, f64) {
    let home = tempfile::tempdir().unwrap();
    let rack = |id| {
        Entry::new(
            id,
            "8-ball",
            Deed::rack(id, "ray", Rating::known(450.0), won),
        )
    };
    files(home.path())
        .add_to_profile("Player 1", &Vec::from_iter((0..10).map(rack)))
        .unwrap();
    let mut table = at_home(home.path());
    open(&mut table, LONG_POT);
    table.send(CoachIntent::Toggle);
    run_frames(&mut table, 2);
    let picture = home.path().join("diagrams/advice.svg");
    while !picture.exists() {
        table.send(CoachIntent::SavePicture);
    }
    let svg = fs::read_to_string(picture).unwrap();
    let (before, _) = svg.split_once("%</text>").unwrap();
    let chance = before.rsplit(' ').next().unwrap().parse().unwrap();
    (chance, table.world().resource::<OwnRating>().0.unwrap())
}

#[test]
fn the_saved_picture_has_the_odds_for_the_owners_rating() {
    let (strong, weak) = (advised_chance(true), advised_chance(false));
    assert!(strong.1 > 700.0 && weak.1 < 200.0, "{strong:?} {weak:?}");
    assert_ne!(strong.0, weak.0);
}

#[test]
fn on_a_phone_a_tap_on_a_shot_gives_its_directions_and_another_leads_back() {
    let mut screen = Screen::phone(UPRIGHT);
    screen.send(Intent::OpenText(LONG_POT.into()));
    screen.send(CoachIntent::Toggle);
    while !screen.says("The 9 in") {}
    screen.settle();
    screen.tap_button("The 9 in");
    screen.settle();
    assert!(phase(&screen) == Phase::Aiming && screen.says("Picture"));
    screen.tap_button("Others");
    assert!(screen.says("For: Me, unrated"));
}
