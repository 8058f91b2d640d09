//! Any name that a player types, as a file name that is safe on every platform, and back.

use crate::{Error, Result, names};

/// In bytes. Leaves room for the endings within the usual limit of 255.
const LONGEST: usize = 200;

/// Escapes as `%2F` whatever a file system might take for more than a letter.
pub(super) fn encode(name: &str) -> Result<String> {
    let name = name.trim();
    let mut encoded = String::new();
    for (index, letter) in name.char_indices() {
        let plain = !letter.is_control() && !r#"%/\:*?"<>|"#.contains(letter);
        let bad_start = index == 0 && (letter == '.' || is_device(name));
        if plain && !bad_start {
            encoded.push(letter);
        } else {
            let bytes = letter.to_string().into_bytes();
            encoded.extend(bytes.iter().map(|byte| format!("%{byte:02X}")));
        }
    }
    match encoded.len() {
        0 => Err(Error::invalid("a name is needed")),
        1..=LONGEST => Ok(encoded),
        _ => Err(Error::invalid(format!(
            "the name {} is too long",
            names::quote(name)
        ))),
    }
}

pub(super) fn decode(encoded: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), encoded.as_bytes());
    while let [first, tail @ ..] = rest {
        let digits = tail.get(..2).filter(|_| *first == b'%');
        let escaped = digits.and_then(|two| u8::from_str_radix(str::from_utf8(two).ok()?, 16).ok());
        bytes.push(escaped.unwrap_or(*first));
        rest = if escaped.is_some() { &tail[2..] } else { tail };
    }
    String::from_utf8_lossy(&bytes).into()
}

/// Windows takes these for devices, whatever follows the dot.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&&*stem)
        || port.is_some_and(|number| number.chars().count() == 1)
}
