//! The `headstring-server` program.

use std::{env, process::ExitCode};

use headstring_formats::Catalog;
use headstring_server::Rulebook;

fn main() -> ExitCode {
    headstring_server::run(Rulebook::standard(Catalog::built_in()), env::args_os())
}
