//! Boxes that rule out most contacts with one vector comparison.

use glam::{DVec2, Vec4, Vec4Swizzles};

/// Covers the rounding to `f32` anywhere on the largest table.
const MARGIN: f64 = 2e-5;

/// An axis-aligned box, kept as `(min x, min y, -max x, -max y)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds(Vec4);

impl Bounds {
    /// Overlaps nothing.
    pub const EMPTY: Self = Self(Vec4::INFINITY);

    /// The box from `min` to `max`, grown by `pad` on every side.
    pub fn new(min: DVec2, max: DVec2, pad: f64) -> Self {
        let (low, high) = (min - (pad + MARGIN), -max - (pad + MARGIN));
        Self(Vec4::new(
            low.x as f32,
            low.y as f32,
            high.x as f32,
            high.y as f32,
        ))
    }

    /// The box round two points, grown by `pad`.
    pub fn spanning(a: DVec2, b: DVec2, pad: f64) -> Self {
        Self::new(a.min(b), a.max(b), pad)
    }

    pub fn overlaps(self, other: Self) -> bool {
        other.0.cmple(-self.0.zwxy()).all()
    }
}

/// Many boxes, laid out so that one comparison tests the same side of four.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoundsList {
    blocks: Vec<[Vec4; 4]>,
}

impl BoundsList {
    /// Makes it a list of `len` empty boxes.
    pub fn reset(&mut self, len: usize) {
        self.blocks.clear();
        self.blocks.resize(len.div_ceil(4), [Bounds::EMPTY.0; 4]);
    }

    pub fn set(&mut self, index: usize, bounds: Bounds) {
        for (sides, side) in self.blocks[index / 4].iter_mut().zip(bounds.0.to_array()) {
            sides.as_mut()[index % 4] = side;
        }
    }

    /// The indices of the boxes that overlap `bounds`, in order.
    pub fn overlapping(&self, bounds: Bounds) -> Overlapping<'_> {
        let mut found = Overlapping {
            blocks: &self.blocks,
            bounds,
            first: 0,
            hits: 0,
        };
        found.hits = found.test();
        found
    }
}

impl FromIterator<Bounds> for BoundsList {
    fn from_iter<I: IntoIterator<Item = Bounds>>(boxes: I) -> Self {
        let (boxes, mut list) = (Vec::from_iter(boxes), Self::default());
        list.reset(boxes.len());
        boxes
            .into_iter()
            .enumerate()
            .for_each(|(index, bounds)| list.set(index, bounds));
        list
    }
}

/// Tests 64 boxes at a time into a bit mask, so that the misses cost no branches.
pub(crate) struct Overlapping<'a> {
    blocks: &'a [[Vec4; 4]],
    bounds: Bounds,
    /// The index of the first box in `blocks`.
    first: usize,
    hits: u64,
}

impl Overlapping<'_> {
    const BLOCKS: usize = 16;

    /// Goes on with a box that lies within the one before.
    pub fn narrow(&mut self, bounds: Bounds) {
        self.bounds = bounds;
        self.hits &= self.test();
    }

    #[inline]
    fn test(&self) -> u64 {
        let limits = (-self.bounds.0.zwxy()).to_array().map(Vec4::splat);
        let blocks = &self.blocks[..self.blocks.len().min(Self::BLOCKS)];
        blocks.iter().rev().fold(0, |hits, sides| {
            let within = |side: usize| sides[side].cmple(limits[side]);
            hits << 4 | u64::from((within(0) & within(1) & within(2) & within(3)).bitmask())
        })
    }
}

impl Iterator for Overlapping<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.hits == 0 {
            self.blocks = self.blocks.get(Self::BLOCKS..)?;
            self.first += 4 * Self::BLOCKS;
            self.hits = self.test();
        }
        let index = self.first + self.hits.trailing_zeros() as usize;
        self.hits &= self.hits - 1;
        Some(index)
    }
}
