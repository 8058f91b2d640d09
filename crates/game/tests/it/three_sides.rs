//! A match of three, each for themselves.

use headstring::prelude::*;
use headstring::{MatchEvent, rules::Move};

use crate::{fixtures::*, mods::cutthroat};

#[derive(Resource, Default)]
struct RacksEnded(usize);

fn count_racks(app: &mut App) {
    app.init_resource::<RacksEnded>().add_observer(
        |event: On<MatchEvent>, mut racks: ResMut<RacksEnded>| {
            racks.0 += usize::from(matches!(*event, MatchEvent::RackEnded { .. }));
        },
    );
}

fn numbers(table: &TestTable) -> Vec<u8> {
    let balls = table.session().position().object_balls();
    let mut numbers = Vec::from_iter(balls.filter_map(BallId::number));
    numbers.sort_unstable();
    numbers
}

#[test]
fn a_leavers_balls_go_and_a_save_and_a_scene_remember_who_left() {
    let home = tempfile::tempdir().unwrap();
    let mut table = TestTable::with_files(files(home.path()), cutthroat::plugin);
    new_game(&mut table, "cutthroat", []);
    table.shoot(Stroke::new(1.5, 0.05)).unwrap();
    table.send(Intent::Concede);
    assert_eq!(numbers(&table), [1, 2, 3, 4, 5, 11, 12, 13, 14, 15]);
    table.send(Intent::SaveMatch("three".into()));
    let before = table.session().history().clone();
    assert!(before.has_left(1) && before.to_act() == 2);

    let mut later = TestTable::with_files(files(home.path()), cutthroat::plugin);
    later.send(Intent::Open(files(home.path()).matches()[0].path.clone()));
    assert_eq!(*later.session().history(), before);
    later.shoot(Stroke::new(1.5, 0.05)).unwrap();
    assert_eq!(later.session().history().to_act(), 0);

    // A scene's players are numbered from its shooter.
    open(&mut later, &table.session().scene().to_json_line());
    assert!(later.session().history().has_left(2));
}

#[test]
fn leaving_may_end_a_rack_and_does_not_end_it_again() {
    let mut table = TestTable::new((cutthroat::plugin, count_racks));
    let scene = "game = { rules = 'cutthroat' }
        balls = [{ id = 'cue', pos = [0, 0] }, { id = 1, pos = [0.5, 0] }, { id = 6, pos = [0.7, 0] }]";
    open(&mut table, scene);
    table.send(Intent::Move(1, Move::Concede));
    assert_eq!(table.session().history().racks_won(), [1, 0, 0]);
    table.send(Intent::Move(2, Move::Concede));
    assert_eq!(table.world().resource::<RacksEnded>().0, 1);
}

#[test]
fn computers_play_on_rack_after_rack_when_the_person_has_left() {
    let mut table = TestTable::new(cutthroat::plugin);
    set_frame_rate(&mut table, 4);
    table.send(Intent::Hurry(true));
    let seats = [person(), computer("casual"), computer("casual")];
    new_game(&mut table, "cutthroat", seats);
    table.send(Intent::Concede);
    while table.finish_shot().is_some() {}
    table.send(Intent::Rack);
    let history = table.session().history();
    assert_eq!(history.names(), ["Player 1", "Casual 2", "Casual 3"]);
    assert_eq!(history.racks_won()[1] + history.racks_won()[2], 1);
    assert_eq!((history.summary()[0].shots, history.to_act()), (0, 1));
    assert_eq!(numbers(&table), Vec::from_iter(6..=15));
}
