//! Each feature is a plugin with its own panels, keys and marks, built on what any mod can use.

pub mod career;
pub mod coach;
pub mod online;
pub mod photo;
pub mod practice;
pub mod replay;
pub mod share;
