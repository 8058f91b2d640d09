//! Opening a link to a data mod.

use headstring::{
    BallLooks, Library, Settings,
    formats::{Catalog, DataKind, DataMod},
    prelude::*,
};
use serde_json::{Value, json};

use crate::fixtures::*;

pub fn link_to(kind: DataKind, name: &str, content: Value) -> Intent {
    let link = DataMod::new(kind, name, content).to_link("https://example.org/");
    Intent::OpenText(link.unwrap())
}

pub fn squat_table() -> Intent {
    link_to(DataKind::Table, "squat", json!({"length": 2, "width": 1.5}))
}

pub fn width(app: &App) -> f64 {
    app.world().resource::<TablePhysics>().table().width()
}

#[test]
fn a_table_is_played_on_at_once_and_kept_once() {
    let home = tempfile::tempdir().unwrap();
    for _visit in 0..2 {
        let mut table = TestTable::with_files(files(home.path()), ());
        table.send(squat_table());
        assert_eq!((width(&table), problems(&table)), (1.5, vec![]));
        assert_eq!(files(home.path()).mods().len(), 1);
    }
}

#[test]
fn a_match_is_not_left_without_asking() {
    let mut table = TestTable::new(());
    new_game(&mut table, "9-ball", []);
    table.shoot(Stroke::new(1.5, 0.05)).unwrap();
    table.send(squat_table());
    assert_eq!((table.session().game(), width(&table)), ("9-ball", 1.27));
    let catalog = table.world().resource::<Library>().catalog();
    assert!(catalog.tables.get("squat").is_ok());
}

#[test]
fn the_other_kinds_are_put_to_use() {
    let mut table = TestTable::new(());
    let dead = json!({"ball": {"restitution": 0.5}});
    table.send(link_to(DataKind::Physics, "dead", dead));
    let physics = table.world().resource::<TablePhysics>();
    assert_eq!(physics.preset().ball.restitution, 0.5);

    let looks = json!({"looks": {"1": {"colour": "#102030"}}});
    table.send(link_to(DataKind::BallSet, "night", looks));
    let looks = table.world().resource::<BallLooks>();
    assert_eq!(looks.look(&1.into()).colour, [16, 32, 48]);

    let strict = json!({"call_every_shot": false, "preset": "bar"});
    table.send(link_to(DataKind::HouseRules, "ours", strict));
    let set_up = &table.world().resource::<Settings>().set_up;
    assert!(set_up.house_rules.iter().count() > 0);

    let mut catalog = Catalog::built_in();
    let drill = catalog.drills.get("draw").unwrap().clone();
    catalog.drills.add("mine", drill.clone()).unwrap();
    let data = catalog.data_mod(DataKind::Drill, "mine").unwrap();
    table.send(link_to(data.kind, &data.name, data.content));
    assert_eq!(table.session().drill(), Some(&drill));
    assert_eq!(problems(&table), [""; 0]);
}

#[test]
fn a_bad_one_changes_nothing_and_says_why() {
    let home = tempfile::tempdir().unwrap();
    let mut table = TestTable::with_files(files(home.path()), ());
    table.send(link_to(DataKind::Table, "x", json!({"length": 2})));
    assert_reported(&table, &["the mod \"x\"", "width"]);
    assert_eq!((width(&table), files(home.path()).mods().len()), (1.27, 0));
}
