//! Which matches are rated, and how.

use crate::support::*;

fn ratings(room: &Value) -> Value {
    json!([room["seats"][0]["rating"], room["seats"][1]["rating"]])
}

fn leaders(host: &Host, game: &str, own: &str) -> Value {
    let asking = with(json!({"type": "leaders", "game": game}), player(own));
    host.client().ask(asking, "leaders")
}

#[test]
fn a_first_match_moves_two_newcomers_as_glicko_2_has_it() {
    let mut host = Host::usual();
    // By the formulas of Glickman's "Example of the Glicko-2 system", for 1500 ± 350 on both sides.
    let room = Pair::rated(host.address(), ["a", "b"]).concede(1);
    assert_eq!(ratings(&room), json!([1662, 1338]));

    host.restart();
    let own = json!({"name": "a", "rating": 1662, "matches": 1});
    assert_eq!(leaders(&host, "8-ball", "a")["own"], own);
    assert!(leaders(&host, "snooker", "a")["own"].is_null());
}

#[test]
fn only_an_even_public_match_between_two_people_is_rated() {
    let host = Host::usual();
    let open = |more| with(with(json!({"open": true}), player("a")), more);
    let handicap = json!({"format": {"handicap": {"racks": [1, 9]}}});
    for (set_up, guest, expected) in [
        (
            with(player("a"), json!({"clock": 60})),
            player("b"),
            json!([1500, 1500]),
        ),
        (open(json!({})), json!({}), json!([1500, null])),
        (open(json!({})), player("a"), json!([1500, 1500])),
        (
            open(json!({})),
            with(player("b"), json!({"bot": true})),
            json!([1500, 1500]),
        ),
        (open(handicap), player("b"), json!([1500, 1500])),
    ] {
        let is_bot = guest["bot"] == true;
        let room = Pair::across([host.address(); 2], set_up, guest).concede(1);
        assert!(
            room["rated"] == false && room["seats"][1]["bot"] == is_bot,
            "{room}"
        );
        assert_eq!(ratings(&room), expected);
    }
    assert!(leaders(&host, "9-ball", "a")["own"].is_null());
}

#[test]
fn the_best_players_are_listed_once_they_have_played_five() {
    let host = Host::usual();
    let mut pair = Pair::rated(host.address(), ["a", "b"]);
    for _ in 0..4 {
        pair.concede(0);
        pair.agree(0, "rematch");
    }
    assert_eq!(leaders(&host, "9-ball", "a")["players"], json!([]));
    let room = pair.concede(0);
    let listed = leaders(&host, "9-ball", "a");
    let entry = |seat: usize, name| json!({"name": name, "rating": room["seats"][seat]["rating"], "matches": 5});
    assert_eq!(listed["family"], "pool");
    assert_eq!(listed["players"], json!([entry(1, "b"), entry(0, "a")]));
}
