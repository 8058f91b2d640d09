//! A picture's pixels.

use glam::{UVec2, Vec2, Vec3};

/// An upright picture, of a size to work on. Places in it are in pixels from the top left, with y down.
#[derive(Clone, PartialEq)]
pub struct Picture {
    size: UVec2,
    rgb: Vec<u8>,
}

impl Picture {
    /// From three bytes of sRGB a pixel, row by row. There is none if their number does not fit the size.
    pub fn new(size: UVec2, rgb: Vec<u8>) -> Option<Self> {
        let fits = rgb.len() as u64 == 3 * size.as_u64vec2().element_product();
        (fits && size.min_element() > 1).then_some(Self { size, rgb })
    }

    /// Its width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Three bytes a pixel, row by row.
    pub fn rgb(&self) -> &[u8] {
        &self.rgb
    }

    pub(crate) fn contains(&self, at: Vec2) -> bool {
        at.cmpge(Vec2::ZERO).all() && at.cmplt(self.size.as_vec2()).all()
    }

    /// Each channel runs from 0 to 255.
    pub(crate) fn pixel(&self, x: u32, y: u32) -> Vec3 {
        let start = 3 * (y * self.size.x + x) as usize;
        let rgb = &self.rgb[start..start + 3];
        Vec3::new(rgb[0].into(), rgb[1].into(), rgb[2].into())
    }

    /// The colour between pixels. Beyond the picture it is that of the nearest edge.
    pub(crate) fn colour(&self, at: Vec2) -> Vec3 {
        let at = (at - 0.5).max(Vec2::ZERO).min(self.size.as_vec2() - 1.0);
        let UVec2 { x, y } = at.as_uvec2().min(self.size - 2);
        let row = |y| self.pixel(x, y).lerp(self.pixel(x + 1, y), at.x - x as f32);
        row(y).lerp(row(y + 1), at.y - y as f32)
    }

    /// Each square of `factor` pixels a side becomes one.
    pub(crate) fn shrunk(&self, factor: u32) -> Self {
        let size = (self.size / factor).max(UVec2::splat(2));
        let last = self.size - 1;
        let mut rgb = Vec::with_capacity(3 * size.element_product() as usize);
        for y in 0..size.y {
            for x in 0..size.x {
                let mut sum = Vec3::ZERO;
                for row in y * factor..(y + 1) * factor {
                    for column in x * factor..(x + 1) * factor {
                        sum += self.pixel(column.min(last.x), row.min(last.y));
                    }
                }
                let mean = sum / (factor * factor) as f32 + 0.5;
                rgb.extend(mean.to_array().map(|channel| channel as u8));
            }
        }
        Self { size, rgb }
    }
}
