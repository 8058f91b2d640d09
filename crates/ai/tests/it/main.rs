//! The computer player and the coach, through their public surface.

mod analysis;
mod calls;
mod choices;
mod coach;
mod games;
mod league;
mod levels;
mod mods;
mod obstacles;
mod pinned;
mod racks;
mod requests;
mod shots;
mod snooker;
mod strange_games;
mod table;
mod thinking;
