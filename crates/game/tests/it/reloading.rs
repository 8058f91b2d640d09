//! Data mods that are saved while the game runs.

use std::{fs, path::PathBuf};

use headstring::{Library, prelude::*};
use tempfile::TempDir;

use crate::fixtures::*;

struct Modder {
    table: TestTable,
    file: PathBuf,
    _home: TempDir,
}

impl Modder {
    fn playing(game: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let folder = files(home.path()).mods_dir();
        fs::create_dir_all(&folder).unwrap();
        let mut modder = Self {
            table: TestTable::with_files(files(home.path()), ()),
            file: folder.join("hall.toml"),
            _home: home,
        };
        modder.save("length = 3.0\nwidth = 1.5");
        modder.start(game);
        modder
    }

    fn start(&mut self, game: &str) {
        let mut game = NewGame::new(game);
        game.table = Some("hall".into());
        self.table.send(Intent::NewGame(game));
    }

    fn save(&mut self, text: &str) {
        fs::write(&self.file, text).unwrap();
        self.table.send(Intent::ReloadMods);
    }

    fn length(&self) -> f64 {
        let physics = self.table.world().resource::<TablePhysics>();
        physics.table().length()
    }
}

#[test]
fn free_play_takes_up_the_new_table_at_once() {
    let mut modder = Modder::playing("free");
    modder.save("length = 3.2\nwidth = 1.5");
    assert_eq!(modder.length(), 3.2);
}

#[test]
fn a_match_keeps_its_table_and_the_next_has_the_new_one() {
    let mut modder = Modder::playing("9-ball");
    modder.save("length = 3.2\nwidth = 1.5");
    modder.table.send(Intent::Rack);
    assert_eq!(modder.length(), 3.0);
    modder.start("9-ball");
    assert_eq!(modder.length(), 3.2);
}

#[test]
fn a_broken_file_is_reported_and_its_last_good_reading_stays_until_it_is_deleted() {
    let mut modder = Modder::playing("free");
    modder.save("length = 3.2\nwidht = 1.5");
    assert_reported(&modder.table, &["hall.toml", "line 2", "width"]);
    modder.start("9-ball");
    assert_eq!(
        (modder.table.session().game(), modder.length()),
        ("9-ball", 3.0)
    );

    fs::remove_file(&modder.file).unwrap();
    modder.table.send(Intent::ReloadMods);
    let catalog = modder.table.world().resource::<Library>().catalog();
    assert!(catalog.tables.get("hall").is_err());
}
