//! Cutthroat, a game for three players.
//!
//!     cargo run --example cutthroat

use headstring::{
    prelude::*,
    rules::{InHand, Rack, Scoreboard, Stage},
};

fn main() -> AppExit {
    App::new()
        .add_plugins((
            LaunchPlugin::with_game("cutthroat"),
            HeadstringPlugins,
            plugin,
        ))
        .run()
}

/// The mod.
pub fn plugin(app: &mut App) {
    let summary =
        "Each of three has five balls.\nPot the other players'.\nThe last with a ball wins.";
    app.add_game("cutthroat", Game::new(|_| Cutthroat).summarised(summary));
}

/// Each player owns five balls and pockets the others'. The last with a ball on the table wins.
struct Cutthroat;

fn owner(ball: &BallId) -> Option<usize> {
    Some(usize::from(ball.number()?.checked_sub(1)? / 5))
}

fn balls_left(position: &Position, player: usize) -> usize {
    position
        .object_balls()
        .filter(|ball| owner(ball) == Some(player))
        .count()
}

impl Rules for Cutthroat {
    fn players(&self) -> usize {
        3
    }

    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        let rack = Rack::triangle(1..=15).pin(1, 0).pin(6, 10).pin(11, 14);
        Position::new(rack.set(table, seed), 3).into_break(table, breaker)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        let breaking = position.stage == Stage::Break;
        let theirs = |ball: &&BallId| breaking || owner(ball) != Some(position.shooter);
        position.object_balls().filter(theirs).cloned().collect()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        let shooter = shot.before.shooter;
        let opponents = [(shooter + 1) % 3, (shooter + 2) % 3];
        let mut after = shot.after();
        let mut reason = shot.pots_sentence();
        let mut goes_on = shot.potted().any(|ball| owner(ball) != Some(shooter));
        if let Some(fault) = shot.fault(&self.targets(shot.before)) {
            // Each opponent gets a ball back, which can bring a player back into the game.
            let down = after.next.down.clone();
            let back = |player| down.iter().rfind(|ball| owner(ball) == Some(player));
            after = after
                .foul(&fault)
                .spot(opponents.into_iter().filter_map(back));
            after = after.in_hand(InHand::Anywhere);
            (reason, goes_on) = (format!("Foul: {fault}."), false);
        }
        let alive = |player: &usize| balls_left(&after.next, *player) > 0;
        let rivals: Vec<usize> = opponents.into_iter().filter(alive).collect();
        match (alive(&shooter), &rivals[..]) {
            (_, []) => after.win(format!("{reason} No opponent has a ball left.")),
            (false, &[last]) => after.end(Some(last), format!("{reason} You have no ball left.")),
            (true, _) if goes_on => after.go_on(reason),
            (_, &[next, ..]) => after.pass_to(next, reason),
        }
    }

    /// The leaver's balls go for good, so they are not among those that a foul brings back.
    fn leave(&self, table: &Table, position: &Position, player: usize, seed: u64) -> Position {
        let stays = |ball: &BallId| owner(ball) != Some(player);
        if position.stage == Stage::Break {
            let balls = Rack::triangle(position.object_balls().filter(|it| stays(it)).cloned());
            return Position::new(balls.set(table, seed), 3).into_break(table, position.shooter);
        }
        let mut next = position.clone();
        next.balls.retain(|ball| stays(&ball.id));
        next.down.retain(stays);
        let others = position.players_after(player);
        match Vec::from_iter(others.filter(|&other| balls_left(&next, other) > 0))[..] {
            [last] => next.ended(Some(last)),
            _ => next,
        }
    }

    fn scoreboard(&self, _table: &Table, position: &Position) -> Scoreboard {
        let line = |player| match balls_left(position, player) {
            0 => "out".into(),
            _ => format!("{} to {}", 5 * player + 1, 5 * player + 5).into(),
        };
        let mut board = Scoreboard::new(self, position, line);
        for (player, side) in board.sides.iter_mut().enumerate() {
            let own = position
                .object_balls()
                .filter(|it| owner(it) == Some(player));
            side.balls = own.cloned().collect();
            side.balls.sort();
        }
        board
    }
}
