//! Boards and answers as JSON, and what to tell an author whose board is not well formed.

use crate::games::polypivot::rules::{
    Board, Flaw, MAX_MARGIN, MAX_PIECES, MAX_SIDE, Move, Piece, PieceFlaw, Screw,
};
use crate::kit::{Cell, Turn, size};
use crate::problem::Problem;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    rows: i32,
    cols: i32,
    margin: i32,
    pieces: Vec<PieceRecord>,
}

#[derive(Serialize, Deserialize)]
struct PieceRecord {
    cells: Vec<Cell>,
    pivots: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    moves: Vec<MoveRecord>,
}

#[derive(Serialize, Deserialize)]
struct MoveRecord {
    piece: usize,
    pivot: usize,
    turn: Turn,
}

impl BoardRecord {
    pub fn of(board: &Board) -> Self {
        let piece = |Piece { cells, screws }| PieceRecord { cells, pivots: screws };
        let pieces = board.pieces.iter().cloned().map(piece).collect();
        Self { rows: board.target.rows, cols: board.target.cols, margin: board.margin, pieces }
    }

    pub fn board(self) -> Result<Board, Problem> {
        let piece = |PieceRecord { cells, pivots }| Piece { cells, screws: pivots };
        let pieces = self.pieces.into_iter().map(piece).collect();
        let board = Board { target: size(self.cols, self.rows), margin: self.margin, pieces };
        checked(board, |index| format!("piece {} (pieces[{index}])", index + 1))
    }
}

impl AnswerRecord {
    pub fn of(answer: &[Move]) -> Self {
        let record =
            |&Move { screw, turn }| MoveRecord { piece: screw.piece, pivot: screw.which, turn };
        Self { moves: answer.iter().map(record).collect() }
    }

    pub fn answer(self, board: &Board) -> Result<Vec<Move>, Problem> {
        let step = |(index, MoveRecord { piece, pivot, turn })| {
            let screw = Screw { piece, which: pivot };
            board.has(screw).then_some(Move { screw, turn }).ok_or_else(|| {
                let what = format!("pivot {pivot} of piece {piece}");
                Problem::new(format!("move {index} turns about {what}, which the board lacks"))
                    .hint("`piece` counts from 0 in `pieces`, and `pivot` from 0 in its `pivots`")
            })
        };
        (1usize..).zip(self.moves).map(step).collect()
    }
}

/// The board, if it is well formed. `name` says what its author calls a piece.
pub fn checked(board: Board, name: impl Fn(usize) -> String) -> Result<Board, Problem> {
    let Some(flaw) = board.flaw() else { return Ok(board) };
    let Board { target, margin, pieces } = &board;
    let (fact, hint) = match flaw {
        Flaw::Size => {
            (format!("the target is {target}"), format!("use sides from 1 to {MAX_SIDE}"))
        }
        Flaw::Margin => {
            (format!("the margin is {margin}"), format!("use a margin from 0 to {MAX_MARGIN}"))
        }
        Flaw::PieceCount => (
            format!("the board has {} pieces", pieces.len()),
            format!("use from 1 to {MAX_PIECES} pieces"),
        ),
        Flaw::Area => (
            format!(
                "the areas do not add up: the pieces have {} cells, and the {target} target has {}",
                board.area(),
                target.area()
            ),
            "add or remove cells until they are equal".to_owned(),
        ),
        Flaw::Piece(index, flaw) => {
            let (fact, hint) = match flaw {
                PieceFlaw::ScrewCount => {
                    ("does not have one or two screws", "give it one, or two in different cells")
                }
                PieceFlaw::ScrewOff => {
                    ("has a screw off the piece", "each of `pivots` counts from 0 in its `cells`")
                }
                PieceFlaw::OffWorkspace => {
                    ("starts outside the workspace", "move it, or widen the margin")
                }
                PieceFlaw::CellTwice => ("has the same cell twice", "list each cell once"),
                PieceFlaw::Broken => ("is not connected", "join all its cells side to side"),
            };
            (format!("{} {fact}", name(index)), hint.to_owned())
        }
    };
    Err(Problem::new(fact).hint(hint))
}
