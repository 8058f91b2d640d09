use headstring_formats::{Catalog, Scene};
use serde_json::{Value, json};

use crate::program::*;

fn keys(object: &Value) -> Vec<&str> {
    object
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect()
}

#[test]
fn a_result_is_the_physics_crates_to_the_last_bit() {
    let result = Folder::with(&[("pot.toml", POT)])
        .run("run pot.toml")
        .json();
    let scene = Scene::parse(POT, "pot", &Catalog::built_in()).unwrap();
    let motion = scene
        .physics()
        .unwrap()
        .simulate(&scene.balls, scene.shot)
        .unwrap();

    assert_eq!(keys(&result), ["duration", "balls", "events"]);
    assert_eq!(result["duration"], motion.duration());
    assert_eq!(
        result["balls"][0],
        json!({ "id": "cue", "pos": motion.end(0).pos, "pocket": null })
    );
    assert_eq!(result["balls"][1]["pocket"], "side-left");
    let events = result["events"].as_array().unwrap();
    assert_eq!(events.len(), motion.events().len());
    let (_, struck) = motion.events()[0].balls()[0];
    let struck = json!({ "id": "cue", "pos": [0.0, -0.2], "vel": struck.vel, "spin": struck.spin });
    assert_eq!(
        events[0],
        json!({ "t": 0.0, "kind": "strike", "miscue": false, "balls": [struck] })
    );
    let first = |kind: &str| events.iter().find(|event| event["kind"] == kind).unwrap();
    assert_eq!(first("ball")["balls"][1]["id"], "1");
    assert_eq!(first("pocket")["pocket"], "side-left");
    assert_eq!(first("stop")["balls"][0]["vel"], json!([0.0, 0.0]));
}

#[test]
fn a_rail_is_named_and_events_can_be_left_out() {
    let folder = Folder::with(&[(
        "up.json",
        r#"{"balls": [{"id": 1, "pos": [1, 0], "vel": [1, 0]}]}"#,
    )]);
    let result = folder.run("run up.json").json();
    let mut events = result["events"].as_array().unwrap().iter();
    assert_eq!(
        events.find(|event| event["kind"] == "rail").unwrap()["rail"],
        "foot"
    );
    let brief = folder.run("run up.json --no-events").json();
    assert_eq!(
        brief,
        json!({ "duration": result["duration"], "balls": result["balls"] })
    );
}

#[test]
fn a_game_gets_a_ruling() {
    let scratch = "balls = [{ id = 'cue', pos = [0, 0.25], vel = [0, 1.5], spin = [-52, 0, 0] },
        { id = 9, pos = [0, 0.45] }]\ngame.rules = '9-ball'";
    let mut ruling = Folder::with(&[("a.toml", scratch)])
        .run("run a.toml")
        .json()["ruling"]
        .take();
    assert!(
        ruling["reason"]
            .take()
            .as_str()
            .unwrap()
            .contains("cue ball")
    );
    let expected = json!({ "foul": "scratch", "outcome": "pass", "ball_in_hand": "anywhere",
        "spotted": ["9"], "points": 0, "opponent_points": 0, "opponent_points": 0, "reason": null });
    assert_eq!(ruling, expected);
}

#[test]
fn a_bad_scene_is_one_message_and_a_failure() {
    let folder = Folder::with(&[
        ("typo.toml", &POT.replace("top", "tpo")),
        (
            "modded.toml",
            &format!("{POT}game.rules = 'carom'\n[mods.carom]"),
        ),
        ("no-cue.toml", "balls = []\ngame.rules = '8-ball'"),
    ]);
    folder
        .run("run typo.toml")
        .assert_refused("typo.toml, line 3, at shot.tpo");
    folder
        .run("run no-cue.toml")
        .assert_refused("no-cue.toml: at balls: a ruling needs");
    for command in ["run", "bench", "diagram"] {
        let refusal = folder.run(&format!("{command} modded.toml"));
        refusal.assert_refused("modded.toml: the scene needs the Rust mod \"carom\"");
        folder
            .run(&format!("{command} gone.jsonl"))
            .assert_refused("gone.jsonl: could not be read");
    }
}

#[test]
fn data_mods_work_and_a_broken_one_is_only_a_warning() {
    let ran = Folder::with(&[
        ("mods/tables/long.toml", "length = 10\nwidth = 2"),
        ("mods/physics/torn.toml", "[cloth"),
        (
            "far.toml",
            "table = 'Long'\nballs = [{ id = 1, pos = [4, 0] }]",
        ),
    ])
    .run("run far.toml");
    assert_eq!(ran.status, Some(0));
    assert_eq!(ran.lines()[0]["balls"][0]["pos"], json!([4.0, 0.0]));
    assert!(ran.err.starts_with("warning: ") && ran.err.contains("torn.toml, line 1"));
}

#[test]
fn the_example_in_the_help_works() {
    let help = Folder::with(&[]).run("--help").out;
    let scene = help
        .lines()
        .filter(|line| line.contains(" = "))
        .collect::<Vec<_>>()
        .join("\n");
    let folder = Folder::with(&[("shot.toml", &scene)]);
    assert_eq!(
        folder.run("run shot.toml").json()["balls"][1]["pocket"],
        "side-left"
    );
    let version = concat!("headstring-sim ", env!("CARGO_PKG_VERSION"));
    assert!(folder.run("--version").out.starts_with(version));
    assert_eq!(folder.run("rnu shot.toml").status, Some(2));
}

#[test]
fn a_table_in_inches_is_played_with_a_warning() {
    let scene = "table = { length = 100, width = 50 }\nballs = [{ id = 1, pos = [25, 12] }]";
    let ran = Folder::with(&[("a.toml", scene)]).run("run a.toml");
    assert_eq!(ran.status, Some(0));
    assert!(
        ran.err
            .starts_with("warning: a.toml: the table is 100 m by 50 m; lengths are in metres")
    );
}

#[test]
fn a_files_name_cannot_command_the_terminal() {
    let ran = Folder::with(&[]).run("run \u{1b}[2J.jsonl");
    ran.assert_refused("?[2J.jsonl");
}
