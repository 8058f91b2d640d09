//! Slips of the finger, and the wrong company.

use headstring::server::protocol::Phrase;

use super::*;

#[test]
fn a_double_tap_makes_one_match() {
    let host = Host::standard();
    let mut ann = TestTable::new(());
    let link = host.create(&mut ann, nine_ball());
    assert_eq!(host.create(&mut ann, nine_ball()), link);
    assert_eq!(host.stored_matches(), 1);
}

#[test]
fn a_join_that_comes_too_late_says_so_and_makes_no_watcher() {
    let host = Host::standard();
    let (_ann, _bo, link) = host.pair(nine_ball());
    let mut late = TestTable::new(());
    ask(&mut late, OnlineIntent::Sit(link));
    run_until([&mut late], |[late]| !problems(late).is_empty());
    assert_reported(&late, &["taken the last seat"]);
    assert!(online(&late).is_none());
}

#[test]
fn the_creator_frees_a_seat_for_the_right_friend_and_can_cancel() {
    let host = Host::standard();
    let (mut ann, mut wrong, link) = host.pair(nine_ball());
    ask(&mut ann, OnlineIntent::Free(1));
    run_until([&mut ann, &mut wrong], |[_, wrong]| online(wrong).is_none());
    assert_reported(&wrong, &["freed your seat"]);

    let mut right = named(TestTable::new(()), "Cy");
    ask(&mut right, OnlineIntent::Sit(link));
    run_until([&mut ann, &mut right], |[ann, _]| {
        ann.session().history().names() == ["Ann", "Cy"]
    });
    ask(&mut ann, OnlineIntent::Cancel);
    run_until([&mut ann, &mut right], |tables| {
        tables.iter().all(|it| online(it).is_none())
    });
    assert!(was_told(&ann, "is cancelled") && was_told(&right, "has been cancelled"));
    assert_eq!(host.stored_matches(), 0);
}

#[test]
fn a_muted_players_phrases_are_not_shown() {
    let host = Host::standard();
    let (mut ann, mut bo, _) = host.pair(nine_ball());
    ask(&mut ann, OnlineIntent::Mute(1, true));
    ask(&mut bo, OnlineIntent::Say(Phrase::Oops));
    ask(&mut bo, OnlineIntent::Leave);
    run_until([&mut ann, &mut bo], |[ann, _]| {
        was_told(ann, "Bo has left.")
    });
    assert!(!was_told(&ann, "Oops"));
}
