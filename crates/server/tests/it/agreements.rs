//! Undo, concession, rematch and the shot clock.

use crate::support::*;

#[test]
fn moves_are_taken_back_one_by_one_when_both_agree() {
    let mut host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({}));
    let offer = pair.offer("undo");
    assert_says(pair.seats[0].refusal(offer), "no move to take back");
    let (mut before, mut moves) = (vec![], vec![]);
    for play in [smash(), nudge(), nudge()] {
        before.push(pair.state["standing"].clone());
        moves.push(pair.play(play));
    }
    while let Some(standing) = before.pop() {
        let moved = pair.agree(1, "undo");
        assert!(moved["undo"] == true && moved["seat"] == 1);
        assert_eq!(pair.state["standing"], standing);
        moves.push(moved);
        host.restart();
        pair.rejoin(host.address());
    }
    assert_eq!(pair.state["number"], 6);
    moves.push(pair.play(smash()));
    let player = Player::new(&host.rulebook, &pair.start, 0);
    assert_eq!(player.replay(&moves), pair.state["standing"]);
}

#[test]
fn one_player_alone_takes_nothing_back() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({}));
    pair.play(smash());
    let offer = pair.offer("undo");
    let [ann, bo] = &mut pair.seats;
    for _ in 0..2 {
        assert_eq!(ann.ask(offer.clone(), "room")["offer"]["by"], json!([0]));
    }
    bo.send(&with(offer.clone(), json!({"agree": false})));
    assert!(ann.until("room")["offer"].is_null());

    // A move ends an offer, so the answer to it cannot take back another move.
    ann.ask(offer.clone(), "room");
    pair.play(nudge());
    assert!(pair.seats[1].until("room")["offer"].is_null());
    assert_says(pair.seats[1].refusal(offer), "at state 2");
}

#[test]
fn a_player_concedes_out_of_turn_and_a_rematch_starts_afresh() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({"race": 5}));
    let offer = pair.offer("rematch");
    assert_says(pair.seats[0].refusal(offer), "not over");
    pair.seats[1].send(&answer(&pair.state, json!({"concede": true})));
    assert_eq!(pair.hear_move(1)["concede"], true);
    assert!(pair.state["winner"] == 0 && pair.state["turn"].is_null());
    for play in [smash(), json!({"rack": true}), json!({"choose": 0})] {
        let refusal = pair.seats[0].refusal(answer(&pair.state, play));
        assert_says(refusal, "The match is over");
    }

    pair.agree(1, "rematch");
    assert!(pair.state["winner"].is_null());
    assert_eq!(pair.seats[0].until("room")["racks"], json!([0, 0]));
    pair.play(smash());
}

#[test]
fn a_player_whose_time_runs_out_fouls() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({"clock": 1}));
    let moved = pair.hear_move(0);
    assert!(moved["late"] == true && moved["seat"] == 0, "{moved}");
    assert!(moved["ruling"]["foul"].is_string(), "{moved}");
    assert_eq!(pair.turn(), 1);
}

#[test]
fn the_clock_stops_while_a_player_is_away() {
    let host = Host::usual();
    let pair = Pair::new(host.address(), json!({"clock": 600}));
    let [ann, mut bo] = pair.seats;
    drop(ann);
    assert!(bo.until("room")["seconds_left"].is_null());
    let mut ann = host.client();
    ann.send(&join(&pair.code, json!({"token": pair.tokens[0]})));
    let left = bo.until("room")["seconds_left"].as_f64().unwrap();
    assert!((500.0..601.0).contains(&left), "{left}");
}

#[test]
fn the_room_says_what_help_each_player_allows() {
    let host = Host::usual();
    let pair = Pair::new(host.address(), json!({"guide": "ray", "coach": true}));
    let look = json!({"type": "look", "match": pair.code});
    let room = host.client().ask(look, "room");
    assert_eq!(room["guide"], "ray");
    assert!(room["seats"][0]["coach"] == true && room["seats"][1]["coach"] == false);
}
