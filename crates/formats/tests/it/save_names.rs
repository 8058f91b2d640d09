//! The names of saves mean the same on every system.

use headstring_formats::{SavedMatch, Store};

use crate::fixtures::*;

#[test]
fn a_name_that_differs_only_in_case_never_replaces_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let (store, scene) = (Store::at(&folder), parse("balls = []").unwrap());
    for (name, other) in [("Friday", "friday"), ("Été", "éTÉ"), ("CON", "con")] {
        let path = store.save_match(name, &racked()).unwrap();
        assert_refused(
            store.save_match(other, &free_play()),
            &[name, other, "letter case"],
        );
        assert_eq!(SavedMatch::read(&path), Ok(racked()));
        assert_eq!(store.save_match(name, &free_play()), Ok(path));
        store.save_scene(name, &scene).unwrap();
        assert_refused(store.save_scene(other, &scene), &["letter case"]);
    }
    store.save_diagram("Bank", "one").unwrap();
    assert!(
        store
            .save_diagram("bank", "two")
            .unwrap()
            .ends_with("bank 2.svg")
    );
}

#[test]
fn a_name_that_windows_reserves_is_stored_under_another() {
    for (name, file) in [
        ("CON", "%43ON"),
        ("aux .v2", "%61ux .v2"),
        ("COM¹", "%43OM¹"),
        ("lpt³", "%6Cpt³"),
        ("CONIN$", "%43ONIN$"),
        ("conout$.", "%63onout$."),
        ("wait. . . ", "wait. . ."),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(&folder);
        let path = store
            .save_scene(name, &parse("balls = []").unwrap())
            .unwrap();
        assert!(path.ends_with(format!("{file}.toml")), "{path:?}");
        assert_eq!(store.scenes()[0].name, name.trim());
    }
}

#[cfg(windows)]
#[test]
fn a_save_that_another_program_holds_open_stays_whole() {
    use std::{fs::File, os::windows::fs::OpenOptionsExt};

    const OTHERS_MAY_ONLY_READ: u32 = 1;
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    let path = store.save_match("a", &racked()).unwrap();
    let held = File::options()
        .read(true)
        .share_mode(OTHERS_MAY_ONLY_READ)
        .open(&path)
        .unwrap();
    assert_refused(store.save_match("a", &free_play()), &["another program"]);
    assert_eq!(SavedMatch::read(&path), Ok(racked()));
    drop(held);
    assert_eq!(store.save_match("a", &free_play()), Ok(path));
}

#[test]
fn a_save_is_renamed_or_deleted_and_no_other_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    store.save_match("Monday", &free_play()).unwrap();
    store.save_match("Friday", &racked()).unwrap();
    let named = |name: &str| {
        store
            .matches()
            .into_iter()
            .find(|save| save.name == name)
            .unwrap()
    };

    assert_refused(
        store.rename(&named("Friday"), "monday"),
        &["already", "Monday"],
    );
    assert_refused(store.rename(&named("Friday"), " "), &["name"]);
    store.rename(&named("Friday"), "FRIDAY").unwrap();
    store.rename(&named("FRIDAY"), "../final").unwrap();
    store.delete(&named("Monday")).unwrap();
    assert_eq!(store.matches().len(), 1);
    assert_eq!(SavedMatch::read(&named("../final").path), Ok(racked()));

    let elsewhere = Store::at(folder.path().join("other"));
    assert_refused(elsewhere.delete(&named("../final")), &["not one of"]);
}
