//! What whoever runs a server can see and do, while it runs.

use crate::support::*;

#[test]
fn metrics_have_an_address_of_their_own() {
    let host = Host::with(standard(), |options| options.metrics = Some(options.listen));
    let mut pair = Pair::new(host.address(), json!({}));
    pair.play(smash());
    pair.seats[0].refusal(json!({"type": "cancel"}));
    let metrics = host.metrics();
    for line in [
        "connections 2",
        "live_matches 1",
        "database_up 1",
        "matches_total 1",
        "moves_total 1",
        "move_seconds_count 1",
        "refusals_total 1",
        "forfeits_total 0",
    ] {
        assert_says(&metrics, &format!("\nheadstring_{line}\n"));
    }
    assert_eq!(get(host.address(), "/metrics").0, 404);
}

/// `flags` name the database.
pub fn check_listing_and_removing(host: &Host, flags: &[&str]) {
    let run = |arguments: &[&str]| Program::run(&host.options.data, &[arguments, flags].concat());
    Pair::rated(host.address(), ["r", "b"]).concede(1);
    let mut rude = Pair::across(
        [host.address(); 2],
        json!({"name": "Rude"}),
        json!({"name": "RUDE"}),
    );
    rude.play(smash());
    let mut other = Pair::new(host.address(), json!({"game": "snooker"}));
    let [code, other_code] = [&rude, &other].map(|it| it.code.as_str().unwrap().to_owned());
    assert_says(
        run(&["matches"]).unwrap(),
        &format!("{other_code}\tsnooker\tprivate\t0\t0\tAnn\tBo\n"),
    );
    let listed = run(&["matches", "--name", "rude"]).unwrap();
    assert_eq!(
        Vec::from_iter(listed.lines().skip(1)),
        [format!("{code}\t9-ball\tprivate\t1\t0\tRude\tRUDE (2)")]
    );

    assert_says(run(&["remove-name", "rude"]).unwrap(), "1 match");
    rude.seats[1].room_where(|room| room["seats"][0]["name"] == "Player 1");
    rude.play(nudge());
    rude.rejoin(host.address());
    assert!(!rude.state.to_string().to_lowercase().contains("rude"));
    let named = || create(json!({"name": "R u d \u{435}"}));
    assert_says(host.client().refusal(named()), "not allowed");
    run(&["allow-name", "Rude"]).unwrap();
    host.client().ask(named(), "seated");
    assert_says(
        run(&["allow-name", "Rude"]).unwrap_err(),
        "has not been removed",
    );

    assert_says(run(&["ratings"]).unwrap(), "pool\t1662\t1\tr\n");
    run(&["remove-name", "r"]).unwrap();
    assert_says(run(&["ratings"]).unwrap(), "pool\t1662\t1\tPlayer\n");

    let link = format!("https://pool.example.org/#join={other_code}");
    run(&["remove-match", &link]).unwrap();
    assert_eq!(other.seats[0].until("refused")["dismissed"], true);
    assert_says(run(&["remove-match", &other_code]).unwrap_err(), "no match");
}

#[test]
fn matches_and_names_are_listed_and_removed() {
    check_listing_and_removing(&Host::usual(), &[]);
}

#[test]
fn a_folder_with_no_database_is_named_and_left_empty() {
    let folder = tempfile::tempdir().unwrap();
    let complaint = Program::run(folder.path(), &["matches"]).unwrap_err();
    assert_says(complaint, "there is no database here");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
