//! Picking the next puzzle, and setting it up.

use bevy::{prelude::*, window::RequestRedraw};
use headstring_ai::puzzle::Theme;
use headstring_puzzles::Puzzle;
use headstring_rules::message;

use super::{
    super::profiles::{ProfileSystems, Profiles},
    intent::PuzzleIntent,
    solving::{MarkingSystems, Solving},
};
use crate::base::{notice::Notice, owner::Owner, systems::HeadstringSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Serving>()
        .add_observer(ask)
        .add_systems(
            Update,
            serve
                .run_if(|serving: Res<Serving>| serving.is_asked)
                .in_set(HeadstringSystems::React)
                .after(ProfileSystems)
                .after(MarkingSystems),
        );
}

#[derive(Resource, Default)]
pub struct Serving {
    /// The only game and the only theme that the player wants, if they have picked one.
    pub game: Option<String>,
    pub theme: Option<Theme>,
    /// Whether a puzzle is to be set up, once the profile has been read.
    is_asked: bool,
    /// The ids of those that were left with no counted try, since the game began.
    skipped: Vec<u64>,
}

impl Serving {
    pub fn is_of_game(&self, puzzle: &Puzzle) -> bool {
        self.game.as_ref().is_none_or(|game| game == puzzle.game())
    }

    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        self.is_of_game(puzzle) && self.theme.is_none_or(|theme| theme == puzzle.theme())
    }
}

fn ask(
    intent: On<PuzzleIntent>,
    mut serving: ResMut<Serving>,
    mut profiles: ResMut<Profiles>,
    owner: Res<Owner>,
) {
    if *intent == PuzzleIntent::Next {
        serving.is_asked = true;
        profiles.want(&owner.0);
    }
}

fn serve(
    mut commands: Commands,
    mut serving: ResMut<Serving>,
    profiles: Res<Profiles>,
    owner: Res<Owner>,
    solving: Option<Res<Solving>>,
) {
    commands.write_message(RequestRedraw);
    // An answer that is being judged must still be counted.
    let is_judging = solving.as_ref().is_some_and(|it| it.is_judging());
    let Some(career) = profiles.get(&owner.0).filter(|_| !is_judging) else {
        return;
    };
    serving.is_asked = false;
    let last = solving.as_ref().map(|it| it.puzzle.id());
    if solving.is_some_and(|it| !it.was_counted) {
        serving.skipped.extend(last);
    }
    let is_fresh = |it: &Puzzle| last != Some(it.id()) && !serving.skipped.contains(&it.id());
    let record = &career.puzzles;
    let next = record.next(|it| serving.wants(it) && is_fresh(it));
    match next.or_else(|| record.next(|it| serving.wants(it))) {
        Some(puzzle) => {
            let has_failed = record.has_solved(puzzle) == Some(false);
            commands.queue(Solving::begin(puzzle.clone(), owner.0.clone(), has_failed));
        }
        None => _ = commands.write_message(Notice::news(message!("puzzles-none"))),
    }
}
