//! A data mod in a web address.

use std::fs;

use headstring_formats::{Catalog, DataKind, DataMod, Result, Store};
use headstring_physics::TableSpec;
use serde_json::{Value, json};

use crate::fixtures::*;

const PAGE: &str = "https://example.org/pool/";

fn with_sample_mods() -> Catalog {
    let mut catalog = Catalog::built_in();
    assert_eq!(catalog.load_mods(&sample("mods")), []);
    catalog
}

fn send(data: &DataMod, to: &mut Catalog) -> Result<String> {
    let link = data.to_link(PAGE)?;
    let in_chat = format!("Try this: <{}\n{}>.", &link[..60], &link[60..]);
    assert!(DataMod::is_link(&in_chat));
    to.adopt(&DataMod::from_link(&in_chat)?)
}

fn table(name: &str, content: Value) -> DataMod {
    DataMod::new(DataKind::Table, name, content)
}

#[test]
fn each_kind_arrives_whole_and_is_there_at_the_next_start() {
    let (mine, mut theirs) = (with_sample_mods(), Catalog::built_in());
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    assert_eq!(mine.data_mods().len(), 6);
    for (kind, name) in mine.data_mods() {
        let data = mine.data_mod(kind, name).unwrap();
        assert_eq!(send(&data, &mut theirs).unwrap(), name);
        store.keep_mod(&data).unwrap();
        assert_refused(store.keep_mod(&data), &["already has"]);
    }
    assert_eq!(theirs, mine);
    let mut restarted = Catalog::built_in();
    assert_eq!(restarted.load_mods(&store.mods_dir()), []);
    assert_eq!(restarted, mine);
}

#[test]
fn a_link_of_version_1_holds_its_table() {
    let link = fs::read_to_string(sample("mod-link.txt")).unwrap();
    let mut catalog = Catalog::built_in();
    let name = catalog.adopt(&DataMod::from_link(&link).unwrap()).unwrap();
    assert_eq!(
        catalog.tables.get(&name).unwrap(),
        &TableSpec::new(2.0, 1.5)
    );
    assert_eq!(name, "squat");
}

#[test]
fn it_replaces_nothing_and_a_second_visit_adds_nothing() {
    let mut catalog = Catalog::built_in();
    let [short, shorter] = [2.0, 1.8].map(|it| table("9FT", json!({"length": it, "width": 1})));
    let names = [&short, &shorter, &short].map(|data| send(data, &mut catalog).unwrap());
    assert_eq!(names, ["9FT-2", "9FT-3", "9FT-2"]);
    assert_eq!(catalog.tables.get("9ft").unwrap().length, 2.54);
    assert_eq!(catalog.data_mods().len(), 2);
}

#[test]
fn any_name_becomes_a_short_plain_one() {
    let long = "x".repeat(500);
    for (given, kept) in [
        ("../../settings", "------settings"),
        ("a\nb\u{202e}", "a-b-"),
        (" ", "custom"),
        ("Tisch für 3", "Tisch für 3"),
        (&long, &long[..40]),
    ] {
        let data = table(given, json!({"length": 2, "width": 1}));
        assert_eq!(send(&data, &mut Catalog::built_in()).unwrap(), kept);
    }
}

#[test]
fn what_a_file_may_not_hold_is_refused_and_no_file_is_read() {
    let mut catalog = Catalog::built_in();
    let huge = table("big", json!({"length": 1e9, "width": 1}));
    assert_refused(send(&huge, &mut catalog), &["\"big\"", "at length"]);
    let slick = json!({"ball": {"restitution": 2}});
    let slick = DataMod::new(DataKind::Physics, "slick", slick);
    assert_refused(send(&slick, &mut catalog), &["at ball.restitution"]);

    let mut drill = with_sample_mods().data_mod(DataKind::Drill, "first-pot");
    let drill = drill.as_mut().unwrap();
    drill.content["table"] = json!(sample("mods/tables/tight.toml"));
    assert_refused(send(drill, &mut catalog), &["cannot name a file"]);

    let link = huge.to_link(PAGE).unwrap();
    assert_refused(DataMod::from_link(&link[..link.len() - 9]), &["cut off"]);
    let padded = table("big", json!({"length": " ".repeat(300_000)}));
    assert_refused(padded.to_link(PAGE), &["too large"]);
    assert_eq!(catalog, Catalog::built_in());
}
