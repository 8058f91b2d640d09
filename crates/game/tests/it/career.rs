//! Profiles, ratings, knockouts and the analysis, as a match feeds them.

use std::{fs, path::Path};

use headstring::{
    GuideLevel, Settings,
    ai::{Decision, Player, Turn},
    formats::{Deed, Entry, Profile},
    prelude::*,
    rules::{AttemptKind, Move, Rating},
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

fn rack(guide: &str, against: Rating, won: bool) -> Deed {
    let guide = guide.into();
    Deed::Rack {
        guide,
        against,
        won,
    }
}

#[test]
fn a_fair_win_is_rated_by_its_guide_and_opens_the_ladder() {
    let home = tempfile::tempdir().unwrap();
    let mut table = at_home(home.path());
    table.world_mut().resource_mut::<Settings>().guide = GuideLevel::Full;
    start(&mut table, [ann(), computer("beginner")], 1);
    table.send(Intent::Move(1, Move::ConcedeRack));
    let expected = [
        rack("full", Rating::known(200.0), true),
        Deed::Beat("beginner".into()),
    ];
    assert_eq!(deeds(home.path(), "Ann"), expected);

    start(&mut table, [ann(), computer("beginner")], 3);
    table.send(Intent::Concede);
    assert_eq!(
        deeds(home.path(), "Ann")[2..],
        [rack("full", Rating::known(200.0), false)]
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
    assert_eq!(*lost, rack("ray", Rating::UNKNOWN, false));
    assert_eq!(
        deeds(home.path(), "Bo"),
        [rack("ray", Rating::UNKNOWN, true)]
    );
}

#[test]
fn a_rack_with_undo_the_coach_or_a_fresh_start_is_not_rated_and_the_next_is() {
    for help in [
        vec![Intent::Undo],
        vec![Intent::Coach, Intent::Coach],
        vec![Intent::Rack],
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
    let racks = [true, false].map(|won| rack("ray", Rating::known(200.0), won));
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
    start(&mut table, [ann(), computer("sniper")], 1);
    table.send(Intent::Move(1, Move::ConcedeRack));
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
fn a_knockout_of_version_1_goes_on_after_each_restart() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("knockout.toml");
    fs::write(&path, include_str!("../samples/knockout-v1.toml")).unwrap();
    let play = |opponent: Seat, undo: bool| {
        let (mut table, mut game) = (at_home(home.path()), NewGame::new("9-ball"));
        (game.race_to, game.allowed.undo) = (1, undo);
        table.send(Intent::NewGame(game.with_seats([ann(), opponent])));
        table.send(Intent::Move(1, Move::ConcedeRack));
        table.update();
        Vec::from_iter(table.notices().iter().map(|it| it.text.clone())).join(" ")
    };
    let bo = || Seat::Person("Bo".into());
    assert!(!play(bo(), true).contains("goes through"));
    assert!(play(bo(), false).contains("Ann goes through"));
    let stored: toml::Table = fs::read_to_string(&path).unwrap().parse().unwrap();
    let other = stored["bracket"]["winners"][1].as_integer().unwrap();
    let other = stored["entrants"][other as usize]["name"].as_str().unwrap();
    assert!(play(computer(other), false).contains("Ann wins the knockout"));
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
