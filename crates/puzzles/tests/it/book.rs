//! The puzzles that come with the game.

use std::collections::BTreeSet;

use headstring_ai::{
    explain,
    puzzle::{JUDGE, Theme, assess},
};
use headstring_formats::Catalog;
use headstring_puzzles::{Miner, Puzzle, book, with_turn};

const GAMES: [&str; 4] = ["8-ball", "9-ball", "snooker", "three-cushion"];

#[test]
fn there_are_300_different_ones_of_four_games_and_many_themes_and_ratings() {
    assert!(book().len() >= 300);
    assert_eq!(
        BTreeSet::from_iter(book().iter().map(Puzzle::id)).len(),
        book().len()
    );
    for game in GAMES {
        let puzzles = book().iter().filter(|it| it.game() == game);
        let ratings = BTreeSet::from_iter(puzzles.clone().map(|it| it.rating().unwrap()));
        assert!(
            puzzles.count() >= 60 && ratings.first() < Some(&300) && ratings.last() > Some(&700),
            "{game}: {ratings:?}"
        );
    }
    for theme in [Theme::Safety, Theme::BreakOut, Theme::Position] {
        assert!(
            book().iter().filter(|it| it.theme() == theme).count() >= 10,
            "{theme:?}"
        );
    }
}

/// If this fails because the physics or the computer's judgement has changed, mine the book again.
#[test]
fn every_solution_still_passes_and_every_tempting_shot_fails() {
    let catalog = Catalog::built_in();
    for (index, puzzle) in book().iter().enumerate() {
        let (scene, dilemma) = (puzzle.scene(&catalog).unwrap(), puzzle.dilemma());
        let passes = with_turn(&scene, &catalog, index as u64, |turn| {
            [&dilemma.solution, &dilemma.tempting]
                .map(|play| dilemma.is_solved_by(&assess(turn, play).unwrap()))
        });
        assert_eq!(
            passes.unwrap(),
            [true, false],
            "puzzle {index}, of {}",
            puzzle.game()
        );
    }
}

#[test]
fn the_coach_tells_a_solution_as_its_theme_has_it() {
    let catalog = Catalog::built_in();
    for puzzle in book().iter().step_by(5) {
        let scene = puzzle.scene(&catalog).unwrap();
        let told = with_turn(&scene, &catalog, 0, |turn| {
            explain(turn, JUDGE, &puzzle.dilemma().solution)
        });
        let sentence = told.unwrap().unwrap().sentence;
        let words = match puzzle.theme() {
            Theme::Safety => "Play safe",
            Theme::Escape => "Escape",
            Theme::BallFirst | Theme::CushionFirst => "Play off",
            Theme::Indirect => "",
            _ => " in the ",
        };
        assert!(sentence.contains(words), "{:?}: {sentence}", puzzle.theme());
    }
}

#[test]
fn the_miner_finds_the_books_first_puzzle_again() {
    let catalog = Catalog::built_in();
    let mut miner = Miner::new(&catalog, "9-ball", 1).unwrap();
    let found = std::iter::repeat_with(|| miner.examine_next(|_| true).unwrap())
        .flatten()
        .next();
    let first = book().iter().find(|it| it.game() == "9-ball");
    assert_eq!(serde_json::json!(found), serde_json::json!(first));
}
