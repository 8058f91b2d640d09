//! The way from the game to each mixer that is listening.

use std::sync::{
    Arc, Mutex,
    mpsc::{self, SyncSender, TrySendError},
};

use bevy::prelude::*;

use super::mixer::{Command, Mixer};

/// The game's sound, as an endless stereo stream. Each decoder made from it hears what happens from then on.
#[derive(Asset, TypePath, Default, Clone)]
pub struct Soundtrack {
    listeners: Arc<Mutex<Vec<SyncSender<Command>>>>,
}

impl Soundtrack {
    pub(super) fn send(&self, command: Command) {
        if let Ok(mut listeners) = self.listeners.lock() {
            // A stalled device misses sounds, and they do not pile up.
            listeners.retain(|listener| {
                !matches!(
                    listener.try_send(command),
                    Err(TrySendError::Disconnected(_))
                )
            });
        }
    }
}

impl Decodable for Soundtrack {
    type Decoder = Mixer;

    fn decoder(&self) -> Mixer {
        let (sender, receiver) = mpsc::sync_channel(1024);
        if let Ok(mut listeners) = self.listeners.lock() {
            listeners.push(sender);
        }
        Mixer::new(receiver)
    }
}
