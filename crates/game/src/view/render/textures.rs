//! Every texture, drawn at start-up. Patterns tile; most are near white, to be tinted.

use std::f32::consts::{PI, TAU};

use bevy::{
    image::{ImageAddressMode, ImageFilterMode, ImageSamplerDescriptor},
    prelude::*,
};
use tiny_skia::PathBuilder;

use super::canvas::{Canvas, lettering};
use crate::base::settings::Tier;

const INK: [u8; 4] = [14, 12, 12, 255];

/// A software rasteriser takes seconds over a frame with anisotropic filtering, so it gets none.
pub(super) fn sampler(tier: Tier, software: bool) -> ImageSamplerDescriptor {
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    match tier {
        Tier::Low => sampler.mipmap_filter = ImageFilterMode::Nearest,
        _ if software => {}
        Tier::Medium => sampler.anisotropy_clamp = 4,
        Tier::High => sampler.anisotropy_clamp = 16,
    }
    sampler
}

/// A ball's number, in black on white, `side` pixels across.
pub(super) fn label(text: &str, side: u32) -> Image {
    let mut canvas = Canvas::from_fn(side, side, |_| Vec4::ONE);
    let unit = side as f32 / 256.0;
    // A bar tells the 6 from the 9.
    let barred = matches!(text, "6" | "9");
    let centre = vec2(128.0, if barred { 118.0 } else { 128.0 }) * unit;
    canvas.fill(
        lettering(
            dejavu::sans_condensed::bold(),
            text,
            centre,
            vec2(178.0, 140.0) * unit,
        ),
        INK,
    );
    if barred {
        let bar = tiny_skia::Rect::from_xywh(88.0 * unit, 200.0 * unit, 80.0 * unit, 15.0 * unit);
        canvas.fill(bar.map(PathBuilder::from_rect), INK);
    }
    canvas.into_image()
}

/// Worsted cloth, with broad patches of nap in the alpha channel.
pub(super) fn weave() -> Image {
    const THREADS: f32 = 64.0;
    Canvas::from_fn(512, 512, |p| {
        let over_under = (p.x * THREADS * TAU).sin() * (p.y * THREADS * TAU).sin();
        let yarn = noise(p, [128, 12]) + noise(p, [12, 128]) + noise(p, [256, 256]);
        let shade = 0.79 + 0.04 * over_under + 0.085 * yarn;
        Vec3::splat(shade).extend(clouds(p, [6, 6], 6))
    })
    .into_image()
}

pub(super) fn grain() -> Image {
    Canvas::from_fn(1024, 512, |p| wood(p).extend(1.0)).into_image()
}

pub(super) fn planks() -> Image {
    const BOARDS: f32 = 7.0;
    Canvas::from_fn(512, 512, |p| {
        let board = (p.y * BOARDS) as i32;
        let shifted = vec2((p.x + hash(board, 1)).fract(), p.y);
        let seam = ((p.y * BOARDS * PI).sin().abs() * 9.0).min((shifted.x * PI).sin() * 150.0);
        let tone = 0.8 + 0.2 * hash(board, 2);
        (wood(shifted) * tone * (0.45 + 0.55 * seam.min(1.0))).extend(1.0)
    })
    .into_image()
}

pub(super) fn brick() -> Image {
    Canvas::from_fn(512, 512, |p| {
        let course = (p.y * 12.0).floor();
        let cell = vec2(p.x * 6.0 + course * 0.5, p.y * 12.0);
        let kiln = hash(cell.x as i32 % 6, course as i32);
        let from_joint = (0.5 - (cell.fract() - 0.5).abs()) * vec2(2.9, 1.0);
        let rough = clouds(p, [32, 24], 4);
        let face = ((from_joint.min_element() - 0.03 - 0.06 * rough) * 22.0).clamp(0.0, 1.0);
        let clay = vec3(0.52, 0.29, 0.21).lerp(vec3(0.66, 0.43, 0.3), kiln);
        (vec3(0.36, 0.33, 0.3).lerp(clay, face) * (0.72 + 0.5 * rough)).extend(1.0)
    })
    .into_image()
}

pub(super) fn rug() -> Image {
    let (wine, navy, gold) = (
        vec3(0.4, 0.13, 0.12),
        vec3(0.14, 0.16, 0.25),
        vec3(0.56, 0.43, 0.26),
    );
    Canvas::from_fn(1024, 512, |p| {
        let from_centre = (p - 0.5).abs() * vec2(3.0, 2.0);
        let from_edge = (vec2(1.5, 1.0) - from_centre).min_element();
        let lozenge = |size: f32| ((from_centre / size).fract() - 0.5).abs().element_sum();
        let dye = match from_edge {
            ..0.02 => navy,
            ..0.032 | 0.168..0.18 => gold,
            ..0.168 => match lozenge(0.1) {
                ..0.12 => gold,
                ..0.3 => wine,
                _ => navy,
            },
            _ => match lozenge(0.2) {
                ..0.08 => gold.lerp(wine, 0.4),
                0.16..0.22 | 0.47..0.53 => navy.lerp(wine, 0.45),
                _ => wine,
            },
        };
        (dye * (0.68 + 0.22 * noise(p, [512, 512]) + 0.2 * noise(p, [9, 7]))).extend(1.0)
    })
    .into_image()
}

