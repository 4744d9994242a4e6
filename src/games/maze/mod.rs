//! Mazes: draw the one way from the entrance to the exit.

mod board;
mod code;
mod controls;
mod draw;
mod hint;
mod line;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::code::{Reader, Writer};
use crate::kit::{
    Cell, Difficulty, Game, Input, Layout, Lesson, Level, Size, Stat, Status, Step, Table, size,
};
use crate::scene::Scene;
use crate::words::Phrase;
use board::Board;
use line::Line;

pub struct Maze;

impl Game for Maze {
    const NAME: &str = "maze";
    const TAG: &str = "mz";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(10, 10)),
        Level::new(Difficulty::Medium, size(18, 18)),
        Level::new(Difficulty::Hard, size(28, 28)),
        Level::new(Difficulty::Expert, size(40, 40)),
    ];
    const LESSON: Lesson = Lesson { code: "mz1UKFTWdq3F85QvB", steps: &[] };
    const DRAGS: bool = true;

    type Board = Board;
    type State = Line;
    /// The cell at which the line is to end: the next one, or one that it has passed.
    type Move = Cell;
    type Controls = controls::Controls;

    fn size(board: &Board) -> Size {
        board.size
    }

    fn start(board: &Board) -> Line {
        Line::new(board)
    }

    fn apply(board: &Board, line: &mut Line, to: &Cell) -> Result<(), Phrase> {
        line.go_to(board, *to)
    }

    fn status(board: &Board, line: &Line) -> Status {
        if line.tip() == board.end { Status::Won } else { Status::Playing }
    }

    fn same_position(a: &Line, b: &Line) -> bool {
        a.cells() == b.cells()
    }

    fn write_move(_: &Board, to: &Cell) -> String {
        to.name()
    }

    fn read_move(board: &Board, text: &str) -> Option<Cell> {
        board.size.cell_named(text)
    }

    fn encode(board: &Board, out: &mut Writer) {
        code::encode(board, out);
    }

    fn decode(bits: &mut Reader) -> Option<Board> {
        code::decode(bits)
    }

    fn layout(board: &Board) -> Layout {
        draw::screen_layout(board)
    }

    fn draw(table: &Table<Self>) -> Scene {
        draw::screen(table.board(), table.state())
    }

    fn describe(table: &Table<Self>) -> Vec<Phrase> {
        let (board, line) = (table.board(), table.state());
        board.size.cells().map(|at| line.describe(board, at)).collect()
    }

    fn input(table: &mut Table<Self>, input: Input) -> bool {
        controls::input(table, input)
    }

    fn hint(table: &mut Table<Self>) -> Step {
        hint::next_step(table.board(), table.state())
    }

    fn reveal(board: &Board) -> Option<Vec<Cell>> {
        Some(board.route()?.split_off(1))
    }

    fn stats(table: &Table<Self>) -> Vec<Stat> {
        vec![Stat::new("maze.steps", table.state().steps)]
    }

    fn moves(line: &Line) -> u32 {
        line.steps
    }
}
