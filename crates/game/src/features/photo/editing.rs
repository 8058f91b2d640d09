//! The player's corrections.

use bevy::prelude::*;
use headstring_photo::SeenBall;

use super::{
    draft::Draft,
    games::{PhotoGame, TABLES},
    intent::{PhotoIntent, PhotoMark},
    reading::Reader,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit_table).add_observer(edit_balls);
}

fn edit_table(intent: On<PhotoIntent>, mut commands: Commands, If(mut draft): If<ResMut<Draft>>) {
    let mut corners = draft.corners();
    match *intent {
        PhotoIntent::Select(mark) => {
            draft.selected = mark.filter(|&mark| draft.pixel_of(mark).is_some())
        }
        PhotoIntent::Move(PhotoMark::Corner(index @ ..4), to) => {
            corners[index] = to;
            draft.set_corners(corners);
        }
        PhotoIntent::TurnTable => {
            corners.rotate_left(1);
            draft.set_corners(corners);
            commands.trigger(PhotoIntent::Release);
        }
        PhotoIntent::Release if draft.are_balls_stale && !draft.are_balls_corrected => {
            draft.are_balls_stale = false;
            draft.selected = None;
            commands.insert_resource(Reader::of_draft(&draft));
        }
        PhotoIntent::SetGame(ref name) => {
            let game = PhotoGame::ALL.into_iter().find(|game| game.name == name);
            draft.game = game.unwrap_or(draft.game);
        }
        PhotoIntent::SetTable(ref name) => {
            draft.table = TABLES
                .into_iter()
                .find(|table| table == name)
                .unwrap_or(draft.table);
        }
        PhotoIntent::Discard => {
            commands.remove_resource::<Draft>();
            commands.remove_resource::<Reader>();
        }
        _ => {}
    }
}

fn edit_balls(intent: On<PhotoIntent>, mut commands: Commands, If(mut draft): If<ResMut<Draft>>) {
    let camera = *draft.camera();
    let on_table = |pixel: Vec2| camera.pixel(camera.place(pixel).clamp(-Vec2::ONE, Vec2::ONE));
    match (&*intent, draft.selected_ball()) {
        (&PhotoIntent::Move(PhotoMark::Ball(number), to), _) if to.is_finite() => {
            for ball in draft.balls.iter_mut().filter(|ball| ball.number == number) {
                ball.pixel = on_table(to);
            }
        }
        (&PhotoIntent::Add(at), _) if at.is_finite() => {
            let Some(number) = draft.spare_number() else {
                return;
            };
            let pixel = on_table(at);
            draft.balls.push(SeenBall { number, pixel });
            draft.selected = Some(PhotoMark::Ball(number));
        }
        (&PhotoIntent::Renumber(new @ ..16), Some(old)) => {
            draft.renumber(old, new);
            draft.selected = None;
        }
        (PhotoIntent::Remove, Some(number)) => {
            draft.balls.retain(|ball| ball.number != number);
            draft.selected = None;
        }
        _ => return,
    }
    draft.are_balls_corrected = true;
    commands.remove_resource::<Reader>();
}
