//! The game and `duel` share one turn.

use std::{fs, time::Duration};

use headstring::{
    bevy::time::TimeUpdateStrategy,
    formats::{Catalog, Scene},
    prelude::*,
};

use crate::programs::{program, succeed};

#[test]
fn one_seed_gives_the_same_match_in_the_game_and_in_duel() {
    for game in ["8-ball", "9-ball"] {
        let home = tempfile::tempdir().unwrap();
        let duel = format!(
            "duel --rules {game} --players club,casual --racks 2 --seed 5 --record duel.jsonl"
        );
        succeed(program("headstring-sim", home.path()).args(duel.split(' ')));
        let record = fs::read_to_string(home.path().join("duel.jsonl")).unwrap();
        let scenes = record
            .lines()
            .map(|line| Scene::parse(line, "the record", &Catalog::built_in()).unwrap());
        let duelled: Vec<_> = scenes
            .map(|scene| (scene.balls, scene.shot.unwrap().1, scene.game.unwrap().call))
            .collect();

        let mut table = TestTable::new(());
        table.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            250,
        )));
        let seats = ["club", "casual"].map(|level| Seat::Computer(level.into()));
        table.send(Intent::Hurry(true));
        table.send(Intent::NewGame(
            NewGame::new(game).with_seats(seats).with_seed(5),
        ));
        while table.finish_shot().is_some() {}
        table.send(Intent::Rack);
        while table.finish_shot().is_some() {}
        let shots = table
            .session()
            .history()
            .steps()
            .iter()
            .filter_map(|step| step.shot());
        let played: Vec<_> = shots
            .map(|shot| {
                (
                    shot.before.balls.clone(),
                    shot.stroke.unwrap(),
                    shot.call.clone(),
                )
            })
            .collect();

        assert!(played.len() > 6);
        assert_eq!(played, duelled, "{game}");
    }
}
