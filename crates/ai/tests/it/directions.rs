//! Advice in the terms of a real table.

use headstring_ai::{Advice, Level, Play, Skill, advise, explain};
use headstring_formats::{Catalog, advice_diagram};
use headstring_physics::{Ball, Physics, Stroke};
use headstring_rules::Call;

use crate::table::Setup;

fn advice_on(setup: &Setup, stroke: Stroke) -> Advice {
    explain(&setup.turn(1), Level::Club, &Play::new(stroke)).unwrap()
}

fn two_balls() -> Setup {
    Setup::nine_ball(&[("cue", 0.0, 0.0), ("1", 0.5, 0.0), ("9", -1.0, 0.5)])
}

#[test]
fn the_aim_is_the_share_of_the_ball_that_the_cue_ball_covers() {
    // A line that passes a radius from the centre makes a half-ball hit. Anticlockwise is to the left.
    for (radii, words) in [
        (0.0, "Hit the 1 full."),
        (0.5, "Hit three quarters of the 1, on its left."),
        (-1.0, "Hit half of the 1, on its right."),
        (1.5, "Hit a quarter of the 1, on its left."),
    ] {
        let aim = libm::asin(radii * Ball::RADIUS / 0.5);
        assert_eq!(
            advice_on(&two_balls(), Stroke::new(aim, 2.5))
                .directions
                .aim,
            words
        );
    }
}

#[test]
fn a_kick_is_aimed_at_a_diamond_and_the_tip_is_given_in_tips() {
    // The cue ball meets the left cushion a diamond past the side pocket, and the 1 is in the mirror's way.
    let setup = Setup::nine_ball(&[("cue", 0.1175, 0.0), ("1", 0.42, 0.3), ("9", -1.0, 0.5)]);
    let aim = libm::atan2(0.635 - Ball::RADIUS, 0.2);
    let directions = advice_on(&setup, Stroke::new(aim, 2.5)).directions;
    assert_eq!(
        directions.aim,
        "Hit the long cushion first, 5 diamonds from its left end."
    );
    assert_eq!(directions.tip, "Strike the centre.");

    let directions =
        advice_on(&two_balls(), Stroke::new(0.0, 2.0).with_tip(0.21, -0.42)).directions;
    assert_eq!(directions.tip, "Strike 1 tip low and ½ tip right.");
}

#[test]
fn the_same_stroke_is_worth_fewer_table_lengths_on_slow_cloth() {
    let mut setup = Setup::nine_ball(&[("cue", 0.9, 0.0), ("1", 1.1, 0.0), ("9", -1.0, 0.5)]);
    let pace = |setup: &Setup| advice_on(setup, Stroke::new(0.0, 0.6)).directions.pace;
    // The ball leaves at 0.79 m/s and rolls at five sevenths of that, so it goes 1.7 m, or 1.1 m on the slow cloth.
    assert_eq!(
        pace(&setup),
        "Hard enough to send a lone ball ¾ table length."
    );
    let mut preset = setup.physics.preset().clone();
    preset.cloth.rolling_friction *= 1.6;
    setup.physics = Physics::new(setup.physics.table().clone(), preset);
    assert_eq!(
        pace(&setup),
        "Hard enough to send a lone ball ½ table length."
    );
}

fn three_to_run() -> Setup {
    Setup::nine_ball(&[
        ("cue", 0.1, 0.1),
        ("6", 0.03, 0.42),
        ("7", 0.9, -0.35),
        ("8", 0.8, 0.4),
        ("9", -0.8, -0.3),
    ])
}

#[test]
fn the_pattern_pots_the_next_balls_from_where_each_shot_ends() {
    let advice = advise(&three_to_run().turn(1), Level::Pro).remove(0);
    assert!(advice.sentence.contains("for the 7"), "{}", advice.sentence);
    assert_eq!(
        Vec::from_iter(advice.pattern.iter().map(|it| it.ball.number())),
        [Some(7), Some(8)]
    );
    let mut last = &advice.motion;
    for shot in &advice.pattern {
        assert_eq!(shot.motion.balls()[0].pos, last.end(0).pos);
        assert!(shot.motion.pocket_of(1).is_some());
        last = &shot.motion;
    }
}

#[test]
fn the_picture_has_the_chance_the_directions_and_the_pattern() {
    let setup = three_to_run();
    let advice = advise(&setup.turn(1), Level::Pro).remove(0);
    let looks = Catalog::built_in()
        .ball_sets
        .get("standard")
        .unwrap()
        .clone();
    let svg = advice_diagram(setup.physics.table(), &advice, &looks);
    let later = advice.pattern.iter().map(|shot| &shot.message);
    for words in advice
        .directions
        .sentences()
        .into_iter()
        .chain(later)
        .chain([&advice.message])
    {
        assert!(svg.contains(&words.to_string()), "{words}");
    }
}

#[test]
fn the_odds_rise_with_the_rating_and_meet_each_levels() {
    let setup = Setup::nine_ball(&[("cue", -0.2, 0.1), ("9", 0.7, 0.25)]);
    let play = advise(&setup.turn(1), Level::Club).remove(0).play;
    let chance = |points| {
        explain(&setup.turn(1), Skill::for_rating(points), &play)
            .unwrap()
            .chance
    };
    let chances = [50.0, 430.0, 500.0, 620.0, 890.0].map(chance);
    assert!(chances.is_sorted_by(|a, b| a < b), "{chances:?}");
    assert_eq!(Skill::for_rating(-500.0), Level::Beginner.skill());
    assert_eq!(
        chance(540.0),
        explain(&setup.turn(1), Level::Club, &play).unwrap().chance
    );
}

#[test]
fn a_safety_is_offered_beside_pots_that_may_be_missed() {
    let balls = [
        ("cue", -0.6, 0.0),
        ("1", 0.5, 0.25),
        ("2", 0.5, -0.25),
        ("3", 0.7, 0.4),
        ("8", -1.0, 0.4),
        ("12", -0.9, -0.3),
    ];
    let advice = advise(&Setup::on_solids(&balls).turn(1), Level::Casual);
    let safeties = advice.iter().filter(|it| it.play.call == Call::Safety);
    assert_eq!(
        (advice.len(), safeties.count()),
        (3, 1),
        "{:?}",
        Vec::from_iter(advice.iter().map(|it| &it.sentence))
    );
}
