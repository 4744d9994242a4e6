//! Fills outlines with flat colours. A board is mostly long edges round plain areas, so only the
//! pixels that an edge crosses are worked out, which is several times as fast as resvg's sampling.

use crate::scene::Rgb;
use resvg::tiny_skia::{Path, PathSegment, Point, Transform};
use std::ops::Range;

/// How far the straight pieces of a curve may stray from it, in pixels.
const TOLERANCE: f32 = 0.1;

/// How much of each pixel some outlines cover.
pub struct Coverage {
    width: usize,
    height: usize,
    /// For each pixel, how much more of it is covered than of the one to its left.
    changes: Vec<f32>,
    /// A bit for each of those that has been set.
    changed: Vec<u64>,
    /// How many of those words a row has. It has room for the edges beyond its last pixel.
    words: usize,
    /// The rows that have any.
    rows: Range<usize>,
}

impl Coverage {
    pub fn new(width: usize, height: usize) -> Self {
        // An odd number, since rows that lie a power of two apart crowd each other out of the cache.
        let words = (width + 2).div_ceil(64) | 1;
        let (changes, changed) = (vec![0.0; words * 64 * height], vec![0; words * height]);
        Self { width, height, changes, changed, words, rows: height..0 }
    }

    /// Adds what lies within `outline`, by the non-zero rule.
    pub fn add(&mut self, outline: &Path, place: Transform) {
        let placed = |mut point: Point| {
            place.map_point(&mut point);
            point
        };
        let (mut start, mut pen) = (Point::zero(), Point::zero());
        for segment in outline.segments() {
            pen = match segment {
                PathSegment::MoveTo(to) => {
                    self.edge(pen, start);
                    start = placed(to);
                    start
                }
                PathSegment::LineTo(to) => self.edge(pen, placed(to)),
                PathSegment::QuadTo(pull, to) => self.curve([pen, placed(pull), placed(to)]),
                PathSegment::CubicTo(first, second, to) => {
                    self.curve([pen, placed(first), placed(second), placed(to)])
                }
                PathSegment::Close => self.edge(pen, start),
            };
        }
        self.edge(pen, start);
    }

    /// Adds a Bézier curve as straight edges, and gives its end.
    fn curve<const POINTS: usize>(&mut self, points: [Point; POINTS]) -> Point {
        let bend = |three: &[Point]| (three[0] - three[1] - three[1] + three[2]).length();
        let sharpest = points.windows(3).map(bend).fold(0.0, f32::max);
        // The most that one straight edge could stray. It falls as the square of their number.
        let stray = sharpest * ((POINTS - 1) * (POINTS - 2)) as f32 / 8.0;
        let pieces = (stray / TOLERANCE).sqrt() as u16 + 1;
        let mut pen = points[0];
        for piece in 1..pieces {
            let (share, mut between) = (f32::from(piece) / f32::from(pieces), points);
            for count in (1..POINTS).rev() {
                for index in 0..count {
                    let way = between[index + 1] - between[index];
                    between[index] += Point::from_xy(way.x * share, way.y * share);
                }
            }
            pen = self.edge(pen, between[0]);
        }
        self.edge(pen, points[POINTS - 1])
    }

    /// Adds a straight edge, and gives its end. All to the right of one that runs down is covered,
    /// and all to the right of one that runs up is uncovered again.
    fn edge(&mut self, from: Point, to: Point) -> Point {
        let (upper, lower, sign) = if from.y < to.y { (from, to, 1.0) } else { (to, from, -1.0) };
        let (top, bottom) = (upper.y.max(0.0), lower.y.min(self.height as f32));
        if top >= bottom {
            return to;
        }
        let (slope, width) = ((lower.x - upper.x) / (lower.y - upper.y), self.width as f32);
        let x_at = |y: f32| (upper.x + (y - upper.y) * slope).clamp(0.0, width);
        let (mut row, mut y, mut entry) = (top as i32, top, x_at(top));
        self.rows.start = self.rows.start.min(row as usize);
        while y < bottom {
            let next = bottom.min((row + 1) as f32);
            let exit = x_at(next);
            let (left, right) = if entry < exit { (entry, exit) } else { (exit, entry) };
            self.cross_row(row as usize, left, right, sign * (next - y));
            (row, y, entry) = (row + 1, next, exit);
        }
        self.rows.end = self.rows.end.max(row as usize);
        to
    }

    /// Shares out the `drop` of an edge that goes from `left` to `right` within one row.
    fn cross_row(&mut self, row: usize, left: f32, right: f32, drop: f32) {
        let (first, last) = (left as i32, right as i32);
        if first == last {
            return self.cross_pixel(row, first, (left + right) / 2.0, drop);
        }
        let (mut from, steepness) = (left, drop / (right - left));
        for column in first..=last {
            let to = if column == last { right } else { (column + 1) as f32 };
            self.cross_pixel(row, column, (from + to) / 2.0, steepness * (to - from));
            from = to;
        }
    }

    /// The same within one pixel, which the edge crosses about `middle`.
    fn cross_pixel(&mut self, row: usize, column: i32, middle: f32, drop: f32) {
        let (index, missed) =
            (row * self.words * 64 + column as usize, drop * (middle - column as f32));
        for (index, change) in [(index, drop - missed), (index + 1, missed)] {
            self.changes[index] += change;
            self.changed[index / 64] |= 1 << (index % 64);
        }
    }

    /// Paints what has been added onto opaque RGBA `pixels`, and forgets it.
    pub fn paint(&mut self, colour: Rgb, pixels: &mut [u8]) {
        let pixels = pixels.as_chunks_mut().0;
        for row in std::mem::replace(&mut self.rows, self.height..0) {
            let line = &mut pixels[row * self.width..][..self.width];
            let changes = &mut self.changes[row * self.words * 64..][..self.words * 64];
            let (mut covered, mut start) = (0.0, 0);
            for (word, bits) in
                self.changed[row * self.words..][..self.words].iter_mut().enumerate()
            {
                while *bits != 0 {
                    let column = word * 64 + bits.trailing_zeros() as usize;
                    *bits &= *bits - 1;
                    let end = column.min(line.len());
                    blend(&mut line[start..end], colour, covered);
                    covered += std::mem::take(&mut changes[column]);
                    start = end;
                }
            }
        }
    }
}

#[inline]
fn blend(span: &mut [[u8; 4]], Rgb(red, green, blue): Rgb, covered: f32) {
    /// Every other byte of a word. Two colours, each with room to be multiplied, are mixed at once.
    const ALTERNATE: u32 = 0x00ff_00ff;
    let ink = [red, green, blue, u8::MAX];
    match (covered.abs() * 256.0 + 0.5) as u32 {
        0 => {}
        256.. => span.fill(ink),
        share => {
            let mix = |under: u32, over: u32| {
                (((under & ALTERNATE) * (256 - share) + (over & ALTERNATE) * share) >> 8)
                    & ALTERNATE
            };
            for pixel in span {
                let (under, over) = (u32::from_le_bytes(*pixel), u32::from_le_bytes(ink));
                *pixel = (mix(under, over) | mix(under >> 8, over >> 8) << 8).to_le_bytes();
            }
        }
    }
}
