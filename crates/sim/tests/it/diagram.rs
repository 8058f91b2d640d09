use std::fs;

use crate::program::*;

#[test]
fn a_shot_is_drawn_to_a_file_or_to_standard_output() {
    let folder = Folder::with(&[("pot.toml", POT)]);
    assert_eq!(folder.run("diagram pot.toml -o pot.svg").status, Some(0));
    let svg = fs::read_to_string(folder.path("pot.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("1 in side-left"));
    assert_eq!(folder.run("diagram pot.toml").out, svg);
    assert!(
        folder
            .run("diagram pot.toml --balls Color-Blind")
            .out
            .contains("#ffc300")
    );
    folder
        .run("diagram pot.toml --balls colourblind")
        .assert_refused("\"colour-blind\"?");
}

#[test]
fn a_game_is_drawn_with_its_own_balls() {
    let scene = "balls = [{ id = 'cue', pos = [0, 0] }, { id = 'red', pos = [1, 0] }]";
    let folder = Folder::with(&[(
        "carom.toml",
        &format!("{scene}\ngame.rules = 'three-cushion'"),
    )]);
    let [usual, own, standard] = ["", " --balls carom", " --balls standard"]
        .map(|balls| folder.run(&format!("diagram carom.toml{balls}")).out);
    assert!(usual == own && usual != standard);
}

#[test]
fn one_line_of_a_recording_can_be_drawn() {
    let folder = Folder::with(&[("shots.jsonl", &(line(30) + &line(33)))]);
    assert!(
        folder
            .run("diagram shots.jsonl --line 2")
            .out
            .contains(">33</text>")
    );
    folder.run("diagram shots.jsonl").assert_refused("--line");
    folder
        .run("diagram shots.jsonl --line 3")
        .assert_refused("no scene on line 3");
}

#[test]
fn a_failure_destroys_no_file() {
    let folder = Folder::with(&[("pot.toml", POT), ("bad.toml", "["), ("old.svg", "old")]);
    folder
        .run("diagram pot.toml -o pot.toml")
        .assert_refused(".svg");
    folder
        .run("diagram bad.toml -o old.svg")
        .assert_refused("bad.toml");
    folder
        .run("diagram pot.toml -o no/such.svg")
        .assert_refused("could not be written");
    assert_eq!(fs::read_to_string(folder.path("pot.toml")).unwrap(), POT);
    assert_eq!(fs::read_to_string(folder.path("old.svg")).unwrap(), "old");
}

#[test]
fn a_diagram_never_replaces_a_file_of_another_kind() {
    let folder = Folder::with(&[("pot", POT), ("scene.svg", POT)]);
    for output in ["./pot", "scene.svg"] {
        let ran = folder.run(&format!("diagram pot -o {output}"));
        ran.assert_refused("not an SVG picture");
        assert_eq!(fs::read_to_string(folder.path(output)).unwrap(), POT);
    }
    for _again in 0..2 {
        assert_eq!(folder.run("diagram pot -o picture").status, Some(0));
    }
}
