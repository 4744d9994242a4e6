//! Marking targets yes or no: lines and crosses, stars and dots, filled cells and crosses.

use super::{Look, Medium, Move, Page, Pencil, Pencilled, Tool};
use crate::kit::board::{Targets, add_cross};
use crate::kit::logic::{EMPTY, NO, Value, YES};
use crate::kit::{Button, Cell, Game, Input, Key, Side, Table, cell};
use crate::scene::{Paint, Path, Scene, Stroke};
use crate::words::Phrase;

/// A puzzle whose targets are marked [`YES`] or [`NO`]. Its words `yes` and `no` name the two.
pub trait MarkPuzzle: Pencil<Tool = Marking> {
    /// What a first tap writes, and a drag. A second tap writes the other, and a third rubs out.
    const FIRST: Value = YES;
    /// Whether a drag keeps to one row or column, and counts its run.
    const STRAIGHT: bool = false;

    /// Draws the marks that say no.
    fn draw_noes(look: &Look, centres: &[crate::scene::Point], scene: &mut Scene) {
        let mut crosses = Path::new();
        for &centre in centres {
            add_cross(&mut crosses, centre, look.layout.pitch.x / 5);
        }
        scene.add(crosses.stroked(Stroke::new(Paint::Muted, 3)));
    }
}

#[derive(Default)]
pub struct Marking {
    /// Whether the button is down that makes taps and drags write the other mark.
    is_swapped: bool,
    sweep: Option<Sweep>,
}

/// A drag. It changes only the targets that hold `over`, so that it spares the other marks.
#[derive(Clone, Copy)]
struct Sweep {
    over: Value,
    writes: Value,
    reached: Cell,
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
            Input::Press(_) | Input::Drop { .. } | Input::Cancel => {
                table.controls.tool.sweep = None
            }
            Input::Tap { at, shift: true } | Input::Secondary(at) => toggle(table, at, other(pen)),
            Input::Tap { at, .. } => tap(table, at),
            Input::Drag { from, to } => drag(table, from, to),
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

fn drag<P: MarkPuzzle>(table: &mut Table<Pencilled<P>>, from: Cell, mut to: Cell) {
    let reached = table.controls.tool.sweep.map_or(from, |sweep| sweep.reached);
    if P::STRAIGHT {
        // The first step settles which line it keeps to.
        let heading = if reached == from { to } else { reached };
        let is_across = (heading.col - from.col).abs() >= (heading.row - from.row).abs();
        to = if is_across { cell(from.row, to.col) } else { cell(to.row, from.col) };
    }
    for at in way(reached, to, P::TARGETS) {
        let Some(held) = entry(table, at) else { continue };
        let pen = pen(table);
        let (over, writes) = if held == pen { (pen, EMPTY) } else { (EMPTY, pen) };
        let sweep = table.controls.tool.sweep.get_or_insert(Sweep { over, writes, reached });
        sweep.reached = to;
        let writes = sweep.writes;
        if held == sweep.over {
            enter(table, at, writes);
        }
    }
    if P::STRAIGHT {
        table.show(Phrase::key("pencil.run").with(from.distance(to) as u32 + 1));
    }
}

/// The places from one stop to another, both included, as near to a straight line as may be.
fn way(from: Cell, to: Cell, targets: Targets) -> Vec<Cell> {
    let stride = if targets == Targets::Edges { 2 } else { 1 };
    let (mut places, mut at) = (vec![from], from);
    while at != to {
        let side = at.side_towards(to);
        for _ in 0..stride {
            at = at.step(side);
            places.push(at);
        }
    }
    places
}

/// Shift and an arrow draw as a drag does: into the next cell, or on to the next corner.
fn draw_by_key<P: MarkPuzzle>(table: &mut Table<Pencilled<P>>, side: Side) {
    let (layout, from) = (Pencilled::<P>::layout(table.board()), table.cursor);
    let mut to = from.step(side);
    if P::TARGETS == Targets::Edges && layout.is_target(to) {
        toggle(table, to, pen(table));
        to = to.step(side);
    } else {
        [from, to].into_iter().for_each(|at| enter(table, at, pen(table)));
    }
    if layout.contains(to) {
        table.cursor = to;
    }
}
