//! The game, through its public surface and without a window.

mod audio;
mod fixtures;
mod gamepad;
mod history;
mod keys;
mod mistakes;
mod mods;
mod one_simulator;
mod opponent;
mod plugins;
mod practice;
mod saves;
mod settings;
