//! What is on a page, or on a part of one, before it is drawn.

use super::{Artwork, Run};
use crate::scene::{Palette, Rgb, Scene};
use std::sync::Arc;

/// Width and height, or across and down.
pub type Pair = (f32, f32);

/// Marks in painting order, within a box that layout goes by.
#[derive(Clone, Default)]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    pub(super) marks: Vec<(f32, f32, Mark)>,
}

/// Something to draw. It is placed by its top left corner, unless it says otherwise.
#[derive(Clone)]
pub enum Mark {
    /// Placed by the start of its baseline.
    Text {
        run: Arc<Run>,
        size: f32,
        colour: Rgb,
    },
    /// A line from its place, `across` and `down`.
    Line {
        across: f32,
        down: f32,
        width: f32,
        colour: Rgb,
    },
    Box {
        width: f32,
        height: f32,
        radius: f32,
        colour: Rgb,
    },
    /// `scale` is in points to a unit of the scene.
    Scene {
        scene: Scene,
        scale: f32,
        palette: Palette,
    },
    Artwork {
        artwork: Arc<Artwork>,
        width: f32,
    },
    /// A box that leads to a page, counted from 1.
    Link {
        width: f32,
        height: f32,
        page: usize,
    },
    Frame(Frame),
    /// A frame turned clockwise by some degrees, and placed by its centre.
    Turned(f32, Frame),
    /// A frame cut off at its edges.
    Cropped(Frame),
}

impl From<Frame> for Mark {
    fn from(frame: Frame) -> Self {
        Self::Frame(frame)
    }
}

impl Frame {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    /// A frame that just holds `scene`.
    pub fn of_scene(scene: Scene, scale: f32, palette: Palette) -> Self {
        let mut frame = Self::new(scene.width as f32 * scale, scene.height as f32 * scale);
        frame.put(0.0, 0.0, Mark::Scene { scene, scale, palette });
        frame
    }

    /// A frame that just holds `artwork`.
    pub fn of_artwork(artwork: Arc<Artwork>, width: f32) -> Self {
        let mut frame = Self::new(width, width / artwork.aspect());
        frame.put(0.0, 0.0, Mark::Artwork { artwork, width });
        frame
    }

    /// A frame filled with one colour.
    pub fn filled(width: f32, height: f32, radius: f32, colour: Rgb) -> Self {
        let mut frame = Self::new(width, height);
        frame.put(0.0, 0.0, Mark::Box { width, height, radius, colour });
        frame
    }

    pub fn put(&mut self, x: f32, y: f32, mark: impl Into<Mark>) {
        self.marks.push((x, y, mark.into()));
    }

    /// Puts `frame` midway between the sides.
    pub fn centre(&mut self, y: f32, frame: Self) {
        self.put((self.width - frame.width) / 2.0, y, frame);
    }

    /// Adds `frame` at the foot, `gap` below what is there, and grows to hold it.
    pub fn stack(&mut self, gap: f32, frame: Self) {
        let y = if self.marks.is_empty() { self.height } else { self.height + gap };
        (self.width, self.height) = (self.width.max(frame.width), y + frame.height);
        self.put(0.0, y, frame);
    }

    /// Adds `frame` on the right, `gap` from what is there, and grows to hold it.
    pub fn append(&mut self, gap: f32, frame: Self) {
        let x = if self.marks.is_empty() { self.width } else { self.width + gap };
        (self.width, self.height) = (x + frame.width, self.height.max(frame.height));
        self.put(x, 0.0, frame);
    }

    /// The same, with all that lies outside it cut off.
    #[must_use]
    pub fn cropped(self) -> Self {
        let mut outer = Self::new(self.width, self.height);
        outer.put(0.0, 0.0, Mark::Cropped(self));
        outer
    }

    /// The same marks in the middle of a frame `width` wide.
    #[must_use]
    pub fn centred_in(self, width: f32) -> Self {
        let mut wider = Self::new(width, self.height);
        wider.centre(0.0, self);
        wider
    }
}
