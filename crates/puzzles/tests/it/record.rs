//! The order in which a player meets the puzzles.

use std::path::Path;

use headstring_ai::puzzle::assess;
use headstring_formats::{Catalog, Document, Entry, Profile, open};
use headstring_puzzles::{Puzzle, Record, book, with_turn};
use headstring_rules::{Rating, Seeded};

/// Serves so many puzzles, each of which is solved or not as `solves` says.
fn serve(
    profile: &mut Profile,
    count: usize,
    mut solves: impl FnMut(&Puzzle) -> bool,
) -> Vec<Puzzle> {
    let one = |_| {
        let puzzle = Record::of(profile).next(|_| true).unwrap().clone();
        let deed = puzzle.to_try(solves(&puzzle));
        profile.entries.push(Entry::new(0, puzzle.game(), deed));
        puzzle
    };
    (0..count).map(one).collect()
}

#[test]
fn the_puzzles_and_the_rating_come_to_a_players_strength() {
    for strength in [400.0, 750.0] {
        let mut luck = Seeded::new(3);
        let mut profile = Profile::new("Ann");
        let rating = |puzzle: &Puzzle| f64::from(puzzle.rating().unwrap());
        serve(&mut profile, 80, |it| {
            luck.f64() < Rating::known(rating(it)).loses_to(strength)
        });
        let record = Record::of(&profile);
        let next = record.next(|it| record.has_solved(it).is_none()).unwrap();
        for points in [record.rating().points, rating(next)] {
            assert!((points - strength).abs() < 100.0, "{points} for {strength}");
        }
    }
}

#[test]
fn a_failed_puzzle_comes_back_ever_later_until_it_is_solved() {
    let mut profile = Profile::new("Ann");
    let hard = Record::of(&profile).next(|_| true).unwrap().id();
    let mut failures = 0..2;
    let served = serve(&mut profile, 60, |it| {
        it.id() != hard || failures.next().is_none()
    });
    let turns = (0..60).filter(|&turn| served[turn].id() == hard);
    assert_eq!(Vec::from_iter(turns), [0, 5, 14]);
}

#[test]
fn only_the_first_try_is_rated_and_a_finished_book_goes_round_again() {
    let mut profile = Profile::new("Ann");
    let mut rate = |solved| {
        profile
            .entries
            .push(Entry::new(0, "", book()[0].to_try(solved)));
        Record::of(&profile).rating()
    };
    assert_eq!(rate(false), rate(true));
    let record = Record::of(&profile);
    assert!(record.next(|it| it.id() == book()[0].id()).is_some());
    assert!(record.next(|_| false).is_none());
}

#[test]
fn a_profile_of_version_3_opens_with_its_tries_and_serves_its_own_puzzle_first() {
    let catalog = Catalog::built_in();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v3/ann.profile.jsonl");
    let Document::Profile(file) = open(&path, &catalog).unwrap() else {
        panic!("it is a profile");
    };
    assert_eq!(file.skipped, []);
    let record = Record::of(&file.profile);
    assert!(record.rating().points > Rating::UNKNOWN.points);
    let own = record.next(|_| true).unwrap();
    assert_eq!((own.rating(), own.game()), (None, "9-ball"));
    let dilemma = own.dilemma();
    let answer = with_turn(&own.scene(&catalog).unwrap(), &catalog, 0, |turn| {
        assess(turn, &dilemma.solution)
    });
    assert!(dilemma.is_solved_by(&answer.unwrap().unwrap()));
}
