//! `PROGRAM serve …`: the server's command line, with this program's mods and no window.

use std::{
    env,
    process::{self, ExitCode},
};

use bevy::prelude::*;

use crate::session::remote::RemoteMatch;

pub fn is_wanted() -> bool {
    env::args_os().nth(1).is_some_and(|word| word == "serve")
}

/// Every mod must have registered its parts. No system ever runs.
pub fn run(world: &World) -> ! {
    let outcome = headstring_server::run(RemoteMatch::rulebook(world), env::args_os().skip(1));
    process::exit(i32::from(outcome != ExitCode::SUCCESS))
}
