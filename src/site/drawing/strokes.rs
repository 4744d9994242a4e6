//! Filled discs and boxes as thick strokes, which cover the same ground in a third of the bytes.

use crate::scene::{Paint, Path, Segment, Shape, Stroke, point};

/// The shape as a stroke, if one stroke can paint all of it.
pub fn shortened(shape: Shape) -> Shape {
    let (Some(paint), None) = (shape.fill, shape.stroke) else { return shape };
    let Some(nib) = Nib::of(shape.path.0[0]) else { return shape };
    if shape.path.0.iter().all(|&segment| Nib::of(segment) == Some(nib)) {
        nib.trace(&shape.path, paint)
    } else {
        shape
    }
}

/// The pen that can paint a segment, by its half width.
#[derive(Clone, Copy, PartialEq)]
enum Nib {
    /// A disc is a dot of it.
    Dot(i32),
    /// A box with round corners is a smaller one, filled and outlined with it.
    Round(i32),
    /// A box with sharp corners is one line of it.
    Flat(i32),
}

impl Nib {
    fn of(segment: Segment) -> Option<Self> {
        match segment {
            Segment::Circle { radius, .. } => Some(Self::Dot(radius)),
            Segment::Rect { height, radius: 0, .. } if height % 2 == 0 => {
                Some(Self::Flat(height / 2))
            }
            Segment::Rect { radius, .. } if radius > 0 => Some(Self::Round(radius)),
            _ => None,
        }
    }

    fn trace(self, outlines: &Path, paint: Paint) -> Shape {
        let mut path = Path::new();
        for &segment in &outlines.0 {
            match segment {
                Segment::Circle { centre, .. } => path.add_line(centre, centre),
                Segment::Rect { at, width, height, radius: 0 } => {
                    path.add_line(at + point(0, height / 2), at + point(width, height / 2))
                }
                Segment::Rect { at, width, height, radius } => {
                    let inset = at + point(radius, radius);
                    path.add_rect(inset, width - 2 * radius, height - 2 * radius, 0)
                }
                _ => continue,
            };
        }
        match self {
            Self::Dot(half) => path.stroked(Stroke::new(paint, 2 * half)),
            Self::Round(half) => path.filled(paint).outlined(Stroke::new(paint, 2 * half)),
            Self::Flat(half) => path.stroked(Stroke::new(paint, 2 * half).square()),
        }
    }
}
