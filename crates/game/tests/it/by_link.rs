//! Play by link, between games that have no window and no server.

use std::path::Path;

use headstring::{
    Analyse, ByLinkIntent, ByLinkMatch, PageAddress, ReplayIntent,
    formats::{Deed, Store, TurnLink},
    prelude::*,
};
use tempfile::{TempDir, tempdir};

use crate::fixtures::*;

const PAGE: &str = "https://example.org/pool/";

fn at_home(folder: &Path) -> TestTable {
    let mut table = TestTable::with_files(files(folder), ());
    set_frame_rate(&mut table, 5);
    table
}

fn current(table: &TestTable) -> &ByLinkMatch {
    table.world().resource()
}

fn last_notice(table: &TestTable) -> String {
    table.notices().last().unwrap().text()
}

/// It reaches no ball, so it is a foul.
fn nudge() -> Stroke {
    Stroke::new(1.5, 0.02)
}

fn nine_ball() -> NewGame {
    let mut new = NewGame::new("9-ball").with_seats([Seat::Person("Ann".into())]);
    new.race_to = 1;
    new.with_seed(1)
}

/// Runs until the table has shown every move, and says how many frames the balls rolled for.
fn watch(table: &mut TestTable) -> usize {
    let mut rolled = 0;
    for _ in 0..20_000 {
        table.update();
        rolled += usize::from(table.phase() == Phase::Rolling);
        if current(table).moves_shown().is_some() {
            return rolled;
        }
    }
    panic!("the visit never ended: {:?}", table.notices());
}

fn send(table: &mut TestTable) -> String {
    table.send(ByLinkIntent::Send(0));
    current(table).links()[0].clone()
}

/// A foul, with any choice before or after it.
fn lose_turn(table: &mut TestTable) -> String {
    while current(table).links().is_empty() {
        if table.session().position().choice.is_some() {
            table.send(Intent::Choose(0));
        } else {
            table.shoot(nudge()).unwrap();
        }
        watch(table);
    }
    send(table)
}

/// Ann has had her first visit, and Bo has watched it.
fn pair(new: NewGame) -> ([TestTable; 2], [TempDir; 2], String) {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [mut ann, mut bo] = homes.each_ref().map(|home| at_home(home.path()));
    ann.insert_resource(PageAddress(PAGE.into()));
    ann.send(ByLinkIntent::Start(new.into()));
    let link = lose_turn(&mut ann);
    let read: TurnLink = link.parse().unwrap();
    bo.send(ByLinkIntent::Follow(read.into(), 1));
    assert!(watch(&mut bo) > 0);
    ([ann, bo], homes, link)
}

/// They foul in turn until one has lost.
fn play_out([ann, bo]: &mut [TestTable; 2]) {
    let (mut player, mut friend) = (bo, ann);
    while player.session().history().winner().is_none() {
        let link = lose_turn(player);
        assert!(link.starts_with(&format!("{PAGE}#turn=1.")));
        open(friend, &link);
        watch(friend);
        let [here, there] = [&*player, &*friend].map(|it| it.session().history());
        assert_eq!(here.snapshot(), there.snapshot());
        (player, friend) = (friend, player);
    }
}

#[test]
fn a_finished_match_is_unrated_and_can_be_replayed_analysed_and_played_again() {
    let (mut tables, homes, _) = pair(nine_ball());
    play_out(&mut tables);
    let id = current(&tables[0]).official().id();
    for (home, played) in homes.iter().zip(tables) {
        let mut table = at_home(home.path());
        table.send(ByLinkIntent::Resume(id.clone()));
        assert_eq!(table.session().history(), played.session().history());
        table.send(ReplayIntent::Step(1));
        assert_eq!(table.phase(), Phase::Replaying);
        table.send(Intent::Cancel);
        table.send(Analyse);
        assert!(
            !table
                .notices()
                .iter()
                .any(|it| it.text().contains("analysed"))
        );
        assert!(
            !played
                .notices()
                .iter()
                .any(|it| it.text().contains("rated"))
        );
        let deeds = Store::at(home.path()).profile("Ann").0.entries;
        assert!(deeds.iter().all(|it| matches!(it.deed, Deed::Shot(_))));

        table.send(Intent::Rack);
        let rematch = current(&table).official();
        assert!(rematch.id() != id && rematch.side() == current(&played).official().side());
        assert_eq!((rematch.moves(), rematch.turn()), (0, Some(1)));
    }
}

