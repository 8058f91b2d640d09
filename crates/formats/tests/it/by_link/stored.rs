//! Matches by link in the player's folders, and what earlier releases have sent and stored.

use std::fs;

use headstring_formats::{Document, Profile, Store, open};

use super::*;
use crate::fixtures::{sample, sample_text, write};

#[test]
fn a_second_window_cannot_play_the_same_turn_again() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let ([_, mut first], _) = after_visits("9-ball", 1);
    let mut second = first.clone();
    store.save_link_match(&first.played).unwrap();
    first.visit(&mut Rng::with_seed(1), 0);
    second.visit(&mut Rng::with_seed(2), 2);
    assert_eq!(store.advance_link_match(&first.played), Ok(None));
    let stored = Ok(Some(first.played));
    assert_eq!(store.advance_link_match(&second.played), stored);
    assert_eq!(store.link_match(&second.played.id()), stored);
}

#[test]
fn a_match_travels_with_a_profile_and_a_damaged_one_is_set_aside() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [old, new] = folders.each_ref().map(|folder| Store::at(folder.path()));
    let ([ann, _], _) = after_visits("9-ball", 2);
    let id = ann.played.id();
    old.save_link_match(&ann.played).unwrap();
    let (path, _) = old.export_profile(&Profile::new("Ann")).unwrap();
    let Ok(Document::Profile(file)) = open(&path, &Catalog::built_in()) else {
        panic!("no profile")
    };
    assert_eq!(new.import_profile(&file).unwrap().files, 1);
    assert_eq!(new.import_profile(&file).unwrap().files, 0);
    assert_eq!(new.link_match(&id), Ok(Some(ann.played)));

    let name = format!("my-matches/{id}.match.json");
    write(folders[1].path(), &name, "{");
    let error = new.link_match(&id).unwrap_err().to_string();
    assert!(error.contains("set aside"), "{error}");
    assert_eq!(new.link_match(&id), Ok(None));
}

/// These hold whatever a later release's physics makes of the moves.
#[test]
fn links_of_version_1_open() {
    let text = sample_text("turn-links.txt");
    let opened = text.lines().map(|link| {
        let played = Device::join(link).0.played;
        let saved = played.saved();
        let last = serde_json::json!(played.move_at(played.moves() - 1));
        let balls = &saved.play.position().balls;
        format!(
            "{} on {:?}, {:?}, {}, {} moves, the last {last}, turn {:?}, {} balls, the first at {}\n",
            saved.game,
            saved.table.name,
            saved.play.names(),
            saved.play.format().describe(saved.play.race_to()),
            played.moves(),
            played.turn(),
            balls.len(),
            balls[0].pos,
        )
    });
    let opened = String::from_iter(opened);
    assert_eq!(opened, sample_text("turn-links-opened.txt"));
}

#[test]
fn a_stored_match_of_version_5_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read(sample("../v5/by-link.match.json")).unwrap();
    write(folder.path(), "my-matches/sample.match.json", text);
    let stored = Store::at(folder.path()).link_match("sample");
    let mut bo = Device::of(stored.unwrap().unwrap());
    assert!(bo.has_turn() && bo.played.side() == 1);
    bo.visit(&mut Rng::with_seed(1), 0);
    assert_stand_alike(&Device::join(&bo.link()).0, &bo);
}
