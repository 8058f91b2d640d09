//! The crate's behaviour, through its public surface.

mod autosaves;
mod ball_sets;
mod batches;
mod damage;
mod diagrams;
#[cfg(unix)]
mod disasters;
mod drills;
mod fixtures;
mod mistakes;
mod mods;
mod outputs;
mod positions;
mod samples;
mod saved_matches;
mod scenes;
mod settings;
mod store;
