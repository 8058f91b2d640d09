//! Having a picture read, and taking up what was found.

use std::path::Path;

use bevy::{prelude::*, window::RequestRedraw};
use headstring_photo::{Error, LARGEST_FILE, MOST_PIXELS, Picture, Reading, SHORTEST_SIDE};
use headstring_rules::{Message, message};

use super::{
    PAGE,
    draft::Draft,
    games::{ENGLISH_TABLE, PhotoGame},
};
use crate::{
    base::{intent::Intent, notice::Notice, systems::HeadstringSystems},
    platform::photo_job::PhotoJob,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_picture)
        .add_systems(Update, take_outcome.in_set(HeadstringSystems::React));
}

/// Present while a picture is being read.
#[derive(Resource)]
pub struct Reader {
    job: PhotoJob,
    /// That of a new picture. The draft's own has none.
    file_name: Option<String>,
}

impl Reader {
    pub fn of_draft(draft: &Draft) -> Self {
        Self {
            job: PhotoJob::read(&draft.picture, draft.corners()),
            file_name: None,
        }
    }
}

fn open_picture(intent: On<Intent>, mut commands: Commands) {
    let Intent::OpenPicture(path) = &*intent else {
        return;
    };
    let name = path.file_name().map_or(&**path, Path::new);
    commands.remove_resource::<Draft>();
    commands.insert_resource(Reader {
        job: PhotoJob::open(path.clone()),
        file_name: Some(name.display().to_string()),
    });
    commands.write_message(Intent::OpenMenu(PAGE.into()));
}

fn take_outcome(
    mut commands: Commands,
    mut reader: If<ResMut<Reader>>,
    draft: Option<ResMut<Draft>>,
) {
    commands.write_message(RequestRedraw);
    let Some(outcome) = reader.job.finished() else {
        return;
    };
    commands.remove_resource::<Reader>();
    match (outcome, draft) {
        (Ok((_, reading)), Some(mut draft)) => {
            draft.balls = reading.map(|reading| reading.balls).unwrap_or_default();
        }
        (Ok((picture, reading)), None) => {
            if let Some(draft) = first_draft(picture, reading) {
                commands.insert_resource(draft);
            }
        }
        (Err(error), _) => {
            let name = reader.file_name.take().unwrap_or_default();
            commands.write_message(Notice::warning(refusal(&error).with("file", name)));
        }
    }
}

fn first_draft(picture: Picture, reading: Option<Reading>) -> Option<Draft> {
    let Some(reading) = reading else {
        let shares = [
            vec2(0.1, 0.8),
            vec2(0.9, 0.8),
            vec2(0.8, 0.3),
            vec2(0.2, 0.3),
        ];
        let corners = shares.map(|share| share * picture.size().as_vec2());
        let mut draft = Draft::new(picture, corners, PhotoGame::EIGHT_BALL, "9ft")?;
        draft.is_table_missing = true;
        return Some(draft);
    };
    let (game, table) = guess_game_and_table(&reading);
    let mut draft = Draft::new(picture, reading.corners, game, table)?;
    draft.balls = reading.balls;
    Some(draft)
}

fn guess_game_and_table(reading: &Reading) -> (PhotoGame, &'static str) {
    if reading.is_english {
        return (PhotoGame::BLACKBALL, ENGLISH_TABLE);
    }
    let is_nine_ball =
        reading.balls.len() > 4 && reading.balls.last().is_some_and(|it| it.number == 9);
    let game = if is_nine_ball {
        PhotoGame::NINE_BALL
    } else {
        PhotoGame::EIGHT_BALL
    };
    // The three tables are 35, 39 and 44 balls long.
    match reading.length_in_balls {
        ..37.0 => (game, "7ft"),
        37.0..41.0 => (game, "8ft"),
        _ => (game, "9ft"),
    }
}

fn refusal(error: &Error) -> Message {
    match error {
        Error::Unreadable(cause) => message!("photo-unreadable", cause = cause),
        Error::FileTooLarge => message!("photo-file-too-large", limit = LARGEST_FILE >> 20),
        Error::TooManyPixels(..) => message!(
            "photo-too-many-pixels",
            limit = (MOST_PIXELS / 1_000_000) as u32
        ),
        Error::TooFewPixels(..) => message!("photo-too-few-pixels", limit = SHORTEST_SIDE),
        Error::UnknownFormat => message!("photo-unknown-format"),
        Error::Damaged => message!("photo-damaged"),
        Error::NoTable | Error::BadCorners => message!("photo-no-table"),
        Error::NoAnswer => message!("photo-no-answer"),
    }
}
