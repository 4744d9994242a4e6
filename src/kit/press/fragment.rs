//! A part of a board, such as one piece, drawn as a figure. It keeps to no rule of its game.

use crate::kit::{Layout, Size};
use crate::problem::Problem;
use crate::scene::{Paint, Scene};

const LONGEST_SIDE: i32 = 100;
const COORDINATES: i32 = 18;

/// A picture, and where its cells lie.
#[derive(Clone)]
pub struct Fragment {
    pub scene: Scene,
    pub layout: Layout,
}

impl Fragment {
    /// An empty grid. It has coordinates, unless it has only one cell to name.
    pub fn grid(size: Size) -> Result<Self, Problem> {
        if !size.is_within(&(1..=LONGEST_SIDE)) {
            return Err(Problem::new(format!("a figure cannot be {size}"))
                .hint(format!("give each side from 1 to {LONGEST_SIDE} cells")));
        }
        let is_lettered = size.area() > 1;
        let layout =
            if is_lettered { Layout::lettered(size, COORDINATES) } else { Layout::bare(size) };
        let mut scene = layout.scene();
        scene.add(layout.outline().filled(Paint::Paper));
        layout.add_grid(&mut scene);
        if is_lettered {
            layout.add_coordinates(&mut scene, COORDINATES);
        }
        Ok(Self { scene, layout })
    }
}
