//! Marking targets yes or no: lines and crosses, stars and dots, filled cells and crosses.

mod drag;

use super::{Look, Medium, Move, Page, Pencil, Pencilled, Tool};
use crate::kit::board::{Feature, Targets, add_cross};
use crate::kit::logic::{Deduction, EMPTY, Fact, NO, Value, YES};
use crate::kit::{Button, Cell, Game, Input, Key, Layout, Side, Table};
use crate::scene::{Item, Paint, Path, Point, Scene, Stroke};
use crate::words::Phrase;
use drag::Drag;

/// A puzzle whose targets are marked [`YES`] or [`NO`]. Its words `yes` and `no` name the two.
pub trait MarkPuzzle: Pencil<Tool = Marking> {
    /// What a first tap writes, and a drag. A second tap writes the other, and a third rubs out.
    const FIRST: Value = YES;
    /// Whether a drag keeps to one row or column, and counts its run.
    const STRAIGHT: bool = false;

    /// Draws the marks that say no.
    fn draw_noes(look: &Look, centres: &[Point], scene: &mut Scene) {
        let mut crosses = Path::new();
        for &centre in centres {
            add_cross(&mut crosses, centre, look.layout.pitch.x / 5);
        }
        scene.add(crosses.stroked(Stroke::new(Paint::Muted, 3)));
    }

    /// What a hint draws on the targets that it marks yes, and on those that it marks no.
    fn sketch(layout: &Layout, yeses: &[Cell], noes: &[Cell]) -> Vec<Item> {
        let (mut solid, mut drawn) = (Path::new(), Path::new());
        for &at in yeses {
            if Self::TARGETS == Targets::Edges {
                let [from, to] = Feature::ends(at).map(|corner| layout.centre(corner));
                drawn.add_line(from, to);
            } else {
                solid.add_circle(layout.centre(at), layout.pitch.x / 5);
            }
        }
        for &at in noes {
            add_cross(&mut drawn, layout.centre(at), layout.pitch.x / 6);
        }
        vec![solid.filled(Paint::Mark).into(), drawn.stroked(Stroke::new(Paint::Mark, 4)).into()]
    }
}

#[derive(Default)]
pub struct Marking {
    /// Whether the button is down that makes taps and drags write the other mark.
    is_swapped: bool,
    drag: Option<Drag>,
}

const fn other(mark: Value) -> Value {
    if mark == YES { NO } else { YES }
}

impl<P: MarkPuzzle> Tool<P> for Marking {
    const DRAGS: bool = true;

    fn highest(_: &P::Board) -> Value {
        NO
    }

    fn is_answer(value: Value) -> bool {
        value == YES
    }

    fn sign(value: Value) -> char {
        ['.', '#', 'x'][usize::from(value)]
    }

    fn input(table: &mut Table<Pencilled<P>>, input: Input) -> bool {
        let (cursor, pen) = (table.cursor, pen(table));
        match input {
            Input::Press(_) | Input::Drop { .. } | Input::Cancel => table.controls.tool.drag = None,
            Input::Tap { at, shift: true } | Input::Secondary(at) => toggle(table, at, other(pen)),
            Input::Tap { at, .. } => tap(table, at),
            Input::Drag { from, to } => drag::follow(table, from, to),
            Input::Key { key: Key::Arrow(side), shift: true } => draw_by_key(table, side),
            Input::Key { key: Key::Activate, .. } => tap(table, cursor),
            Input::Key { key: Key::Letter(b'x'), .. } => toggle(table, cursor, NO),
            Input::Key { key: Key::Erase, .. } => enter(table, cursor, EMPTY),
            Input::Button(index) => table.controls.tool.is_swapped = index == 1,
            _ => return false,
        }
        true
    }

    fn buttons(table: &Table<Pencilled<P>>) -> Vec<Button> {
        let button = |mark| Button {
            pressed: Some(pen(table) == mark),
            ..Button::new(mark_name::<P>(mark))
        };
        vec![button(P::FIRST), button(other(P::FIRST))]
    }

