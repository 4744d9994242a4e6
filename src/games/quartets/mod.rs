//! Quartets: swap tiles until every row is one group of four, within a limit of moves.

pub mod campaign;
mod code;
mod controls;
mod describe;
mod draw;
mod generate;
mod group;
mod hint;
mod lettering;
mod library;
mod rules;
mod solve;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::code::{Reader, Writer};
use crate::kit::{
    Difficulty, Game, Input, Layout, Lesson, LessonStep, Level, Size, Stat, Status, Step, Table,
    cell, size,
};
use crate::scene::Scene;
use crate::words::Phrase;
use rules::{Board, State, Swap};

pub struct Quartets;

const FULL_SIZE: Size = size(4, rules::MOST_ROWS as i32);

impl Game for Quartets {
    const NAME: &str = "quartets";
    const TAG: &str = "qu";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Relief, FULL_SIZE),
        Level::new(Difficulty::Easy, FULL_SIZE),
        Level::new(Difficulty::Medium, FULL_SIZE),
        Level::new(Difficulty::Hard, FULL_SIZE),
        Level::new(Difficulty::Expert, FULL_SIZE).called("super-hard"),
    ];
    // apple  | banana | hammer  | pear
    // owl    | bus    | parrot  | saw
    // grapes | taxi   | spanner | screwdriver
    // car    | eagle  | lorry   | flamingo
    const LESSON: Lesson = Lesson {
        code: "qu15mJ8nppw6kUQErdBhoJ08mfget",
        steps: &[
            LessonStep {
                say: "quartets.lesson-1",
                mark: &[cell(0, 2), cell(2, 0)],
                moves: "C1↔A3",
            },
            LessonStep {
                say: "quartets.lesson-2",
                mark: &[cell(1, 3), cell(2, 1)],
                moves: "D2↔B3",
            },
            LessonStep {
                say: "quartets.lesson-3",
                mark: &[cell(1, 1), cell(3, 1)],
                moves: "B2↔B4",
            },
            LessonStep {
                say: "quartets.lesson-4",
                mark: &[cell(1, 3), cell(3, 3)],
                moves: "D2↔D4",
            },
        ],
    };
    /// A redo would quietly spend another move.
    const REDO: bool = false;

    type Board = Board;
    type State = State;
    type Move = Swap;
    type Controls = controls::Controls;

    fn size(board: &Board) -> Size {
        board.size()
    }

    fn start(board: &Board) -> State {
        State::start(board)
    }

    fn apply(_: &Board, state: &mut State, swap: &Swap) -> Result<(), Phrase> {
        state.swap(*swap)
    }

    fn status(_: &Board, state: &State) -> Status {
        state.status()
    }

    fn same_position(a: &State, b: &State) -> bool {
        a.tiles == b.tiles
    }

    fn write_move(_: &Board, swap: &Swap) -> String {
        swap.name()
    }

    fn read_move(board: &Board, text: &str) -> Option<Swap> {
        Swap::named(text)
            .filter(|swap| board.size().contains(swap.0) && board.size().contains(swap.1))
    }

    fn encode(board: &Board, out: &mut Writer) {
        code::encode(board, out);
    }

    fn decode(bits: &mut Reader) -> Option<Board> {
        code::decode(bits)
    }

    fn layout(board: &Board) -> Layout {
        draw::SCREEN.layout(board.size())
    }

    fn draw(table: &Table<Self>) -> Scene {
        draw::screen(table)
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

    fn reveal(board: &Board) -> Option<Vec<Swap>> {
        Some(solve::shortest(&board.tiles))
    }

    fn stats(table: &Table<Self>) -> Vec<Stat> {
        let (board, state) = (table.board(), table.state());
        let mut stats = vec![
            Stat::new("play.moves", state.spent()).of(board.limit),
            Stat::new("quartets.rows", state.locked_rows()).of(board.rows() as u32),
        ];
        stats.extend(table.par());
        stats
    }

    fn moves(state: &State) -> u32 {
        state.spent()
    }

    fn extras(table: &Table<Self>) -> Vec<Stat> {
        let mut extras = vec![Stat::new("quartets.stars", stars(table)).of(3)];
        extras.extend(table.par());
        extras
    }

    fn may_undo(state: &State) -> bool {
        state.status() == Status::Playing
    }

    fn count_undos(state: &mut State, undos: u32) {
        state.undone = undos;
    }

    fn clear_controls(controls: &mut Self::Controls) {
        controls.let_go();
    }

    fn save_controls(table: &Table<Self>) -> String {
        controls::save(table)
    }

    fn restore_controls(table: &mut Table<Self>, saved: &str) -> Option<()> {
        controls::restore(table, saved)
    }
}

/// Three for a win within the swaps needed and with no clue, and two for any other.
fn stars(table: &Table<Quartets>) -> u32 {
    if table.state().status() != Status::Won {
        return 0;
    }
    2 + u32::from(table.state().spent() <= table.board().needed() && table.controls.clues == 0)
}
