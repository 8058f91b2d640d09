//! Many matches at once, while links drop, messages repeat, servers are killed and the database crashes.

use std::{
    collections::{BTreeMap, HashSet},
    net::SocketAddr,
    path::Path,
    sync::{
        Mutex, MutexGuard, RwLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use fastrand::Rng;

use crate::support::*;

const SEED: u64 = 2026;
const MATCHES: u64 = 200;
/// Of the matches. A kill finds all of these at some point between a move and its answer.
const AT_ONCE: usize = 25;

/// The servers, and how much has been done to them.
struct Storm<'a> {
    data: &'a Path,
    flags: Vec<String>,
    /// With two, the players of a match are on different ones.
    programs: Vec<Mutex<Option<Program>>>,
    restart_database: Option<&'a (dyn Fn() + Sync)>,
    /// No server can start while the database is down.
    database: RwLock<()>,
    kills: AtomicU64,
    restarts: AtomicU64,
    drops: AtomicU64,
    repeats: AtomicU64,
}

impl<'a> Storm<'a> {
    fn new(data: &'a Path, servers: usize, flags: Vec<String>) -> Self {
        let start = |_| Mutex::new(Some(Program::start_with(data, &flags)));
        Self {
            data,
            programs: (0..servers).map(start).collect(),
            flags,
            restart_database: None,
            database: RwLock::new(()),
            kills: 0.into(),
            restarts: 0.into(),
            drops: 0.into(),
            repeats: 0.into(),
        }
    }

    fn program(&self, number: usize) -> MutexGuard<'_, Option<Program>> {
        self.programs[number % self.programs.len()].lock().unwrap()
    }

    fn address(&self, server: usize) -> SocketAddr {
        drop(self.database.read().unwrap());
        self.program(server).as_ref().unwrap().address
    }

    fn kill_and_restart(&self, server: usize) {
        let _database = self.database.read().unwrap();
        let mut program = self.program(server);
        *program = None;
        *program = Some(Program::start_with(self.data, &self.flags));
        self.kills.fetch_add(1, Relaxed);
    }

    fn crash_database(&self) {
        if let Some(restart) = self.restart_database {
            let _database = self.database.write().unwrap();
            restart();
            self.restarts.fetch_add(1, Relaxed);
        }
    }
}

/// One match, as its two players know it.
#[derive(Default)]
struct Trial {
    seed: u64,
    code: Value,
    start: Value,
    links: [Option<Client>; 2],
    states: [Value; 2],
    sent: Vec<(usize, Value)>,
    /// Every move that either has heard of, by its number.
    heard: BTreeMap<u64, Value>,
    /// The highest number of any state that either has heard.
    reached: u64,
}

impl Trial {
    fn play(seed: u64, storm: &Storm) -> Self {
        let (mut rng, mut player) = (Rng::with_seed(seed), None);
        let mut trial = Self {
            seed,
            ..Self::default()
        };
        while trial.states.iter().any(|state| state["winner"].is_null()) {
            let seat = if trial.code.is_null() {
                0
            } else {
                rng.usize(..2)
            };
            if trial.catch_up(seat, storm, &mut rng).is_none() {
                trial.links[seat] = None;
                continue;
            }
            let state = &trial.states[seat];
            if state["turn"] == seat {
                let new = || Player::new(&standard(), &trial.start, seed);
                let message = answer(state, player.get_or_insert_with(new).choose(state));
                trial.send(seat, message, storm, &mut rng);
            } else if state["number"] != trial.reached || state["turn"].is_null() {
                // Word from another server takes a moment, and asking without pause would be a flood.
                thread::sleep(Duration::from_millis(10));
            }
        }
        trial
    }

    /// Connects if need be, and reads all that there is. `None` is a link that has dropped.
    fn catch_up(&mut self, seat: usize, storm: &Storm, rng: &mut Rng) -> Option<()> {
        // A new connection must be at least where any other has been.
        let mut at_least = 0;
        if self.links[seat].is_none() {
            let guest = json!({"key": format!("{:030}-{seat}", self.seed), "since": 0});
            let hello = match seat {
                0 => create(with(guest, json!({"seed": self.seed}))),
                _ => join(&self.code, guest),
            };
            let mut link = Client::connect(storm.address(self.seed as usize + seat), None)?;
            link.send(&hello);
            if rng.u8(..10) == 0 {
                storm.drops.fetch_add(1, Relaxed);
                return None;
            }
            (self.links[seat], at_least) = (Some(link), self.reached);
        }
        self.links[seat].as_mut()?.send(&json!({"type": "ping"}));
        loop {
            let mut message = self.links[seat].as_mut()?.read()?;
            let kind = message.as_object_mut()?.remove("type")?;
            let number = message["number"].as_u64();
            match kind.as_str()? {
                "seated" => {
                    assert_eq!(message["seat"], seat);
                    assert!(self.code.is_null() || self.code == message["match"]);
                    self.code = message["match"].take();
                }
                "history" => {
                    self.start = message["start"].take();
                    let moves = message["moves"].as_array()?;
                    moves.iter().for_each(|moved| self.hear(moved));
                }
                "moved" => {
                    assert_eq!(message["number"], self.states[seat]["number"]);
                    self.hear(&message);
                }
                "state" => {
                    assert!(number? >= at_least, "match {} went back", self.seed);
                    self.reached = self.reached.max(number?);
                    self.states[seat] = message;
                }
                "refused" if message["try_again"] == true => return None,
                "refused" => assert_says(&message["reason"], "the match is at state"),
                "pong" => return Some(()),
                _ => {}
            }
        }
    }

