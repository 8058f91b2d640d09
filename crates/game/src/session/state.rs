//! The game being played.

use std::{
    fmt,
    sync::{Arc, Weak},
};

use bevy::prelude::*;
use headstring_ai::Player;
use headstring_formats::{SavedMatch, Scene, SceneGame};
use headstring_physics::{Ball, EventKind, Motion, Physics, Stroke, Table};
use headstring_rules::{
    AcceptedShot, Allowed, Call, Drill, LineUp, Match, Move, PlayedShot, Position, Refusal, Rules,
    Ruling, Shot, Step, Style,
};

use super::{remote_seat::RemoteSeat, script::Script};
use crate::base::library::FREE_PLAY;

/// The game being played: its rules, its players and its whole history. Change it with an [`Intent`](crate::Intent).
#[derive(Resource, Reflect)]
#[reflect(Resource, Debug, from_reflect = false)]
pub struct Session {
    /// All that a save holds.
    #[reflect(ignore)]
    pub(super) saved: SavedMatch,
    /// The match's, even while play is on a rack's own table.
    #[reflect(ignore)]
    pub(super) physics: Physics,
    #[reflect(ignore)]
    pub(super) rules: Arc<dyn Rules>,
    #[reflect(ignore)]
    pub(super) allowed: Allowed,
    /// For each seat; `None` is a person.
    #[reflect(ignore)]
    pub(super) computers: Vec<Option<Arc<dyn Player>>>,
    #[reflect(ignore)]
    pub(super) drill: Option<Drill>,
    #[reflect(ignore)]
    pub(super) script: Option<Script>,
    /// The shot whose balls are rolling.
    #[reflect(ignore)]
    pub(super) rolling: Option<AcceptedShot>,
    #[reflect(ignore)]
    pub(super) stand_in: Option<StandIn>,
    #[reflect(ignore)]
    pub(super) remote: Option<RemoteSeat>,
    /// The shots that a computer has played in a person's place.
    #[reflect(ignore)]
    pub(super) demonstrated: Vec<Weak<Motion>>,
}

/// An inspector can show it, and cannot make one.
impl FromReflect for Session {
    fn from_reflect(_: &dyn PartialReflect) -> Option<Self> {
        None
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Session")
            .field("game", &self.game())
            .field("names", &self.history().names())
            .field("racks_won", &self.history().racks_won())
            .field("position", self.position())
            .finish_non_exhaustive()
    }
}

/// Trigger this to have someone else make a seat's next moves. A new rack or an undo ends that.
#[derive(Event, Clone)]
pub struct StandIn {
    pub(super) seat: usize,
    pub(super) moves: usize,
    pub(super) computer: Option<Arc<dyn Player>>,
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
    /// The name of the game, or of the drill.
    pub fn game(&self) -> &str {
        &self.saved.game
    }

    /// The referee: the game's, or while the sides lag for the break, the lag's.
    pub fn rules(&self) -> &dyn Rules {
        self.position().rules(&*self.rules)
    }

    /// The aids that this game is played with.
    pub fn allowed(&self) -> Allowed {
        self.remote
            .map_or(self.allowed, |remote| remote.allowed(self.allowed))
    }

    /// This machine's place in the match, if that is refereed somewhere else.
    pub fn remote(&self) -> Option<RemoteSeat> {
        self.remote
    }

    /// The [version](crate::HeadstringAppExt::add_mod_version) of a mod that this match began with,
    /// so that a later one can read what it stored.
    pub fn mod_version(&self, name: &str) -> Option<&str> {
        let version = self.saved.mod_versions.get(&name.to_lowercase());
        version.map(String::as_str)
    }

    /// The drill, if this is one.
    pub fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    /// Names, score and every step so far.
    pub fn history(&self) -> &Match {
        &self.saved.play
    }

    /// The current step of the history.
    pub fn step(&self) -> &Step {
        &self.history().steps()[self.history().cursor()]
    }

    /// How things stand. During a shot, how they stood before it.
    pub fn position(&self) -> &Position {
        self.history().position()
    }

    /// The ball that the shooter strikes.
    pub fn cue_ball(&self) -> Option<&Ball> {
        self.cue_ball_index()
            .map(|index| &self.position().balls[index])
    }

    /// Whether there are turns, as there are not in free play or a drill.
    pub fn is_match(&self) -> bool {
        self.computers.len() > 1
    }

    /// Whether a shot is due: the rack is not over, and the referee waits for no choice.
    pub fn can_shoot(&self) -> bool {
        let position = self.position();
        position.choice.is_none() && !position.is_over() && self.cue_ball().is_some()
    }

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

    /// The table as it stands, with no stroke.
    pub fn scene(&self) -> Scene {
        self.scene_at(self.position(), None, &Call::None)
    }

