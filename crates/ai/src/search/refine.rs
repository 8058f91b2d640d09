//! Small changes to the best plans.

use headstring_physics::Simulation;

use super::{Contender, Objective, Plan, Search};

impl Search<'_> {
    /// Races `field`, then races small changes to its leaders, and returns the best of all.
    pub(super) fn refine(&self, field: Vec<Contender>, budget: usize) -> Option<Contender> {
        let mut leaders = self.race(field, budget * 3 / 5);
        self.improve(&mut leaders, 0, budget / 40, budget / 3);
        leaders.into_iter().next()
    }

    /// Races `count` small changes to the leaders, from variation `first` on, and ranks the winner among them.
    pub(super) fn improve(
        &self,
        leaders: &mut Vec<Contender>,
        first: usize,
        count: usize,
        budget: usize,
    ) {
        leaders.truncate(3);
        if self.skill.samples && !leaders.is_empty() {
            let variants = self.propose(count, |simulation, index| {
                let (round, leader) = (index / leaders.len(), &leaders[index % leaders.len()]);
                self.vary(simulation, &leader.plan, self.variation(first + round))
            });
            leaders.extend(self.race(variants, budget).into_iter().take(1));
            let tries = leaders.iter().map(Contender::tries).max().unwrap_or(0);
            self.sample(leaders, tries);
        }
    }

    /// A plan close to `plan`.
    pub fn vary(&self, simulation: &mut Simulation, plan: &Plan, change: [f64; 5]) -> Option<Plan> {
        let [speed, top, side, aim, _] = change.map(|share| 2.0 * share - 1.0);
        let mut stroke = plan.stroke;
        stroke.speed = (stroke.speed * (1.0 + 0.12 * speed)).min(self.hardest());
        let side = if stroke.side == 0.0 {
            0.0
        } else {
            stroke.side + 0.08 * side
        };
        stroke = self.with_spin(stroke, side, stroke.top + 0.08 * top);
        match plan.objective {
            Objective::Pot { line, cheat } => self.pot(simulation, line, stroke, cheat + 0.3 * aim),
            objective => {
                stroke.aim += 2.0 * aim * self.skill.noise.direction();
                Some(Plan {
                    stroke: self.playable(plan.place, stroke),
                    objective,
                    ..*plan
                })
            }
        }
    }
}
