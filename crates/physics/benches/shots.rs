//! How fast shots are simulated on one thread, and how the cost of an event grows with the balls.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/scenes.rs"]
mod scenes;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use fastrand::Rng;
use headstring_physics::{Ball, Physics, Simulation, Stroke, TableSpec};
use scenes::*;

/// Plays every layout, and counts the events.
fn play(simulation: &mut Simulation, layouts: &[Vec<Ball>]) -> u64 {
    let events = layouts.iter().map(|balls| {
        simulation.start(black_box(balls), None).unwrap();
        simulation.run_to_rest().unwrap();
        simulation.motion().events().len() as u64
    });
    events.sum()
}

/// Enough different layouts that the processor cannot learn their branches.
fn layouts(count: usize, mut layout: impl FnMut(&mut Rng) -> Vec<Ball>) -> Vec<Vec<Ball>> {
    let rng = &mut Rng::with_seed(1);
    (0..count).map(|_| layout(rng)).collect()
}

/// Throughput is in shots.
fn shots(criterion: &mut Criterion) {
    let physics = nine_foot("realistic");
    let (mut group, mut simulation) = (
        criterion.benchmark_group("shots"),
        Simulation::new(physics.clone()),
    );
    let mid_games = layouts(2000, |rng| mid_game(rng, physics.table(), 16));
    for (name, layouts) in [
        ("mid-game", &mid_games),
        ("break", &layouts(200, break_shot)),
    ] {
        group.throughput(Throughput::Elements(layouts.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| play(&mut simulation, layouts))
        });
    }

    group.throughput(Throughput::Elements(mid_games.len() as u64));
    group.bench_function("least elevation", |bencher| {
        let least = |balls: &Vec<Ball>| {
            physics.least_elevation(balls, 0, &Stroke::new(black_box(1.0), 2.0))
        };
        bencher.iter(|| mid_games.iter().map(least).sum::<f64>());
    });

    let mut simulation = Simulation::new(on(TableSpec::new(12.0, 6.0), "realistic"));
    let rack = [racked(
        moving((-1.0, 0.001), towards(0.0) * 15.0, 0.0, 0.0),
        44,
        6e-5,
    )];
    group.throughput(Throughput::Elements(1)).sample_size(10);
    group.bench_function("rack of 990", |bencher| {
        bencher.iter(|| play(&mut simulation, &rack))
    });
}

/// Throughput is in events, on tables that give each ball the room it has on a 9 ft one.
fn events(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("events");
    for count in [16, 160] {
        let scale = (count as f64 / 16.0).sqrt();
        let physics: Physics = on(TableSpec::new(2.54 * scale, 1.27 * scale), "realistic");
        let one_struck = layouts(500, |rng| mid_game(rng, physics.table(), count));
        let all_moving = layouts(1600 / count, |rng| {
            let mut balls = scattered(rng, physics.table(), count);
            for ball in &mut balls {
                ball.vel = towards(uniform(rng, 0.0, 360.0)) * uniform(rng, 1.0, 5.0);
            }
            balls
        });
        let mut simulation = Simulation::new(physics);
        for (name, layouts) in [("one struck", one_struck), ("all moving", all_moving)] {
            group.throughput(Throughput::Elements(play(&mut simulation, &layouts)));
            group.bench_function(format!("{name} of {count}"), |bencher| {
                bencher.iter(|| play(&mut simulation, &layouts))
            });
        }
    }
}

criterion_group!(benches, shots, events);
criterion_main!(benches);
