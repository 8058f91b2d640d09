//! What is on disk: its version, its age, and what happens when there is no room.

use std::fs;

use rusqlite::Connection;

use crate::support::*;

fn database(host: &Host) -> Connection {
    Connection::open(host.options.data.join("matches.sqlite")).unwrap()
}

/// A later release may say more, and nothing else.
fn assert_holds(now: &Value, then: &Value) {
    match then {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, it)| assert_holds(&now[key], it)),
        Value::Array(items) => {
            assert_eq!(now.as_array().unwrap().len(), items.len());
            (0..items.len()).for_each(|index| assert_holds(&now[index], &then[index]));
        }
        Value::Number(number) => assert_eq!(now.as_f64(), number.as_f64()),
        _ => assert_eq!(now, then),
    }
}

#[test]
fn a_database_of_version_1_opens_whole_and_is_played_on() {
    let mut host = Host::stopped(standard());
    host.options.limits.days = u32::MAX;
    let sample = include_bytes!("../samples/matches-v1.sqlite");
    fs::write(host.options.data.join("matches.sqlite"), sample).unwrap();
    host.restart();

    // What the server said when the sample was made.
    let said: Value = serde_json::from_str(include_str!("../samples/matches-v1.json")).unwrap();
    let mut seats = [host.client(), host.client()];
    for (seat, client) in seats.iter_mut().enumerate() {
        let guest = json!({"token": said["tokens"][seat], "since": 0});
        assert_eq!(
            client.ask(join(&said["match"], guest), "seated")["seat"],
            seat
        );
        assert_holds(&client.until("history")["moves"], &said["moves"]);
        assert_holds(&client.until("state")["scene"]["balls"], &said["balls"]);
        assert_holds(&client.until("room"), &said["room"]);
    }
    let (turn, number) = (
        said["room"]["turn"].as_u64(),
        said["moves"].as_array().unwrap().len(),
    );
    let shot = answer(&json!({"number": number}), nudge());
    assert_eq!(
        seats[turn.unwrap() as usize].ask(shot, "moved")["number"],
        number
    );
}

#[test]
fn a_database_that_cannot_be_used_is_named_and_left_as_it_is() {
    let mut host = Host::usual();
    assert_says(host.failure(), "another server is using it");
    host.stop();
    let file = host.options.data.join("matches.sqlite");
    let check = |cause| {
        let before = fs::read(&file).unwrap();
        let failure = host.failure();
        assert_says(&failure, cause);
        assert_says(failure, &host.options.data.display().to_string());
        assert_eq!(fs::read(&file).unwrap(), before);
    };
    database(&host)
        .pragma_update(None, "user_version", 2)
        .unwrap();
    check("is of version 2");
    database(&host)
        .pragma_update(None, "application_id", 7)
        .unwrap();
    check("another program's database");
    fs::write(&file, "Shopping: chalk, tips, a new cloth.\n".repeat(50)).unwrap();
    check("not a database");
}

#[test]
fn a_full_disk_refuses_the_move_and_loses_nothing() {
    let mut host = Host::with(standard(), |options| options.limits.megabytes = 1);
    let mut pair = Pair::new(host.address(), json!({"game": "8-ball", "race": 100}));
    let (mut player, mut moves) = (Player::new(&host.rulebook, &pair.start, 1), vec![]);
    let refused_play = loop {
        let (play, turn) = (player.choose(&pair.state), pair.turn());
        pair.seats[turn].send(&answer(&pair.state, play.clone()));
        let mut news = pair.seats[turn].news();
        let overheard = pair.seats[1 - turn].news();
        if news[0]["type"] == "refused" {
            assert_says(&news[0]["reason"], "disk is full. Nothing has changed.");
            assert!(overheard.is_empty() && moves.len() > 100);
            break play;
        }
        pair.state = news.remove(1);
        moves.push(news.remove(0));
    };
    let before = pair.state.clone();
    pair.rejoin(host.address());
    assert_eq!(pair.state, before);

    host.options.limits.megabytes = 2;
    host.restart();
    pair.rejoin(host.address());
    moves.push(pair.play(refused_play));
    assert_eq!(player.replay(&moves), pair.state["standing"]);
}

#[test]
fn a_match_is_kept_for_its_days_after_the_last_move_and_then_forgotten() {
    let mut host = Host::usual();
    let [mut old, mut recent] = [(); 2].map(|()| Pair::new(host.address(), json!({})));
    old.play(smash());
    recent.play(smash());
    host.stop();
    for (pair, days) in [(&old, 91), (&recent, 89)] {
        let sql = "UPDATE matches SET touched = touched - ?1 * 86400 WHERE code = ?2";
        database(&host)
            .execute(sql, (days, pair.code.as_str()))
            .unwrap();
    }
    host.restart();
    recent.rejoin(host.address());
    // The server forgets in the background.
    let count = || database(&host).query_row("SELECT count(*) FROM moves", [], |row| row.get(0));
    let mut waits = (0..600).map(|_| std::thread::sleep(std::time::Duration::from_millis(100)));
    assert!(waits.any(|()| count() == Ok(1)), "{:?}", count());
    let refusal = host.client().refusal(join(&old.code, json!({})));
    assert_says(refusal, "90 days");
}
