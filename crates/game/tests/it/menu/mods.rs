//! What the menu has for mods: seats for three, and links to data.

use headstring::formats::DataKind;

use super::*;
use crate::{mod_links::squat_table, mods::cutthroat};

const UPRIGHT: [f32; 2] = [390.0, 844.0];

#[test]
fn among_three_a_computer_can_have_the_first_seat_and_a_person_the_second() {
    let home = tempfile::tempdir().unwrap();
    let mut phone = Phone::new(UPRIGHT, home.path(), cutthroat::plugin);
    let mut settings = phone.world_mut().resource_mut::<headstring::Settings>();
    settings.set_up.game = "cutthroat".into();
    phone.send(Intent::OpenMenu("headstring:The computer".into()));
    run_frames(&mut phone, 2);
    phone.press(&["Players"]);
    for (seat, name) in [(0, "Club"), (1, "Person")] {
        let mut places = phone.widgets();
        places.retain(|it| it.name == name);
        places.sort_by(|a, b| a.place.min.y.total_cmp(&b.place.min.y));
        phone.tap(places[seat].place.center());
    }
    phone.press(&["Back", "Play"]);
    let seats = [0, 1, 2].map(|seat| phone.session().computer_in(seat));
    assert_eq!(seats, [Some("club"), None, Some("beginner")]);
}

#[test]
fn the_files_page_leads_to_a_link_that_holds_the_mod() {
    let home = tempfile::tempdir().unwrap();
    let mut phone = Phone::new(UPRIGHT, home.path(), no_mods);
    phone.send(squat_table());
    phone.send(Intent::OpenMenu("Files".into()));
    run_frames(&mut phone, 2);
    phone.press(&["Share a mod…", "squat"]);
    let mut widgets = phone.widgets().into_iter();
    let link = widgets.find(|it| it.name.contains("#mod=")).unwrap().name;
    let data = headstring::formats::DataMod::from_link(&link).unwrap();
    assert_eq!(
        (data.kind, &data.content["width"]),
        (DataKind::Table, &1.5.into())
    );
}
