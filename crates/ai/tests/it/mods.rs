//! It plays games that it has never heard of.

use headstring_ai::{Level, finish_rack};

use headstring_formats::Catalog;
use headstring_physics::{Ball, BallId, DVec2, Pockets, Table, TableSpec};
use headstring_rules::{Drill, InHand, Match, Position, Rack, Rules, Ruling, Shot};

use crate::table::{Setup, count, nine_foot, physics_on};

/// Three-cushion carom to five points.
struct Carom;

impl Rules for Carom {
    fn rack(&self, table: &Table, breaker: usize, _seed: u64) -> Position {
        let places = [
            ("white", table.head_spot() + DVec2::Y * 0.18),
            ("yellow", table.head_spot()),
            ("red", table.foot_spot()),
        ];
        let balls = places.map(|(id, pos)| Ball::new(id, pos).with_size(0.03075, 0.21));
        Position::new(balls.into(), 2).with_shooter(breaker)
    }

    fn cue_ball(&self, position: &Position) -> BallId {
        ["white", "yellow"][position.shooter].into()
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        vec!["red".into(), ["yellow", "white"][position.shooter].into()]
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        let first = shot.contacts().next();
        let second = shot
            .contacts()
            .find(|touch| first.is_some_and(|first| first.ball != touch.ball));
        let cushions = |until| {
            shot.rails()
                .filter(|rail| rail.ball == shot.cue_ball() && rail.t < until)
                .count()
        };
        match second {
            Some(second) if cushions(second.t) >= 3 && shot.before.standing().score == 4 => {
                shot.after().score(1).win("Game.")
            }
            Some(second) if cushions(second.t) >= 3 => shot.after().score(1).go_on("A point."),
            _ => shot.after().pass("No point."),
        }
    }
}

/// Three players own three balls each, and the last with a ball on the table wins.
struct Cutthroat;

fn owner(ball: &BallId) -> Option<usize> {
    ball.number().map(|number| usize::from(number - 1) / 3)
}

impl Rules for Cutthroat {
    fn players(&self) -> usize {
        3
    }

    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        Position::new(Rack::rows(&[1, 2, 3, 2, 1], 1..=9).set(table, seed), 3)
            .into_break(table, breaker)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        position
            .object_balls()
            .filter(|ball| owner(ball) != Some(position.shooter))
            .cloned()
            .collect()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        let (me, targets) = (shot.before.shooter, self.targets(shot.before));
        let fault = shot.fault(&targets);
        let after = match &fault {
            Some(fault) => shot
                .after()
                .foul(fault)
                .spot(shot.potted())
                .in_hand(InHand::Anywhere),
            None => shot.after(),
        };
        let is_in = |player: usize| {
            after
                .next
                .object_balls()
                .any(|ball| owner(ball) == Some(player))
        };
        let rival = [1, 2]
            .map(|seats| (me + seats) % 3)
            .into_iter()
            .find(|&player| is_in(player));
        match rival {
            None => after.win("The last one in."),
            Some(_) if fault.is_none() && shot.potted().any(|ball| targets.contains(ball)) => {
                after.go_on("A rival's ball.")
            }
            Some(rival) => after.pass_to(rival, "Next."),
        }
    }
}

/// One shot each, and a ball scores its number.
struct ByNumbers;

impl Rules for ByNumbers {
    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        Position::new(Rack::triangle(1..=15).set(table, seed), 2).into_break(table, breaker)
    }

    fn targets(&self, position: &Position) -> Vec<BallId> {
        position.object_balls().cloned().collect()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        let points = shot
            .potted()
            .filter_map(BallId::number)
            .map(i32::from)
            .sum();
        shot.after().score(points).pass("Next.")
    }
}

#[test]
fn it_goes_for_the_most_points_even_where_they_do_not_keep_the_table() {
    let setup = Setup::new(
        ByNumbers,
        &[("cue", 0.6, 0.0), ("1", 1.1, 0.48), ("12", 1.05, -0.43)],
    );
    assert!(
        count(&setup.attempts(&Level::Pro, 5), |shot| shot.ruling.points
            == 12)
            >= 4
    );
}

#[test]
fn it_scores_at_three_cushion_carom_with_either_cue_ball() {
    let physics =
        physics_on(Table::new(TableSpec::new(2.84, 1.42).with_pockets(Pockets::None)).unwrap());
    let mut play = Match::new(&Carom, physics.table(), ["A", "B"], 99, 0, 1);
    for _ in 0..2 {
        finish_rack(&physics, &Carom, &[&Level::Pro, &Level::Pro], &mut play).unwrap();
        play.next_rack(&Carom, physics.table());
    }
    let shots: Vec<_> = play.steps().iter().filter_map(|step| step.shot()).collect();
    let scorers: Vec<_> = shots
        .iter()
        .filter(|shot| shot.ruling.points == 1)
        .map(|shot| shot.before.shooter)
        .collect();
    assert!(scorers.contains(&0) && scorers.contains(&1));
    // A stroke at random scores about one time in a hundred.
    assert!(
        3 * scorers.len() >= shots.len(),
        "{} points in {} shots",
        scorers.len(),
        shots.len()
    );
}

#[test]
fn three_players_take_turns_and_pot_each_others_balls() {
    let physics = nine_foot();
    let mut play = Match::new(&Cutthroat, physics.table(), ["A", "B", "C"], 99, 0, 1);
    // Enough racks for each player to have had the table a good many times.
    for _ in 0..15 {
        finish_rack(
            &physics,
            &Cutthroat,
            &[&Level::Casual, &Level::Club, &Level::Casual],
            &mut play,
        )
        .unwrap();
        play.next_rack(&Cutthroat, physics.table());
    }
    assert_eq!(play.racks_won().iter().sum::<u32>(), 15);
    assert!(
        play.summary()
            .iter()
            .all(|tally| tally.pots > 0 && 4 * tally.fouls <= tally.shots),
        "{:?}",
        play.summary()
    );
}

#[test]
fn it_passes_most_of_the_drills() {
    let catalog = Catalog::built_in();
    let passes = |drill: &Drill| {
        let physics = drill.physics().unwrap();
        let mut play = Match::new(drill, physics.table(), ["Pupil"], 1, 0, 1);
        finish_rack(
            &physics,
            drill,
            &[&Level::Champion.skill().with_budget(2_500)],
            &mut play,
        )
        .unwrap();
        play.winner().is_some()
    };
    let failed: Vec<_> = catalog
        .drills
        .iter()
        .filter(|(_, drill)| !passes(drill))
        .map(|(name, _)| name)
        .collect();
    assert!(
        3 * failed.len() <= catalog.drills.iter().count(),
        "{failed:?}"
    );
}
