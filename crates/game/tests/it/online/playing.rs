use headstring::{
    rules::Move,
    server::protocol::{Guide, Phrase},
};

use super::*;

#[test]
fn two_players_and_a_watcher_see_the_same_shots() {
    let host = Host::standard();
    let (mut ann, mut bo, link) = host.pair(nine_ball());
    let mut watcher = TestTable::new(());
    watcher.send(Intent::OpenText(format!("Look at this: {link}")));
    ask(&mut watcher, OnlineIntent::Join(link));
    agree_on([&mut ann, &mut bo, &mut watcher], 0);
    assert!(was_told(&ann, "Bo has joined."));
    assert_eq!(watcher.session().history().names(), ["Ann", "Bo"]);

    for (moves, stroke) in (1..).zip([smash(), nudge(), Stroke::new(0.4, 3.0)]) {
        let (mut shooter, mut other) = (&mut ann, &mut bo);
        if shooter.session().position().to_act() == 1 {
            (shooter, other) = (other, shooter);
        }
        assert!(other.shoot(stroke).is_none() && watcher.shoot(stroke).is_none());
        let shot = shooter.shoot(stroke).unwrap();
        agree_on([shooter, other, &mut watcher], moves);
        for table in [&ann, &bo, &watcher] {
            assert_eq!(table.session().step().shot().unwrap().ruling, shot.ruling);
        }
    }
}

#[test]
fn ones_own_shot_waits_for_no_server_and_reaches_it_later() {
    let mut host = Host::standard();
    let (mut ann, mut bo, _) = host.pair(nine_ball());
    host.server = None;
    assert!(ann.shoot(smash()).is_some());
    assert_eq!(agreed(&ann), None);
    host.restart();
    agree_on([&mut ann, &mut bo], 1);
    assert!(bo.session().step().shot().is_some());
}

#[test]
fn the_other_players_cue_and_ball_in_hand_are_seen_to_move() {
    let host = Host::standard();
    let (mut ann, mut bo, _) = host.pair(nine_ball());
    let (place, stroke) = (
        DVec2::new(-0.9, 0.25),
        Stroke::new(-0.2, 4.0).with_tip(0.25, -0.125),
    );
    ann.send(Intent::Place(place));
    ann.send(Intent::StartAiming);
    ann.send(Intent::SetStroke(stroke));
    let is_like =
        |seen: Stroke| (seen.aim.sin() - stroke.aim.sin()).abs() < 1e-9 && seen.side == 0.25;
    run_until([&mut ann, &mut bo], |[_, bo]| {
        is_like(aim(bo)) && bo.session().cue_ball().unwrap().pos == place
    });
    assert_eq!(bo.phase(), Phase::Aiming);

    ann.send(Intent::Shoot);
    agree_on([&mut ann, &mut bo], 1);
}

#[test]
fn nothing_but_ones_own_move_changes_the_match() {
    let host = Host::standard();
    let (mut ann, mut bo, _) = host.pair(nine_ball());
    ann.shoot(smash());
    agree_on([&mut ann, &mut bo], 1);
    let before = ann.session().position().clone();
    let (turn, waiting) = match before.to_act() {
        0 => (0, &mut bo),
        _ => (1, &mut ann),
    };
    for intent in [
        Intent::Undo,
        Intent::Redo,
        Intent::Rack,
        Intent::Place(DVec2::ZERO),
        Intent::Move(turn, Move::stroke(nudge())),
        Intent::Move(turn, Move::Concede),
    ] {
        waiting.send(intent.clone());
        run_frames(waiting, 3);
        assert_eq!(*waiting.session().position(), before, "{intent:?}");
    }
}

#[test]
fn the_set_up_limits_the_guide_and_the_coach_needs_both() {
    let host = Host::standard();
    for (guide, allows) in [(Guide::Off, [true, false]), (Guide::Ray, [true, true])] {
        let [mut ann, mut bo] = allows.map(|allows| {
            let mut table = TestTable::new(());
            table.world_mut().resource_mut::<OnlinePlayer>().coach = allows;
            table
        });
        let mut set_up = nine_ball();
        set_up.guide = guide;
        host.seat(&mut ann, &mut bo, set_up);
        for table in [&ann, &bo] {
            let allowed = table.session().allowed();
            assert_eq!(
                (allowed.guide, allowed.coach),
                (guide != Guide::Off, allows[1])
            );
        }
    }
}

#[test]
fn a_player_hears_what_the_other_says_and_when_they_come_and_go() {
    let host = Host::standard();
    let (mut ann, mut bo, link) = host.pair(nine_ball());
    for (intent, news) in [
        (OnlineIntent::Say(Phrase::GoodLuck), "Bo: “Good luck!”"),
        (OnlineIntent::Leave, "Bo has left."),
        (OnlineIntent::Visit(link), "Bo is back."),
    ] {
        ask(&mut bo, intent);
        run_until([&mut ann, &mut bo], |[ann, _]| was_told(ann, news));
    }
}

#[test]
fn a_link_to_no_match_says_so_and_leaves_the_game_alone() {
    let host = Host::standard();
    let mut table = TestTable::new(());
    new_game(&mut table, "8-ball", [person(), person()]);
    let server = host.options.listen.to_string().parse().unwrap();
    ask(
        &mut table,
        OnlineIntent::Join(Link::new(server, "aaaaaaaaaaaaaaaa")),
    );
    run_until([&mut table], |[table]| !problems(table).is_empty());
    assert_reported(&table, &["no such match"]);
    assert!(online(&table).is_none() && table.session().game() == "8-ball");
}
