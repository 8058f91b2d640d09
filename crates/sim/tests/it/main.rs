//! The program, driven as its users drive it.

mod advise;
mod batches;
mod diagram;
mod duel;
mod photo;
mod program;
mod run;
