//! Figures for Prometheus. None of them names a player, a match or an address.

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    pub connections: Gauge,
    pub live_matches: Gauge,
    pub seekers: Gauge,
    pub database_up: Gauge,
    pub matches: Counter,
    pub moves: Counter,
    pub forfeits: Counter,
    pub refusals: Counter,
    pub database_errors: Counter,
    pub move_seconds: Histogram,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
            let metric = M::default();
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("headstring");
        let move_seconds = Histogram::new(exponential_buckets(0.001, 2.0, 13));
        let help = "The time from reading a move to announcing it";
        registry.register("move_seconds", help, move_seconds.clone());
        let all = &mut registry;
        Self {
            connections: add(all, "connections", "Open WebSockets"),
            live_matches: add(all, "live_matches", "Matches that someone is connected to"),
            seekers: add(all, "seekers", "Players who wait to be paired"),
            database_up: add(all, "database_up", "Whether a move could be stored now"),
            matches: add(all, "matches", "Matches that were started"),
            moves: add(all, "moves", "Moves that were stored"),
            forfeits: add(all, "forfeits", "Seats that lost by being away or idle"),
            refusals: add(all, "refusals", "Messages that were refused"),
            database_errors: add(all, "database_errors", "Messages that the database failed"),
            move_seconds,
            registry,
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
