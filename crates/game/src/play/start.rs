//! Starting a session: a new game, a scene, a drill or a saved match. On an error, the old one goes on.

use std::sync::Arc;

use bevy::prelude::*;
use headstring_formats::{Document, Named, SavedMatch, Scene};
use headstring_physics::Physics;
use headstring_rules::{Call, Drill, Match, Rules, capitalised};

use super::{Change, FREE_PLAY, Library, NewGame, PositionChanged, Seat, Session, shot::strike};
use crate::{
    Aim, Intent, Phase, Settings, TablePhysics, collision::PhysicsMods, flow::settle_phase,
    notice::report,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_on_request);
}

fn start_on_request(intent: On<Intent>, mut commands: Commands) {
    let intent = intent.clone();
    commands.queue(move |world: &mut World| {
        let catalog = &world.resource::<Library>().catalog;
        let started = match intent {
            Intent::NewGame(game) => start_game(world, game),
            Intent::StartDrill(name) => catalog
                .drills
                .get(&name)
                .cloned()
                .map_err(Into::into)
                .and_then(|drill| start_drill(world, &name, drill)),
            Intent::Open(path) => open_document(world, &path, None),
            Intent::OpenText(text) => Scene::parse(&text, "the pasted text", catalog)
                .map_err(Into::into)
                .and_then(|scene| start_scene(world, scene, None)),
            _ => return,
        };
        report(world, started);
    });
}

/// Why a session could not start.
type Failure = Box<dyn std::error::Error + Send + Sync>;

pub(super) fn start_first_game(world: &mut World) {
    let as_set = start_game(world, NewGame::new(FREE_PLAY));
    if report(world, as_set).is_none() {
        // A mod's obstacles do not fit, or the table is too small for a rack.
        let stock = NewGame {
            table: Some(Settings::default().table),
            ..NewGame::new(FREE_PLAY)
        };
        start_game(world, stock.clone())
            .or_else(|_| {
                world.insert_resource(PhysicsMods::default());
                start_game(world, stock)
            })
            .expect("free play starts on the built-in table");
    }
}

pub fn start_game(world: &mut World, new: NewGame) -> Result<(), Failure> {
    let (library, settings) = (world.resource::<Library>(), world.resource::<Settings>());
    let game = library.games.get(&new.game)?;
    let table = library.catalog.tables.named(
        game.table
            .as_ref()
            .or(new.table.as_ref())
            .unwrap_or(&settings.table),
    )?;
    let preset = library
        .catalog
        .physics
        .named(new.physics.as_ref().unwrap_or(&settings.physics))?;
    let needs = loaded_mods(world);
    let physics =
        world
            .resource::<PhysicsMods>()
            .build(table.value.clone(), preset.value.clone(), &needs)?;

    let rules = game.rules(&new.house_rules);
    let names = new.seats.iter().map(|seat| match seat {
        Seat::Person(name) => name.clone(),
        Seat::Computer(name) => capitalised(name),
    });
    let play = Match::new(
        &*rules,
        physics.table(),
        names,
        new.race_to,
        new.breaker,
        new.seed.unwrap_or_else(|| fastrand::u64(..)),
    );
    let mut saved = SavedMatch::new(
        new.game.to_lowercase(),
        new.house_rules,
        table,
        preset,
        play,
    );
    saved.seats = new
        .seats
        .iter()
        .map(|seat| {
            if let Seat::Computer(name) = seat {
                Some(name.clone())
            } else {
                None
            }
        })
        .collect();
    saved.needs = needs;
    begin(world, saved, rules, physics, None)
}

pub fn open_document(
    world: &mut World,
    path: &std::path::Path,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let opened = match headstring_formats::open(path, &world.resource::<Library>().catalog)? {
        Document::Scene(scene) => start_scene(world, scene, seed),
        Document::Drill(drill) => start_drill(
            world,
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            drill,
        ),
        Document::Match(saved) => resume(world, saved),
        _ => Err("it is not a scene, a drill or a saved match".into()),
    };
    opened.map_err(|cause| format!("{}: {cause}", path.display()).into())
}

