//! An impact among balls so close that several contacts act at once.
//!
//! Each contact is a Hertz spring that returns the square of its restitution of the force while it
//! unloads, so a lone pair parts just as it would from an impulse. The impact takes no table time:
//! balls keep their places, and only the depths of the contacts are followed. A ball's neighbours
//! are brought in when it is first pressed, so the work follows the wave and not the rack's size.

use glam::DVec2;

use super::{
    body::{BadCoefficients, Body},
    link::Link,
    pair::Pair,
    surroundings::Surroundings,
};
use crate::BallState;

const STEPS_PER_CONTACT: usize = 24;
/// An impact is cut short after as long as this many contacts, and one more for each hop of the wave.
const MOST_CONTACTS: usize = 12;
/// No impact reaches across a gap of more than this share of a ball's radius.
const WIDEST_GAP: f64 = 0.125;

#[derive(Clone, Copy, Debug)]
struct Member {
    ball: usize,
    /// Whether it has been pressed, and so has a link to each neighbour.
    awake: bool,
    /// The fewest balls that the wave passed through to press it.
    hops: usize,
}

/// The working memory of the solver, kept between impacts.
#[derive(Clone, Debug, Default)]
pub(super) struct Cluster {
    members: Vec<Member>,
    /// Each ball's place among the members.
    places: Vec<Option<usize>>,
    bodies: Vec<Body>,
    /// The link, push and drag of each impulse of a step. They are applied together, so that the
    /// order of the links favours none.
    impulses: Vec<(usize, f64, DVec2)>,
    links: Vec<Link>,
    /// The links that have pressed, in the order they met.
    met: Vec<usize>,
    /// The widest gap between linked balls, in metres.
    reach: f64,
    /// In seconds, as is `elapsed`.
    step: f64,
    elapsed: f64,
    /// The most hops of any ball that has been pressed.
    farthest: usize,
    /// The least reduced mass and the greatest closing speed with which any link began.
    sharpest: (f64, f64),
    /// What those were when the step was last sized.
    sized_for: (f64, f64),
    /// The kinetic energy that the members brought.
    energy: f64,
}

impl Cluster {
    /// Solves the impact that `pairs` start, leaving out those that have no other ball close by.
    /// Says whether any ball was pressed by more than one other.
    pub fn solve(
        &mut self,
        around: &Surroundings,
        pairs: &[Pair],
    ) -> Result<bool, BadCoefficients> {
        self.reset(around.balls.len());
        for pair in pairs {
            if let Some(reach) = reach_if_crowded(around, pair) {
                self.reach = self.reach.max(reach);
                for ball in pair.balls {
                    self.admit(around, ball, 0);
                }
            }
        }
        if self.members.is_empty() {
            return Ok(false);
        }
        (0..self.members.len()).for_each(|member| self.wake(around, member));
        let mut steps = 0;
        while self.advance(around)? && steps < STEPS_PER_CONTACT * (MOST_CONTACTS + self.farthest) {
            steps += 1;
        }
        self.remove_excess_energy();
        Ok(self.pressed().count() < 2 * self.met.len())
    }

    /// The pairs that pressed together, in the order they met, as the impact left them.
    pub fn after(&self) -> impl Iterator<Item = [(usize, BallState); 2]> {
        self.met.iter().map(|&link| {
            self.links[link]
                .ends
                .map(|end| (self.members[end].ball, self.bodies[end].state()))
        })
    }

    fn pressed(&self) -> impl Iterator<Item = &Body> {
        let members = self.members.iter().zip(&self.bodies);
        members.filter_map(|(member, body)| member.awake.then_some(body))
    }

    fn reset(&mut self, balls: usize) {
        for member in self.members.drain(..) {
            self.places[member.ball] = None;
        }
        self.places.resize(balls.max(self.places.len()), None);
        self.bodies.clear();
        self.links.clear();
        self.met.clear();
        (self.reach, self.elapsed, self.energy, self.farthest) = (0.0, 0.0, 0.0, 0);
        self.sharpest = (f64::INFINITY, 0.0);
        self.sized_for = self.sharpest;
    }

    /// Shortens the step if a much lighter or faster contact has been linked, as that ends sooner.
    fn size_step(&mut self, around: &Surroundings) {
        let (mass, closing) = self.sharpest;
        if mass < 0.8 * self.sized_for.0 || closing > 2.0 * self.sized_for.1 {
            self.sized_for = self.sharpest;
            // By Hertz's law, a contact lasts 2.94 times its depth over its closing speed.
            let duration = 2.94 * around.compression(mass, closing) / closing;
            self.step = duration / STEPS_PER_CONTACT as f64;
        }
    }

