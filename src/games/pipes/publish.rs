//! Pipes at build time.

use super::grade::least_side;
use super::network::Network;
use super::record::{self, AnswerRecord, BoardRecord};
use super::rules::{Board, MAX_SIDE, Move, State};
use super::solve::Solver;
use super::{Pipes, answer, generate, identity, net, notation, paper, search};
use crate::games::{AnswerKey, Difficulty, Foreign, Ink, Level, Made, Publish, Puzzle};
use crate::games::{Request, Rng, Sheet, Size, Solved};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Rgb, Scene};
use crate::words::Phrase;

impl Publish for Pipes {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x1565c0), dark: Rgb::hex(0x6db3ff) };
    const PAR: bool = false;
    const UNIQUE: bool = true;
    const FOREIGN: Option<Foreign<Self>> = Some(net::FORMAT);

    type Plan = (Size, &'static Level);
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Self::Plan, Problems> {
        let (size, level) = (request.size(), request.level);
        let least = least_side(level.difficulty);
        if [size.cols, size.rows].iter().all(|side| (least..=MAX_SIDE).contains(side)) {
            return Ok((size, level));
        }
        let hint = format!("choose a size from {least}x{least} to {MAX_SIDE}x{MAX_SIDE}");
        let problem = Problem::new(format!("{} pipes boards cannot be {size}", level.name));
        Err(problem.hint(hint).about("size").into())
    }

    fn generate(&(size, level): &Self::Plan, rng: &mut Rng) -> Result<Made<Self>, Problem> {
        let (board, solution) =
            generate::generate(size, level.difficulty, rng).ok_or_else(|| {
                Problem::new(format!("found no {} pipes board of {size}", level.name))
                    .hint("try another size or an easier level")
            })?;
        Ok(Made { answer: answer::towards(&board, &solution), board })
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        let found = search::solutions(board)?;
        let answer = found.first().map(|solution| answer::towards(board, solution));
        Ok(Solved { answer, ambiguous: found.len() > 1 })
    }

    fn grade(board: &Board, _: &[Move]) -> Option<Difficulty> {
        let mut solver = Solver::new(&board.0);
        let level = solver.reason().ok()?.level(board.0.size());
        let easy = level == Difficulty::Medium && is_corridors(&board.0);
        solver.is_done().then_some(if easy { Difficulty::Easy } else { level })
    }

    fn identity(_: &Board, won: &State) -> Vec<u8> {
        identity::identity(&won.network)
    }

    fn write_board(board: &Board) -> BoardRecord {
        record::write_board(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record::read_board(&record)
    }

    fn write_answer(board: &Board, answer: &[Move]) -> AnswerRecord {
        record::write_answer(board.0.size(), answer)
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Move>, Problem> {
        record::read_answer(board.0.size(), &record)
    }

    fn write_notation(board: &Board) -> String {
        notation::write(board)
    }

    fn read_notation(text: &str) -> Result<Board, Problem> {
        notation::read(text)
    }

    fn sheet(puzzle: &Puzzle<Self>, _: &[Move], _: Ink) -> Result<Sheet, Problem> {
        Ok(Sheet { board: paper::sheet(&puzzle.board.0), ..Sheet::default() })
    }

    fn key(_: &Board, won: &State, _: Ink) -> AnswerKey {
        AnswerKey { picture: Some(paper::key(&won.network)), ..AnswerKey::default() }
    }

    fn still(_: &Board, state: &State, next: Option<&Move>, _: Ink) -> Scene {
        paper::still(&state.network, next.map(|step| step.at))
    }

    fn pencil_lesson(_: Ink) -> Vec<(Scene, Phrase)> {
        paper::legend()
    }
}

/// About a tenth of a winding tree's pieces are forks, and over a quarter of a branching one's.
fn is_corridors(network: &Network) -> bool {
    6 * network.pieces.iter().filter(|piece| piece.ends() > 2).count() <= network.size().area()
}
