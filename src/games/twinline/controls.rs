//! Turns drags, taps and keys into moves. All of them move one pen from cell to cell.

use super::Twinline;
use super::board::Board;
use super::rules::{Edge, Move, State};
use super::sides::Sides;
use crate::kit::{Button, Cell, Input, Key, Side, Table};
use crate::words::Phrase;

#[derive(Default)]
pub struct Controls {
    /// Where the pen rests, once it has been used.
    pub pen: Option<Pen>,
    /// Whether the arrows only move the cursor.
    lifted: bool,
    /// Whether a drag has put the pen down.
    is_dragging: bool,
    /// The step that was just refused.
    pub refused: Option<Edge>,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub at: Cell,
    /// The way it last moved; `None` if it has just been put down.
    heading: Option<Side>,
    /// Whether that step drew an edge.
    drew: bool,
}

impl Pen {
    fn on(at: Cell) -> Self {
        Self { at, heading: None, drew: false }
    }
}

/// A movement of the pen, tried out on a copy of the position.
struct Movement<'a> {
    board: &'a Board,
    state: State,
    pen: Pen,
    moves: Vec<Move>,
    refusal: Option<(Edge, Phrase)>,
}

impl<'a> Movement<'a> {
    /// Goes along each leg in turn, as far as the rules allow.
    fn along(table: &'a Table<Twinline>, pen: Pen, legs: &[(Side, i32)]) -> Self {
        let (board, state) = (table.board(), table.state().clone());
        let mut movement = Self { board, state, pen, moves: Vec::new(), refusal: None };
        for &(side, length) in legs {
            for _ in 0..length {
                let edge = Edge { from: movement.pen.at, side };
                if let Err(reason) = movement.step(edge) {
                    movement.refusal = Some((edge, reason));
                    return movement;
                }
            }
        }
        movement
    }

    fn step(&mut self, edge: Edge) -> Result<(), Phrase> {
        let drew = !self.state.has(self.board, edge);
        if drew {
            self.make(&[Move::Draw(edge)]).or_else(|reason| self.branch(edge).ok_or(reason))?;
        } else if self.goes_back(edge) {
            self.make(&[Move::Rub(edge)])?;
        }
        self.pen = Pen { at: edge.to(), heading: Some(edge.side), drew };
        Ok(())
    }

    /// Whether following a drawn edge shortens the line. If not, the pen slides along it, so that
    /// tracing the line from 1 or through a piece that it has just joined loses nothing.
    fn goes_back(&self, edge: Edge) -> bool {
        let just_drawn = self.pen.drew && self.pen.heading == Some(edge.side.opposite());
        let loose_end = self.state.links(self.board, edge.from).size() == 1;
        just_drawn || (loose_end && self.board.label(edge.from).abs() != 1)
    }

    /// Leaves the middle of a piece where the pen was put down, cutting off what came after.
    fn branch(&mut self, edge: Edge) -> Option<()> {
        if self.pen.heading.is_some() || self.state.lacks(self.board, edge.from) > 0 {
            return None;
        }
        // The part that leads to the highest number, or to none, comes after.
        let lateness = |cut: &Edge| {
            let ahead = self.state.follow(self.board, Some(*cut));
            let mut labels = ahead.map(|edge| self.board.label(edge.to()).abs());
            labels.find(|&label| label > 0).unwrap_or(i32::MAX)
        };
        let links = self.state.links(self.board, edge.from);
        let cut = links.map(|side| Edge { side, ..edge }).max_by_key(lateness)?;
        self.make(&[Move::Rub(cut.reversed()), Move::Draw(edge)]).ok()
    }

    /// Makes all of these moves or none.
    fn make(&mut self, moves: &[Move]) -> Result<(), Phrase> {
        let mut state = self.state.clone();
        moves.iter().try_for_each(|&step| state.apply(self.board, step))?;
        self.state = state;
        self.moves.extend_from_slice(moves);
        Ok(())
    }
}

/// Moves the pen to `target`, round one corner if need be, or says why it cannot get there.
fn travel(table: &mut Table<Twinline>, pen: Pen, target: Cell) {
    let (down, across) = (target.row - pen.at.row, target.col - pen.at.col);
    let upright = (if down < 0 { Side::North } else { Side::South }, down.abs());
    let level = (if across < 0 { Side::West } else { Side::East }, across.abs());
    // A hand that cuts a corner has usually gone straight on first.
    let upright_first = match pen.heading {
        Some(side) if side == upright.0 || side == level.0 => side == upright.0,
        _ => upright.1 > level.1,
    };
    let [first, second] = if upright_first { [upright, level] } else { [level, upright] };
    let mut movement = Movement::along(table, pen, &[first, second]);
    if movement.refusal.is_some() && down != 0 && across != 0 {
        let other = Movement::along(table, pen, &[second, first]);
        if other.refusal.is_none() {
            movement = other;
        } else {
            // Half of a guessed corner would only be in the way.
            (movement.moves, movement.pen) = (Vec::new(), pen);
        }
    }
    let Movement { pen, moves, refusal, .. } = movement;
    moves.into_iter().for_each(|step| play(table, step));
    table.controls.pen = Some(pen);
    table.controls.lifted = false;
    if let Some((edge, reason)) = refusal {
        table.controls.refused = Some(edge);
        table.show(reason);
    }
}

