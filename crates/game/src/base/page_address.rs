//! Where links lead.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The web address of the game's page, which a link to a shot or a turn begins with.
///
/// It is a setting, unless it is there before the [`SharePlugin`](crate::SharePlugin), as it is in a
/// browser. The default is what `HEADSTRING_PAGE` held when the game was compiled, or else the
/// address at which `scripts/web` serves.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[reflect(Resource, Default)]
pub struct PageAddress(pub String);

impl Default for PageAddress {
    fn default() -> Self {
        let compiled_in = option_env!("HEADSTRING_PAGE").filter(|page| !page.is_empty());
        Self(compiled_in.unwrap_or("http://localhost:8080/").into())
    }
}
