//! The same bits in every build, on every machine and on any thread.

use std::thread;

use headstring_physics::*;

use crate::{chaos::*, scenes::*};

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
