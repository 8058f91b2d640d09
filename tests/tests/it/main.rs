//! The two programs, run as a user would run them.

mod building;
mod command_line;
mod modding_guide;
mod one_turn;
mod programs;

// These drive a real window under Xvfb.
#[cfg(target_os = "linux")]
mod window;
