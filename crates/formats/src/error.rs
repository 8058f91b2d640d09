use std::{fmt, io, path::Path};

/// The result of reading or writing a file.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong and where, as one line fit for a player:
/// `shot.toml, line 9, at shot.sde: unknown key "sde"; did you mean "side"?`
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    origin: String,
    line: Option<usize>,
    place: String,
    cause: String,
    kind: ErrorKind,
}

/// The broad reason for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The content is wrong, damaged or over a limit.
    Invalid,
    /// A later release wrote the file.
    Newer,
    /// The system could not read or write it.
    Io,
}

impl Error {
    /// The broad reason.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line at fault, counted from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self {
            origin: String::new(),
            line: None,
            place: String::new(),
            cause: one_line(&cause.to_string()),
            kind,
        }
    }

    pub(crate) fn invalid(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    /// `action` completes "could not be".
    pub(crate) fn io(path: &Path, action: &str, error: &io::Error) -> Self {
        Self::new(ErrorKind::Io, format!("could not be {action}: {error}")).of(path.display())
    }

    pub(crate) fn of(mut self, origin: impl fmt::Display) -> Self {
        self.origin = one_line(&origin.to_string());
        self
    }

    pub(crate) fn on_line(mut self, line: Option<usize>) -> Self {
        self.line = line;
        self
    }

    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.place = place.to_string();
        self
    }

    /// Adds what was done about it.
    pub(crate) fn noting(mut self, note: impl fmt::Display) -> Self {
        self.cause = format!("{} ({note})", self.cause);
        self
    }
}

/// A cause may quote anything that a file holds, so it is cut short and control characters go.
fn one_line(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 300;
    let plain = |letter: char| {
        if letter.is_control() { '?' } else { letter }
    };
    let mut letters: Vec<_> = text.chars().map(plain).collect();
    if letters.len() > 2 * KEPT_AT_EACH_END {
        letters.splice(KEPT_AT_EACH_END..letters.len() - KEPT_AT_EACH_END, ['.'; 3]);
    }
    letters.into_iter().collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            (!self.origin.is_empty()).then(|| self.origin.clone()),
            self.line.map(|line| format!("line {line}")),
            (!self.place.is_empty()).then(|| format!("at {}", self.place)),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        if !parts.is_empty() {
            write!(f, "{}: ", parts.join(", "))?;
        }
        f.write_str(&self.cause)
    }
}
