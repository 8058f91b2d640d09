//! Being paired, and playing a public match.

use headstring::rules::Move;

use super::*;

fn seek(host: &Host, table: &mut TestTable) {
    table.insert_resource(OnlineServer(host.options.listen.to_string()));
    ask(table, OnlineIntent::Seek("9-ball".into()));
}

fn until_paired(one: &mut TestTable, other: &mut TestTable) {
    run_until([one, other], |tables| {
        let is_ready = |it: &&mut TestTable| it.session().remote().is_some_and(|it| it.ready);
        tables.iter().all(is_ready)
    });
}

fn own_seat(table: &TestTable) -> usize {
    table.session().remote().unwrap().seat.unwrap()
}

#[test]
fn one_practises_until_paired_and_then_both_see_the_break_as_the_server_played_it() {
    let host = Host::standard();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| named(TestTable::new(()), name));
    seek(&host, &mut ann);
    new_game(&mut ann, "8-ball", [person(), person()]);
    assert!(ann.shoot(smash()).is_some() && online(&ann).unwrap().is_seeking());
    seek(&host, &mut bo);
    until_paired(&mut ann, &mut bo);
    run_until([&mut ann, &mut bo], |[ann, _]| {
        was_told(ann, "You play Bo (1500). The match is rated.")
    });
    assert!(!was_told(&ann, "is back") && !was_told(&bo, "is back"));

    let turn = ann.session().history().to_act();
    let breaker = if own_seat(&ann) == turn {
        &mut ann
    } else {
        &mut bo
    };
    // The second of two quick strokes must not be taken for the next shot.
    for _ in 0..2 {
        breaker.send(Intent::Move(turn, Move::stroke(smash())));
    }
    agree_on([&mut ann, &mut bo], 1);
    let [one, other] = [&ann, &bo].map(|it| it.session().step().shot().unwrap().stroke.unwrap());
    assert!(one == other && one.speed != smash().speed);
    assert!(!ann.session().allowed().coach);
}

#[test]
fn whoever_leaves_loses_and_the_rating_goes_with_the_profile_to_another_device() {
    let host = Host::with_away_seconds(2);
    let homes = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let [mut ann, mut bo, mut anns_phone] =
        [0, 1, 2].map(|it| at_home(homes[it].path(), ["Ann", "Bo"][it % 2]));
    seek(&host, &mut ann);
    seek(&host, &mut bo);
    until_paired(&mut ann, &mut bo);
    ask(&mut bo, OnlineIntent::Leave);
    run_until([&mut ann, &mut bo], |[ann, _]| {
        was_told(ann, "Your rating is now 1662 (+162).")
    });
    assert!(was_told(&ann, "Bo was away for too long"));
    assert_eq!(ann.session().history().winner(), Some(own_seat(&ann)));

    let store = files(homes[0].path());
    let (exported, _) = store.export_profile(&store.profile("Player 1").0).unwrap();
    anns_phone.send(Intent::Open(exported));
    let mut again = at_home(homes[0].path(), "Ann");
    let mut set_up = nine_ball();
    set_up.open = true;
    for table in [&mut anns_phone, &mut again] {
        host.create(table, set_up.clone());
        run_until([table], |[it]| online(it).unwrap().room().is_some());
        let own = online(table).unwrap().room().unwrap().seats[0].as_ref();
        assert_eq!(own.unwrap().rating, Some(1662));
    }
}
