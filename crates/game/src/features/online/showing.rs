//! Bringing the table up to the server's match, one move at a time.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use headstring_rules::{Format, Message, message};
use headstring_server::protocol::{Forfeit, Moved};

use super::current::OnlineMatch;
use crate::{
    base::{notice::Notice, phase::Phase},
    session::{remote::RemoteMatch, state::Session},
};

/// In which to read the last ruling, or how the rack ended.
const PAUSE: Duration = Duration::from_millis(700);
const PAUSE_AFTER_RACK: Duration = Duration::from_secs(3);

pub fn show_next(world: &mut World, mut last_rolled: Local<Duration>) {
    let now = world.resource::<Time<Real>>().elapsed();
    if *world.resource::<State<Phase>>() == Phase::Rolling {
        *last_rolled = now;
    }
    let is_over = world.resource::<Session>().position().is_over();
    let has_rested = now - *last_rolled >= if is_over { PAUSE_AFTER_RACK } else { PAUSE };
    world.try_resource_scope(|world, mut online: Mut<OnlineMatch>| {
        if !online.is_on_table {
            return;
        }
        if RemoteMatch::is_still(world) {
            online.show_next(world, has_rested);
        }
        RemoteMatch::set_seat(world, online.remote_seat());
    });
}

impl OnlineMatch {
    fn show_next(&mut self, world: &mut World, has_rested: bool) {
        let Some(ledger) = &mut self.ledger else {
            return;
        };
        let mut news = None;
        if let Some((before, moved)) = ledger.unseen.pop_front_if(|_| has_rested) {
            RemoteMatch::show_match(world, &before);
            // An undo, or a move that fails here, is made good by the match that is shown next.
            if let Ok(made) = ledger.referee.read(&moved.play, &before) {
                RemoteMatch::show_move(world, moved.seat, &made).ok();
            }
            news = self.news_of(&moved);
        }
        let Some(ledger) = &mut self.ledger else {
            return;
        };
        if ledger.is_level() && ledger.unchecked && RemoteMatch::is_still(world) {
            RemoteMatch::show_match(world, &ledger.official.play);
            ledger.unchecked = false;
        }
        // A phone shows one notice at a time, so these go together.
        let is_seen = ledger.is_level() && RemoteMatch::is_still(world);
        let news = news.into_iter().chain(self.held_news.take_if(|_| is_seen));
        world.write_message_batch(news.reduce(Message::then).map(Notice::news));
        if !ledger.unseen.is_empty() {
            world.write_message(RequestRedraw);
        }
    }

    fn news_of(&self, moved: &Moved) -> Option<Message> {
        let (name, is_own) = (self.name(moved.seat), self.seat == Some(moved.seat));
        Some(match moved {
            Moved {
                forfeit: Some(forfeit),
                ..
            } => match (forfeit, is_own) {
                (Forfeit::TimeOuts, true) => message!("notice-own-forfeit-time-outs"),
                (Forfeit::TimeOuts, false) => message!("notice-forfeit-time-outs", player = name),
                (_, true) => message!("notice-own-forfeit-away"),
                (_, false) => message!("notice-forfeit-away", player = name),
            },
            Moved { steps: Some(_), .. } if is_own => {
                message!("notice-own-shot-back")
            }
            Moved { steps: Some(_), .. } => {
                message!("notice-shot-back", player = name)
            }
            Moved { undo: true, .. } => message!("notice-move-back"),
            _ if moved.play.out_of_time && moved.ruling.is_none() => {
                message!(
                    "notice-extension-for",
                    player = name,
                    seconds = Format::EXTENSION
                )
            }
            Moved { late: true, .. } if is_own => message!("notice-own-time-out"),
            Moved { late: true, .. } => message!("notice-time-out", player = name),
            _ if moved.play.concede && !is_own => message!("notice-conceded", player = name),
            _ => return None,
        })
    }
}