    /// The table as it stood before a shot of this game, with its stroke and its call.
    pub fn scene_before(&self, shot: &PlayedShot) -> Scene {
        let mut events = shot.motion.events().iter();
        let strike = events.find(|event| matches!(event.kind, EventKind::Strike { .. }));
        let ball = strike.map(|strike| strike.balls()[0].0);
        self.scene_at(&shot.before, ball.zip(shot.stroke), &shot.call)
    }

    pub(crate) fn scene_at(
        &self,
        position: &Position,
        struck: Option<(usize, Stroke)>,
        call: &Call,
    ) -> Scene {
        let SavedMatch {
            game,
            house_rules,
            physics,
            needs,
            play,
            ..
        } = &self.saved;
        let table = self.saved.table_at(position);
        let mut scene = Scene::new(table, physics.clone(), position.balls.clone());
        scene.shot = struck;
        scene.game = (game != FREE_PLAY && self.drill.is_none())
            .then(|| SceneGame::new(game, house_rules.clone(), position, call.clone()));
        let state = |name: &String| {
            play.mods()
                .get(name)
                .cloned()
                .unwrap_or_else(|| serde_json::json!({}))
        };
        scene.mods = needs
            .iter()
            .map(|name| (name.clone(), state(name)))
            .collect();
        scene
    }

    pub(crate) fn saved(&self) -> &SavedMatch {
        &self.saved
    }

    pub(crate) fn shared_rules(&self) -> Arc<dyn Rules> {
        self.rules.clone()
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

    pub(crate) fn cue_ball_index(&self) -> Option<usize> {
        let own = || {
            self.position()
                .index_of(&self.rules().cue_ball(self.position()))
        };
        self.script().map(|script| script.ball).or_else(own)
    }

    /// The stroke and the call that belong to this position already: those of a shot that was
    /// undone, or of the scene.
    pub(crate) fn earlier_stroke(&self) -> Option<(Stroke, Call)> {
        let next = self.history().steps().get(self.history().cursor() + 1);
        let undone = next
            .and_then(|step| step.shot())
            .filter(|shot| self.played_by_person(shot));
        // A called ball is left to follow the aim, which the player may now change.
        let declared = |call: &Call| match call {
            Call::Ball { .. } => Call::None,
            other => other.clone(),
        };
        let undone = undone.and_then(|shot| Some((shot.stroke?, declared(&shot.call))));
        undone.or_else(|| {
            self.script()
                .map(|script| (script.stroke, script.call.clone()))
        })
    }

    /// The stroke as it would be played.
    pub(crate) fn playable(&self, physics: &Physics, ball: usize, stroke: Stroke) -> Stroke {
        match self.script() {
            Some(script) if script.stroke == stroke => stroke,
            _ => physics.playable(&self.position().balls, ball, stroke),
        }
    }

    /// The ruling that the shot under way will get, if the balls move like this.
    pub(crate) fn foresee(&self, table: &Table, motion: &Motion) -> Option<Ruling> {
        let AcceptedShot { before, call, .. } = self.rolling.as_ref()?;
        let cue_ball = self.rules().cue_ball(before);
        let shot = Shot::new(table, before, call, motion, self.history().seed());
        Some(self.rules().judge(&shot.with_cue_ball(&cue_ball)))
    }

    /// What this game's players call a rack.
    pub fn rack_word(&self) -> &'static str {
        match self.rules.style() {
            Style::Snooker => "frame",
            Style::Carom => "game",
            _ => "rack",
        }
    }

    pub(crate) fn name(&self, player: usize) -> &str {
        self.history()
            .names()
            .get(player)
            .map_or("", String::as_str)
    }

    /// The shot, if it is the scene's stroke or strikes the scene's ball in place of the cue ball.
    /// Whatever the player has changed is checked like any move.
    pub(super) fn scripted_shot(
        &self,
        physics: &Physics,
        seat: usize,
        wanted: &Move,
    ) -> Result<Option<AcceptedShot>, Refusal> {
        let position = self.position();
        let (
            Some(script),
            Move::Shoot {
                stroke,
                call,
                place: None,
                ..
            },
        ) = (self.script(), wanted)
        else {
            return Ok(None);
        };
        let (as_written, other_ball) = (
            *stroke == script.stroke,
            script.balls[script.ball].id != self.rules.cue_ball(position),
        );
        if seat != position.to_act() || !(as_written || other_ball) {
            return Ok(None);
        }
        let own_stroke = if as_written {
            Stroke::new(0.0, 1.0)
        } else {
            *stroke
        };
        let own_call = if *call == script.call {
            Call::None
        } else {
            call.clone()
        };
        Move::shoot(own_stroke, own_call, None).check(physics.table(), &*self.rules, position)?;
        let struck = (script.ball, self.playable(physics, script.ball, *stroke));
        Ok(Some(AcceptedShot::as_written(
            position.clone(),
            Some(struck),
            call.clone(),
        )))
    }

    pub(super) fn script(&self) -> Option<&Script> {
        self.script
            .as_ref()
            .filter(|script| script.balls == self.position().balls)
    }
}
