//! Wrong, stale, out-of-turn and oversized messages.

use std::cell::RefCell;

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed, TestRunner},
};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[derive(Clone, Debug)]
enum Bad {
    /// From the player at the table, as it is.
    Raw(Message),
    /// From the player at the table, with the right number.
    Wrong(Value),
    /// A good move, with a number that is off by this.
    Stale(i64),
    /// A good move, from the other player.
    OutOfTurn,
    /// A good move, from a watcher.
    Watching,
    /// A good move, from a connection that has joined nothing.
    Outside,
    /// A good move, padded to at least this many bytes.
    Oversized(usize),
    /// A good move, cut off after this share of its text.
    Cut(f64),
}

fn not_a_number() -> impl Strategy<Value = Value> {
    prop_oneof![
        ".{0,20}".prop_map(Value::from),
        select(vec![json!(null), json!(true), json!([1]), json!({})]),
    ]
}

fn wrong_move() -> impl Strategy<Value = Value> {
    let shot = |key: &str, value: Value| {
        let mut play = nudge();
        play["shot"][key] = value;
        play
    };
    let keys = select(vec!["aim_deg", "cue_speed", "side", "top", "elevation_deg"]);
    let far = || prop_oneof![3.0..1e300, -1e300..-3.0];
    prop_oneof![
        (keys, not_a_number()).prop_map(move |(key, value)| shot(key, value)),
        prop_oneof![-1e300..0.0, 100.0..1e300].prop_map(move |it| shot("cue_speed", json!(it))),
        (select(vec!["side", "top"]), far()).prop_map(move |(key, it)| shot(key, json!(it))),
        prop_oneof![-1e9..-1.0, 91.0..1e9].prop_map(move |it| shot("elevation_deg", json!(it))),
        "[1-9]".prop_map(move |ball| shot("ball", json!(ball))),
        (far(), far()).prop_map(|place| with(nudge(), json!({"place": place}))),
        (4..u64::MAX).prop_map(|option| json!({"choose": option})),
        "[a-z]{7,9}".prop_map(|word| with(nudge(), json!({"call": word}))),
        select(vec![
            json!({}),
            json!({"rack": true, "concede": true}),
            json!({"choose": -1}),
            json!({"place": [-1.0, 0.0]}),
            with(nudge(), json!({"choose": 0})),
            with(nudge(), json!({"call": {"ball": "1", "pocket": "attic"}})),
            with(nudge(), json!({"number": "0"})),
            json!({"type": "offer", "what": "draw"}),
            json!({"type": "offer", "what": "rematch"}),
            json!({"type": "say", "phrase": "hello"}),
            create(json!({})),
            join(&json!("aaaaaaaaaaaaaaaa"), json!({})),
        ]),
    ]
}

fn bad() -> impl Strategy<Value = Bad> {
    let text = prop_oneof![
        "[^{]{0,40}",
        (1..8000_usize).prop_map(|depth| "[".repeat(depth)),
        not_a_number().prop_map(|it| json!({"kind": it, "type": [it]}).to_string()),
    ];
    prop_oneof![
        2 => text.prop_map(|text| Bad::Raw(text.into())),
        1 => any::<Vec<u8>>().prop_map(|bytes| Bad::Raw(bytes.into())),
        8 => wrong_move().prop_map(Bad::Wrong),
        2 => prop_oneof![-3..0_i64, 1..3_i64, any::<i32>().prop_map(|it| i64::from(it | 1))].prop_map(Bad::Stale),
        2 => Just(Bad::OutOfTurn),
        1 => Just(Bad::Watching),
        1 => Just(Bad::Outside),
        2 => (8193..60_000_usize).prop_map(Bad::Oversized),
        1 => (0.0..0.99).prop_map(Bad::Cut),
    ]
}

struct Company {
    pair: Pair,
    watcher: Client,
    outsider: Client,
    player: Player,
}

impl Company {
    fn new(host: &Host) -> Self {
        let mut pair = Pair::new(host.address(), json!({"race": 100}));
        let mut watcher = host.client();
        watcher.send(&join(&pair.code, json!({})));
        watcher.news();
        pair.seats.iter_mut().for_each(|seat| drop(seat.news()));
        Self {
            player: Player::new(&host.rulebook, &pair.start, 3),
            pair,
            watcher,
            outsider: host.client(),
        }
    }

