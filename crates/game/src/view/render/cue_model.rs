//! What a cue is made of. Its tip is at the origin, and its butt along +Z.

use bevy::prelude::*;
use headstring_physics::Cue;

use super::{
    finishes::Finish,
    mesh::{fit_pattern, lathe},
    workshop::Workshop,
};

const TIP: f32 = Cue::TIP_RADIUS as f32;
const BUTT: f32 = Cue::BUTT_RADIUS as f32;
const LENGTH: f32 = Cue::LENGTH as f32;

/// Each piece, and how far from the tip it ends, in metres.
const PIECES: [(Finish, f32); 18] = [
    // The tip, its pad and the ferrule.
    (Finish::Tip, 0.007),
    (Finish::Ebony, 0.008),
    (Finish::Pearl, 0.03),
    // The shaft and the joint.
    (Finish::Maple, 0.712),
    (Finish::Ebony, 0.721),
    (Finish::Nickel, 0.723),
    (Finish::Ebony, 0.735),
    (Finish::Nickel, 0.76),
    (Finish::Ebony, 0.768),
    // The butt.
    (Finish::Forearm, 1.05),
    (Finish::Pearl, 1.054),
    (Finish::Ebony, 1.06),
    (Finish::Wrap, 1.35),
    (Finish::Ebony, 1.356),
    (Finish::Pearl, 1.36),
    (Finish::Sleeve, 1.44),
    (Finish::Nickel, 1.443),
    (Finish::Pearl, LENGTH - 0.006),
];

pub(super) fn build_cue(shop: &mut Workshop, cue: Entity) {
    let girth = |along: f32| [TIP.lerp(BUTT, along / LENGTH), along];
    let mut start = girth(0.004);
    let dome = [
        [0.0, 0.0],
        [0.4 * TIP, 0.0003],
        [0.72 * TIP, 0.0011],
        [0.94 * TIP, 0.0022],
        start,
    ];
    shop.add(cue, Finish::Chalk, lathe(&dome));
    for (finish, end) in PIECES {
        let mut piece = lathe(&[start, girth(end)]);
        if matches!(finish, Finish::Forearm | Finish::Sleeve) {
            piece = fit_pattern(piece);
        }
        shop.add(cue, finish, piece);
        start = girth(end);
    }
    let bumper = [
        start,
        [0.85 * BUTT, start[1]],
        [0.8 * BUTT, LENGTH - 0.002],
        [0.6 * BUTT, LENGTH],
        [0.0, LENGTH],
    ];
    shop.add(cue, Finish::Ebony, lathe(&bumper));
}
