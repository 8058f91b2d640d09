//! The referee, tried through its public surface on simulated shots.

mod ball_counts;
mod blackball;
mod breaks;
mod carom;
mod drills;
mod eight_ball;
mod equipment;
mod fouls;
mod free_play;
mod history;
mod house_rules;
mod kitchen;
mod placing;
mod racks;
mod rotation;
mod seeds;
mod snooker;
mod snooker_fouls;
mod spotting;
mod stalemate;
mod stored;
mod straight_pool;
mod strokes;
mod support;
mod turns;
mod whole_racks;
