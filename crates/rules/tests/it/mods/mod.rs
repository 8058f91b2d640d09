//! Two games written on the public surface alone, as a mod would write them.

mod carom;
mod cutthroat;

use fastrand::Rng;
use headstring_physics::Ball;
use headstring_rules::*;

use self::carom::ThreeCushion;
use self::cutthroat::Cutthroat;
use crate::strokes::*;
use crate::support::*;
use crate::whole_racks::Wild;

fn carom_shot(balls: Vec<Ball>) -> Ruling {
    let (physics, before) = (physics_on(carom::TABLE), Position::new(balls, 2));
    let motion = physics.simulate(&before.balls, None).unwrap();
    ThreeCushion { target: 2 }.judge(&Shot::new(
        physics.table(),
        &before,
        &Call::None,
        &motion,
        0,
    ))
}

#[test]
fn carom_scores_only_after_three_cushions() {
    // White grazes yellow and then shuttles across the table, while red rolls into its lane.
    let shuttle = |speed, red_from| {
        let white = moving("white", [0.0, 0.0], [0.0, speed], 1.0);
        let red = moving("red", [red_from, 0.3], [0.5, 0.0], 1.0);
        vec![white, still("yellow", 0.0571, 0.1), red]
    };
    let points: Vec<_> = (0..200)
        .map(|i| carom_shot(shuttle(8.0, -0.1 - 0.005 * f64::from(i))))
        .filter(|ruling| !ruling.reason.starts_with("You hit only"))
        .map(|ruling| (ruling.points, ruling.outcome))
        .collect();
    assert_eq!(points.first(), Some(&(0, Outcome::Pass)));
    assert_eq!(points.last(), Some(&(1, Outcome::Continue)));
}

#[test]
fn carom_is_played_to_the_end_with_two_cue_balls() {
    let (physics, rules) = (&physics_on(carom::TABLE), &ThreeCushion { target: 2 });
    let mut play = Match::new(rules, physics.table(), ["A", "B"], 1, 1, 0);
    assert_eq!(rules.cue_ball(play.position()), "yellow".into());
    Wild {
        physics,
        rules,
        rng: Rng::with_seed(1),
    }
    .finish(&mut play);
    let winner = play.winner().unwrap();
    assert_eq!(play.position().players[winner].score, 2);
    assert!(play.summary()[winner].longest_run >= 1);
    assert!(
        play.position()
            .balls
            .iter()
            .all(|ball| ball.radius == 0.03075)
    );
}

fn cutthroat(case: Case) -> Ruling {
    case.with(|before| before.players.push(Standing::default()))
        .judge(&Cutthroat)
}

#[test]
fn cutthroat_skips_a_player_who_is_out() {
    assert_eq!(cutthroat(shot(hit_to_rail(11), &[1])).next.shooter, 2);
}

#[test]
fn a_cutthroat_foul_brings_a_player_back() {
    let ruling = cutthroat(shot(tap(11), &[1]).with(|before| before.down = ids(&[7, 2])));
    assert_eq!((ruling.spotted, ruling.next.shooter), (ids(&[7]), 1));
}

#[test]
fn cutthroat_can_be_won_by_someone_who_is_not_next() {
    let ruling = cutthroat(shot(combination(11, 1), &[]));
    assert_eq!(
        (ruling.outcome, ruling.next.winner),
        (Outcome::Loss, Some(2))
    );
}

#[test]
fn cutthroat_is_played_to_the_end_by_three() {
    let (physics, rules) = (&physics(), &Cutthroat);
    let mut play = Match::new(rules, physics.table(), ["A", "B", "C"], 3, 0, 0);
    Wild {
        physics,
        rules,
        rng: Rng::with_seed(1),
    }
    .finish(&mut play);
    assert!(play.summary().iter().all(|tally| tally.pots > 0));
}
