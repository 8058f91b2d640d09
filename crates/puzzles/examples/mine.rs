//! Mines the book again. With no flags it writes the very puzzles that come with the game.

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf, time::Instant};

use clap::Parser;
use headstring_formats::Catalog;
use headstring_puzzles::Miner;

/// Until a theme has had this share of a game's puzzles, more of it are taken.
const MOST_OF_A_THEME: f64 = 0.3;
/// A game that is won on points has fewer themes.
const MOST_OF_A_THEME_FOR_POINTS: f64 = 0.4;
/// A game with no pockets has only two themes, and one of them is rare.
const MOST_OF_A_CANNON_THEME: f64 = 0.9;
/// A game that gives no puzzle in this many positions has no more to give.
const MOST_IN_VAIN: usize = 5_000;

#[derive(Parser)]
struct Args {
    /// The games to mine
    #[arg(default_values = ["8-ball", "9-ball", "snooker", "three-cushion"])]
    games: Vec<String>,
    /// The puzzles to find in each game
    #[arg(long, default_value_t = 76)]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder in which each game gets a file
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/book"))]
    out: PathBuf,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let catalog = Catalog::built_in();
    for game in &args.games {
        let start = Instant::now();
        let repertoire = catalog.games.get(game)?.strategy().repertoire();
        let share = if repertoire.cannons {
            MOST_OF_A_CANNON_THEME
        } else if repertoire.for_points {
            MOST_OF_A_THEME_FOR_POINTS
        } else {
            MOST_OF_A_THEME
        };
        let most = (share * args.count as f64).ceil() as usize;
        let mut miner = Miner::new(&catalog, game, args.seed)?;
        let mut themes = BTreeMap::new();
        let mut lines = Vec::new();
        while lines.len() < args.count {
            let has_room = |theme| themes.get(&theme).is_none_or(|count| *count < most);
            let mut finds = (0..MOST_IN_VAIN).map(|_| miner.examine_next(|it| has_room(it.theme)));
            let puzzle = finds.find_map(Result::transpose);
            let puzzle = puzzle.ok_or(format!("{game} gave only {} puzzles", lines.len()))??;
            *themes.entry(puzzle.theme()).or_insert(0) += 1;
            lines.push(serde_json::to_string(&puzzle)? + "\n");
        }
        fs::write(args.out.join(format!("{game}.jsonl")), lines.concat())?;
        let (examined, seconds) = (miner.examined, start.elapsed().as_secs());
        println!("{game}: {themes:?} from {examined} positions, in {seconds} s");
    }
    Ok(())
}
