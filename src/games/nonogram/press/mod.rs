//! Nonograms at build time.

mod album;
mod diagram;
mod failure;
mod foreign;
mod fragment;
pub mod library;
pub mod making;
mod master;
mod notation;
mod own;
mod record;

use super::Nonogram;
use super::known::Known;
use super::line::Clue;
use super::rules::{Board, SIDES};
use crate::kit::board::Line;
use crate::kit::logic::{self, GaveUp, Knowledge, Value, YES};
use crate::kit::pencil::{PencilPress, Pencilled};
use crate::kit::refusal::wrong_size;
use crate::kit::{
    Difficulty, Foreign, Fragment, Hand, Ledger, Lot, Material, Request, Rng, Setting,
};
use crate::kit::{Size, Symmetry, size};
use crate::problem::{Problem, Problems, excerpt};
use crate::scene::{Accent, Rgb};
use crate::words::Phrase;
use album::Album;
use record::{AnswerRecord, BoardRecord};

/// The guesses that `solve` gives a board, times its cells: each guess tries many of those.
const GUESSED_CELLS: usize = 4_000_000;

impl PencilPress for Nonogram {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x3d4ba8), dark: Rgb::hex(0xa3b0ff) };
    const SETTINGS: &[Setting] = &[Setting {
        name: "pictures",
        value: "FOLDER",
        help: "Your own SVG, PNG and JPEG pictures, each named by its file",
    }];
    const FOREIGN: &[Foreign<Board>] = &[foreign::PATTERN, foreign::NON];

    const NOTICE: Option<(&str, &[u8])> =
        Some(("nonograms-LICENSE.txt", include_bytes!("LICENSE")));

    type Plan = Album;
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Album, Problems> {
        Album::open(request)
    }

    fn choose(album: &Album, _: &str, ledger: &Ledger, _: &mut Rng) -> Hand {
        album.freshest(ledger).into_iter().collect()
    }

    fn hand(album: &Album, board: &Board) -> Hand {
        board.picture.iter().filter_map(|picture| album.lot_named(&picture.name)).collect()
    }

    fn material(album: &Album) -> Material {
        album.material.clone()
    }

    fn generate(album: &Album, hand: &[Lot], _: &mut Rng) -> Result<(Board, Vec<Value>), Problem> {
        album.board(hand, None)
    }

    fn generate_another(
        album: &Album,
        hand: &[Lot],
        rng: &mut Rng,
    ) -> Result<(Board, Vec<Value>), Problem> {
        album.board(hand, Some(rng))
    }

    /// Most boards yield to sweeps, which are far quicker than the ladder's one line at a time.
    fn solutions(board: &Board) -> Result<Vec<Vec<Value>>, GaveUp> {
        let (mut known, area) = (Known::of(board), board.size.area());
        let (rows, cols) = board.clues.split_at(board.size.rows as usize);
        let total = |clues: &[Clue]| {
            clues.iter().flat_map(Clue::runs).map(|&run| u32::from(run)).sum::<u32>()
        };
        if total(rows) != total(cols) || known.sweep().is_err() {
            return Ok(Vec::new());
        }
        let found = logic::solutions(known, (GUESSED_CELLS / area) as u32)?;
        Ok(found.iter().map(|known| (0..area).map(|index| known.value(index)).collect()).collect())
    }

    fn grade(board: &Board) -> Option<Difficulty> {
        let mut known = Known::of(board);
        let effort = known.sweep().ok()?;
        (known.open == 0).then(|| making::level_of(board.size, effort))
    }

    fn identity(board: &Board, solution: &[Value]) -> Vec<u8> {
        Symmetry::least(|symmetry| {
            let mut reading = Vec::with_capacity(1 + solution.len());
            reading.push(symmetry.size(board.size).cols as u8);
            let cells = symmetry.cells(board.size);
            cells.for_each(|at| reading.push((solution[board.size.index(at)] == YES).into()));
            reading
        })
    }

    fn write_board(board: &Board) -> BoardRecord {
        record::write_board(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record::read_board(record)
    }

    fn write_answer(board: &Board, solution: &[Value]) -> AnswerRecord {
        record::write_answer(board.size, solution)
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Value>, Problem> {
        record::read_answer(board.size, &record)
    }

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        Some(fragment::read(text))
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

    fn key_notes(board: &Board) -> Vec<Phrase> {
        board.picture.iter().map(|picture| picture.name.clone().into()).collect()
    }
}

fn check_size(size: Size) -> Result<Size, Problem> {
    if size.is_within(&SIDES) {
        Ok(size)
    } else {
        Err(wrong_size::<Pencilled<Nonogram>>(size, SIDES))
    }
}

/// A board from the runs of its rows and its columns, or what is wrong with them.
fn checked_board(rows: &[Vec<u32>], cols: &[Vec<u32>]) -> Result<Board, Problem> {
    let size = check_size(size(cols.len() as i32, rows.len() as i32))?;
    let clue = |(line, runs): (Line, &Vec<u32>)| {
        let (length, mut runs) = (line.length(size), runs.iter().filter(|&&run| run > 0));
        runs.try_fold(Clue::default(), |clue, &run| clue.with(run, length)).ok_or_else(|| {
            let (kind, number) = (if line.is_column { "column" } else { "row" }, line.number + 1);
            Problem::new(format!("the runs of {kind} {number} do not fit its {length} cells"))
                .hint("runs need a gap between them; check that rows and columns are not swapped")
        })
    };
    let clues = Line::all(size).zip(rows.iter().chain(cols)).map(clue).collect::<Result<_, _>>()?;
    Ok(Board { size, clues, picture: None })
}

/// The numbers of one clue, with spaces, commas or full stops between them.
fn read_runs(text: &str) -> Result<Vec<u32>, Problem> {
    let words = text.split([' ', '\t', ',', '.']).filter(|word| !word.is_empty());
    let refusal = |word| Problem::new(format!("\"{}\" is not the length of a run", excerpt(word)));
    words.map(|word| word.parse().map_err(|_| refusal(word))).collect()
}
