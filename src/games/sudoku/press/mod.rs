//! Sudoku at build time.

mod diagram;
mod failure;
mod fill;
mod fragment;
pub mod generate;
mod givens;
mod identity;
mod jigsaw;
mod killer;
pub mod line;
mod notation;
mod record;

use super::Sudoku;
use super::rules::{Board, Kind, SIDES};
use crate::kit::logic::Value;
use crate::kit::pencil::{Pencil, PencilPress, Pencilled};
use crate::kit::refusal::{cannot_make, found_none};
use crate::kit::{Difficulty, Foreign, Fragment, Level, Lot, Request, Rng, Setting};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb};
use generate::Generator;
use record::{AnswerRecord, BoardRecord};

/// The hardest level that a size has. Small boards leave no room for the harder patterns.
pub fn top_level(kind: Kind, side: usize) -> Difficulty {
    match (kind, side) {
        (Kind::Classic | Kind::X, 4) => Difficulty::Easy,
        (Kind::Jigsaw | Kind::Killer, 4) => Difficulty::Medium,
        _ => Difficulty::Expert,
    }
}

impl PencilPress for Sudoku {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x3949ab), dark: Rgb::hex(0xa5b1ff) };
    const SETTINGS: &[Setting] = &[Setting {
        name: "variant",
        value: "NAME",
        help: "classic, x, jigsaw or killer [default: classic]",
    }];
    const FOREIGN: &[Foreign<Board>] = &[line::FORMAT];

    type Plan = (Generator, &'static Level);
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Self::Plan, Problems> {
        let kind = request.setting("variant").map_or(Ok(Kind::Classic), record::kind_named);
        let kind = kind.map_err(|problem| problem.about("variant"))?;
        let (size, refusal) = (request.size(), || cannot_make::<Pencilled<Self>>(request));
        let side = size.cols as usize;
        if size.rows != size.cols || !SIDES.contains(&side) {
            return Err(refusal().hint(record::USE_SIDES).into());
        }
        let top = top_level(kind, side);
        if request.level.difficulty > top {
            let levels = Self::LEVELS.iter().filter(|level| level.difficulty <= top);
            let levels = levels.map(|level| level.name).collect::<Vec<_>>().join(", ");
            let hint = format!("a {size} {} sudoku has only these levels: {levels}", kind.name());
            return Err(refusal().hint(hint).into());
        }
        Ok((Generator::new(kind, side, request.level.difficulty), request.level))
    }

    fn qualifier((generator, _): &Self::Plan) -> Option<&'static str> {
        (generator.kind != Kind::Classic).then_some(generator.kind.name())
    }

    fn generate(
        (generator, level): &Self::Plan,
        _: &[Lot],
        rng: &mut Rng,
    ) -> Result<(Board, Vec<Value>), Problem> {
        generator
            .generate(rng)
            .ok_or_else(|| found_none::<Pencilled<Self>>(level, generator.plain.size()))
    }

    fn identity(board: &Board, solution: &[Value]) -> Vec<u8> {
        identity::identity(board, solution)
    }

    fn write_board(board: &Board) -> BoardRecord {
        record::write_board(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record::read_board(record)
    }

    fn write_answer(_: &Board, solution: &[Value]) -> AnswerRecord {
        AnswerRecord { digits: solution.to_vec() }
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Value>, Problem> {
        record::read_answer(board, record)
    }

    fn diagram(board: &Board, entries: &[Value]) -> String {
        diagram::draw(board, entries)
    }

    fn write_notation(board: &Board) -> String {
        notation::write(board)
    }

    fn read_notation(text: &str) -> Result<Board, Problem> {
        notation::read(text)
    }

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        Some(fragment::read(text))
    }
}
