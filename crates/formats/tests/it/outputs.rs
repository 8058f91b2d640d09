//! No output damages a file of another kind.

use std::fs;

use headstring_formats::{Batch, Catalog, OutputKind, Recorder, Store, check_output};

use crate::fixtures::*;

const SVG: &str = "<?xml version='1.0'?>\n<!-- edited -->\n<svg></svg>";
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

fn line() -> String {
    parse(&sample_text("scene.toml")).unwrap().to_json_line()
}

fn files_that_are_no_output() -> Vec<Vec<u8>> {
    let names = [
        "scene.toml",
        "scene.json",
        "nine-ball.match.json",
        "settings.toml",
        "mods/drills/first-pot.toml",
    ];
    let others = [
        b"notes".to_vec(),
        b"<html><svg></svg></html>".to_vec(),
        br#"{"duration":1,"balls":[]}"#.to_vec(),
        br#"{"title":"A","balls":[],"goal":{}}"#.to_vec(),
        sample_text("nine-ball.match.json").as_bytes()[..500].to_vec(),
        utf16(&line(), u16::to_le_bytes),
    ];
    let samples = names.map(|name| sample_text(name).into_bytes());
    samples.into_iter().chain(others).collect()
}

#[test]
fn a_record_is_never_added_to_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let pictures = [SVG.into(), PNG.into()];
    for content in files_that_are_no_output().into_iter().chain(pictures) {
        for name in ["shots", "shots.jsonl"] {
            let path = write(folder.path(), name, &content);
            assert_refused(Recorder::open(&path), &[name, "not a record"]);
            assert_eq!(fs::read(path).unwrap(), content);
        }
    }
}

#[test]
fn a_record_takes_any_name_but_that_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["M.match.json", "a.JSON", "a.toml", "a.svg", "a.png"] {
        let path = folder.path().join(name);
        assert_refused(Recorder::open(&path), &[name, ".jsonl"]);
        assert!(!path.exists());
    }
    for name in ["a", "a.txt", "a.ndjson", "a.log"] {
        Recorder::open(&folder.path().join(name)).unwrap();
        Recorder::open(&folder.path().join(name)).unwrap();
    }
}

#[test]
fn a_shot_is_recorded_on_a_line_of_its_own_however_the_record_ended() {
    let (folder, line) = (tempfile::tempdir().unwrap(), line());
    let (scene, half) = (parse(&line).unwrap(), &line[..line.len() / 2]);
    for (before, whole) in [
        (String::new(), 0),
        (format!("\u{feff}{line}\r\n"), 1),
        (line.clone(), 1),
        (half.into(), 0),
        (format!("{line}\n{half}"), 1),
    ] {
        let path = write(folder.path(), "shots.jsonl", &before);
        for _run in 0..2 {
            let mut recorder = Recorder::open(&path).unwrap();
            recorder.append(&scene).unwrap();
            recorder.append(&scene).unwrap();
        }
        let after = fs::read_to_string(path).unwrap();
        assert!(after.starts_with(&before) && !after.contains("\n\n"));
        let batch = Batch::new(after.as_bytes(), "shots");
        let scenes = batch.flat_map(|line| line.scene(&Catalog::built_in()));
        assert_eq!(scenes.filter(|read| *read == scene).count(), whole + 4);
    }
}

#[test]
fn a_picture_replaces_only_one_of_its_own_kind() {
    let folder = tempfile::tempdir().unwrap();
    let kinds = [
        (OutputKind::Svg, "a.svg", SVG.as_bytes(), PNG),
        (OutputKind::Png, "a.png", PNG, SVG.as_bytes()),
    ];
    for (kind, name, own, other) in kinds {
        assert_eq!(check_output(&folder.path().join(name), kind), Ok(()));
        for content in [own, b""] {
            let path = write(folder.path(), name, content);
            assert_eq!(check_output(&path, kind), Ok(()));
        }
        for content in files_that_are_no_output().into_iter().chain([other.into()]) {
            let path = write(folder.path(), name, content);
            assert_refused(check_output(&path, kind), &[name, "left as it is"]);
        }
    }
}

#[test]
fn a_scene_or_a_match_is_not_saved_over_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let (store, scene) = (Store::at(&folder), parse("balls = []").unwrap());
    let drill = sample_text("mods/drills/first-pot.toml");
    let path = write(folder.path(), "scenes/a.toml", &drill);
    assert_refused(store.save_scene("a", &scene), &["this is a drill"]);
    assert_eq!(fs::read_to_string(path).unwrap(), drill);
    let path = write(folder.path(), "matches/a.match.json", line());
    assert_refused(store.save_match("a", &racked()), &["use another name"]);
    assert_eq!(fs::read_to_string(path).unwrap(), line());
}
