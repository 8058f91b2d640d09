//! Standard output and standard error, neither of which may be assumed to stay open.

use std::{
    fmt::{self, Display},
    io::{self, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Result;

/// Whoever read our output has had enough. That ends the program, but is no failure.
#[derive(Debug)]
pub struct Closed;

impl Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the output was closed")
    }
}

impl std::error::Error for Closed {}

/// Writes to standard output at once.
pub fn print(text: impl AsRef<[u8]>) -> Result {
    let mut output = io::stdout().lock();
    let written = output
        .write_all(text.as_ref())
        .and_then(|()| output.flush());
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Closed.into(),
        _ => format!("the output could not be written: {error}").into(),
    })
}

/// Writes an error or a warning to standard error.
pub fn complain(level: &str, message: impl Display) {
    // A file's name may hold characters that a terminal would take for commands.
    let message = message.to_string().replace(char::is_control, "?");
    // If this fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{level}: {message}");
}

/// A bar, or a spinner if the length is unknown, that is drawn only if standard error is a terminal.
pub fn progress(length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (
            ProgressBar::new(length),
            "{wide_bar} {percent:>3}%  {msg}  {eta} left",
        ),
        None => (ProgressBar::no_length(), "{spinner} {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
