//! The built-in games.

mod eight_ball;
mod eight_ball_break;
mod free_play;
mod rotation;
mod stalemate;
mod standard;
mod straight_pool;
mod straight_pool_rack;

pub use eight_ball::EightBall;
pub use free_play::FreePlay;
pub use rotation::{NineBall, TenBall};
pub use straight_pool::StraightPool;
