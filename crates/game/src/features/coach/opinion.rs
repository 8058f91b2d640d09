//! What the coach makes of the table, and of the last shot.

use headstring_ai::{Advice, Turn, advise, review};
use headstring_rules::PlayedShot;
use serde::{Deserialize, Serialize};

use super::pupil::Pupil;
use crate::base::{library::Library, question::Question};

#[derive(Serialize, Deserialize)]
pub struct Consultation {
    /// With the player's rating in points. `None` if no shot is due from them.
    pub pupil: Option<(Pupil, Option<f64>)>,
    pub last: Option<PlayedShot>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Opinion {
    pub shots: Vec<Advice>,
    /// Why the player's last shot missed.
    pub review: Option<headstring_rules::Message>,
}

impl Question for Consultation {
    type Answer = Opinion;

    fn answer(self, turn: &Turn, _: &Library) -> Opinion {
        let shots = self
            .pupil
            .map(|(pupil, rating)| advise(turn, pupil.skill(rating)));
        let look_back = |shot: PlayedShot| {
            let then = turn.at(turn.physics, &shot.before);
            review(&then, &shot.stroke?, &shot.call)
        };
        Opinion {
            shots: shots.unwrap_or_default(),
            review: self.last.and_then(look_back),
        }
    }
}
