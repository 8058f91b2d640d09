//! The cue: its stroke, what that does to a ball, and the room that it needs.

mod clearance;
mod strike;
mod stroke;

pub(crate) use clearance::least_elevation;
pub(crate) use strike::strike;
pub use stroke::Stroke;

/// The size of the cue stick, a cone from tip to butt.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cue;

impl Cue {
    /// In metres.
    pub const LENGTH: f64 = 1.47;
    /// In metres.
    pub const TIP_RADIUS: f64 = 0.0064;
    /// In metres.
    pub const BUTT_RADIUS: f64 = 0.0145;
}
