//! How a table looks.

use serde::{Deserialize, Serialize};

use crate::Colour;

/// The colours and trim of a table. No ball feels them. What is left out is as on a pool table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Finish {
    /// The cloth, unless the player has chosen a colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cloth: Option<Colour>,
    /// The rails, the apron and the legs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wood: Option<Colour>,
    /// The plates behind the pockets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metal: Option<Colour>,
    /// Whether the rails have diamonds.
    pub sights: bool,
}

impl Default for Finish {
    fn default() -> Self {
        Self {
            cloth: None,
            wood: None,
            metal: None,
            sights: true,
        }
    }
}
