//! A picture ready to be laid on grids, and the ways to lay it.

use crate::games::nonogram::picture::Picture;
use crate::games::nonogram::rules::Grid;
use crate::kit::{Cell, Difficulty, Rng, Size, cell};
use crate::scene::Rgb;

pub struct Master {
    size: Size,
    palette: Vec<Rgb>,
    /// For each pixel, 0 for the ground or a place in the palette from 1.
    colours: Vec<u8>,
    /// For each corner of a pixel, the inked pixels above it and to its left.
    ink_before: Vec<f32>,
}

/// Where a grid's columns, or its rows, lie over a master, in pixels.
#[derive(Clone, Copy)]
pub struct Span {
    start: f32,
    step: f32,
}

impl Span {
    fn at(self, cells: f32) -> f32 {
        self.start + cells * self.step
    }
}

/// One way of laying a master on a grid.
#[derive(Clone)]
pub struct Draft {
    pub filled: Grid,
    /// How much of each cell is ink, from 0 to 1.
    pub cover: Vec<f32>,
    /// The ink that it loses and the ground that it fills, as a share of the picture's ink.
    pub error: f32,
    /// Once line logic has solved it.
    pub level: Option<Difficulty>,
    pub across: Span,
    pub down: Span,
}

impl Master {
    /// `pixels` are colours, each with whether it is ink.
    pub fn new(size: Size, palette: Vec<Rgb>, pixels: &[(u8, bool)]) -> Self {
        let stride = size.cols as usize + 1;
        let mut ink_before = vec![0.0; stride];
        for row in pixels.chunks(size.cols as usize) {
            let mut in_row = 0.0;
            ink_before.push(0.0);
            for &(_, is_ink) in row {
                in_row += f32::from(is_ink);
                ink_before.push(ink_before[ink_before.len() - stride] + in_row);
            }
        }
        Self {
            size,
            palette,
            colours: pixels.iter().map(|&(colour, _)| colour).collect(),
            ink_before,
        }
    }

    /// Whether each of its pixels can have a cell of its own.
    pub const fn is_pixel_art(&self, grid: Size) -> bool {
        self.size.cols <= grid.cols && self.size.rows <= grid.rows
    }

    /// The ink above and to the left of a point.
    fn ink_to(&self, x: f32, y: f32) -> f32 {
        let split = |place: f32, pixels: i32| {
            let place = place.clamp(0.0, pixels as f32);
            let whole = (place as i32).min(pixels - 1);
            (whole as usize, place - whole as f32)
        };
        let ((col, right), (row, low)) = (split(x, self.size.cols), split(y, self.size.rows));
        let along = |row: usize| {
            let corners = &self.ink_before[row * (self.size.cols as usize + 1) + col..];
            corners[0] + (corners[1] - corners[0]) * right
        };
        along(row) + (along(row + 1) - along(row)) * low
    }

    /// The most cells that a pixel can have along its side.
    fn fullest_scale(&self, grid: Size) -> f32 {
        (grid.cols as f32 / self.size.cols as f32).min(grid.rows as f32 / self.size.rows as f32)
    }

    /// Lays it on at a scale, an offset and a threshold that are a little off the plain ones.
    pub fn sampled(&self, grid: Size, rng: &mut Rng) -> Draft {
        let mut between = |low: f32, high: f32| low + (high - low) * rng.below(256) as f32 / 256.0;
        let scale = self.fullest_scale(grid) * between(0.9, 1.02);
        let (wider, lower, threshold) =
            (between(0.97, 1.03), between(-0.5, 0.5), between(0.4, 0.55));
        // Many pictures are symmetrical, and stay so if their middle is a cell's or a line's.
        let further = *rng.pick(&[0.0, 0.0, 0.5, 0.25]).unwrap_or(&0.0);
        let span = |pixels: i32, cells: i32, scale: f32, offset: f32| Span {
            start: pixels as f32 / 2.0 - (cells as f32 / 2.0 + offset) / scale,
            step: 1.0 / scale,
        };
        let across = span(self.size.cols, grid.cols, scale * wider, further);
        let down = span(self.size.rows, grid.rows, scale / wider, lower);
        let corners = |row: i32| -> Vec<f32> {
            (0..=grid.cols)
                .map(|col| self.ink_to(across.at(col as f32), down.at(row as f32)))
                .collect()
        };
        let (cell_area, mut above, mut cover) = (across.step * down.step, corners(0), Vec::new());
        for below in (1..=grid.rows).map(corners) {
            let cells = above.windows(2).zip(below.windows(2));
            cover
                .extend(cells.map(|(top, foot)| (foot[1] - foot[0] - top[1] + top[0]) / cell_area));
            above = below;
        }
        let gain: f32 =
            cover.iter().filter(|&&ink| ink > threshold).map(|ink| 2.0 * ink - 1.0).sum();
        let error = 1.0 - gain * cell_area / self.ink_before[self.ink_before.len() - 1];
        Draft {
            filled: Grid::of(grid, |index| cover[index] > threshold),
            cover,
            error,
            level: None,
            across,
            down,
        }
    }

    /// Lays pixel art on whole cells: each pixel on as many as the next, unless that would leave
    /// much of the grid bare. With `rng`, it is placed and stretched at random.
    pub fn placed(&self, grid: Size, mut rng: Option<&mut Rng>) -> Draft {
        let fullest = self.fullest_scale(grid);
        let scale = if fullest.floor() >= 0.8 * fullest { fullest.floor() } else { fullest };
        let mut span = |pixels: i32, cells: i32| {
            let mut length = (pixels as f32 * scale).round() as i32;
            // A stretch by an even number of cells keeps a picture symmetrical.
            length -= if scale.fract() > 0.0 { (length - pixels) % 2 } else { 0 };
            let mut margin = (cells - length) / 2;
            if let Some(rng) = &mut rng {
                length = (length + rng.below(2) as i32).min(cells);
                margin = rng.below((cells - length) as usize + 1) as i32;
            }
            let step = pixels as f32 / length as f32;
            Span { start: -margin as f32 * step, step }
        };
        let (across, down) = (span(self.size.cols, grid.cols), span(self.size.rows, grid.rows));
        let ink = |at: Cell| {
            let [x, y] =
                [across.at(at.col as f32 + 0.5), down.at(at.row as f32 + 0.5)].map(f32::floor);
            self.ink_to(x + 1.0, y + 1.0) - self.ink_to(x, y + 1.0) - self.ink_to(x + 1.0, y)
                + self.ink_to(x, y)
        };
        let cover: Vec<_> = grid.cells().map(ink).collect();
        Draft {
            filled: Grid::of(grid, |index| cover[index] > 0.5),
            cover,
            error: 0.0,
            level: None,
            across,
            down,
        }
    }

    /// A draft in colour. A filled cell whose middle misses the picture takes its main colour.
    pub fn picture(&self, draft: &Draft, name: &str) -> Picture {
        let colour = |at: Cell| {
            let [x, y] = [draft.across.at(at.col as f32 + 0.5), draft.down.at(at.row as f32 + 0.5)];
            let pixel = Some(cell(y.floor() as i32, x.floor() as i32))
                .filter(|&pixel| self.size.contains(pixel));
            let colour = pixel.map_or(0, |pixel| self.colours[self.size.index(pixel)]);
            colour.max(draft.filled.has(at).into())
        };
        let colours = draft.filled.size.cells().map(colour).collect();
        Picture { name: name.to_owned(), palette: self.palette.clone(), colours }
    }
}
