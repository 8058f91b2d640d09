//! What a puzzle is about.

use headstring_physics::{Ball, DVec2, EventKind, Motion, Simulation};
use headstring_rules::{Group, Message, Play, Position, message};
use serde::{Deserialize, Serialize};

use crate::search::{Objective, Plan, Search, Trial};
use crate::sight::Route;

/// Balls with less than this between them, in radii, are a cluster.
const CLUSTERED: f64 = 1.2;
/// With more than this between them, they have been parted.
const FREED: f64 = 3.0;

/// The kind of shot that solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// The obvious pot, with a stroke that brings the cue ball somewhere better.
    Position,
    /// Another ball or another pocket than the obvious one.
    Selection,
    /// A pot that also opens a cluster.
    BreakOut,
    /// A safety in place of a pot.
    Safety,
    /// A way out of a snooker.
    Escape,
    /// A bank, a kick or a combination.
    Indirect,
    /// A cannon that begins with a ball.
    BallFirst,
    /// A cannon that begins with a cushion.
    CushionFirst,
}

impl Theme {
    /// Its name for a player.
    pub fn title(self) -> Message {
        match self {
            Self::Position => message!("theme-position"),
            Self::Selection => message!("theme-selection"),
            Self::BreakOut => message!("theme-break-out"),
            Self::Safety => message!("theme-safety"),
            Self::Escape => message!("theme-escape"),
            Self::Indirect => message!("theme-indirect"),
            Self::BallFirst => message!("theme-ball-first"),
            Self::CushionFirst => message!("theme-cushion-first"),
        }
    }

    /// `None` for a shot of no kind that a puzzle asks for, such as a break.
    pub(super) fn of(search: &Search, plan: &Plan, trial: &Trial, tempting: &Play) -> Option<Self> {
        let is_hooked = search.appraiser.is_hooked(search.turn.position);
        Some(match plan.objective {
            Objective::Cannon if begins_with_cushion(trial.motion) => Self::CushionFirst,
            Objective::Cannon => Self::BallFirst,
            Objective::Safety if is_hooked => Self::Escape,
            Objective::Safety => Self::Safety,
            Objective::Pot { line, .. } if line.route != Route::Direct => Self::Indirect,
            Objective::Pot { line, .. } => {
                return Self::of_plain_pot(search, plan, line.ball, trial, tempting);
            }
            Objective::Break | Objective::PushOut | Objective::Free => return None,
        })
    }

    /// `None` if both shots go for the same winning ball, as that leaves nothing to plan.
    fn of_plain_pot(
        search: &Search,
        plan: &Plan,
        ball: usize,
        trial: &Trial,
        tempting: &Play,
    ) -> Option<Self> {
        let other = search.as_played(tempting)?;
        let mut simulation = Simulation::new(search.turn.physics.clone());
        let other_motion = search.trial(&mut simulation, &other, None)?.motion;
        let is_same_pot = search.intended(other.stroke, &tempting.call).purpose() == plan.purpose();
        let opens = |motion| opens_cluster(search.turn.position, motion, ball);
        if trial.ruling.next.is_over() {
            (!is_same_pot).then_some(Self::Selection)
        } else if opens(trial.motion) && !opens(other_motion) {
            Some(Self::BreakOut)
        } else if is_same_pot {
            Some(Self::Position)
        } else {
            Some(Self::Selection)
        }
    }
}

fn begins_with_cushion(motion: &Motion) -> bool {
    let mut approach = motion
        .events()
        .iter()
        .take_while(|it| it.kind != EventKind::Ball);
    approach.any(|it| matches!(it.kind, EventKind::Rail { .. }))
}

/// Whether the shot parts two balls that lay close together, of which the shooter needs at least one.
/// The cue ball and the ball that is `potted` are not counted.
fn opens_cluster(position: &Position, motion: &Motion, potted: usize) -> bool {
    let cue = motion.events().first().map(|strike| strike.balls()[0].0);
    let theirs = position.standing().group.map(Group::other);
    let is_needed = |ball: &Ball| theirs.is_none() || Group::of(&ball.id) != theirs;
    let balls = motion.balls().iter().enumerate();
    let others = balls.filter(|(index, _)| *index != potted && Some(*index) != cue);
    let mut needed = others.clone().filter(|(_, ball)| is_needed(ball));
    needed.any(|(index, ball)| {
        let gap = |from: DVec2, to: DVec2| from.distance(to) / ball.radius - 2.0;
        others.clone().any(|(other, neighbour)| {
            gap(ball.pos, neighbour.pos) < CLUSTERED
                && gap(motion.end(index).pos, motion.end(other).pos) > FREED
        })
    })
}
