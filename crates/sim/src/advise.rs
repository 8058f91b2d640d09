//! `advise`: the coach's best shots for a scene.

use headstring_ai::{Advice, Cancel, Level, Skill, Turn, advise};
use headstring_formats::{Catalog, Scene, advice_diagram};
use headstring_physics::Stroke;
use headstring_rules::HouseRules;

use crate::{Result, console, input::Input};

/// Print the coach's three best shots, each with its chance and its stroke
#[derive(clap::Args)]
pub struct Args {
    /// A .toml or .json scene, a .jsonl batch, or - for a batch on standard input.
    /// If it names no game, any ball will do
    file: Input,
    /// The player to advise: beginner, casual, club, pro or champion
    #[arg(long, value_name = "LEVEL", default_value = "club")]
    level: Level,
    /// The player's rating, in place of a level
    #[arg(
        long,
        value_name = "POINTS",
        conflicts_with = "level",
        allow_negative_numbers = true
    )]
    rating: Option<i16>,
    /// Say where to aim, where to strike and how hard, in place of the stroke's figures, and give the next two pots
    #[arg(long, conflicts_with = "scenes")]
    directions: bool,
    /// Print the best shot as an SVG picture, with its directions and the next two pots
    #[arg(long, conflicts_with_all = ["scenes", "directions"])]
    picture: bool,
    /// Which line of a batch to advise on, counted from 1
    #[arg(long, value_name = "N")]
    line: Option<usize>,
    /// The same seed gives the same advice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print each shot as a whole scene on one line, for `run` or `diagram`
    #[arg(long)]
    scenes: bool,
}

pub fn run(args: &Args, catalog: &Catalog) -> Result {
    let loaded = args.file.load(args.line, catalog)?;
    let scene = &loaded.scene;
    let physics = scene.physics().map_err(|error| loaded.blame(error))?;
    let (name, house) = match &scene.game {
        Some(game) => (game.rules.as_str(), &game.house_rules),
        None => ("free", &HouseRules::default()),
    };
    let game = catalog.games.get(name)?;
    let rules = game.rules(house);
    let position = scene.position();
    let Some(cue) = position.index_of(&rules.cue_ball(&position)) else {
        return Err(loaded.blame("advice needs a ball named \"cue\""));
    };
    if scene.balls.iter().any(|ball| ball.kinetic_energy() > 0.0) {
        Err(loaded.blame("advice needs every ball to be at rest"))?;
    }
    if rules.targets(&position).is_empty() {
        Err(loaded.blame("there is no ball to play at"))?;
    }
    let cancel = Cancel::default();
    let rated = args.rating.map(|points| Skill::for_rating(points.into()));
    let pupil = rated.unwrap_or(args.level.skill());
    let details = if args.directions { directions } else { how };
    let advice = advise(
        &Turn::new(&physics, &*rules, &position, args.seed, &cancel).with_strategy(game.strategy()),
        pupil,
    );
    if args.picture {
        let best = advice
            .first()
            .ok_or_else(|| loaded.blame("no shot here avoids a foul"))?;
        let looks = catalog
            .ball_sets
            .get(game.ball_set(None).unwrap_or("standard"))?;
        return console::print(advice_diagram(physics.table(), best, looks));
    }
    let lines = advice
        .iter()
        .zip(1..)
        .map(|(advice, rank)| match args.scenes {
            true => played(scene, cue, advice).to_json_line() + "\n",
            false => format!("{rank}. {}\n   {}\n", advice.sentence, details(advice)),
        });
    console::print(lines.collect::<String>())
}

fn directions(advice: &Advice) -> String {
    let sentences = advice.directions.sentences().map(ToString::to_string);
    let later = advice
        .pattern
        .iter()
        .map(|shot| format!("\n   Then: {}.", shot.message));
    sentences.join(" ") + &String::from_iter(later)
}

/// The stroke, in the keys and units of a scene's `[shot]`.
fn how(advice: &Advice) -> String {
    let Stroke {
        aim,
        speed,
        side,
        top,
        elevation,
        ..
    } = advice.play.stroke;
    let (aim, elevation) = (Stroke::to_degrees(aim), Stroke::to_degrees(elevation));
    let place = advice
        .play
        .place
        .map(|at| format!("from [{:.4}, {:.4}]: ", at.x, at.y));
    format!(
        "{}aim_deg = {aim:.3}, cue_speed = {speed:.2}, side = {side:.3}, top = {top:.3}, elevation_deg = {elevation:.1}",
        place.unwrap_or_default()
    )
}

fn played(scene: &Scene, cue: usize, advice: &Advice) -> Scene {
    let mut scene = scene.clone();
    scene.balls[cue].pos = advice.play.place.unwrap_or(scene.balls[cue].pos);
    scene.shot = Some((cue, advice.play.stroke));
    if let Some(game) = &mut scene.game {
        game.call = advice.play.call.clone();
    }
    scene
}
