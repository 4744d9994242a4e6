//! Word search: find each listed word in a straight line in a grid of letters.

mod board;
mod code;
mod controls;
mod draw;
mod run;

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
use board::{Board, Found};
use run::Run;

pub struct WordSearch;

impl Game for WordSearch {
    const NAME: &str = "wordsearch";
    const TAG: &str = "ws";
    const LEVELS: &[Level] = &[
        Level::new(Difficulty::Easy, size(10, 10)),
        Level::new(Difficulty::Medium, size(13, 13)),
        Level::new(Difficulty::Hard, size(15, 15)),
        Level::new(Difficulty::Expert, size(17, 17)),
    ];
    // Its words are the same in all the built-in languages: kiwi, pizza, radio and taxi.
    const LESSON: Lesson = Lesson {
        code: "ws1MxoUwcTFx8nKy83Oz9DS09TV19jZ2nCWgLUgAsTGsDETRqJKQEsSUEDmI8hAghiPICqJKQAVYAkSCNBAgoa",
        steps: &[],
    };
    const DRAGS: bool = true;

    type Board = Board;
    type State = Found;
    type Move = Run;
    type Controls = controls::Controls;

    fn size(board: &Board) -> Size {
        board.size
    }

    fn start(board: &Board) -> Found {
        Found(vec![None; board.words.len()])
    }

    fn apply(board: &Board, found: &mut Found, run: &Run) -> Result<(), Phrase> {
        found.add(board, *run)
    }

    fn status(board: &Board, found: &Found) -> Status {
        if found.count() == board.words.len() { Status::Won } else { Status::Playing }
    }

    fn same_position(a: &Found, b: &Found) -> bool {
        a == b
    }

    fn write_move(_: &Board, run: &Run) -> String {
        run.name()
    }

    fn read_move(board: &Board, text: &str) -> Option<Run> {
        Run::named(text, board.size)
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
        draw::screen(table.board(), table.state(), table.controls.chosen)
    }

    fn describe(table: &Table<Self>) -> Vec<Phrase> {
        let (board, found) = (table.board(), table.state());
        let label = |at: Cell| Phrase::List(vec![at.into(), String::from(board.letter(at)).into()]);
        let mut labels: Vec<_> = board.size.cells().map(label).collect();
        for (word, run) in board.words.iter().zip(&found.0) {
            for at in run.iter().flat_map(|run| run.cells()) {
                let label = &mut labels[board.size.index(at)];
                *label =
                    label.clone().with(Phrase::key("wordsearch.in-word").with(word.shown.clone()));
            }
        }
        labels
    }

    fn input(table: &mut Table<Self>, input: Input) -> bool {
        controls::input(table, input)
    }

    fn hint(table: &mut Table<Self>) -> Step {
        let next = table
            .state()
            .missing(table.board())
            .find_map(|word| Some((word, *word.places.first()?)));
        let Some((word, run)) = next else { return Step::none("wordsearch.hint-none") };
        let say = Phrase::key("wordsearch.hint").with(word.shown.clone());
        Step { cells: vec![run.from], moves: vec![run.name()], ..Step::new("first-letter", say) }
    }

    fn reveal(board: &Board) -> Option<Vec<Run>> {
        board.words.iter().map(|word| word.places.first().copied()).collect()
    }

    fn stats(table: &Table<Self>) -> Vec<Stat> {
        let found = Stat::new("wordsearch.found", Self::moves(table.state()));
        vec![found.of(table.board().words.len() as u32)]
    }

    fn moves(found: &Found) -> u32 {
        found.count() as u32
    }
}
