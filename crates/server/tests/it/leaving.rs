//! A player who is losing cannot get out of it.

use std::{thread, time::Duration};

use headstring_games::Game;
use headstring_physics::{BallId, Table};
use headstring_rules::{Position, Rack, Rules, Ruling, Shot};

use crate::support::*;

fn impatient_host(away_seconds: u32) -> Host {
    Host::with(standard(), |options| {
        options.limits.away_seconds = away_seconds
    })
}

fn forfeit_heard_by(client: &mut Client) -> Value {
    let mut moves = std::iter::repeat_with(|| client.until("moved"));
    moves.find(|moved| moved["forfeit"].is_string()).unwrap()
}

fn come_back(host: &Host, code: &Value, token: &Value) -> (Client, Value) {
    let mut client = host.client();
    let room = client.ask(join(code, json!({"token": token})), "room");
    (client, room)
}

#[test]
fn closing_the_link_loses_whoever_is_at_the_table() {
    let host = impatient_host(1);
    for leaver in 0..2 {
        let mut pair = Pair::rated(host.address(), ["a", "b"]);
        pair.seats.swap(0, leaver);
        let [gone, mut stayer] = pair.seats;
        drop(gone);
        let room = stayer.room_where(|room| room["seats"][leaver]["away"] == true);
        assert!(room["seconds_left"].is_null());
        assert!(room["seats"][leaver]["away_seconds_left"].as_f64() <= Some(1.0));
        let moved = forfeit_heard_by(&mut stayer);
        assert!(moved["seat"] == leaver && moved["forfeit"] == "away" && moved["concede"] == true);
        assert_eq!(stayer.until("state")["winner"], 1 - leaver);
        let after = stayer.until("room");
        let rating = |room: &Value| room["seats"][leaver]["rating"].as_i64();
        assert!(rating(&after) < rating(&room), "{after}");
    }
}

#[test]
fn going_silent_loses() {
    let host = impatient_host(5);
    let mut pair = Pair::rated(host.address(), ["a", "b"]);
    // The shooter reads nothing, and so answers no ping.
    let shooter = pair.turn();
    let moved = forfeit_heard_by(&mut pair.seats[1 - shooter]);
    assert!(moved["seat"] == shooter && moved["forfeit"] == "away" && moved["number"] == 0);
}

#[test]
fn reconnecting_before_each_time_out_gains_no_time_and_loses() {
    let host = Host::usual();
    // In 8-ball no count of fouls loses the rack.
    let pair = Pair::new(
        host.address(),
        json!({"open": true, "clock": 1, "game": "8-ball"}),
    );
    let [staller, mut other] = pair.seats;
    let mut state = pair.state.clone();
    let opponent = thread::spawn(move || {
        let mut moves = vec![];
        while state["winner"].is_null() {
            if state["turn"] == 1 {
                let play = if state["choices"][0].is_null() {
                    nudge()
                } else {
                    json!({"choose": 0})
                };
                other.send(&answer(&state, play));
            }
            moves.push(other.until("moved"));
            state = other.until("state");
        }
        (moves, state)
    });
    let mut link = Some(staller);
    let mut returns = 0;
    while !opponent.is_finished() {
        drop(link.take());
        let (mut client, _) = come_back(&host, &pair.code, &pair.tokens[0]);
        for _ in 0..6 {
            thread::sleep(Duration::from_millis(100));
            client.news();
        }
        link = Some(client);
        returns += 1;
    }
    let (moves, state) = opponent.join().unwrap();
    let own = Vec::from_iter(moves.iter().filter(|moved| moved["seat"] == 0));
    assert!(
        own.len() == 3 && own.iter().all(|moved| moved["late"] == true),
        "{own:?}"
    );
    assert!(own[2]["forfeit"] == "time-outs" && state["winner"] == 1);
    assert!(returns > 3, "{returns}");
}

