//! Games in which the habits of pool are no help.

use headstring_ai::{Cancel, Level, Turn, advise, finish_rack};
use headstring_physics::{Area, Ball, BallId, DVec2, Pocket, Pockets, Region, Table, TableSpec};
use headstring_rules::{Fault, Foul, Match, Position, Rack, Rules, Ruling, Shot};

use crate::table::{Setup, count, nine_foot};

/// The break is a foul unless it passes `test`.
struct OddBreak {
    targets: Vec<BallId>,
    test: fn(&Shot) -> bool,
}

impl Rules for OddBreak {
    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position {
        let rack = Rack::triangle(1..=15).pin(15, 12);
        Position::new(rack.set(table, seed), 2).into_break(table, breaker)
    }

    fn targets(&self, _: &Position) -> Vec<BallId> {
        self.targets.clone()
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        let fault = shot
            .fault(&self.targets)
            .filter(|it| it.foul != Foul::NoRail);
        let own = || (!(self.test)(shot)).then(|| Fault::new(Foul::Other, "no", None));
        match fault.or_else(own) {
            Some(fault) => shot.after().foul(&fault).pass("Foul."),
            None => shot.after().pass("Next."),
        }
    }
}

#[test]
fn it_finds_a_legal_break_where_a_smash_is_a_foul() {
    let all = || Vec::from_iter((1..=15).map(BallId::from));
    let games: [(&str, _, fn(&Shot) -> bool); 3] = [
        ("the ball on is at the back", vec![15.into()], |_| true),
        ("the rack must stay together", all(), |shot| {
            shot.driven_to_rail().len() < 3
        }),
        ("a cushion comes first", all(), |shot| {
            shot.rails().next().map(|it| it.t) < shot.contacts().next().map(|it| it.t)
                && shot.rails().next().is_some()
        }),
    ];
    for (name, targets, test) in games {
        let mut setup = Setup::new(OddBreak { targets, test }, &[]);
        setup.position = setup.rules.rack(setup.physics.table(), 0, 1);
        // A shaky hand often misses the back ball off the cushion.
        for (level, least) in [(Level::Casual, 8), (Level::Pro, 15)] {
            let legal = count(&setup.attempts(&level, 20), |it| it.ruling.foul.is_none());
            println!("{name}: {level} broke legally {legal} times in 20");
            assert!(legal >= least);
        }
    }
}

/// Sink the cue ball, which is round two walls and across a slope.
struct Putting {
    hinted: bool,
}

const HOLE: DVec2 = DVec2::new(0.95, -0.3);

impl Rules for Putting {
    fn players(&self) -> usize {
        1
    }

    fn rack(&self, _: &Table, _: usize, _: u64) -> Position {
        let hole = Pocket::new("hole", [HOLE - 0.04, HOLE + 0.04], HOLE, 0.05);
        let wall = Area::rectangle(DVec2::new(0.0, -0.1), DVec2::new(0.05, 0.7));
        let fence = Area::rectangle(DVec2::new(0.5, -0.7), DVec2::new(0.55, 0.4));
        let spec = TableSpec::new(2.54, 1.27)
            .with_pockets(Pockets::Placed(vec![hole]))
            .with_regions([Region::everywhere("lean").with_slope(DVec2::Y * -0.006)])
            .with_obstacle("wall", wall)
            .with_obstacle("fence", fence);
        let ball = Ball::new("cue", DVec2::new(-1.0, 0.3));
        Position::new(vec![ball], 1).on_table(&Table::new(spec).unwrap())
    }

    fn targets(&self, _: &Position) -> Vec<BallId> {
        vec![]
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        match shot.scratch() {
            Some(_) => shot.after().win("In."),
            None => shot.after().go_on("Out."),
        }
    }

    fn worth(&self, _: &Table, position: &Position, _: usize) -> Option<f64> {
        let away = position.balls[0].pos.distance(HOLE);
        self.hinted.then_some(1.0 - away / 2.5)
    }
}

fn strokes_in_twenty_rounds(rules: &Putting) -> usize {
    let physics = nine_foot();
    let round = |seed| {
        let mut play = Match::new(rules, physics.table(), ["A"], 1, 0, seed);
        finish_rack(&physics, rules, &[&Level::Beginner], &mut play).unwrap();
        play.cursor()
    };
    (0..20).map(round).sum()
}

#[test]
fn it_holes_out_from_the_rules_alone_and_sooner_with_a_hint() {
    let [alone, hinted] = [false, true].map(|hinted| strokes_in_twenty_rounds(&Putting { hinted }));
    println!("{alone} strokes from the rules alone, and {hinted} with a hint");
    assert!(hinted < alone && alone <= 120);
}

#[test]
fn the_coach_has_a_putt_to_show() {
    let (physics, rules, cancel) = (nine_foot(), Putting { hinted: true }, Cancel::default());
    let mut position = rules.rack(physics.table(), 0, 0);
    position.balls[0].pos = HOLE - 0.2;
    let physics = position.physics(&physics);
    let advice = advise(
        &Turn::new(&physics, &rules, &position, 1, &cancel),
        Level::Pro,
    );
    let best = &advice[0];
    assert!(
        best.sentence.contains("to win") && best.chance > 0.8,
        "{best:?}"
    );
}
