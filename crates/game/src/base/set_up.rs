//! The match that the menu is set to. It is kept with the settings.

use headstring_formats::{NewGame, Seat};
use headstring_games::Game;
use headstring_rules::{Allowed, Format, Handicap, HouseRules, LineUp};
use serde::{Deserialize, Serialize};

use super::library::{Library, USUAL_GAME};

/// The computer that a newcomer meets.
const GENTLE_OPPONENT: &str = "beginner";
const LONGEST_RACE: u32 = 100;
/// The opponent's seat.
pub const SECOND_SEAT: usize = 1;

/// The terms of the next match, whether it is against the computer or a friend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchSetUp {
    /// The game's name.
    pub game: String,
    /// The computer player's name.
    pub opponent: String,
    /// The racks that win the match.
    pub race: u32,
    /// The table's name; `None` is the usual one.
    pub table: Option<String>,
    /// The side that breaks first.
    pub breaker: usize,
    /// What the people call themselves, by seat.
    pub names: Vec<String>,
    pub(crate) seats: Vec<Occupant>,
    /// Each side's APA skill level, if the handicap comes from those.
    pub(crate) skill_levels: Option<[u32; 2]>,
    /// The aids that the players want.
    pub allowed: Allowed,
    /// The options of all the games.
    pub house_rules: HouseRules,
    /// Doubles, a lag, a handicap and the like.
    pub format: Format,
}

/// Who has been given a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occupant {
    /// A person in the first seat, and the opponent's kind in the others.
    #[default]
    Usual,
    Person,
    Computer(String),
}

impl Default for MatchSetUp {
    fn default() -> Self {
        Self {
            game: USUAL_GAME.into(),
            opponent: GENTLE_OPPONENT.into(),
            race: NewGame::new(USUAL_GAME).race_to,
            table: None,
            breaker: 0,
            names: vec![],
            seats: vec![],
            skill_levels: None,
            allowed: Allowed::ALL,
            house_rules: HouseRules::default(),
            format: Format::default(),
        }
    }
}

impl MatchSetUp {
    /// The same, with the default in place of whatever has gone or does not suit the game.
    pub fn usable(&self, library: &Library) -> Self {
        let mut usable = self.clone();
        let usual = Self::default();
        let game = library.games().get(&self.game);
        if !game.is_ok_and(|game| game.rules(&HouseRules::default()).players() > 1) {
            usable.game = usual.game;
            usable.race = usual.race;
        }
        if library.players.get(&self.opponent).is_err() {
            usable.opponent = usual.opponent;
        }
        for seat in &mut usable.seats {
            if matches!(seat, Occupant::Computer(name) if library.players.get(name).is_err()) {
                *seat = Occupant::Usual;
            }
        }
        let is_good = |option: &_| {
            let alone = HouseRules::from_iter([*option]);
            library.catalog.check_house_rules(&alone).is_ok()
        };
        usable.house_rules = self.house_rules.iter().filter(is_good).collect();
        usable.race = usable.race.clamp(1, LONGEST_RACE);
        if let Ok(game) = library.games().get(&usable.game) {
            usable.table.take_if(|table| !library.suits(game, table));
            usable.suit_format(game);
        }
        usable
    }

    fn suit_format(&mut self, game: &Game) {
        let rules = game.rules(&self.house_rules);
        self.breaker %= rules.players().max(1);
        if rules.players() != 2 {
            let clock = self.format.shot_clock;
            self.format = Format::default();
            self.format.shot_clock = clock;
            self.skill_levels = None;
        }
        // The ghost scores no points and has no skill level, whatever the game.
        let is_ghost = self.format.line_up == LineUp::Ghost;
        if let Some(levels) = self.skill_levels {
            let between = game.skill_levels.filter(|_| !is_ghost);
            self.format.handicap = between.and_then(|between| between(levels));
            self.skill_levels = self.format.handicap.and(Some(levels));
        } else if is_ghost || rules.winning_score().is_none() {
            let is_for_points = |handicap: &mut _| matches!(handicap, Handicap::Points(_));
            self.format.handicap.take_if(is_for_points);
        }
    }

    /// How many the game is for, which may be one of its options. One that is not registered is for none.
    pub(crate) fn players(&self, library: &Library) -> usize {
        let game = library.games().get(&self.game);
        game.map_or(0, |game| game.rules(&self.house_rules).players())
    }

    /// The match against its [`opponent`](Self::opponent).
    pub fn against_computer(&self, library: &Library) -> NewGame {
        let is_free = |seat| seat != SECOND_SEAT || self.players(library) > 2;
        let seat = |seat: usize| match self.seats.get(seat).filter(|_| is_free(seat)) {
            Some(Occupant::Computer(name)) => Seat::Computer(name.clone()),
            Some(Occupant::Person) => self.person(seat),
            _ if seat == 0 => self.person(seat),
            _ => Seat::Computer(self.opponent.clone()),
        };
        let seats = self.format.seats(self.players(library));
        self.terms().with_seats((0..seats).map(seat))
    }

    /// The match between people. Only in doubles, or among three or more, may computers join them.
    pub fn with_friend(&self, library: &Library) -> NewGame {
        let is_free = |seat| seat > SECOND_SEAT || self.players(library) > 2;
        let seat = |seat: usize| match self.seats.get(seat).filter(|_| is_free(seat)) {
            Some(Occupant::Computer(name)) => Seat::Computer(name.clone()),
            _ => self.person(seat),
        };
        let mut game = self.terms();
        if game.format.line_up == LineUp::Ghost {
            game.format.line_up = LineUp::Singles;
        }
        let seats = game.format.seats(self.players(library));
        game.with_seats((0..seats).map(seat))
    }

    /// Among three or more, every computer becomes this one.
    pub(crate) fn pick_opponent(&mut self, name: &str, library: &Library) {
        self.opponent = name.into();
        if self.players(library) > 2 {
            let computers = self.seats.iter_mut();
            for seat in computers.filter(|seat| matches!(seat, Occupant::Computer(_))) {
                *seat = Occupant::Computer(name.into());
            }
        }
    }

    fn person(&self, seat: usize) -> Seat {
        Seat::Person(self.names.get(seat).cloned().unwrap_or_default())
    }

    fn terms(&self) -> NewGame {
        let mut game = NewGame::new(&self.game);
        game.table = self.table.clone();
        game.house_rules = self.house_rules.clone();
        game.race_to = self.race;
        game.breaker = self.breaker;
        game.allowed = self.allowed;
        game.format = self.format;
        game
    }
}
