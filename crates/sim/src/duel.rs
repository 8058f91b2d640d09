//! `duel`: computer against computer.

use std::{
    num::NonZeroU32,
    path::PathBuf,
    sync::Mutex,
    time::{Duration, Instant},
};

use headstring_ai::{Decision, Level, Player, Turn, finish_rack, wilson_interval};
use headstring_formats::{Recorder, Scene, SceneGame, standard_game};
use headstring_rules::{Match, Outcome, PlayedShot};
use serde_json::json;

use crate::{Result, console, input};

/// Play racks between two computer players, who break in turn
#[derive(clap::Args)]
pub struct Args {
    /// The game: 8-ball, 9-ball, 10-ball or 14.1
    #[arg(long, value_name = "GAME", default_value = "8-ball")]
    rules: String,
    /// Two of beginner, casual, club, pro and champion; the first breaks first
    #[arg(long, value_name = "A,B", default_value = "champion,club", value_parser = two_levels)]
    players: [Level; 2],
    /// How many racks; in 14.1, how many games
    #[arg(long, value_name = "N", default_value = "10")]
    racks: NonZeroU32,
    /// The same seed plays the same racks, on any machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The house rules: wpa, league, bar, or some in the mods folder
    #[arg(long, value_name = "NAME", default_value = "wpa")]
    preset: String,
    /// The points that win a game of 14.1, in place of the house rules' figure
    #[arg(long, value_name = "N")]
    points: Option<std::num::NonZeroU16>,
    /// The table: 7ft, 8ft, 9ft, or one in the mods folder
    #[arg(long, value_name = "NAME", default_value = "9ft")]
    table: String,
    /// The physics: realistic, classic, or a preset in the mods folder
    #[arg(long, value_name = "NAME", default_value = "realistic")]
    physics: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Append every shot to this file, as one scene a line
    #[arg(long, value_name = "FILE.jsonl")]
    record: Option<PathBuf>,
}

/// A level, and the time that it has spent on each decision.
struct Timed(Level, Mutex<Vec<Duration>>);

/// Each player's breaks, and how many of them they ran out. The match does not count these.
#[derive(Default)]
struct Breaks {
    taken: [u32; 2],
    run_out: [u32; 2],
}

pub fn run(args: &Args) -> Result {
    let catalog = input::catalog();
    let mut house = catalog.house_rules.get(&args.preset)?.clone();
    house.target_score = args.points.unwrap_or(house.target_score);
    let rules = standard_game(&args.rules, house.clone())?;
    if rules.players() != 2 {
        Err(format!(
            "{:?} is not a game for two, so it has no winner",
            args.rules
        ))?;
    }
    let mut scene = Scene::new(
        catalog.tables.named(&args.table)?,
        catalog.physics.named(&args.physics)?,
        Vec::new(),
    );
    let physics = scene.physics()?;
    if let Some(warning) = scene.warning() {
        console::complain("warning", warning);
    }
    if physics.table().pockets().is_empty() {
        Err(format!(
            "the table {:?} has no pockets, so no rack could be won",
            args.table
        ))?;
    }
    let mut record = args.record.as_deref().map(Recorder::open).transpose()?;

    let players = args.players.map(|level| Timed(level, Mutex::default()));
    let mut play = Match::new(
        &*rules,
        physics.table(),
        args.players.map(Level::name),
        u32::MAX,
        0,
        args.seed,
    );
    let mut breaks = Breaks::default();
    let progress = console::progress(Some(args.racks.get().into()));
    for rack in 1..=args.racks.get() {
        let breaker = play.position().breaker;
        let finished = finish_rack(&physics, &*rules, &[&players[0], &players[1]], &mut play);
        let shots = || play.steps().iter().filter_map(|step| step.shot());
        if let Some(record) = &mut record {
            for shot in shots() {
                scene.balls.clone_from(&shot.before.balls);
                scene.shot = shot
                    .before
                    .index_of(&rules.cue_ball(&shot.before))
                    .zip(shot.stroke);
                scene.game = Some(SceneGame::new(
                    args.rules.to_lowercase(),
                    house.clone(),
                    &shot.before,
                    shot.call.clone(),
                ));
                record.append(&scene)?;
            }
        }
        finished.map_err(|error| format!("rack {rack}: {error}"))?;
        breaks.taken[breaker] += 1;
        let ran_out = play.position().winner == Some(breaker)
            && shots().all(|shot| is_part_of_run(shot, breaker));
        breaks.run_out[breaker] += u32::from(ran_out);
        play.next_rack(&*rules, physics.table());
        play.keep_last(0);
        progress.set_message(format!(
            "{} to {}",
            play.racks_won()[0],
            play.racks_won()[1]
        ));
        progress.inc(1);
    }
    drop(progress);

    let seconds = players.map(Timed::mean_seconds);
    if !args.json {
        return console::print(table(args, &play, &breaks, seconds));
    }
    let result = json!({
        "racks": args.racks,
        "wins": play.racks_won(),
        "breaks": breaks.taken,
        "break_and_runs": breaks.run_out,
        "mean_think_seconds": seconds,
    });
    console::print(format!("{result}\n"))
}

fn two_levels(text: &str) -> Result<[Level; 2]> {
    let levels: Vec<Level> = text.split(',').map(str::parse).collect::<Result<_, _>>()?;
    levels
        .try_into()
        .map_err(|_| "name two levels with a comma between them, as in champion,club".into())
}

fn is_part_of_run(shot: &PlayedShot, player: usize) -> bool {
    shot.before.shooter == player
        && shot.ruling.foul.is_none()
        && shot.ruling.outcome != Outcome::Pass
}

fn table(args: &Args, play: &Match, breaks: &Breaks, seconds: [f64; 2]) -> String {
    let row = |cells: [&str; 5]| {
        let [player, wins, runs, fouls, thinking] = cells;
        format!("{player:<10}{wins:<29}{runs:<29}{fouls:<31}{thinking}\n")
    };
    let mut text = row([
        "player",
        "racks won",
        "breaks run out",
        "shots fouled",
        "thinks",
    ]);
    for (seat, tally) in play.summary().iter().enumerate() {
        text += &row([
            args.players[seat].name(),
            &share(play.racks_won()[seat], args.racks.get()),
            &share(breaks.run_out[seat], breaks.taken[seat]),
            &share(tally.fouls, tally.shots),
            &format!("{:.3} s", seconds[seat]),
        ]);
    }
    text + "Ranges are 95% confidence intervals.\n"
}

/// A count and its percentage, with Wilson's interval.
fn share(hits: u32, tries: u32) -> String {
    if tries == 0 {
        return "0/0".into();
    }
    let percent = 100.0 * f64::from(hits) / f64::from(tries);
    let [low, high] = wilson_interval(hits, tries).map(|share| 100.0 * share);
    format!("{hits}/{tries} {percent:.1}% ({low:.1}-{high:.1})")
}

impl Player for Timed {
    fn act(&self, turn: &Turn) -> Option<Decision> {
        let start = Instant::now();
        let action = self.0.act(turn);
        self.1.lock().ok()?.push(start.elapsed());
        action
    }
}

impl Timed {
    fn mean_seconds(self) -> f64 {
        let times = self.1.into_inner().unwrap_or_default();
        times.iter().sum::<Duration>().as_secs_f64() / times.len().max(1) as f64
    }
}
