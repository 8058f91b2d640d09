//! Headstring's billiards simulator, referee and computer player on the command line.
//!
//! `headstring-sim --help` lists the commands. The simulator itself is the `headstring-physics`
//! crate, and the files are `headstring-formats`. A mod's own program can [`run`] the same
//! commands with its games.

mod advise;
mod bench;
mod console;
mod diagram;
mod duel;
mod input;
mod photo;
mod pipeline;
mod report;
mod run;

use std::{ffi::OsString, process::ExitCode};

use clap::{Parser, Subcommand};
use headstring_formats::{Catalog, Store};

/// Printed as it is, so it should be a whole message.
type Failure = Box<dyn std::error::Error + Send + Sync>;
type Result<T = (), E = Failure> = std::result::Result<T, E>;

const LONG_VERSION: &str = concat!(
    env!("CARGO_PKG_VERSION"),
    "\nReads scenes and data files of format version 1.\nFree software under ",
    env!("CARGO_PKG_LICENSE"),
    "."
);

const AFTER_HELP: &str = r#"A scene is TOML or JSON, in metres, seconds and degrees. The origin is the middle of the
cloth, and +X points to the foot rail:

  table = "9ft"          # or 7ft, 8ft, english, snooker, carom, a file,
                         # or { length = 2.54, width = 1.27 }
  physics = "realistic"  # or classic, carom
  balls = [{ id = "cue", pos = [0, -0.2] }, { id = "1", pos = [0, 0.3] }]
  shot = { aim_deg = 90, cue_speed = 1.5, top = -0.4 }

Save that as shot.toml and try:

  headstring-sim run shot.toml --no-events
  headstring-sim diagram shot.toml -o shot.svg

Environment:
  HEADSTRING_HOME    the folder whose mods/ is read, in place of the platform's usual one
  RAYON_NUM_THREADS  how many cores to use; results do not depend on it

Exit status: 0 for success, 1 if a scene or a file was refused, 2 for a wrong command line."#;

/// Simulates, judges and draws pool shots, with the physics of the Headstring game.
#[derive(Parser)]
#[command(version, long_version = LONG_VERSION, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Subcommands,
}

#[derive(Subcommand)]
enum Subcommands {
    Run(run::Args),
    Bench(bench::Args),
    Diagram(diagram::Args),
    Duel(Box<duel::Args>),
    Advise(advise::Args),
    Photo(photo::Args),
}

/// Carries out a command line, whose first word is the program's name, with the games and the data
/// of `catalog` and the player's data mods. A wrong command line ends the process.
pub fn run(
    mut catalog: Catalog,
    words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
) -> ExitCode {
    let command = Cli::parse_from(words).command;
    for error in catalog.load_mods(&Store::new().mods_dir()) {
        console::complain("warning", error);
    }
    let result = match command {
        Subcommands::Run(args) => run::run(&args, catalog),
        Subcommands::Bench(args) => bench::run(&args, &catalog),
        Subcommands::Diagram(args) => diagram::run(&args, &catalog),
        Subcommands::Duel(args) => duel::run(&args, &catalog),
        Subcommands::Advise(args) => advise::run(&args, &catalog),
        Subcommands::Photo(args) => photo::run(&args, &catalog),
    };
    match result {
        Err(error) if !error.is::<console::Closed>() => {
            console::complain("error", error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
