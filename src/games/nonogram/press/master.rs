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

    /// For each line of a grid of `cells`, the one of `pixels` that it crosses, and how far in.
    fn lines(self, cells: i32, pixels: i32) -> impl Iterator<Item = (usize, f32)> {
        (0..=cells).map(move |line| {
            let place = self.at(line as f32).clamp(0.0, pixels as f32);
            let whole = (place as i32).min(pixels - 1);
            (whole as usize, place - whole as f32)
        })
    }
}

/// The pixel under the middle of a cell.
fn pixel_under(at: Cell, across: Span, down: Span) -> Cell {
    let middle = |span: Span, cells: i32| span.at(cells as f32 + 0.5).floor() as i32;
    cell(middle(down, at.row), middle(across, at.col))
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
        let mut ink_before = vec![0.0; stride * (size.rows as usize + 1)];
        for (number, row) in pixels.chunks(size.cols as usize).enumerate() {
            let (above, below) = ink_before[number * stride..].split_at_mut(stride);
            let mut in_row = 0_u16;
            for ((&(_, is_ink), above), below) in row.iter().zip(&above[1..]).zip(&mut below[1..]) {
                in_row += u16::from(is_ink);
                *below = above + f32::from(in_row);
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

    /// The ink in each cell of a grid, in pixels.
    fn ink_in_cells(&self, grid: Size, across: Span, down: Span) -> Vec<f32> {
        let stride = self.size.cols as usize + 1;
        let columns: Vec<_> = across.lines(grid.cols, self.size.cols).collect();
        // The ink above and to the left of each corner of the grid.
        let mut corners = Vec::with_capacity(columns.len() * (grid.rows as usize + 1));
        for (row, low) in down.lines(grid.rows, self.size.rows) {
            let (upper, lower) = self.ink_before[row * stride..].split_at(stride);
            corners.extend(columns.iter().map(|&(col, right)| {
                let along = |line: &[f32]| line[col] + (line[col + 1] - line[col]) * right;
                along(upper) + (along(lower) - along(upper)) * low
            }));
        }
        let mut inks = Vec::with_capacity(grid.area());
        for (above, below) in
            corners.chunks(columns.len()).zip(corners.chunks(columns.len()).skip(1))
        {
            let cells = above.windows(2).zip(below.windows(2));
            inks.extend(cells.map(|(top, foot)| foot[1] - foot[0] - top[1] + top[0]));
        }
        inks
    }

    /// Whether a pixel, which may lie outside the picture, is ink.
    fn is_ink(&self, pixel: Cell) -> bool {
        let stride = self.size.cols + 1;
        let before = |down, right| {
            self.ink_before[((pixel.row + down) * stride + pixel.col + right) as usize]
        };
        self.size.contains(pixel) && before(1, 1) - before(1, 0) - before(0, 1) + before(0, 0) > 0.5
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
        let (cell_area, mut cover) =
            (across.step * down.step, self.ink_in_cells(grid, across, down));
        cover.iter_mut().for_each(|ink| *ink /= cell_area);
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
        let is_ink = |at| self.is_ink(pixel_under(at, across, down));
        let cover: Vec<_> = grid.cells().map(is_ink).map(f32::from).collect();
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
            let pixel = Some(pixel_under(at, draft.across, draft.down))
                .filter(|&pixel| self.size.contains(pixel));
            let colour = pixel.map_or(0, |pixel| self.colours[self.size.index(pixel)]);
            colour.max(draft.filled.has(at).into())
        };
        let colours = draft.filled.size.cells().map(colour).collect();
        Picture { name: name.to_owned(), palette: self.palette.clone(), colours }
    }
}
