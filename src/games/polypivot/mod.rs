//! PolyPivot: turn pieces about their screws until they cover the target exactly.

mod badges;
mod bits;
mod code;
mod colours;
mod controls;
mod cover;
mod describe;
mod draw;
mod hint;
mod homes;
mod names;
mod occupancy;
mod outline;
mod pieces;
mod reach;
mod rules;
mod solve;

#[cfg(feature = "press")]
mod press;
#[cfg(all(test, feature = "press"))]
mod tests;

use crate::kit::code::{Reader, Writer};
use crate::kit::{Button, Difficulty, Game, Input, Layout, Lesson, LessonStep, Level, Step};
use crate::kit::{Size, Stat, Status, Table, cell, size};
use crate::scene::Scene;
use crate::words::Phrase;
use controls::Controls;
use occupancy::Occupancy;
use rules::{Board, Move, Screw, State};

pub struct PolyPivot;

impl Game for PolyPivot {
    const NAME: &str = "polypivot";
    const TAG: &str = "pv";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(10, 8)),
        Level::new(Difficulty::Medium, size(12, 10)),
        Level::new(Difficulty::Hard, size(14, 12)),
        Level::new(Difficulty::Expert, size(16, 14)),
    ];
    // target 5x3 margin 2      The cover:
    // 1:B1  2:D1  3:A5
    // #..   ###   #...         1 1 1 2 2
    // o..   #o.   #a#b         1 3 2 2 2
    // ###   ...   ....         1 3 3 3 3
    const LESSON: Lesson = Lesson {
        code: "pv15yjIMYqQE3wJcyQqAHG",
        steps: &[
            LessonStep { say: "polypivot.lesson-1", mark: &[cell(0, 1)], moves: "1↻" },
            LessonStep { say: "polypivot.lesson-2", mark: &[cell(0, 3)], moves: "2↻ 2↻" },
            LessonStep { say: "polypivot.lesson-3", mark: &[cell(4, 2)], moves: "3b↻" },
            LessonStep { say: "polypivot.lesson-4", mark: &[cell(2, 2)], moves: "3a↺" },
        ],
    };

    type Board = Board;
    type State = State;
    type Move = Move;
    type Controls = Controls;

    fn size(board: &Board) -> Size {
        board.target
    }

    fn start(board: &Board) -> State {
        board.start()
    }

    fn apply(board: &Board, state: &mut State, step: &Move) -> Result<(), Phrase> {
        board.apply(state, *step)
    }

    fn status(board: &Board, state: &State) -> Status {
        if Occupancy::of(board, state).is_cover() { Status::Won } else { Status::Playing }
    }

    fn same_position(a: &State, b: &State) -> bool {
        a.poses.iter().zip(&b.poses).all(|(a, b)| a.screw == b.screw && a.facing() == b.facing())
    }

    fn write_move(board: &Board, step: &Move) -> String {
        step.screw.name(board) + step.turn.sign()
    }

    fn read_move(board: &Board, text: &str) -> Option<Move> {
        let (screw, turn) = crate::kit::Turn::split(text)?;
        Some(Move { screw: Screw::named(board, screw)?, turn })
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
        draw::table(table)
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

    fn reveal(board: &Board) -> Option<Vec<Move>> {
        solve::solve(board, solve::BUDGET)?.answer
    }

    fn stats(table: &Table<Self>) -> Vec<Stat> {
        let covered = Occupancy::of(table.board(), table.state()).covered_once() as u32;
        let mut stats = vec![Stat::new("play.moves", table.state().moves)];
        stats.extend(table.par());
        stats.push(Stat::new("polypivot.covered", covered).of(table.board().target.area() as u32));
        stats
    }

    fn buttons(table: &Table<Self>) -> Vec<Button> {
        controls::buttons(table)
    }

    fn moves(state: &State) -> u32 {
        state.moves
    }

    fn extras(table: &Table<Self>) -> Vec<Stat> {
        let pieces = &table.board().pieces;
        let walkers = pieces.iter().filter(|piece| piece.walks()).count();
        let mut extras = vec![
            Stat::new("polypivot.pieces", pieces.len() as u32),
            Stat::new("polypivot.two-screw-pieces", walkers as u32),
        ];
        extras.extend(table.par());
        extras
    }

    fn save_controls(table: &Table<Self>) -> String {
        table.controls.chosen.map(|screw| screw.name(table.board())).unwrap_or_default()
    }

    fn restore_controls(table: &mut Table<Self>, saved: &str) -> Option<()> {
        let chosen = Screw::named(table.board(), saved);
        table.controls.hold(chosen);
        (chosen.is_some() || saved.is_empty()).then_some(())
    }
}
