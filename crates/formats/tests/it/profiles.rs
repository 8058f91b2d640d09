//! Profiles: keeping them, moving them, and what they say.

use std::fs;

use headstring_formats::{Catalog, Deed, Document, Entry, Profile, Store, open};
use headstring_rules::{Attempt, AttemptKind, Rating, Seeded};

use crate::fixtures::*;

fn pot(at: u64, cut: u8, made: bool) -> Entry {
    let mut attempt = Attempt::new(
        AttemptKind::Pot {
            cut,
            centimetres: 90,
        },
        made,
    );
    attempt.expected = 70;
    Entry::new(at, "8-ball", Deed::Shot(attempt))
}

fn rack(at: u64, guide: &str, won: bool) -> Entry {
    Entry::new(at, "9-ball", Deed::rack(guide, Rating::known(470.0), won))
}

fn profile(name: &str, entries: impl IntoIterator<Item = Entry>) -> Profile {
    let mut profile = Profile::new(name);
    profile.entries.extend(entries);
    profile
}

#[test]
fn a_hundred_thousand_shots_come_back_and_one_more_rewrites_only_a_small_file() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(&folder);
    let all = Vec::from_iter((0..100_001).map(|at| pot(at, 30, at % 3 > 0)));
    for evening in all.chunks(1_000) {
        store.add_to_profile("Zoë/2", evening).unwrap();
    }
    let (read, errors) = store.profile("ZOË/2");
    assert!(read.entries == all && errors.is_empty());
    assert_eq!(store.profile_names(), ["Zoë/2"]);
    let parts = fs::read_dir(folder.path().join("profiles/Zoë%2F2.profile")).unwrap();
    assert!(
        parts
            .map(|it| it.unwrap().metadata().unwrap().len())
            .all(|bytes| bytes < 400_000)
    );
}

#[test]
fn damage_costs_only_its_line_and_is_never_written_over() {
    let good = profile("Ann", [pot(1, 5, true), pot(2, 5, true)]).to_text();
    for (text, kept, cause) in [
        (good.replacen("true", "maybe", 1), 1, "line 2"),
        (good[..good.len() - 9].into(), 1, "line 3"),
        (good.replace("\"version\":1", "\"version\":2"), 0, "newer"),
        (String::new(), 0, "000001.jsonl"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (store, path) = (
            Store::at(&folder),
            write(folder.path(), "profiles/Ann.profile/000001.jsonl", &text),
        );
        store.add_to_profile("Ann", &[pot(3, 5, false)]).unwrap();
        let (read, errors) = store.profile("Ann");
        assert_eq!((read.entries.len(), errors.len()), (kept + 1, 1), "{cause}");
        assert_refused::<()>(Err(errors[0].clone()), &[cause]);
        assert!(fs::read_to_string(path).unwrap().starts_with(&text));
    }
}

#[test]
fn a_profile_moves_as_a_file_and_joins_the_one_that_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let [home, away] = ["home", "away"].map(|it| Store::at(folder.path().join(it)));
    let twins = [pot(1, 5, true), pot(1, 5, true), rack(4, "ray", true)];
    let file = home.export_profile(&profile("Ann", twins.clone())).unwrap();
    let saved_on_windows = fs::read_to_string(&file).unwrap().replace('\n', "\r\n\r\n");
    fs::write(&file, utf16(&saved_on_windows, u16::to_le_bytes)).unwrap();
    let Ok(Document::Profile(carried)) = open(&file, &Catalog::built_in()) else {
        panic!("no profile")
    };
    away.add_to_profile("ann", &[twins[0].clone(), pot(9, 5, false)])
        .unwrap();
    assert_eq!(
        [(); 2].map(|()| away.import_profile(&carried)),
        [Ok(2), Ok(0)]
    );
    let times = away.profile("Ann").0.entries.into_iter().map(|it| it.at);
    assert_eq!(Vec::from_iter(times), [1, 1, 4, 9]);
}

#[test]
fn a_profile_of_version_1_opens() {
    let Ok(Document::Profile(read)) = open(&sample("ann.profile.jsonl"), &Catalog::built_in())
    else {
        panic!("no profile")
    };
    assert_eq!((&*read.name, read.ratings("ray").len()), ("Ann", 1));
    assert!(read.has_beaten("beginner") && !read.has_beaten("club"));
    assert_eq!(
        (read.progress().by_cut[2].made, read.progress().breaks.tries),
        (1, 1)
    );
}

#[test]
fn each_guide_is_rated_apart() {
    let racks = (0..40).map(|at| rack(at, ["full", "off"][at as usize % 2], at % 2 == 0));
    let profile = profile("Ann", racks);
    let [full, off, ray] = ["full", "off", "ray"].map(|it| profile.ratings(it).pop());
    assert!(full.unwrap().points > 700.0 && off.unwrap().points < 200.0 && ray.is_none());
}

#[test]
fn the_weakest_skill_is_the_one_furthest_below_what_was_expected() {
    let mut rng = Seeded::new(1);
    assert_eq!(
        profile("Ann", [pot(0, 50, false)]).progress().weakest(),
        None
    );
    for (weak, drill) in [(5, "straight-in"), (30, "half-ball-cut"), (60, "thin-cut")] {
        let cuts = [5, 30, 60].into_iter().cycle().take(300);
        let shots = cuts.map(|cut| pot(0, cut, rng.f64() < if cut == weak { 0.4 } else { 0.7 }));
        let weakest = profile("Ann", shots).progress().weakest().unwrap();
        assert_eq!(weakest.drill, drill);
        assert!(Catalog::built_in().drills.get(drill).is_ok());
    }
}

#[test]
fn a_spreadsheet_gets_a_row_a_shot_and_no_formula() {
    let mut odd = pot(7, 30, true);
    odd.game = "=HYPERLINK(\"x\",1)".into();
    let csv = profile("Ann", [odd, rack(8, "ray", true)]).shots_as_csv();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        "\u{feff}unix_time,game,kind,cut_deg,distance_cm,made,expected_percent,foul,next_pot_percent\n\
         7,\"'=HYPERLINK(\"\"x\"\",1)\",pot,30,90,1,70,0,\n"
    );
}

#[test]
fn a_drill_that_is_kept_comes_back_as_a_mod() {
    let folder = tempfile::tempdir().unwrap();
    let (store, mut catalog) = (Store::at(&folder), Catalog::built_in());
    let mut drill = catalog.drills.get("bank").unwrap().clone();
    drill.title = "Rack 1: the bank".into();
    (0..2).for_each(|_| _ = store.keep_drill(&drill).unwrap());
    assert_eq!(catalog.load_mods(&store.mods_dir()), []);
    let kept = Vec::from_iter(catalog.drills.iter().filter(|it| it.1.title == drill.title));
    assert_eq!(kept.len(), 2);
    assert_eq!(
        (&kept[0].1.balls, &kept[0].1.goal),
        (&drill.balls, &drill.goal)
    );
    assert_eq!(kept[0].1.solution.len(), 1);
}