    fn hear(&mut self, moved: &Value) {
        let number = moved["number"].as_u64().unwrap();
        let first = self.heard.entry(number).or_insert_with(|| moved.clone());
        assert_eq!(first, moved, "match {} has two of one move", self.seed);
        self.reached = self.reached.max(number + 1);
    }

    fn send(&mut self, seat: usize, message: Value, storm: &Storm, rng: &mut Rng) {
        let link = self.links[seat].as_mut().unwrap();
        link.send(&message);
        self.sent.push((seat, message));
        let own = Vec::from_iter(self.sent.iter().filter(|(by, _)| *by == seat));
        while rng.u8(..3) == 0 {
            let again = if rng.bool() {
                own.last()
            } else {
                rng.choice(&own)
            };
            link.send(&again.unwrap().1);
            storm.repeats.fetch_add(1, Relaxed);
        }
        match rng.u32(..500) {
            0..5 => storm.kill_and_restart(rng.usize(..2)),
            5 => storm.crash_database(),
            // Before the answer, so the player cannot know whether the move was played.
            6..75 => {
                self.links[rng.usize(..2)] = None;
                storm.drops.fetch_add(1, Relaxed);
            }
            _ => {}
        }
    }

    fn check_against_the_disk(&self, storm: &Storm) {
        let mut visitor = Client::connect(storm.address(0), None).unwrap();
        let history = visitor.ask(join(&self.code, json!({"since": 0})), "history");
        let (moves, state) = (history["moves"].as_array().unwrap(), visitor.until("state"));
        assert!(self.heard.values().eq(moves), "match {}", self.seed);
        assert!(self.heard.keys().copied().eq(0..self.reached));

        let mut shots = HashSet::new();
        for moved in moves {
            let same = |key: &str, sent: &Value| sent[key] == moved[key];
            let is_it = |(seat, sent): &(usize, Value)| {
                moved["seat"] == *seat
                    && ["number", "shot", "choose"].map(|key| same(key, sent)) == [true; 3]
            };
            assert!(self.sent.iter().any(is_it), "nobody sent {moved}");
            let is_new = moved["shot"].is_null() || shots.insert(moved["shot"].to_string());
            assert!(is_new, "{moved} was played twice");
        }
        let replayed = Player::new(&standard(), &history["start"], 0).replay(moves);
        for seen in self.states.iter().chain([&state]) {
            assert_eq!(seen["standing"], replayed, "match {}", self.seed);
        }
    }
}

#[test]
fn no_move_that_anyone_heard_of_is_lost_or_played_twice() {
    let folder = tempfile::tempdir().unwrap();
    weather(Storm::new(folder.path(), 1, vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn no_move_is_lost_or_played_twice_by_two_servers_that_share_postgres() {
    let (postgres, folder) = (Postgres::start(), tempfile::tempdir().unwrap());
    let restart = || {
        postgres.stop();
        postgres.resume();
    };
    let mut storm = Storm::new(folder.path(), 2, vec!["--database".into(), postgres.url()]);
    storm.restart_database = Some(&restart);
    weather(storm);
}

fn weather(storm: Storm) {
    let (seeds, trials) = (Mutex::new(SEED..SEED + MATCHES), Mutex::new(vec![]));
    let next_seed = || seeds.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..AT_ONCE {
            scope.spawn(|| {
                while let Some(seed) = next_seed() {
                    let mut trial = Trial::play(seed, &storm);
                    trial.links = [None, None];
                    trials.lock().unwrap().push(trial);
                }
            });
        }
    });
    storm.crash_database();
    storm.kill_and_restart(0);
    let trials = trials.into_inner().unwrap();
    trials
        .iter()
        .for_each(|it| it.check_against_the_disk(&storm));

    let moves: u64 = trials.iter().map(|trial| trial.reached).sum();
    let [kills, restarts, drops, repeats] =
        [storm.kills, storm.restarts, storm.drops, storm.repeats].map(AtomicU64::into_inner);
    println!(
        "{moves} moves, {kills} kills, {restarts} restarts of the database, {drops} dropped links, {repeats} repeats"
    );
    assert_eq!(trials.len() as u64, MATCHES);
    assert!(kills >= 10 && drops >= MATCHES && repeats >= MATCHES);
    assert!(restarts >= 3 || storm.restart_database.is_none());
}
