//! Ball over a pocket's edge.

use glam::{DVec2, DVec3};

use crate::{Ball, Pocket, Preset};

/// What a pocket does with a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Capture {
    /// The ball leaves the table.
    Drop,
    /// The ball stays up, which is logged as a rail contact. Any velocity into the hole is removed.
    ThrowBack {
        /// Its new velocity.
        vel: DVec2,
        /// Its new spin.
        spin: DVec3,
    },
}

/// Decides what becomes of a ball whose centre reaches the hole.
pub trait PocketModel: Send + Sync + 'static {
    /// `ball` is as it arrives at the edge of `pocket`.
    fn capture(&self, preset: &Preset, ball: &Ball, pocket: &Pocket) -> Capture;
}

/// Every ball that gets past the jaws and the shelf drops.
#[derive(Clone, Copy, Debug, Default)]
pub struct StandardPockets;

impl PocketModel for StandardPockets {
    fn capture(&self, _: &Preset, _: &Ball, _: &Pocket) -> Capture {
        Capture::Drop
    }
}
