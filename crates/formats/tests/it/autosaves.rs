use std::{fs, path::PathBuf};

use headstring_formats::{SavedMatch, Store};

use crate::fixtures::*;

fn left_behind(store: &Store, saved: &SavedMatch) -> PathBuf {
    let before = store.autosaves();
    store.autosaver().save(saved).unwrap();
    let mut after = store.autosaves().into_iter();
    after.find(|file| !before.contains(file)).unwrap().path
}

fn won() -> SavedMatch {
    let mut saved = racked();
    let mut play = serde_json::to_value(&saved.play).unwrap();
    play["steps"][0]["racks_won"][0] = play["race_to"].clone();
    saved.play = serde_json::from_value(play).unwrap();
    saved
}

#[test]
fn an_unfinished_match_outlasts_any_number_of_other_games() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    assert!(racked().is_unfinished() && !won().is_unfinished() && !free_play().is_unfinished());
    let of_an_older_release = sample_text("nine-ball.match.json");
    let mut unfinished = vec![write(
        folder.path(),
        "autosaves/old.match.json",
        of_an_older_release,
    )];
    unfinished.extend((0..7).map(|_| left_behind(&store, &racked())));
    for _ in 0..5 {
        left_behind(&store, &free_play());
        left_behind(&store, &won());
    }
    assert!(unfinished.iter().all(|path| path.exists()));
    assert_eq!(store.autosaves().len(), unfinished.len() + 6);
}

#[test]
fn a_resumed_match_goes_on_in_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    let path = left_behind(&store, &racked());
    let adopted = store.adopt_autosave(&path).unwrap();
    assert_eq!(store.autosaves(), []);
    assert_refused(store.adopt_autosave(&path), &["a running copy"]);
    assert_refused(store.discard_autosave(&path), &["a running copy"]);
    adopted.save(&after_shots(1)).unwrap();
    drop(adopted);
    assert_eq!(SavedMatch::read(&path), Ok(after_shots(1)));
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);

    store.discard_autosave(&path).unwrap();
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 0);
    assert_refused(store.adopt_autosave(&path), &["no such autosave"]);
}

#[test]
fn only_an_autosave_is_adopted_or_discarded() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    let newer = r#"{"format":"headstring-match","version":99}"#;
    let newer = write(folder.path(), "autosaves/a.match.json", newer);
    assert_refused(store.adopt_autosave(&newer), &["version 99"]);
    for path in [
        store.save_match("a", &racked()).unwrap(),
        folder.path().join("autosaves/../matches/a.match.json"),
        write(folder.path(), "autosaves/notes.txt", "mine"),
    ] {
        assert_refused(store.adopt_autosave(&path), &["no such autosave"]);
        assert_refused(store.discard_autosave(&path), &["no such autosave"]);
        assert!(path.exists() && newer.exists());
    }
}
