//! The replaceable parts: what happens at each kind of contact.
//!
//! A model must be a pure function of its arguments, or the guide and the shot will differ.

mod ball;
mod pocket;
mod rail;

use std::{fmt, sync::Arc};

pub use ball::{BallModel, Coefficients, StandardBalls};
pub use pocket::{Capture, PocketModel, StandardPockets};
pub use rail::{RailModel, StandardRails};

/// One model for each kind of contact. Start from the default and replace a field.
#[derive(Clone)]
#[non_exhaustive]
pub struct Models {
    /// Ball against ball.
    pub ball: Arc<dyn BallModel>,
    /// Ball against cushion, jaw, liner, and any obstacle with no model of its own.
    pub rail: Arc<dyn RailModel>,
    /// Ball over a pocket's edge.
    pub pocket: Arc<dyn PocketModel>,
}

impl Default for Models {
    fn default() -> Self {
        Self {
            ball: Arc::new(StandardBalls),
            rail: Arc::new(StandardRails),
            pocket: Arc::new(StandardPockets),
        }
    }
}

impl fmt::Debug for Models {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Models").finish_non_exhaustive()
    }
}
