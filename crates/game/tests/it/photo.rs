//! From a photograph to the coach, through the menu.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use headstring::{
    Coaching, Menu, PhotoIntent, PhotoMark,
    bevy::input::touch::TouchPhase,
    egui::accesskit::Role,
    prelude::*,
    rules::{Group, InHand},
};

use crate::{
    fixtures::*,
    phone::{ON_ITS_SIDE, UPRIGHT},
    screen::Screen,
};

const FOUND: [&str; 9] = ["cue", "1", "2", "4", "5", "6", "8", "9", "14"];

fn sample() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../photo/tests/samples/table.jpg")
}

#[track_caller]
fn wait_until(app: &mut App, holds: impl Fn(&mut App) -> bool) {
    let started = Instant::now();
    while !holds(app) {
        assert!(started.elapsed() < Duration::from_secs(60));
        app.update();
    }
}

impl Screen {
    /// The test takes the part of the system's picker.
    fn answer_the_picker_with(&mut self, path: PathBuf) {
        self.add_observer(move |intent: On<Intent>, mut commands: Commands| {
            if *intent == Intent::BrowsePicture {
                commands.write_message(Intent::OpenPicture(path.clone()));
            }
        });
    }

    #[track_caller]
    fn wait_for_button(&mut self, words: &str) {
        let started = Instant::now();
        while !self.says(words) {
            assert!(
                started.elapsed() < Duration::from_secs(60),
                "{:?}",
                self.named(Role::Button)
            );
        }
        run_frames(self, 3);
    }

    fn with_photo(size: Vec2) -> Self {
        let mut screen = Self::phone(size);
        screen.send(Intent::Open(sample()));
        screen.wait_for_button("Ball 14");
        screen
    }

    fn ids(&self) -> Vec<String> {
        let balls = self.session().position().balls.iter();
        balls.map(|ball| ball.id.to_string()).collect()
    }
}

#[test]
fn on_a_phone_a_photo_becomes_the_coachs_answer_in_four_touches_and_the_pickers() {
    for size in [UPRIGHT, ON_ITS_SIDE, vec2(360.0, 640.0)] {
        let mut phone = Screen::phone(size);
        phone.answer_the_picker_with(sample());
        for button in ["Menu", "Photo", "Choose a picture"] {
            phone.tap_button(button);
            run_frames(&mut phone, 2);
        }
        phone.wait_for_button("Ball 14");
        let menu = phone.panel("menu");
        for (name, place) in phone.named(Role::Button) {
            assert!(
                menu.contains(place.min) && menu.contains(place.max),
                "{name}"
            );
            assert!(place.size().min_element() > 43.9, "{name}");
        }
        phone.tap_button("Stripes");

        assert!(!phone.world().resource::<Menu>().is_open());
        assert_eq!(phone.ids(), FOUND);
        assert_eq!(
            phone.session().position().standing().group,
            Some(Group::Stripes)
        );
        if size == UPRIGHT {
            phone.wait_for_button("%");
        }
    }
}

#[test]
fn a_finger_changes_removes_adds_and_drags_balls() {
    let mut phone = Screen::with_photo(UPRIGHT);
    for button in ["Ball 14", "Make it 3", "Ball 2", "Remove"] {
        phone.tap_button(button);
        run_frames(&mut phone, 2);
    }
    let [near, far] = ["Ball 5", "Ball 6"].map(|name| phone.button(name).center());
    let bare = near.midpoint(far);
    phone.tap(bare);
    run_frames(&mut phone, 2);
    phone.tap_button("Make it 15");
    run_frames(&mut phone, 2);
    assert!(phone.button("Ball 15").center().distance(bare) < 0.5);

    // The finger need not be on the ball, which moves as far as it does.
    let (from, by) = (bare + vec2(5.0, 8.0), vec2(24.0, -16.0));
    phone.slide(from, by);
    run_frames(&mut phone, 2);
    let magnifier = phone.picture("Magnifier").unwrap();
    assert!(!magnifier.inflate(20.0).contains(from + by));
    phone.finger(0, TouchPhase::Ended, from + by);
    run_frames(&mut phone, 3);
    assert_eq!(phone.picture("Magnifier"), None);
    assert!(phone.button("Ball 15").center().distance(bare + by) < 0.5);

    phone.tap_button("Solids");
    assert_eq!(
        phone.ids(),
        ["cue", "1", "4", "5", "6", "8", "9", "3", "15"]
    );
}

