//! Time attack: pot all that you can before the clock runs out. Each pot puts time back on it.
//!
//!     cargo run --example time_attack

use headstring::{
    MatchEvent, Menu,
    bevy::window::RequestRedraw,
    prelude::*,
    rules::{Allowed, InHand, Move, Rack, Stage},
};
use serde::{Deserialize, Serialize};

const GAME: &str = "time-attack";
const TIME_UP: &str = "time";
/// In seconds.
const AT_THE_START: i64 = 45;
const FOR_A_POT: i64 = 10;
const FOR_A_SCRATCH: i64 = -10;

fn main() -> AppExit {
    let launch = LaunchPlugin::with_game(GAME);
    App::new()
        .add_plugins((launch, HeadstringPlugins, plugin))
        .run()
}

/// The mod.
pub fn plugin(app: &mut App) {
    let mut allowed = Allowed::NOTHING;
    allowed.guide = true;
    let game = Game::new(|_| TimeAttack).titled("Time attack");
    app.add_game(GAME, game.allowing(allowed))
        .add_saved_state::<Clock>(GAME)
        .add_observer(reset_clock)
        .add_systems(Update, run_clock.in_set(HeadstringSystems::React))
        .add_hud_panel(GAME, Dock::Top, show_clock);
}

/// The score is the balls potted, and `extra` is the seconds that they have earned.
struct TimeAttack;

fn earned(position: &Position) -> i64 {
    position.extra.as_i64().unwrap_or(0)
}

impl Rules for TimeAttack {
    fn players(&self) -> usize {
        1
    }

    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        Position::new(Rack::triangle(1..=15).set(table, seed), 1).into_break(table, breaker)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        position.object_balls().cloned().collect()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        let pots = shot.pots().count() as i32;
        let (mut after, mut seconds) = (shot.after().score(pots), FOR_A_POT * i64::from(pots));
        let mut reason = shot.pots_sentence();
        if let Some(fault) = shot.scratch_fault() {
            after = after.foul(&fault).in_hand(InHand::Anywhere);
            (reason, seconds) = (format!("Foul: {fault}."), seconds + FOR_A_SCRATCH);
        }
        if after.next.object_balls().next().is_none() {
            after = after.rerack(self.rack(shot.table, 0, shot.seed));
        }
        after.next.extra = (earned(shot.before) + seconds).into();
        match seconds {
            0 => after.go_on(reason),
            _ => after.go_on(format!("{reason} {seconds:+} seconds.")),
        }
    }

    fn declare(&self, position: &Position, _seat: usize, what: &str) -> Option<(Position, String)> {
        let reason = format!("Time is up. Your score is {}.", position.standing().score);
        (what == TIME_UP).then(|| (position.clone().ended(None), reason))
    }
}

/// The whole seconds that have been used. It is saved with the match.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Clock(pub i64);

impl Clock {
    /// The seconds that are left in this position.
    pub fn left(&self, position: &Position) -> i64 {
        (AT_THE_START + earned(position) - self.0).max(0)
    }
}

fn reset_clock(event: On<MatchEvent>, mut clock: ResMut<Clock>) {
    if *event == MatchEvent::RackStarted {
        clock.0 = 0;
    }
}

/// It starts with the first break. A shot that is struck in time counts, and may win more.
fn run_clock(
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    mut part: Local<f32>,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    menu: Res<Menu>,
    time: Res<Time>,
) {
    let position = session.position();
    let has_begun = position.stage != Stage::Break || position.standing().score > 0;
    if session.game() != GAME || !has_begun || position.is_over() || menu.is_open() {
        return;
    }
    if clock.left(position) > 0 {
        *part += time.delta_secs();
        clock.0 += *part as i64;
        *part = part.fract();
    } else if phase.awaits_shot() {
        commands.write_message(Intent::Move(0, Move::Declare(TIME_UP.into())));
    }
    // Or else the game would go to sleep, and the clock with it.
    commands.write_message(RequestRedraw);
}

fn show_clock(InMut(ui): InMut<egui::Ui>, session: Res<Session>, clock: Res<Clock>) {
    if session.game() != GAME {
        return;
    }
    let (left, score) = (
        clock.left(session.position()),
        session.position().standing().score,
    );
    let face = egui::RichText::new(format!("{}:{:02}", left / 60, left % 60)).size(30.0);
    ui.horizontal(|ui| {
        ui.label(match left {
            ..10 => face.color(egui::Color32::from_rgb(255, 96, 80)),
            _ => face,
        });
        ui.heading(format!("{score} potted"));
    });
}
