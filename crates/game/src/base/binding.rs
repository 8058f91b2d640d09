//! A key, button or stick direction, and what it is called.

use std::fmt;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use serde::{Deserialize, Serialize};

const LAST_LATIN_LETTER: char = 'ɏ';

/// Something that the player can press.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Binding {
    /// A key, by what is printed on it in the player's layout: `"A"`, `"Left"`, `"Space"`, `"F1"`.
    Key(String),
    /// A gamepad button.
    Button(GamepadButton),
    /// A stick pushed right or up.
    Plus(GamepadAxis),
    /// A stick pushed left or down.
    Minus(GamepadAxis),
}

impl Binding {
    /// The key with this printed on it.
    pub fn key(name: &str) -> Self {
        Self::Key(name.into())
    }

    pub(crate) fn of_key(input: &KeyboardInput) -> Self {
        let place = format!("{:?}", input.key_code);
        let name = match (
            &input.logical_key,
            place.strip_prefix("Digit"),
            place.strip_prefix("Key"),
        ) {
            // Shift changes what the digits type, and some layouts need it for them.
            (_, Some(digit), _) => digit.into(),
            // Keyboards for other alphabets carry the Latin letters too, in their usual places.
            (Key::Character(text), _, Some(letter))
                if text.chars().all(|c| c > LAST_LATIN_LETTER) =>
            {
                letter.into()
            }
            (Key::Character(text), ..) => text.to_uppercase(),
            (Key::Dead(_) | Key::Unidentified(_), ..) => place,
            (Key::Escape, ..) => "Esc".into(),
            (named, ..) => format!("{named:?}").trim_start_matches("Arrow").into(),
        };
        Self::Key(name)
    }

    /// For a letter key that types no letter, as Q types `;` in Greek: the Latin letter in its place.
    pub(crate) fn of_letter_place(input: &KeyboardInput) -> Option<Self> {
        let types_letter = match &input.logical_key {
            Key::Character(text) => text.chars().all(char::is_alphabetic),
            Key::Dead(_) | Key::Unidentified(_) | Key::Process => false,
            _ => return None,
        };
        let place = format!("{:?}", input.key_code);
        place
            .strip_prefix("Key")
            .filter(|_| !types_letter)
            .map(Self::key)
    }

    pub(crate) fn is_key(&self) -> bool {
        matches!(self, Self::Key(_))
    }

    /// Whether a dialog uses this to move between its buttons or press one.
    pub(crate) fn navigates(&self) -> bool {
        use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, South};
        match self {
            Self::Key(name) => matches!(
                &**name,
                "Up" | "Down" | "Left" | "Right" | "Space" | "Enter"
            ),
            Self::Button(button) => {
                matches!(button, DPadUp | DPadDown | DPadLeft | DPadRight | South)
            }
            Self::Plus(axis) | Self::Minus(axis) => {
                matches!(axis, GamepadAxis::LeftStickX | GamepadAxis::LeftStickY)
            }
        }
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use {GamepadAxis::*, GamepadButton::*};
        let plus = usize::from(matches!(self, Self::Plus(_)));
        match self {
            Self::Key(name) => f.write_str(name),
            Self::Button(button) => f.write_str(match button {
                South => "Pad A",
                East => "Pad B",
                West => "Pad X",
                North => "Pad Y",
                LeftTrigger => "LB",
                RightTrigger => "RB",
                LeftTrigger2 => "LT",
                RightTrigger2 => "RT",
                LeftThumb => "L3",
                RightThumb => "R3",
                DPadUp => "Pad ↑",
                DPadDown => "Pad ↓",
                DPadLeft => "Pad ←",
                DPadRight => "Pad →",
                other => return write!(f, "{other:?}"),
            }),
            Self::Plus(axis) | Self::Minus(axis) => f.write_str(match axis {
                LeftStickX => ["L stick ←", "L stick →"][plus],
                LeftStickY => ["L stick ↓", "L stick ↑"][plus],
                RightStickX => ["R stick ←", "R stick →"][plus],
                RightStickY => ["R stick ↓", "R stick ↑"][plus],
                other => return write!(f, "{other:?} {}", ["−", "+"][plus]),
            }),
        }
    }
}