/// Makes a move, and tells the player what came of it.
fn play(table: &mut Table<Twinline>, step: Move) {
    let edge = step.edge();
    let was_twins = table.state().is_twins(table.board(), edge.from);
    table.play(&step);
    let key = if step == Move::Draw(edge) { "twinline.joined" } else { "twinline.rubbed-out" };
    table.speak(edge.phrase(key));
    if !was_twins && table.state().is_twins(table.board(), edge.from) {
        table.show(Phrase::key("twinline.swapped"));
    }
}

/// Puts the pen down on a cell, or lifts it.
fn set_pen(table: &mut Table<Twinline>, at: Option<Cell>) {
    (table.controls.pen, table.controls.lifted) = (at.map(Pen::on), at.is_none());
    table.speak(match at {
        Some(at) => Phrase::key("twinline.pen-down").with(at),
        None => Phrase::key("twinline.pen-up"),
    });
}

/// A tap beside the pen moves it there; a tap on it lifts it; any other puts it down afresh.
fn tap(table: &mut Table<Twinline>, at: Cell) {
    match table.controls.pen {
        Some(pen) if pen.at.distance(at) == 1 => travel(table, pen, at),
        Some(pen) if pen.at == at => set_pen(table, None),
        _ => set_pen(table, Some(at)),
    }
}

fn rub_out(table: &mut Table<Twinline>, at: Cell) {
    for side in table.state().links(table.board(), at) {
        play(table, Move::Rub(Edge { from: at, side }));
    }
}

fn key(table: &mut Table<Twinline>, key: Key, shift: bool) -> bool {
    let (cursor, Controls { pen, lifted, .. }) = (table.cursor, &table.controls);
    let pen = pen.filter(|pen| pen.at == cursor);
    match key {
        Key::Arrow(side) if shift || !lifted => {
            let lifted = *lifted;
            travel(table, pen.unwrap_or(Pen::on(cursor)), cursor.step(side));
            table.cursor = table.controls.pen.map_or(cursor, |pen| pen.at);
            if lifted {
                (table.controls.pen, table.controls.lifted) = (None, true);
            }
        }
        Key::Activate => set_pen(table, lifted.then_some(cursor)),
        Key::Escape if pen.is_some() => set_pen(table, None),
        Key::Erase => {
            let links = table.state().links(table.board(), cursor);
            let follows = links.size() == 1 && !lifted;
            rub_out(table, cursor);
            if follows {
                return_to_tip(table);
            }
        }
        _ => return false,
    }
    true
}

/// Takes the pen and the cursor to where the last move ended, so that drawing goes on from there.
fn return_to_tip(table: &mut Table<Twinline>) {
    table.cursor = table.state().tip;
    table.controls.pen = (!table.controls.lifted).then_some(Pen::on(table.cursor));
}

pub fn input(table: &mut Table<Twinline>, input: Input) -> bool {
    let controls = &mut table.controls;
    // The cross on a refused step outlasts the drag, as its reason does.
    if !matches!(input, Input::Drop { .. } | Input::Cancel) {
        controls.refused = None;
    }
    match input {
        Input::Press(_) | Input::Cancel => controls.is_dragging = false,
        Input::Tap { at, .. } => tap(table, at),
        Input::Drag { from, to } => {
            let pen = controls.pen.filter(|_| controls.is_dragging).unwrap_or(Pen::on(from));
            controls.is_dragging = true;
            travel(table, pen, to);
        }
        Input::Drop { to, .. } => table.cursor = controls.pen.map_or(to, |pen| pen.at),
        Input::Secondary(at) => rub_out(table, at),
        Input::Button(_) => rub_out(table, table.cursor),
        Input::Key { key: pressed, shift } => return key(table, pressed, shift),
        Input::Rewound => return_to_tip(table),
        // A finger often rests on the line while its owner thinks.
        Input::Hold(_) | Input::Arrived(_) => return false,
    }
    true
}

/// Rubbing out a cell, for fingers, which have no right click.
pub fn buttons(table: &Table<Twinline>) -> Vec<Button> {
    let enabled = table.state().links(table.board(), table.cursor) != Sides::NONE;
    vec![Button { enabled, ..Button::new(Phrase::key("twinline.rub-out").with(table.cursor)) }]
}
