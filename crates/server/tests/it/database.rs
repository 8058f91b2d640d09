//! What is on disk: its version, its age, and what happens when there is no room.

use std::fs;

use headstring_formats::SavedMatch;
use headstring_server::protocol::History;
use rusqlite::Connection;
use serde::Deserialize;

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

/// A server with a sample for its database, and what the server said when the sample was made.
fn open_sample(version: u32) -> (Host, Value) {
    let sample = format!(
        "{}/tests/samples/matches-v{version}",
        env!("CARGO_MANIFEST_DIR")
    );
    let mut host = Host::stopped(standard());
    host.options.limits.days = u32::MAX;
    let file = host.options.data.join("matches.sqlite");
    fs::write(file, fs::read(format!("{sample}.sqlite")).unwrap()).unwrap();
    host.restart();
    let said = fs::read_to_string(format!("{sample}.json")).unwrap();
    (host, serde_json::from_str(&said).unwrap())
}

#[test]
fn a_database_of_each_version_opens_whole_and_is_played_on() {
    for (host, mut said) in [1, 2, 3, 4].map(open_sample) {
        // A room once listed every game's options, and now lists only its own game's.
        let games = &host.rulebook.catalog().games;
        let game = games.get(said["room"]["game"].as_str().unwrap()).unwrap();
        if let Some(options) = said["room"]["house_rules"].as_object_mut() {
            options.retain(|key, _| game.options().iter().any(|option| option.key == *key));
            assert!(!options.is_empty());
        }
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
        let turn = said["room"]["turn"].as_u64().unwrap() as usize;
        let number = said["moves"].as_array().unwrap().len();
        let shot = answer(&json!({"number": number}), nudge());
        assert_eq!(seats[turn].ask(shot, "moved")["number"], number);

        let offer = json!({"type": "offer", "number": number + 1, "what": "undo"});
        seats[1 - turn].send(&offer);
        seats[1 - turn].room_where(|room| room["offer"].is_object());
        assert_eq!(seats[turn].ask(offer, "moved")["undo"], true);
        assert_eq!(seats[turn].until("state")["turn"], 1 - turn);
    }
}

#[test]
fn the_moves_of_an_earlier_release_are_followed_as_they_were_ruled() {
    let (host, said) = open_sample(1);
    let mut visitor = host.client();
    let history = visitor.ask(join(&said["match"], json!({"since": 0})), "history");
    let History {
        start,
        moves,
        standings,
        ..
    } = History::deserialize(history).unwrap();
    // This referee disagrees with the one that was there, as a later release's might.
    let mut other = SavedMatch::clone(&start);
    other.game = "8-ball".into();
    let referee = host.rulebook.referee(&other).unwrap();
    let mut copy = start.play;
    assert_eq!(standings.len(), moves.len());
    for (moved, (number, standing)) in moves.iter().zip(&standings) {
        assert_eq!(moved.number, *number);
        referee.follow_to(moved, standing, &mut copy).unwrap();
    }
    assert_eq!(json!(copy.snapshot()), visitor.until("state")["standing"]);
    let reasons = copy.steps()[1..].iter().map(|step| json!(step.reason()));
    let stood = [0, 1, 4].map(|number| said["moves"][number]["ruling"]["reason"].clone());
    assert_eq!(Vec::from_iter(reasons), stood);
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
        .pragma_update(None, "user_version", 5)
        .unwrap();
    check("is of version 5");
    database(&host)
        .pragma_update(None, "application_id", 7)
        .unwrap();
    check("another program's database");
    fs::write(&file, "Shopping: chalk, tips, a new cloth.\n".repeat(50)).unwrap();
    check("not a database");
}

#[test]
fn a_token_is_checked_before_a_history_is_read() {
    let host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({}));
    pair.play(smash());
    pair.play(nudge());
    let spoil = "UPDATE moves SET moved = 'spoilt' WHERE number = 1";
    database(&host).execute_batch(spoil).unwrap();
    let refusal = |token| {
        host.client()
            .refusal(join(&pair.code, json!({"since": 0, "token": token})))
    };
    assert_says(refusal(&pair.tokens[0]), "could not read");
    assert_says(refusal(&json!("a guess")), "for no seat");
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
    let (status, answer) = get(host.address(), "/health");
    assert_eq!(status, 503);
    assert_says(answer, "disk is full");
    let before = pair.state.clone();
    pair.rejoin(host.address());
    assert_eq!(pair.state, before);

    host.options.limits.megabytes = 2;
    host.restart();
    pair.rejoin(host.address());
    assert_eq!(get(host.address(), "/health").0, 200);
    moves.push(pair.play(refused_play));
    assert_eq!(player.replay(&moves), pair.state["standing"]);
}

#[test]
fn health_says_whether_a_move_could_be_stored_now() {
    let host = Host::with(standard(), |options| options.limits.megabytes = 1);
    let mut pair = Pair::new(host.address(), json!({}));
    let other = database(&host);
    let fill = "CREATE TABLE ballast AS SELECT zeroblob(950000)";
    other.execute_batch(fill).unwrap();
    // No move has been refused, so only trying can tell.
    assert_eq!(get(host.address(), "/health").0, 503);
    other.execute_batch("DROP TABLE ballast").unwrap();
    assert_eq!(get(host.address(), "/health").0, 200);
    pair.play(smash());
}

#[test]
fn a_limit_below_the_size_of_the_database_is_refused() {
    let mut host = Host::usual();
    host.stop();
    let fill = "CREATE TABLE ballast AS SELECT zeroblob(2100000)";
    database(&host).execute_batch(fill).unwrap();
    host.options.limits.megabytes = 1;
    assert_says(host.failure(), "it holds 2 MB");
}

#[test]
fn a_match_at_its_limit_of_moves_can_only_be_conceded() {
    let mut host = Host::usual();
    let mut pair = Pair::new(host.address(), json!({}));
    pair.play(smash());
    host.stop();
    let sql = "UPDATE moves SET number = 20000";
    database(&host).execute_batch(sql).unwrap();
    host.restart();
    pair.rejoin(host.address());
    let (turn, shot) = (pair.turn(), answer(&pair.state, nudge()));
    assert_says(pair.seats[turn].refusal(shot), "at most 20000 moves");
    pair.play(json!({"concede": true}));
    assert_eq!(pair.state["winner"], 1 - turn);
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
