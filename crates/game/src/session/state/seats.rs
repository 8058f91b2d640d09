//! Who has each seat: a person here or far away, a computer, or a stand-in.

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use headstring_ai::Player;
use headstring_physics::Motion;
use headstring_rules::{LineUp, PlayedShot};

use super::{RemoteSeat, Session};

/// Trigger this to have someone else make a seat's next moves. A new rack or an undo ends that.
#[derive(Event, Clone)]
pub struct StandIn {
    pub(in crate::session) seat: usize,
    pub(in crate::session) moves: usize,
    pub(in crate::session) computer: Option<Arc<dyn Player>>,
}

impl StandIn {
    /// A computer player takes the seat for this many moves.
    pub fn computer(seat: usize, moves: usize, player: impl Player + 'static) -> Self {
        Self {
            seat,
            moves,
            computer: Some(Arc::new(player)),
        }
    }

    /// The person at this machine takes the seat for this many moves.
    pub fn person(seat: usize, moves: usize) -> Self {
        Self {
            seat,
            moves,
            computer: None,
        }
    }
}

impl Session {
    /// Whether a computer player has the table or the choice.
    pub fn computer_to_act(&self) -> bool {
        self.computer().is_some()
    }

    /// Whether the person at this machine must wait, for a computer or for someone far away.
    pub fn another_to_act(&self) -> bool {
        let (seat, is_over) = (self.history().to_act(), self.position().is_over());
        let waits = |remote: RemoteSeat| !remote.may_move(seat) && !is_over;
        self.computer_to_act() || self.remote.is_some_and(waits)
    }

    /// Whether a shot of this match was the own work of a person at this machine.
    pub fn played_by_person(&self, shot: &PlayedShot) -> bool {
        let shown = |motion: &Weak<Motion>| motion.as_ptr() == Arc::as_ptr(&shot.motion);
        self.is_here(shot.seat()) && !self.demonstrated.iter().any(shown)
    }

    pub(crate) fn is_computer(&self, seat: usize) -> bool {
        self.computers.get(seat).is_some_and(Option::is_some)
    }

    /// Whether a seat is that of a person at this machine.
    pub fn is_here(&self, seat: usize) -> bool {
        let is_ghost = self.history().format().line_up == LineUp::Ghost && seat > 0;
        let is_own = self.remote.is_none_or(|remote| remote.seat == Some(seat));
        is_own && !is_ghost && !self.is_computer(seat)
    }

    /// The name of the computer player that has a seat.
    pub fn computer_in(&self, seat: usize) -> Option<&str> {
        self.saved.seats.get(seat)?.as_deref()
    }

    /// Whether a person at this machine plays for a side.
    pub(crate) fn is_side_here(&self, side: usize) -> bool {
        let mut seats = 0..self.computers.len();
        seats.any(|seat| self.history().side_of(seat) == side && self.is_here(seat))
    }

    pub(crate) fn is_watcher(&self) -> bool {
        self.remote.is_some_and(|remote| remote.seat.is_none())
    }

    /// The computer player that is to act.
    pub(crate) fn computer(&self) -> Option<&Arc<dyn Player>> {
        let seat = self.history().to_act();
        let stand_in = self
            .stand_in
            .as_ref()
            .filter(|stand_in| stand_in.seat == seat);
        let occupant = stand_in
            .map(|stand_in| &stand_in.computer)
            .or(self.computers.get(seat))?;
        occupant.as_ref().filter(|_| !self.position().is_over())
    }

    /// The name under which the computer player that is to act is registered. A stand-in has none.
    pub(crate) fn computer_name(&self) -> Option<&String> {
        let seat = self.history().to_act();
        let is_own = self.stand_in.as_ref().is_none_or(|it| it.seat != seat);
        self.saved.seats.get(seat)?.as_ref().filter(|_| is_own)
    }

    /// The seat that the person at this machine acts for. People who share it take turns.
    pub(crate) fn own_seat(&self) -> Option<usize> {
        if let Some(remote) = self.remote {
            return remote.seat;
        }
        let to_act = self.history().to_act();
        let other = (0..self.computers.len()).find(|&seat| seat != to_act && self.is_here(seat));
        let stands_in = self.stand_in.is_some();
        let has_table = !self.computer_to_act() && (stands_in || !self.is_computer(to_act));
        if has_table { Some(to_act) } else { other }
    }
}
