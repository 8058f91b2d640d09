//! Draws pool tables by tracing rays, with a known camera and known balls. It shares no code with the library.

use fastrand::Rng;
use glam::{Mat3, Quat, UVec2, Vec2, Vec3, Vec3Swizzles, uvec2, vec2, vec3};

pub const RADIUS: f32 = 0.028575;
const NOSE: f32 = 0.036;
const CUSHION: f32 = 0.05;
const RAIL: f32 = 0.17;
const WHITE: Vec3 = vec3(0.85, 0.82, 0.68);
/// These are shares of the light that is thrown back, and not sRGB.
const BALLS: [Vec3; 8] = [
    vec3(0.9, 0.55, 0.02),
    vec3(0.01, 0.06, 0.4),
    vec3(0.75, 0.02, 0.02),
    vec3(0.06, 0.02, 0.18),
    vec3(0.9, 0.16, 0.02),
    vec3(0.01, 0.13, 0.05),
    vec3(0.2, 0.02, 0.02),
    vec3(0.008, 0.008, 0.008),
];
const CLOTHS: [Vec3; 6] = [
    vec3(0.02, 0.3, 0.12),
    vec3(0.03, 0.27, 0.6),
    vec3(0.3, 0.03, 0.05),
    vec3(0.16, 0.17, 0.2),
    vec3(0.03, 0.08, 0.18),
    vec3(0.42, 0.32, 0.14),
];

pub struct Ball {
    pub number: u8,
    pub place: Vec2,
    turn: Quat,
}

pub struct Studio {
    pub size: UVec2,
    /// Half of the table's length and width.
    pub half: Vec2,
    pub balls: Vec<Ball>,
    pub has_numbers: bool,
    lens: Vec3,
    /// The camera's right, down and forward.
    axes: Mat3,
    /// In pixels.
    pub focal: f32,
    cloth: Vec3,
    wood: Vec3,
    floor: Vec3,
    lamps: [Vec3; 2],
    light: Vec3,
}

