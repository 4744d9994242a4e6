//! Twinline: one line meets the numbers in order and, with its half-turned twin, fills the board.

mod board;
mod code;
mod controls;
mod deduce;
mod describe;
mod draw;
mod fold;
mod hint;
mod rules;
mod sides;
mod solve;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::code::{Reader, Writer};
use crate::kit::{
    Button, Difficulty, Game, Input, Layout, Lesson, LessonStep, Level, Size, Stat, Status, Step,
    Table, cell, size,
};
use crate::scene::Scene;
use crate::words::Phrase;
use board::Board;
use rules::{Move, State};

pub struct Twinline;

impl Game for Twinline {
    const NAME: &str = "twinline";
    const TAG: &str = "tw";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(6, 6)),
        Level::new(Difficulty::Medium, size(8, 8)),
        Level::new(Difficulty::Hard, size(10, 10)),
        Level::new(Difficulty::Expert, size(12, 12)),
    ];
    // . . 2 .
    // . 3 . .
    // . . . .
    // 1 . . .
    const LESSON: Lesson = Lesson {
        code: "tw18rCUEC",
        steps: &[
            LessonStep {
                say: "twinline.lesson-1",
                mark: &[cell(3, 0), cell(2, 0)],
                moves: "A4-A3",
            },
            LessonStep {
                say: "twinline.lesson-2",
                mark: &[cell(1, 0), cell(0, 0), cell(0, 1)],
                moves: "A2-A1 A1-B1",
            },
            LessonStep {
                say: "twinline.lesson-3",
                mark: &[cell(2, 0), cell(1, 0)],
                moves: "A3-A2",
            },
            LessonStep {
                say: "twinline.lesson-4",
                mark: &[cell(0, 1), cell(0, 2), cell(1, 2), cell(1, 1)],
                moves: "B1-C1 C1-C2 C2-B2",
            },
        ],
    };
    const DRAGS: bool = true;

    type Board = Board;
    type State = State;
    type Move = Move;
    type Controls = controls::Controls;

    fn size(board: &Board) -> Size {
        board.size()
    }

    fn start(board: &Board) -> State {
        State::new(board)
    }

    fn apply(board: &Board, state: &mut State, step: &Move) -> Result<(), Phrase> {
        state.apply(board, *step)
    }

    fn status(board: &Board, state: &State) -> Status {
        if state.is_won(board) { Status::Won } else { Status::Playing }
    }

    fn same_position(a: &State, b: &State) -> bool {
        a.has_same_edges(b)
    }

    fn write_move(_: &Board, step: &Move) -> String {
        step.write()
    }

    fn read_move(board: &Board, text: &str) -> Option<Move> {
        let on_board = |at| board.size().contains(at);
        Move::read(text).filter(|step| on_board(step.edge().from) && on_board(step.edge().to()))
    }

    fn encode(board: &Board, out: &mut Writer) {
        code::encode(board, out);
    }

    fn decode(bits: &mut Reader) -> Option<Board> {
        code::decode(bits)
    }

    fn layout(board: &Board) -> Layout {
        draw::layout(board)
    }

    fn draw(table: &Table<Self>) -> Scene {
        draw::screen(table)
    }

    fn describe(table: &Table<Self>) -> Vec<Phrase> {
        let (board, state) = (table.board(), table.state());
        board.size().cells().map(|at| describe::cell(board, state, at)).collect()
    }

    fn input(table: &mut Table<Self>, input: Input) -> bool {
        controls::input(table, input)
    }

    fn hint(table: &mut Table<Self>) -> Step {
        table.controls.refused = None;
        hint::hint(table.board(), table.state())
    }

    fn reveal(board: &Board) -> Option<Vec<Move>> {
        deduce::answer(board)
    }

    fn stats(table: &Table<Self>) -> Vec<Stat> {
        let (board, state) = (table.board(), table.state());
        let filled = board.size().cells().filter(|&at| state.owner(board, at).is_some()).count();
        vec![Stat::new("twinline.filled", filled as u32).of(board.size().area() as u32)]
    }

    fn buttons(table: &Table<Self>) -> Vec<Button> {
        controls::buttons(table)
    }

    fn moves(state: &State) -> u32 {
        state.moves
    }
}
