//! Online, a mod works or says why not.

use headstring::{BallLooks, RemoteMatch, formats::DataKind, physics::BallState};
use serde_json::json;

use super::*;
use crate::{mod_links::*, mods::cutthroat};

fn shove() -> Push {
    Push::new(BallId::CUE, BallState::at_rest(DVec2::ZERO))
}

#[track_caller]
fn assert_refused(host: &Host, mut table: TestTable, set_up: SetUp, words: &str) {
    table.insert_resource(OnlineServer(host.options.listen.to_string()));
    ask(&mut table, OnlineIntent::Create(set_up.into()));
    run_until([&mut table], |[table]| !problems(table).is_empty());
    assert_reported(&table, &[words]);
    assert!(online(&table).is_none());
}

#[test]
fn a_friend_and_a_server_with_no_files_play_on_the_creators_table_and_balls() {
    let (mut ann, mut bo, host) = (TestTable::new(()), TestTable::new(()), Host::standard());
    ann.send(squat_table());
    let looks = json!({"looks": {"1": {"colour": "#102030"}}});
    ann.send(link_to(DataKind::BallSet, "night", looks));
    let mut set_up = nine_ball();
    let library = ann.world().resource();
    ann.session().keep_data_mods(&mut set_up.terms, library);
    host.seat(&mut ann, &mut bo, set_up);
    ann.shoot(smash()).unwrap();
    agree_on([&mut ann, &mut bo], 1);
    assert_eq!(width(&bo), 1.5);
    let looks = bo.world().resource::<BallLooks>();
    assert_eq!(looks.look(&1.into()).colour, [16, 32, 48]);
}

#[test]
fn a_system_or_an_observer_that_could_push_is_refused_before_it_ever_has() {
    fn pushes_when_asked(mut pushes: MessageWriter<Push>) {
        pushes.write(shove());
    }
    let by_system = TestTable::new(|app: &mut App| {
        app.add_systems(FixedUpdate, pushes_when_asked.run_if(|| false));
    });
    let by_observer = TestTable::new(|app: &mut App| {
        app.add_observer(|_: On<headstring::Share>, pushes: MessageWriter<Push>| {
            pushes_when_asked(pushes);
        });
    });
    let host = Host::standard();
    for table in [by_system, by_observer] {
        let own_server = RemoteMatch::rulebook(table.world());
        assert!(own_server.start(&nine_ball(), 0).is_err());
        assert_refused(&host, table, nine_ball(), "Push");
    }
}

#[test]
fn a_push_from_elsewhere_is_left_out_with_the_reason_and_rules_out_the_next_match() {
    let (mut ann, mut bo, host) = (TestTable::new(()), TestTable::new(()), Host::standard());
    ann.add_systems(
        Update,
        |mut commands: Commands, phase: Res<State<Phase>>| {
            if *phase.get() == Phase::Rolling {
                commands.write_message(shove());
            }
        },
    );
    host.seat(&mut ann, &mut bo, nine_ball());
    let shot = ann.shoot(smash()).unwrap();
    agree_on([&mut ann, &mut bo], 1);
    assert_eq!(shot.ruling.next, *bo.session().position());
    assert_eq!(problems(&ann).len(), 1);
    assert_reported(&ann, &["Push"]);
    assert!(RemoteMatch::pack(ann.world(), &mut nine_ball()).is_err());
}

#[test]
fn a_server_that_lacks_the_creators_obstacles_or_game_says_so() {
    let host = Host::standard();
    let with_post = TestTable::new(|app: &mut App| {
        app.add_obstacles("post", |_| {
            vec![Obstacle::circle("post", DVec2::ZERO, 0.05)]
        });
    });
    assert_refused(&host, with_post, nine_ball(), "the mod \"post\"");
    let with_own_rules = TestTable::new(|app: &mut App| {
        let other = Catalog::built_in().games.get("10-ball").unwrap().clone();
        app.add_game("9-ball", other);
    });
    assert_refused(&host, with_own_rules, nine_ball(), "the mod \"9-ball\"");
}

#[test]
fn of_three_players_two_play_on_when_one_leaves_and_the_last_wins() {
    let table = |name| named(TestTable::new(cutthroat::plugin), name);
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(table);
    let host = Host::start(RemoteMatch::rulebook(ann.world()));
    let link = host.create(&mut ann, SetUp::new("cutthroat"));
    for table in [&mut bo, &mut cy] {
        ask(table, OnlineIntent::Join(link.clone()));
        run_until([table], |[table]| agreed(table) == Some(0));
    }
    run_until([&mut ann, &mut bo, &mut cy], |tables| {
        tables.iter().all(|it| it.session().remote().unwrap().ready)
    });
    bo.send(Intent::Concede);
    agree_on([&mut ann, &mut bo, &mut cy], 1);
    ann.shoot(nudge()).unwrap();
    agree_on([&mut ann, &mut bo, &mut cy], 2);
    assert!(online(&cy).unwrap().is_own_turn());
    assert_eq!(bo.session().concession(), None);

    cy.send(Intent::Concede);
    agree_on([&mut ann, &mut bo, &mut cy], 3);
    assert_eq!(bo.session().history().winner(), Some(0));
}
