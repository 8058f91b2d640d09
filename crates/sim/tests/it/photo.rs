//! `photo`.

use std::fs;

use serde_json::Value;

use crate::program::Folder;

const SAMPLE: &[u8] = include_bytes!("../../../photo/tests/samples/table.jpg");
const CORNERS: &str = "--corners 125.6,427.7 886.7,520.7 776.9,275 289.2,246.7";

fn with_sample() -> Folder {
    let folder = Folder::with(&[("notes.jpg", "What should I have played?")]);
    fs::write(folder.path("table.jpg"), SAMPLE).unwrap();
    folder
}

fn balls(scene: &Value) -> Vec<(&str, [f64; 2])> {
    let balls = scene["balls"].as_array().unwrap().iter();
    let place = |ball: &Value| [0, 1].map(|axis| ball["pos"][axis].as_f64().unwrap());
    balls
        .map(|ball| (ball["id"].as_str().unwrap(), place(ball)))
        .collect()
}

#[test]
fn it_prints_a_scene_that_can_be_run_on_any_pool_table() {
    let folder = with_sample();
    for table in ["9ft", "english"] {
        let ran = folder.run(&format!("photo table.jpg {CORNERS} --table {table}"));
        let scene = ran.json();
        let ids = Vec::from_iter(balls(&scene).iter().map(|ball| ball.0));
        assert_eq!(ids, ["cue", "1", "2", "4", "5", "6", "8", "9", "14"]);
        fs::write(folder.path("scene.json"), &ran.out).unwrap();
        assert_eq!(balls(&folder.run("run scene.json").json()), balls(&scene));
    }
}

#[test]
fn with_no_corners_it_finds_them_and_says_which() {
    let folder = with_sample();
    let found = folder.run("photo table.jpg");
    let corners = found.err.strip_prefix("note: found ").unwrap();
    let found = &found.lines()[0];
    let again = folder.run(&format!("photo table.jpg {corners}")).json();
    let given = folder.run(&format!("photo table.jpg {CORNERS}")).json();
    for other in [again, given] {
        assert_eq!(balls(found).len(), balls(&other).len());
        // From the side, either end may be taken for the head.
        for ((id, [x, y]), (other_id, [u, v])) in balls(found).into_iter().zip(balls(&other)) {
            let apart = (x - u).hypot(y - v).min((x + u).hypot(y + v));
            assert!(id == other_id && apart < 0.02, "{id} {other_id} {apart}");
        }
    }
}

#[test]
fn a_bad_picture_or_bad_corners_are_refused_with_the_cause() {
    let folder = with_sample();
    for (arguments, words) in [
        (
            "notes.jpg",
            "notes.jpg: it is not a JPEG, PNG or WebP picture",
        ),
        ("absent.jpg", "absent.jpg: it could not be read"),
        (
            "table.jpg --corners 289,246 776,275 886,520 125,427",
            "do not go counter-clockwise",
        ),
        (
            "table.jpg --corners -20,740 300,740 300,600 -20,600",
            "no ball was found",
        ),
        ("table.jpg --table 6ft", "6ft"),
    ] {
        folder
            .run(&format!("photo {arguments}"))
            .assert_refused(words);
    }
    for corners in ["1,2 3,4 5,6", "1,2 3,4 5,6 7", "1,2 3,4 5,6 nan,8"] {
        assert_eq!(
            folder
                .run(&format!("photo table.jpg --corners {corners}"))
                .status,
            Some(2)
        );
    }
}
