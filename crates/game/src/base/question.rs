//! Thinking that can be handed to another copy of the game, as it must be in a browser.

use std::{any::type_name, collections::BTreeMap};

use bevy::prelude::*;
use headstring_ai::Turn;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::library::Library;

/// Something to work out about a turn, off the main thread on every platform.
///
/// Register it with [`add_question`](crate::HeadstringAppExt::add_question), and put it with
/// [`Job::ask`](crate::Job::ask). In a browser it goes as JSON to a Web Worker, which has built the
/// same plugins but runs no systems.
///
/// ```
/// use headstring::{Job, Library, Question, ai::Turn, prelude::*};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct BallsLeft;
///
/// impl Question for BallsLeft {
///     type Answer = usize;
///
///     fn answer(self, turn: &Turn, _: &Library) -> usize {
///         turn.position.balls.len()
///     }
/// }
///
/// let table = TestTable::new(|app: &mut App| _ = app.add_question::<BallsLeft>());
/// let world = table.world();
/// let mut job = Job::ask(table.session(), world.resource(), world.resource(), BallsLeft);
/// assert_eq!(std::iter::repeat_with(|| job.finished()).flatten().next(), Some(Some(16)));
/// ```
pub trait Question: Serialize + DeserializeOwned + Send + 'static {
    /// What is worked out.
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// Works it out.
    fn answer(self, turn: &Turn, library: &Library) -> Self::Answer;
}

/// How to answer each kind of question from its JSON, by the name of its type.
#[derive(Resource, Default, Deref)]
pub struct Questions(
    BTreeMap<&'static str, fn(Value, &Turn, &Library) -> serde_json::Result<String>>,
);

impl Questions {
    pub fn add<Q: Question>(&mut self) {
        self.0.insert(type_name::<Q>(), |question, turn, library| {
            serde_json::to_string(&Q::deserialize(question)?.answer(turn, library))
        });
    }
}
