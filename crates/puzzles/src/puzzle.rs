//! One puzzle, as it is stored.

use std::sync::OnceLock;

use headstring_ai::puzzle::{Dilemma, Theme};
use headstring_formats::{Catalog, Deed, Result, Scene};
use headstring_physics::{DVec2, Stroke};
use headstring_rules::{Call, Play, Seeded};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A position, the plan that solves it, and the shot that tempts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rating: Option<i16>,
    theme: Theme,
    pass_mark: f64,
    solution: ShotEntry,
    tempting: ShotEntry,
    /// It stays JSON until it is played, as reading a scene builds its table.
    scene: Value,
    #[serde(skip)]
    id: OnceLock<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct ShotEntry {
    /// The aim in degrees, the speed, the tip's side and top, and the elevation in degrees.
    stroke: [f64; 5],
    #[serde(default, skip_serializing_if = "is_no_call")]
    call: Call,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<DVec2>,
}

impl Puzzle {
    /// A puzzle with no rating, on a scene whose own shot is left out.
    pub fn new(scene: &Scene, dilemma: &Dilemma) -> Self {
        let mut bare = scene.clone();
        bare.shot = None;
        if let Some(game) = &mut bare.game {
            game.call = Call::None;
        }
        let mut json: Value = serde_json::from_str(&bare.to_json_line()).expect("a scene is JSON");
        // A puzzle is read with the built-in equipment, so its name is enough.
        let stock = Catalog::built_in();
        let mut tables = stock.tables.iter();
        if let Some((name, _)) = tables.find(|(_, it)| **it == scene.table.value) {
            json["table"] = name.into();
        }
        let mut presets = stock.physics.iter();
        if let Some((name, _)) = presets.find(|(_, it)| **it == scene.physics.value) {
            json["physics"] = name.into();
        }
        Self {
            rating: None,
            theme: dilemma.theme,
            pass_mark: dilemma.pass_mark,
            solution: ShotEntry::of(&dilemma.solution),
            tempting: ShotEntry::of(&dilemma.tempting),
            scene: json,
            id: OnceLock::new(),
        }
    }

    /// What a profile knows it by. It follows from the position alone.
    pub fn id(&self) -> u64 {
        *self.id.get_or_init(|| {
            let text = self.scene.to_string();
            let mix = |id: u64, byte| Seeded::new(id ^ u64::from(byte)).u64();
            text.bytes().fold(0, mix)
        })
    }

    /// The name of its game.
    pub fn game(&self) -> &str {
        self.scene["game"]["rules"].as_str().unwrap_or_default()
    }

    /// In points, on the ladder's scale. A player's own mistake has none.
    pub fn rating(&self) -> Option<i16> {
        self.rating
    }

    /// The kind of shot that solves it.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Its two shots, and the worth that passes.
    pub fn dilemma(&self) -> Dilemma {
        Dilemma {
            solution: self.solution.play(),
            tempting: self.tempting.play(),
            theme: self.theme,
            pass_mark: self.pass_mark,
        }
    }

    /// Its position. Only the game comes from the catalog, so that no data mod changes the answer.
    pub fn scene(&self, catalog: &Catalog) -> Result<Scene> {
        let mut stock = Catalog::built_in();
        stock.games = catalog.games.clone();
        Scene::parse(&self.scene.to_string(), "the puzzle", &stock)
    }

    /// What a profile remembers, to have this among its player's own puzzles.
    pub fn to_mistake(&self) -> Deed {
        Deed::Mistake(serde_json::to_value(self).expect("it has only text for keys"))
    }

    /// What a profile remembers of a try at it.
    pub fn to_try(&self, solved: bool) -> Deed {
        Deed::puzzle(self.id(), self.rating, solved)
    }
}

impl ShotEntry {
    fn of(play: &Play) -> Self {
        // A dilemma's angles have two decimals, which the way through radians may have blurred.
        let degrees = |angle| (100.0 * Stroke::to_degrees(angle)).round() / 100.0;
        let it = play.stroke;
        Self {
            stroke: [
                degrees(it.aim),
                it.speed,
                it.side,
                it.top,
                degrees(it.elevation),
            ],
            call: play.call.clone(),
            place: play.place,
        }
    }

    fn play(&self) -> Play {
        let [aim, speed, side, top, elevation] = self.stroke;
        let stroke = Stroke::new(Stroke::from_degrees(aim), speed)
            .with_tip(side, top)
            .with_elevation(Stroke::from_degrees(elevation));
        let mut play = Play::new(stroke).with_call(self.call.clone());
        play.place = self.place;
        play
    }
}

fn is_no_call(call: &Call) -> bool {
    *call == Call::None
}
