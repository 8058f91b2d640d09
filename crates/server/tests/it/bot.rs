//! The bot of `docs/protocol.md`, run as it is printed there.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use headstring_server::Link;

use crate::support::*;

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/bot.js");

#[test]
fn the_manual_prints_the_bot_whole() {
    let manual = include_str!("../../../../docs/protocol.md");
    assert!(manual.contains(&std::fs::read_to_string(BOT).unwrap()));
}

#[test]
fn two_bots_play_a_match_to_its_end() {
    let host = Host::usual();
    let bot = |address: &str| {
        let mut node = Command::new("node");
        node.args(["--experimental-websocket", BOT, address]);
        node.stdout(Stdio::piped())
            .spawn()
            .expect("Node runs the bot")
    };
    let mut first = bot(&format!("http://{}/", host.address()));
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    let invitation = lines.next().unwrap().unwrap();
    let link: Link = invitation.parse().unwrap();
    let second = bot(&link.to_string()).wait_with_output().unwrap();
    let last_line = lines.last().unwrap().unwrap();
    assert!(second.status.success() && first.wait().unwrap().success());

    let state = host
        .client()
        .ask(join(&json!(link.code), json!({})), "state");
    assert_eq!(last_line, format!("Seat {} has won.", state["winner"]));
}
