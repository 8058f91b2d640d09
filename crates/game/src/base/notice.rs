//! Things that the player must be told.

use bevy::prelude::*;

use super::systems::HeadstringSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_systems(Last, log_problems.after(HeadstringSystems::Keep));
}

/// A sentence for the player. The HUD shows it, and a problem is logged too.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Notice {
    /// What happened.
    pub text: String,
    /// Whether something went wrong.
    pub problem: bool,
}

impl Notice {
    /// News, such as where a file was saved.
    pub fn news(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            problem: false,
        }
    }

    /// Something went wrong, and play goes on.
    pub fn problem(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            problem: true,
        }
    }
}

/// Turns an error into a notice.
pub fn report<T>(world: &mut World, result: Result<T, impl ToString>) -> Option<T> {
    let tell = |error| {
        world
            .get_resource_or_init::<Messages<Notice>>()
            .write(Notice::problem(error))
    };
    result.map_err(tell).ok()
}

fn log_problems(mut notices: MessageReader<Notice>) {
    for notice in notices.read().filter(|notice| notice.problem) {
        warn!("{}", notice.text);
    }
}
