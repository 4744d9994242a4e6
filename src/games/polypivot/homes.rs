//! What hints know of a board, in any position: where each piece can go, and where it belongs.
//!
//! Any cover will do for a hint, so this search is a plain one. The one in `cover`, which counts
//! covers and finds the cheapest, would take the game past its share of a download.

use super::rules::Board;
use super::solve;
use crate::kit::Cell;

/// How many placements the search may look at: a few seconds' work.
const BUDGET: usize = 100_000_000;

/// Somewhere in the target that a piece can get to.
pub struct Placement {
    pub piece: usize,
    pub cells: Vec<Cell>,
    /// The index of each of its cells, and after all the cells, one for its piece.
    needs: Vec<usize>,
}

pub struct Homes {
    pub placements: Vec<Placement>,
    /// By piece, the index of its placement in the cover.
    chosen: Vec<usize>,
}

impl Homes {
    /// `None` if no cover is found.
    pub fn of(board: &Board) -> Option<Self> {
        let (area, pieces) = (board.target.area(), board.pieces.len());
        let mut homes = Self { placements: Vec::new(), chosen: vec![0; pieces] };
        let mut all = Vec::new();
        for place in solve::places(board) {
            let cells = place.cells(board);
            let mut needs = vec![area + place.piece];
            for &at in &cells {
                needs.push(board.target.index(at));
            }
            all.push(homes.placements.len());
            homes.placements.push(Placement { piece: place.piece, cells, needs });
        }
        let mut budget = BUDGET;
        homes.cover(&all, &mut vec![false; area + pieces], &mut budget).then_some(homes)
    }

    pub fn home(&self, piece: usize) -> &[Cell] {
        &self.placements[self.chosen[piece]].cells
    }

    /// Meets the need that fewest placements can, in each way in turn, until all needs are met.
    fn cover(&mut self, candidates: &[usize], is_met: &mut [bool], budget: &mut usize) -> bool {
        *budget = budget.saturating_sub(candidates.len());
        let (mut fitting, mut counts) = (Vec::new(), vec![0_usize; is_met.len()]);
        for &index in candidates {
            let needs = &self.placements[index].needs;
            if !needs.iter().any(|&need| is_met[need]) {
                fitting.push(index);
                needs.iter().for_each(|&need| counts[need] += 1);
            }
        }
        let open = (0..is_met.len()).filter(|&need| !is_met[need]);
        let Some(rarest) = open.min_by_key(|&need| counts[need]) else { return true };
        for &index in &fitting {
            if *budget > 0 && self.placements[index].needs.contains(&rarest) {
                self.chosen[self.placements[index].piece] = index;
                self.placements[index].needs.iter().for_each(|&need| is_met[need] = true);
                if self.cover(&fitting, is_met, budget) {
                    return true;
                }
                self.placements[index].needs.iter().for_each(|&need| is_met[need] = false);
            }
        }
        false
    }
}
