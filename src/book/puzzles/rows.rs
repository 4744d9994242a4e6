//! The parts or the spares of a sheet, flowing like words.

use crate::pdf::Pair;

/// Between a board and its parts, and between them and the spares.
pub const APART: f32 = 9.0;
/// Between one part or spare and the next.
const CLOSE: f32 = 7.0;

pub fn scaled((width, height): (i32, i32), scale: f32) -> Pair {
    (width as f32 * scale, height as f32 * scale)
}

pub fn fits(size: Pair, room: Pair) -> bool {
    size.0 <= room.0 && size.1 <= room.1
}

#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    origin: Pair,
    pub size: Pair,
}

struct Row {
    top: f32,
    /// Where each scene starts, and where the last one ends.
    starts: Vec<f32>,
    end: f32,
}

impl Rows {
    /// As many of the first ones as fit.
    pub fn new(sizes: &[(i32, i32)], scale: f32, room: Pair) -> Self {
        let (mut rows, mut extent) = (Vec::<Row>::new(), (0.0f32, 0.0f32));
        for (width, height) in sizes.iter().map(|&size| scaled(size, scale)) {
            let (x, y) = match rows.last() {
                None => (0.0, 0.0),
                Some(row) if row.end + CLOSE + width <= room.0 => (row.end + CLOSE, row.top),
                Some(_) => (0.0, extent.1 + CLOSE),
            };
            if !fits((x + width, y + height), room) {
                break;
            }
            match rows.last_mut().filter(|_| x > 0.0) {
                Some(row) => {
                    row.starts.push(x);
                    row.end = x + width;
                }
                None => rows.push(Row { top: y, starts: vec![0.0], end: width }),
            }
            extent = (extent.0.max(x + width), extent.1.max(y + height));
        }
        Self { rows, origin: (0.0, 0.0), size: extent }
    }

    /// `None` unless they all fit.
    pub fn all(sizes: &[(i32, i32)], scale: f32, room: Pair) -> Option<Self> {
        Some(Self::new(sizes, scale, room)).filter(|rows| rows.count() == sizes.len())
    }

    /// How many scenes it has.
    pub fn count(&self) -> usize {
        self.rows.iter().map(|row| row.starts.len()).sum()
    }

    #[must_use]
    pub fn at(self, x: f32, y: f32) -> Self {
        Self { origin: (self.origin.0 + x, self.origin.1 + y), ..self }
    }

    /// With each row in the middle of `width`.
    #[must_use]
    pub fn centred(mut self, width: f32) -> Self {
        for row in &mut self.rows {
            let inset = (width - row.end) / 2.0;
            row.starts.iter_mut().for_each(|start| *start += inset);
            row.end += inset;
        }
        self
    }

    pub fn bottom(&self) -> f32 {
        if self.rows.is_empty() { 0.0 } else { self.origin.1 + self.size.1 }
    }

    /// Where what follows may start.
    pub fn end(&self) -> f32 {
        if self.rows.is_empty() { self.origin.1 } else { self.bottom() + APART }
    }

    pub fn places(self) -> Vec<Pair> {
        let (left, top) = self.origin;
        let places = |row: Row| row.starts.into_iter().map(move |x| (left + x, top + row.top));
        self.rows.into_iter().flat_map(places).collect()
    }
}
