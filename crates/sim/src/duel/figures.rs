//! What a duel counts, and how it is printed.

use headstring_ai::wilson_interval;
use headstring_rules::{Match, Outcome, PlayedShot, Rules};
use serde_json::{Value, json};

/// What the match does not count. Each pair is in the players' order.
#[derive(Default)]
pub struct Figures {
    racks: u32,
    breaks: [u32; 2],
    run_out: [u32; 2],
    /// The best visit of each rack.
    high_runs: [Vec<u32>; 2],
    points: [u32; 2],
    innings: [u32; 2],
}

impl Figures {
    /// Counts the finished rack that `play` holds.
    pub fn add_rack(&mut self, rules: &dyn Rules, play: &Match, breaker: usize) {
        let shots = Vec::from_iter(play.steps().iter().filter_map(|step| step.shot()));
        let ran_out = play.position().winner == Some(breaker)
            && shots.iter().all(|shot| is_part_of_run(shot, breaker));
        self.racks += 1;
        self.breaks[breaker] += 1;
        self.run_out[breaker] += u32::from(ran_out);
        let mut highest = [0; 2];
        for visit in shots.split_inclusive(|shot| shot.ruling.outcome != Outcome::Continue) {
            let player = visit[0].before.shooter;
            let run = visit.iter().map(|shot| shot.gain(rules)).sum();
            highest[player] = highest[player].max(run);
            self.points[player] += run;
            self.innings[player] += 1;
        }
        for (runs, run) in self.high_runs.iter_mut().zip(highest) {
            runs.push(run);
        }
    }

    pub fn json(&self, play: &Match, seconds: [f64; 2]) -> Value {
        json!({
            "racks": self.racks,
            "wins": play.racks_won(),
            "breaks": self.breaks,
            "break_and_runs": self.run_out,
            "mean_think_seconds": seconds,
            "high_runs": self.high_runs,
            "points_per_inning": [self.average(0), self.average(1)],
        })
    }

    pub fn table(&self, play: &Match, seconds: [f64; 2]) -> String {
        let lengths = play.names().iter().map(|name| name.len() + 2);
        let width = lengths.fold(10, usize::max);
        let row = |cells: [&str; 7]| {
            let [player, wins, runs, fouls, thinking, best, average] = cells;
            format!(
                "{player:<width$}{wins:<29}{runs:<29}{fouls:<31}{thinking:<10}{best:<10}{average}\n"
            )
        };
        let mut text = row([
            "player",
            "racks won",
            "breaks run out",
            "shots fouled",
            "thinks",
            "high run",
            "an inning",
        ]);
        for (seat, tally) in play.summary().iter().enumerate() {
            text += &row([
                &play.names()[seat],
                &share(play.racks_won()[seat], self.racks),
                &share(self.run_out[seat], self.breaks[seat]),
                &share(tally.fouls, tally.shots),
                &format!("{:.3} s", seconds[seat]),
                &self.high_runs[seat].iter().max().unwrap_or(&0).to_string(),
                &format!("{:.2}", self.average(seat)),
            ]);
        }
        let drawn = self.racks - play.racks_won().iter().sum::<u32>();
        if drawn > 0 {
            text += &format!("Drawn: {drawn}. ");
        }
        text + "Ranges are 95% confidence intervals.\n"
    }

    fn average(&self, player: usize) -> f64 {
        f64::from(self.points[player]) / f64::from(self.innings[player].max(1))
    }
}

fn is_part_of_run(shot: &PlayedShot, player: usize) -> bool {
    shot.before.shooter == player
        && shot.ruling.foul.is_none()
        && shot.ruling.outcome != Outcome::Pass
}

/// A count and its percentage, with Wilson's interval.
fn share(hits: u32, tries: u32) -> String {
    if tries == 0 {
        return "0/0".into();
    }
    let percent = 100.0 * f64::from(hits) / f64::from(tries);
    let [low, high] = wilson_interval(hits, tries).map(|share| 100.0 * share);
    format!("{hits}/{tries} {percent:.1}% ({low:.1}-{high:.1})")
}
