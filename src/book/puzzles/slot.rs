//! Arranges one puzzle's label, board, parts and spares within its share of a page.

use super::label::GAP;
use super::rows::{APART, Rows, fits, scaled};
use crate::book::text::style::Style;
use crate::kit::Sheet;
use crate::pdf::Pair;
use crate::scene::Scene;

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

impl Scales {
    /// The least at which `sheet` can be read and written on.
    pub fn least(sheet: &Sheet, style: &Style) -> Self {
        let small = |scenes: &[Scene]| {
            let scales = scenes.iter().map(|scene| style.least_scale(scene, style.small_cell));
            scales.fold(0.0, f32::max)
        };
        let board = style.least_scale(&sheet.board, style.cell);
        Self { board, parts: small(&sheet.parts), spares: small(&sheet.spares) }
    }

    /// The greater of each.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self {
            board: self.board.max(other.board),
            parts: self.parts.max(other.parts),
            spares: self.spares.max(other.spares),
        }
    }
}

/// Where the parts and the spares go.
#[derive(Clone, Copy, PartialEq)]
pub enum Rest {
    Under,
    /// The parts beside the board, and any more and the spares under both.
    Split,
    Beside,
    /// On the facing page.
    Opposite,
    /// Under the board as far as they fit, and then on the facing page.
    Across,
}

/// A way to arrange the puzzles of a chapter.
#[derive(Clone, Copy)]
pub struct Slot {
    pub room: Pair,
    pub scales: Scales,
    pub rest: Rest,
    /// The label's size.
    pub label: Pair,
    /// Otherwise it is over the puzzle.
    pub is_label_beside: bool,
}

/// Where each scene goes, from the top left of the label.
pub struct Placement {
    pub board: Pair,
    pub parts: Vec<Pair>,
    /// As many as there is room for.
    pub spares: Vec<Pair>,
    /// How many of the parts, and then the spares, are on the board's page.
    pub with_board: usize,
    /// Of all that is on that page.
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
        let (label, beside) = (self.label, self.is_label_beside);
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
        // The first parts, where they stay by the board and the others go further off.
        let mut kept = Rows::default();
        let (parts, spares, x, width) = match self.rest {
            Rest::Under => {
                let parts = parts((room.0, room.1 - under))?.at(0.0, under);
                let spares = spares(room.0, parts.end()).at(0.0, parts.end());
                let width = least.max(parts.size.0).max(spares.size.0);
                (parts.centred(width), spares.centred(width), (width - board.0) / 2.0, width)
            }
            Rest::Split => {
                // Parts that would hang below the board go on under it, if they fit there.
                let column = (room.0 - side, board.1);
                kept = Rows::new(&needs.parts, self.scales.parts, column).at(side, 0.0);
                let y = kept.end().max(under);
                let others = &needs.parts[kept.count()..];
                let parts = match Rows::all(others, self.scales.parts, (room.0, room.1 - y)) {
                    Some(below) if kept.count() > 0 || others.is_empty() => below.at(0.0, y),
                    _ => {
                        kept = parts((room.0 - side, room.1))?.at(side, 0.0);
                        Rows::default().at(0.0, kept.end().max(under))
                    }
                };
                let spares = spares(room.0, parts.end()).at(0.0, parts.end());
                let width = least.max(side + kept.size.0).max(parts.size.0).max(spares.size.0);
                (parts.centred(width), spares.centred(width), 0.0, width)
            }
            Rest::Beside => {
                let parts = parts((room.0 - side, room.1))?.at(side, 0.0);
                let spares = spares(room.0 - side, parts.end()).at(side, parts.end());
                let width = least.max(side + parts.size.0.max(spares.size.0));
                (parts, spares, 0.0, width)
            }
            Rest::Opposite | Rest::Across => {
                if self.rest == Rest::Across {
                    let room = (least, room.1 - under);
                    kept = Rows::new(&needs.parts, self.scales.parts, room).at(0.0, under);
                    kept = kept.centred(least);
                }
                let parts = Rows::all(&needs.parts[kept.count()..], self.scales.parts, room)?;
                let spares = spares(room.0, parts.end()).at(0.0, parts.end());
                (parts.centred(room.0), spares.centred(room.0), (least - board.0) / 2.0, least)
            }
        };
        let (bottom, with_board) = match self.rest {
            Rest::Opposite | Rest::Across => (kept.bottom(), kept.count()),
            _ => {
                let bottom = kept.bottom().max(parts.bottom()).max(spares.bottom());
                (bottom, needs.parts.len() + spares.count())
            }
        };
        let places = |rows: Rows| rows.at(left, top).places();
        Some(Placement {
            board: (left + x, top),
            parts: [places(kept), places(parts)].concat(),
            spares: places(spares),
            with_board,
            size: (left + width, (top + board.1.max(bottom)).max(label.1)),
        })
    }
}
