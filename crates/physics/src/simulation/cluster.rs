//! An impact among balls so close that several contacts act at once.
//!
//! Each contact is a Hertz spring that returns the square of its restitution of the force while it
//! unloads, so a lone pair parts just as it would from an impulse. The impact takes no table time:
//! balls keep their places, and only the depths of the contacts are followed. A ball's neighbours
//! are brought in when it is first pressed, so the work follows the wave and not the rack's size.

use glam::DVec2;

use super::{
    agenda::Agenda,
    body::{BadCoefficients, Body, coefficients},
};
use crate::{Ball, Physics, bounds::Bounds, math::square};

const STEPS_PER_CONTACT: usize = 24;
/// An impact is cut short after as long as this many contacts, and one more for each hop of the wave.
const MOST_CONTACTS: usize = 12;
/// No impact reaches across a gap of more than this share of a ball's radius.
const WIDEST_GAP: f64 = 0.125;
/// Each contact removes this share of its slip a step, at most, since six may act on one ball.
const GRIP: f64 = 0.3;

/// The table at the instant of an impact.
pub(super) struct Surroundings<'a> {
    pub physics: &'a Physics,
    pub balls: &'a [Ball],
    pub agenda: &'a Agenda,
    pub time: f64,
}

impl Surroundings<'_> {
    pub fn body(&self, ball: usize) -> Body {
        Body::new(&self.balls[ball], self.agenda.leg(ball).state(self.time))
    }

    /// The other balls whose surfaces are within `reach` of this one's.
    fn neighbours(&self, ball: usize, pos: DVec2, reach: f64) -> impl Iterator<Item = usize> {
        let extent = self.balls[ball].radius + reach;
        self.agenda
            .near(Bounds::new(pos, pos, extent))
            .filter(move |&other| {
                let leg = self.agenda.leg(other);
                other != ball
                    && leg.course(self.time).pos.distance_squared(pos) < square(extent + leg.radius)
            })
    }
}

#[derive(Clone, Copy, Debug)]
struct Member {
    ball: usize,
    /// Whether it has been pressed, and so has a link to each neighbour.
    awake: bool,
    /// How many balls the wave passed through to reach it.
    hops: usize,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    ends: [usize; 2],
    normal: DVec2,
    mass: f64,
    /// Negative while there is a gap.
    depth: f64,
    /// The closing and slip speeds above which the model is asked again.
    rated: (f64, f64),
    /// The share of the force that is left while it unloads.
    rebound: f64,
    friction: f64,
    met: bool,
}

/// The working memory of the solver, kept between impacts.
#[derive(Clone, Debug, Default)]
pub(super) struct Cluster {
    members: Vec<Member>,
    /// Each ball's place among the members.
    places: Vec<Option<usize>>,
    bodies: Vec<Body>,
    /// The link, push and drag of each impulse of a step. They are applied together, so that the order of links favours none.
    impulses: Vec<(usize, f64, DVec2)>,
    links: Vec<Link>,
    /// The links that have pressed, in the order they met.
    met: Vec<usize>,
    reach: f64,
    step: f64,
    elapsed: f64,
    /// The most hops of any ball that has been pressed.
    farthest: usize,
    /// The least reduced mass and greatest closing speed that the step was sized for.
    sized_for: (f64, f64),
    /// The kinetic energy that the members brought.
    energy: f64,
    /// Whether the model has asked for a restitution above 1.
    explosive: bool,
}

impl Cluster {
    /// Solves the impact that `pair` starts, and says whether any third ball took part.
    pub fn solve(
        &mut self,
        around: &Surroundings,
        pair: [(usize, &Body); 2],
        closing: f64,
    ) -> Result<bool, BadCoefficients> {
        let widest = WIDEST_GAP * pair[0].1.radius.min(pair[1].1.radius);
        let crowded = |reach| {
            pair.iter()
                .any(|(ball, body)| around.neighbours(*ball, body.pos, reach).nth(1).is_some())
        };
        if !crowded(widest) {
            return Ok(false);
        }
        let mass = pair[0].1.reduced_mass(pair[1].1);
        self.reach = (2.0 * compression(around, mass, closing)).min(widest);
        if !crowded(self.reach) {
            return Ok(false);
        }

        self.reset(around.balls.len());
        self.resize_step(around, mass, closing);
        let ends = pair.map(|(ball, _)| self.admit(around, ball, 0));
        self.link(around, ends);
        self.links[0].depth = 0.0;
        let mut steps = 0;
        while self.advance(around)? && steps < STEPS_PER_CONTACT * (MOST_CONTACTS + self.farthest) {
            steps += 1;
        }
        self.remove_excess_energy();
        Ok(self.met.len() > 1)
    }

