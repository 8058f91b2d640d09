//! `advise`.

use crate::program::{Folder, POT};

const ON_SOLIDS: &str = r#"
balls = [
    { id = "cue", pos = [0.1, 0] }, { id = "5", pos = [0.03, 0.42] }, { id = "6", pos = [0.8, -0.3] },
    { id = "8", pos = [-0.8, 0.3] }, { id = "12", pos = [1.15, 0.52] },
]
game = { rules = "8-ball", group = "solids" }
"#;

#[test]
fn three_shots_are_printed_with_their_chances_and_strokes() {
    let ran = Folder::with(&[("a.toml", ON_SOLIDS)]).run("advise a.toml");
    let lines: Vec<_> = ran.out.lines().collect();
    assert_eq!((ran.status, lines.len()), (Some(0), 6), "{}", ran.out);
    assert!(
        lines[0].starts_with("1. The 5 in the left side, with "),
        "{}",
        ran.out
    );
    assert!(
        lines
            .chunks(2)
            .all(|shot| shot[0].ends_with('%') && shot[1].contains("aim_deg = "))
    );
    assert!(!ran.out.contains("he 12"), "{}", ran.out);
}

#[test]
fn the_advised_scenes_play_as_advised() {
    let folder = Folder::with(&[("a.toml", ON_SOLIDS)]);
    std::fs::write(
        folder.path("a.jsonl"),
        folder.run("advise a.toml --level pro --scenes").out,
    )
    .unwrap();
    let results = folder.run("run a.jsonl --no-events").lines();
    assert_eq!(results.len(), 3);
    assert!(
        results
            .iter()
            .all(|result| result["ruling"]["foul"].is_null())
    );
    assert_eq!(results[0]["ruling"]["outcome"], "continue");
}

#[test]
fn without_a_game_any_ball_will_do() {
    let ran = Folder::with(&[("a.toml", POT)]).run("advise a.toml --level beginner");
    assert!(
        ran.out.starts_with("1. The 1 in the left side"),
        "{}",
        ran.out
    );
    assert!(!ran.out.contains("safe"), "{}", ran.out);
}

#[test]
fn a_scene_with_no_shot_to_play_is_refused() {
    let refuses = |scene: &str, words| {
        Folder::with(&[("a.toml", scene)])
            .run("advise a.toml")
            .assert_refused(words)
    };
    refuses(
        r#"balls = [{ id = "cue", pos = [0, 0] }]"#,
        "a.toml: there is no ball to play at",
    );
    refuses(&ON_SOLIDS.replace("cue", "red"), "named \"cue\"");
    refuses(
        &ON_SOLIDS.replace("[0.1, 0]", "[0.1, 0], vel = [1, 0]"),
        "at rest",
    );
}

#[test]
fn directions_are_given_for_a_rating() {
    let ran = Folder::with(&[("a.toml", ON_SOLIDS)]).run("advise a.toml --rating 450 --directions");
    let second = ran.out.lines().nth(1).unwrap();
    for words in ["Hit the 5 full.", "Strike ", "table length"] {
        assert!(second.contains(words), "{}", ran.out);
    }
}
