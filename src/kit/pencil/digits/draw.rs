//! Digits, pencil marks, and the tints that follow the chosen cell.

use super::DigitPuzzle;
use crate::kit::logic::{EMPTY, Value, Values};
use crate::kit::pencil::{Look, Medium, sign};
use crate::kit::{Cell, Layout};
use crate::scene::{CELL, Group, Item, Paint, Path, Point, Scene, Stroke, Text, point};

const DIGIT_TYPE: i32 = 40;
/// A key is printed half as large.
const KEY_TYPE: i32 = 44;

/// Washes the chosen cell's peers, and tints it and its digit's twins.
pub fn add_tints<P: DigitPuzzle>(
    board: &P::Board,
    look: &Look,
    chosen: Option<Cell>,
    scene: &mut Scene,
) {
    let (mut peers, mut twins) = (Path::new(), Path::new());
    let add = |path: &mut Path, target| {
        path.add_rect(look.grid.corner(look.grid.size.cell(target)), CELL, CELL, 0);
    };
    if let Some(chosen) = chosen.map(|at| look.grid.index(at)) {
        P::peers(board, chosen).into_iter().for_each(|peer| add(&mut peers, peer));
        for (target, &entry) in look.page.entries.iter().enumerate() {
            if target == chosen || (entry != EMPTY && entry == look.page.entries[chosen]) {
                add(&mut twins, target);
            }
        }
    }
    scene.add(peers.filled(Paint::Wash));
    scene.add(twins.filled(Paint::Tint));
    scene.add(look.grid.boxes(chosen.as_slice(), 3).stroked(Stroke::new(Paint::Accent, 4)));
}

/// A group for each cell, so that a change to one moves no other in the list of items.
pub fn add_digits<P: DigitPuzzle>(board: &P::Board, look: &Look, scene: &mut Scene) {
    let size = if look.medium == Medium::Key { KEY_TYPE } else { DIGIT_TYPE };
    for (target, at) in look.grid.cells().enumerate() {
        let (entry, centre) = (look.page.entries[target], look.grid.centre(at));
        let mut group = Group::default();
        if entry != EMPTY {
            let is_given = P::given(board, target) != EMPTY;
            let paint = match look.medium {
                _ if look.clashes.contains(&at) => Paint::Danger,
                Medium::Screen if !is_given => Paint::Accent,
                _ => Paint::Ink,
            };
            group.add(Text { bold: is_given, ..Text::centred(sign(entry), centre, size, paint) });
        }
        for digit in look.page.notes(target).iter() {
            group.add(mark(&look.grid, P::digits(board), target, digit, Paint::Muted));
        }
        if look.medium == Medium::Screen {
            scene.add(group);
        } else {
            scene.items.append(&mut group.items);
        }
    }
    scene.add(look.grid.circles(&look.clashes, 25).stroked(Stroke::new(Paint::Danger, 3)));
}

/// The candidates that a deduction turns on, ringed, and those that it rules out, struck through.
pub fn candidates<P: DigitPuzzle>(
    board: &P::Board,
    used: &[(usize, Values)],
    ruled_out: &[(usize, Values)],
) -> Vec<Item> {
    let (grid, digits) = (P::grid(board, Medium::Screen), P::digits(board));
    let (mut discs, mut strokes, mut marks) = (Path::new(), Path::new(), Vec::new());
    for (candidates, paint) in [(used, Paint::Ink), (ruled_out, Paint::Danger)] {
        for &(target, values) in candidates {
            for digit in values.iter() {
                let (centre, size) = mark_place(&grid, digits, target, digit);
                discs.add_circle(centre, size / 2);
                if paint == Paint::Danger {
                    strokes.add_line(
                        centre + point(-size / 2, size / 2),
                        centre + point(size / 2, -size / 2),
                    );
                }
                marks.push(mark(&grid, digits, target, digit, paint).bold().into());
            }
        }
    }
    marks.insert(0, discs.filled(Paint::Tint).into());
    marks.push(strokes.stroked(Stroke::new(Paint::Danger, 2)).into());
    marks
}

/// The centre and the type size of a pencil mark. Each digit has its own place in the cell.
fn mark_place(grid: &Layout, digits: Value, target: usize, digit: Value) -> (Point, i32) {
    let across = if digits > 9 { 4 } else { 3 };
    let (pitch, place) = ((CELL - 6) / across, i32::from(digit) - 1);
    let inside =
        point(place % across * pitch, place / across * pitch) + point(3 + pitch / 2, 3 + pitch / 2);
    (grid.corner(grid.size.cell(target)) + inside, pitch)
}

fn mark(grid: &Layout, digits: Value, target: usize, digit: Value, paint: Paint) -> Text {
    let (centre, size) = mark_place(grid, digits, target, digit);
    Text::centred(sign(digit), centre, size, paint)
}
