//! An exact, deterministic, event-driven billiards simulator.