    /// A ball's place among the members, which it joins if it is new.
    fn admit(&mut self, around: &Surroundings, ball: usize, hops: usize) -> usize {
        *self.places[ball].get_or_insert_with(|| {
            self.members.push(Member {
                ball,
                awake: false,
                hops,
            });
            self.bodies.push(around.body(ball));
            self.members.len() - 1
        })
    }

    /// Links a member to its neighbours, when it is first pressed.
    fn wake(&mut self, around: &Surroundings, member: usize) {
        let Member { ball, awake, hops } = self.members[member];
        if awake {
            return;
        }
        self.members[member].awake = true;
        self.farthest = self.farthest.max(hops);
        self.energy += energy(&around.body(ball));
        for neighbour in around.neighbours(ball, self.bodies[member].pos, self.reach) {
            let other = self.admit(around, neighbour, usize::MAX);
            // A neighbour that woke earlier has made this link already.
            if !self.members[other].awake {
                let link = Link::new([member, other], &self.bodies, self.elapsed);
                let (mass, closing) = self.sharpest;
                self.sharpest = (mass.min(link.mass), closing.max(link.closing(&self.bodies)));
                self.links.push(link);
            }
        }
    }

    /// One step of the leapfrog method. Says whether any contact is still pressed.
    fn advance(&mut self, around: &Surroundings) -> Result<bool, BadCoefficients> {
        self.size_step(around);
        let (step, known) = (self.step, self.met.len());
        let spring = around.physics.preset().ball.stiffness * step;
        self.impulses.clear();
        for (index, link) in self.links.iter_mut().enumerate() {
            let had_met = link.met;
            if let Some((push, drag)) = link.advance(&self.bodies, step, spring, around.physics)? {
                self.impulses.push((index, push, drag));
                if !had_met {
                    self.met.push(index);
                    let [from, to] = link.ends.map(|end| self.members[end]);
                    if !to.awake {
                        self.members[link.ends[1]].hops = to.hops.min(from.hops + 1);
                    }
                }
            }
        }
        for &(link, push, drag) in &self.impulses {
            let Link { ends, normal, .. } = self.links[link];
            if let Ok([a, b]) = self.bodies.get_disjoint_mut(ends) {
                a.exchange(b, normal, push, drag);
            }
        }
        self.elapsed += step;
        for newest in known..self.met.len() {
            for member in self.links[self.met[newest]].ends {
                self.wake(around, member);
            }
        }
        Ok(!self.impulses.is_empty())
    }

    /// Takes back the trace of energy that finite steps can add, keeping the momentum.
    fn remove_excess_energy(&mut self) {
        let (mut total, mut mass, mut momentum) = (0.0, 0.0, glam::DVec3::ZERO);
        for body in self.pressed() {
            total += energy(body);
            mass += 1.0 / body.inverse_mass;
            momentum += body.vel / body.inverse_mass;
        }
        if total <= self.energy || self.links.iter().any(|link| link.explosive) {
            return;
        }
        let drift = momentum / mass;
        let shared = 0.5 * mass * drift.length_squared();
        let scale = ((self.energy - shared) / (total - shared))
            .max(0.0)
            .sqrt()
            .min(1.0);
        for body in &mut self.bodies {
            body.vel = drift + (body.vel - drift) * scale;
            body.rim *= scale;
        }
    }
}

/// The widest gap that a pair's impact can close, in metres, if a third ball is within it.
fn reach_if_crowded(around: &Surroundings, pair: &Pair) -> Option<f64> {
    let [a, b] = &pair.bodies;
    let crowded = |reach| {
        let mut balls = pair.balls.iter().zip(&pair.bodies);
        // One neighbour of each is the other.
        balls.any(|(&ball, body)| around.neighbours(ball, body.pos, reach).nth(1).is_some())
    };
    let widest = WIDEST_GAP * a.radius.min(b.radius);
    // Most pairs are alone, and this spares them the slow power in Hertz's law.
    if !crowded(widest) {
        return None;
    }
    let reach = (2.0 * around.compression(a.reduced_mass(b), pair.closing)).min(widest);
    crowded(reach).then_some(reach)
}

fn energy(body: &Body) -> f64 {
    (0.5 * body.vel.length_squared() + 0.2 * body.rim.length_squared()) / body.inverse_mass
}
