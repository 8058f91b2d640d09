//! Data mods come into the store as files, and pictures leave it.

use std::fs;

use headstring_formats::{Catalog, Store};

use crate::fixtures::*;

#[test]
fn an_added_mod_goes_to_the_folder_of_its_kind_and_loads_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let (store, mut catalog) = (Store::at(folder.path()), Catalog::built_in());
    let file = write(
        folder.path(),
        "tight.toml",
        sample_text("mods/tables/tight.toml"),
    );
    let added = store.add_mod(&file, &catalog).unwrap();
    assert_eq!(added, store.mods_dir().join("tables/tight.toml"));
    assert_eq!(store.mods(), std::slice::from_ref(&added));
    assert_eq!(catalog.load_mods(&store.mods_dir()), []);
    assert!(catalog.tables.get("tight").is_ok());

    assert_refused(store.add_mod(&file, &catalog), &["tight", "twice"]);
    assert_refused(
        store.add_mod(&file, &Catalog::built_in()),
        &["already has a file"],
    );
    assert_refused(store.remove_mod(&file), &["not one of the data mods"]);
    store.remove_mod(&added).unwrap();
    assert!(store.mods().is_empty() && file.exists());
}

#[test]
fn a_broken_mod_is_refused_and_not_copied() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().join("home"));
    for (name, text, why) in [
        ("narrow.toml", "length = 2.5\nwidth = -1", "line 2"),
        ("notes.toml", "colour = 1", "do not show what it is"),
        ("wide.txt", "length = 2.5\nwidth = 1.3", "ends in .toml"),
    ] {
        let file = write(folder.path(), name, text);
        assert_refused(store.add_mod(&file, &Catalog::built_in()), &[name, why]);
    }
    assert!(!store.mods_dir().exists());
}

#[test]
fn pictures_are_numbered_and_may_go_to_another_folder() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let saved = [b"1", b"2"].map(|content| store.save_picture("shot", content).unwrap());
    assert_eq!(
        saved,
        ["pictures/shot.png", "pictures/shot 2.png"].map(|it| folder.path().join(it))
    );
    assert_eq!(fs::read(&saved[0]).unwrap(), b"1");

    let store = store.exporting_to(folder.path().join("out"));
    assert_eq!(
        store.save_diagram("a", "<svg/>"),
        Ok(folder.path().join("out/a.svg"))
    );
}