    /// The balls that were pressed, as the impact left them.
    pub fn pressed(&self) -> impl Iterator<Item = (usize, &Body)> {
        self.members
            .iter()
            .zip(&self.bodies)
            .filter(|(member, _)| member.awake)
            .map(|(member, body)| (member.ball, body))
    }

    /// The pairs that pressed together, in the order they met.
    pub fn pairs(&self) -> impl Iterator<Item = [(usize, &Body); 2]> {
        self.met.iter().map(|&link| {
            self.links[link]
                .ends
                .map(|end| (self.members[end].ball, &self.bodies[end]))
        })
    }

    fn reset(&mut self, balls: usize) {
        for member in self.members.drain(..) {
            self.places[member.ball] = None;
        }
        self.places.resize(balls.max(self.places.len()), None);
        self.bodies.clear();
        self.links.clear();
        self.met.clear();
        (self.elapsed, self.farthest, self.energy, self.explosive) = (0.0, 0, 0.0, false);
    }

    fn resize_step(&mut self, around: &Surroundings, mass: f64, closing: f64) {
        self.sized_for = (mass, closing);
        self.step =
            2.94 * compression(around, mass, closing) / (closing * STEPS_PER_CONTACT as f64);
    }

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

    /// Links two members, neither of which has been pressed before now.
    fn link(&mut self, around: &Surroundings, ends: [usize; 2]) {
        let [a, b] = ends.map(|end| &self.bodies[end]);
        let distance = a.pos.distance(b.pos);
        let normal = (b.pos - a.pos) / distance;
        let (mass, closing) = (a.reduced_mass(b), a.closing(b, normal));
        let depth = (a.radius + b.radius - distance + closing * self.elapsed).min(0.0);
        self.links.push(Link {
            ends,
            normal,
            mass,
            depth,
            rated: (-1.0, -1.0),
            rebound: 1.0,
            friction: 0.0,
            met: false,
        });
        let (lightest, fastest) = self.sized_for;
        if mass < 0.8 * lightest || closing > 2.0 * fastest {
            self.resize_step(around, mass.min(lightest), closing.max(fastest));
        }
    }

    fn wake(&mut self, around: &Surroundings, member: usize) {
        let Member { ball, awake, hops } = self.members[member];
        if awake {
            return;
        }
        self.members[member].awake = true;
        self.farthest = self.farthest.max(hops);
        self.energy += energy(&around.body(ball));
        for neighbour in around.neighbours(ball, self.bodies[member].pos, self.reach) {
            let other = self.admit(around, neighbour, hops + 1);
            // The first two members have been linked from the start.
            if !self.members[other].awake && member.max(other) > 1 {
                self.link(around, [member, other]);
            }
        }
    }

    /// One step of the leapfrog method. Says whether any contact is still pressed.
    fn advance(&mut self, around: &Surroundings) -> Result<bool, BadCoefficients> {
        let (step, known) = (self.step, self.met.len());
        let spring = around.physics.preset().ball.stiffness * step;
        self.impulses.clear();
        for (index, link) in self.links.iter_mut().enumerate() {
            let [a, b] = link.ends.map(|end| &self.bodies[end]);
            let closing = a.closing(b, link.normal);
            link.depth += closing * step;
            if link.depth <= 0.0 {
                continue;
            }

            let slip = a.slip(b, link.normal);
            let slip_speed = slip.length();
            if closing > link.rated.0 || slip_speed > link.rated.1 {
                let rating = coefficients(around.physics, closing.max(0.0), slip_speed)?;
                (link.rebound, link.friction) = (square(rating.restitution), rating.friction);
                link.rated = (
                    link.rated.0.max(1.5 * closing + 0.2),
                    link.rated.1.max(1.2 * slip_speed + 0.2),
                );
                self.explosive |= rating.restitution > 1.0;
                if !std::mem::replace(&mut link.met, true) {
                    self.met.push(index);
                }
            }
            let share = if closing > 0.0 { 1.0 } else { link.rebound };
            let push = share * spring * link.depth * link.depth.sqrt();
            let drag = (link.friction * push / slip_speed).min(GRIP / 3.5 * link.mass);
            self.impulses.push((index, push, slip * -drag));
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
        for (_, body) in self.pressed() {
            total += energy(body);
            mass += 1.0 / body.inverse_mass;
            momentum += body.vel / body.inverse_mass;
        }
        if total <= self.energy || self.explosive {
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

/// How deeply two balls press into each other, by Hertz's law.
fn compression(around: &Surroundings, reduced_mass: f64, closing: f64) -> f64 {
    libm::pow(
        1.25 * reduced_mass * closing * closing / around.physics.preset().ball.stiffness,
        0.4,
    )
}

fn energy(body: &Body) -> f64 {
    (0.5 * body.vel.length_squared() + 0.2 * body.rim.length_squared()) / body.inverse_mass
}
