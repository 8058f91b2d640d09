//! A tournament in which the loser of each match is out.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The draw of a knockout, and its results so far. Entrants are known by their seeds, from 0.
///
/// ```
/// let mut cup = headstring_rules::Knockout::new(5).unwrap();
/// assert_eq!(cup.next_match(), Some([3, 4]));
/// while let Some([first, _]) = cup.next_match() {
///     cup.record(first);
/// }
/// assert_eq!(cup.champion(), Some(0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knockout {
    entrants: usize,
    /// Of the matches in the order of play.
    winners: Vec<usize>,
}

/// A place in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot {
    /// The entrant of this seed.
    Entrant(usize),
    /// Nobody, so the other goes through.
    Bye,
    /// The winner of a match that is still to be played.
    Open,
}

impl Knockout {
    /// How many may enter.
    pub const SIZES: RangeInclusive<usize> = 4..=16;

    /// The best seeds have the byes, and meet last. `None` if there are too few or too many.
    pub fn new(entrants: usize) -> Option<Self> {
        Self::SIZES.contains(&entrants).then_some(Self {
            entrants,
            winners: Vec::new(),
        })
    }

    /// How many have entered.
    pub fn entrants(&self) -> usize {
        self.entrants
    }

    /// Each round's slots, in pairs. The last has only the champion's.
    pub fn rounds(&self) -> Vec<Vec<Slot>> {
        let mut seeds = vec![0];
        while seeds.len() < self.entrants.min(*Self::SIZES.end()) {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
        }
        let slot = |seed| match seed < self.entrants {
            true => Slot::Entrant(seed),
            false => Slot::Bye,
        };
        let mut winners = self.winners.iter();
        let mut decide = |pair: &[Slot]| match *pair {
            [through, Slot::Bye] => through,
            [Slot::Entrant(first), Slot::Entrant(second)] => match winners.next() {
                Some(&winner) if winner == second => Slot::Entrant(second),
                Some(_) => Slot::Entrant(first),
                None => Slot::Open,
            },
            _ => Slot::Open,
        };
        let first = Vec::from_iter(seeds.into_iter().map(slot));
        let next = |round: &Vec<Slot>| {
            (round.len() > 1).then(|| round.chunks(2).map(&mut decide).collect())
        };
        std::iter::successors(Some(first), next).collect()
    }

    /// The two who are to play next, unless it is over.
    pub fn next_match(&self) -> Option<[usize; 2]> {
        let rounds = self.rounds();
        let mut ties = (rounds.windows(2)).flat_map(|two| two[0].chunks(2).zip(&two[1]));
        ties.find_map(|tie| match tie {
            (&[Slot::Entrant(first), Slot::Entrant(second)], Slot::Open) => Some([first, second]),
            _ => None,
        })
    }

    /// Gives the [next match](Self::next_match) to one of its two. Anyone else is ignored.
    pub fn record(&mut self, winner: usize) {
        if self.next_match().is_some_and(|two| two.contains(&winner)) {
            self.winners.push(winner);
        }
    }

    /// Who has won the final.
    pub fn champion(&self) -> Option<usize> {
        match self.rounds().last()?[..] {
            [Slot::Entrant(seed)] => Some(seed),
            _ => None,
        }
    }
}
