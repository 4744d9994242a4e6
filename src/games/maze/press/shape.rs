//! The cells that a maze fills: a rectangle, or the outline of a picture.

use crate::games::maze::board::{Board, Flood, bit, inner_walls};
use crate::kit::logic::Sets;
use crate::kit::{Cell, Rng, Side, Size, cell};
use crate::problem::Problem;
use crate::project::picture;
use image::RgbaImage;

/// A name, a tab and the body of an SVG of 100 by 100, on each line.
const BUILT_IN: &str = include_str!("shapes.tsv");
/// The longer side at which a drawing is sampled: three pixels a cell on the largest maze.
const PIXELS: u32 = 300;

/// One connected part of a grid.
#[derive(Clone, PartialEq)]
pub struct Shape {
    pub size: Size,
    /// By index: the sides on which a cell adjoins another of the shape.
    masks: Vec<u8>,
    pub cells: usize,
    /// The cells with a clear way out to the board's edge, where an arrow has room.
    rim: Vec<Cell>,
}

/// The names of the built-in shapes.
pub fn names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.lines().filter_map(|line| line.split('\t').next())
}

impl Shape {
    /// The largest connected part of the cells that are `inside`.
    fn new(size: Size, inside: impl Fn(Cell) -> bool) -> Self {
        let mut all = Board::walled(size, cell(0, 0), cell(0, 0));
        for (at, side) in inner_walls(size) {
            if inside(at) && inside(at.step(side)) {
                all.open(at, side);
            }
        }
        let mut parts = Sets::new(size.area());
        for at in size.cells() {
            all.ways(at).for_each(|next| _ = parts.join(size.index(at), size.index(next)));
        }
        let mut counts = vec![0; size.area()];
        (0..size.area()).for_each(|index| counts[parts.root(index)] += 1);
        let largest = (0..size.area()).max_by_key(|&root| counts[root]).unwrap_or_default();
        for index in (0..size.area()).filter(|&index| parts.root(index) != largest) {
            all.masks[index] = 0;
        }
        let sees_out = |at: Cell, side| {
            let ray = std::iter::successors(Some(at.step(side)), |beyond| Some(beyond.step(side)));
            ray.take_while(|&beyond| size.contains(beyond)).all(|beyond| !all.is_inside(beyond))
        };
        let is_on_rim =
            |&at: &Cell| all.is_inside(at) && Side::ALL.into_iter().any(|side| sees_out(at, side));
        let rim = size.cells().filter(is_on_rim).collect();
        Self { size, masks: all.masks, cells: counts[largest], rim }
    }

    pub fn rectangle(size: Size) -> Self {
        Self::new(size, |_| true)
    }

    /// The shape that a maze fills.
    pub fn of(board: &Board) -> Self {
        let reached = Flood::new(board.size, &board.masks, board.start, u16::MAX);
        Self::new(board.size, |at| reached.lengths[board.size.index(at)] > 0)
    }

    pub fn built_in(name: &str, size: Size) -> Result<Self, Problem> {
        let mut drawings = BUILT_IN.lines().filter_map(|line| line.split_once('\t'));
        let Some((_, body)) = drawings.find(|(known, _)| known.eq_ignore_ascii_case(name)) else {
            return Err(Problem::unknown("shape", name, names().chain(["any"])));
        };
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#
        );
        Self::from_picture(svg.as_bytes(), size)
    }

    /// Whatever of a picture is not its background, as large as the grid can hold it.
    pub fn from_picture(bytes: &[u8], size: Size) -> Result<Self, Problem> {
        let image = picture::pixels(bytes, PIXELS)?;
        let is_drawn = drawn_test(&image);
        let drawn = || image.enumerate_pixels().filter(|(_, _, pixel)| is_drawn(pixel.0));
        let span = |along: fn((u32, u32)) -> u32| {
            let places = || drawn().map(|(x, y, _)| along((x, y)));
            Some((places().min()? as f32, places().max()? as f32 + 1.0))
        };
        let blank = || {
            Problem::new("this picture is blank")
                .hint("draw the shape dark on white, or on a clear ground")
        };
        let ((left, right), (top, bottom)) =
            span(|(x, _)| x).zip(span(|(_, y)| y)).ok_or_else(blank)?;
        let pitch = ((right - left) / size.cols as f32).max((bottom - top) / size.rows as f32);
        let origin = |low: f32, high: f32, cells: i32| (low + high - pitch * cells as f32) / 2.0;
        let (left, top) = (origin(left, right, size.cols), origin(top, bottom, size.rows));
        // A cell belongs to the shape if most of a square of samples across it do.
        const SAMPLES: [f32; 5] = [0.1, 0.3, 0.5, 0.7, 0.9];
        let is_covered = |at: Cell| {
            let samples = SAMPLES.into_iter().flat_map(|across| SAMPLES.map(|down| (across, down)));
            let hits = samples.filter(|(across, down)| {
                let (x, y) =
                    (left + (at.col as f32 + across) * pitch, top + (at.row as f32 + down) * pitch);
                let pixel =
                    image.get_pixel_checked(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0);
                pixel.is_some_and(|pixel| is_drawn(pixel.0))
            });
            hits.count() >= 11
        };
        let covered: Vec<_> = size.cells().map(is_covered).collect();
        Ok(Self::new(size, |at| covered[size.index(at)]))
    }

    /// Whether a maze fills just this shape.
    pub fn is_filled_by(&self, board: &Board) -> bool {
        self.size == board.size
            && self.masks.iter().zip(&board.masks).all(|(&own, &its)| (own == 0) == (its == 0))
    }

    /// Whether a cell of the shape has another on this side.
    pub fn adjoins(&self, at: Cell, side: Side) -> bool {
        self.masks[self.size.index(at)] & bit(side) != 0
    }

    /// How far each cell is from this one, were there no walls.
    pub fn flood(&self, from: Cell) -> Flood {
        Flood::new(self.size, &self.masks, from, u16::MAX)
    }

    /// An entrance and an exit that lie far apart on the rim, the entrance the higher, and how many
    /// cells the direct way between them has.
    pub fn ends(&self, rng: &mut Rng) -> Option<(Cell, Cell, usize)> {
        let any = *rng.pick(&self.rim)?;
        let (one, _) = self.far_from(any, rng)?;
        let (other, direct) = self.far_from(one, rng)?;
        Some((one.min(other), one.max(other), direct))
    }

    /// A cell of the rim that is nearly as far from this one as any.
    fn far_from(&self, from: Cell, rng: &mut Rng) -> Option<(Cell, usize)> {
        let flood = self.flood(from);
        let length = |at: Cell| usize::from(flood.lengths[self.size.index(at)]);
        let farthest = self.rim.iter().map(|&at| length(at)).max()?;
        let far: Vec<_> =
            self.rim.iter().filter(|&&at| length(at) * 100 >= farthest * 85).collect();
        rng.pick(&far).map(|&&at| (at, length(at)))
    }
}

/// Tells a picture's shape from its ground, which is whatever is clear if anything is, or else
/// whatever is like its corner.
fn drawn_test(image: &RgbaImage) -> impl Fn([u8; 4]) -> bool + use<> {
    let has_clear = image.pixels().any(|pixel| pixel[3] < 128);
    let ground = image.pixels().next().map_or([255; 4], |corner| corner.0);
    move |pixel| match has_clear {
        true => pixel[3] >= 128,
        false => (0..3).any(|channel| pixel[channel].abs_diff(ground[channel]) > 48),
    }
}
