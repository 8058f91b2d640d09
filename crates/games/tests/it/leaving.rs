//! A side leaves a match of three or more, whose game knows nothing of that.

use headstring_physics::{BallId, Stroke, Table};
use headstring_rules::*;

use crate::support::{physics, table};

/// A game for so many, which rules on every shot by this function.
struct Scripted(usize, fn(Aftermath, usize) -> Ruling);

impl Rules for Scripted {
    fn players(&self) -> usize {
        self.0
    }

    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        Position::new(Rack::triangle(1..=3).set(table, seed), self.0).into_break(table, breaker)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        position.object_balls().cloned().collect()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        self.1(shot.after(), shot.before.shooter)
    }
}

const ROUND: Scripted = Scripted(3, |after, shooter| after.pass_to(shooter + 1, ""));

fn tap() -> Move {
    Move::stroke(Stroke::new(1.5, 0.01))
}

fn start(rules: &dyn Rules) -> Match {
    Match::new(rules, &table(), ["Ann", "Bo", "Cy"], 3, 0, 1)
}

fn without(leaver: usize, rules: &dyn Rules) -> Match {
    let mut play = start(rules);
    make(&mut play, rules, leaver, Move::Concede);
    play
}

#[track_caller]
fn make(play: &mut Match, rules: &dyn Rules, seat: usize, wanted: Move) {
    play.play(&physics(), rules, seat, &wanted).unwrap();
}

fn shooters(play: &mut Match, rules: &dyn Rules, shots: usize) -> Vec<usize> {
    let shoot = |_| {
        let seat = play.to_act();
        make(play, rules, seat, tap());
        seat
    };
    (0..shots).map(shoot).collect()
}

#[test]
fn the_others_take_turns_whichever_way_the_game_goes_round() {
    let backwards = Scripted(3, |after, shooter| after.pass_to(shooter + 2, ""));
    for rules in [ROUND, backwards] {
        assert_eq!(shooters(&mut without(1, &rules), &rules, 4), [0, 2, 0, 2]);
    }
}

#[test]
fn the_next_side_takes_over_a_break_with_the_ball_in_hand() {
    let play = without(0, &ROUND);
    let position = play.position();
    assert_eq!((position.shooter, position.breaker), (1, 1));
    assert_eq!(position.in_hand, Some(InHand::Kitchen));
    assert_eq!(play.winner(), None);
    let reason = play.steps()[1].reason().unwrap();
    assert_eq!(reason.to_string(), "Ann has left the match.");
}

#[test]
fn a_leavers_choice_is_given_its_first_answer() {
    let asks = Scripted(3, |after, _| {
        let [first, second] = [2, 0].map(|shooter| after.next.clone().with_shooter(shooter));
        let choice = Choice::new(1, "Who?").option("Cy", first);
        after.offer(choice.option("Ann", second), "")
    });
    let mut left_before = without(1, &asks);
    make(&mut left_before, &asks, 0, tap());
    let ruling = &left_before.last_shot().unwrap().ruling;
    assert_eq!(ruling.outcome, Outcome::Pass);

    let mut left_after = start(&asks);
    make(&mut left_after, &asks, 0, tap());
    make(&mut left_after, &asks, 1, Move::Concede);
    for play in [left_before, left_after] {
        assert_eq!((play.to_act(), &play.position().choice), (2, &None));
        assert!(play.has_left(1));
    }
}

#[test]
fn a_rack_that_a_leaver_would_win_goes_to_the_runner_up() {
    fn won_by_bo(mut after: Aftermath, scores: [i32; 3]) -> Ruling {
        for (standing, score) in after.next.players.iter_mut().zip(scores) {
            standing.score = score;
        }
        after.end(Some(1), "")
    }
    let highest = Scripted(3, |after, _| won_by_bo(after, [1, 9, 4]));
    let lowest = Scripted(3, |after, _| won_by_bo(after, [40, 9, 31]));
    for rules in [highest, lowest] {
        let mut play = without(1, &rules);
        make(&mut play, &rules, 0, tap());
        assert_eq!(play.racks_won(), [0, 0, 1]);
    }
}

#[test]
fn the_break_goes_round_those_who_stay_and_a_rematch_brings_all_back() {
    let wins = Scripted(3, |after, _| after.win(""));
    let mut play = without(1, &wins);
    let mut breakers = vec![];
    while play.winner().is_none() {
        assert!(play.has_left(1));
        breakers.extend(shooters(&mut play, &wins, 1));
        if play.winner().is_none() {
            make(&mut play, &wins, 0, Move::NextRack);
        }
    }
    assert_eq!(breakers, [0, 2, 0, 2, 0]);
    make(&mut play, &wins, 1, Move::NextRack);
    assert_eq!((play.has_left(1), play.to_act()), (false, 1));
}

#[test]
fn a_leaver_makes_no_move_and_the_last_side_wins() {
    let mut play = without(2, &ROUND);
    for wanted in [tap(), Move::Concede, Move::Declare("time".into())] {
        let refusal = play.play(&physics(), &ROUND, 2, &wanted);
        assert_eq!(refusal, Err(Refusal::HasLeft));
    }
    make(&mut play, &ROUND, 0, Move::Concede);
    assert_eq!((play.winner(), play.racks_won()), (Some(1), &[0; 3][..]));
    assert_eq!(
        [0, 1, 2, 3].map(|seat| play.has_left(seat)),
        [true, false, true, false]
    );
}

#[test]
fn nobody_leaves_a_match_of_two() {
    let play = without(0, &Scripted(2, ROUND.1));
    assert_eq!((play.winner(), play.has_left(0)), (Some(1), false));
}

#[test]
fn in_random_matches_no_leaver_acts_or_gains_a_rack_and_a_stored_copy_agrees() {
    let wild = Scripted(5, |mut after, shooter| {
        after.next.players[shooter].score += 1;
        let shots: i32 = after.next.players.iter().map(|it| it.score).sum();
        let player = (3 * shooter + shots as usize) % 5;
        match shots % 4 {
            0 => after.end(Some(player), ""),
            1 => {
                let next = after.next.clone().with_shooter(player + 2);
                after.offer(Choice::new(player, "").option("", next), "")
            }
            _ => after.pass_to(player, ""),
        }
    });
    for seed in 0..30 {
        let (mut play, mut chance) = (start(&wild), Seeded::new(seed));
        while play.winner().is_none() {
            let before = play.clone();
            let leaver = (chance.u64() % 40) as usize;
            let (seat, wanted) = match play.position() {
                _ if leaver < 5 && !play.has_left(leaver) => (leaver, Move::Concede),
                position if position.is_over() => (play.to_act(), Move::NextRack),
                position if position.choice.is_some() => (play.to_act(), Move::Choose(0)),
                _ => (play.to_act(), tap()),
            };
            make(&mut play, &wild, seat, wanted);
            for seat in (0..5).filter(|&seat| before.has_left(seat)) {
                assert!(play.has_left(seat) && play.to_act() != seat);
                assert_eq!(play.racks_won()[seat], before.racks_won()[seat]);
            }
            let stored = serde_json::to_string(&play.snapshot()).unwrap();
            let copy: Match = serde_json::from_str(&stored).unwrap();
            assert_eq!(copy, play.snapshot());
            assert!((0..5).all(|seat| copy.has_left(seat) == play.has_left(seat)));
        }
    }
}
