//! Saving to a place of the player's choosing.

use std::{
    fs::{self, File},
    time::SystemTime,
};

use headstring_formats::SavedMatch;

use crate::fixtures::*;

const SCENE: &str = "balls = [{ id = 'cue', pos = [0, 0] }]";

#[test]
fn a_save_replaces_only_a_file_of_its_own_kind() {
    let folder = tempfile::tempdir().unwrap();
    let (scene, saved) = (parse(SCENE).unwrap(), after_shots(1));
    let a_match = racked().save_to(folder.path().join("a")).unwrap();
    let a_scene = scene.save_to(folder.path().join("b")).unwrap();
    let drill = write(
        folder.path(),
        "c.toml",
        sample_text("mods/drills/first-pot.toml"),
    );
    let letter = write(folder.path(), "d.json", r#"{ "dear": "reader" }"#);
    let contents = || [&a_match, &a_scene, &drill, &letter].map(|path| fs::read(path).unwrap());

    let before = contents();
    for path in [&a_match, &drill, &letter] {
        assert_refused(scene.save_to(path.clone()), &["left as it is"]);
    }
    for path in [&a_scene, &drill, &letter] {
        assert_refused(saved.save_to(path.clone()), &["left as it is"]);
    }
    assert_eq!(contents(), before);

    scene.save_to(a_scene).unwrap();
    assert_eq!(
        SavedMatch::read(&saved.save_to(a_match).unwrap()).unwrap(),
        saved
    );
}

#[test]
fn the_other_files_of_the_folder_are_not_tidied_away() {
    let folder = tempfile::tempdir().unwrap();
    let novel = write(folder.path(), ".draft-novel", "It was a dark night.");
    let file = File::options().write(true).open(&novel).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    racked().save_to(folder.path().join("a.json")).unwrap();
    assert!(novel.exists());
}
