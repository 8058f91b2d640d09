//! Profiles, ratings, knockouts and the analysis, as a match feeds them.

use std::{fs, path::Path};

use headstring::{
    GuideLevel, Settings,
    ai::{Decision, Player, Turn},
    formats::{Deed, Entry, Profile, SavedMatch},
    prelude::*,
    rules::{AttemptKind, Move, Rating, Seeded},
};

use crate::fixtures::*;

fn at_home(home: &Path) -> TestTable {
    let mut table = TestTable::with_files(files(home), ());
    set_frame_rate(&mut table, 4);
    table
}

fn start(table: &mut TestTable, seats: [Seat; 2], race_to: u32) {
    let mut game = NewGame::new("9-ball").with_seats(seats).with_seed(1);
    game.race_to = race_to;
    table.send(Intent::NewGame(game));
    table.update();
}

fn ann() -> Seat {
    Seat::Person("Ann".into())
}

fn deeds(home: &Path, name: &str) -> Vec<Deed> {
    let (profile, errors) = files(home).profile(name);
    assert_eq!(errors, []);
    profile.entries.into_iter().map(|it| it.deed).collect()
}

#[test]
fn a_fair_win_is_rated_by_its_guide_and_opens_the_ladder() {
    let home = tempfile::tempdir().unwrap();
    let mut table = at_home(home.path());
    table.world_mut().resource_mut::<Settings>().guide = GuideLevel::Full;
    start(&mut table, [ann(), computer("beginner")], 2);
    table.send(Intent::Move(1, Move::Concede));
    let expected = [
        Deed::rack("full", Rating::known(200.0), true),
        Deed::Beat("beginner".into()),
    ];
    assert_eq!(deeds(home.path(), "Ann"), expected);

    start(&mut table, [ann(), computer("beginner")], 3);
    table.send(Intent::Concede);
    assert_eq!(
        deeds(home.path(), "Ann")[2..],
        [Deed::rack("full", Rating::known(200.0), false)]
    );
}

#[test]
fn each_person_has_their_own_shots_and_is_rated_against_the_other() {
    let home = tempfile::tempdir().unwrap();
    let mut table = at_home(home.path());
    start(&mut table, [ann(), Seat::Person("Bo".into())], 3);
    table.shoot(Stroke::new(std::f64::consts::PI, 0.1));
    table.send(Intent::Move(0, Move::ConcedeRack));
    let [Deed::Shot(shot), lost] = &deeds(home.path(), "Ann")[..] else {
        panic!("{:?}", deeds(home.path(), "Ann"))
    };
    assert!(shot.kind == AttemptKind::Break && shot.foul);
    assert_eq!(*lost, Deed::rack("ray", Rating::UNKNOWN, false));
    assert_eq!(
        deeds(home.path(), "Bo"),
        [Deed::rack("ray", Rating::UNKNOWN, true)]
    );
}

#[test]
fn a_rack_with_undo_the_coach_or_a_fresh_start_is_not_rated_and_the_next_is() {
    for help in [
        vec![Intent::Undo],
        vec![Intent::Coach, Intent::Coach],
        vec![Intent::Rack],
        vec![Intent::Rack, Intent::Rack],
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut table = at_home(home.path());
        let racks = || {
            deeds(home.path(), "Ann")
                .iter()
                .filter(|it| matches!(it, Deed::Rack { .. }))
                .count()
        };
        start(&mut table, [ann(), person()], 3);
        table.shoot(Stroke::new(std::f64::consts::PI, 0.1));
        help.iter().for_each(|intent| table.send(intent.clone()));
        table.send(Intent::Move(1, Move::ConcedeRack));
        assert_eq!(racks(), 0, "{help:?}");
        table.send(Intent::Rack);
        table.send(Intent::Move(1, Move::ConcedeRack));
        assert_eq!(racks(), 1, "{help:?}");
    }
}

#[test]
fn a_rack_that_could_not_be_stored_is_stored_with_the_next() {
    let home = tempfile::tempdir().unwrap();
    let (mut table, obstacle) = (at_home(home.path()), home.path().join("profiles"));
    fs::write(&obstacle, "").unwrap();
    start(&mut table, [ann(), computer("beginner")], 3);
    table.send(Intent::Move(1, Move::ConcedeRack));
    table.update();
    assert!(problems(&table)[0].contains("could not be saved"));
    fs::remove_file(obstacle).unwrap();
    table.send(Intent::Rack);
    table.send(Intent::Concede);
    let racks = [true, false].map(|won| Deed::rack("ray", Rating::known(200.0), won));
    assert_eq!(deeds(home.path(), "Ann"), racks);
}

#[test]
fn a_mods_player_keeps_a_rungs_name_and_does_not_get_its_rating() {
    struct Idle;
    impl Player for Idle {
        fn act(&self, _: &Turn) -> Option<Decision> {
            None
        }
    }
    let home = tempfile::tempdir().unwrap();
    let mut table = TestTable::with_files(files(home.path()), |app: &mut App| {
        _ = app.add_computer_player("sniper", Idle)
    });
    start(&mut table, [ann(), computer("sniper")], 2);
    table.send(Intent::Move(1, Move::Concede));
    assert_eq!(
        (problems(&table), deeds(home.path(), "Ann")),
        (vec![], vec![])
    );
}