    fn draw(&self, board: &P::Board, look: &Look, scene: &mut Scene) {
        P::draw(board, look, scene);
        let is_shown = |&at: &Cell| !look.is_won && look.page.entries[look.layout.index(at)] == NO;
        if matches!(look.medium, Medium::Screen | Medium::Still) {
            let noes: Vec<_> =
                look.layout.cells().filter(is_shown).map(|at| look.layout.centre(at)).collect();
            P::draw_noes(look, &noes, scene);
        }
    }

    /// The marks that a what-if supposes, which are its reason's candidates; or else those that
    /// follow, so that a hint with both kinds shows which is which.
    fn sketch(board: &P::Board, deduction: &Deduction) -> Vec<Item> {
        let layout = Pencilled::<P>::layout(board);
        let (mut yeses, mut noes) = (Vec::new(), Vec::new());
        let mut mark = |target, is_yes| {
            let marked = if is_yes { &mut yeses } else { &mut noes };
            marked.push(layout.size.cell(target));
        };
        for &(target, marks) in &deduction.reason.candidates {
            mark(target, marks.has(YES));
        }
        if deduction.reason.candidates.is_empty() {
            for &fact in &deduction.facts {
                mark(fact.target(), matches!(fact, Fact::Is(_, YES)));
            }
        }
        P::sketch(&layout, &yeses, &noes)
    }

    fn describe(_: &P::Board, page: &Page, target: usize) -> Phrase {
        mark_name::<P>(page.entries[target])
    }
}

fn mark_name<P: Pencil>(mark: Value) -> Phrase {
    match mark {
        YES => Phrase::Of(P::NAME, "yes"),
        NO => Phrase::Of(P::NAME, "no"),
        _ => Phrase::key("pencil.empty"),
    }
}

/// What a tap on a bare target writes.
fn pen<P: MarkPuzzle>(table: &Table<Pencilled<P>>) -> Value {
    if table.controls.tool.is_swapped { other(P::FIRST) } else { P::FIRST }
}

/// `None` where no mark can be made.
fn entry<P: MarkPuzzle>(table: &Table<Pencilled<P>>, at: Cell) -> Option<Value> {
    let layout = Pencilled::<P>::layout(table.board());
    layout.is_target(at).then(|| table.state().entries[layout.index(at)])
}

fn enter<P: MarkPuzzle>(table: &mut Table<Pencilled<P>>, at: Cell, value: Value) {
    let layout = Pencilled::<P>::layout(table.board());
    if entry(table, at).is_some_and(|entry| entry != value)
        && table.play(&Move::enter(layout.index(at), value))
    {
        table.speak(Pencilled::<P>::describe_place(table.board(), table.state(), &layout, at));
    }
}

fn toggle<P: MarkPuzzle>(table: &mut Table<Pencilled<P>>, at: Cell, mark: Value) {
    enter(table, at, if entry(table, at) == Some(mark) { EMPTY } else { mark });
}

fn tap<P: MarkPuzzle>(table: &mut Table<Pencilled<P>>, at: Cell) {
    let pen = pen(table);
    let next = match entry(table, at) {
        Some(EMPTY) => pen,
        Some(entry) if entry == pen => other(pen),
        _ => EMPTY,
    };
    enter(table, at, next);
}

/// Shift and an arrow draw as a drag does: into the next cell, or on to the next corner.
fn draw_by_key<P: MarkPuzzle>(table: &mut Table<Pencilled<P>>, side: Side) {
    let (layout, from) = (Pencilled::<P>::layout(table.board()), table.cursor);
    let mut to = from.step(side);
    if P::TARGETS == Targets::Edges && layout.is_target(to) {
        toggle(table, to, pen(table));
        to = to.step(side);
    } else {
        for at in [from, to] {
            if entry(table, at) == Some(EMPTY) {
                enter(table, at, pen(table));
            }
        }
    }
    if layout.contains(to) {
        table.cursor = to;
    }
}
