//! The real window, driven with xdotool.

mod controls;
mod desktop;
mod interruptions;
mod matches;
