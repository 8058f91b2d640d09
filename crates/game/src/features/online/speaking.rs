//! What the player does and says, on its way to the server.

use bevy::prelude::*;
use headstring_rules::message;
use headstring_server::protocol::{Play, Proposal, Request};

use super::current::OnlineMatch;
use super::intent::OnlineIntent;
use crate::{
    base::{intent::Intent, notice::Notice},
    session::{events::MoveAccepted, state::Session},
    table::equipment::TablePhysics,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send_move)
        .add_observer(send_words)
        .add_observer(mute);
}

fn send_move(
    accepted: On<MoveAccepted>,
    mut online: If<ResMut<OnlineMatch>>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
) {
    if let (Some(ledger), Some(remote)) = (&mut online.ledger, session.remote()) {
        // Any other shot has begun to roll, and has yet to change the position.
        ledger.is_last_held_back = remote.holds_back(&accepted.wanted, session.history());
        ledger
            .unconfirmed
            .push_back(Play::of(&accepted.wanted, physics.table()));
        if ledger.unconfirmed.len() == 1 {
            online.send_due_move();
        }
    }
}

fn mute(intent: On<OnlineIntent>, mut online: If<ResMut<OnlineMatch>>) {
    if let OnlineIntent::Mute(seat, is_muted) = *intent {
        online.muted.retain(|muted| *muted != seat);
        online.muted.extend(is_muted.then_some(seat));
    }
}

fn send_words(
    intent: On<Intent>,
    online: If<Res<OnlineMatch>>,
    session: Res<Session>,
    mut notices: MessageWriter<Notice>,
) {
    let (Some(ledger), Some(seat)) = (&online.ledger, online.seat) else {
        return;
    };
    let offer = |what, agree| Request::Offer {
        number: ledger.number,
        what,
        agree,
    };
    // An undo names its asker, so that agreeing to one shot's return never takes back another.
    let undo = |asker| Request::OfferOf {
        number: ledger.number,
        what: Proposal::Undo,
        asker,
    };
    let on_show = online.room().and_then(|room| room.offer.as_ref());
    let on_show = on_show.filter(|offer| offer.what == Proposal::Undo);
    let asker_on_show = on_show.and_then(|offer| offer.by.first().copied());
    let request = match (&*intent, intent.custom()) {
        (_, Some(&OnlineIntent::Say(phrase))) => Request::Say { phrase },
        (_, Some(OnlineIntent::Offer(Proposal::Undo, true))) => undo(asker_on_show.unwrap_or(seat)),
        (_, Some(&OnlineIntent::Offer(what, agree))) => offer(what, agree),
        (_, Some(OnlineIntent::Cancel)) => Request::Cancel,
        (_, Some(&OnlineIntent::Free(seat))) => Request::Free { seat },
        (Intent::Undo, _) => undo(seat),
        (Intent::Rack, _) if session.history().winner().is_some() => offer(Proposal::Rematch, true),
        _ => return,
    };
    if online.is_connected() {
        online.connection.send(&request);
    } else {
        notices.write(Notice::news(message!("notice-server-away")));
    }
}
