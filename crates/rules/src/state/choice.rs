//! A question that the referee puts to a player.

use serde::{Deserialize, Serialize};

use crate::{ChoiceError, Position};

/// A decision that must be made before the next shot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// Who decides.
    pub player: usize,
    /// What to ask them.
    pub question: String,
    /// The answers. In the built-in games the first always lets play go on.
    pub options: Vec<Alternative>,
}

/// One answer to a [`Choice`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Alternative {
    /// The words on the button.
    pub label: String,
    /// Where it leads, which may be another choice.
    pub next: Position,
}

impl Choice {
    /// A question with no answers yet.
    pub fn new(player: usize, question: impl Into<String>) -> Self {
        Self {
            player,
            question: question.into(),
            options: Vec::new(),
        }
    }

    /// Adds an answer.
    #[must_use]
    pub fn option(mut self, label: impl Into<String>, next: Position) -> Self {
        let label = label.into();
        self.options.push(Alternative { label, next });
        self
    }
}

impl Position {
    /// The pending choice's option of this index.
    pub(crate) fn answer(&self, option: usize) -> Result<&Alternative, ChoiceError> {
        let choice = self.choice.as_ref().ok_or(ChoiceError::NothingToChoose)?;
        let last = choice.options.len().saturating_sub(1);
        let answer = choice.options.get(option);
        answer.ok_or(ChoiceError::NoSuchOption { option, last })
    }
}
