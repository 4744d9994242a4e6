//! The changes that may mend a hand-made board: a cell goes to the region beside it.

use crate::games::starbattle::{Board, StarBattle};
use crate::kit::board::regions::Regions;
use crate::kit::logic::{Value, YES};
use crate::kit::pencil::{Amend, Amendment};
use crate::kit::{Cell, Side};

impl Amend for StarBattle {
    fn loosened(board: &Board) -> Vec<Amendment<Board>> {
        board.regions.size().cells().flat_map(|at| handed_over(board, at)).collect()
    }

    /// A region that loses one of the rival's stars is a star short in that solution alone.
    fn tightened(board: &Board, solution: &[Value], rival: &[Value]) -> Vec<Amendment<Board>> {
        let size = board.regions.size();
        let is_rivals =
            |&at: &Cell| rival[size.index(at)] == YES && solution[size.index(at)] != YES;
        let is_ours = |&at: &Cell| solution[size.index(at)] == YES && rival[size.index(at)] != YES;
        // Where no star of the rival's can change region, the rival is the one to keep.
        let doubtful = size.cells().filter(is_rivals).chain(size.cells().filter(is_ours));
        doubtful.flat_map(|at| handed_over(board, at)).collect()
    }
}

/// The ways to give a cell to a neighbour's region that leave its own in one piece.
fn handed_over(board: &Board, at: Cell) -> Vec<Amendment<Board>> {
    let (size, mut amendments) = (board.regions.size(), Vec::new());
    let mut tried = vec![board.regions.numbers()[size.index(at)]];
    for next in Side::ALL.map(|side| at.step(side)).into_iter().filter(|&next| size.contains(next))
    {
        let mut numbers = board.regions.numbers().to_vec();
        let region = numbers[size.index(next)];
        if tried.contains(&region) {
            continue;
        }
        tried.push(region);
        numbers[size.index(at)] = region;
        if let Ok(regions) = Regions::labelled(size, &numbers, "region")
            && regions.all().len() == board.regions.all().len()
        {
            let advice = format!("give {} to the region of {}", at.name(), next.name());
            amendments.push(Amendment { board: Board { regions, stars: board.stars }, at, advice });
        }
    }
    amendments
}
