//! Billiards puzzles: positions from play in which one plan is clearly best and the obvious one is not.
//!
//! The [`book`] has those that come with the game, and a [`Miner`] finds more. A player's [`Record`]
//! says which one they should meet next.
//!
//! ```
//! use headstring_ai::puzzle::assess;
//! use headstring_formats::{Catalog, Profile};
//! use headstring_puzzles::{Record, with_turn};
//!
//! let record = Record::of(&Profile::new("Ann"));
//! let puzzle = record.next(|it| it.game() == "9-ball").expect("the book has 9-ball");
//! let (catalog, dilemma) = (Catalog::built_in(), puzzle.dilemma());
//! let scene = puzzle.scene(&catalog)?;
//! let answer = with_turn(&scene, &catalog, 0, |turn| assess(turn, &dilemma.tempting))?;
//! assert!(!dilemma.is_solved_by(&answer.expect("a shot is due")));
//! # Ok::<(), headstring_formats::Error>(())
//! ```

mod miner;
mod puzzle;
mod record;

use std::sync::LazyLock;

pub use miner::{Miner, with_turn};
pub use puzzle::Puzzle;
pub use record::Record;

/// The `mine` example writes these, with one puzzle on each line.
const CHAPTERS: [&str; 4] = [
    include_str!("../book/8-ball.jsonl"),
    include_str!("../book/9-ball.jsonl"),
    include_str!("../book/snooker.jsonl"),
    include_str!("../book/three-cushion.jsonl"),
];

/// The puzzles that come with the game.
pub fn book() -> &'static [Puzzle] {
    static BOOK: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = CHAPTERS.iter().flat_map(|chapter| chapter.lines());
        let read = |line| serde_json::from_str(line).expect("the book is valid");
        lines.map(read).collect()
    });
    &BOOK
}
