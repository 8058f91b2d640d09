//! The `headstring-server` program itself.

use std::{fs, path::Path};

use crate::support::*;

#[test]
fn it_listens_on_loopback_unless_told_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Program::start(folder.path()).address.ip().is_loopback());
    let help = Program::command(folder.path()).arg("--help").output();
    let help = String::from_utf8(help.unwrap().stdout).unwrap();
    assert_says(help, "[default: 127.0.0.1:7980]");
}

#[test]
fn a_start_that_fails_names_the_place_and_the_cause() {
    let (host, folder) = (Host::usual(), tempfile::tempdir().unwrap());
    let taken = host.address().to_string();
    for (flags, words) in [
        (["--listen", &taken], &*taken),
        (["--listen", "127.0.0.1:99999"], "expected an address"),
        (["--page", "no-such-folder"], "no-such-folder"),
        (["--max-days", "many"], "--max-days"),
        (["--max-days", "0"], "--max-days is 0"),
        (["--max-megabytes", "0"], "--max-megabytes is 0"),
        (["--max-matches", "0"], "--max-matches is 0"),
        (
            ["--max-matches-per-hour", "0"],
            "--max-matches-per-hour is 0",
        ),
        (["--away-seconds", "0"], "--away-seconds is 0"),
        (["--metrics", &taken], &*taken),
        (
            ["--database", "pool.sqlite"],
            "postgres://USER@HOST/DATABASE",
        ),
        (["--max-connections", "1"], "at least 2"),
        (["--max-connections-per-address", "0"], "at least 2"),
    ] {
        let output = Program::command(folder.path())
            .args(flags)
            .output()
            .unwrap();
        assert!(!output.status.success());
        assert_says(String::from_utf8(output.stderr).unwrap(), words);
    }
}

#[test]
fn data_mods_in_its_folder_are_played_and_a_match_outlives_them() {
    let folder = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../formats/tests/samples/v1/mods");
    let mods = folder.path().join("mods");
    for kind in ["tables", "physics", "house-rules"] {
        fs::create_dir_all(mods.join(kind)).unwrap();
        for file in fs::read_dir(samples.join(kind))
            .unwrap()
            .map(Result::unwrap)
        {
            fs::copy(file.path(), mods.join(kind).join(file.file_name())).unwrap();
        }
    }
    fs::write(mods.join("tables/broken.toml"), "length = [").unwrap();

    let program = Program::start(folder.path());
    let set_up = json!({"table": "tight", "physics": "slow-cloth", "preset": "short"});
    let mut pair = Pair::new(program.address, set_up);
    let usual = Pair::new(program.address, json!({}));
    for part in ["table", "physics", "house_rules"] {
        assert_ne!(pair.start[part], usual.start[part], "{part}");
    }
    let mut moves = vec![pair.play(smash())];
    assert_says(program.log(), "broken.toml");

    fs::remove_dir_all(mods).unwrap();
    let program = Program::start(folder.path());
    pair.rejoin(program.address);
    // A player needs none of the files either.
    let mut player = Player::new(&standard(), &pair.start, 1);
    moves.push(pair.play(player.choose(&pair.state)));
    assert_eq!(player.replay(&moves), pair.state["standing"]);
}

#[test]
fn a_token_or_a_players_secret_reaches_no_other_player_no_log_and_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let program = Program::start(folder.path());
    let connect = || Client::connect(program.address, None).unwrap();
    let (mut ann, mut bo, mut watcher) = (connect(), connect(), connect());
    let secret_of_ann = "a-secret-that-only-ann-should-ever-see";
    let set_up = json!({"open": true, "player": secret_of_ann});
    let seated = ann.ask(create(set_up), "seated");
    let (code, token) = (&seated["match"], seated["token"].as_str().unwrap());
    // Five bits a letter.
    assert!(token.len() >= 26 && code.as_str().unwrap().len() >= 16);

    let mut heard = vec![bo.ask(json!({"type": "list"}), "lobby")];
    for other in [&mut bo, &mut watcher] {
        other.send(&join(code, json!({"since": 0})));
        heard.extend(other.news());
    }
    // The server picks who breaks, so both try, and both speak of Ann's token.
    let secret = json!({"number": 0, "token": token, "match": token});
    for kind in ["aim", "move"] {
        for player in [&mut ann, &mut bo] {
            player.send(&with(json!({"type": kind}), with(smash(), secret.clone())));
        }
        ann.news();
        heard.extend(bo.news());
    }
    connect().ask(join(code, json!({"token": token})), "state");
    heard.extend([bo.news(), watcher.news()].concat());
    assert!(heard.iter().any(|message| message["type"] == "aimed"));

    let mut seen = json!(heard).to_string() + &program.log();
    for file in fs::read_dir(folder.path()).unwrap() {
        seen += &String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap());
    }
    assert!(seen.contains(code.as_str().unwrap()));
    assert!(!seen.contains(token) && !seen.contains(secret_of_ann));
}
