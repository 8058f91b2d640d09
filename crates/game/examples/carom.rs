//! Three-cushion billiards: a table without pockets, larger balls, two cue balls and its own scoring.
//!
//!     cargo run --example carom -- --opponent club

use headstring::{
    formats::{BallSet, Look, Pattern},
    physics::Pockets,
    prelude::*,
    rules::name_ball,
};

fn main() -> AppExit {
    App::new()
        .add_plugins((LaunchPlugin::with_game("carom"), HeadstringPlugins, plugin))
        .run()
}

/// The mod.
pub fn plugin(app: &mut App) {
    let balls = BallSet::default()
        .with("white", Look::new([244, 240, 226], Pattern::Dotted, ""))
        .with("yellow", Look::new([250, 196, 40], Pattern::Dotted, ""))
        .with("red", Look::new([196, 24, 30], Pattern::Solid, ""));
    let game = Game::new(|_| ThreeCushion { target: 10 });
    app.add_table(
        "carom",
        TableSpec::new(2.84, 1.42).with_pockets(Pockets::None),
    )
    .add_ball_set("carom", balls)
    .add_game("carom", game.on_table("carom").with_ball_set("carom"));
}

/// Each player has a cue ball, which must meet three cushions before it has hit both other balls.
struct ThreeCushion {
    target: i32,
}

fn cue_ball_of(player: usize) -> BallId {
    ["white", "yellow"][player % 2].into()
}

impl Rules for ThreeCushion {
    fn rack(&self, table: &Table, breaker: usize, _seed: u64) -> Position {
        let ball = |id, pos| Ball::new(id, pos).with_size(0.03075, 0.21);
        let balls = vec![
            ball(cue_ball_of(breaker), table.head_spot() - DVec2::Y * 0.18),
            ball(cue_ball_of(breaker + 1), table.head_spot()),
            ball("red".into(), table.foot_spot()),
        ];
        Position::new(balls, 2).with_shooter(breaker)
    }

    fn cue_ball(&self, position: &Position) -> BallId {
        cue_ball_of(position.shooter)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        vec!["red".into(), cue_ball_of(position.next_player())]
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        let Some(first) = shot.contacts().next() else {
            return shot.after().pass("You hit no ball.");
        };
        let Some(second) = shot.contacts().find(|touch| touch.ball != first.ball) else {
            return shot
                .after()
                .pass(format!("You hit only {}.", name_ball(first.ball)));
        };
        let rails = shot.rails().take_while(|rail| rail.t < second.t);
        let cushions = rails.filter(|rail| rail.ball == shot.cue_ball()).count();
        let after = shot.after().at(second.t);
        if cushions < 3 {
            return after.pass(format!(
                "You hit both balls, but off {cushions} of 3 cushions."
            ));
        }
        let after = after.score(1);
        if after.next.standing().score >= self.target {
            after.win("That point wins the game.")
        } else {
            after.go_on(format!("A point, off {cushions} cushions."))
        }
    }

    fn describe(&self, position: &Position, player: usize) -> String {
        let score = position.players[player].score;
        format!("{}, {score} of {}", cue_ball_of(player), self.target)
    }
}