impl Studio {
    /// Any table, cloth, light and layout, from anywhere round the table at a standing player's height.
    pub fn random(seed: u64, width: u32) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut between = |low: f32, high: f32| low + (high - low) * rng.f32();
        let half = vec2(1.0, 0.5) * between(0.95, 1.27);
        let side = Vec2::from_angle(between(0.0, 6.3));
        let lens = (side * (half + between(0.7, 1.2))).extend(between(0.85, 1.4));
        let forward = ((side * half * 0.25).extend(0.0) - lens).normalize();
        let level = forward.cross(Vec3::Z).normalize();
        let right = Quat::from_axis_angle(forward, between(-0.08, 0.08)) * level;
        let mut studio = Self {
            size: uvec2(width, width * 3 / 4),
            half,
            balls: Vec::new(),
            has_numbers: true,
            lens,
            axes: Mat3::from_cols(right, forward.cross(right), forward),
            focal: 1.0,
            cloth: CLOTHS[seed as usize % CLOTHS.len()],
            wood: vec3(0.2, 0.07, 0.03) * between(0.1, 1.2),
            floor: vec3(between(0.1, 0.3), between(0.1, 0.2), between(0.05, 0.2)),
            lamps: [-0.6, 0.6].map(|x| vec3(x, between(-0.4, 0.4), between(1.1, 1.8))),
            light: vec3(between(0.9, 1.1), 1.0, between(0.8, 1.1)) * between(0.6, 1.2),
        };
        let middle = studio.size.as_vec2() / 2.0;
        let reach = studio
            .corners()
            .map(|it| ((it - middle) / middle).abs().max_element());
        studio.focal = between(0.7, 0.86) / reach.into_iter().fold(0.0, f32::max);
        studio.scatter(&mut rng);
        studio
    }

    /// One ball in five touches another, and one in five a cushion.
    fn scatter(&mut self, rng: &mut Rng) {
        let limit = self.half - RADIUS;
        let kept = 0.3 + 0.7 * rng.f32();
        for number in 0..16 {
            let mut any = || 2.0 * rng.f32() - 1.0;
            let turn = Quat::from_xyzw(any(), any(), any(), any()).normalize();
            let anywhere = vec2(any(), any()) * limit;
            let place = match (rng.u8(..5), self.balls.last()) {
                (0, Some(last)) => last.place + anywhere.normalize() * 2.001 * RADIUS,
                (1, _) => anywhere.with_y(limit.y.copysign(anywhere.y)),
                _ => anywhere,
            };
            let is_free = self
                .balls
                .iter()
                .all(|it| it.place.distance(place) > 2.0 * RADIUS);
            if is_free && place.abs().cmple(limit).all() && (number % 8 == 0 || rng.f32() < kept) {
                self.balls.push(Ball {
                    number,
                    place,
                    turn,
                });
            }
        }
    }

    /// The cue ball at the head, and the rest in a tight triangle.
    pub fn rack(&mut self) {
        let rows = (0..5_u8)
            .flat_map(|row| (0..=row).map(move |place| (f32::from(row), f32::from(place))));
        let racked = rows.map(|(row, place)| {
            vec2(
                self.half.x / 2.0 + 1.74 * RADIUS * row,
                (2.0 * place - row) * RADIUS,
            )
        });
        let places = [vec2(-self.half.x / 2.0, 0.0)].into_iter().chain(racked);
        let ball = |(number, place): (u8, Vec2)| {
            let turn = Quat::from_scaled_axis(vec3(1.0, 2.0, 0.5) * f32::from(number));
            Ball {
                number,
                place,
                turn,
            }
        };
        self.balls = (0..).zip(places).map(ball).collect();
    }

    pub fn pixel(&self, point: Vec3) -> Vec2 {
        let seen = self.axes.transpose() * (point - self.lens);
        self.size.as_vec2() / 2.0 + seen.xy() / seen.z * self.focal
    }

    pub fn corners(&self) -> [Vec2; 4] {
        let signs = [
            vec2(-1.0, -1.0),
            vec2(1.0, -1.0),
            vec2(1.0, 1.0),
            vec2(-1.0, 1.0),
        ];
        signs.map(|sign| self.pixel((sign * self.half).extend(NOSE)))
    }

    /// Three bytes a pixel. Each is the mean of rays spread over more than a pixel, which blurs it, with noise.
    pub fn draw(&self) -> Vec<u8> {
        const RAYS: [Vec2; 4] = [
            vec2(-0.2, -0.5),
            vec2(0.5, -0.2),
            vec2(0.2, 0.5),
            vec2(-0.5, 0.2),
        ];
        let mut rng = Rng::with_seed(0);
        let pixel = |index: u32| {
            let at = uvec2(index % self.size.x, index / self.size.x).as_vec2() + 0.5;
            let rays = RAYS.map(|by| (at + by - self.size.as_vec2() / 2.0).extend(self.focal));
            let light: Vec3 = rays
                .iter()
                .map(|&ray| self.trace((self.axes * ray).normalize()))
                .sum();
            let grey = 8.0 * (rng.f32() - 0.5);
            (light * self.light / 4.0)
                .to_array()
                .map(|it| (255.0 * it.powf(0.4545) + grey) as u8)
        };
        (0..self.size.element_product()).flat_map(pixel).collect()
    }

    fn trace(&self, ray: Vec3) -> Vec3 {
        let down_to = |height: f32| (height - self.lens.z) / ray.z.min(-1e-3);
        let at = |distance: f32| self.lens + ray * distance;
        let beyond_noses = |point: Vec3| (point.xy().abs() - self.half).max_element();
        let (top, bed) = (at(down_to(NOSE)), at(down_to(0.0)));
        let is_on_rail = (0.0..RAIL).contains(&beyond_noses(top));
        if beyond_noses(top) >= RAIL {
            let tile = (at(down_to(-0.8)).xy() * 2.5)
                .floor()
                .element_sum()
                .rem_euclid(2.0);
            return self.floor * (0.6 + 0.3 * tile);
        }
        let hits = self.balls.iter().filter_map(|ball| {
            let to_centre = ball.place.extend(RADIUS) - self.lens;
            let inside = RADIUS * RADIUS - to_centre.cross(ray).length_squared();
            (inside > 0.0).then(|| (to_centre.dot(ray) - inside.sqrt(), ball))
        });
        let nearest = hits.min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((distance, ball)) = nearest.filter(|hit| !is_on_rail || hit.0 < down_to(NOSE)) {
            return self.shade(ball, at(distance), ray);
        }
        let is_pocket = |point: Vec3| {
            let pockets = [self.half + 0.025, vec2(0.0, self.half.y + 0.06)];
            pockets
                .iter()
                .any(|it| it.distance(point.xy().abs()) < 0.062)
        };
        if is_pocket(top) || !is_on_rail && is_pocket(bed) {
            Vec3::splat(0.006)
        } else if is_on_rail {
            let surface = if beyond_noses(top) < CUSHION {
                self.cloth
            } else {
                self.wood
            };
            surface * self.lit(top, Vec3::Z)
        } else if beyond_noses(bed) > 0.0 {
            self.cloth * 0.25
        } else {
            self.cloth * self.lit(bed, Vec3::Z)
        }
    }

    /// The light on a surface, with the balls' soft shadows.
    fn lit(&self, point: Vec3, normal: Vec3) -> f32 {
        let from = |lamp: Vec3| {
            let way = (lamp - point).normalize();
            let unshaded = self.balls.iter().map(|ball| {
                let to_centre = ball.place.extend(RADIUS) - point;
                let miss = to_centre.cross(way).length() / RADIUS;
                if to_centre.dot(way) > 0.0 {
                    (2.0 * miss - 1.5).clamp(0.0, 1.0)
                } else {
                    1.0
                }
            });
            0.45 * normal.dot(way).max(0.0) * unshaded.product::<f32>()
        };
        0.2 + self.lamps.map(from).iter().sum::<f32>()
    }

    fn shade(&self, ball: &Ball, point: Vec3, ray: Vec3) -> Vec3 {
        let normal = (point - ball.place.extend(RADIUS)).normalize();
        let own = (ball.turn * normal).abs();
        let paint = match ball.number {
            0 => WHITE,
            number if !self.has_numbers => BALLS[usize::from(number - 1) % 8],
            _ if own.x > 0.985 => BALLS[7],
            _ if own.x > 0.92 => WHITE,
            9.. if own.z > 0.56 => WHITE,
            number => BALLS[usize::from(number - 1) % 8],
        };
        let mirrored = ray.reflect(normal);
        let glints = self
            .lamps
            .iter()
            .any(|lamp| (lamp - point).normalize().dot(mirrored) > 0.985);
        let from_cloth = self.cloth * (0.5 - 0.5 * normal.z);
        let gloss = if mirrored.z < 0.0 {
            self.cloth * 0.06
        } else {
            Vec3::splat(0.005)
        };
        paint * (self.lit(point, normal) + 0.6 * from_cloth) + gloss + f32::from(u8::from(glints))
    }
}
