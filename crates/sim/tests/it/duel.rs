//! `duel`.

use serde_json::{Value, json};

use crate::program::{Folder, Ran};

const QUICK: &str = "duel --rules 9-ball --players casual,beginner --racks 3";

fn total(counts: &Value) -> u64 {
    counts
        .as_array()
        .unwrap()
        .iter()
        .map(|count| count.as_u64().unwrap())
        .sum()
}

#[test]
fn the_result_counts_every_rack_and_the_breaks_alternate() {
    let result = Folder::with(&[]).run(&format!("{QUICK} --json")).json();
    let keys: Vec<_> = result.as_object().unwrap().keys().collect();
    assert_eq!(
        keys,
        [
            "racks",
            "wins",
            "breaks",
            "break_and_runs",
            "mean_think_seconds",
            "high_runs",
            "points_per_inning"
        ]
    );
    assert_eq!(
        (&result["racks"], &result["breaks"]),
        (&json!(3), &json!([2, 1]))
    );
    assert_eq!(total(&result["wins"]), 3);
    for seat in 0..2 {
        assert!(result["break_and_runs"][seat].as_u64() <= result["wins"][seat].as_u64());
        assert!(result["mean_think_seconds"][seat].as_f64().unwrap() > 0.0);
    }
}

#[test]
fn the_table_gives_each_share_with_its_interval() {
    let ran = Folder::with(&[]).run("duel --players PRO,beginner --racks 1");
    let rows: Vec<_> = ran.out.lines().collect();
    // Wilson's interval for one success in one trial is from 0.2065 to 1.
    assert!(
        rows[1].starts_with("pro       1/1 100.0% (20.7-100.0) "),
        "{}",
        ran.out
    );
    assert!(
        rows[2].starts_with("beginner  0/1 0.0% (0.0-79.3) "),
        "{}",
        ran.out
    );
}

#[test]
fn a_long_name_widens_its_column() {
    let ran = Folder::with(&[]).run("duel --players first-timer,pro --racks 1");
    let rows: Vec<_> = ran.out.lines().collect();
    assert_eq!(rows[1].find('/'), rows[2].find('/'));
    assert!(rows[1].starts_with("first-timer "));
}

#[test]
fn a_record_replays_to_the_same_racks() {
    let folder = Folder::with(&[]);
    folder
        .run(&format!("{QUICK} --json --record shots.jsonl"))
        .json();
    let replayed = folder.run("run shots.jsonl --no-events").lines();
    let ends = |shot: &&Value| matches!(shot["ruling"]["outcome"].as_str(), Some("win" | "loss"));
    assert_eq!(replayed.iter().filter(ends).count(), 3);

    let recorded = std::fs::read_to_string(folder.path("shots.jsonl")).unwrap();
    let scenes = recorded
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let one = |scene: &Value| {
        scene["balls"]
            .as_array()
            .unwrap()
            .iter()
            .find(|ball| ball["id"] == "1")
            .cloned()
    };
    let mut followed = 0;
    for (shot, next) in replayed.iter().zip(scenes.skip(1)) {
        if let (Some(ended), Some(began), "play") = (
            one(shot),
            one(&next),
            next["game"]["stage"].as_str().unwrap_or("play"),
        ) {
            assert_eq!(ended["pos"], began["pos"]);
            followed += 1;
        }
    }
    assert!(followed > 0);
}

#[test]
fn a_seed_gives_the_same_shots_with_any_number_of_threads() {
    let shots = |threads: &str, seed: u32| {
        let folder = Folder::with(&[]);
        let mut command = folder.command(&format!(
            "duel --players club,casual --racks 1 --json --seed {seed} --record a.jsonl"
        ));
        Ran::of(command.env("RAYON_NUM_THREADS", threads)).json();
        std::fs::read(folder.path("a.jsonl")).unwrap()
    };
    let alone = shots("1", 4);
    assert!(alone == shots("3", 4) && alone != shots("1", 5));
}

#[test]
fn three_cushion_is_played_to_the_points_given_and_its_runs_add_up() {
    let folder = Folder::with(&[]);
    let duel = "duel --rules three-cushion --players pro,club --racks 2 --points 3";
    let result = folder
        .run(&format!("{duel} --json --record a.jsonl"))
        .json();
    let shots = folder.run("run a.jsonl --no-events").lines();
    let (mut player, mut run, mut rack) = (0, 0, 0);
    let (mut points, mut innings, mut highest) = ([0; 2], [0; 2], [[0; 2]; 2]);
    for ruling in shots.iter().map(|shot| &shot["ruling"]) {
        run += ruling["points"].as_u64().unwrap();
        if ruling["outcome"] != "continue" {
            points[player] += run;
            innings[player] += 1;
            highest[player][rack] = run.max(highest[player][rack]);
            rack += usize::from(ruling["outcome"] == "win");
            player = if ruling["outcome"] == "win" {
                rack
            } else {
                1 - player
            };
            run = 0;
        }
    }
    let averages = [0, 1].map(|player| points[player] as f64 / f64::from(innings[player]));
    assert_eq!(result["high_runs"], json!(highest));
    assert_eq!(result["points_per_inning"], json!(averages));
    assert!((6..=10).contains(&(points[0] + points[1])), "{points:?}");
}

#[test]
fn a_drawn_game_is_nobodys() {
    let folder = Folder::with(&[("mods/house-rules/level.toml", "equalising_inning = true")]);
    let ran = folder
        .run("duel --rules straight-rail --preset level --points 1 --players champion,champion --racks 2");
    let won = ran.out.matches("champion  1/2").count();
    let drawn = format!("Drawn: {}.", 2 - won);
    assert!(ran.out.contains(&drawn), "{}{}", ran.out, ran.err);
}

#[test]
fn a_game_is_refused_a_table_that_does_not_suit_it() {
    let folder = Folder::with(&[]);
    folder
        .run("duel --rules three-cushion --table 9ft")
        .assert_refused("it has pockets");
    folder
        .run("duel --rules snooker --table carom")
        .assert_refused("it has no pockets");
    folder
        .run("duel --table carom")
        .assert_refused("it has no pockets");
}

#[test]
fn wrong_options_are_explained() {
    let folder = Folder::with(&[("scene.toml", "kept")]);
    for (players, words) in [
        ("club,expert", "no level \"expert\""),
        ("club", "two levels"),
        ("club,pro,pro", "two levels"),
    ] {
        let ran = folder.run(&format!("duel --players {players}"));
        assert!(
            ran.status == Some(2) && ran.err.contains(words),
            "{}",
            ran.err
        );
    }
    assert_eq!(folder.run("duel --racks 0").status, Some(2));
    folder.run("duel --rules 8ball").assert_refused("8-ball");
    folder
        .run("duel --rules free")
        .assert_refused("not a game for two");
    folder
        .run("duel --record missing/a.jsonl")
        .assert_refused("could not be written");
    folder
        .run("duel --record scene.toml")
        .assert_refused("should end in .jsonl");
    assert_eq!(
        std::fs::read_to_string(folder.path("scene.toml")).unwrap(),
        "kept"
    );
}
