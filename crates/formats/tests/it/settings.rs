//! Settings and records that a person has edited, or that two copies of the game share.

use std::{collections::BTreeMap, fs, path::PathBuf, thread};

use headstring_formats::{ErrorKind, Store};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::fixtures::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    volume: f32,
    cloth: [u8; 3],
    ball_set: Option<String>,
    controls: BTreeMap<String, Vec<Binding>>,
    drills: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Binding {
    Key(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    attempts: u32,
    passes: u32,
}

fn home(text: &str) -> (TempDir, Store, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (Store::at(&folder), write(folder.path(), "a.toml", text));
    (folder, store, path)
}

fn load(store: &Store) -> (Settings, Vec<String>) {
    let (settings, faults) = store.load_what_is_good("a", 1).unwrap().unwrap();
    (settings, faults.iter().map(ToString::to_string).collect())
}

fn changed(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = settings.clone();
    change(&mut settings);
    settings
}

#[test]
fn a_bad_value_or_line_costs_only_itself_and_is_named() {
    let around = |bad| {
        format!("version = 1\nvolume = 0.5\n{bad}\nball_set = 'tv'\n[drills.b]\npasses = 2\n")
    };
    let (expected, faults) = load(&home(&around("")).1);
    assert!(faults.is_empty() && expected.drills["b"].passes == 2);
    for (bad, words) in [
        ("cloth = 'green'", "at cloth: expected a list"),
        ("cloth = [1, 2, 300]", "at cloth[2]: expected a number"),
        ("cloth = green", "at cloth: "),
        ("cloth = [1, 2", "at cloth: unclosed array"),
        ("cloth = \"green", "at cloth: "),
        ("cloth = nan", "at cloth: a number must be finite"),
        ("colth = [1, 2, 3]", "did you mean \"cloth\"?"),
        ("volume = 0.9", "at volume: duplicate key"),
        (
            "controls.shoot = [{ Key = 'x' }]",
            "at controls.shoot[0].Key",
        ),
        ("drills.a = 3", "at drills.a: expected a table"),
        ("drills.b.pases = 3", "unknown key"),
        ("some \u{1b} words", "line 3: "),
    ] {
        let mut text = around(bad);
        if bad.starts_with("drills") {
            text = text.replace("[drills.b]\n", "drills.b.");
        }
        let (_folder, store, path) = home(&text);
        let (settings, faults) = load(&store);
        assert_eq!(settings, expected, "{bad}");
        assert_eq!(faults.len(), 1, "{faults:?}");
        assert!(
            faults[0].contains("a.toml, line 3") && faults[0].contains(words),
            "{faults:?}"
        );
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn the_keys_under_a_bad_heading_do_not_join_the_table_above() {
    let text = "[drills.a]\nattempts = 1\n[drills.b\npasses = 5\n[drills.c]\npasses = 1";
    let (settings, faults) = load(&home(text).1);
    let passes: Vec<_> = settings.drills.values().map(|r| r.passes).collect();
    assert_eq!((passes, faults.len()), (vec![0, 1], 1));
}

#[test]
fn a_file_of_endless_faults_is_set_aside() {
    let unknown: String = (0..5000).map(|n| format!("k{n} = 1\n")).collect();
    for text in [unknown, "?\n".repeat(5000), "\0".into()] {
        let (folder, store, _) = home(&text);
        assert_refused(store.load_what_is_good::<Settings>("a", 1), &["set aside"]);
        let aside = fs::read_to_string(folder.path().join("a.toml.unreadable-1"));
        assert_eq!(aside.unwrap(), text);
    }
}

#[test]
fn a_newer_file_is_left_alone_even_with_lines_that_we_cannot_read() {
    for text in ["version = 2\nvolume = 1", "version = 2\nvolume := 1"] {
        let ((_folder, store, path), old) = (home(text), Settings::default());
        let errors = [
            store.load_what_is_good::<Settings>("a", 1).unwrap_err(),
            store
                .update("a", 1, |s: &mut Settings| s.volume = 0.1)
                .unwrap_err(),
            store
                .save_changes("a", 1, &old, &changed(&old, |s| s.volume = 0.1))
                .unwrap_err(),
        ];
        assert!(errors.iter().all(|error| error.kind() == ErrorKind::Newer));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn saving_changes_leaves_the_rest_of_the_file_as_it_was() {
    let text =
        "version = 1\n# Mine\nVolume = 0.5 # quiet\ncloth = 'green'\nball_set = 'tv'\nx = y\n";
    let (_folder, store, path) = home(text);
    let (old, _) = load(&store);
    let new = changed(&old, |s| (s.volume, s.ball_set) = (0.8, None));
    store.save_changes("a", 1, &old, &new).unwrap();
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        "version = 1\n# Mine\nVolume = 0.8 # quiet\ncloth = 'green'\n# x = y\n"
    );
    let newer = changed(&new, |s| s.cloth = [1, 2, 3]);
    store.save_changes("a", 1, &new, &newer).unwrap();
    assert_eq!(load(&store), (newer, vec![]));
}

#[test]
fn two_copies_keep_each_others_changes() {
    for text in [
        "controls.a = [{ Key = 1 }]",
        r#"{"controls": {"a": [{"Key": 1}]}}"#,
    ] {
        let (_folder, store, _) = home(text);
        let (old, _) = load(&store);
        let one = |s: &mut Settings| {
            s.volume = 0.3;
            s.controls.insert("b c".into(), vec![Binding::Key(2)]);
        };
        let other = |s: &mut Settings| {
            s.cloth = [1, 2, 3];
            s.controls.remove("a");
        };
        store
            .save_changes("a", 1, &old, &changed(&old, one))
            .unwrap();
        store
            .save_changes("a", 1, &old, &changed(&old, other))
            .unwrap();
        assert_eq!(load(&store), (changed(&changed(&old, one), other), vec![]));
    }
}

#[test]
fn updates_at_once_all_count_and_a_bad_record_costs_no_other() {
    let bad = "[drills.bad]\nattempts = -1\n";
    let (_folder, store, path) = home(bad);
    let attempt = |s: &mut Settings| s.drills.entry("stop".into()).or_default().attempts += 1;
    thread::scope(|scope| {
        for _copy in 0..4 {
            scope.spawn(|| (0..5).for_each(|_| _ = store.update("a", 1, attempt).unwrap()));
        }
    });
    assert_eq!(
        store.update("a", 1, attempt).unwrap().drills["stop"].attempts,
        21
    );
    assert!(fs::read_to_string(path).unwrap().contains(bad));
}

#[test]
fn a_first_update_makes_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().join("new"));
    assert_eq!(store.load_what_is_good::<Settings>("a", 1), Ok(None));
    let updated = store.update("a", 2, |s: &mut Settings| s.volume = 0.8);
    assert_eq!(store.load("a", 2), updated.map(Some));
    assert_refused(store.load::<Settings>("a", 1), &["version 2"]);
}