pub fn start_scene(world: &mut World, scene: Scene, seed: Option<u64>) -> Result<(), Failure> {
    require_mods(world, scene.mods.keys())?;
    let (name, house) = scene.game.as_ref().map_or((FREE_PLAY, default()), |game| {
        (&game.rules, game.house_rules.clone())
    });
    let rules = world.resource::<Library>().games.get(name)?.rules(&house);
    let mut position = scene.position();
    position.players.resize_with(rules.players(), default);
    let mut play =
        Match::from_position(position, [""; 0], seed.unwrap_or_else(|| fastrand::u64(..)));
    play.set_mods(scene.mods);
    let mut saved = SavedMatch::new(name, house, scene.table, scene.physics, play);
    saved.needs = loaded_mods(world);
    let physics = world.resource::<PhysicsMods>().build(
        saved.table.value.clone(),
        saved.physics.value.clone(),
        &saved.needs,
    )?;
    begin(world, saved, rules, physics, None)?;

    let call = scene
        .game
        .map(|game| game.call)
        .filter(|call| *call != Call::None);
    if let Some((ball, stroke)) = scene.shot {
        world.resource_mut::<Session>().struck = Some(scene.balls[ball].id.clone());
        world.resource_mut::<Aim>().restore(stroke, call);
        world.resource_mut::<NextState<Phase>>().set(Phase::Aiming);
    } else if scene.balls.iter().any(|ball| !ball.state().is_at_rest()) {
        strike(world, None, call.unwrap_or(Call::None));
    }
    Ok(())
}

fn start_drill(world: &mut World, name: &str, drill: Drill) -> Result<(), Failure> {
    let physics =
        world
            .resource::<PhysicsMods>()
            .build(drill.table.clone(), drill.preset.clone(), &[])?;
    let play = Match::new(&drill, physics.table(), [""; 0], u32::MAX, 0, 0);
    let saved = SavedMatch::new(
        name,
        default(),
        Named::unnamed(drill.table.clone()),
        Named::unnamed(drill.preset.clone()),
        play,
    );
    begin(world, saved, Arc::new(drill.clone()), physics, Some(drill))
}

pub(super) fn resume(world: &mut World, saved: SavedMatch) -> Result<(), Failure> {
    require_mods(world, &saved.needs)?;
    let rules = world
        .resource::<Library>()
        .games
        .get(&saved.game)
        .map_err(missing_mod)?
        .rules(&saved.house_rules);
    let physics = world.resource::<PhysicsMods>().build(
        saved.table.value.clone(),
        saved.physics.value.clone(),
        &saved.needs,
    )?;
    saved.play.check(physics.table())?;
    begin(world, saved, rules, physics, None)
}

fn begin(
    world: &mut World,
    mut saved: SavedMatch,
    rules: Arc<dyn Rules>,
    physics: Physics,
    drill: Option<Drill>,
) -> Result<(), Failure> {
    physics.check(&saved.play.position().balls)?;
    saved.seats.resize(saved.play.names().len(), None);
    let players = &world.resource::<Library>().players;
    let computers = saved.seats.iter().map(|seat| {
        seat.as_ref()
            .map(|name| players.get(name).cloned())
            .transpose()
    });
    let computers = computers.collect::<Result<_, _>>()?;

    world.resource_mut::<NextState<Phase>>().set(Phase::Looking);
    world.insert_resource(Session {
        saved,
        rules,
        computers,
        drill,
        struck: None,
    });
    world.insert_resource(TablePhysics(physics));
    // Before the first frame there is no old phase to leave.
    if world.contains_resource::<super::BallLooks>() {
        settle_phase(world);
    }
    world.trigger(PositionChanged(Change::Started));
    world.flush();
    Ok(())
}

/// The mods that a save made now could not do without.
fn loaded_mods(world: &World) -> Vec<String> {
    let states = world.resource::<Library>().states.names();
    world
        .resource::<PhysicsMods>()
        .names()
        .chain(states)
        .map(String::from)
        .collect()
}

fn require_mods<'a>(
    world: &World,
    needed: impl IntoIterator<Item = &'a String>,
) -> Result<(), Failure> {
    let loaded = loaded_mods(world);
    let missing = needed.into_iter().find(|name| {
        !loaded
            .iter()
            .any(|loaded| loaded.eq_ignore_ascii_case(name))
    });
    missing.map_or(Ok(()), |name| {
        Err(format!("it needs the mod \"{name}\", which is not loaded").into())
    })
}

fn missing_mod(error: headstring_formats::Error) -> String {
    format!("it needs a mod that is not loaded: {error}")
}
