//! Pot any ball for a point. The first to the target wins the rack.

use headstring::{
    prelude::*,
    rules::{InHand, Rack, Scoreboard},
};
use serde::{Deserialize, Serialize};

const GAME: &str = "{{ cookiecutter.name }}";

/// The mod.
pub fn plugin(app: &mut App) {
    let game = Game::with_options(|rules: Race| rules)
        .summarised("A ball is a point.\nA foul gives ball in hand.\nFirst to the target wins.")
        .labelled("points_to_win", "Points to win")
        .offering("points_to_win", [3, 5, 8]);
    app.add_mod_version(GAME, env!("CARGO_PKG_VERSION"))
        .add_game(GAME, game);
}

/// The rules. Each field is an option on the set-up screen.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Race {
    points_to_win: u8,
}

impl Default for Race {
    fn default() -> Self {
        Self { points_to_win: 5 }
    }
}

impl Rules for Race {
    fn players(&self) -> usize {
        2
    }

    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        let balls = Rack::triangle(1..=15).set(table, seed);
        Position::new(balls, self.players()).into_break(table, breaker)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        position.object_balls().cloned().collect()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        if let Some(fault) = shot.fault(&self.targets(shot.before)) {
            let after = shot.after().foul(&fault).spot(shot.potted());
            let after = after.in_hand(InHand::Anywhere);
            return after.pass(format!("Foul: {fault}."));
        }
        let points = shot.pots().count() as i32;
        let after = shot.after().score(points);
        if after.next.standing().score >= self.points_to_win.into() {
            after.win(shot.pots_message())
        } else if after.next.object_balls().next().is_none() {
            let rack = self.rack(shot.table, shot.before.shooter, shot.seed);
            after.rerack(rack).go_on("The balls are racked again.")
        } else if points > 0 {
            after.go_on(shot.pots_message())
        } else {
            after.pass(shot.pots_message())
        }
    }

    fn scoreboard(&self, _table: &Table, position: &Position) -> Scoreboard {
        let line = |_player| format!("to {}", self.points_to_win).into();
        Scoreboard::new(self, position, line).with_points(position)
    }
}

#[test]
fn a_shot_that_hits_nothing_is_a_foul() {
    let mut table = TestTable::new(plugin);
    table.send(Intent::NewGame(NewGame::new(GAME).with_seed(1)));
    let shot = table.shoot(Stroke::new(1.5, 0.1)).expect("it is played");
    assert!(shot.ruling.foul.is_some(), "{}", shot.ruling.reason);
    assert_eq!(table.session().position().shooter, 1);
}