#[test]
fn a_corner_that_is_dragged_has_the_balls_looked_for_again() {
    let mut phone = Screen::with_photo(UPRIGHT);
    let ball = phone.button("Ball 9").center();
    let corners =
        ["Corner 1", "Corner 2", "Corner 3", "Corner 4"].map(|name| phone.button(name).center());
    let corner = corners
        .into_iter()
        .max_by(|a, b| a.x.total_cmp(&b.x))
        .unwrap();
    let inwards = vec2(ball.x - 40.0 - corner.x, 0.0);
    phone.swipe(corner, inwards);
    let started = Instant::now();
    while phone.says("Ball 9") {
        assert!(started.elapsed() < Duration::from_secs(60));
    }
    phone.swipe(corner + inwards, -inwards);
    phone.wait_for_button("Ball 9");
}

#[test]
fn a_pad_reaches_a_mark_and_moves_it() {
    let mut screen = Screen::new(1280.0, 720.0);
    screen.send(Intent::OpenPicture(sample()));
    screen.wait_for_button("Ball 14");
    let pad = Pad::connect(&mut screen);
    let before = screen.named(Role::Button);
    for button in [
        GamepadButton::DPadLeft,
        GamepadButton::South,
        GamepadButton::DPadUp,
        GamepadButton::DPadUp,
    ] {
        pad.tap(&mut screen, button);
    }
    assert!(screen.picture("Magnifier").is_some());
    let after = screen.named(Role::Button);
    let steps = before.iter().filter_map(|(name, old)| {
        let new = after.iter().find(|it| it.0 == *name)?.1;
        (new.min.distance(old.min) > 0.1).then(|| (new.min - old.min).round())
    });
    assert_eq!(Vec::from_iter(steps), [vec2(0.0, -2.0)]);
    pad.tap(&mut screen, GamepadButton::South);
    assert_eq!(screen.picture("Magnifier"), None);
}

#[derive(Resource, Default)]
struct Coached(Vec<Coaching>);

/// Sends these until the picture has been read, and the layout is open.
fn open_photo(table: &mut TestTable, intents: &[PhotoIntent]) {
    table.send(Intent::NewGame(NewGame::new("snooker")));
    wait_until(table, |app| {
        app.world_mut()
            .write_message_batch(intents.iter().cloned().map(Intent::from));
        app.update();
        app.world().resource::<Session>().position().balls.len() < 16
    });
}

#[test]
fn it_opens_as_other_games_and_on_other_tables() {
    let mut table = TestTable::new(|app: &mut App| {
        app.init_resource::<Coached>()
            .add_observer(|it: On<Coaching>, mut all: ResMut<Coached>| all.0.push(*it));
    });
    table.send(Intent::OpenPicture(sample()));
    let game = |name: &str| PhotoIntent::SetGame(name.into());
    let open = |group| PhotoIntent::Open {
        group,
        advise: true,
    };
    let english = PhotoIntent::SetTable("english".into());
    open_photo(
        &mut table,
        &[game("blackball"), english, open(Some(Group::Yellows))],
    );
    let position = table.session().position();
    assert_eq!(position.standing().group, Some(Group::Yellows));
    for id in ["red-5", "yellow-6", "black"] {
        assert!(position.ball(&id.into()).is_some(), "{id}");
    }
    assert_eq!(
        table.world().resource::<TablePhysics>().table().length(),
        1.829
    );

    for intent in [game("9-ball"), open(None)] {
        table.send(intent);
    }
    assert_reported(&table, &["14", "not in this game"]);
    let select = |number| PhotoIntent::Select(Some(PhotoMark::Ball(number)));
    let remove = PhotoIntent::Remove;
    open_photo(
        &mut table,
        &[select(14), remove.clone(), select(0), remove, open(None)],
    );
    let position = table.session().position();
    assert_eq!(position.down, [3, 7].map(BallId::from));
    assert_eq!(position.in_hand, Some(InHand::Anywhere));

    for name in ["14.1", "international", "free"] {
        open_photo(&mut table, &[game(name), open(None)]);
    }
    // The coach was called once, and never sent away.
    assert_eq!(table.world().resource::<Coached>().0, [Coaching::Began]);
    assert_eq!(problems(&table).len(), 1);
}

#[test]
fn a_picture_that_cannot_be_read_is_refused_by_name_and_the_match_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let whole = fs::read(sample()).unwrap();
    for (name, content, words) in [
        (
            "IMG_1.HEIC",
            &b"\0\0\0\x18ftypheic"[..],
            "IMG_1.HEIC is not a JPEG",
        ),
        ("half.jpg", &whole[..whole.len() / 2], "half.jpg is damaged"),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
        let mut table = TestTable::new(());
        let before = table.session().position().clone();
        table.send(Intent::Open(folder.path().join(name)));
        let started = Instant::now();
        while problems(&table).is_empty() && started.elapsed() < Duration::from_secs(60) {
            table.update();
        }
        assert_reported(&table, &[words]);
        assert_eq!(*table.session().position(), before);
    }
}
