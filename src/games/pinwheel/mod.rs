//! Pinwheel: spin a constellation of dots about one pin after another, until each is on an anchor.

mod code;
mod controls;
mod describe;
mod draw;
mod hint;
mod positions;
mod rules;
mod solve;
mod squares;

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
use controls::Controls;
use rules::{Board, Spin, State};

pub struct Pinwheel;

impl Game for Pinwheel {
    const NAME: &str = "pinwheel";
    const TAG: &str = "pw";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(5, 5)),
        Level::new(Difficulty::Medium, size(7, 7)).called("normal"),
        Level::new(Difficulty::Hard, size(7, 7)),
        Level::new(Difficulty::Expert, size(9, 9)),
    ];
    //   A B C D E
    // 1 . . . . .
    // 2 * . . . o
    // 3 . . * o .
    // 4 * . . . .
    // 5 . . . . o
    const LESSON: Lesson = Lesson {
        code: "pw1JVUyseluA0d",
        steps: &[
            LessonStep { say: "pinwheel.lesson-1", mark: &[cell(3, 2)], moves: "C4↻" },
            LessonStep { say: "pinwheel.lesson-2", mark: &[cell(2, 1)], moves: "B3↺" },
            LessonStep { say: "pinwheel.lesson-3", mark: &[cell(3, 1)], moves: "B4↻" },
        ],
    };
    const REDO: bool = false;

    type Board = Board;
    type State = State;
    type Move = Spin;
    type Controls = Controls;

    fn size(board: &Board) -> Size {
        board.size
    }

    fn start(board: &Board) -> State {
        State::start(board)
    }

    fn apply(board: &Board, state: &mut State, spin: &Spin) -> Result<(), Phrase> {
        state.spin(board, *spin)
    }

    fn status(_board: &Board, state: &State) -> Status {
        state.status()
    }

    fn same_position(a: &State, b: &State) -> bool {
        a.looks_like(b)
    }

    fn write_move(_board: &Board, spin: &Spin) -> String {
        code::write_move(*spin)
    }

    fn read_move(board: &Board, text: &str) -> Option<Spin> {
        code::read_move(board, text)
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
        draw::draw(table)
    }

    fn describe(table: &Table<Self>) -> Vec<Phrase> {
        describe::cells(table)
    }

    fn input(table: &mut Table<Self>, input: Input) -> bool {
        controls::input(table, input)
    }

    fn hint(table: &mut Table<Self>) -> Step {
        hint::hint(table)
    }

    fn reveal(board: &Board) -> Option<Vec<Spin>> {
        solve::shortest(board, &State::start(board))
    }

    fn stats(table: &Table<Self>) -> Vec<Stat> {
        controls::stats(table)
    }

    fn buttons(table: &Table<Self>) -> Vec<Button> {
        controls::buttons(table)
    }

    fn moves(state: &State) -> u32 {
        state.moves
    }

    fn extras(table: &Table<Self>) -> Vec<Stat> {
        controls::extras(table)
    }

    fn may_undo(state: &State) -> bool {
        state.undos_left() > 0
    }

    fn count_undos(state: &mut State, undos: u32) {
        state.undos = undos;
    }

    fn save_controls(table: &Table<Self>) -> String {
        table.controls.pin.map(|pin| pin.name()).unwrap_or_default()
    }

    fn restore_controls(table: &mut Table<Self>, saved: &str) -> Option<()> {
        table.controls.pin = None;
        if !saved.is_empty() {
            table.cursor = table.board().size.cell_named(saved)?;
            table.controls.pin = Some(table.cursor);
        }
        Some(())
    }
}
