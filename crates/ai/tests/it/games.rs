//! Blackball, carom, one-pocket and banks, each on its own table.

use headstring_ai::{Level, advise, finish_rack, infer_call, review};
use headstring_physics::DVec2;
use headstring_rules::{Call, Colour, Match, Outcome};

use crate::table::{Setup, count, quick};

const GAMES: [&str; 7] = [
    "snooker",
    "6-red",
    "blackball",
    "three-cushion",
    "straight-rail",
    "one-pocket",
    "banks",
];

#[test]
fn every_level_opens_every_game_with_a_legal_request_and_seldom_a_foul() {
    for &level in Level::ALL {
        let fouls = GAMES.iter().filter(|game| {
            let shots = Setup::racked(game).attempts(&level.skill().with_budget(250), 1);
            shots[0].ruling.foul.is_some()
        });
        let fouls = Vec::from_iter(fouls);
        assert!(fouls.len() <= 1, "{level}: {fouls:?}");
    }
}

#[test]
fn the_games_are_played_to_their_end() {
    let players = [Level::Pro, Level::Casual].map(|level| level.skill().with_budget(100));
    for game in &GAMES[1..] {
        let Setup { physics, rules, .. } = Setup::racked(game);
        let mut play = Match::new(&*rules, physics.table(), ["A", "B"], 1, 0, 1);
        finish_rack(&physics, &*rules, &[&players[0], &players[1]], &mut play).unwrap();
        assert!(play.winner().is_some(), "{game}");
    }
}

#[test]
fn ball_in_hand_in_baulk_is_put_behind_a_pot() {
    let balls = [
        ("cue", -0.7, -0.3),
        ("red-1", -0.2, 0.2),
        ("black", 0.5, 0.0),
        ("yellow-1", 0.3, -0.3),
    ];
    let mut setup = Setup::of("blackball", &balls);
    setup.position.players[0].colour = Some(Colour::Reds);
    let area = headstring_rules::Hand::Baulk
        .area(setup.physics.table())
        .unwrap();
    setup.position = (setup.position).with_in_hand(setup.physics.table(), &"cue".into(), area);
    let shots = setup.attempts(&quick(), 4);
    assert!(shots.iter().all(|shot| shot.play.place.is_some()));
    assert!(count(&shots, |shot| shot.motion.pocket_of(1).is_some()) >= 2);
}

#[test]
fn a_free_shot_is_not_spent_on_the_opponents_hanging_ball() {
    let balls = [
        ("cue", 0.5, 0.1),
        ("yellow-1", 0.86, 0.4),
        ("red-1", 0.0, -0.25),
        ("black", -0.5, 0.0),
    ];
    let mut setup = Setup::of("blackball", &balls);
    setup.position.players[0].colour = Some(Colour::Reds);
    setup.position.players[1].colour = Some(Colour::Yellows);
    setup.position.visit.free_shot = true;
    for shot in setup.attempts(&quick(), 3) {
        assert_eq!(shot.motion.pocket_of(1), None);
        assert_eq!(shot.ruling.outcome, Outcome::Continue);
    }
}

#[test]
fn a_beginner_makes_an_easy_carom() {
    let setup = Setup::of(
        "straight-rail",
        &[
            ("cue", 0.0, 0.0),
            ("red", 0.2, 0.05),
            ("yellow", 0.25, -0.05),
        ],
    );
    assert!(
        count(&setup.attempts(&Level::Beginner, 4), |shot| shot
            .ruling
            .points
            == 1)
            >= 3
    );
}

#[test]
fn the_champion_makes_the_opening_shot_of_three_cushion() {
    let shots =
        Setup::racked("three-cushion").attempts(&Level::Champion.skill().with_budget(2_000), 4);
    assert!(count(&shots, |shot| shot.ruling.points == 1) >= 2);
}

#[test]
fn the_coach_gives_a_caroms_route_and_explains_a_miss() {
    let setup = Setup::racked("three-cushion");
    let advice = &advise(&setup.turn(1), Level::Pro)[0];
    let words = &advice.sentence;
    assert!(words.starts_with("Play off the red ball and "), "{words}");
    assert!(
        words.contains(" cushions to the yellow ball, with "),
        "{words}"
    );
    let mut short = advice.play.stroke;
    short.speed *= 0.5;
    let said = review(&setup.turn(1), &short, &Call::None).unwrap();
    assert!(said.starts_with("You hit only the red ball. "), "{said}");
}

#[test]
fn in_one_pocket_it_pots_into_its_own_corner_only() {
    let balls = [
        ("cue", 0.5, 0.0),
        ("1", 0.9, 0.3),
        ("2", 0.85, -0.3),
        ("3", 0.1, 0.45),
    ];
    let mut setup = Setup::of("one-pocket", &balls);
    for corner in ["foot-left", "foot-right"] {
        setup.position.players[0].pocket = Some(corner.into());
        for shot in setup.attempts(&quick(), 2) {
            assert_eq!((shot.ruling.points, shot.ruling.opponent_points), (1, 0));
        }
    }
}

#[test]
fn a_one_pocket_break_sends_balls_to_the_breakers_side_and_leaves_nothing() {
    let setup = Setup::racked("one-pocket");
    let side = setup.mouth("foot-left").y.signum();
    let shots = setup.attempts(&Level::Champion.skill().with_budget(1_500), 3);
    let (mut moved, mut safe) = (0.0, 0);
    for shot in shots {
        let mut after = Setup::racked("one-pocket");
        after.position = shot.ruling.next;
        let balls = after.position.balls.iter().skip(1);
        moved += balls.map(|ball| side * ball.pos.y).sum::<f64>();
        let replies = advise(&after.turn(1), Level::Club);
        let is_on = replies
            .iter()
            .any(|it| !it.sentence.starts_with("Play") && it.chance > 0.5);
        safe += usize::from(after.position.shooter == 0 || !is_on);
    }
    assert!(moved > 0.0 && safe >= 2, "{moved} m, {safe} safe");
}

#[test]
fn in_banks_it_banks_a_ball_that_would_go_straight_in_and_the_call_is_read() {
    let setup = Setup::of("banks", &[("cue", 0.25, 0.1), ("1", 0.17, 0.4)]);
    assert!(count(&setup.attempts(&quick(), 4), |shot| shot.ruling.points == 1) >= 3);
    let advice = &advise(&setup.turn(1), Level::Pro)[0];
    assert!(
        advice.sentence.starts_with("Bank the 1 into "),
        "{}",
        advice.sentence
    );
    let played = setup.play(advice.play.clone());
    assert_eq!(infer_call(&setup.turn(1), &played.motion), advice.play.call);

    let stroke = setup.ghost_stroke(1, DVec2::new(0.1, 0.635), 2.0);
    let played = setup.play(headstring_ai::Play::new(stroke));
    let straight_in = Call::Ball {
        ball: 1.into(),
        pocket: setup.pocket("side-left"),
    };
    assert_ne!(infer_call(&setup.turn(1), &played.motion), straight_in);
}
