//! The program, driven as its users drive it.

mod advise;
mod batches;
mod diagram;
mod duel;
mod program;
mod run;
