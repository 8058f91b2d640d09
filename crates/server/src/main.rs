//! The `headstring-server` program.

use std::{net::SocketAddr, path::PathBuf, process::ExitCode, thread};

use clap::Parser;
use headstring_formats::{Catalog, Store};
use headstring_server::{Limits, Options, Rulebook, Server, listen_address};

/// Referees online matches of Headstring, and serves the browser game.
/// It may be stopped at any moment, and loses no move.
#[derive(Parser)]
#[command(name = "headstring-server", version)]
struct Flags {
    /// An address, a port, or both. 0.0.0.0 lets other machines connect
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7980", value_parser = listen_address)]
    listen: SocketAddr,
    /// Holds the database, and data mods in its folder "mods" [default: beside the game's saves]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// The browser game, as `scripts/web --out` builds it
    #[arg(long, value_name = "FOLDER")]
    page: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Limits")]
    limits: Limits,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let mut options = Options::new(flags.data.unwrap_or_else(|| Store::new().server_dir()));
    (options.listen, options.page, options.limits) = (flags.listen, flags.page, flags.limits);

    let mut catalog = Catalog::built_in();
    for error in catalog.load_mods(&options.data.join("mods")) {
        eprintln!("A mod is left out: {error}");
    }
    let server = match Server::start(options, Rulebook::standard(catalog)) {
        Ok(server) => server,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    };
    println!("Listening at http://{}/", server.address());
    loop {
        thread::park();
    }
}
