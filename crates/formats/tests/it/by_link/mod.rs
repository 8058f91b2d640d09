//! Matches by link, between two devices that share nothing else.

mod arrivals;
mod hand_made;
mod lengths;
mod stored;

use std::{f64::consts::TAU, sync::Arc};

use fastrand::Rng;
use headstring_formats::{Catalog, Followed, LinkMatch, NewGame, Seat, TurnLink};
use headstring_physics::{DVec2, Physics, Preset, Stroke, Table, TableError};
use headstring_rules::{Call, Move, Rules};

const PAGE: &str = "https://somebody.github.io/headstring/";

fn bare(table: Table, preset: Preset) -> Result<Physics, TableError> {
    Ok(Physics::new(table, preset))
}

fn set_up(game: &str, seed: u64) -> NewGame {
    let ann = Seat::Person("Ann".into());
    NewGame::new(game).with_seats([ann]).with_seed(seed)
}

#[derive(Clone)]
struct Device {
    played: LinkMatch,
    physics: Physics,
    rules: Arc<dyn Rules>,
}

impl Device {
    fn start(new: &NewGame, catalog: &Catalog) -> Self {
        let saved = new.start(catalog, 0, bare).unwrap();
        Self::of(LinkMatch::new(saved, new.breaker, PAGE).unwrap())
    }

    /// One that has never seen the link's match, and has no data mods.
    fn join(text: &str) -> (Self, Followed) {
        let link: TurnLink = text.parse().unwrap();
        let played = link.start(link.receiver(), "", &Catalog::built_in(), bare);
        let mut device = Self::of(played.unwrap());
        let followed = device.open(text);
        (device, followed)
    }

    fn of(played: LinkMatch) -> Self {
        let saved = played.saved();
        Self {
            physics: saved.physics().unwrap(),
            rules: crate::fixtures::rules_of(&saved.game, &saved.house_rules),
            played,
        }
    }

    fn open(&mut self, text: &str) -> Followed {
        let link = text.parse().unwrap();
        let followed = self.played.follow(&link, &self.physics, &*self.rules);
        followed.unwrap()
    }

    /// The only one.
    fn link(&self) -> String {
        let [link] = &self.played.links().unwrap()[..] else {
            panic!("the visit should fit in one link")
        };
        link.clone()
    }

    fn has_turn(&self) -> bool {
        self.played.turn() == Some(self.played.side())
    }

    fn make(&mut self, wanted: &Move) -> bool {
        let seat = self.played.saved().play.seat_for(self.played.side());
        let made = self.played.play(&self.physics, &*self.rules, seat, wanted);
        made.is_ok()
    }

    /// A shot at one of the targets, with no two numbers alike, so that it packs as badly as any.
    fn any_shot(&self, rng: &mut Rng) -> Move {
        let position = self.played.saved().play.position();
        let (rules, table) = (position.rules(&*self.rules), self.physics.table());
        let cue_ball = rules.cue_ball(position);
        let wanted = DVec2::new(rng.f64() - 0.5, rng.f64() - 0.5) * table.width();
        let place = (position.in_hand).map(|_| position.nearest_place(table, &cue_ball, wanted));
        let from = place.unwrap_or(position.ball(&cue_ball).unwrap().pos);
        let target = rng.choice(rules.targets(position));
        let aim = match target.and_then(|id| position.ball(&id)) {
            Some(ball) if rng.u8(..4) > 0 => {
                let way = ball.pos - from;
                let beside = way.perp().normalize() * ball.radius * (4.0 * rng.f64() - 2.0);
                (way + beside).to_angle()
            }
            _ => TAU * rng.f64(),
        };
        let stroke = Stroke::new(aim, table.max_cue_speed() * (0.1 + 0.6 * rng.f64()))
            .with_tip(0.6 * rng.f64() - 0.3, 0.6 * rng.f64() - 0.3)
            .with_elevation(0.2 * rng.f64());
        Move::shoot(TurnLink::rounded(stroke), Call::None, place)
    }

    /// Tries shots until one keeps the table or wins the rack, calling whatever drops.
    fn score(&mut self, rng: &mut Rng, tries: usize) -> bool {
        for _ in 0..tries {
            let (mut trial, mut shot) = (self.clone(), self.any_shot(rng));
            assert!(trial.make(&shot));
            if let (Move::Shoot(play), Some(call)) = (&mut shot, trial.call_with_hindsight()) {
                play.call = call;
                trial = self.clone();
                if !trial.make(&shot) {
                    continue;
                }
            }
            let last = trial.played.saved().play.last_shot().unwrap();
            let has_won = last.ruling.next.winner == Some(self.played.side());
            if last.ruling.foul.is_none() && (has_won || last.ruling.keeps_table(&last.before)) {
                *self = trial;
                return true;
            }
        }
        false
    }

    fn call_with_hindsight(&self) -> Option<Call> {
        let shot = self.played.saved().play.last_shot()?;
        let calls = shot.before.rules(&*self.rules).calls(&shot.before);
        let mut balls = shot.motion.balls().iter().enumerate();
        let (ball, pocket) = balls
            .find_map(|(index, ball)| Some((ball.id.clone(), shot.motion.pocket_of(index)?)))?;
        if calls.ball {
            Some(Call::Ball { ball, pocket })
        } else {
            calls.nomination.then_some(Call::Nominate(ball))
        }
    }

    /// Plays until the turn passes, with some pots at first.
    fn visit(&mut self, rng: &mut Rng, mut pots: usize) {
        while self.has_turn() {
            let position = self.played.saved().play.position();
            if position.is_over() {
                assert!(self.make(&Move::NextRack));
            } else if let Some(choice) = &position.choice {
                let option = rng.usize(..choice.options.len());
                assert!(self.make(&Move::Choose(option)));
            } else if pots > 0 && self.score(rng, 25) {
                pots -= 1;
            } else {
                let shot = self.any_shot(rng);
                assert!(self.make(&shot));
            }
        }
    }
}

/// Ann and Bo, after so many visits. Each has opened every link of the other's.
fn after_visits(game: &str, visits: usize) -> ([Device; 2], Vec<String>) {
    let mut rng = Rng::with_seed(1);
    let mut ann = Device::start(&set_up(game, 1), &Catalog::built_in());
    ann.visit(&mut rng, 0);
    let mut links = vec![ann.link()];
    let mut devices = [ann, Device::join(&links[0]).0];
    for side in (1..visits).map(|visit| visit % 2) {
        devices[side].visit(&mut rng, 0);
        links.push(devices[side].link());
        devices[1 - side].open(&links[links.len() - 1]);
    }
    (devices, links)
}

#[track_caller]
fn assert_stand_alike(one: &Device, other: &Device) {
    let [one, other] = [one, other].map(|device| &device.played);
    assert_eq!(one.saved().play.snapshot(), other.saved().play.snapshot());
    assert_eq!((one.moves(), one.turn()), (other.moves(), other.turn()));
}
