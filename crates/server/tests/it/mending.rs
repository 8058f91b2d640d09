//! Mistakes at the start of a match.

use crate::support::*;

#[test]
fn the_creator_cancels_a_match_before_its_first_shot_and_nobody_else_does() {
    let mut host = Host::usual();
    let cancel = || json!({"type": "cancel"});
    let key = json!({"key": "k".repeat(32)});
    let mut pair = Pair::new(host.address(), key.clone());
    assert_says(pair.seats[1].refusal(cancel()), "who created");
    pair.seats[0].ask(cancel(), "cancelled");
    let refused = pair.seats[1].until("refused");
    assert!(refused["dismissed"] == true && refused["missing"] == pair.code);
    assert_eq!(pair.seats[1].read(), None);
    host.restart();
    for entry in [join(&pair.code, json!({})), create(key)] {
        assert_says(host.client().refusal(entry), "cancelled");
    }

    let mut begun = Pair::new(host.address(), json!({}));
    begun.play(smash());
    for message in [cancel(), json!({"type": "free", "seat": 1})] {
        assert_says(begun.seats[0].refusal(message), "has begun");
    }
}

#[test]
fn a_freed_seat_goes_to_someone_else() {
    let host = Host::usual();
    let wrong = with(player("w"), json!({"key": "k".repeat(32)}));
    let mut pair = Pair::across([host.address(); 2], json!({}), wrong.clone());
    let free = |seat| json!({"type": "free", "seat": seat});
    assert_says(pair.seats[1].refusal(free(0)), "who created");
    for seat in [0, 2] {
        assert_says(pair.seats[0].refusal(free(seat)), "No other player");
    }
    assert!(pair.seats[0].ask(free(1), "state")["turn"].is_null());
    assert!(pair.seats[0].until("room")["seats"][1].is_null());
    assert_eq!(pair.seats[1].until("refused")["dismissed"], true);
    for again in [wrong, player("w"), json!({"token": pair.tokens[1]})] {
        assert_says(
            host.client().refusal(join(&pair.code, again)),
            "freed your seat",
        );
    }

    pair.seats[1] = host.client();
    let room = pair.seats[1].ask(join(&pair.code, json!({"name": ""})), "room");
    assert_eq!(room["seats"][1]["name"], "Player 2");
    pair.play(smash());
}

#[test]
fn a_guest_who_came_to_play_is_told_that_the_seat_has_gone() {
    let host = Host::usual();
    let pair = Pair::new(host.address(), json!({"open": true}));
    let late = join(&pair.code, json!({"play": true}));
    assert_says(host.client().refusal(late), "taken the last seat");
}
