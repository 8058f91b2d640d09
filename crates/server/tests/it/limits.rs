//! What a server refuses to take on, and clients that are slow or silent.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use crate::support::*;

const ELSEWHERE: [&str; 2] = ["203.0.113.1", "203.0.113.2"];

fn proxied(host: &Host, origin: &str) -> Client {
    Client::connect(host.address(), Some(origin)).unwrap()
}

#[test]
fn past_the_limit_of_connections_a_client_is_told_so_until_one_leaves() {
    let host = Host::with(standard(), |options| options.limits.connections = 2);
    let mut pair = Pair::new(host.address(), json!({}));
    let mut late = host.client();
    assert_says(&late.until("refused")["reason"], "all the connections");
    assert_eq!(late.read(), None);
    pair.play(smash());

    drop(pair);
    let is_let_in = |mut client: Client| {
        client.send(&json!({"type": "ping"}));
        client.read().is_some_and(|it| it["type"] == "pong")
    };
    assert!((0..10_000).any(|_| is_let_in(host.client())));
}

#[test]
fn requests_for_pages_have_the_same_limit_and_take_no_players_place() {
    let host = Host::with(standard(), |options| options.limits.connections = 2);
    let mut pair = Pair::new(host.address(), json!({}));
    let _silent = [(); 3].map(|()| TcpStream::connect(host.address()).unwrap());
    let (mut late, mut answer) = (TcpStream::connect(host.address()).unwrap(), String::new());
    late.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("all the connections"));
    pair.play(smash());
}

#[test]
fn one_address_cannot_take_every_connection_even_by_claiming_another() {
    let host = Host::with(standard(), |it| it.limits.connections_per_address = 2);
    let mut taken = [(); 2].map(|()| proxied(&host, ELSEWHERE[0]));
    taken.iter_mut().for_each(|client| drop(client.news()));
    for header in [ELSEWHERE[0], "203.0.113.9, 203.0.113.1"] {
        let refused = proxied(&host, header).until("refused");
        assert_says(&refused["reason"], "Your address");
    }
    assert!(proxied(&host, ELSEWHERE[1]).news().is_empty());
}

#[test]
fn matches_are_limited_in_all_and_from_one_address() {
    let mut host = Host::with(standard(), |options| {
        (options.limits.matches, options.limits.matches_per_hour) = (3, 2);
    });
    for _ in 0..2 {
        proxied(&host, ELSEWHERE[0]).ask(create(json!({})), "seated");
    }
    let refusal = proxied(&host, ELSEWHERE[0]).refusal(create(json!({})));
    assert_says(refusal, "in an hour");
    let last = proxied(&host, ELSEWHERE[1]).ask(create(json!({})), "seated");
    host.restart();
    assert_says(host.client().refusal(create(json!({}))), "all the matches");
    let seated = host.client().ask(join(&last["match"], json!({})), "seated");
    assert_eq!(seated["seat"], 1);
}

#[test]
fn one_address_cannot_fill_the_database_even_across_restarts() {
    let mut host = Host::with(standard(), |options| {
        options.limits.matches_per_address = 2;
        options.limits.moves_per_address = 40;
    });
    let start = |host: &Host, origin| proxied(host, origin).ask(create(json!({})), "seated");
    start(&host, ELSEWHERE[0]);
    host.restart();
    start(&host, ELSEWHERE[0]);
    for message in [create(json!({})), seek(json!({}))] {
        assert_says(
            proxied(&host, ELSEWHERE[0]).refusal(message),
            "all that it may",
        );
    }

    let mut pair = Pair::new(host.address(), json!({"game": "8-ball"}));
    for seat in 0..2 {
        pair.seats[seat] = proxied(&host, ELSEWHERE[1]);
        pair.seats[seat].ask(
            join(&pair.code, json!({"token": pair.tokens[seat]})),
            "room",
        );
    }
    let any_move = |state: &Value| match state["choices"][0] {
        Value::Null => nudge(),
        _ => json!({"choose": 0}),
    };
    (0..40).for_each(|_| drop(pair.play(any_move(&pair.state))));
    let (turn, next) = (pair.turn(), answer(&pair.state, any_move(&pair.state)));
    assert_says(pair.seats[turn].refusal(next), "all that it may");
    pair.play(json!({"concede": true}));
}

#[test]
fn one_address_cannot_fill_the_lobby() {
    let host = Host::usual();
    let open = |origin, name| {
        let mut client = proxied(&host, origin);
        client.ask(create(json!({"open": true, "name": name})), "room");
        client
    };
    let _many = [(); 60].map(|()| open(ELSEWHERE[0], "Many"));
    let _one = open(ELSEWHERE[1], "One");
    let lobby = host.client().ask(json!({"type": "list"}), "lobby");
    let listed = lobby["open"].as_array().unwrap();
    let count = |name| {
        listed
            .iter()
            .filter(|it| it["seats"][0]["name"] == name)
            .count()
    };
    assert_eq!((count("Many"), count("One")), (5, 1));
}

#[test]
fn a_flood_is_refused_and_holds_up_no_other_match() {
    let host = Host::usual();
    let (mut pair, mut flood) = (Pair::new(host.address(), json!({})), host.client());
    let batch = |flood: &mut Client| {
        (0..100).for_each(|_| flood.send(&json!({"type": "ping"})));
        Vec::from_iter((0..100).map(|_| flood.read().unwrap()))
    };
    let answers = (0..1000).flat_map(|_| batch(&mut flood)).enumerate();
    let mut refusals = answers.filter(|(_, answer)| answer["type"] == "refused");
    let (allowed, refused) = refusals.next().unwrap();
    assert!(allowed >= 2000, "{allowed}");
    assert_says(&refused["reason"], "100 a second");
    pair.play(smash());
}

#[test]
fn clients_that_read_nothing_or_never_finish_asking_hold_up_nobody() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({}));
    let mut deaf = host.client();
    deaf.send(&join(&pair.code, json!({})));
    let _silent = Vec::from_iter((0..50).map(|_| {
        let mut stream = TcpStream::connect(host.address()).unwrap();
        stream.write_all(b"GET /play HTTP/1.1\r\nHost:").unwrap();
        stream
    }));
    // Each round sends the watcher two whole scenes, which is more in all than its socket holds.
    for _ in 0..900 {
        pair.play(nudge());
        pair.agree(0, "undo");
    }
    assert_eq!(pair.state["number"], 1800);
}

#[test]
fn a_players_forgotten_connections_make_way_for_a_new_one() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({}));
    let mut devices = [(); 4].map(|()| host.client());
    for device in &mut devices {
        device.ask(join(&pair.code, json!({"token": pair.tokens[0]})), "state");
    }
    let last_words = pair.seats[0].until("refused");
    assert_says(&last_words["reason"], "4 other windows or devices");
    assert_eq!(last_words["replaced"], true);
    assert_eq!(pair.seats[0].read(), None);
    devices[3].send(&answer(&pair.state, smash()));
    assert_eq!(devices[0].until("moved")["seat"], 0);
}

#[test]
fn a_match_has_at_most_a_hundred_watchers() {
    let host = Host::usual();
    let pair = Pair::new(host.address(), json!({}));
    let mut crowd = [(); 100].map(|()| host.client());
    for watcher in &mut crowd {
        watcher.ask(join(&pair.code, json!({})), "state");
    }
    let refusal = host.client().refusal(join(&pair.code, json!({})));
    assert_says(refusal, "100 watchers");
}
