//! Headstring's billiards simulator, referee and computer player on the command line.
//!
//! `headstring-sim --help` lists the commands. The simulator itself is the `headstring-physics`
//! crate, and the files are `headstring-formats`.

mod advise;
mod bench;
mod console;
mod diagram;
mod duel;
mod input;
mod pipeline;
mod report;
mod run;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Subcommands::Run(args) => run::run(&args),
        Subcommands::Bench(args) => bench::run(&args),
        Subcommands::Diagram(args) => diagram::run(&args),
        Subcommands::Duel(args) => duel::run(&args),
        Subcommands::Advise(args) => advise::run(&args),
    };
    match result {
        Err(error) if !error.is::<console::Closed>() => {
            console::complain("error", error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
