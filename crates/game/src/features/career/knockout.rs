//! The knockout that is under way. It is kept on disk, and moves on when one of its matches is won.

use bevy::prelude::*;
use headstring_ai::Rung;
use headstring_rules::{Knockout, Rating, Seeded, capitalised};
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        disk::{PlayerFiles, on_disk},
        new_game::{NewGame, Seat},
        notice::Notice,
    },
    session::{events::MatchEvent, state::Session},
};

const FILE: &str = "knockout";
const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let stored = app
        .world()
        .get_resource::<PlayerFiles>()
        .map(|it| it.load::<Cup>(FILE, VERSION));
    let cup = stored.and_then(|stored| {
        stored.unwrap_or_else(|error| {
            app.world_mut().write_message(Notice::problem(error));
            None
        })
    });
    let cup = cup.filter(|cup| cup.entrants.len() == cup.bracket.entrants());
    app.insert_resource(cup.unwrap_or_default())
        .add_observer(follow_match);
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub is_computer: bool,
}

impl Entrant {
    /// As the match calls them.
    pub fn title(&self) -> String {
        if self.is_computer {
            capitalised(&self.name)
        } else {
            self.name.clone()
        }
    }

    fn seat(&self) -> Seat {
        let seat = if self.is_computer {
            Seat::Computer
        } else {
            Seat::Person
        };
        seat(self.name.clone())
    }

    fn rating(&self) -> Rating {
        self.name
            .parse()
            .map_or(Rating::UNKNOWN, |rung: Rung| rung.rating)
    }
}

/// With no entrants, there is none.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Cup {
    pub game: String,
    pub race_to: u32,
    /// By their seeds.
    pub entrants: Vec<Entrant>,
    pub bracket: Knockout,
}

impl Cup {
    /// The draw is by lot. `None` if there are too few or too many.
    pub fn draw(game: &str, race_to: u32, mut entrants: Vec<Entrant>) -> Option<Self> {
        fastrand::shuffle(&mut entrants);
        let mut cup = Self {
            bracket: Knockout::new(entrants.len())?,
            game: game.into(),
            race_to,
            entrants,
        };
        cup.settle_between_computers();
        Some(cup)
    }

    pub fn next_game(&self) -> Option<NewGame> {
        let seats = self
            .bracket
            .next_match()?
            .map(|seed| self.entrants[seed].seat());
        let mut game = NewGame::new(&self.game).with_seats(seats);
        (game.race_to, game.allowed.undo, game.allowed.coach) = (self.race_to, false, false);
        Some(game)
    }

    /// Whether the match at the table is the next of this knockout.
    pub fn is_at(&self, session: &Session) -> bool {
        let (history, two) = (session.history(), self.bracket.next_match());
        two.is_some_and(|two| history.names() == two.map(|seed| self.entrants[seed].title()))
            && (session.game(), history.race_to()) == (&self.game, self.race_to)
            && !session.allowed().undo
    }

    /// A command that puts this in place of the old one.
    pub fn keep(self) -> impl Command<Out = ()> {
        move |world: &mut World| {
            world.insert_resource(self.clone());
            if let Some(files) = world.get_resource::<PlayerFiles>().cloned() {
                let report = |saved: headstring_formats::Result<()>, world: &mut World| {
                    world.write_message_batch(saved.err().map(Notice::problem));
                };
                on_disk(move || files.save(FILE, VERSION, &self), report).apply(world);
            }
        }
    }

    /// Nobody waits while two computers play: each rack is drawn by their ratings.
    fn settle_between_computers(&mut self) {
        let mut lots = Seeded::new(fastrand::u64(..));
        while let Some(two) = self.bracket.next_match()
            && let [first, second] = two.map(|seed| &self.entrants[seed])
            && first.is_computer
            && second.is_computer
        {
            let (chance, mut racks) = (second.rating().loses_to(first.rating().points), [0, 0]);
            while racks.iter().all(|won| *won < self.race_to.min(100)) {
                racks[usize::from(lots.f64() >= chance)] += 1;
            }
            self.bracket.record(two[usize::from(racks[1] > racks[0])]);
        }
    }
}

fn follow_match(
    event: On<MatchEvent>,
    mut commands: Commands,
    cup: Res<Cup>,
    session: Res<Session>,
) {
    let MatchEvent::MatchEnded { winner, .. } = *event else {
        return;
    };
    let Some(two) = cup.bracket.next_match().filter(|_| cup.is_at(&session)) else {
        return;
    };
    let (mut cup, name) = (cup.clone(), cup.entrants[two[winner]].title());
    cup.bracket.record(two[winner]);
    commands.write_message(Notice::news(match cup.bracket.champion() {
        Some(_) => format!("{name} wins the knockout."),
        None => format!("{name} goes through. The bracket is under Menu, Career, Knockout."),
    }));
    cup.settle_between_computers();
    commands.queue(cup.keep());
}
