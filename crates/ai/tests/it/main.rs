//! The computer player and the coach, through their public surface.

mod analysis;
mod calibration;
mod calls;
mod choices;
mod coach;
mod directions;
mod league;
mod levels;
mod mods;
mod obstacles;
mod pinned;
mod racks;
mod requests;
mod shots;
mod strange_games;
mod strategy;
mod table;
mod thinking;
