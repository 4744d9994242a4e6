//! Boards and answers as JSON, and what to say of those that are not well formed.

use crate::games::twinline::board::{Board, Flaw, LARGEST};
use crate::games::twinline::rules::{Edge, Move};
use crate::kit;
use crate::kit::{Cell, refusal::shown};
use crate::problem::Problem;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    pub size: i32,
    pub clues: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    pub path: Vec<Cell>,
}

pub fn read_board(BoardRecord { size, clues }: BoardRecord) -> Result<Board, Problem> {
    let place = |number: usize| shown(clues[number - 1], kit::size(size, size));
    Board::new(size, &clues).map_err(|flaw| match flaw {
        Flaw::Size if (2..=LARGEST).contains(&size) => Problem::new(format!(
            "a twinline board of {size}x{size} is odd, so its middle cell would be its own twin"
        ))
        .hint("use an even size"),
        Flaw::Size => Problem::new(format!("a twinline board cannot have size {size}"))
            .hint(format!("use an even size from 2 to {LARGEST}")),
        Flaw::TooFewNumbers => Problem::new("a twinline board needs at least two numbers")
            .hint("number the cells where the line starts and ends"),
        Flaw::Outside(number) => {
            Problem::new(format!("number {number} is off the board, at {}", place(number)))
                .hint(format!("rows and columns count from 0 to {}", size - 1))
        }
        Flaw::Repeated(first, second) => Problem::new(format!(
            "the clue {} is repeated, as numbers {first} and {second}",
            place(first)
        ))
        .hint("the line meets a cell only once, so remove one of them"),
        Flaw::Twins(first, second) => Problem::new(format!(
            "number {second} at {} is on the twin of number {first} at {}",
            place(second),
            place(first)
        ))
        .hint("the line has only one cell of each pair of twins, so move or remove one of them"),
    })
}

pub fn write_answer(answer: &[Move]) -> AnswerRecord {
    let start = answer.first().map(|step| step.edge().from);
    AnswerRecord {
        path: start.into_iter().chain(answer.iter().map(|step| step.edge().to())).collect(),
    }
}

/// Edges have no direction and are drawn with their twins, so the rules alone would take a path
/// that is reversed, or the twin's. It has to be one line from 1.
pub fn read_answer(
    board: &Board,
    AnswerRecord { path }: AnswerRecord,
) -> Result<Vec<Move>, Problem> {
    let fault = |message: String| {
        Problem::new(message).hint("a path lists the cells of the line once each, from number 1")
    };
    let name = |at| shown(at, board.size());
    let first = board.numbers()[0];
    if path.first() != Some(&first) {
        return Err(fault(format!("the path does not start on number 1, at {}", name(first))));
    }
    let mut moves = Vec::new();
    for (index, (&from, &to)) in path.iter().zip(&path[1..]).enumerate() {
        if !board.size().contains(to) {
            return Err(fault(format!("the path leaves the board at {}", name(to))));
        }
        if path[..=index].contains(&to) {
            return Err(fault(format!("the path visits {} twice", name(to))));
        }
        let jump = || fault(format!("the path jumps from {} to {}", name(from), name(to)));
        moves.push(Move::Draw(Edge::between(from, to).ok_or_else(jump)?));
    }
    Ok(moves)
}
