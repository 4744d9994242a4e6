//! What each level takes.

use crate::games::twinline::board::Board;
use crate::games::twinline::deduce::{Deductions, NO_LINKS, Reach};
use crate::games::twinline::fold::{Fold, FoldedCell};
use crate::kit::Difficulty;

/// The longest supposition that a level may need.
pub const fn reach(difficulty: Difficulty) -> Reach {
    match difficulty {
        Difficulty::Relief | Difficulty::Easy | Difficulty::Medium => 0,
        Difficulty::Hard => 4,
        Difficulty::Expert => 8,
    }
}

/// The easiest level whose deductions finish the board. Easy boards have two numbers to spare.
pub fn grade(board: &Board) -> Option<Difficulty> {
    let fold = Fold::new(board.side());
    let finishes = |difficulty, left_out: &[usize]| {
        let kept = board.numbers().iter().enumerate().filter(|(i, _)| !left_out.contains(i));
        let numbers: Vec<FoldedCell> = kept.map(|(_, &at)| fold.folded_cell(at)).collect();
        Deductions::new(&fold, &numbers).is_ok_and(|mut known| {
            known.deduce(reach(difficulty), &NO_LINKS).is_ok() && known.is_finished()
        })
    };
    let levels = [Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
    let level = levels.into_iter().find(|&level| finishes(level, &[]))?;
    if level != Difficulty::Medium {
        return Some(level);
    }
    let inner = 1..board.numbers().len() - 1;
    let spare: Vec<usize> = inner.filter(|&number| finishes(level, &[number])).collect();
    let two_spare = spare.iter().any(|&a| spare.iter().any(|&b| a < b && finishes(level, &[a, b])));
    Some(if two_spare { Difficulty::Easy } else { level })
}
