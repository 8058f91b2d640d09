//! A puzzle judges the plan, and not what came of it once.

use std::f64::consts::TAU;

use headstring_ai::{
    Turn, infer_call,
    puzzle::{Dilemma, Theme, assess},
};
use headstring_formats::Catalog;
use headstring_physics::Stroke;
use headstring_puzzles::{Puzzle, book, with_turn};
use headstring_rules::{Play, Seeded, Shot};

/// A stroke with the call that the game infers for it, and whether it keeps the table.
fn shoot(turn: &Turn, stroke: Stroke) -> (Play, bool) {
    let (physics, position) = (turn.physics, turn.position);
    let cue = position.index_of(&turn.rules.cue_ball(position)).unwrap();
    let stroke = physics.playable(&position.balls, cue, stroke);
    let motion = physics
        .simulate(&position.balls, Some((cue, stroke)))
        .unwrap();
    let call = infer_call(turn, &motion);
    let ruling = turn
        .rules
        .judge(&Shot::new(physics.table(), position, &call, &motion, 0));
    (
        Play::new(stroke).with_call(call),
        ruling.keeps_table(position),
    )
}

/// How many of the puzzles pass the shot that `find` gives for each, and how many it gave one for.
fn passes<'a>(
    puzzles: impl Iterator<Item = &'a Puzzle>,
    mut find: impl FnMut(&Turn, &Dilemma) -> Option<Play>,
) -> (usize, usize) {
    let catalog = Catalog::built_in();
    let judge = |puzzle: &Puzzle| {
        let (scene, dilemma) = (puzzle.scene(&catalog).unwrap(), puzzle.dilemma());
        let passes =
            |turn: &Turn| Some(dilemma.is_solved_by(&assess(turn, &find(turn, &dilemma)?)?));
        with_turn(&scene, &catalog, 0, passes).unwrap()
    };
    let results = Vec::from_iter(puzzles.filter_map(judge));
    (
        results.iter().filter(|passed| **passed).count(),
        results.len(),
    )
}

#[test]
fn the_right_pot_passes_though_it_is_missed() {
    let is_pot = |it: &&Puzzle| matches!(it.theme(), Theme::Position | Theme::Selection);
    let (passed, all) = passes(book().iter().filter(is_pot), |turn, dilemma| {
        let turned = |step: u8| {
            let mut stroke = dilemma.solution.stroke;
            stroke.aim += (0.1 * f64::from(step)).to_radians();
            shoot(turn, stroke)
        };
        Some((1..30).map(turned).find(|(_, kept)| !kept)?.0)
    });
    println!("{passed} of {all} near misses passed");
    assert!(all >= 30 && passed * 10 >= all * 8);
}

#[test]
fn a_wild_stroke_fails_though_it_scores() {
    let mut luck = Seeded::new(1);
    let (passed, all) = passes(book().iter(), |turn, _| {
        let wild = |_| shoot(turn, Stroke::new(TAU * luck.f64(), 2.0 + 3.0 * luck.f64()));
        Some((0..300).map(wild).find(|(_, kept)| *kept)?.0)
    });
    println!("{passed} of {all} flukes passed");
    assert!(all >= 50 && passed * 10 <= all);
}
