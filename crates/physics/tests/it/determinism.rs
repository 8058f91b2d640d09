//! The same bits in every build, on every machine and on any thread.

use std::thread;

use headstring_physics::*;

use crate::scenes::*;

/// Changes whenever a model, a coefficient or the order of the arithmetic does.
const PINNED: u64 = 0xbc2a_9f3b_99b3_4cd8;

/// FNV-1a, a word at a time. The standard library's hasher may change between releases.
fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, word| {
        (hash ^ word).wrapping_mul(0x100_0000_01b3).rotate_left(23)
    })
}

/// A hard, spinning break with a raised cue: the least change grows until it moves every ball.
fn chaotic_shot(simulation: &mut Simulation, seed: u64) -> u64 {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let mut balls = break_shot(rng);
    let aim = degrees(std::mem::take(&mut balls[0].vel)).to_radians();
    let stroke = Stroke::new(aim, uniform(rng, 5.0, 12.0))
        .with_tip(uniform(rng, -0.2, 0.2), uniform(rng, -0.4, 0.4));
    let stroke = simulation.physics().playable(&balls, 0, stroke);
    simulation.start(&balls, Some((0, stroke))).unwrap();
    simulation.run_to_rest().unwrap();
    hash(simulation.motion().events().iter().flat_map(|event| {
        let BallState { pos, vel, spin } = event.balls()[0].1;
        [event.t, pos.x, pos.y, vel.x, vel.y, spin.x, spin.y, spin.z].map(f64::to_bits)
    }))
}

#[test]
fn a_thousand_chaotic_shots_have_the_pinned_hash_on_any_number_of_threads() {
    let (physics, seeds) = (&nine_foot("realistic"), Vec::from_iter(0..1000));
    for threads in [1, 2, 7] {
        let whole = thread::scope(|scope| {
            let work = |seeds: &[u64]| {
                let mut simulation = Simulation::new(physics.clone());
                seeds
                    .iter()
                    .map(|&seed| chaotic_shot(&mut simulation, seed))
                    .collect::<Vec<_>>()
            };
            let workers: Vec<_> = seeds
                .chunks(1000_usize.div_ceil(threads))
                .map(|share| scope.spawn(move || work(share)))
                .collect();
            hash(
                workers
                    .into_iter()
                    .flat_map(|worker| worker.join().unwrap()),
            )
        });
        assert_eq!(whole, PINNED, "{whole:#018x} on {threads} threads");
    }
}
