//! Arranges one puzzle's label, board, parts and spares within its share of a page.

use super::label::GAP;
use crate::kit::Sheet;
use crate::pdf::Pair;
use crate::scene::Scene;

/// Between a board and its parts, and between them and the spares.
const APART: f32 = 9.0;
/// Between one part or spare and the next.
const CLOSE: f32 = 7.0;

/// The sizes of a sheet's scenes, in their own units.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Needs {
    pub board: (i32, i32),
    pub parts: Vec<(i32, i32)>,
    pub spares: Vec<(i32, i32)>,
}

/// Points to a unit, for each kind of scene.
#[derive(Clone, Copy, Default)]
pub struct Scales {
    pub board: f32,
    pub parts: f32,
    pub spares: f32,
}

/// Where the parts and the spares go.
#[derive(Clone, Copy, PartialEq)]
pub enum Rest {
    Under,
    /// The parts beside the board, and the spares under both.
    Split,
    Beside,
    /// On the facing page.
    Opposite,
}

/// A way to arrange the puzzles of a chapter.
#[derive(Clone, Copy)]
pub struct Slot {
    pub room: Pair,
    pub scales: Scales,
    pub rest: Rest,
    /// The label's size, and whether it is beside the puzzle instead of over it.
    pub label: (Pair, bool),
}

/// Where each scene goes, from the top left of the label.
pub struct Placement {
    pub board: Pair,
    pub parts: Vec<Pair>,
    /// As many as there is room for.
    pub spares: Vec<Pair>,
    /// Of all that is on the board's page.
    pub size: Pair,
}

impl Needs {
    pub fn of(sheet: &Sheet) -> Self {
        let size = |scene: &Scene| (scene.width, scene.height);
        let sizes = |scenes: &[Scene]| scenes.iter().map(size).collect();
        Self { board: size(&sheet.board), parts: sizes(&sheet.parts), spares: sizes(&sheet.spares) }
    }
}

impl Slot {
    /// `None` if the board or a part does not fit.
    pub fn place(&self, needs: &Needs) -> Option<Placement> {
        let (label, beside) = self.label;
        let (left, top) = if beside { (label.0 + APART, 0.0) } else { (0.0, label.1 + GAP) };
        let room = (self.room.0 - left, self.room.1 - top);
        let board = scaled(needs.board, self.scales.board);
        if !fits(board, room) || !fits(label, self.room) {
            return None;
        }
        let parts = |room| Rows::all(&needs.parts, self.scales.parts, room);
        let spares =
            |width, y: f32| Rows::new(&needs.spares, self.scales.spares, (width, room.1 - y));
        let least = if beside { board.0 } else { board.0.max(label.0) };
        let (side, under) = (board.0 + APART, board.1 + APART);
        let (mut parts, mut spares, x, width) = match self.rest {
            Rest::Under => {
                let parts = parts((room.0, room.1 - under))?.at(0.0, under);
                let spares = spares(room.0, parts.end()).at(0.0, parts.end());
                let width = least.max(parts.size.0).max(spares.size.0);
                (parts.centred(width), spares.centred(width), (width - board.0) / 2.0, width)
            }
            Rest::Split => {
                let parts = parts((room.0 - side, room.1))?.at(side, 0.0);
                let y = parts.end().max(under);
                let spares = spares(room.0, y).at(0.0, y);
                let width = least.max(side + parts.size.0).max(spares.size.0);
                (parts, spares.centred(width), 0.0, width)
            }
            Rest::Beside => {
                let parts = parts((room.0 - side, room.1))?.at(side, 0.0);
                let spares = spares(room.0 - side, parts.end()).at(side, parts.end());
                let width = least.max(side + parts.size.0.max(spares.size.0));
                (parts, spares, 0.0, width)
            }
            Rest::Opposite => {
                let parts = parts(room)?;
                let spares = spares(room.0, parts.end()).at(0.0, parts.end());
                (parts.centred(room.0), spares.centred(room.0), (least - board.0) / 2.0, least)
            }
        };
        let height = match self.rest {
            Rest::Opposite => board.1,
            _ => board.1.max(parts.bottom()).max(spares.bottom()),
        };
        (parts, spares) = (parts.at(left, top), spares.at(left, top));
        let size = (left + width, (top + height).max(label.1));
        Some(Placement {
            board: (left + x, top),
            parts: parts.places(),
            spares: spares.places(),
            size,
        })
    }
}

pub fn scaled((width, height): (i32, i32), scale: f32) -> Pair {
    (width as f32 * scale, height as f32 * scale)
}

fn fits(size: Pair, room: Pair) -> bool {
    size.0 <= room.0 && size.1 <= room.1
}

/// Scenes that flow like words.
pub struct Rows {
    within: Vec<Pair>,
    origin: Pair,
    pub size: Pair,
}

impl Rows {
    /// As many of the first ones as fit.
    fn new(sizes: &[(i32, i32)], scale: f32, room: Pair) -> Self {
        let mut rows = Self { within: Vec::new(), origin: (0.0, 0.0), size: (0.0, 0.0) };
        let (mut x, mut y) = (0.0, 0.0);
        for size in sizes.iter().map(|&size| scaled(size, scale)) {
            if x > 0.0 && x + size.0 > room.0 {
                (x, y) = (0.0, rows.size.1 + CLOSE);
            }
            if !fits((x + size.0, y + size.1), room) {
                break;
            }
            rows.within.push((x, y));
            rows.size = (rows.size.0.max(x + size.0), rows.size.1.max(y + size.1));
            x += size.0 + CLOSE;
        }
        rows
    }

    /// `None` unless they all fit.
    pub fn all(sizes: &[(i32, i32)], scale: f32, room: Pair) -> Option<Self> {
        Some(Self::new(sizes, scale, room)).filter(|rows| rows.within.len() == sizes.len())
    }

    fn at(self, x: f32, y: f32) -> Self {
        Self { origin: (self.origin.0 + x, self.origin.1 + y), ..self }
    }

    fn centred(self, width: f32) -> Self {
        let x = (width - self.size.0) / 2.0;
        self.at(x, 0.0)
    }

    fn bottom(&self) -> f32 {
        if self.within.is_empty() { 0.0 } else { self.origin.1 + self.size.1 }
    }

    /// Where what follows may start.
    fn end(&self) -> f32 {
        self.origin.1.max(if self.within.is_empty() { 0.0 } else { self.bottom() + APART })
    }

    pub fn places(self) -> Vec<Pair> {
        self.within.into_iter().map(|(x, y)| (x + self.origin.0, y + self.origin.1)).collect()
    }
}
