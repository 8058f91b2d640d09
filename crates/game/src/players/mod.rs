//! Those who make moves: a person, through devices and the aim, and the computer.

pub mod aim;
pub mod input;
pub mod job;
pub mod opponent;
mod thinking;
