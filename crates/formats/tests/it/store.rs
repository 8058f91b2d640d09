use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::Path,
    time::{Duration, SystemTime},
};

use headstring_formats::{Catalog, ErrorKind, SavedMatch, Scene, Store, Stored};
use serde::{Deserialize, Serialize};

use crate::fixtures::*;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    volume: f32,
    guide: Option<String>,
    keys: BTreeMap<Action, Vec<String>>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Action {
    Shoot,
}

fn age(path: &Path, hours: u64) {
    let then = SystemTime::now() - Duration::from_secs(hours * 3600);
    File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(then)
        .unwrap();
}

fn names(files: Vec<Stored>) -> Vec<String> {
    files.into_iter().map(|file| file.name).collect()
}

#[test]
fn settings_are_written_as_the_stored_sample_and_open_in_later_versions() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().join("new/home"));
    assert_eq!(store.load::<Settings>("settings", 1), Ok(None));
    let settings = Settings {
        volume: 0.8,
        guide: Some("full".into()),
        keys: [(Action::Shoot, vec!["Space".into()])].into(),
    };
    store.save("settings", 1, &settings).unwrap();
    let written = fs::read_to_string(folder.path().join("new/home/settings.toml")).unwrap();
    assert_eq!(written, sample_text("settings.toml"));
    assert_eq!(store.load("settings", 2), Ok(Some(settings)));
}

#[test]
fn damaged_settings_are_set_aside_and_never_lost() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    let aside = |number| {
        fs::read(
            folder
                .path()
                .join(format!("settings.toml.unreadable-{number}")),
        )
    };
    let damaged: [&[u8]; 3] = [b"volume = ", b"volume = 'loud'", b"\xff\0"];
    for (number, bytes) in (1..).zip(damaged) {
        write(folder.path(), "settings.toml", bytes);
        let words = [
            "settings.toml, line 1",
            &format!("settings.toml.unreadable-{number}"),
        ];
        assert_refused(store.load::<Settings>("settings", 1), &words);
        assert_eq!(aside(number).unwrap(), bytes);
        assert_eq!(store.load::<Settings>("settings", 1), Ok(None));
    }
    write(folder.path(), "settings.toml", "edited while the game ran");
    assert_refused(
        store.save("settings", 1, &Settings::default()),
        &["unreadable-4"],
    );
    assert_eq!(aside(4).unwrap(), b"edited while the game ran");
    assert_eq!(store.load("settings", 1), Ok(Some(Settings::default())));
}

#[test]
fn newer_settings_are_refused_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (store, text) = (Store::at(&folder), "version = 2\nvolume = { music = 1 }");
    let path = write(folder.path(), "settings.toml", text);
    assert_eq!(
        store.load::<Settings>("settings", 1).unwrap_err().kind(),
        ErrorKind::Newer
    );
    assert_refused(
        store.save("settings", 1, &Settings::default()),
        &["version 2"],
    );
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_name_is_text_and_never_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let (store, scene) = (Store::at(&folder), parse("balls = []").unwrap());
    let mut given = [
        "../../up",
        "/etc/x",
        "C:\\x",
        "..",
        "NUL",
        "com1.x",
        "a%2Fb",
        "a/b",
        "?\n*",
        "Æ 球 v1.2",
    ];
    for name in given {
        let path = store.save_scene(name, &scene).unwrap();
        assert_eq!(path.parent().unwrap(), folder.path().join("scenes"));
        let file = path.file_name().unwrap().to_str().unwrap();
        assert!(!file.contains(['\\', ':', '?', '*', '\n']) && !file.starts_with(['.', 'N', 'c']));
        assert_eq!(
            Scene::read(&path, &Catalog::built_in()).as_ref(),
            Ok(&scene)
        );
    }
    let mut listed = names(store.scenes());
    listed.sort();
    given.sort();
    assert_eq!(listed, given);
    assert_refused(store.save_scene("  ", &scene), &["a name is needed"]);
    assert_refused(store.save_scene(&"x".repeat(300), &scene), &["too long"]);
}

#[test]
fn matches_are_listed_newest_first_and_replaced_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    for (name, hours) in [("a", 2), ("b", 1), ("c", 3)] {
        age(&store.save_match(name, &racked()).unwrap(), hours);
    }
    assert_eq!(names(store.matches()), ["b", "a", "c"]);
    store.save_match("c", &after_shots(1)).unwrap();
    assert_eq!(names(store.matches()), ["c", "b", "a"]);
    assert_eq!(
        SavedMatch::read(&store.matches()[0].path),
        Ok(after_shots(1))
    );
}

#[test]
fn a_scene_that_cannot_be_read_is_not_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let (store, scene) = (Store::at(&folder), parse("balls = []").unwrap());
    for text in ["balls = [", "blals = []", "version = 2"] {
        let path = write(folder.path(), "scenes/bank.toml", text);
        assert_refused(store.save_scene("bank", &scene), &["use another name"]);
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
    let path = write(
        folder.path(),
        "scenes/bank.toml",
        "table = 'a-mods'\nballs = []",
    );
    assert_eq!(store.save_scene("bank", &scene), Ok(path));
}

#[test]
fn a_diagram_never_replaces_another() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    let paths = ["one", "two"].map(|svg| store.save_diagram("bank", svg).unwrap());
    assert!(paths[1].ends_with("diagrams/bank 2.svg"));
    assert_eq!(
        paths.map(|path| fs::read_to_string(path).unwrap()),
        ["one", "two"]
    );
}

#[test]
fn a_killed_copys_draft_is_cleared_away_but_a_live_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let [old, live] = [".draft-old", ".draft-live"].map(|name| write(folder.path(), name, "half"));
    age(&old, 2);
    Store::at(&folder)
        .save("settings", 1, &Settings::default())
        .unwrap();
    assert!(!old.exists() && live.exists());
}

#[test]
fn a_new_runs_first_shot_leaves_the_last_match_on_offer() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    store.autosaver().save(&after_shots(2)).unwrap();
    let running = store.autosaver();
    running.save(&after_shots(1)).unwrap();
    let offered = store.autosaves();
    assert_eq!(offered.len(), 1);
    assert_eq!(SavedMatch::read(&offered[0].path), Ok(after_shots(2)));
    drop(running);
    assert_eq!(store.autosaves().len(), 2);
}

#[test]
fn old_autosaves_are_pruned_unless_they_are_a_newer_releases() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    let newer = r#"{"format":"headstring-match","version":99}"#;
    let newer = write(folder.path(), "autosaves/next.match.json", newer);
    age(&newer, 100);
    for run in 0..9 {
        let mut saved = free_play();
        saved.needs.push(run.to_string());
        store.autosaver().save(&saved).unwrap();
        age(&store.autosaves()[0].path, 20 - run);
    }
    let read = store
        .autosaves()
        .into_iter()
        .flat_map(|file| SavedMatch::read(&file.path));
    assert_eq!(
        read.flat_map(|saved| saved.needs).collect::<String>(),
        "876543"
    );
    assert!(newer.exists());
}
