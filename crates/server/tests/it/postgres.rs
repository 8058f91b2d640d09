//! Servers that share a PostgreSQL database.

use crate::{operator::check_listing_and_removing, support::*};

fn server_on(postgres: &Postgres) -> Host {
    Host::with(standard(), |options| {
        options.database = Some(postgres.url().parse().unwrap());
        options.limits.away_seconds = 2;
    })
}

fn two_servers(postgres: &Postgres) -> ([Host; 2], [std::net::SocketAddr; 2]) {
    let hosts = [server_on(postgres), server_on(postgres)];
    let addresses = hosts.each_ref().map(Host::address);
    (hosts, addresses)
}

#[test]
fn players_on_two_servers_have_all_that_they_would_on_one() {
    let postgres = Postgres::start();
    let (hosts, addresses) = two_servers(&postgres);
    let mut pair = Pair::across(addresses, json!({}), json!({}));
    pair.seats[0].send(&with(json!({"type": "aim", "number": 0}), smash()));
    assert_eq!(pair.seats[1].until("aimed")["shot"]["cue_speed"], 7.0);
    pair.seats[1].send(&json!({"type": "say", "phrase": "good-luck"}));
    assert_eq!(pair.seats[0].until("said")["seat"], 1);
    let before = pair.state["standing"].clone();
    pair.play(smash());
    pair.agree(0, "undo");
    assert_eq!(pair.state["standing"], before);

    // Both concede at once, and the database lets one of them.
    let concede = answer(&pair.state, json!({"concede": true}));
    pair.seats.iter_mut().for_each(|it| it.send(&concede));
    let heard = pair.seats.each_mut().map(|it| it.until("moved"));
    assert_eq!(heard[0], heard[1]);
    let [mut ann, bo] = pair.seats;
    ann.news();
    drop(bo);
    ann.room_where(|room| room["seats"][1]["present"] == false);

    let mut mistaken = Pair::across(addresses, json!({}), json!({}));
    mistaken.seats[0].send(&json!({"type": "free", "seat": 1}));
    assert_eq!(mistaken.seats[1].until("refused")["dismissed"], true);
    check_listing_and_removing(&hosts[0], &["--database", &postgres.url()]);
}

#[test]
fn the_lobby_pairing_ratings_and_leaving_are_shared() {
    let postgres = Postgres::start();
    let (mut hosts, addresses) = two_servers(&postgres);
    let mut ann = hosts[0].client();
    let code = ann.ask(create(json!({"open": true})), "seated")["match"].take();
    let lobby = hosts[1].client().ask(json!({"type": "list"}), "lobby");
    assert_eq!(lobby["open"][0]["match"], code);

    let [mut one, mut other] = hosts.each_ref().map(Host::client);
    one.send(&seek(player("a")));
    other.send(&seek(player("b")));
    let seat = one.until("seated")["seat"].as_u64().unwrap() as usize;
    other.room_where(|room| room["seconds_left"].is_number());
    one.room_where(|room| room["seconds_left"].is_number());
    drop(other);
    assert_eq!(one.until("moved")["forfeit"], "away");
    assert_eq!(one.until("room")["seats"][seat]["rating"], 1662);
    let asking = with(json!({"type": "leaders", "game": "8-ball"}), player("b"));
    assert_eq!(
        hosts[1].client().ask(asking, "leaders")["own"]["rating"],
        1338
    );

    // The players of a server that dies are away, and its open matches are not listed.
    let mut pair = Pair::across(addresses, json!({"clock": 600}), json!({}));
    hosts[0].stop();
    let moved = pair.seats[1].until("moved");
    assert!(moved["seat"] == 0 && moved["forfeit"] == "away");
    let lobby = hosts[1].client().ask(json!({"type": "list"}), "lobby");
    assert_eq!(lobby["open"], json!([]));
}

#[test]
fn while_the_database_is_down_health_says_so_and_no_clock_runs() {
    let postgres = Postgres::start();
    let (hosts, addresses) = two_servers(&postgres);
    let mut pair = Pair::across(addresses, json!({"clock": 600}), json!({}));
    postgres.stop();
    pair.seats[0].send(&answer(&pair.state, smash()));
    assert_eq!(pair.seats[0].until("refused")["try_again"], true);
    assert_eq!(get(addresses[0], "/health").0, 503);
    // This is longer than Ann may be away, and her connection has been closed.
    std::thread::sleep(std::time::Duration::from_secs(3));
    postgres.resume();
    for host in &hosts {
        let is_up = |_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            get(host.address(), "/health").0 == 200
        };
        assert!((0..3000).any(is_up));
    }
    pair.rejoin(addresses[1]);
    assert_eq!(pair.play(smash())["number"], 0);
}

#[test]
fn one_command_moves_a_sqlite_folder_over() {
    let postgres = Postgres::start();
    let mut old = Host::usual();
    Pair::rated(old.address(), ["a", "b"]).concede(1);
    let mut pair = Pair::new(old.address(), json!({}));
    let moves = [pair.play(smash()), pair.play(nudge())];
    let import = |data| Program::run(data, &["import", "--database", &postgres.url()]);
    let data = old.options.data.clone();
    assert_says(import(&data).unwrap_err(), "another server is using it");
    old.stop();
    assert_says(import(&data).unwrap(), "Copied 2 matches");
    assert_says(import(&data).unwrap(), "Copied 0 matches");

    let released = tempfile::tempdir().unwrap();
    let sample = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/samples/matches-v2.sqlite"
    );
    std::fs::write(
        released.path().join("matches.sqlite"),
        std::fs::read(sample).unwrap(),
    )
    .unwrap();
    assert_says(import(released.path()).unwrap(), "Copied 1 match");

    let new = server_on(&postgres);
    let before = pair.state.clone();
    pair.rejoin(new.address());
    assert_eq!(pair.state, before);
    let history = new
        .client()
        .ask(join(&pair.code, json!({"since": 0})), "history");
    assert_eq!(history["moves"][1]["ruling"], moves[1]["ruling"]);
    pair.agree(0, "undo");
    let asking = with(json!({"type": "leaders", "game": "9-ball"}), player("a"));
    assert_eq!(new.client().ask(asking, "leaders")["own"]["rating"], 1662);
}

#[test]
fn a_database_that_cannot_be_used_is_explained_without_its_password() {
    let (postgres, folder) = (Postgres::start(), tempfile::tempdir().unwrap());
    let url = postgres.url().replace("pool@", "pool:hunter2@");
    for (url, cause) in [
        (url.clone() + "s", "does not exist"),
        (url.clone() + "?sslmode=require", "TLS"),
        (url.clone() + "?sslmode=sometimes", "sslmode"),
    ] {
        let complaint =
            Program::run(folder.path(), &["--listen", "0", "--database", &url]).unwrap_err();
        assert!(
            complaint.contains(cause) && !complaint.contains("hunter2"),
            "{complaint}"
        );
    }
    let backup = Program::run(folder.path(), &["backup", "copy", "--database", &url]);
    assert_says(backup.unwrap_err(), "pg_dump");
}
