//! Players' names, as another player would see them.

use unicode_security::skeleton;
use unicode_width::UnicodeWidthChar;

use super::{denial::Denial, limits::LONGEST_NAME};

/// These take up room, and draw nothing.
const BLANKS: &str = "\u{115f}\u{2800}\u{fff9}\u{fffa}\u{fffb}\u{fffc}\u{1d159}";

/// The name with no space round it. One that shows nothing is blank.
pub fn tidy(name: &str) -> Result<String, Denial> {
    let name = name.trim();
    // These marks would turn round or break the sentence that a name stands in.
    let is_unprintable = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if name.chars().count() > LONGEST_NAME || name.contains(is_unprintable) {
        return Err(Denial::BadName);
    }
    Ok(if name.contains(is_visible) { name } else { "" }.into())
}

/// The name, with a number after it if it could be mistaken for one that is taken.
pub fn distinct(name: &str, taken: &[String]) -> String {
    let mut distinct = name.to_owned();
    let mut number = 1;
    while taken.iter().any(|other| look_alike(other, &distinct)) {
        number += 1;
        let suffix = format!(" ({number})");
        let stem = name.chars().take(LONGEST_NAME - suffix.len());
        distinct = String::from_iter(stem) + &suffix;
    }
    distinct
}

/// Letter case, accents, spaces, and twins such as the Latin and the Cyrillic A make no difference.
pub fn look_alike(one: &str, other: &str) -> bool {
    let others = shapes(other);
    shapes(one).iter().any(|shape| others.contains(shape))
}

/// Names look alike if they share either. A capital can have a twin that its small letter lacks.
pub fn shapes(name: &str) -> [String; 2] {
    let shape = |name: &str| {
        skeleton(name)
            .filter(|&letter| is_visible(letter))
            .collect()
    };
    [shape(name), shape(&name.to_lowercase())]
}

fn is_visible(letter: char) -> bool {
    let has_width = letter.width().is_some_and(|width| width > 0);
    has_width && !letter.is_whitespace() && !BLANKS.contains(letter)
}
