//! A scene's own shot, which may be one that no player could make.

use headstring_physics::{Ball, Stroke};
use headstring_rules::Call;

/// It is played to the last bit as written, while the balls lie as the scene has them.
pub struct Script {
    pub balls: Vec<Ball>,
    /// The index of the ball that is struck, which need not be the cue ball.
    pub ball: usize,
    pub stroke: Stroke,
    pub call: Call,
}
