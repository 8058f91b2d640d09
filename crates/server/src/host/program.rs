//! The command line.

use std::{
    error::Error,
    ffi::OsString,
    io::{self, Write},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::ExitCode,
    thread,
};

use clap::{Parser, Subcommand};
use headstring_formats::Store;

use crate::{
    Limits, Operator, Options, PostgresUrl, Rulebook, Server, backup, listen_address, restore,
};

/// Referees online matches of Headstring, and serves the browser game.
/// It may be stopped at any moment, and loses no move.
#[derive(Parser)]
#[command(name = "headstring-server", version)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,
    /// An address, a port, or both. 0.0.0.0 lets other machines connect
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7980", value_parser = listen_address)]
    listen: SocketAddr,
    /// Holds the database, and data mods in its folder "mods" [default: beside the game's saves]
    #[arg(long, value_name = "FOLDER", global = true)]
    data: Option<PathBuf>,
    /// PostgreSQL in place of SQLite, as postgres://USER@HOST/DATABASE. Any number of servers may share it
    // It is read later, as clap's error would print its password.
    #[arg(long, value_name = "URL", global = true)]
    database: Option<String>,
    /// Answers Prometheus at /metrics, on this address or port
    #[arg(long, value_name = "ADDRESS", value_parser = listen_address)]
    metrics: Option<SocketAddr>,
    /// The browser game, as `scripts/web --out` builds it
    #[arg(long, value_name = "FOLDER")]
    page: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Limits")]
    limits: Limits,
}

#[derive(Subcommand)]
enum Command {
    /// Copies the database to a file. It is safe while a server runs
    Backup {
        /// It is replaced only once the new copy is whole
        file: PathBuf,
    },
    /// Makes a backup the database, and keeps the one that it replaces. Stop the server first
    Restore {
        /// What `backup` wrote
        file: PathBuf,
    },
    /// Copies the SQLite database in --data into --database. Stop its server first
    Import,
    /// Lists the matches
    Matches {
        /// Only those of a player whose name looks like this
        #[arg(long)]
        name: Option<String>,
    },
    /// Lists the rated players
    Ratings,
    /// Deletes a match
    RemoveMatch {
        /// Its code, or its link
        code: String,
    },
    /// Takes a name and its look-alikes off every match and rating, and refuses it from now on
    RemoveName {
        /// In any letter case
        name: String,
    },
    /// Lets players have a removed name again
    AllowName {
        /// In any letter case
        name: String,
    },
}

/// Runs `headstring-server` with this rulebook, which may have a mod's games. The first argument is
/// the program's name.
pub fn run(rulebook: Rulebook, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    match obey(Flags::parse_from(arguments), rulebook) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// A list may be piped into a program that wants only its start.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}

fn obey(flags: Flags, rulebook: Rulebook) -> Result<(), Box<dyn Error>> {
    let data = flags.data.unwrap_or_else(|| Store::new().server_dir());
    let database = flags.database.map(|url| url.parse()).transpose();
    let database = database.map_err(|error| format!("--database: {error}"))?;
    match flags.command {
        Some(command) => carry_out(command, &data, database.as_ref()),
        None => {
            let mut options = Options::new(data);
            options.listen = flags.listen;
            options.database = database;
            options.metrics = flags.metrics;
            options.page = flags.page;
            options.limits = flags.limits;
            serve(options, rulebook)
        }
    }
}

fn carry_out(
    command: Command,
    data: &Path,
    database: Option<&PostgresUrl>,
) -> Result<(), Box<dyn Error>> {
    let operator = || Operator::open(data, database);
    let mut out = io::stdout().lock();
    let folder = data.display();
    match command {
        Command::Backup { .. } | Command::Restore { .. } if database.is_some() => {
            return Err("that is for SQLite; PostgreSQL has pg_dump and pg_restore".into());
        }
        Command::Backup { file } => {
            let matches = counted(backup(data, &file)?);
            writeln!(out, "Copied {matches} from {folder} to {}", file.display())?;
        }
        Command::Restore { file } => {
            let restored = restore(data, &file)?;
            writeln!(out, "Restored {} to {folder}", counted(restored.matches))?;
            if let Some(kept) = restored.replaced {
                writeln!(
                    out,
                    "The database that was there is now in {}",
                    kept.display()
                )?;
            }
        }
        Command::Import if database.is_none() => {
            return Err("--database must name the PostgreSQL database to copy into".into());
        }
        Command::Import => {
            let matches = counted(operator()?.import(data)?);
            writeln!(out, "Copied {matches} from {folder}")?;
        }
        Command::Matches { name } => {
            let matches = operator()?.matches(name.as_deref())?;
            writeln!(out, "code\tgame\tkind\tmoves\tidle days\tplayers")?;
            for it in matches {
                let kind = if it.is_public { "public" } else { "private" };
                let players = it.players.join("\t");
                let (code, game) = (it.code, it.game);
                writeln!(
                    out,
                    "{code}\t{game}\t{kind}\t{}\t{}\t{players}",
                    it.moves, it.idle_days
                )?;
            }
        }
        Command::Ratings => {
            let ratings = operator()?.ratings()?;
            writeln!(out, "family\trating\tmatches\tname")?;
            for (family, it) in ratings {
                writeln!(out, "{family}\t{}\t{}\t{}", it.rating, it.matches, it.name)?;
            }
        }
        Command::RemoveMatch { code } => {
            operator()?.remove_match(&code)?;
            writeln!(out, "Removed the match")?;
        }
        Command::RemoveName { name } => {
            let matches = counted(operator()?.remove_name(&name)?);
            writeln!(
                out,
                "Took {name:?} off {matches}. It is refused from now on"
            )?;
        }
        Command::AllowName { name } => {
            operator()?.allow_name(&name)?;
            writeln!(out, "{name:?} is allowed again")?;
        }
    }
    Ok(())
}

fn serve(options: Options, mut rulebook: Rulebook) -> Result<(), Box<dyn Error>> {
    for error in rulebook.catalog_mut().load_mods(&options.data.join("mods")) {
        eprintln!("A mod is left out: {error}");
    }
    let server = Server::start(options, rulebook)?;
    println!("Listening at http://{}/", server.address());
    if let Some(address) = server.metrics_address() {
        println!("Metrics are at http://{address}/metrics");
    }
    loop {
        thread::park();
    }
}

fn counted(matches: usize) -> String {
    match matches {
        1 => "1 match".into(),
        _ => format!("{matches} matches"),
    }
}
