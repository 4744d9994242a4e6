//! Leading the line by drag, tap and arrows. It only ever goes where a corridor does.

use super::Maze;
use crate::kit::{Cell, Input, Key, Side, Table, cell};
use crate::words::Phrase;

/// The most cells by which the line makes up for a finger that has cut a corner.
const SHORT_CUT: u16 = 6;

#[derive(Default)]
pub struct Controls {
    /// In a drag: the line's tip as it began, and whether its last step was forwards.
    drag: Option<(Cell, bool)>,
}

pub fn input(table: &mut Table<Maze>, input: Input) -> bool {
    let tip = table.state().tip();
    match input {
        Input::Press(_) | Input::Cancel | Input::Rewound => table.controls.drag = None,
        Input::Tap { at, .. } if table.state().covers(table.board(), at) => go_back(table, at),
        Input::Tap { at, .. } => head(table, tip.side_towards(at)),
        Input::Drag { from, to } => drag(table, from, to),
        Input::Drop { .. } => {
            if let Some((_, true)) = table.controls.drag.take() {
                run_on(table);
            }
        }
        Input::Key { key: Key::Arrow(side), shift: false } => head(table, side),
        Input::Key { key: Key::Erase, .. } => back_to_fork(table),
        // With Shift, an arrow moves the cursor alone, so that a screen reader can look about.
        _ => return false,
    }
    table.cursor = table.state().tip();
    if table.cursor != tip {
        table.speak(table.state().describe(table.board(), table.cursor));
    }
    true
}

fn go_back(table: &mut Table<Maze>, to: Cell) {
    if to != table.state().tip() {
        table.play(&to);
    }
}

/// Sets off to one side, and keeps going as far as the next choice.
fn head(table: &mut Table<Maze>, side: Side) {
    let tip = table.state().tip();
    if !table.board().is_open(tip, side) {
        table.speak(Phrase::key("maze.wall"));
    } else if table.state().covers(table.board(), tip.step(side)) {
        back_to_fork(table);
    } else {
        table.play(&tip.step(side));
        run_on(table);
    }
}

fn run_on(table: &mut Table<Maze>) {
    loop {
        let (board, line) = (table.board(), table.state());
        let next = board.ways(line.tip()).find(|&next| !line.covers(board, next));
        match next.filter(|_| !board.is_stop(line.tip())) {
            Some(next) => table.play(&next),
            None => return,
        };
    }
}

fn back_to_fork(table: &mut Table<Maze>) {
    let behind = table.state().cells().iter().rev().skip(1);
    if let Some(fork) = behind.copied().find(|&at| table.board().is_stop(at)) {
        table.play(&fork);
    }
}

/// A drag that begins away from the line's tip leads it from there, so the finger hides nothing.
fn drag(table: &mut Table<Maze>, from: Cell, to: Cell) {
    if table.controls.drag.is_none() && table.state().covers(table.board(), from) {
        go_back(table, from);
    }
    let (began, mut is_forwards) = table.controls.drag.unwrap_or((table.state().tip(), false));
    let goal = cell(began.row + to.row - from.row, began.col + to.col - from.col);
    for next in way_towards(table, goal) {
        if table.state().tip() != table.board().end {
            is_forwards = !table.state().covers(table.board(), next);
            table.play(&next);
        }
    }
    table.controls.drag = Some((began, is_forwards));
}

/// The steps to a cell that is near, or else as far as each step leads nearer to it.
fn way_towards(table: &Table<Maze>, goal: Cell) -> Vec<Cell> {
    let (board, mut at) = (table.board(), table.state().tip());
    if board.is_inside(goal)
        && let Some(mut way) = board.way(at, goal, SHORT_CUT)
    {
        return way.split_off(1);
    }
    let mut steps = Vec::new();
    while let Some(next) = board.ways(at).find(|next| next.distance(goal) < at.distance(goal)) {
        steps.push(next);
        at = next;
    }
    steps
}
