//! From pixels to places on the table.

use glam::{Vec2, dvec2, vec2};
use headstring_photo::{Camera, Error, SeenBall, lay_out};

use crate::studio::{RADIUS, Studio};

#[test]
fn a_balls_place_allows_for_the_height_of_its_centre() {
    for seed in 0..200 {
        let mut studio = Studio::random(seed, 1600);
        studio.half = vec2(1.27, 0.635);
        let camera = Camera::new(studio.corners(), studio.size).unwrap();
        for ball in &studio.balls {
            let pixel = studio.pixel(ball.place.extend(RADIUS));
            let place = camera.place(pixel);
            // Taken to lie in the plane of the noses, it would be out by about a centimetre.
            let error = (place * studio.half).distance(ball.place);
            assert!(error < 0.0005, "seed {seed}: {error}");
            assert!(camera.pixel(place).distance(pixel) < 0.05, "seed {seed}");
        }
    }
}

#[test]
fn corners_that_make_no_table_are_refused() {
    let studio = Studio::random(0, 1600);
    let [a, b, c, d] = studio.corners();
    for corners in [
        [d, c, b, a],
        [a, c, b, d],
        [a; 4],
        [a, b, c, Vec2::NAN],
        [a, b, c, d * 1e9],
    ] {
        let refusal = Camera::new(corners, studio.size).err();
        assert_eq!(refusal, Some(Error::BadCorners), "{corners:?}");
    }
}

#[test]
fn however_balls_are_marked_the_layout_is_legal() {
    let studio = Studio::random(0, 1600);
    let camera = Camera::new(studio.corners(), studio.size).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let (table, radius) = (dvec2(1.98, 0.99), f64::from(RADIUS));
    for heap in [Vec2::ZERO, Vec2::ONE, vec2(0.3, -1.1)] {
        for spread in [0.0, 0.01, 0.1, 2.0] {
            let balls = Vec::from_iter((0..16).map(|number| {
                let pixel = camera.pixel(heap - vec2(rng.f32(), rng.f32()) * spread);
                SeenBall { number, pixel }
            }));
            let places = lay_out(&balls, &camera, table, radius);
            for (index, place) in places.iter().enumerate() {
                assert!((place.abs() + radius).cmplt(table / 2.0).all(), "{place}");
                let is_clear = |other: &_| place.distance(*other) > 2.0 * radius;
                assert!(places[..index].iter().all(is_clear), "{heap} {spread}");
            }
        }
    }
}
