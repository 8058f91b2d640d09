//! The match in the protocol's words.

use headstring_formats::{Scene, SceneGame};
use headstring_rules::{Call, message};

use super::{Room, clock::Running};
use crate::protocol::{self, Occupant, Reply, State};

impl Room {
    pub(super) fn state(&self) -> Reply {
        let (start, play) = (&self.record.start, &self.now.play);
        let (position, house) = (play.position(), start.house_rules.clone());
        let balls = position.balls.clone();
        let mut scene = Scene::new(start.table_at(position), start.physics.clone(), balls);
        scene.game = Some(SceneGame::new(&start.game, house, position, Call::None));
        let no_state = |name: &String| (name.clone(), serde_json::json!({}));
        scene.mods = start.needs.iter().map(no_state).collect();

        let choices = match &position.choice {
            _ if play.winner().is_some() => vec![],
            _ if position.is_over() => vec![message!("next-rack").to_string()],
            Some(choice) => choice
                .options
                .iter()
                .map(|it| it.label.to_string())
                .collect(),
            None => vec![],
        };
        Reply::State(State {
            number: self.now.number,
            turn: self.turn(),
            scene: serde_json::from_str(&scene.to_json_line()).expect("it was just written"),
            choices,
            winner: play.winner(),
            standing: play.clone(),
        })
    }

    pub fn description(&self) -> protocol::Room {
        let (start, play) = (&self.record.start, &self.now.play);
        let clock = self.clock.as_ref();
        let occupant = |(seat, name): (usize, &String)| {
            let taken = self.record.seat(seat)?;
            Some(Occupant {
                name: name.clone(),
                present: self.is_connected(seat),
                coach: taken.coach,
                rating: self.ratings[seat],
                bot: taken.bot,
                away: clock.is_some_and(|clock| clock.is_away(seat)),
                away_seconds_left: clock.map(|clock| clock.allowance_left(seat)),
            })
        };
        let shot_clock = clock.filter(|clock| *clock.running() == Running::Shot);
        protocol::Room {
            code: self.code.clone(),
            game: start.game.clone(),
            needs: start.needs.clone(),
            table: start.table.name.clone(),
            house_rules: self.referee.options().clone(),
            race: play.race_to(),
            guide: self.record.guide,
            clock: self.record.clock,
            seconds_left: shot_clock.map(|clock| clock.timers().left.max(0.0)),
            seats: play.names().iter().enumerate().map(occupant).collect(),
            watchers: self.watchers(),
            racks: play.racks_won().into(),
            turn: self.turn(),
            winner: play.winner(),
            offer: self.offer().cloned(),
            format: play.format(),
            public: self.record.is_public(),
            rated: self.may_be_rated(),
            can_cancel: self.can_cancel(),
        }
    }

    /// The description without its running times, to tell whether anything else has changed.
    pub(super) fn outline(&self) -> protocol::Room {
        let mut room = self.description();
        room.seconds_left = room.seconds_left.and(Some(0.0));
        for occupant in room.seats.iter_mut().flatten() {
            occupant.away_seconds_left = None;
        }
        room
    }

    /// While a seat is empty, it says whether a person who takes it would be rated.
    fn may_be_rated(&self) -> bool {
        if self.is_full() {
            return self.record.rated_players().is_some();
        }
        let creator = self.record.seat(0);
        self.record.rateable && creator.is_some_and(|it| it.player.is_some() && !it.bot)
    }
}
