//! The puzzles, through their public surface.

mod book;
mod judging;
mod record;
