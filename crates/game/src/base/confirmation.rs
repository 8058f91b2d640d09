//! An intent that waits for the player to be sure.

use bevy::prelude::*;
use headstring_formats::Scene;

use super::intent::Intent;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

/// Present until the player has answered this [`Intent::Confirm`].
#[derive(Resource)]
pub struct Unconfirmed(pub Intent);

/// Asking the same thing twice is agreeing, so a game with no HUD can answer too.
fn ask(intent: On<Intent>, mut commands: Commands, waiting: Option<Res<Unconfirmed>>) {
    use Intent::*;
    match &*intent {
        Confirm { intent: wanted, .. } if waiting.is_some_and(|waiting| waiting.0 == *intent) => {
            commands.remove_resource::<Unconfirmed>();
            commands.write_message(Intent::clone(wanted));
        }
        Confirm { .. } => commands.insert_resource(Unconfirmed(intent.clone())),
        // A link asks its own question, which a second one then answers.
        OpenText(text) if Scene::is_link(text) => {}
        // Going on to anything else is saying no.
        Dismiss | Menu | Help | OpenMenu(_) | StartAiming | Shoot | NewGame(_) | StartDrill(_)
        | OpenDrill(..) | Open(_) | OpenText(_) | OpenScene(_) | WatchScene(_) => {
            commands.remove_resource::<Unconfirmed>()
        }
        _ => {}
    }
}
