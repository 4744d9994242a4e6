//! Hints: back to where the line went wrong, or on to the next fork.

use super::board::Board;
use super::line::Line;
use crate::kit::Step;
use crate::words::Phrase;

pub fn next_step(board: &Board, line: &Line) -> Step {
    let tip = line.tip();
    let Some(way) = board.way(tip, board.end, u16::MAX).filter(|way| way.len() > 1) else {
        return Step::none("maze.hint-no-way");
    };
    let retraced = way.iter().take_while(|&&at| line.covers(board, at)).last();
    if let Some(&fork) = retraced.filter(|&&fork| fork != tip) {
        let step = Step::new("dead-end", Phrase::key("maze.hint-back"));
        return Step { cells: vec![fork], witnesses: vec![tip], moves: vec![fork.name()], ..step };
    }
    let next = way[1];
    let witnesses: Vec<_> =
        board.ways(tip).filter(|&at| at != next && !line.covers(board, at)).collect();
    let (technique, key) = match witnesses.len() {
        0 => ("only-way", "maze.hint-only"),
        _ => ("fork", "maze.hint-fork"),
    };
    let corridor = way[1..].iter().take_while(|&&at| !board.is_stop(at)).count();
    let moves = way[1..].iter().take(corridor + 1).map(|at| at.name()).collect();
    let say = Phrase::key(key).with(tip.side_towards(next));
    Step { cells: vec![next], witnesses, moves, ..Step::new(technique, say) }
}
