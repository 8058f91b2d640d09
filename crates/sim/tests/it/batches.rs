use std::{
    io::{BufRead, BufReader, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::program::*;

fn batch(lines: usize) -> String {
    (0..lines).map(line).collect()
}

#[test]
fn results_are_in_order_and_the_same_on_any_number_of_threads() {
    let folder = Folder::with(&[("many.jsonl", &batch(1000))]);
    let [one, many] = ["1", "7"].map(|threads| {
        Ran::of(
            folder
                .command("run many.jsonl")
                .env("RAYON_NUM_THREADS", threads),
        )
    });
    assert!(one.out == many.out);
    assert_eq!((many.status, &*many.err), (Some(0), ""));
    let firsts = many
        .lines()
        .into_iter()
        .map(|mut result| result["balls"][0]["id"].take());
    assert!(firsts.eq((0..1000).map(|number| number.to_string())));
}

#[test]
fn a_bad_line_gets_an_error_and_the_rest_go_on() {
    let text = [&line(0), "\n", "{\"blals\": []}\n", &line(1)].concat();
    let ran = Folder::with(&[("SHOTS.JSONL", &text)]).run("run SHOTS.JSONL");
    let [first, bad, last] = &ran.lines()[..] else {
        panic!("{}", ran.out)
    };
    assert_eq!(
        (&first["balls"][0]["id"], &last["balls"][0]["id"]),
        (&"0".into(), &"1".into())
    );
    let error = r#"SHOTS.JSONL, line 3, at blals: unknown key "blals"; did you mean "balls"?"#;
    assert_eq!(bad, &serde_json::json!({ "error": error }));
    assert_eq!(ran.status, Some(1));
    assert!(ran.err.contains("1 of 3"));
}

#[test]
fn standard_input_is_answered_line_by_line() {
    let folder = Folder::with(&[]);
    let mut sim = folder.command("run -").spawn().unwrap();
    let (mut input, output) = (sim.stdin.take().unwrap(), sim.stdout.take().unwrap());
    let (answer, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(output)
            .lines()
            .try_for_each(|l| answer.send(l.unwrap()))
    });
    let (half, rest) = (
        "{\"balls\": [{\"id\": \"split\", ",
        "\"pos\": [0, 0]}]}\r\n",
    );
    let conversation = [
        ("{}\n".to_string(), "standard input, line 1"),
        (line(1) + "\n", "\"id\":\"1\""),
        (line(2) + half, "\"id\":\"2\""),
        (rest.to_string(), "\"id\":\"split\""),
    ];
    for (question, expected) in conversation {
        input.write_all(question.as_bytes()).unwrap();
        assert!(
            answers
                .recv_timeout(Duration::from_secs(60))
                .unwrap()
                .contains(expected)
        );
    }
    drop(input);
    assert_eq!(sim.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_it_quietly_even_with_endless_input() {
    let folder = Folder::with(&[]);
    let mut sim = folder.command("run -").spawn().unwrap();
    let mut input = sim.stdin.take().unwrap();
    thread::spawn(move || while input.write_all(line(1).as_bytes()).is_ok() {});
    assert!(
        BufReader::new(sim.stdout.take().unwrap())
            .lines()
            .next()
            .is_some()
    );
    let ended = sim.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &[][..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    let folder = Folder::with(&[("many.jsonl", &batch(3))]);
    let full = std::fs::File::options()
        .write(true)
        .open("/dev/full")
        .unwrap();
    Ran::of(folder.command("run many.jsonl").stdout(full)).assert_refused("could not be written");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_lines() {
    let folder = Folder::with(&[]);
    let mut sim = folder
        .command("run -")
        .env("RAYON_NUM_THREADS", "2")
        .spawn()
        .unwrap();
    let mut input = sim.stdin.take().unwrap();
    let lines = line(0).repeat(100);
    thread::spawn(move || while input.write_all(lines.as_bytes()).is_ok() {});
    let mut results = BufReader::new(sim.stdout.take().unwrap()).lines();
    let mut kilobytes_after = |lines| {
        results.nth(lines).unwrap().unwrap();
        let status = std::fs::read_to_string(format!("/proc/{}/status", sim.id())).unwrap();
        let line = status
            .lines()
            .find(|line| line.starts_with("VmRSS"))
            .unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let (early, late) = (kilobytes_after(2000), kilobytes_after(40_000));
    drop(results);
    sim.wait().unwrap();
    // Keeping the results would take 30 MB, and keeping the lines alone over 4 MB.
    assert!(late < early + 3000, "{early} kB grew to {late} kB");
}

#[test]
fn bench_counts_every_shot_and_stops_at_a_bad_one() {
    let other_table =
        "{\"table\": {\"length\": 9, \"width\": 2}, \"balls\": [{\"id\": 1, \"pos\": [4, 0]}]}\n";
    let folder = Folder::with(&[
        ("many.jsonl", &(batch(300) + other_table + &batch(2))),
        ("bad.jsonl", &(batch(2) + "[]")),
        ("empty.jsonl", "\n"),
    ]);
    let figures = folder.run("bench many.jsonl").json();
    assert_eq!(
        (figures.as_object().unwrap().len(), &figures["shots"]),
        (2, &303.into())
    );
    assert!(figures["shots_per_second"].as_f64().unwrap() > 0.0);
    folder
        .run("bench bad.jsonl")
        .assert_refused("bad.jsonl, line 3");
    folder.run("bench empty.jsonl").assert_refused("no scene");
}
