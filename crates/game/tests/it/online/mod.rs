//! Online play, between games with no window and a real server.

mod agreeing;
mod mending;
mod mods;
mod own_mods;
mod playing;
mod returning;
mod strangers;

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use headstring::{
    OnlineIntent, OnlineMatch, OnlinePlayer, OnlineServer,
    formats::Catalog,
    prelude::*,
    server::{Link, Operator, Options, Rulebook, Server, protocol::SetUp},
};
use tempfile::TempDir;

use crate::fixtures::*;

pub struct Host {
    server: Option<Server>,
    options: Options,
    rulebook: Rulebook,
    _folder: TempDir,
}

impl Host {
    pub fn standard() -> Self {
        Self::start(Rulebook::standard(Catalog::built_in()))
    }

    fn start(rulebook: Rulebook) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut host = Self {
            server: None,
            options: Options::new(folder.path()),
            rulebook,
            _folder: folder,
        };
        host.options.listen.set_port(0);
        host.restart();
        host
    }

    /// Makes a game like the page that this server serves, which knows its address.
    pub fn own_page(&self) -> impl Plugin {
        let server = OnlineServer(self.options.listen.to_string());
        move |app: &mut App| _ = app.insert_resource(server.clone())
    }

    fn with_away_seconds(seconds: u32) -> Self {
        let mut host = Self::standard();
        host.options.limits.away_seconds = seconds;
        host.restart();
        host
    }

    fn stored_matches(&self) -> usize {
        let operator = Operator::open(&self.options.data, None).unwrap();
        operator.matches(None).unwrap().len()
    }

    /// At the same address.
    fn restart(&mut self) {
        self.server = None;
        let server = Server::start(self.options.clone(), self.rulebook.clone()).unwrap();
        (self.options.listen, self.server) = (server.address(), Some(server));
    }

    fn create(&self, table: &mut TestTable, set_up: SetUp) -> Link {
        table.insert_resource(OnlineServer(self.options.listen.to_string()));
        ask(table, OnlineIntent::Create(set_up.into()));
        run_until([table], |[table]| agreed(table) == Some(0));
        online(table).unwrap().link().unwrap().clone()
    }

    /// Ann has the break against Bo.
    fn pair(&self, set_up: SetUp) -> (TestTable, TestTable, Link) {
        let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| named(TestTable::new(()), name));
        let link = self.seat(&mut ann, &mut bo, set_up);
        (ann, bo, link)
    }

    fn seat(&self, first: &mut TestTable, second: &mut TestTable, set_up: SetUp) -> Link {
        let link = self.create(first, set_up);
        ask(second, OnlineIntent::Join(link.clone()));
        run_until([first, second], |tables| {
            let is_ready = |it: &&mut TestTable| it.session().remote().is_some_and(|it| it.ready);
            tables.iter().all(is_ready)
        });
        link
    }
}

fn nine_ball() -> SetUp {
    let mut set_up = SetUp::new("9-ball");
    set_up.terms.seed = Some(1);
    set_up
}

fn smash() -> Stroke {
    Stroke::new(0.0, 7.0)
}

/// It reaches no ball, so it is a foul.
fn nudge() -> Stroke {
    Stroke::new(1.5, 0.02)
}

fn named(mut table: TestTable, name: &str) -> TestTable {
    table.world_mut().resource_mut::<OnlinePlayer>().name = name.into();
    table
}

fn at_home(folder: &Path, name: &str) -> TestTable {
    named(TestTable::with_files(files(folder), ()), name)
}

fn ask(table: &mut TestTable, intent: OnlineIntent) {
    table.send(intent);
}

fn online(table: &TestTable) -> Option<&OnlineMatch> {
    table.world().get_resource()
}

/// The server's moves, once the table is at rest after the last.
fn agreed(table: &TestTable) -> Option<u64> {
    online(table).filter(|it| it.is_connected())?.moves_agreed()
}

fn was_told(table: &TestTable, words: &str) -> bool {
    table.notices().iter().any(|it| it.text().contains(words))
}

#[track_caller]
fn run_until<const N: usize>(
    mut tables: [&mut TestTable; N],
    holds: impl Fn(&[&mut TestTable; N]) -> bool,
) {
    let started = Instant::now();
    while !holds(&tables) {
        tables.iter_mut().for_each(|table| table.update());
        thread::sleep(Duration::from_micros(200));
        let notices = tables.each_ref().map(|table| table.notices());
        assert!(started.elapsed() < Duration::from_secs(120), "{notices:?}");
    }
}

/// Waits until all have seen so many moves, and checks that they stand alike.
#[track_caller]
fn agree_on<const N: usize>(mut tables: [&mut TestTable; N], moves: u64) {
    let each = tables.each_mut().map(|table| &mut **table);
    run_until(each, |tables| {
        tables.iter().all(|it| agreed(it) == Some(moves))
    });
    for table in &tables {
        assert_eq!(table.session().position(), tables[0].session().position());
    }
}
