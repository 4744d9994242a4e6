//! Digits, pencil marks, the tints that follow the chosen cell, and the candidates of a hint.

use super::DigitPuzzle;
use crate::kit::logic::{Deduction, EMPTY, Fact, Value};
use crate::kit::pencil::{Look, Medium, sign};
use crate::kit::{Cell, Layout};
use crate::scene::{CELL, Group, Item, Paint, Path, Point, Scene, Stroke, Text, point};

/// The type size of an entry.
pub const DIGIT_TYPE: i32 = 40;
/// Under a clue in the corner.
const SMALL_TYPE: i32 = 34;
/// A key is printed half as large.
const KEY_TYPE: i32 = 44;

/// On screen, washes the chosen cell's peers, and tints it and its digit's twins. On a key, washes
/// the givens.
pub fn add_tints<P: DigitPuzzle>(
    board: &P::Board,
    look: &Look,
    chosen: Option<Cell>,
    scene: &mut Scene,
) {
    let (mut washed, mut tinted) = (Path::new(), Path::new());
    let add = |path: &mut Path, target| {
        path.add_rect(look.grid.corner(look.grid.size.cell(target)), CELL, CELL, 0);
    };
    let (entries, chosen_target) = (&look.page.entries, chosen.map(|at| look.grid.index(at)));
    let peers = chosen_target.map(|chosen| P::peers(board, chosen)).unwrap_or_default();
    for (target, &entry) in entries.iter().enumerate() {
        let is_twin = |chosen| target == chosen || (entry != EMPTY && entry == entries[chosen]);
        if chosen_target.is_some_and(is_twin) {
            add(&mut tinted, target);
        } else if peers.contains(&target)
            || (look.medium == Medium::Key && P::given(board, target) != EMPTY)
        {
            add(&mut washed, target);
        }
    }
    scene.add(washed.filled(Paint::Wash));
    scene.add(tinted.filled(Paint::Tint));
    scene.add(look.grid.boxes(chosen.as_slice(), 3).stroked(Stroke::new(Paint::Accent, 4)));
}

pub fn add_digits<P: DigitPuzzle>(board: &P::Board, look: &Look, scene: &mut Scene) {
    let (size, lowered) = match look.medium {
        Medium::Key => (KEY_TYPE, 0),
        _ if P::has_corner_clues(board) => (SMALL_TYPE, 6),
        _ => (DIGIT_TYPE, 0),
    };
    let marks = Marks::new::<P>(board, look.grid);
    for (target, at) in look.grid.cells().enumerate() {
        let (entry, mut items) = (look.page.entries[target], Vec::new());
        if entry != EMPTY {
            let is_given = P::given(board, target) != EMPTY;
            let paint = match look.medium {
                _ if look.clashes.contains(&at) => Paint::Danger,
                Medium::Screen if !is_given => Paint::Accent,
                _ => Paint::Ink,
            };
            let centre = look.grid.centre(at) + point(0, lowered);
            items.push(
                Text { bold: is_given, ..Text::centred(sign(entry), centre, size, paint) }.into(),
            );
        }
        for digit in look.page.notes(target).iter() {
            items.push(marks.text(target, digit, Paint::Muted).into());
        }
        // A group for each cell, so that a change to one moves no other in the screen's list of items.
        if look.medium == Medium::Screen {
            scene.add(Group { items, ..Group::default() });
        } else {
            scene.items.append(&mut items);
        }
    }
    scene.add(look.grid.circles(&look.clashes, 24).stroked(Stroke::new(Paint::Danger, 3)));
}

/// The candidates that a deduction turns on, on discs, and those that it rules out, struck through.
/// Discs outside its witnesses are grey.
pub fn sketch<P: DigitPuzzle>(board: &P::Board, deduction: &Deduction) -> Vec<Item> {
    let marks = Marks::new::<P>(board, P::grid(board, Medium::Screen));
    let radius = marks.type_size / 2;
    let [mut chain, mut used, mut others, mut cleared, mut strikes] = [const { Path::new() }; 5];
    let (mut texts, mut before) = (Vec::new(), None);
    for &(target, values) in &deduction.reason.candidates {
        for digit in values.iter() {
            let centre = marks.centre(target, digit);
            if let Some(before) =
                before.replace(centre).filter(|_| P::CHAINS.contains(&deduction.technique))
            {
                chain.add_line(before, centre);
            }
            let discs =
                if deduction.reason.witnesses.contains(&target) { &mut used } else { &mut others };
            discs.add_circle(centre, radius);
            texts.push(marks.text(target, digit, Paint::Paper).bold().into());
        }
    }
    for &fact in &deduction.facts {
        let Fact::Not(target, values) = fact else { continue };
        for digit in values.iter() {
            let (centre, arm) = (marks.centre(target, digit), point(radius - 3, 3 - radius));
            cleared.add_circle(centre, radius);
            strikes.add_line(centre - arm, centre + arm);
            texts.push(marks.text(target, digit, Paint::Danger).bold().into());
        }
    }
    let mut items = vec![
        chain.stroked(Stroke::new(Paint::Accent, 2)).into(),
        used.filled(Paint::Accent).into(),
        others.filled(Paint::Muted).into(),
        cleared.filled(Paint::Paper).into(),
    ];
    items.append(&mut texts);
    items.push(strikes.stroked(Stroke::new(Paint::Danger, 2)).into());
    items
}

/// Where pencil marks go. Each digit has its own place in a cell.
struct Marks {
    grid: Layout,
    across: i32,
    /// The centre of the 1, from the cell's corner.
    first: Point,
    pitch: Point,
    type_size: i32,
}

impl Marks {
    fn new<P: DigitPuzzle>(board: &P::Board, grid: Layout) -> Self {
        let (across, first, pitch, type_size) =
            match (P::has_corner_clues(board), P::digits(board) > 9) {
                (false, false) => (3, point(13, 13), point(17, 17), 18),
                (false, true) => (4, point(10, 10), point(13, 13), 14),
                (true, false) => (5, point(12, 30), point(9, 15), 14),
                (true, true) => (6, point(10, 26), point(8, 10), 11),
            };
        Self { grid, across, first, pitch, type_size }
    }

    fn centre(&self, target: usize, digit: Value) -> Point {
        let place = i32::from(digit) - 1;
        let inside = point(place % self.across * self.pitch.x, place / self.across * self.pitch.y);
        self.grid.corner(self.grid.size.cell(target)) + self.first + inside
    }

    fn text(&self, target: usize, digit: Value, paint: Paint) -> Text {
        Text::centred(sign(digit), self.centre(target, digit), self.type_size, paint)
    }
}