#[test]
fn a_profile_that_is_opened_joins_the_players_own() {
    let home = tempfile::tempdir().unwrap();
    let (mut carried, path) = (Profile::new("Cy"), home.path().join("from my phone"));
    carried
        .entries
        .push(Entry::new(5, "8-ball", Deed::Beat("club".into())));
    fs::write(&path, carried.to_text()).unwrap();
    let mut table = at_home(home.path());
    table.send(Intent::Open(path));
    run_frames(&mut table, 3);
    assert_eq!(files(home.path()).profile("Cy").0, carried);
}

#[test]
fn a_rack_counts_for_the_guide_that_was_aimed_with() {
    let home = tempfile::tempdir().unwrap();
    let mut table = at_home(home.path());
    start(&mut table, [ann(), computer("beginner")], 3);
    table.send(Intent::StartAiming);
    for guide in [GuideLevel::Full, GuideLevel::Off] {
        table.world_mut().resource_mut::<Settings>().guide = guide;
        table.update();
    }
    table.send(Intent::Move(1, Move::ConcedeRack));
    assert_eq!(
        deeds(home.path(), "Ann"),
        [Deed::rack("full", Rating::known(200.0), true)]
    );
}

#[test]
fn one_rack_or_a_match_from_a_save_does_not_climb_the_ladder_but_one_from_its_autosave_does() {
    let home = tempfile::tempdir().unwrap();
    let has_climbed = || files(home.path()).profile("Ann").0.has_beaten("beginner");
    let mut table = at_home(home.path());
    start(&mut table, [ann(), computer("beginner")], 1);
    table.send(Intent::Move(1, Move::Concede));
    let mut game = NewGame::new("9-ball").with_seats([ann(), computer("beginner")]);
    (game.allowed.undo, game.allowed.coach) = (false, false);
    table.send(Intent::NewGame(game));
    table.send(Intent::Move(1, Move::ConcedeRack));
    table.send(Intent::SaveMatch("ahead".into()));
    table.send(Intent::NewGame(NewGame::new("9-ball")));
    let mut autosaves = files(home.path()).autosaves().into_iter().map(|it| it.path);
    let left = autosaves
        .find(|it| SavedMatch::read(it).unwrap().is_unfinished())
        .unwrap();
    for (path, counts) in [
        (files(home.path()).matches()[0].path.clone(), false),
        (left, true),
    ] {
        table.send(Intent::Open(path));
        run_frames(&mut table, 3);
        table.send(Intent::Move(1, Move::Concede));
        assert_eq!(
            (table.session().history().winner(), has_climbed()),
            (Some(0), counts)
        );
    }
}

#[test]
fn a_scene_that_is_tried_leaves_no_unfinished_match() {
    let home = tempfile::tempdir().unwrap();
    let mut table = at_home(home.path());
    start(&mut table, [ann(), person()], 1);
    let scene = table.session().scene();
    table.send(Intent::TryScene(scene.into()));
    table.shoot(Stroke::new(std::f64::consts::PI, 0.1));
    drop(table);
    assert_eq!(files(home.path()).autosaves(), []);
}

/// The seed by which the sample knockout knows the match between two entrants.
fn tie(table: &mut TestTable, seats: [Seat; 2], [first, second]: [u64; 2]) -> String {
    let seed = Seeded::new(first << 8 | second).u64();
    table.send(Intent::NewGame(
        NewGame::new("9-ball").with_seats(seats).with_seed(seed),
    ));
    table.send(Intent::Move(1, Move::Concede));
    table.update();
    Vec::from_iter(table.notices().iter().map(|it| it.text.clone())).join(" ")
}

#[test]
fn a_knockout_of_version_1_goes_on_after_each_restart_and_a_stale_copy_cannot_undo_it() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("knockout.toml");
    fs::write(&path, include_str!("../samples/knockout-v1.toml")).unwrap();
    let winners = || {
        let stored: toml::Table = fs::read_to_string(&path).unwrap().parse().unwrap();
        stored["bracket"]["winners"]
            .clone()
            .try_into::<Vec<u64>>()
            .unwrap()
    };
    let (mut stale, first_two) = (at_home(home.path()), || [ann(), Seat::Person("Bo".into())]);
    assert!(!tie(&mut stale, first_two(), [9, 9]).contains("goes through"));
    assert!(tie(&mut at_home(home.path()), first_two(), [0, 3]).contains("Ann goes through"));
    let other = winners()[1];
    let last_two = [ann(), computer(["club", "hammer"][other as usize - 1])];
    assert!(tie(&mut at_home(home.path()), last_two, [0, other]).contains("Ann wins the knockout"));
    tie(&mut stale, first_two(), [0, 3]);
    assert_eq!(winners(), [0, other, 0]);
}

#[test]
fn the_analysis_waits_for_the_end_of_a_rack() {
    let mut table = TestTable::new(());
    start(&mut table, [ann(), person()], 1);
    table.shoot(Stroke::new(std::f64::consts::PI, 0.1));
    table.send(Intent::Analyse);
    table.update();
    assert!(
        table
            .notices()
            .iter()
            .any(|it| it.text.contains("once a rack is over"))
    );
}
