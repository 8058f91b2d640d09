//! `photo`: from a picture of a real table to a scene.

use std::path::PathBuf;

use headstring_formats::Catalog;
use headstring_photo::{Camera, Corners, Decoded, SeenBall, Vec2, lay_out};
use headstring_physics::{BallId, DVec2, Table};
use serde_json::json;

use crate::{Result, console};

/// Find the balls in a picture of a pool table, and print them as a scene
#[derive(clap::Args)]
pub struct Args {
    /// A JPEG, PNG or WebP file
    picture: PathBuf,
    /// Where the cushions' noses would meet, in pixels from the top left of the upright picture:
    /// counter-clockwise, the first two along a long side [default: found in the picture]
    #[arg(long, value_name = "X,Y", num_args = 4, action = clap::ArgAction::Set, allow_hyphen_values = true, value_parser = pixel)]
    corners: Option<Vec<Vec2>>,
    /// The table in the picture: 7ft, 8ft, 9ft, english, or one in the mods folder
    #[arg(long, value_name = "NAME", default_value = "9ft")]
    table: String,
}

fn pixel(text: &str) -> Result<Vec2> {
    let number = |text: &str| text.trim().parse().ok();
    let pair = text
        .split_once(',')
        .and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    Ok(pair
        .filter(|pair| pair.is_finite())
        .ok_or("a corner is two numbers, as in 154.5,641")?)
}

pub fn run(args: &Args, catalog: &Catalog) -> Result {
    let table = Table::new(catalog.tables.get(&args.table)?.clone())?;
    let blame = |error| {
        let hint = if error == headstring_photo::Error::NoTable {
            "; give its --corners"
        } else {
            ""
        };
        format!("{}: {error}{hint}", args.picture.display())
    };
    let Decoded { picture, shrunk_by } = headstring_photo::open(&args.picture).map_err(blame)?;
    let given = args.corners.as_deref().map(Corners::try_from).transpose()?;
    let shrunk = given.map(|corners| corners.map(|corner| corner / shrunk_by as f32));
    let reading = headstring_photo::read(&picture, shrunk).map_err(blame)?;
    if given.is_none() {
        let found = reading.corners.map(|corner| corner * shrunk_by as f32);
        let words = found.map(|Vec2 { x, y }| format!("{x:.1},{y:.1}"));
        console::complain("note", format!("found --corners {}", words.join(" ")));
    }
    if reading.balls.is_empty() {
        Err(format!(
            "{}: no ball was found within the corners",
            args.picture.display()
        ))?;
    }

    let camera = Camera::new(reading.corners, picture.size())?;
    let size = DVec2::new(table.length(), table.width());
    let radius = table
        .ball(1, DVec2::ZERO)
        .radius
        .max(table.ball(BallId::CUE, DVec2::ZERO).radius);
    let places = lay_out(&reading.balls, &camera, size, radius);
    let entry = |(ball, pos): (&SeenBall, DVec2)| {
        let id = if ball.number == 0 {
            BallId::CUE
        } else {
            ball.number.into()
        };
        json!({ "id": id.to_string(), "pos": pos })
    };
    let balls = Vec::from_iter(reading.balls.iter().zip(places).map(entry));
    let scene = json!({ "version": 1, "table": args.table, "balls": balls });
    console::print(format!("{scene}\n"))
}