#[test]
fn neither_the_clock_nor_the_allowance_refills_when_all_leave_or_the_server_restarts() {
    let mut host = impatient_host(600);
    let pair = Pair::new(host.address(), json!({"clock": 600}));
    let [ann, mut bo] = pair.seats;
    thread::sleep(Duration::from_millis(500));
    drop(ann);
    bo.room_where(|room| room["seats"][0]["away"] == true);
    thread::sleep(Duration::from_millis(500));
    let (ann, room) = come_back(&host, &pair.code, &pair.tokens[0]);
    let left = |room: &Value| {
        let times = [
            &room["seconds_left"],
            &room["seats"][0]["away_seconds_left"],
        ];
        times.map(|it| it.as_f64().unwrap())
    };
    let before = left(&room);
    assert!(before[0] < 600.6 && before[1] < 599.6, "{before:?}");

    host.restart();
    drop((ann, bo));
    let (_ann, _) = come_back(&host, &pair.code, &pair.tokens[0]);
    let after = left(&come_back(&host, &pair.code, &pair.tokens[1]).1);
    assert!(after[0] < 600.6 && after[1] < 599.6, "{after:?}");
}

#[test]
fn a_shot_between_time_outs_starts_their_count_again() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({"clock": 1, "game": "8-ball"}));
    let out_of_time = || json!({"out_of_time": true});
    let take_turn = |pair: &mut Pair, play: Value| {
        while !pair.state["choices"][0].is_null() || pair.turn() == 1 {
            let is_choice = !pair.state["choices"][0].is_null();
            pair.play(if is_choice {
                json!({"choose": 0})
            } else {
                nudge()
            });
        }
        if play.is_null() {
            pair.hear_move(0)
        } else {
            pair.play(play)
        }
    };
    for play in [
        smash(),
        out_of_time(),
        out_of_time(),
        nudge(),
        out_of_time(),
    ] {
        take_turn(&mut pair, play);
    }
    assert!(take_turn(&mut pair, Value::Null)["out_of_time"] == true);
    assert_eq!(take_turn(&mut pair, Value::Null)["forfeit"], "time-outs");
}

#[test]
fn nobody_is_away_from_a_match_with_no_clock_or_one_that_has_not_begun() {
    let host = impatient_host(1);
    let [gone, mut waiting] = Pair::new(host.address(), json!({})).seats;
    drop(gone);
    // This creator sends a link, and leaves before it is opened.
    let seated = host.client().ask(create(json!({"clock": 30})), "seated");
    let look = json!({"type": "look", "match": seated["match"]});
    let mut late = host.client();
    while late.ask(look.clone(), "room")["seats"][0]["present"] == true {}
    late.ask(join(&seated["match"], json!({})), "room");

    thread::sleep(Duration::from_millis(2500));
    for client in [&mut waiting, &mut late] {
        assert!(client.news().iter().all(|it| it["type"] != "moved"));
    }
    assert_eq!(late.ask(look, "room")["seats"][0]["away"], false);
}

/// Three take one shot each, for ever.
struct RoundTheTable;

impl Rules for RoundTheTable {
    fn players(&self) -> usize {
        3
    }

    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        Position::new(Rack::triangle(1..=3).set(table, seed), 3).into_break(table, breaker)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        position.object_balls().cloned().collect()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        shot.after().pass_to(shot.before.shooter + 1, "")
    }
}

#[test]
fn of_three_sides_the_others_go_on_when_one_is_gone() {
    let mut rulebook = standard();
    rulebook
        .catalog_mut()
        .games
        .add("round", Game::new(|_| RoundTheTable))
        .unwrap();
    let host = Host::with(rulebook, |options| options.limits.away_seconds = 1);
    let [mut ann, mut bo, mut cy] = [(); 3].map(|()| host.client());
    let set_up = json!({"game": "round", "clock": 600});
    let code = ann.ask(create(set_up), "seated")["match"].take();
    bo.ask(join(&code, json!({})), "seated");
    let start = cy.ask(join(&code, json!({})), "state");
    ann.ask(answer(&start, nudge()), "moved");
    drop(bo);
    assert_eq!(forfeit_heard_by(&mut cy)["seat"], 1);
    let state = cy.until("state");
    assert!(state["turn"] == 2 && state["winner"].is_null());
    assert!(cy.until("room")["seconds_left"].is_number());

    // An undo needs only the two who stayed, and cannot bring the third back.
    let undo = |number| json!({"type": "offer", "number": number, "what": "undo"});
    assert_says(ann.refusal(undo(2)), "no shot to take back");
    cy.ask(answer(&state, nudge()), "moved");
    cy.send(&undo(3));
    ann.room_where(|room| room["offer"].is_object());
    assert_eq!(ann.ask(undo(3), "moved")["undo"], true);

    drop(cy);
    forfeit_heard_by(&mut ann);
    assert_eq!(ann.until("state")["winner"], 0);
}