#[test]
fn doubles_with_a_lag_are_played_a_side_to_each_device() {
    let mut new = nine_ball();
    new.format = "scotch-doubles,lag,clock".parse().unwrap();
    let (mut tables, _homes, _) = pair(new);
    // A lag that falls short on both sides is taken again.
    tables[1].shoot(Stroke::new(0.0, 1.2)).unwrap();
    watch(&mut tables[1]);
    play_out(&mut tables);
    let history = tables[0].session().history();
    let seats = history
        .steps()
        .iter()
        .filter_map(|it| Some(it.shot()?.seat()));
    assert_eq!(std::collections::BTreeSet::from_iter(seats).len(), 4);
    assert_eq!(history.format().shot_clock, None);
}

#[test]
fn the_guide_shows_the_very_shot_that_the_friend_sees() {
    let ([mut ann, mut bo], _homes, _) = pair(nine_ball());
    if bo.session().position().choice.is_some() {
        bo.send(Intent::Choose(0));
    }
    bo.send(Intent::StartAiming);
    let stroke = Stroke::new(0.012_345_678, 6.543_21).with_tip(0.123_456, -0.234_567);
    bo.send(Intent::SetStroke(stroke));
    let shown = bo.world().resource::<Prediction>().stroke();
    let played = bo.shoot(stroke).unwrap();
    assert!(played.stroke == Some(shown) && shown.aim != stroke.aim);
    watch(&mut bo);
    open(&mut ann, &lose_turn(&mut bo));
    watch(&mut ann);
    let mut seen = ann.session().history().steps().iter();
    assert!(seen.any(|step| step.shot().is_some_and(|it| it.motion == played.motion)));
}

#[test]
fn neither_closing_the_game_nor_a_second_window_nor_undo_gives_a_shot_back() {
    let ([_, mut bo], homes, link) = pair(nine_ball());
    if bo.session().position().choice.is_some() {
        bo.send(Intent::Choose(0));
    }
    let mut window = at_home(homes[1].path());
    open(&mut window, &link);
    watch(&mut window);
    for intent in [
        Intent::StartAiming,
        Intent::SetStroke(nudge()),
        Intent::Shoot,
    ] {
        bo.send(intent);
    }
    assert_eq!(bo.phase(), Phase::Rolling);
    let struck = current(&bo).official().saved().play.clone();
    drop(bo);

    let mut bo = at_home(homes[1].path());
    open(&mut bo, &link);
    bo.send(Intent::Undo);
    assert_eq!(*bo.session().history(), struck);
    assert!(bo.shoot(nudge()).is_none());

    window.shoot(Stroke::new(0.0, 5.0));
    assert_reported(&window, &["another window"]);
    assert_eq!(*window.session().history(), struck);
}

#[test]
fn an_old_a_repeated_an_own_and_a_cut_link_are_each_answered_and_lose_nothing() {
    let ([mut ann, mut bo], _homes, old) = pair(nine_ball());
    let own = lose_turn(&mut bo);
    open(&mut ann, &own);
    watch(&mut ann);
    let latest = lose_turn(&mut ann);
    open(&mut bo, &latest);
    watch(&mut bo);
    let before = current(&bo).official().clone();
    for (link, answer) in [
        (&old[..], "an old link"),
        (&latest, "opened this link before"),
        (&own, "your own link. It is for Ann"),
        (&latest[..latest.len() - 1], "cut off"),
    ] {
        bo.send(Intent::OpenText(link.into()));
        assert!(last_notice(&bo).contains(answer), "{}", last_notice(&bo));
        watch(&mut bo);
        assert_eq!(*current(&bo).official(), before);
        assert_eq!(bo.session().position(), before.saved().play.position());
        assert!(!bo.session().another_to_act());
    }
}

#[test]
fn a_player_concedes_on_their_own_turn() {
    let ([mut ann, mut bo], _homes, _) = pair(nine_ball());
    ann.send(Intent::Concede);
    assert!(last_notice(&ann).contains("only on your own turn"));
    bo.send(Intent::Concede);
    watch(&mut bo);
    bo.send(Intent::Rack);
    assert!(
        current(&bo).official().is_unsent(),
        "no rematch comes first"
    );
    open(&mut ann, &send(&mut bo));
    watch(&mut ann);
    assert_eq!(ann.session().history().winner(), Some(0));
}

#[test]
fn a_link_asks_before_it_leaves_another_match() {
    let ([mut ann, mut bo], _homes, _) = pair(nine_ball());
    new_game(&mut ann, "8-ball", [person(), person()]);
    ann.shoot(nudge()).unwrap();
    let link = lose_turn(&mut bo);
    open(&mut ann, &link);
    assert_eq!(ann.session().game(), "8-ball");
    // Asking twice is agreeing.
    open(&mut ann, &link);
    assert_eq!(ann.session().game(), "9-ball");
}
