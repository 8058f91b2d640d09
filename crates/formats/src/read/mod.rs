//! The way in for every file that a person may have written.
//!
//! Bytes become text ([`text`]), TOML or JSON becomes one kind of tree ([`syntax`]), and the tree
//! becomes any serde type ([`typed`]). Whatever is wrong on the way, or in a later check, is a
//! [`Problem`] at a place in the tree, to which its [`Source`] adds the file and the line.

mod pasted;
mod problem;
mod salvage;
mod source;
mod syntax;
pub(crate) mod text;
mod typed;

pub(crate) use problem::{At, Problem};
pub(crate) use salvage::Salvaged;
pub(crate) use source::{Source, check_version};
pub(crate) use syntax::{Syntax, json_error};
pub(crate) use typed::{entry, from_tree, take};
