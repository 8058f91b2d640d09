//! Markers on the parts of the scene, for a mod to find, hide or replace them by.
//!
//! Each marks a parent whose children are the meshes. The game never sets its `Visibility`, so a mod
//! may. All but the cue are built afresh when the table changes, and a marker is added once its
//! children are there, so observe that:
//!
//! ```
//! use headstring::{prelude::*, scenery};
//!
//! fn replace_lamps(
//!     add: On<Add, scenery::Lamps>,
//!     mut commands: Commands,
//!     mut meshes: ResMut<Assets<Mesh>>,
//!     mut materials: ResMut<Assets<StandardMaterial>>,
//! ) {
//!     commands.entity(add.entity).despawn_children().with_child((
//!         Mesh3d(meshes.add(Sphere::new(0.15))),
//!         MeshMaterial3d(materials.add(Color::WHITE)),
//!         Transform::from_xyz(0.0, 0.0, 1.2),
//!     ));
//! }
//! # App::new().add_observer(replace_lamps);
//! ```
//!
//! The balls are [`PoolBall`](crate::PoolBall)s, and the camera is the [`MainCamera`](crate::MainCamera).
//! Hiding a part changes nothing in play.

use bevy::prelude::*;

/// The height of the room's floor, in metres. The cloth is at 0.
pub const FLOOR: f32 = -0.77;

macro_rules! markers {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[derive(Component, Reflect, Clone, Copy, Debug, Default)]
        #[reflect(Component, Default)]
        pub struct $name;
    )*};
}

markers! {
    /// The whole table: the parent of the five below.
    Table
    /// The bed, with its regions and markings.
    Cloth
    /// One stretch of cushion, with its jaws.
    Cushion
    /// A pocket's hole, or the liner behind one. Its `Name` is that of the pocket.
    Pocket
    /// Something that stands on the cloth. Its `Name` is that of the obstacle.
    Obstacle
    /// The wooden rails, the apron and the legs.
    Frame
    /// The cue. Its tip is at its origin, and its butt lies along +Z.
    Cue
    /// The shades over the table. Their light is [`HouseLights`].
    Lamps
    /// The floor, the walls, the ceiling and the furniture.
    Room
}

/// How bright the game's own lamps and wall lights are. 1 is as usual, and 0 is off.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Resource, Default)]
pub struct HouseLights(pub f32);

impl Default for HouseLights {
    fn default() -> Self {
        Self(1.0)
    }
}
