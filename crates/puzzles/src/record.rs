//! What a player has done with the puzzles, and which they should meet next.

use std::collections::HashMap;

use headstring_formats::{Deed, Profile};
use headstring_rules::{Rater, Rating};
use serde::Deserialize;

use crate::{Puzzle, book};

/// A failed puzzle comes back after this many other tries, and after twice as many for each further failure.
const FIRST_WAIT: usize = 4;
const MOST_DOUBLINGS: u32 = 4;

/// A player's puzzles, as they follow from their profile.
#[derive(Clone, Debug)]
pub struct Record {
    rating: Rating,
    own: Vec<Puzzle>,
    /// By the puzzle's id.
    tried: HashMap<u64, Tried>,
    tries: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tried {
    /// The player's count of tries at all puzzles, just after their latest at this one.
    latest: usize,
    /// Since it was last solved.
    failures: u32,
}

impl Record {
    /// Reads a profile. Only the first try at a puzzle counts for the rating.
    pub fn of(profile: &Profile) -> Self {
        let mut rater = Rater::default();
        let mut own = Vec::<Puzzle>::new();
        let mut tried = HashMap::<u64, Tried>::new();
        let mut tries = 0;
        for entry in &profile.entries {
            match &entry.deed {
                &Deed::Puzzle {
                    id, rating, solved, ..
                } => {
                    if let Some(points) = rating.filter(|_| !tried.contains_key(&id)) {
                        rater.add(Rating::known(points.into()), solved);
                    }
                    tries += 1;
                    let puzzle = tried.entry(id).or_default();
                    puzzle.latest = tries;
                    puzzle.failures = if solved { 0 } else { puzzle.failures + 1 };
                }
                Deed::Mistake(stored) => {
                    let is_new = |new: &Puzzle| own.iter().all(|old| old.id() != new.id());
                    let new = Puzzle::deserialize(stored).ok().filter(is_new);
                    own.extend(new);
                }
                _ => {}
            }
        }
        Self {
            rating: rater.rating(),
            own,
            tried,
            tries,
        }
    }

    /// The player's strength at puzzles, on the ladder's scale.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The puzzles that were made of their own mistakes.
    pub fn own(&self) -> &[Puzzle] {
        &self.own
    }

    /// Their own puzzles, and then the book's.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> + Clone {
        self.own.iter().chain(book())
    }

    /// Whether their latest try at a puzzle solved it. `None` if they have not tried it.
    pub fn has_solved(&self, puzzle: &Puzzle) -> Option<bool> {
        Some(self.tried.get(&puzzle.id())?.failures == 0)
    }

    /// The puzzle to serve, of those that are `wanted`. A failed one that is due comes first, then a
    /// new one of their own, and then the new one nearest to their rating. With no new one left, the
    /// failed come before the solved, and the longest unseen first.
    pub fn next(&self, wanted: impl Fn(&Puzzle) -> bool) -> Option<&Puzzle> {
        let puzzles = self.puzzles().filter(|puzzle| wanted(puzzle));
        let new = puzzles
            .clone()
            .filter(|it| !self.tried.contains_key(&it.id()));
        let old = puzzles.filter_map(|it| Some((it, *self.tried.get(&it.id())?)));
        let oldest = |(_, tried): &(&Puzzle, Tried)| (tried.failures == 0, tried.latest);
        let gap = |puzzle: &&Puzzle| {
            let gap = |points| (f64::from(points) - self.rating.points).abs() as u32;
            // The id mixes the games among puzzles of one rating.
            (puzzle.rating().map(gap), puzzle.id())
        };
        let due = old.clone().filter(|(_, tried)| self.is_due(*tried));
        let due = due.min_by_key(oldest).map(|(puzzle, _)| puzzle);
        due.or_else(|| new.min_by_key(gap))
            .or_else(|| Some(old.min_by_key(oldest)?.0))
    }

    fn is_due(&self, tried: Tried) -> bool {
        let doublings = tried.failures.checked_sub(1);
        doublings
            .is_some_and(|it| self.tries - tried.latest >= FIRST_WAIT << it.min(MOST_DOUBLINGS))
    }
}
