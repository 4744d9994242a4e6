//! The operators of a content stream. A book has millions of numbers, so they are written here
//! and not through `format!`.

use super::Area;
use super::colour::Colour;
use crate::scene::{Path, Point, Segment};
use flate2::{Compression, write::ZlibEncoder};
use lopdf::{Dictionary, Stream};
use std::io::Write;
use std::sync::LazyLock;
use usvg::Transform;

/// How far a quarter circle's control points lie from its corner, in radii.
const BULGE: f32 = 1.0 - 0.552_284_8;

/// Each number below 1,000 with a space after it, and how many bytes that takes.
static SMALL_NUMBERS: LazyLock<Vec<([u8; 4], u8)>> = LazyLock::new(|| {
    let written = |number: u16| {
        let (text, mut bytes) = (format!("{number} "), [0; 4]);
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        (bytes, text.len() as u8)
    };
    (0..1000).map(written).collect()
});

#[derive(Default)]
pub(super) struct Content(pub Vec<u8>);

impl Content {
    /// An operator, or anything else that ends a line.
    #[inline]
    pub fn op(&mut self, operator: &str) -> &mut Self {
        self.raw(operator).0.push(b'\n');
        self
    }

    #[inline]
    pub fn raw(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    fn digits(&mut self, value: u64) {
        let digit = |value: u64| b'0' + (value % 10) as u8;
        match value {
            0..10 => self.0.push(digit(value)),
            10..100 => self.0.extend_from_slice(&[digit(value / 10), digit(value)]),
            100..1000 => {
                self.0.extend_from_slice(&[digit(value / 100), digit(value / 10), digit(value)]);
            }
            _ => {
                self.digits(value / 10);
                self.0.push(digit(value));
            }
        }
    }

    pub fn int(&mut self, value: i32) -> &mut Self {
        if let Some((text, length)) = SMALL_NUMBERS.get(value as usize) {
            // To copy all four bytes and drop the extra ones is quicker than to copy just enough.
            let end = self.0.len() + usize::from(*length);
            self.0.extend_from_slice(text);
            self.0.truncate(end);
            return self;
        }
        if value < 0 {
            self.0.push(b'-');
        }
        self.digits(value.unsigned_abs().into());
        self.raw(" ")
    }

    /// A number rounded to one part in `PARTS`, a power of ten.
    fn decimal<const PARTS: u64>(&mut self, value: f32) -> &mut Self {
        if value == value as i32 as f32 {
            return self.int(value as i32);
        }
        let scaled = (f64::from(value.abs()) * PARTS as f64 + 0.5) as u64;
        if value < 0.0 && scaled > 0 {
            self.0.push(b'-');
        }
        self.digits(scaled / PARTS);
        let (mut rest, mut place) = (scaled % PARTS, PARTS / 10);
        if rest > 0 {
            self.0.push(b'.');
        }
        while rest > 0 {
            self.digits(rest / place);
            (rest, place) = (rest % place, place / 10);
        }
        self.raw(" ")
    }

    pub fn numbers(&mut self, values: &[f32]) -> &mut Self {
        values.iter().fold(self, |out, &value| out.decimal::<100>(value))
    }

    /// A number that others will be multiplied by.
    pub fn precise(&mut self, value: f32) -> &mut Self {
        if value.abs() < 1.0 {
            self.decimal::<100_000_000>(value)
        } else {
            self.decimal::<1000>(value)
        }
    }

    pub fn matrix(&mut self, matrix: Transform) -> &mut Self {
        let Transform { sx, ky, kx, sy, tx, ty } = matrix;
        [sx, ky, kx, sy].into_iter().fold(self, Self::decimal::<100_000>).numbers(&[tx, ty])
    }

    pub fn colour(&mut self, colour: Colour, stroking: bool) {
        for &part in colour.parts() {
            self.decimal::<1000>(f32::from(part) / 255.0);
        }
        let operators = match colour {
            Colour::Grey(_) => ["g", "G"],
            Colour::Rgb(_) => ["rg", "RG"],
            Colour::Cmyk(_) => ["k", "K"],
        };
        self.op(operators[usize::from(stroking)]);
    }

    /// Paints the path just written.
    pub fn paint(&mut self, fill: bool, stroke: bool, even_odd: bool) {
        self.op(match (fill, stroke, even_odd) {
            (true, true, false) => "B",
            (true, true, true) => "B*",
            (true, false, false) => "f",
            (true, false, true) => "f*",
            (false, true, _) => "S",
            (false, false, _) => "n",
        });
    }

    /// A box with rounded corners, clockwise. With the largest radius it is a circle.
    pub fn rounded(&mut self, area: Area, radius: f32) {
        let Area { left, top, right, bottom } = area;
        if radius <= 0.0 {
            self.numbers(&[left, top, area.width(), area.height()]).op("re");
            return;
        }
        let (r, k) = (radius, radius * BULGE);
        let corners = [
            [right - r, top, right - k, top, right, top + k, right, top + r],
            [right, bottom - r, right, bottom - k, right - k, bottom, right - r, bottom],
            [left + r, bottom, left + k, bottom, left, bottom - k, left, bottom - r],
            [left, top + r, left, top + k, left + k, top, left + r, top],
        ];
        let mut pen = [left + r, top];
        self.numbers(&pen).op("m");
        for corner in corners {
            if corner[..2] != pen {
                self.numbers(&corner[..2]).op("l");
            }
            self.numbers(&corner[2..]).op("c");
            pen = [corner[6], corner[7]];
        }
        self.op("h");
    }

    /// Writes a scene's path, and gives a box that holds it.
    pub fn path(&mut self, path: &Path) -> Area {
        let (mut low, mut high) = ((i32::MAX, i32::MAX), (i32::MIN, i32::MIN));
        let mut bounds = Area::EMPTY;
        for &segment in &path.0 {
            let mut through = |points: &[Point], operator| {
                for &Point { x, y } in points {
                    self.int(x).int(y);
                    (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
                }
                self.op(operator);
            };
            match segment {
                Segment::Move(to) => through(&[to], "m"),
                Segment::Line(to) => through(&[to], "l"),
                Segment::Curve(first, second, to) => through(&[first, second, to], "c"),
                Segment::Close => through(&[], "h"),
                Segment::Circle { centre, radius } => {
                    let corner = centre - Point { x: radius, y: radius };
                    bounds.join(self.scene_box(corner, 2 * radius, 2 * radius, radius));
                }
                Segment::Rect { at, width, height, radius } => {
                    bounds.join(self.scene_box(at, width, height, radius));
                }
            }
        }
        if low.0 <= high.0 {
            let [left, top, right, bottom] = [low.0, low.1, high.0, high.1].map(|edge| edge as f32);
            bounds.join(Area { left, top, right, bottom });
        }
        bounds
    }

    fn scene_box(&mut self, at: Point, width: i32, height: i32, radius: i32) -> Area {
        let area = Area::new(at.x as f32, at.y as f32, width as f32, height as f32);
        self.rounded(area, radius as f32);
        area
    }
}

/// A compressed stream.
pub(super) fn deflated(mut entries: Dictionary, bytes: &[u8]) -> Stream {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
    let bytes = encoder.write_all(bytes).and_then(|()| encoder.finish());
    entries.set("Filter", "FlateDecode");
    Stream::new(entries, bytes.expect("writing to memory cannot fail"))
}
