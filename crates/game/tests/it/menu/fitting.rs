//! On a touch screen of any size, every page fits and every control is large enough for a finger.

use std::fs;

use headstring::{
    Analyse, OnlineIntent, OnlineMatch, Settings, bevy::input::touch::TouchPhase,
    egui::accesskit::Role, prelude::*,
};

use super::Phone;
use crate::{fixtures::*, online::Host};

const THUMB: f32 = 44.0;
/// egui rounds places to a fraction of a pixel.
const SLACK: f32 = 0.1;

impl Phone {
    /// Notes what is wrong with the page on show, at each end of the UI scale and at the usual size.
    fn inspect(&mut self, faults: &mut Vec<String>) {
        for ui_scale in [1.5, 0.75, 1.0] {
            self.world_mut().resource_mut::<Settings>().ui_scale = ui_scale;
            run_frames(self, 4);
            let menu = self.panel("menu");
            let page = format!("{} at {ui_scale}", self.page().unwrap());
            if !self.is_in_sight(menu) {
                faults.push(format!("{page} is at {menu:?}"));
            }
            let widgets = self.widgets();
            assert!(widgets.iter().any(|it| it.name == "Close"), "{page}");
            for widget in widgets {
                let Rect { min, max } = widget.place;
                let is_small = widget.place.size().min_element() < THUMB - SLACK;
                if widget.is_control && is_small {
                    faults.push(format!("{page} has a small {widget:?}"));
                }
                let is_content = widget.is_control || widget.role == Role::Label;
                if is_content && (min.x < menu.min.x || max.x > menu.max.x - 6.0) {
                    faults.push(format!("{page} overflows with {widget:?}"));
                }
            }
        }
    }

    /// Drags the page until a control is in sight, and taps it.
    #[track_caller]
    fn reach(&mut self, name: &str) {
        self.wait_until(|phone| phone.find(name).is_some());
        let menu = self.panel("menu");
        // From here to there lies the page, between the header and a notice.
        let (top, bottom) = (menu.min.y + 64.0, menu.max.y - 64.0);
        // A drag that begins on a slider works that, so one that moves nothing is tried lower down.
        let mut lower = 0.0;
        while lower < 100.0 {
            let place = self.find(name).unwrap();
            let by = place.center().y.clamp(top, bottom) - place.center().y;
            if by == 0.0 {
                break;
            }
            let from = vec2(menu.min.x + 20.0, top.midpoint(bottom) + lower);
            let by = Vec2::Y * 100f32.copysign(by);
            self.slide(from, by);
            // A finger that rests before it lifts does not fling the page.
            run_frames(self, 4);
            self.finger(0, TouchPhase::Ended, from + by);
            run_frames(self, 2);
            if self.find(name) == Some(place) {
                lower += 50.0;
            }
        }
        self.press(&[name]);
    }
}

fn every_page_fits(size: [f32; 2]) {
    let (home, host) = (tempfile::tempdir().unwrap(), Host::standard());
    let long_name = "WWWWWWWWWWWWWWWW";
    let settings = format!("version = 1\n[set_up]\nnames = ['{long_name}']");
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    let mut phone = Phone::new(size, home.path(), host.own_page());
    let faults = &mut vec![];

    // An unfinished match, a save and a notice fill the pages that list them.
    let seats = [Seat::Person(long_name.into()), person()];
    phone.send(Intent::NewGame(NewGame::new("9-ball").with_seats(seats)));
    for intent in [
        Intent::StartAiming,
        Intent::SetStroke(Stroke::new(0.0, 0.05)),
        Intent::Shoot,
    ] {
        phone.send(intent);
    }
    phone.wait_until(|phone| phase(phone) == Phase::Looking);
    phone.send(Intent::SaveMatch(
        "A long name for the final of the cup".into(),
    ));
    phone.send(Intent::ConcedeRack);
    phone.send(Analyse);
    phone.wait_until(|phone| phone.find("The shots that decided it").is_some());
    phone.inspect(faults);
    phone.send(Intent::NewGame(NewGame::new("free")));

    for taps in [
        &["The computer", "8-ball"][..],
        &["The computer", "Race to 3"],
        &["The computer", "House rules"],
        &["The computer", "League play", "Doubles", "APA skill levels"],
        &["A friend", "Online", "▸ The server's tables"],
        &["Practice", "Puzzles"],
        &[
            "Practice",
            "My table",
            "Tap at the far cushion",
            "Tap at the near cushion",
            "Tap when it stops",
        ],
        &["Photo"],
        &[
            "My progress",
            "Ladder",
            "Rating",
            "Knockout",
            "Make the draw",
        ],
        &["Unfinished", "Discard"],
        &["Table"],
        &["Files", "Rename"],
        &["Help"],
        &["Settings", "Controls"],
    ] {
        phone.send(Intent::Dismiss);
        phone.send(Intent::Menu);
        for name in taps {
            phone.reach(name);
            phone.inspect(faults);
        }
    }
    for page in ["Play", "headstring:On your own", "headstring:A friend"] {
        phone.send(Intent::OpenMenu(page.into()));
        phone.inspect(faults);
    }

    phone.reach("Send a link");
    phone.wait_until(|phone| phone.find("Copy the link").is_some());
    phone.inspect(faults);
    let link = phone
        .world()
        .resource::<OnlineMatch>()
        .link()
        .unwrap()
        .clone();
    phone.reach("Leave the table");
    phone.send(Intent::OpenMenu("headstring:My matches".into()));
    phone.wait_until(|phone| phone.find("Forget").is_some());
    phone.inspect(faults);
    phone.send(OnlineIntent::Forget(link.clone()));
    phone.wait_until(|phone| phone.find("Forget").is_none());
    phone.send(OnlineIntent::Visit(link));
    phone.wait_until(|phone| phone.find("Watch").is_some());
    phone.inspect(faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn on_a_phone_held_upright() {
    every_page_fits([390.0, 844.0]);
}

#[test]
fn on_a_phone_on_its_side() {
    every_page_fits([844.0, 390.0]);
}

#[test]
fn on_a_small_phone() {
    every_page_fits([360.0, 640.0]);
}

#[test]
fn on_a_tablet() {
    every_page_fits([1180.0, 820.0]);
}
