//! Finding corners and balls, on cloths of six colours and from all round the table.

use glam::{Vec2, uvec2};
use headstring_photo::{Camera, Error, Picture, find_corners, read};

use crate::studio::{Ball, Studio};

fn kind(number: u8) -> &'static str {
    match number {
        0 => "cue",
        1..8 => "solid",
        8 => "black",
        _ => "stripe",
    }
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

#[test]
fn balls_and_corners_are_found_in_pictures_from_where_a_player_stands() {
    let (mut errors, mut corner_errors) = (vec![], vec![]);
    let (mut total, mut answers, mut kinds, mut numbers) = (0, 0, 0, 0);
    for seed in 100..112 {
        let studio = Studio::random(seed, 1100);
        let picture = Picture::new(studio.size, studio.draw()).unwrap();
        let camera = Camera::new(studio.corners(), studio.size).unwrap();
        let reading = read(&picture, Some(studio.corners())).unwrap();
        assert!(!reading.is_english, "seed {seed}");
        total += studio.balls.len();
        answers += reading.balls.len();
        for ball in &studio.balls {
            let error = |pixel| (camera.place(pixel) * studio.half).distance(ball.place);
            if let Some(seen) = reading.balls.iter().find(|it| error(it.pixel) < 0.028) {
                errors.push(error(seen.pixel));
                kinds += usize::from(kind(seen.number) == kind(ball.number));
                numbers += usize::from(seen.number == ball.number);
            }
        }

        // Either end may be taken for the head, but a short side may not be taken for a long one.
        let proposed = find_corners(&picture).unwrap();
        let worst = |turn: usize| {
            let pairs = proposed.iter().cycle().skip(turn).zip(studio.corners());
            let apart =
                pairs.map(|(&a, b)| ((camera.place(a) - camera.place(b)) * studio.half).length());
            apart.fold(0.0, f32::max)
        };
        corner_errors.push(worst(0).min(worst(2)));
    }
    let found = errors.len();
    let error = median(errors);
    println!(
        "Found {found} of {total} in {answers} answers, with {kinds} kinds and {numbers} numbers right."
    );
    println!(
        "In metres, the median error is {error:.4}, and each picture's worst corner {corner_errors:.3?}."
    );
    assert!(100 * found >= 97 * total && answers - found <= 3);
    assert!(100 * kinds >= 95 * found && 100 * numbers >= 85 * found);
    assert!(error < 0.004);
    assert!(corner_errors.iter().filter(|&&it| it > 0.02).count() <= 1);
}

#[test]
fn nearly_every_ball_of_a_tight_rack_is_found() {
    let mut studio = Studio::random(7, 1400);
    studio.rack();
    let picture = Picture::new(studio.size, studio.draw()).unwrap();
    let balls = read(&picture, Some(studio.corners())).unwrap().balls;
    let is_seen = |ball: &&Ball| {
        let pixel = studio.pixel(ball.place.extend(crate::studio::RADIUS));
        balls.iter().any(|it| it.pixel.distance(pixel) < 5.0)
    };
    assert!(studio.balls.iter().filter(is_seen).count() >= 15);
}

#[test]
fn a_corner_that_the_picture_cuts_off_is_found_where_its_cushions_would_meet() {
    let mut studio = Studio::random(1, 1000);
    while studio
        .corners()
        .iter()
        .all(|it| (-30.0..1030.0).contains(&it.x))
    {
        studio.focal *= 1.02;
    }
    let picture = Picture::new(studio.size, studio.draw()).unwrap();
    let proposed = find_corners(&picture).unwrap();
    for corner in studio.corners() {
        assert!(
            proposed.iter().any(|it| it.distance(corner) < 6.0),
            "{corner} {proposed:?}"
        );
    }
}

#[test]
fn a_door_is_not_a_table() {
    let size = uvec2(400, 300);
    let is_door =
        |index: u32| (170..230).contains(&(index % 400)) && (30..280).contains(&(index / 400));
    let colour = |index| {
        if is_door(index) {
            [30, 120, 70]
        } else {
            [200, 190, 170]
        }
    };
    let picture = Picture::new(size, (0..size.element_product()).flat_map(colour).collect());
    assert_eq!(find_corners(&picture.unwrap()), Err(Error::NoTable));
}

#[test]
fn reds_and_yellows_are_two_groups() {
    let mut studio = Studio::random(6, 1000);
    let colours = [1, 3].into_iter().cycle();
    for (ball, colour) in studio
        .balls
        .iter_mut()
        .filter(|it| it.number % 8 != 0)
        .zip(colours)
    {
        ball.number = colour;
    }
    studio.has_numbers = false;
    let picture = Picture::new(studio.size, studio.draw()).unwrap();
    let reading = read(&picture, Some(studio.corners())).unwrap();
    assert!(reading.is_english);
    for ball in &studio.balls {
        let pixel = studio.pixel(ball.place.extend(crate::studio::RADIUS));
        let seen = reading
            .balls
            .iter()
            .find(|it| it.pixel.distance(pixel) < 4.0);
        let wanted = if ball.number == 1 {
            "stripe"
        } else {
            kind(ball.number)
        };
        assert_eq!(seen.map(|it| kind(it.number)), Some(wanted), "{pixel}");
    }
}

#[test]
fn a_picture_of_nothing_has_no_table_and_no_balls() {
    let (size, mut rng) = (uvec2(320, 240), fastrand::Rng::with_seed(3));
    let corners = [[20.0, 200.0], [300.0, 200.0], [260.0, 80.0], [60.0, 80.0]].map(Vec2::from);
    for (grey, noise) in [(0, 0), (255, 0), (100, 40)] {
        let rgb = (0..3 * size.element_product()).map(|_| grey + rng.u8(..=noise));
        let picture = Picture::new(size, rgb.collect()).unwrap();
        assert_eq!(read(&picture, None), Err(Error::NoTable));
        assert_eq!(read(&picture, Some(corners)).unwrap().balls, []);
    }
}
