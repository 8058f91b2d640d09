//! The computer player and the coach, through their public surface.

mod calls;
mod choices;
mod coach;
mod levels;
mod mods;
mod obstacles;
mod pinned;
mod racks;
mod requests;
mod shots;
mod strange_games;
mod table;
mod thinking;
