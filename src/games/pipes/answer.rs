//! The moves that take a board to its solution.

use super::network::Network;
use super::rules::{Board, Move};
use super::solve::Solver;
use crate::kit::{Size, Turn, cell};

/// The answer to a board that can be reasoned out, as every generated one can.
pub fn reasoned(board: &Board) -> Option<Vec<Move>> {
    let mut solver = Solver::new(&board.start);
    solver.reason().ok()?;
    solver.solution().map(|solution| towards(board, &solution))
}

/// The fewest moves from a board's start to its solution.
pub fn towards(board: &Board, solution: &Network) -> Vec<Move> {
    let mut turns = Vec::with_capacity(solution.size().area());
    for (pieces, goals) in board.start.rows().zip(solution.rows()) {
        turns.extend(pieces.iter().zip(goals).map(|(piece, &goal)| piece.quarters_to(goal) as u8));
    }
    moves(solution.size(), &turns)
}

/// Each cell's quarter turns as moves. Three quarters clockwise are one move the other way.
pub fn moves(size: Size, turns: &[u8]) -> Vec<Move> {
    let (mut moves, mut count) = (vec![Move::new(cell(0, 0), Turn::Cw); 2 * turns.len()], 0);
    for (row, turns) in (0..).zip(turns.chunks(size.cols as usize)) {
        for (col, &turns) in (0..).zip(turns) {
            // Writing two moves and keeping some is quicker than a branch on a random number.
            let turn = if turns == 3 { Turn::Ccw } else { Turn::Cw };
            moves[count..count + 2].fill(Move::new(cell(row, col), turn));
            count += [0, 1, 2, 1][usize::from(turns)];
        }
    }
    moves.truncate(count);
    moves
}
