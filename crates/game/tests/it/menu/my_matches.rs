//! Playing by link with a finger, and the one list of matches by link and online.

use std::fs;

use headstring::{
    ByLinkIntent, ByLinkMatch, OnlineIntent, OnlineMatch, OnlinePlayer, prelude::*,
    server::protocol::SetUp,
};

use super::{Phone, no_mods};
use crate::{fixtures::*, online::Host};

const SMALL_PHONES: [[f32; 2]; 2] = [[360.0, 640.0], [640.0, 360.0]];
const TO_THE_LIST: [&str; 3] = ["Menu", "A friend", "My matches"];

impl Phone {
    fn named_as(size: [f32; 2], home: &std::path::Path, name: &str) -> Self {
        let mut phone = Self::new(size, home, no_mods);
        phone.world_mut().resource_mut::<OnlinePlayer>().name = name.into();
        phone
    }

    fn wait_for(&mut self, name: &str) {
        self.wait_until(|phone| phone.find(name).is_some());
        run_frames(self, 2);
    }

    fn send_link(&mut self) -> String {
        self.wait_for("Send");
        self.press(&["Send"]);
        self.world().resource::<ByLinkMatch>().links()[0].clone()
    }

    fn close(mut self) {
        self.world_mut().write_message(AppExit::Success);
        self.update();
    }
}

#[test]
fn with_no_server_a_friend_is_played_by_link_and_the_list_says_whose_turn_it_is() {
    for size in SMALL_PHONES {
        let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut ann = Phone::named_as(size, homes[0].path(), "Ann");
        ann.press(&["Menu", "A friend"]);
        assert_eq!(ann.find("Send a link"), None);
        ann.press(&["Play by link"]);
        let nudge = Intent::SetStroke(Stroke::new(1.5, 0.02));
        for intent in [Intent::StartAiming, nudge, Intent::Shoot] {
            ann.send(intent);
        }
        ann.wait_for("Send");
        ann.press(&TO_THE_LIST);
        ann.press(&["Send your link to Player 2"]);
        let link = ann.send_link();

        let mut bo = Phone::named_as(size, homes[1].path(), "Bo");
        bo.send(Intent::OpenText(link));
        bo.wait_for("Ann invites you to play");
        bo.press(&["Play"]);
        bo.wait_until(|bo| bo.session().history().cursor() == 1);
        bo.close();
        let mut bo = Phone::named_as(size, homes[1].path(), "Bo");
        bo.press(&TO_THE_LIST);
        bo.press(&["Your turn against Ann"]);
        bo.wait_until(|bo| bo.page().is_none());
        bo.send(Intent::Concede);
        let link = bo.send_link();
        bo.press(&["Rematch"]);

        ann.press(&TO_THE_LIST);
        assert!(ann.find("Player 2's turn").is_some());
        ann.send(Intent::OpenText(link));
        ann.wait_for("Rematch");
        ann.press(&TO_THE_LIST);
        ann.wait_for("You beat Bo");
        let id = ann.world().resource::<ByLinkMatch>().official().id();
        ann.send(ByLinkIntent::Forget(id));
        let folder = homes[0].path().join("my-matches");
        ann.wait_until(|_| fs::read_dir(&folder).unwrap().count() == 0);
    }
}

#[test]
fn an_online_match_that_ends_while_one_is_away_shows_its_result_and_outlasts_the_server() {
    let (host, homes) = (
        Host::standard(),
        [(); 2].map(|()| tempfile::tempdir().unwrap()),
    );
    let mut bo = TestTable::with_files(files(homes[1].path()), host.own_page());
    bo.world_mut().resource_mut::<OnlinePlayer>().name = "Bo".into();
    let mut ann = Phone::new(SMALL_PHONES[0], homes[0].path(), host.own_page());
    ann.send(OnlineIntent::Create(SetUp::new("9-ball").into()));
    ann.wait_for("Copy the link");
    let link = ann
        .world()
        .resource::<OnlineMatch>()
        .link()
        .unwrap()
        .clone();
    bo.send(OnlineIntent::Join(link));
    let is_ready = |session: &Session| session.remote().is_some_and(|it| it.ready);
    while !is_ready(bo.session()) || !is_ready(ann.session()) {
        bo.update();
        ann.update();
    }
    let nudge = Intent::SetStroke(Stroke::new(1.5, 0.02));
    for intent in [Intent::StartAiming, nudge, Intent::Shoot] {
        ann.send(intent);
    }
    let agreed = |world: &World| world.resource::<OnlineMatch>().moves_agreed();
    ann.wait_until(|ann| agreed(ann.world()) == Some(1));
    ann.close();
    while agreed(bo.world()) != Some(1) {
        bo.update();
    }
    bo.send(Intent::Concede);
    while agreed(bo.world()) != Some(2) {
        bo.update();
    }
    run_frames(&mut bo, 2);

    let mut ann = Phone::new(SMALL_PHONES[0], homes[0].path(), host.own_page());
    ann.press(&["Menu", "A friend"]);
    ann.press(&["My matches"]);
    ann.wait_for("You beat Bo");
    let copies = homes[0].path().join("my-matches");
    ann.wait_until(|_| copies.exists());
    ann.close();
    drop(host);

    for (home, result) in homes.iter().zip(["You beat Bo", "You lost to Player 1"]) {
        let mut phone = Phone::new(SMALL_PHONES[0], home.path(), no_mods);
        phone.press(&TO_THE_LIST);
        phone.press(&[result]);
        phone.wait_for("Analyse");
        assert_eq!(phone.session().position(), bo.session().position());
        phone.press(&["Replay"]);
        assert_eq!(phase(&phone), Phase::Replaying);
    }
}

#[test]
fn a_list_of_version_1_shows_its_matches() {
    let home = tempfile::tempdir().unwrap();
    let sample = include_str!("../../samples/online-matches-v1.toml");
    fs::write(home.path().join("online-matches.toml"), sample).unwrap();
    let mut phone = Phone::new(SMALL_PHONES[0], home.path(), no_mods);
    phone.press(&TO_THE_LIST);
    assert!(phone.find("With Bo").is_some() && phone.find("Finished").is_some());
}
