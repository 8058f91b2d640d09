//! Reading what is good in a file, at the cost of only the lines and the values that are bad.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Source, from_tree, problem::Segment, text};
use crate::{Error, ErrorKind, Result, names};

/// Each fault takes another reading of the file, so the readings are limited in number and in
/// their total bytes. A file that needs more counts as damaged.
const MOST_READINGS: usize = 1000;
const MOST_BYTES_READ: usize = 8 << 20;

/// A file in which the lines that were not TOML have become comments.
pub(crate) struct Salvaged {
    pub(crate) source: Source,
    /// What has been left out so far.
    pub(crate) faults: Vec<Error>,
    readings_left: usize,
}

impl Salvaged {
    /// Reads a file of a format version up to `latest`.
    pub(crate) fn read(path: &Path, latest: u32) -> Result<Self> {
        let text = text::read(path, |_| false)?;
        let mut lines: Vec<_> = text.split_inclusive('\n').map(String::from).collect();
        let mut readings_left = (MOST_BYTES_READ / text.len().max(1)).min(MOST_READINGS);
        let mut faults = Vec::new();
        let parse = |lines: &[String]| Source::of_file(lines.concat(), path, latest);
        loop {
            let mut fault = match parse(&lines) {
                Ok(source) => {
                    return Ok(Self {
                        source,
                        faults,
                        readings_left,
                    });
                }
                Err(error) => error,
            };
            // An unclosed bracket is noticed lines later. The line to blame is the one that
            // follows the longest run of good lines.
            let mut good = lines.len();
            loop {
                let line = fault.line().filter(|_| fault.kind() == ErrorKind::Invalid);
                let Some(line) = line.filter(|_| readings_left > 0) else {
                    return Err(fault);
                };
                readings_left -= 1;
                good = line.min(good) - 1;
                match parse(&lines[..good]) {
                    Ok(_) => break,
                    Err(earlier) => fault = earlier,
                }
            }
            if let Some((key, _)) = lines[good].split_once('=') {
                fault = fault.at(names::bare_or_quoted(key.trim()));
            }
            faults.push(fault.on_line(Some(good + 1)));
            comment_out(&mut lines[good..]);
        }
    }

    /// The value, with the default for each key that does not suit it, and all that was left out.
    pub(crate) fn into_value<T: DeserializeOwned>(mut self) -> Result<(T, Vec<Error>)> {
        let mut last_place = Vec::new();
        loop {
            let problem = match from_tree(&self.source.tree) {
                Ok(value) => return Ok((value, self.faults)),
                Err(problem) => problem,
            };
            let place = problem.place.0.clone();
            let fault = self.source.explain(problem);
            if self.readings_left == 0 || remove(&mut self.source.tree, &place).is_none() {
                return Err(fault);
            }
            self.readings_left -= 1;
            // A table that cannot do without the key just removed is the same fault again.
            if !last_place.starts_with(&place) {
                self.faults.push(fault);
            }
            last_place = place;
        }
    }
}

/// Makes a comment of the first line. If that is a `[table]` heading its keys go too, or they would
/// join the table above.
fn comment_out(lines: &mut [String]) {
    let is_heading = |line: &str| line.starts_with('[');
    let keys = lines[1..].iter().take_while(|line| !is_heading(line));
    let last = if is_heading(&lines[0]) {
        keys.count()
    } else {
        0
    };
    for line in &mut lines[..=last] {
        // Not even a comment may hold a control character.
        let plain = line.trim_end().replace(char::is_control, " ");
        *line = format!("# {plain}\n");
    }
}

/// Removes the innermost key on the way to a place. A list with a bad item goes as a whole.
fn remove(tree: &mut Value, place: &[Segment]) -> Option<()> {
    match place.split_first()? {
        (Segment::Index(index), rest) => remove(tree.get_mut(index)?, rest),
        (Segment::Key(key), rest) => {
            let map = tree.as_object_mut()?;
            let keys = map.keys().map(String::as_str);
            let key = map.keys().nth(names::find("key", key, keys).ok()?)?.clone();
            remove(&mut map[&key], rest).or_else(|| map.shift_remove(&key).map(drop))
        }
    }
}