pub(super) fn dartboard() -> Image {
    let (red, green) = (vec3(0.8, 0.14, 0.12), vec3(0.1, 0.55, 0.28));
    let (black, cream) = (Vec3::splat(0.1), vec3(0.93, 0.85, 0.66));
    let mut canvas = Canvas::from_fn(512, 512, |p| {
        let from_bull = (p - 0.5) * 2.0;
        let even = (from_bull.to_angle() / TAU * 20.0).round() as i32 % 2 == 0;
        let colour = match from_bull.length() {
            ..0.035 => red,
            ..0.08 => green,
            0.42..0.47 | 0.7..0.75 => [red, green][usize::from(even)],
            ..0.75 => [black, cream][usize::from(even)],
            _ => black,
        };
        colour.extend(1.0)
    });
    let scores = [
        6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5, 20, 1, 18, 4, 13,
    ];
    for (sector, score) in scores.iter().enumerate() {
        let centre = 256.0 + Vec2::from_angle(sector as f32 * TAU / 20.0) * 222.0;
        canvas.fill(
            lettering(
                dejavu::sans::regular(),
                &score.to_string(),
                centre,
                vec2(40.0, 22.0),
            ),
            [230; 4],
        );
    }
    canvas.into_image()
}

/// The game's name in neon.
pub(super) fn sign() -> Image {
    let mut canvas = Canvas::from_fn(1024, 256, |_| vec4(0.05, 0.035, 0.035, 1.0));
    let tube = lettering(
        dejavu::serif::italic(),
        "Headstring",
        vec2(512.0, 132.0),
        vec2(860.0, 170.0),
    );
    for step in 1..8 {
        canvas.stroke(tube.clone(), step as f32 * 8.0, [255, 60, 40, 13]);
    }
    canvas.stroke(tube.clone(), 4.0, [255, 96, 64, 255]);
    canvas.fill(tube, [255, 190, 150, 255]);
    canvas.into_image()
}

pub(super) fn poster() -> Image {
    let mut canvas = Canvas::from_fn(512, 512, |p| {
        let ray = ((p - vec2(0.5, 0.44)).to_angle() * 12.0).sin() > 0.0;
        let paper = if ray {
            vec3(0.9, 0.8, 0.58)
        } else {
            vec3(0.85, 0.62, 0.34)
        };
        (paper * (0.85 + 0.15 * clouds(p, [4, 4], 4))).extend(1.0)
    });
    let font = dejavu::serif::bold();
    canvas.fill(PathBuilder::from_circle(256.0, 225.0, 150.0), INK);
    canvas.fill(
        PathBuilder::from_circle(232.0, 200.0, 66.0),
        [240, 232, 210, 255],
    );
    canvas.fill(
        lettering(font, "8", vec2(232.0, 200.0), Vec2::splat(84.0)),
        INK,
    );
    canvas.fill(
        lettering(font, "POOL NIGHT", vec2(256.0, 440.0), vec2(430.0, 70.0)),
        [130, 30, 22, 255],
    );
    canvas.into_image()
}

/// The window's icon, an 8 ball: its side, and its RGBA pixels.
pub(crate) fn icon() -> (u32, Vec<u8>) {
    let mut canvas = Canvas::from_fn(128, 128, |_| Vec4::ZERO);
    canvas.fill(
        PathBuilder::from_circle(64.0, 64.0, 63.0),
        [26, 126, 82, 255],
    );
    canvas.fill(PathBuilder::from_circle(64.0, 64.0, 55.0), INK);
    canvas.fill(
        PathBuilder::from_circle(58.0, 56.0, 28.0),
        [240, 232, 210, 255],
    );
    canvas.fill(
        lettering(
            dejavu::sans_condensed::bold(),
            "8",
            vec2(58.0, 56.0),
            Vec2::splat(36.0),
        ),
        INK,
    );
    (128, canvas.into_pixels())
}

/// Growth rings and pores that run along X.
fn wood(p: Vec2) -> Vec3 {
    let rings = (p.y * 22.0 + 5.0 * clouds(p, [2, 5], 3)).fract();
    let latewood = rings * rings * ((1.0 - rings) * 6.0).min(1.0);
    let dark = 0.3 * latewood + 0.2 * noise(p, [24, 256]) + 0.24 * noise(p, [3, 14]);
    1.0 - dark * vec3(0.6, 0.72, 0.8)
}

fn clouds(p: Vec2, [x, y]: [i32; 2], octaves: i32) -> f32 {
    let (sum, weights) = (0..octaves).fold((0.0, 0.0), |(sum, weights), octave| {
        let weight = 0.62_f32.powi(octave);
        (
            sum + weight * noise(p, [x << octave, y << octave]),
            weights + weight,
        )
    });
    sum / weights
}

/// Value noise from 0 to 1, with this many cells across the unit square, which it tiles.
fn noise(p: Vec2, [across, down]: [i32; 2]) -> f32 {
    let (x, y) = (p.x * across as f32, p.y * down as f32);
    let (left, top) = (x as i32, y as i32);
    let (right, bottom) = ((left + 1) % across, (top + 1) % down);
    let blend =
        |from: f32, to: f32, share: f32| from + (to - from) * share * share * (3.0 - 2.0 * share);
    let row = |row: i32| {
        blend(
            hash(left, row + 7 * across),
            hash(right, row + 7 * across),
            x - left as f32,
        )
    };
    blend(row(top), row(bottom), y - top as f32)
}

/// From 0 to 1, and unrelated for neighbouring cells.
fn hash(x: i32, y: i32) -> f32 {
    let mixed = (x as u64 * 374_761_393 + y as u64 * 668_265_263) & 0xffff_ffff;
    let mixed = (mixed ^ mixed >> 13) * 1_274_126_177;
    ((mixed ^ mixed >> 16) & 0xffff) as f32 / 65_536.0
}
