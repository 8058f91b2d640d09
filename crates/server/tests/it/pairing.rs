//! Seeking an opponent.

use crate::support::*;

fn seeker(host: &Host, guest: Value) -> Client {
    let mut client = host.client();
    client.ask(seek(guest), "seeking");
    client
}

fn waiting(host: &Host) -> Value {
    host.client().ask(json!({"type": "list"}), "lobby")["seeking"].take()
}

#[test]
fn two_who_seek_one_game_are_seated_at_a_public_match() {
    let host = Host::usual();
    let key = json!({"key": "k".repeat(32)});
    let mut first = seeker(&host, with(player("a"), key.clone()));
    let _other_game = seeker(&host, with(player("c"), json!({"game": "Snooker"})));
    let _same_player = seeker(&host, with(player("c"), json!({"game": "snooker"})));
    let mut second = seeker(&host, player("b"));
    let seats = [first.until("seated"), second.until("seated")];
    assert!(seats[0]["match"] == seats[1]["match"] && seats[0]["seat"] != seats[1]["seat"]);
    let room = second.room_where(|room| room["seconds_left"].is_number());
    assert!(room["public"] == true && room["rated"] == true && room["clock"] == 60);
    assert_eq!(waiting(&host), json!({"snooker": 2}));
    assert_says(first.refusal(json!({"type": "cancel"})), "who created");

    // A player who missed the answer asks again, or joins by the same key.
    for again in [seek(key.clone()), join(&seats[0]["match"], key)] {
        assert_eq!(host.client().ask(again, "seated"), seats[0]);
    }
}

#[test]
fn closing_the_link_or_cancelling_withdraws_a_seek() {
    let host = Host::usual();
    let mut cancelling = seeker(&host, player("a"));
    assert_says(
        cancelling.refusal(create(json!({}))),
        "waiting for an opponent",
    );
    cancelling.ask(json!({"type": "cancel"}), "cancelled");
    assert_eq!(waiting(&host), json!({}));
    drop(seeker(&host, player("b")));
    assert!((0..10_000).any(|_| waiting(&host) == json!({})));

    let mut later = [seeker(&host, player("c")), seeker(&host, player("d"))];
    let seats = later[0].until("room")["seats"].take();
    let mut names = [0, 1].map(|seat| seats[seat]["name"].as_str());
    names.sort();
    assert_eq!(names, [Some("c"), Some("d")]);
    cancelling.ask(create(json!({})), "seated");
}

#[test]
fn the_nearest_rating_is_preferred_and_the_reach_widens_with_waiting() {
    let host = Host::usual();
    for loser in ["x", "y"] {
        Pair::rated(host.address(), ["a", loser]).concede(1);
    }
    // The winner has about 1750, which takes a newcomer six seconds to reach.
    let mut strong = seeker(&host, player("a"));
    let mut newcomers = [seeker(&host, player("c")), seeker(&host, player("d"))];
    let [one, other] = newcomers.each_mut().map(|it| it.until("seated"));
    assert_eq!(one["match"], other["match"]);
    let mut last = seeker(&host, player("e"));
    assert_eq!(
        strong.until("seated")["match"],
        last.until("seated")["match"]
    );
}

#[test]
fn a_seek_that_could_not_be_met_is_refused_at_once() {
    let host = Host::usual();
    for (more, cause) in [
        (json!({"game": "9-bal"}), "9-ball"),
        (json!({"game": "free"}), "for two"),
        (json!({"player": "short"}), "32 to 128"),
        (json!({"protocol": 2}), "too old"),
    ] {
        assert_says(host.client().refusal(seek(more)), cause);
    }
}

#[test]
fn a_client_that_follows_the_lobby_hears_of_each_change() {
    let host = Host::usual();
    let mut visitor = host.client();
    assert_eq!(
        visitor.ask(json!({"type": "follow"}), "lobby")["open"],
        json!([])
    );
    let mut ann = host.client();
    let code = ann.ask(create(json!({"open": true})), "seated")["match"].take();
    assert_eq!(visitor.until("lobby")["open"][0]["match"], code);
    drop(ann);
    assert_eq!(visitor.until("lobby")["open"], json!([]));
}
