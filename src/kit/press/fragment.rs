//! A part of a board, such as one piece, drawn as a figure. It keeps to no rule of its game.

use crate::kit::board::regions::CellSet;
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
    /// A size that a figure may have.
    pub fn checked(size: Size) -> Result<Size, Problem> {
        if !size.is_within(&(1..=LONGEST_SIDE)) {
            return Err(Problem::new(format!("a figure cannot be {size}"))
                .hint(format!("give each side from 1 to {LONGEST_SIDE} cells")));
        }
        Ok(size)
    }

    /// A size that a figure may have if it is cut into regions.
    pub fn with_regions(size: Size) -> Result<Size, Problem> {
        if Self::checked(size)?.area() > CellSet::CAPACITY {
            return Err(Problem::new(format!("a figure with regions cannot be {size}"))
                .hint(format!("give it at most {} cells", CellSet::CAPACITY)));
        }
        Ok(size)
    }

    /// An empty grid. It has coordinates, unless it has only one cell to name.
    pub fn grid(size: Size) -> Result<Self, Problem> {
        let is_lettered = Self::checked(size)?.area() > 1;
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
