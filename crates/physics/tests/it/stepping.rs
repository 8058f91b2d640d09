//! Playing a shot tick by tick.

use headstring_physics::*;

use crate::scenes::*;

fn advance(simulation: &mut Simulation, until: f64) {
    while let Some(contact) = simulation.next_contact(until).unwrap() {
        simulation.resolve(contact).unwrap();
    }
}

fn started(balls: &[Ball]) -> Simulation {
    let mut simulation = Simulation::new(nine_foot("realistic"));
    simulation.start(balls, None).unwrap();
    simulation
}

#[test]
fn cutting_time_into_ticks_changes_no_bit() {
    let (physics, rng) = (nine_foot("realistic"), &mut fastrand::Rng::with_seed(1));
    let mut simulation = Simulation::new(physics.clone());
    for shot in 0..60 {
        let balls = if shot % 2 == 0 {
            break_shot(rng)
        } else {
            mid_game(rng, physics.table(), 16)
        };
        let whole = physics.simulate(&balls, None).unwrap();
        simulation.start(&balls, None).unwrap();
        while !simulation.at_rest() {
            let until = simulation.time() + uniform(rng, 0.0, 0.03);
            advance(&mut simulation, until);
            assert_eq!(
                simulation.motion().state_at(0, until),
                whole.state_at(0, until)
            );
        }
        assert_eq!(*simulation.motion(), whole);
        assert_eq!(simulation.time(), whole.duration());
    }
}

#[test]
fn a_contact_waits_for_its_turn_and_is_resolved_once() {
    let mut simulation = started(&[moving((0.0, 0.0), DVec2::Y, 1.0, 0.0), still(1, 0.0, 0.3)]);
    assert_eq!(simulation.next_contact(0.1), Ok(None));
    let contact = simulation.next_contact(9.0).unwrap().unwrap();
    assert_eq!(
        (contact.kind(), contact.time()),
        (ContactKind::Ball, simulation.time())
    );
    assert_eq!(simulation.next_contact(9.0), Ok(Some(contact)));
    assert_eq!(simulation.resolve(contact), Ok(()));
    assert_eq!(simulation.resolve(contact), Err(SimError::StaleContact));
    assert_eq!(
        simulation.next_contact(9.0).unwrap().unwrap().kind(),
        ContactKind::Pocket
    );
}

#[test]
fn a_push_is_logged_and_the_other_balls_allow_for_it() {
    let mut simulation = started(&[
        moving((0.0, 0.0), DVec2::X * 0.4, 1.0, 0.0),
        still(1, 0.4, 0.0),
        still(2, 0.0, 0.4),
    ]);
    advance(&mut simulation, 0.25);
    simulation
        .push(1, BallState::at_rest(DVec2::new(0.4, -0.3)))
        .unwrap();
    simulation
        .push(2, BallState::at_rest(DVec2::new(0.6, 0.0)))
        .unwrap();
    simulation.run_to_rest().unwrap();
    let motion = simulation.motion();
    assert_eq!(
        (motion.events()[1].t, motion.events()[1].kind),
        (0.25, EventKind::Push)
    );
    assert_eq!(motion.state_at(1, 0.2).unwrap().pos, DVec2::new(0.4, 0.0));
    assert_eq!(motion.end(1).pos, DVec2::new(0.4, -0.3));
    assert!(motion.end(2).pos.x > 0.65);
}

#[test]
fn a_push_to_an_illegal_state_is_refused_and_changes_nothing() {
    let balls = [moving((0.0, 0.0), DVec2::X, 1.0, 0.0), still(1, 0.4, 0.0)];
    let mut simulation = started(&balls);
    let mut refusal = |ball, x| {
        simulation
            .push(ball, BallState::at_rest(DVec2::X * x))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(1, 0.01).starts_with("ball 1 overlaps ball cue"));
    assert!(refusal(1, 5.0).contains("off the cloth"));
    assert!(refusal(1, f64::NAN).contains("not a finite number"));
    assert!(refusal(2, 1.0).contains("no ball"));
    simulation.run_to_rest().unwrap();
    assert_eq!(
        *simulation.motion(),
        nine_foot("realistic").simulate(&balls, None).unwrap()
    );
}
