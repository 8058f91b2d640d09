//! Keeping a stranger's table from holding the server up.

use headstring_physics::{Motion, Physics, SimError, Simulation};
use headstring_rules::{AcceptedShot, Match, Move, Refusal, Rules};

use crate::error::{MOST_EVENTS, MoveError};

/// The count is looked at this often, in seconds of the shot, and at each contact.
const STEP: f64 = 0.05;

/// As [`Match::play`], but a shot of too many events is given up and refused.
pub fn play(
    play: &mut Match,
    (physics, rules): (&Physics, &dyn Rules),
    seat: usize,
    wanted: &Move,
) -> Result<(), MoveError> {
    if let Some(shot) = play.begin(physics, rules, seat, wanted)? {
        let physics = shot.before.physics(physics);
        let motion = simulate(&physics, &shot).map_err(Refusal::from)?;
        play.finish(
            rules,
            physics.table(),
            shot,
            motion.ok_or(MoveError::TooLong)?,
        );
    }
    Ok(())
}

fn simulate(physics: &Physics, shot: &AcceptedShot) -> Result<Option<Motion>, SimError> {
    let mut simulation = Simulation::new(physics.clone());
    simulation.start(&shot.before.balls, shot.struck)?;
    while !simulation.at_rest() {
        if simulation.motion().events().len() > MOST_EVENTS {
            return Ok(None);
        }
        if let Some(contact) = simulation.next_contact(simulation.time() + STEP)? {
            simulation.resolve(contact)?;
        }
    }
    Ok(Some(simulation.motion().clone()))
}
