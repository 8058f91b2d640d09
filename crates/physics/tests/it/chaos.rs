//! A thousand chaotic shots, and their hash. The browser's tests compile this file too.

use headstring_physics::*;

use super::scenes::*;

/// Changes whenever a model, a coefficient or the order of the arithmetic does.
pub const PINNED: u64 = 0xbc2a_9f3b_99b3_4cd8;

/// FNV-1a, a word at a time. The standard library's hasher may change between releases.
pub fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, word| {
        (hash ^ word).wrapping_mul(0x100_0000_01b3).rotate_left(23)
    })
}

/// A hard, spinning break with a raised cue: the least change grows until it moves every ball.
pub fn chaotic_shot(simulation: &mut Simulation, seed: u64) -> u64 {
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
