//! The referee's phrases.

use headstring_physics::BallId;

use crate::{Call, Colour, Shot};

/// A ball as a sentence names it: "the 12", "the cue ball", "the red ball", or for
/// one of a [`Colour`], "a red".
pub fn name_ball(ball: &BallId) -> String {
    match (ball.number(), Colour::of(ball)) {
        (Some(number), _) => format!("the {number}"),
        (_, Some(colour)) => format!("a {}", colour.word()),
        _ => format!("the {ball} ball"),
    }
}

/// A ball that is not the one being played. In carom, that may be the white.
pub(crate) fn name_other_ball(ball: &BallId) -> String {
    match *ball == BallId::CUE {
        true => "the white ball".into(),
        false => name_ball(ball),
    }
}

/// Several balls as a sentence names them: "the 3, the 5 and the 12", or "2 reds and a yellow".
pub fn name_balls<'a>(balls: impl IntoIterator<Item = &'a BallId>) -> String {
    let mut kinds: Vec<(&BallId, usize)> = Vec::new();
    for ball in balls {
        let is_like = |other| Colour::of(ball).is_some_and(|it| Colour::of(other) == Some(it));
        match kinds.iter_mut().find(|(first, _)| is_like(first)) {
            Some((_, count)) => *count += 1,
            None => kinds.push((ball, 1)),
        }
    }
    listed(
        kinds
            .into_iter()
            .map(|(ball, count)| match Colour::of(ball) {
                Some(colour) if count > 1 => format!("{count} {colour}"),
                _ => name_ball(ball),
            }),
    )
}

pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter().peekable();
    let mut text = items.next().unwrap_or_default();
    while let Some(item) = items.next() {
        let last = items.peek().is_none();
        text.extend([if last { " and " } else { ", " }, &item]);
    }
    text
}

/// "no ball", "1 ball", "2 balls".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// The text with a capital first letter, to begin a sentence or stand as a title.
pub fn capitalised(text: impl AsRef<str>) -> String {
    let mut letters = text.as_ref().chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

impl Shot<'_> {
    /// "You made the 3 and the 5.", or "No ball dropped."
    pub fn pots_sentence(&self) -> String {
        match self.pots().next() {
            Some(_) => format!("You made {}.", name_balls(self.potted())),
            None => "No ball dropped.".to_owned(),
        }
    }

    /// "the side-left pocket".
    pub(crate) fn name_pocket(&self, pocket: usize) -> String {
        match self.table.pockets().get(pocket) {
            Some(pocket) => format!("the {} pocket", pocket.name),
            None => "a pocket that this table lacks".to_owned(),
        }
    }

    /// "the 3 went into the side-left pocket".
    pub(crate) fn went_into(&self, ball: &BallId, pocket: usize) -> String {
        let (ball, pocket) = (name_ball(ball), self.name_pocket(pocket));
        format!("{ball} went into {pocket}")
    }

    /// Why the call was not made, as a clause.
    pub(crate) fn missed_call(&self) -> String {
        let dropped = || name_balls(self.potted());
        let any_dropped = self.pots().next().is_some();
        match self.call {
            Call::Ball { ball, pocket } => match self.pot(ball) {
                Some(pot) => {
                    let (went, called) =
                        (self.went_into(ball, pot.pocket), self.name_pocket(*pocket));
                    format!("{went}, and you called {called}")
                }
                None if any_dropped => {
                    format!("{} dropped, and you called {}", dropped(), name_ball(ball))
                }
                None => format!("you called {}, and it did not drop", name_ball(ball)),
            },
            _ if any_dropped => format!("{} dropped, and you called no ball", dropped()),
            _ => "no ball dropped".to_owned(),
        }
    }
}
