//! A profile as lines of JSON: a header, and then an entry on each.

use serde::{Deserialize, Serialize};

use super::{Deed, Entry, Profile};
use crate::{
    Error, Result, names,
    read::{check_version, json_error},
};

const FORMAT: &str = "headstring-profile";
const VERSION: u32 = 1;
/// How many bytes into a file its `format` is looked for.
const HEADER_LENGTH: usize = 100;
/// In points, either way from 0.
const WILDEST_RATING: f64 = 10_000.0;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    #[serde(default)]
    name: String,
}

impl Profile {
    /// The whole of it, as a file that [`open`](crate::open) reads.
    pub fn to_text(&self) -> String {
        Self::header(&self.name) + &Self::lines(&self.entries)
    }

    pub(crate) fn header(name: &str) -> String {
        line(&Header {
            format: FORMAT.into(),
            version: VERSION.into(),
            name: name.into(),
        })
    }

    pub(crate) fn lines(entries: &[Entry]) -> String {
        entries.iter().map(line).collect()
    }

    /// Whether text begins as a profile does.
    pub(crate) fn begins(text: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&text[..text.len().min(HEADER_LENGTH)]);
        start.trim_start().starts_with('{') && start.contains(&format!("\"{FORMAT}\""))
    }

    /// The player's name, if the header is one that this release can read.
    pub(crate) fn read_header(text: &str) -> Result<String> {
        let first = text.trim_start().lines().next().unwrap_or_default();
        let header: Header = serde_json::from_str(first).map_err(|it| json_error(&it, first))?;
        check_version(header.version, VERSION)?;
        names::check_printable("a name", &header.name).map_err(Error::invalid)?;
        Ok(header.name)
    }

    /// A bad line costs only itself, and comes back as an error.
    pub(crate) fn parse(text: &str) -> Result<(Self, Vec<Error>)> {
        let (mut profile, mut errors) = (Self::new(Self::read_header(text)?), Vec::new());
        let lines = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| !line.trim().is_empty());
        for (line, number) in lines.skip(1) {
            match entry(line) {
                Ok(entry) => profile.entries.push(entry),
                Err(error) => errors.push(error.on_line(Some(number))),
            }
        }
        Ok((profile, errors))
    }
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only text for keys") + "\n"
}

fn entry(line: &str) -> Result<Entry> {
    let entry: Entry = serde_json::from_str(line).map_err(|it| json_error(&it, line))?;
    match entry.deed {
        Deed::Rack { against, .. }
            if against.points.abs().max(against.deviation.abs()) > WILDEST_RATING =>
        {
            Err(Error::invalid(format!(
                "a rating is at most {WILDEST_RATING}"
            )))
        }
        _ => Ok(entry),
    }
}
