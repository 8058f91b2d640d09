//! The real window, driven with xdotool.

mod controls;
mod desktop;
mod interruptions;
mod long_pot;
mod matches;
