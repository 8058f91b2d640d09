//! Errors that end the game. They also go to a log file, for players who have no terminal.

use std::{fmt::Display, fs, io::Write, panic, time::SystemTime};

use headstring_formats::Store;

pub fn fail(message: impl Display) -> ! {
    eprintln!("headstring: {message}");
    log(&message);
    std::process::exit(1)
}

pub fn log_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        log(info);
        print(info);
    }));
}

/// Runs `start`, whose libraries panic where something is missing, and makes a plain error of that.
pub fn explain_panic<T>(advice: &'static str, start: impl FnOnce() -> T) -> T {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        fail(format!(
            "{advice}\n{}",
            info.payload_as_str().unwrap_or_default()
        ))
    }));
    let started = start();
    panic::set_hook(usual);
    started
}

fn log(message: &dyn Display) {
    let path = Store::new().log_file();
    let seconds = SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs();
    // If even this fails, there is nowhere left to say so.
    let _ = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::File::options().create(true).append(true).open(&path))
        .and_then(|mut file| {
            writeln!(
                file,
                "[{seconds}] headstring {}: {message}",
                env!("CARGO_PKG_VERSION")
            )
        });
}
