//! The picture, and what is marked on it so far.

use bevy::prelude::*;
use headstring_photo::{Camera, Corners, Picture, SeenBall};

use super::{
    games::{BLACK, PhotoGame},
    intent::PhotoMark,
};

/// It stays after the layout is opened, so that a mistake can still be put right.
#[derive(Resource)]
pub struct Draft {
    pub picture: Picture,
    /// They always make a table, which `camera` sees.
    corners: Corners,
    camera: Camera,
    pub balls: Vec<SeenBall>,
    pub game: PhotoGame,
    pub table: &'static str,
    pub selected: Option<PhotoMark>,
    /// Whether the corners are no more than a place to start from.
    pub is_table_missing: bool,
    /// Whether the corners have moved since the balls were looked for.
    pub are_balls_stale: bool,
    /// Whether the player has corrected a ball, after which none is looked for again.
    pub are_balls_corrected: bool,
}

impl Draft {
    /// With no balls. There is none if the corners make no table.
    pub fn new(
        picture: Picture,
        corners: Corners,
        game: PhotoGame,
        table: &'static str,
    ) -> Option<Self> {
        Some(Self {
            camera: Camera::new(corners, picture.size()).ok()?,
            picture,
            corners,
            balls: Vec::new(),
            game,
            table,
            selected: None,
            is_table_missing: false,
            are_balls_stale: false,
            are_balls_corrected: false,
        })
    }

    pub fn corners(&self) -> Corners {
        self.corners
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Corners that make no table are ignored.
    pub fn set_corners(&mut self, corners: Corners) {
        if let Ok(camera) = Camera::new(corners, self.picture.size()) {
            self.corners = corners;
            self.camera = camera;
            self.is_table_missing = false;
            self.are_balls_stale = true;
        }
    }

    /// Each mark, with its pixel.
    pub fn marks(&self) -> impl Iterator<Item = (PhotoMark, Vec2)> {
        let corners = (0..4).map(|index| (PhotoMark::Corner(index), self.corners[index]));
        corners.chain(
            self.balls
                .iter()
                .map(|ball| (PhotoMark::Ball(ball.number), ball.pixel)),
        )
    }

    pub fn pixel_of(&self, wanted: PhotoMark) -> Option<Vec2> {
        self.marks()
            .find(|(mark, _)| *mark == wanted)
            .map(|(_, pixel)| pixel)
    }

    pub fn has(&self, number: u8) -> bool {
        self.balls.iter().any(|ball| ball.number == number)
    }

    pub fn selected_ball(&self) -> Option<u8> {
        match self.selected? {
            PhotoMark::Ball(number) => Some(number),
            PhotoMark::Corner(_) => None,
        }
    }

    /// The number for another ball: first those that no layout is without.
    pub fn spare_number(&self) -> Option<u8> {
        let mut numbers = [0]
            .into_iter()
            .chain(self.game.last)
            .chain(1..=self.game.highest);
        numbers.find(|&number| !self.has(number))
    }

    /// A ball that had the number keeps its kind if it can, and otherwise the two change places.
    pub fn renumber(&mut self, old: u8, new: u8) {
        let mut same_kind = match new {
            0 | BLACK => 0..0,
            1..BLACK => 1..BLACK,
            _ => BLACK + 1..self.game.highest + 1,
        };
        let spare = same_kind.find(|&number| !self.has(number));
        let is_same_kind = old != 0 && old != BLACK && (old < BLACK) == (new < BLACK);
        for ball in &mut self.balls {
            if ball.number == old {
                ball.number = new;
            } else if ball.number == new {
                ball.number = spare.filter(|_| !is_same_kind).unwrap_or(old);
            }
        }
    }
}
