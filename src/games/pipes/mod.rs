//! Pipes: turn the pieces until water from the top left corner reaches every cell.

mod answer;
mod code;
mod controls;
mod describe;
mod draw;
mod generate;
mod grade;
mod groups;
mod hint;
mod locks;
mod network;
mod piece;
mod queue;
mod rules;
mod search;
mod solve;
mod stalls;
mod tree;
mod ways;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::code::{Reader, Writer};
use crate::kit::{Button, Difficulty, Game, Input, Layout, Lesson, LessonStep, Level, Step};
use crate::kit::{Puzzle, Rng, Size, Stat, Status, Table, Turn, cell, size};
use crate::scene::Scene;
use crate::words::Phrase;
use locks::Locks;
use rules::{Board, Move, State};

pub struct Pipes;

impl Game for Pipes {
    const NAME: &str = "pipes";
    const TAG: &str = "pi";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(5, 5)),
        Level::new(Difficulty::Medium, size(7, 7)),
        Level::new(Difficulty::Hard, size(11, 11)),
        Level::new(Difficulty::Expert, size(15, 15)),
    ];
    // ╶ │ ┌      ╶ ─ ┐
    // ╶ ╶ ┬  to  ╷ ╶ ┤
    // └ ─ ┘      └ ─ ┘
    const LESSON: Lesson = Lesson {
        code: "pi1MECJWIuOpN7",
        steps: &[
            LessonStep { say: "pipes.lesson-1", mark: &[cell(0, 1)], moves: "B1↻" },
            LessonStep { say: "pipes.lesson-2", mark: &[cell(0, 2)], moves: "C1↻" },
            LessonStep { say: "pipes.lesson-3", mark: &[cell(1, 2)], moves: "C2↻" },
            LessonStep { say: "pipes.lesson-4", mark: &[cell(1, 0)], moves: "A2↻" },
        ],
    };
    const DEALS: bool = true;

    type Board = Board;
    type State = State;
    type Move = Move;
    type Controls = controls::Controls;

    fn size(board: &Board) -> Size {
        board.start.size()
    }

    fn start(board: &Board) -> State {
        State { network: board.start.clone(), moves: 0 }
    }

    fn apply(_: &Board, state: &mut State, step: &Move) -> Result<(), Phrase> {
        state.turn(*step)
    }

    fn status(_: &Board, state: &State) -> Status {
        if state.network.is_won() { Status::Won } else { Status::Playing }
    }

    fn same_position(a: &State, b: &State) -> bool {
        a.network == b.network
    }

    fn write_move(_: &Board, step: &Move) -> String {
        step.at().name() + step.turn.sign()
    }

    fn read_move(board: &Board, text: &str) -> Option<Move> {
        let (name, turn) = Turn::split(text)?;
        Some(Move::new(board.start.size().cell_named(name)?, turn))
    }

    fn encode(board: &Board, out: &mut Writer) {
        code::encode(board, out);
    }

    fn decode(bits: &mut Reader) -> Option<Board> {
        code::decode(bits)
    }

    fn layout(board: &Board) -> Layout {
        draw::layout(board.start.size())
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
        hint::hint(&table.state().network)
    }

    fn reveal(board: &Board) -> Option<Vec<Move>> {
        answer::reasoned(board)
    }

    fn stats(table: &Table<Self>) -> Vec<Stat> {
        let State { network, moves } = table.state();
        let fed = Stat::new("pipes.fed", network.water().count as u32);
        vec![Stat::new("play.moves", *moves), fed.of(network.size().area() as u32)]
    }

    fn buttons(table: &Table<Self>) -> Vec<Button> {
        controls::buttons(table)
    }

    fn moves(state: &State) -> u32 {
        state.moves
    }

    fn save_controls(table: &Table<Self>) -> String {
        table.controls.locks.write(&table.state().network)
    }

    fn restore_controls(table: &mut Table<Self>, saved: &str) -> Option<()> {
        table.controls.locks = Locks::read(saved, &table.state().network)?;
        table.controls.turning = None;
        Some(())
    }

    /// A board from elsewhere may be ungraded, or too small for its level.
    fn deal(like: &Puzzle<Self>, rng: &mut Rng) -> Option<Puzzle<Self>> {
        let difficulty = like.difficulty.unwrap_or(Difficulty::Medium);
        let (Size { cols, rows }, least) = (like.board.start.size(), grade::least_side(difficulty));
        let (board, _) =
            generate::generate(size(cols.max(least), rows.max(least)), difficulty, rng)?;
        Some(Puzzle { board, difficulty: Some(difficulty), par: None })
    }
}
