//! A turn as a web address, and back again from whatever a chat has made of it.

use data_encoding::BASE64URL_NOPAD;
use percent_encoding::percent_decode_str;

use super::{
    TurnError,
    packing::{LARGEST, pack, unpack},
};

pub const MARK: &str = "#turn=";
const VERSION: u32 = 1;
/// In letters, of a whole link.
pub const LONGEST: usize = 2_000;
/// In letters, of the page's address.
const LONGEST_PAGE: usize = 300;

/// `None` if the link would be too long. It ends in a digit or a letter, as chats drop a last `-` or `_`.
pub fn write(page: &str, json: &str) -> Option<String> {
    let data = BASE64URL_NOPAD.encode(&pack(json));
    let link = format!("{page}{MARK}{VERSION}.{data}.{}", checksum(&data));
    (link.len() <= LONGEST && json.len() <= LARGEST).then_some(link)
}

/// The page, if it is a web address, and the JSON.
pub fn read(text: &str) -> Result<(Option<String>, Vec<u8>), TurnError> {
    let mark = text.to_ascii_lowercase().find(MARK);
    let (before, after) = text.split_at(mark.ok_or(TurnError::Cut)?);
    let after = percent_decode_str(&after[MARK.len()..]).decode_utf8_lossy();
    let letters = after.chars().filter(|letter| !letter.is_whitespace());
    let letters: String = letters.take(LONGEST).collect();

    let (version, rest) = letters.split_once('.').ok_or(TurnError::Cut)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(TurnError::Newer),
        _ => return Err(TurnError::Cut),
    }
    let (data, check) = rest.split_once('.').ok_or(TurnError::Cut)?;
    if !check.starts_with(&checksum(data)) {
        return Err(TurnError::Cut);
    }
    let packed = BASE64URL_NOPAD.decode(data.as_bytes()).ok();
    let json = packed.and_then(|packed| unpack(&packed));
    Ok((page_at_end_of(before), json.ok_or(TurnError::Damaged)?))
}

fn checksum(data: &str) -> String {
    format!("{:08x}", crc32fast::hash(data.as_bytes()))
}

/// Chats add queries of their own, which would grow with every turn.
fn page_at_end_of(text: &str) -> Option<String> {
    let is_before = |letter: char| !letter.is_ascii_graphic() || "<(\"'".contains(letter);
    let page = text.rsplit(is_before).next()?.split(['?', '#']).next()?;
    let is_web = page.starts_with("https://") || page.starts_with("http://");
    (is_web && page.len() <= LONGEST_PAGE).then(|| page.into())
}
