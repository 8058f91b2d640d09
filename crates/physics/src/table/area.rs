//! A part of the cloth, of any shape.

use std::{fmt, sync::Arc};

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::outline::{self, Cloth};
use crate::{Edge, EdgeSpec, TableError, bounds::Bounds};

/// A point this close to the border, in metres, is on it.
const ON_BORDER: f64 = 1e-9;

/// A circle, a polygon or any other closed shape on the cloth. It is cheap to clone.
///
/// In a file it is `{ centre, radius }`, `{ corners }` or `{ outline }`. A faulty one
/// [contains](Self::contains) nothing, and [`check`](Self::check) says why.
///
/// ```
/// use headstring_physics::{Area, DVec2, EdgeSpec};
///
/// let (left, right) = (DVec2::new(-0.6, 0.3), DVec2::new(-0.6, -0.3));
/// let d = Area::outline([EdgeSpec::new(right, left, 0.0), EdgeSpec::new(left, right, 180.0)]);
/// assert!(d.contains(DVec2::new(-0.8, 0.1)) && !d.contains(DVec2::new(-0.5, 0.0)));
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Area(Arc<Built>);

struct Built {
    written: Written,
    edges: Result<Vec<Edge>, String>,
    /// A box round each edge.
    boxes: Vec<Bounds>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    centre: Option<DVec2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<Vec<DVec2>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outline: Option<Vec<EdgeSpec>>,
}

impl Area {
    /// A disc.
    pub fn circle(centre: DVec2, radius: f64) -> Self {
        Self::build(Written {
            centre: Some(centre),
            radius: Some(radius),
            ..Written::default()
        })
    }

    /// A rectangle between two opposite corners.
    pub fn rectangle(a: DVec2, b: DVec2) -> Self {
        Self::polygon([a, a.with_x(b.x), b, a.with_y(b.y)])
    }

    /// A shape with these corners, listed either way round.
    pub fn polygon(corners: impl IntoIterator<Item = DVec2>) -> Self {
        Self::build(Written {
            corners: Some(corners.into_iter().collect()),
            ..Written::default()
        })
    }

    /// One closed loop of lines and arcs, either way round.
    pub fn outline(edges: impl IntoIterator<Item = EdgeSpec>) -> Self {
        Self::build(Written {
            outline: Some(edges.into_iter().collect()),
            ..Written::default()
        })
    }

    /// Says what is wrong with its shape, if anything is.
    pub fn check(&self) -> Result<(), String> {
        self.0.edges.as_ref().map(drop).map_err(String::clone)
    }

    /// Its border, as one closed anticlockwise loop.
    pub fn edges(&self) -> &[Edge] {
        self.0.edges.as_deref().unwrap_or_default()
    }

    /// Whether a point is inside it or on its border.
    pub fn contains(&self, pos: DVec2) -> bool {
        self.surely_contains(pos).unwrap_or(true)
    }

    /// Its nearest point to `pos`, which is `pos` itself if that is inside.
    pub fn nearest(&self, pos: DVec2) -> DVec2 {
        if self.contains(pos) {
            return pos;
        }
        let points = self.edges().iter().map(|edge| edge.shape.closest(pos));
        let nearer = |a: &DVec2, b: &DVec2| a.distance(pos).total_cmp(&b.distance(pos));
        points.min_by(nearer).unwrap_or(pos)
    }

    /// `None` on the border, where rounding would decide.
    pub(crate) fn surely_contains(&self, pos: DVec2) -> Option<bool> {
        let is_on = |edge: &Edge| edge.shape.closest(pos).distance(pos) <= ON_BORDER;
        let is_clear = !self.edges_near(Bounds::new(pos, pos, 0.0)).any(is_on);
        is_clear.then(|| outline::on_cloth_side(self.edges(), pos) == Some(true))
    }

    pub(crate) fn edges_near(&self, bounds: Bounds) -> impl Iterator<Item = &Edge> + Clone {
        let edges = self.edges().iter().zip(&self.0.boxes);
        edges.filter_map(move |(edge, round)| round.overlaps(bounds).then_some(edge))
    }

    /// Its border as it was given, before that is closed and turned.
    pub(super) fn sides(&self) -> Result<Vec<EdgeSpec>, String> {
        self.0.written.sides()
    }

    fn build(written: Written) -> Self {
        let close = |sides: Vec<EdgeSpec>| outline::close(&sides, Cloth::Inside);
        let edges = written
            .sides()
            .and_then(|sides| close(sides).map_err(|error: TableError| error.to_string()));
        let extents = edges.iter().flatten().map(|edge| edge.shape.extent());
        let boxes = extents.map(|(min, max)| Bounds::new(min, max, 0.0));
        Self(Arc::new(Built {
            boxes: boxes.collect(),
            written,
            edges,
        }))
    }
}

impl Written {
    fn sides(&self) -> Result<Vec<EdgeSpec>, String> {
        match (self.centre, self.radius, &self.corners, &self.outline) {
            (Some(centre), Some(radius), None, None) if (1e-3..=50.0).contains(&radius) => {
                let [a, b] = [radius, -radius].map(|x| centre + DVec2::X * x);
                Ok(vec![EdgeSpec::new(a, b, 180.0), EdgeSpec::new(b, a, 180.0)])
            }
            (Some(_), Some(_), None, None) => Err("a radius must be from 0.001 to 50 m".into()),
            (None, None, Some(corners), None) if corners.len() >= 3 => {
                let sides = corners.iter().zip(corners.iter().cycle().skip(1));
                Ok(sides.map(|(&a, &b)| EdgeSpec::new(a, b, 0.0)).collect())
            }
            (None, None, Some(_), None) => Err("a polygon needs at least three corners".into()),
            (None, None, None, Some(edges)) if edges.len() >= 2 => Ok(edges.clone()),
            (None, None, None, Some(_)) => Err("an outline needs at least two edges".into()),
            _ => Err("an area has a centre and a radius, or corners, or an outline".into()),
        }
    }
}

impl TryFrom<Written> for Area {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let area = Self::build(written);
        area.check().map(|()| area)
    }
}

impl From<Area> for Written {
    fn from(area: Area) -> Self {
        area.0.written.clone()
    }
}

impl PartialEq for Area {
    fn eq(&self, other: &Self) -> bool {
        self.0.written == other.0.written
    }
}

impl fmt::Debug for Area {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Area").field(&self.0.edges).finish()
    }
}
