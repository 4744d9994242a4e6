//! Bends the boxes of a solved board into jigsaw pieces. The solution changes along with them and
//! never stops being one, so there is no search, which on a large jigsaw could take hours.

use crate::games::sudoku::rules::{Kind, Rules};
use crate::kit::Rng;
use crate::kit::board::regions::{CellSet, Neighbours, Regions};
use crate::kit::logic::Value;

/// How many changes are tried, for each cell of the board.
const TRIES: usize = 16;

struct Jigsaw<'a> {
    boxed: &'a Rules,
    neighbours: &'a Neighbours,
    solution: &'a mut [Value],
    /// By digit.
    holding: Vec<CellSet>,
    regions: Vec<CellSet>,
    /// By cell.
    region_of: Vec<usize>,
}

/// `None` if a region is left a line, or too many are left boxes.
pub fn bend(
    boxed: &Rules,
    neighbours: &Neighbours,
    solution: &mut [Value],
    rng: &mut Rng,
) -> Option<Rules> {
    let (side, area) = (boxed.side, solution.len());
    let mut holding = vec![CellSet::NONE; side + 1];
    (0..area).for_each(|cell| holding[usize::from(solution[cell])] |= CellSet::only(cell));
    let region_of = (0..area).map(|cell| boxed.regions.of(cell)).collect();
    let regions = boxed.regions.all().to_vec();
    let mut jigsaw = Jigsaw { boxed, neighbours, solution, holding, regions, region_of };
    for _ in 0..TRIES * area {
        jigsaw.trade_cells(rng.below(area), rng);
        jigsaw.trade_digits(rng.below(area), rng.below(side) as Value + 1);
    }
    let count_among =
        |houses: &[CellSet]| jigsaw.regions.iter().filter(|region| houses.contains(region)).count();
    if count_among(&boxed.houses[boxed.lines()]) > 0 || count_among(boxed.regions.all()) > side / 9
    {
        return None;
    }
    Rules::new(Kind::Jigsaw, Regions::from_sets(boxed.size(), &jigsaw.regions))
}

impl Jigsaw<'_> {
    /// Gives a cell to a region beside it, in return for the cell there with the same digit.
    fn trade_cells(&mut self, cell: usize, rng: &mut Rng) -> Option<()> {
        let own = self.region_of[cell];
        let other = self.region_of[(self.neighbours.of(cell) - self.regions[own]).pick(rng)?];
        let twin =
            (self.regions[other] & self.holding[usize::from(self.solution[cell])]).first()?;
        let (given, taken) = (CellSet::only(cell), CellSet::only(twin));
        let traded = [(self.regions[own] - given) | taken, (self.regions[other] - taken) | given];
        if self.neighbours.of(twin).meets(traded[0])
            && traded.iter().all(|&cells| self.neighbours.are_joined(cells))
        {
            [self.regions[own], self.regions[other]] = traded;
            self.region_of.swap(cell, twin);
        }
        Some(())
    }

    /// Swaps a cell's digit with another, there and wherever a house then needs it.
    fn trade_digits(&mut self, cell: usize, other: Value) {
        let digits = [self.solution[cell], other];
        let both = self.holding[usize::from(digits[0])] | self.holding[usize::from(digits[1])];
        let (mut swapped, mut waiting) = (CellSet::NONE, CellSet::only(cell));
        while let Some(cell) = waiting.first() {
            let lines = self.boxed.houses_through(cell).skip(1);
            let houses =
                lines.fold(self.regions[self.region_of[cell]], |houses, line| houses | line);
            swapped |= CellSet::only(cell);
            waiting = (waiting | (houses & both)) - swapped;
        }
        swapped
            .iter()
            .for_each(|cell| self.solution[cell] = digits[0] + digits[1] - self.solution[cell]);
        for digit in digits {
            let holding = &mut self.holding[usize::from(digit)];
            *holding = (*holding - swapped) | (swapped - *holding);
        }
    }
}
