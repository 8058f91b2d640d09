//! Finding puzzles in the computer's play, and rating them.

use headstring_ai::puzzle::{Dilemma, assess};
use headstring_ai::{Cancel, Decision, Level, Player, Rung, Turn, finish_rack_with};
use headstring_formats::{Catalog, NewGame, Result, SavedMatch, Scene, SceneGame, SetUpError};
use headstring_physics::Physics;
use headstring_rules::{Call, Position, Rater, Rating, Stage};
use serde_json::Value;

use crate::Puzzle;

/// The players of the racks. They are quick, and leave the kinds of position that people do.
const PLAYERS: [&dyn Player; 2] = [&Level::Club, &Level::Casual];
/// Simulated shots for each of the two strongest rungs, which would otherwise take most of the time.
const TOP_BUDGET: usize = 3_000;
const TOP_RATING: f64 = 800.0;
const BEGINNER_RATING: f64 = 50.0;
/// Positions that follow each other are alike, so after a puzzle this many are passed over.
const PASSED_OVER: usize = 2;

/// Plays racks of one game, and gives the positions in them that make puzzles.
pub struct Miner<'a> {
    catalog: &'a Catalog,
    /// The match that is being played.
    saved: SavedMatch,
    /// The positions of the latest rack that have not been looked at, the last first.
    waiting: Vec<Position>,
    /// How many positions have been looked at.
    pub examined: usize,
}

impl<'a> Miner<'a> {
    /// A miner for the game of this name, on its usual table. A seed gives the same puzzles on any machine.
    pub fn new(catalog: &'a Catalog, game: &str, seed: u64) -> Result<Self, SetUpError> {
        let mut terms = NewGame::new(game);
        terms.race_to = u32::MAX;
        let saved = terms.start(catalog, seed, |table, preset| {
            Ok(Physics::new(table, preset))
        })?;
        Ok(Self {
            catalog,
            saved,
            waiting: Vec::new(),
            examined: 0,
        })
    }

    /// Looks at one more position. It gives a rated puzzle if that has a dilemma which is `wanted`,
    /// and which the ladder's beginners fail and at least one of its other players solves.
    pub fn examine_next(&mut self, wanted: impl Fn(&Dilemma) -> bool) -> Result<Option<Puzzle>> {
        if self.waiting.is_empty() {
            self.play_rack()?;
        }
        let Some(scene) = self.waiting.pop().and_then(|it| self.scene_of(it)) else {
            return Ok(None);
        };
        self.examined += 1;
        let found = with_turn(&scene, self.catalog, self.examined as u64, |turn| {
            let dilemma = Dilemma::find(turn).filter(wanted)?;
            let mut puzzle = Puzzle::new(&scene, &dilemma);
            puzzle.rating = Some(rate(turn, &dilemma)?);
            Some(puzzle)
        })?;
        if found.is_some() {
            self.waiting
                .truncate(self.waiting.len().saturating_sub(PASSED_OVER));
        }
        Ok(found)
    }

    fn play_rack(&mut self) -> Result<()> {
        let game = self.catalog.games.get(&self.saved.game)?;
        let rules = game.rules(&self.saved.house_rules);
        let physics = self.empty_scene().physics()?;
        let play = &mut self.saved.play;
        // The positions of a rack that stalls are as good as any.
        finish_rack_with(&physics, &*rules, game.strategy(), &PLAYERS, play).ok();
        let is_plain = |position: &&Position| {
            position.stage == Stage::Play
                && position.in_hand.is_none()
                && position.choice.is_none()
                && position.balls.len() > 2
                && !rules.calls(position).push_out
        };
        let positions = play.steps().iter().rev().map(|step| &step.position);
        self.waiting = positions.filter(is_plain).cloned().collect();
        play.next_rack(&*rules, physics.table());
        play.keep_last(0);
        Ok(())
    }

    fn empty_scene(&self) -> Scene {
        Scene::new(
            self.saved.table.clone(),
            self.saved.physics.clone(),
            Vec::new(),
        )
    }

    /// The position to the millimetre and without its past, as a file gives it back. `None` if two balls then overlap.
    fn scene_of(&self, mut position: Position) -> Option<Scene> {
        let has_pockets = !self
            .empty_scene()
            .physics()
            .ok()?
            .table()
            .pockets()
            .is_empty();
        position.down.clear();
        position.run = 0;
        position.idle_turns = 0;
        for standing in &mut position.players {
            standing.fouls = 0;
            standing.state = Value::Null;
            // Where no ball leaves the table, the score tells nothing about the shot.
            standing.score *= i32::from(has_pockets);
        }
        let mut scene = self.empty_scene();
        scene.balls.clone_from(&position.balls);
        scene.balls.sort_by(|a, b| a.id.cmp(&b.id));
        for ball in &mut scene.balls {
            *ball = ball
                .clone()
                .with_motion(Default::default(), Default::default());
            ball.pos = (1000.0 * ball.pos).round() / 1000.0;
        }
        let house = self.saved.house_rules.clone();
        scene.game = Some(SceneGame::new(
            &self.saved.game,
            house,
            &position,
            Call::None,
        ));
        Scene::parse(&scene.to_json_line(), "a position", self.catalog).ok()
    }
}

/// Each of the ladder's players has one try. A puzzle wins against those who fail it, and is rated like a player.
fn rate(turn: &Turn, dilemma: &Dilemma) -> Option<i16> {
    let rungs = Rung::all();
    let mut rater = Rater::default();
    let mut is_solved = false;
    for (rung, offset) in rungs.iter().zip(1u64..) {
        let Rating { points, .. } = rung.rating;
        let skill = if points >= TOP_RATING {
            rung.skill.with_budget(TOP_BUDGET)
        } else {
            rung.skill
        };
        let mut turn = *turn;
        turn.seed = turn.seed.wrapping_add(offset << 32);
        let Decision::Shoot(play) = skill.act(&turn)? else {
            return None;
        };
        let solves = dilemma.is_solved_by(&assess(&turn, &play)?);
        // The obvious shot is not wrong enough, if it passes in another beginner's hands.
        if solves && points <= BEGINNER_RATING {
            return None;
        }
        rater.add(rung.rating, !solves);
        is_solved |= solves;
    }
    let points = 10.0 * (rater.rating().points / 10.0).round();
    is_solved.then_some(points as i16)
}

/// Hands `work` the turn of a scene's shooter. A scene with no game is free play.
pub fn with_turn<T>(
    scene: &Scene,
    catalog: &Catalog,
    seed: u64,
    work: impl FnOnce(&Turn) -> T,
) -> Result<T> {
    let game = scene.game.as_ref();
    let definition = catalog.games.get(game.map_or("free", |game| &game.rules))?;
    let rules = definition.rules(
        &game
            .map(|game| game.house_rules.clone())
            .unwrap_or_default(),
    );
    let physics = scene.physics()?;
    let position = scene.position();
    let cancel = Cancel::default();
    let turn = Turn::new(&physics, &*rules, &position, seed, &cancel);
    Ok(work(&turn.with_strategy(definition.strategy())))
}
