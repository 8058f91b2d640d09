//! What every other layer stands on: the order of a frame, intents, settings and the registries.

pub mod action;
pub mod actions;
pub mod binding;
mod carried_settings;
pub mod confirmation;
pub mod disk;
pub mod flow;
pub mod framing;
pub mod geometry;
pub mod intent;
pub mod intent_queue;
pub mod library;
pub mod modding;
pub mod notice;
pub mod page_address;
pub mod phase;
pub mod physics_mods;
pub mod plugin_settings;
pub mod question;
pub mod saved_state;
pub mod screen;
pub mod set_up;
pub mod set_up_form;
pub mod settings;
pub mod socket;
pub mod systems;
pub mod units;
