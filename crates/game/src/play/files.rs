//! What play writes to disk: the autosave, saved matches, scenes, diagrams and the record.

use std::{fs::File, io::Write, path::PathBuf};

use bevy::prelude::*;
use headstring_formats::{Autosaver, SavedMatch, Scene, SceneGame, diagram};
use headstring_physics::Stroke;
use headstring_rules::Call;

use super::{
    BallLooks, Change, PositionChanged, Session, ShotStruck, mod_state::store_states, start::resume,
};
use crate::{
    HeadstringSystems, Intent, Notice, PlayerFiles, Prediction, TablePhysics, notice::report,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_observer(note_change)
        .add_observer(save_on_request)
        .add_observer(accept_offer)
        .add_systems(Startup, offer_autosave)
        .add_systems(
            PreUpdate,
            record_shots
                .after(HeadstringSystems::CarryOut)
                .after(super::equipment::follow_settings),
        )
        .add_systems(
            Last,
            autosave
                .in_set(HeadstringSystems::Keep)
                .after(store_states)
                .before(crate::settings::store_settings),
        );
}

#[derive(Resource, Default)]
struct Autosave {
    /// Each session has a file of its own, so that starting a game never costs the one before.
    file: Option<Autosaver>,
    due: bool,
    /// A full disk is reported once, not at every shot.
    failing: bool,
}

/// The game that was left unfinished last time, until the player takes it up or plays on.
#[derive(Resource)]
pub struct Offer(pub SavedMatch);

/// Where each shot is appended as it is struck.
#[derive(Resource)]
pub struct Recorder {
    pub path: PathBuf,
    pub file: File,
}

/// The table as it stands, with a stroke.
pub fn layout_as_scene(session: &Session, stroke: Option<Stroke>, call: &Call) -> Scene {
    let SavedMatch {
        game,
        house_rules,
        table,
        physics,
        needs,
        play,
        ..
    } = &session.saved;
    let mut scene = Scene::new(
        table.clone(),
        physics.clone(),
        play.position().balls.clone(),
    );
    scene.shot = session.cue_ball_index().zip(stroke);
    scene.game = session
        .is_match()
        .then(|| SceneGame::new(game, house_rules.clone(), play.position(), call.clone()));
    let state = |name: &String| {
        play.mods()
            .get(name)
            .cloned()
            .unwrap_or_else(|| serde_json::json!({}))
    };
    scene.mods = needs
        .iter()
        .map(|name| (name.clone(), state(name)))
        .collect();
    scene
}

fn note_change(
    changed: On<PositionChanged>,
    mut commands: Commands,
    session: Res<Session>,
    mut autosave: ResMut<Autosave>,
) {
    commands.remove_resource::<Offer>();
    if changed.0 == Change::Started {
        autosave.file = None;
    }
    autosave.due = changed.0 != Change::Started && session.drill.is_none();
}

fn autosave(
    files: If<Res<PlayerFiles>>,
    session: Res<Session>,
    mut autosave: ResMut<Autosave>,
    mut notices: MessageWriter<Notice>,
) {
    if !std::mem::take(&mut autosave.due) {
        return;
    }
    let saved = autosave
        .file
        .get_or_insert_with(|| files.autosaver())
        .save(&session.saved);
    if !std::mem::replace(&mut autosave.failing, saved.is_err())
        && let Err(error) = saved
    {
        notices.write(Notice::problem(format!(
            "Play goes on, but is not being saved: {error}"
        )));
    }
}

fn offer_autosave(
    mut commands: Commands,
    files: If<Res<PlayerFiles>>,
    mut notices: MessageWriter<Notice>,
) {
    // One that cannot be read is reported and left, and the one before it is offered.
    let mut read = |path: PathBuf| {
        SavedMatch::read(&path)
            .map_err(|error| notices.write(Notice::problem(error)))
            .ok()
    };
    let newest = files
        .autosaves()
        .into_iter()
        .find_map(|stored| read(stored.path));
    if let Some(saved) = newest.filter(|saved| saved.play.winner().is_none()) {
        commands.insert_resource(Offer(saved));
    }
}

fn accept_offer(intent: On<Intent>, mut commands: Commands) {
    if *intent == Intent::Resume {
        commands.queue(|world: &mut World| {
            if let Some(Offer(saved)) = world.remove_resource() {
                let resumed = resume(world, saved);
                report(
                    world,
                    resumed.map_err(|cause| format!("The autosave is left as it was: {cause}")),
                );
            }
        });
    }
}

fn save_on_request(
    intent: On<Intent>,
    files: If<Res<PlayerFiles>>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
    prediction: Res<Prediction>,
    looks: Option<Res<BallLooks>>,
    mut notices: MessageWriter<Notice>,
) {
    let stroke = prediction.stroke();
    let saved = match (&*intent, prediction.motion().zip(looks)) {
        (Intent::SaveMatch(_), _) if session.drill.is_some() => {
            Err("A drill is not a match; save its layout instead.".into())
        }
        (Intent::SaveMatch(name), _) => files
            .save_match(name, &session.saved)
            .map_err(|error| error.to_string()),
        (Intent::SaveScene(name), _) => files
            .save_scene(
                name,
                &layout_as_scene(&session, Some(stroke), prediction.call()),
            )
            .map_err(|error| error.to_string()),
        (Intent::ExportDiagram(name), Some((motion, looks))) => files
            .save_diagram(
                name,
                &diagram(physics.table(), motion, Some(&stroke), &looks),
            )
            .map_err(|error| error.to_string()),
        (Intent::ExportDiagram(_), None) => Err("There is no shot to draw just now.".into()),
        _ => return,
    };
    notices.write(saved.map_or_else(Notice::problem, |path| {
        Notice::news(format!("Saved as {}", path.display()))
    }));
}

fn record_shots(
    mut shots: MessageReader<ShotStruck>,
    mut recorder: If<ResMut<Recorder>>,
    session: Res<Session>,
    mut notices: MessageWriter<Notice>,
) {
    for shot in shots.read() {
        let line = layout_as_scene(&session, shot.stroke, &shot.call).to_json_line() + "\n";
        if let Err(error) = recorder.file.write_all(line.as_bytes()) {
            notices.write(Notice::problem(format!(
                "{}: the shot was not recorded: {error}",
                recorder.path.display()
            )));
        }
    }
}
