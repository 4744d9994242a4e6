//! The puzzle on paper, with its bank in columns, and its key.

use crate::games::wordsearch::board::{Board, Found};
use crate::games::wordsearch::draw::{add_letters, add_ring, add_title, text_width};
use crate::kit::Layout;
use crate::kit::board::EDGE;
use crate::scene::{Align, Paint, Path, Scene, Stroke, Text, point};

/// A letter needs no room for a pencil, so its cell is smaller than other games'. At the scale of
/// large print, the grid's letters come to 20 pt and the bank's to 16.
const PITCH: i32 = 48;
/// A grid of more rows than this is set closer, so that a page of large print still holds it.
const MOST_OPEN_ROWS: i32 = 13;
const CLOSE_PITCH: i32 = 42;
/// Its bank keeps the width of the open grid, up to this.
const WIDEST_BANK: i32 = 17 * PITCH;
const LETTER_TYPE: i32 = 36;
const BANK_TYPE: i32 = 29;
const TITLE_TYPE: i32 = 40;
/// A key is printed half as large.
const KEY_TYPE: i32 = 43;
pub const STILL_TYPE: i32 = 38;

/// The least space between two columns of the bank, and the distance between its lines.
const GUTTER: i32 = 24;
const LEADING: i32 = 41;

pub fn sheet(board: &Board) -> Scene {
    let widths: Vec<_> =
        board.words.iter().map(|word| text_width(&word.shown, BANK_TYPE)).collect();
    let pitch = if board.size.rows > MOST_OPEN_ROWS { CLOSE_PITCH } else { PITCH };
    let grid_width = board.size.cols * pitch;
    // Bold letters are about a tenth wider.
    let title_width = text_width(&board.title, TITLE_TYPE) * 11 / 10;
    let least = (board.size.cols * PITCH).min(WIDEST_BANK).max(grid_width).max(title_width);
    let width = widths.iter().copied().fold(least, i32::max);
    let above = if board.title.is_empty() { 0 } else { TITLE_TYPE * 7 / 4 };
    let origin = point(EDGE + (width - grid_width) / 2, EDGE + above);
    let layout = Layout { origin, pitch: point(pitch, pitch), ..Layout::bare(board.size) };
    let mut scene = Scene { width: width + 2 * EDGE, ..layout.scene() };
    add_title(board, &layout, TITLE_TYPE, &mut scene);
    add_letters(board, &layout, LETTER_TYPE, &mut scene);

    let columns_of =
        |rows| widths.chunks(rows).map(|column| column.iter().copied().fold(0, i32::max));
    let fits = |&rows: &usize| {
        columns_of(rows).map(|column| column + GUTTER).sum::<i32>() - GUTTER <= width
    };
    let rows = (widths.len().div_ceil(5)..widths.len()).find(fits).unwrap_or(widths.len());
    let spare = width - columns_of(rows).sum::<i32>();
    let between = columns_of(rows).count() as i32 - 1;
    let gap = (spare / (between + 1)).max(GUTTER);
    let mut left = EDGE + (spare - gap * between) / 2;
    for (words, column_width) in board.words.chunks(rows).zip(columns_of(rows)) {
        for (row, word) in (1..).zip(words) {
            let at = point(left, scene.height + row * LEADING);
            scene.add(
                Text::centred(word.shown.as_str(), at, BANK_TYPE, Paint::Ink).aligned(Align::Start),
            );
        }
        left += column_width + gap;
    }
    scene.height += rows as i32 * LEADING + LEADING / 2;
    scene
}

pub fn key(board: &Board, won: &Found) -> Scene {
    // Close enough for four keys of the medium size to share a page of large print.
    const KEY_PITCH: i32 = 52;
    ringed(
        board,
        won,
        &Layout { pitch: point(KEY_PITCH, KEY_PITCH), ..Layout::bare(board.size) },
        KEY_TYPE,
    )
}

/// The grid with a thin ring round each word that has been found, which leaves its letters clear.
pub fn ringed(board: &Board, found: &Found, layout: &Layout, letter_type: i32) -> Scene {
    let (mut scene, mut rings) = (layout.scene(), Path::new());
    found.0.iter().flatten().for_each(|&run| add_ring(&mut rings, layout, run));
    scene.add(rings.clone().filled(Paint::Wash));
    scene.add(rings.stroked(Stroke::new(Paint::Accent, 3)));
    add_letters(board, layout, letter_type, &mut scene);
    scene
}