    /// Sends it, and gives what the player at the table, the other, the watcher and the outsider hear.
    fn send(&mut self, bad: &Bad, good: &Value) -> (usize, [Vec<Value>; 4]) {
        let (state, turn) = (&self.pair.state, self.pair.turn());
        let good = answer(state, good.clone());
        let changed = |more| Message::from(with(good.clone(), more).to_string());
        let text = good.to_string();
        let (sender, message) = match bad {
            Bad::Raw(message) => (0, message.clone()),
            Bad::Wrong(play) => (0, answer(state, play.clone()).to_string().into()),
            Bad::Stale(off) => {
                let number = state["number"].as_i64().unwrap() + off;
                (0, changed(json!({"number": number})))
            }
            Bad::OutOfTurn => (1, text.into()),
            Bad::Watching => (2, text.into()),
            Bad::Outside => (3, text.into()),
            Bad::Oversized(bytes) => (0, changed(json!({"pad": " ".repeat(*bytes)}))),
            Bad::Cut(share) => (0, text[..(text.len() as f64 * share) as usize].into()),
        };
        let [ann, bo] = &mut self.pair.seats;
        let mut everyone = [ann, bo, &mut self.watcher, &mut self.outsider];
        everyone.swap(0, turn);
        everyone[sender].send_raw(message);
        let own = everyone[sender].news();
        let mut heard = everyone.map(Client::news);
        heard[sender].extend(own);
        (sender, heard)
    }
}

#[test]
fn a_bad_message_is_refused_and_changes_nothing() {
    let mut host = Host::usual();
    let table = RefCell::new((Company::new(&host), vec![]));
    let mut runner = TestRunner::new(Config {
        cases: 120,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..Config::default()
    });
    let passed = runner.run(&prop::collection::vec(bad(), 8), |bads| {
        let (company, moves) = &mut *table.borrow_mut();
        // Between racks, the next one is anyone's to ask for.
        while company.pair.state["choices"] == json!(["Set up the next rack"]) {
            moves.push(company.pair.play(json!({"rack": true})));
            company.watcher.news();
        }
        let good = company.player.choose(&company.pair.state);
        for bad in &bads {
            let (sender, heard) = company.send(bad, &good);
            prop_assert_eq!(heard.concat().len(), 1, "{:?}: {:?}", bad, heard);
            let refused = &heard[sender][0];
            prop_assert_eq!(&refused["type"], "refused", "{:?}", bad);
            let reason = refused["reason"].as_str().unwrap();
            prop_assert!(reason.ends_with(['.', '?']), "{}", reason);
        }
        // The same move, sent rightly, is played: each refusal was for the fault alone.
        moves.push(company.pair.play(good));
        company.watcher.news();
        let standing = &company.pair.state["standing"];
        prop_assert_eq!(&company.player.replay(moves), standing);
        Ok(())
    });
    passed.unwrap();

    let (company, moves) = table.into_inner();
    host.restart();
    let mut visitor = host.client();
    let entry = join(&company.pair.code, json!({"since": 0}));
    let stored = visitor.ask(entry, "history")["moves"].take();
    let stored = stored.as_array().unwrap().iter();
    let stored = stored.map(|moved| with(moved.clone(), json!({"type": "moved"})));
    assert_eq!(Vec::from_iter(stored), moves);
    assert_eq!(visitor.until("state"), company.pair.state);
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({}));
    for (seat, play, cause) in [
        (1, smash(), "not your turn"),
        (0, json!({"shot": {"aim_deg": "up"}}), "at shot.aim_deg"),
        (0, json!({"shot": {"aim_deg": 0}}), "cue_speed"),
        (0, json!({}), "exactly one of"),
        (0, with(smash(), json!({"number": 4})), "answers state 4"),
        (0, json!({"pad": "x".repeat(9000)}), "at most 8192 bytes"),
    ] {
        assert_says(pair.seats[seat].refusal(answer(&pair.state, play)), cause);
    }
}

#[test]
fn a_message_too_long_even_to_read_ends_only_its_own_connection() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({}));
    let before = pair.state.clone();
    let padded = with(smash(), json!({"pad": " ".repeat(70_000)}));
    let refused = pair.seats[0].ask(answer(&before, padded), "refused");
    assert_says(&refused["reason"], "at most 8192 bytes");
    assert_eq!(pair.seats[0].read(), None);
    assert_eq!(pair.seats[1].until("room")["seats"][0]["present"], false);
    pair.rejoin(host.address());
    assert_eq!(pair.state, before);
}
