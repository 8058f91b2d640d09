//! The program, driven as its users drive it.

mod batches;
mod diagram;
mod program;
mod run;
