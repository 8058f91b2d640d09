//! The layout editor. A drag changes a draft, and letting go makes it one step of history.

use bevy::prelude::*;
use headstring_physics::{Ball, BallId, DVec2};
use headstring_rules::{InHand, Position};

use super::snap::snap;
use crate::{
    EditIntent, Intent, Phase, Session, TablePhysics,
    notice::report,
    play::{Change, FREE_PLAY, PositionChanged, layout_as_scene, start_scene},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_editor)
        .add_observer(edit)
        .add_systems(OnEnter(Phase::Editing), |mut commands: Commands| {
            commands.insert_resource(Editor {
                selected: BallId::CUE,
                draft: None,
            });
        })
        .add_systems(OnExit(Phase::Editing), |mut commands: Commands| {
            commands.remove_resource::<Editor>()
        });
}

/// Present while the editor is open.
#[derive(Resource)]
pub struct Editor {
    pub selected: BallId,
    /// The layout while a ball is being carried.
    pub draft: Option<Position>,
}

impl Editor {
    /// The balls of a pool set, and any others that are on the table.
    pub fn palette(position: &Position) -> Vec<BallId> {
        let mut ids: Vec<BallId> = [BallId::CUE]
            .into_iter()
            .chain((1..=15).map(BallId::from))
            .collect();
        let others: Vec<BallId> = position
            .balls
            .iter()
            .map(|ball| ball.id.clone())
            .filter(|id| !ids.contains(id))
            .collect();
        ids.extend(others);
        ids
    }

    /// A ball that is off the table comes on at its centre.
    pub fn selected_place(&self, position: &Position) -> DVec2 {
        self.draft
            .as_ref()
            .unwrap_or(position)
            .ball(&self.selected)
            .map_or(DVec2::ZERO, |ball| ball.pos)
    }
}

fn toggle_editor(
    intent: On<Intent>,
    mut commands: Commands,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
) {
    match (&*intent, *phase.get()) {
        (Intent::Edit(EditIntent::Toggle) | Intent::Cancel, Phase::Editing) => {
            next.set(Phase::Looking)
        }
        (Intent::Edit(EditIntent::Toggle), phase) if phase.awaits_shot() => {
            commands.queue(open_editor)
        }
        _ => {}
    }
}

/// A match or a drill is left as it is, and its layout is taken into free play.
fn open_editor(world: &mut World) {
    let session = world.resource::<Session>();
    if session.game() != FREE_PLAY {
        let mut scene = layout_as_scene(session, None, &headstring_rules::Call::None);
        scene.game = None;
        let started = start_scene(world, scene, None);
        if report(world, started).is_none() {
            return;
        }
    }
    world.resource_mut::<NextState<Phase>>().set(Phase::Editing);
}

fn edit(
    intent: On<Intent>,
    mut commands: Commands,
    mut editor: If<ResMut<Editor>>,
    mut session: ResMut<Session>,
    physics: Res<TablePhysics>,
) {
    let Intent::Edit(intent) = &*intent else {
        return;
    };
    let (table, selected) = (physics.table(), editor.selected.clone());
    let cue_ball = session.rules().cue_ball(session.position());
    let mut balls = editor
        .draft
        .as_ref()
        .unwrap_or(session.position())
        .balls
        .clone();
    match *intent {
        EditIntent::Select(ref id) => return editor.selected = id.clone(),
        EditIntent::SelectNext => {
            let later = Editor::palette(session.position())
                .into_iter()
                .skip_while(|id| *id != selected)
                .nth(1);
            return editor.selected = later.unwrap_or(BallId::CUE);
        }
        EditIntent::Drag(to) | EditIntent::Move(to) if to.is_finite() => {
            let mut draft = Position::new(balls, 1);
            let ball = draft
                .ball(&selected)
                .cloned()
                .unwrap_or_else(|| Ball::new(selected.clone(), to));
            let wanted = if matches!(intent, EditIntent::Drag(_)) {
                snap(table, &draft.balls, &ball, to)
            } else {
                to
            };
            draft.put(ball);
            draft.in_hand = Some(InHand::Anywhere);
            if draft
                .place(
                    table,
                    &selected,
                    draft.nearest_place(table, &selected, wanted),
                )
                .is_ok()
            {
                editor.draft = Some(draft);
            }
            return;
        }
        EditIntent::Release if editor.draft.is_some() => {}
        EditIntent::Remove if selected != cue_ball => balls.retain(|ball| ball.id != selected),
        EditIntent::Clear => balls.retain(|ball| ball.id == cue_ball),
        _ => return,
    }
    editor.draft = None;
    if balls != session.position().balls {
        let at_rest = balls
            .into_iter()
            .map(|ball| ball.with_motion(DVec2::ZERO, default()));
        session
            .saved
            .play
            .set_position(Position::new(at_rest.collect(), 1));
        commands.trigger(PositionChanged(Change::Edited));
    }
}
