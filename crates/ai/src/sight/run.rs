//! Looking past the next shot: how each ball lies, and the way from one to another.

use headstring_physics::{Ball, DVec2};

use super::{Line, Sight};

/// The chance of clearing the table is multiplied by this for each ball that has no open pocket.
const TIED_UP: f64 = 0.65;
/// The cue ball's distance from the object ball after good position play, in metres.
const GOOD_SHAPE: f64 = 0.35;

/// How a ball lies for being potted later in the run.
pub(super) struct Lie {
    pub ball: usize,
    /// The best place for the cue ball to pot it from.
    shape: DVec2,
    /// Its factor on the chance of clearing the table: 1 for an easy ball, down to [`TIED_UP`].
    pub ease: f64,
}

impl Sight {
    /// How the ball at `index` lies, for a player who may pot `targets` first.
    pub(super) fn lie(&self, balls: &[Ball], cue: usize, index: usize, targets: &[usize]) -> Lie {
        let (ball, radius) = (&balls[index], balls[cue].radius);
        let reach = radius + ball.radius;
        // A target in the way can be potted first, so it blocks only if the two nearly touch.
        let blocks = |other: usize| {
            let near = || balls[other].pos.distance(ball.pos) < 1.6 * reach;
            other != cue && other != index && (!targets.contains(&other) || near())
        };
        let (mut best, mut shape) = (0.0, ball.pos);
        for (_, window) in self.windows(ball) {
            let chance = self.chance(window.margin, GOOD_SHAPE / reach);
            if chance <= best || !self.is_clear([ball.pos, window.goal], ball.radius, balls, blocks)
            {
                continue;
            }
            let ghost = ball.pos - window.direction * reach;
            for (turn, share) in [
                (DVec2::X, 1.0),
                (DVec2::new(0.8, 0.6), 0.9),
                (DVec2::new(0.8, -0.6), 0.9),
            ] {
                let from = ghost - turn.rotate(window.direction) * GOOD_SHAPE;
                if chance * share > best && self.is_clear([from, ghost], radius, balls, blocks) {
                    (best, shape) = (chance * share, from);
                }
            }
        }
        Lie {
            ball: index,
            shape,
            ease: TIED_UP + (1.0 - TIED_UP) * best,
        }
    }
}

/// How surely the cue ball can be brought from `line` to a following ball.
pub(super) fn onward(line: &Line, ball: &Ball, lies: &[Lie], targets: usize) -> f64 {
    let following = if targets > 1 {
        &lies[..targets.min(lies.len())]
    } else {
        lies
    };
    let send = (ball.pos - line.ghost).normalize_or_zero();
    let (across, sine) = (send.perp(), send.perp_dot(line.direction));
    let cost = |lie: &Lie| {
        let trip = lie.shape - line.ghost;
        // A cut sends the cue ball to one side, so the other side is hard to reach. After a
        // straight shot, both are.
        let sideways = trip.dot(across) * sine.signum();
        let straight = (1.0 - sine.abs() / 0.3).max(0.0);
        let against = if sideways < 0.0 {
            0.06 + 0.1 * straight
        } else {
            0.16 * straight
        };
        0.07 * trip.length() + against * sideways.abs()
    };
    let least = following
        .iter()
        .filter(|lie| lie.ball != line.ball)
        .map(cost)
        .reduce(f64::min);
    // A thin cut sends the cue ball far, and a long shot leaves little choice of stroke.
    let wild = 0.2 * (sine * sine - 0.4).max(0.0) + 0.04 * line.approach;
    least.map_or(1.0, |least| (1.0 - least - wild).max(0.3))
}
