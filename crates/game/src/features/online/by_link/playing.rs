//! The player's own moves, and sending them.

use bevy::{prelude::*, window::RequestRedraw};
use headstring_rules::message;

use super::{current::ByLinkMatch, intent::ByLinkIntent, storing};
use crate::{
    base::{
        action::Action, actions::Actions, intent::Intent, notice::Notice, phase::Phase,
        systems::HeadstringSystems,
    },
    features::online::settings::OnlinePlayer,
    session::events::MoveAccepted,
    view::hud::copier::Copier,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(store_move)
        .add_observer(take_request)
        .add_systems(
            PreUpdate,
            send_on_key
                .in_set(HeadstringSystems::Decide)
                .ambiguous_with_all(),
        )
        .add_systems(
            Update,
            explain_concession
                .in_set(HeadstringSystems::React)
                .ambiguous_with_all(),
        );
}

/// Changes the match on the table, and stores it.
fn change(world: &mut World, change: impl FnOnce(&mut World, &mut ByLinkMatch)) {
    let changed = world.try_resource_scope(|world, mut current: Mut<ByLinkMatch>| {
        change(world, &mut current);
        current.unchecked = true;
        current.official.clone()
    });
    if let Some(played) = changed {
        world.write_message(RequestRedraw);
        storing::advance(world, &played);
    }
}

/// A shot is stored with its result before the balls roll, so closing the game cannot take it back.
fn store_move(accepted: On<MoveAccepted>, mut commands: Commands, _: If<Res<ByLinkMatch>>) {
    let (seat, wanted) = (accepted.seat, accepted.wanted.clone());
    commands.queue(move |world: &mut World| {
        change(world, |world, current| {
            let (physics, rules) = (current.referee.physics(), current.referee.rules());
            if let Err(refusal) = current.official.play(physics, rules, seat, &wanted) {
                world.write_message(Notice::warning(&refusal));
            }
            current.shown = current.official.moves();
            current.handed = None;
            current.write_links(world);
        });
    });
}

fn take_request(intent: On<ByLinkIntent>, mut commands: Commands) {
    if let ByLinkIntent::Send(index) = *intent {
        commands.queue(move |world: &mut World| {
            change(world, |world, current| send(world, current, index));
        });
    }
}

fn send(world: &mut World, current: &mut ByLinkMatch, index: usize) {
    // A longer name could move the cut between two links.
    if !current.has_own_name() && index == 0 {
        let side = current.official.side();
        let name = &world.resource::<OnlinePlayer>().name;
        current.official.rename(side, name);
        current.write_links(world);
    }
    let Some(link) = current.links().get(index) else {
        return;
    };
    if let Some(mut copier) = world.get_resource_mut::<Copier>() {
        copier.share(link);
    }
    current.handed = Some(index);
    if index + 1 == current.links().len() {
        current.official.mark_sent();
    }
}

/// The key that would take up the cue has nothing else to do once the visit is over.
fn send_on_key(
    mut intents: MessageWriter<Intent>,
    current: If<Res<ByLinkMatch>>,
    actions: Res<Actions>,
    phase: Res<State<Phase>>,
) {
    if actions.just_pressed(Action::CONFIRM)
        && *phase.get() == Phase::Looking
        && let Some(index) = current.link_due()
    {
        intents.write(ByLinkIntent::Send(index).into());
    }
}

fn explain_concession(
    mut intents: MessageReader<Intent>,
    mut notices: MessageWriter<Notice>,
    current: If<Res<ByLinkMatch>>,
) {
    let concedes = |intent: &&Intent| matches!(intent, Intent::Concede | Intent::ConcedeRack);
    let is_waiting = current.official.turn().is_some() && !current.is_own_turn();
    if intents.read().filter(concedes).count() > 0 && is_waiting && !current.unchecked {
        notices.write(Notice::news(message!("by-link-only-in-turn")));
    }
}
