//! Where the camera stood, as the table's corners tell it.
//!
//! Every table is worked on as a nine-foot one, in metres, with the cushions' noses at a height of zero.

use glam::{Mat2, Mat3, UVec2, Vec2, Vec3, Vec3Swizzles, vec2};

use crate::{Corners, Error};

pub(crate) const HALF_TABLE: Vec2 = vec2(1.27, 0.635);
pub(crate) const BALL_RADIUS: f32 = 0.028575;
/// How far a ball's centre lies below the noses, which are 36 mm above the cloth.
const CENTRE_DEPTH: f32 = 0.036 - BALL_RADIUS;
/// The focal length of a phone's main lens, as a share of the picture's longer side.
const USUAL_FOCAL: f32 = 0.8;

/// The view of a table in a picture.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// From the plane of the noses to the picture, scaled so that its last row gives the depth in metres.
    to_picture: Mat3,
    to_table: Mat3,
    middle: Vec2,
    /// In pixels.
    focal: f32,
    lens: Vec3,
}

impl Camera {
    /// From the table's corners in a picture of this size.
    pub fn new(corners: Corners, size: UVec2) -> Result<Self, Error> {
        let (middle, longest) = (size.as_vec2() / 2.0, size.max_element() as f32);
        let centred = corners.map(|corner| (corner - middle) / longest);
        let turns_left = |index: usize| {
            let [a, b, c] = [0, 1, 2].map(|step| centred[(index + step) % 4]);
            (b - a).perp_dot(c - b) < -1e-3 && a.length() < 4.0
        };
        if !(0..4).all(turns_left) {
            return Err(Error::BadCorners);
        }
        let plane = homography(centred);
        let focal = focal_length(plane).unwrap_or(USUAL_FOCAL);
        let rays = Mat3::from_diagonal(Vec3::new(1.0 / focal, 1.0 / focal, 1.0)) * plane;
        let metre = (rays.x_axis.length() * rays.y_axis.length()).sqrt();
        let rays = rays / metre;
        let up = rays.x_axis.cross(rays.y_axis);
        let lens = Mat3::from_cols(rays.x_axis, rays.y_axis, up).inverse() * -rays.z_axis;
        let focal = focal * longest;
        let to_picture = Mat3::from_scale_angle_translation(Vec2::splat(focal), 0.0, middle) * rays;
        Ok(Self {
            to_picture,
            to_table: to_picture.inverse(),
            middle,
            focal,
            lens,
        })
    }

    /// Where a ball is whose centre is seen at this pixel. The cushions' noses are at ±1 in x, along
    /// the table, and in y, across it. The first corner is (-1, -1), and the second (1, -1).
    pub fn place(&self, pixel: Vec2) -> Vec2 {
        self.centre_at(pixel) / HALF_TABLE
    }

    /// Where the centre of a ball at this [place](Self::place) is seen.
    pub fn pixel(&self, place: Vec2) -> Vec2 {
        let sink = CENTRE_DEPTH / self.lens.z;
        self.project((place * HALF_TABLE + self.lens.xy() * sink) / (1.0 + sink))
    }

    /// The radius, in pixels, of a ball of a nine-foot table that is seen at this pixel.
    pub fn ball_radius(&self, pixel: Vec2) -> f32 {
        let inverse_depth = (self.to_table * pixel.extend(1.0)).z;
        self.focal * BALL_RADIUS * inverse_depth.max(0.0)
    }

    /// The line of sight goes on through the plane of the noses, down to the ball's centre.
    pub(crate) fn centre_at(&self, pixel: Vec2) -> Vec2 {
        let spot = self.unproject(pixel);
        spot + (spot - self.lens.xy()) * CENTRE_DEPTH / self.lens.z
    }

    /// The pixel of a spot in the plane of the noses.
    pub(crate) fn project(&self, spot: Vec2) -> Vec2 {
        let seen = self.to_picture * spot.extend(1.0);
        seen.xy() / seen.z.max(1e-3)
    }

    /// The spot in the plane of the noses. One above the horizon is far away.
    pub(crate) fn unproject(&self, pixel: Vec2) -> Vec2 {
        let spot = self.to_table * pixel.extend(1.0);
        spot.xy() / spot.z.max(1e-3)
    }

    /// From the unit circle to a ball's outline, which is drawn out away from the picture's middle.
    pub(crate) fn ball_shape(&self, pixel: Vec2) -> Mat2 {
        let off_axis = (pixel - self.middle) / self.focal;
        let stretch = off_axis / (1.0 + (1.0 + off_axis.length_squared()).sqrt());
        let outward = Mat2::from_cols(stretch * off_axis.x, stretch * off_axis.y);
        (Mat2::IDENTITY + outward) * self.ball_radius(pixel)
    }

    /// Whether a cushion between the camera and the cloth is what this pixel shows.
    pub(crate) fn is_behind_cushion(&self, pixel: Vec2) -> bool {
        let towards_lens = self.unproject(pixel) * self.lens.xy().signum();
        (towards_lens.cmpgt(HALF_TABLE) & self.lens.xy().abs().cmpgt(HALF_TABLE)).any()
    }

    pub(crate) fn lens(&self) -> Vec3 {
        self.lens
    }

    /// How badly the corners fit a table that is twice as long as it is wide, seen through a usual lens.
    pub(crate) fn misfit(&self) -> f32 {
        let centred = |axis: Vec3| ((axis.xy() - self.middle * axis.z) / self.focal).extend(axis.z);
        let [along, across] = [self.to_picture.x_axis, self.to_picture.y_axis].map(centred);
        let usual = USUAL_FOCAL * 2.0 * self.middle.max_element();
        (along.length() / across.length()).ln().abs()
            + along.normalize().dot(across.normalize()).abs()
            + 0.15 * (self.focal / usual).ln().abs()
    }
}

/// From the plane of the noses to these corners. The middle of the table has a depth of one.
fn homography(corners: Corners) -> Mat3 {
    let from_basis = |[a, b, c, d]: Corners| {
        let three = Mat3::from_cols(a.extend(1.0), b.extend(1.0), c.extend(1.0));
        three * Mat3::from_diagonal(three.inverse() * d.extend(1.0))
    };
    let plane = from_basis(corners) * from_basis(table_corners(HALF_TABLE)).inverse();
    plane / plane.z_axis.z
}

fn table_corners(Vec2 { x, y }: Vec2) -> Corners {
    [vec2(-x, -y), vec2(x, -y), vec2(x, y), vec2(-x, y)]
}

/// The table's axes are square to each other and equally long, which gives two equations in
/// 1 / focal². A picture from straight above has too little perspective to tell.
fn focal_length(plane: Mat3) -> Option<f32> {
    let (x, y) = (plane.x_axis, plane.y_axis);
    let (square, equal) = (2.0 * x * y, x * x - y * y);
    let slope = vec2(square.x + square.y, equal.x + equal.y);
    let squared = -slope.length_squared() / slope.dot(vec2(square.z, equal.z));
    let depth_range = vec2(x.z, y.z).abs().dot(HALF_TABLE);
    (depth_range > 0.09 && squared > 0.0).then(|| squared.sqrt().clamp(0.3, 8.0))
}
