//! What strangers cannot arrange in their own favour.

use std::{collections::HashSet, slice::from_ref};

use fastrand::Rng;
use headstring_physics::{BallId, DVec2};
use headstring_rules::{Match, Outcome};
use headstring_server::{
    Referee,
    protocol::{Play, SetUp},
};
use serde::Deserialize;

use crate::support::*;

fn open(host: &Host, more: Value) -> Pair {
    Pair::new(host.address(), with(json!({"open": true}), more))
}

#[test]
fn the_server_picks_the_seed_and_who_breaks() {
    let host = Host::usual();
    let pairs = Vec::from_iter((0..30).map(|_| open(&host, json!({"seed": 1, "breaker": 0}))));
    let racks = HashSet::<_>::from_iter(pairs.iter().map(|it| it.state["scene"].to_string()));
    assert_eq!(racks.len(), pairs.len());
    assert_eq!(
        HashSet::<_>::from_iter(pairs.iter().map(Pair::turn)).len(),
        2
    );
}

#[test]
fn there_is_a_clock_and_at_most_the_ray_and_no_coach_or_undo() {
    let host = Host::usual();
    let room_of = |pair: &Pair| {
        host.client()
            .ask(json!({"type": "look", "match": pair.code}), "room")
    };
    let mut pair = open(&host, json!({"guide": "full", "coach": true}));
    let room = room_of(&pair);
    assert!(room["public"] == true && room["clock"] == 60 && room["guide"] == "ray");
    assert_eq!(room["seats"][0]["coach"], false);
    let (breaker, _) = (pair.turn(), pair.play(smash()));
    let offer = pair.offer("undo");
    assert_says(pair.seats[breaker].refusal(offer), "Nothing is taken back");

    let room = room_of(&open(&host, json!({"guide": "off", "clock": 30})));
    assert!(room["clock"] == 30 && room["guide"] == "off");
    let room = room_of(&Pair::new(host.address(), json!({})));
    assert!(room["public"] == false && room["clock"].is_null());
}

#[test]
fn only_a_public_break_has_a_tremor_and_moved_has_it_as_played() {
    let host = Host::usual();
    let mut private = Pair::new(host.address(), json!({}));
    assert_eq!(private.play(smash())["shot"]["cue_speed"], 7.0);

    let mut pair = open(&host, json!({}));
    let too_hard = json!({"shot": {"aim_deg": 0.0, "cue_speed": 1000.0}});
    let (turn, too_hard) = (pair.turn(), answer(&pair.state, too_hard));
    assert_says(pair.seats[turn].refusal(too_hard), "speed");
    let moves = [pair.play(smash())];
    let [aim, speed] = ["aim_deg", "cue_speed"].map(|it| moves[0]["shot"][it].as_f64().unwrap());
    assert!(aim != 0.0 && aim.abs() <= 0.42 && speed != 7.0 && (speed - 7.0).abs() <= 0.35);
    let player = Player::new(&host.rulebook, &pair.start, 0);
    assert_eq!(player.replay(&moves), pair.state["standing"]);
    if pair.state["winner"].is_null() {
        assert_eq!(pair.play(nudge())["shot"]["cue_speed"], 0.01);
    }
}

/// A rack of 9-ball, with the referee that a server would have.
struct Rack {
    referee: Referee,
    play: Match,
}

impl Rack {
    fn new(seed: u64) -> Self {
        let rulebook = standard();
        let saved = rulebook.start(&SetUp::new("9-ball"), seed).unwrap();
        Self {
            referee: rulebook.referee(&saved).unwrap(),
            play: saved.play,
        }
    }

    /// From anywhere on the head string, at the 1, at 6 to 7.5 m/s.
    fn any_hard_break(&self, rng: &mut Rng) -> Value {
        let mut within = |reach: f64| reach * (2.0 * rng.f64() - 1.0);
        let place = DVec2::new(-0.66, within(0.55));
        let apex = self.play.position().ball(&BallId::from(1)).unwrap().pos;
        let aim = (apex - place).to_angle().to_degrees() + within(0.6);
        let shot = json!({"aim_deg": aim, "cue_speed": 6.75 + within(0.75), "top": within(0.2)});
        json!({"shot": shot, "place": place})
    }

    /// With an `rng`, it is played as in a public match.
    fn is_won_by(&self, play: &Value, rng: Option<&mut Rng>) -> bool {
        let mut play = Play::deserialize(play).unwrap();
        if let Some(rng) = rng {
            let random = || 2.0 * rng.f64() - 1.0;
            play = self.referee.with_tremor(play, &self.play, random).unwrap();
        }
        let moved = with(json!({"number": 0, "seat": 0}), json!(play));
        let mut copy = self.play.clone();
        self.referee
            .follow(&Deserialize::deserialize(moved).unwrap(), &mut copy)
            .unwrap();
        copy.last_shot().unwrap().ruling.outcome == Outcome::Win
    }
}

/// The tremor and the racks are seeded here, as a server's own chance would make the test one of luck.
#[test]
fn a_stored_break_wins_no_more_than_three_times_as_often_as_any_hard_break() {
    let (own_rack, mut rng) = (Rack::new(1), Rng::with_seed(1));
    let tries = Vec::from_iter((0..10_000).map(|_| own_rack.any_hard_break(&mut rng)));
    let winners = Vec::from_iter(tries.iter().filter(|play| own_rack.is_won_by(play, None)));

    let racks = Vec::from_iter((2..52).map(Rack::new));
    let mut share_won = |breaks: &[Value], count: usize| {
        let played = breaks.iter().cycle().zip(racks.iter().cycle()).take(count);
        let won = played.filter(|(play, rack)| rack.is_won_by(play, Some(&mut rng)));
        won.count() as f64 / count as f64
    };
    let usual = share_won(&tries, tries.len());
    let trials = winners
        .iter()
        .map(|&play| (share_won(from_ref(play), 100), play));
    let (_, best) = trials
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .unwrap();
    let stored = share_won(from_ref(best), 5000);
    println!("Any hard break wins {usual}, and the best stored one {stored}: {best}");
    assert!(stored <= 3.0 * usual, "{stored} against {usual}");

    let host = Host::usual();
    let mut private = Pair::new(host.address(), json!({"seed": 1}));
    assert_eq!(private.play(best.clone())["ruling"]["outcome"], "win");
}
