//! Upright boxes, for measuring ink.

use usvg::Transform;

/// A box, with y growing downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    /// No box at all: joined to another, it gives that one.
    pub const EMPTY: Self =
        Self { left: f32::MAX, top: f32::MAX, right: f32::MIN, bottom: f32::MIN };

    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn is_empty(self) -> bool {
        self.left > self.right
    }

    /// Grows to hold `other`.
    pub fn join(&mut self, other: Self) {
        (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
        (self.right, self.bottom) = (self.right.max(other.right), self.bottom.max(other.bottom));
    }

    /// Larger by `by` on every side.
    #[must_use]
    pub fn grown(self, by: f32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    /// What it shares with `other`.
    #[must_use]
    pub fn within(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        if left > right || top > bottom { Self::EMPTY } else { Self { left, top, right, bottom } }
    }

    pub fn holds(self, other: Self) -> bool {
        other.is_empty() || other.within(self) == other
    }

    /// The upright box round this one's corners, once `matrix` has moved them.
    pub(super) fn under(self, matrix: Transform) -> Self {
        let mut moved = Self::EMPTY;
        if !self.is_empty() {
            let Self { left, top, right, bottom } = self;
            for (x, y) in [(left, top), (right, top), (left, bottom), (right, bottom)] {
                let Transform { sx, kx, ky, sy, tx, ty } = matrix;
                moved.join(Self::new(sx * x + kx * y + tx, ky * x + sy * y + ty, 0.0, 0.0));
            }
        }
        moved
    }
}
