//! What a solver knows: the digits placed, and for each digit the cells where it may still go.

use super::rules::{Board, MOST_DIGITS, Rules, sum_of};
use super::techniques;
use crate::kit::Difficulty;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{Contradiction, EMPTY, Fact, Knowledge, Technique, Value, Values, members};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone)]
pub struct Grid {
    pub rules: Arc<Rules>,
    entries: [Value; CellSet::CAPACITY],
    /// The cells without an entry.
    pub open: CellSet,
    /// By digit. Cells that are no longer open are left in, so that an entry changes only one set.
    places: [CellSet; MOST_DIGITS + 1],
    /// By digit: the houses that lack it, as bits.
    lacking: [u64; MOST_DIGITS + 1],
    /// The cells that have lost a candidate since their cages were last worked through.
    pub changed: CellSet,
    /// By cage: the digits that were in every way to finish it, when it was last worked through.
    pub needed: Vec<Values>,
}

impl Grid {
    pub fn blank(rules: Arc<Rules>) -> Self {
        let all = CellSet::all(rules.size());
        Self {
            entries: [EMPTY; CellSet::CAPACITY],
            open: all,
            places: [all; MOST_DIGITS + 1],
            lacking: [(1 << rules.houses.len()) - 1; MOST_DIGITS + 1],
            changed: all,
            needed: vec![Values::NONE; rules.sums.len()],
            rules,
        }
    }

    pub fn new(board: &Board) -> Result<Self, Contradiction> {
        let mut grid = Self::blank(board.rules.clone());
        for (cell, &given) in board.givens.iter().enumerate() {
            if given != EMPTY {
                grid.place(cell, given)?;
            }
        }
        Ok(grid)
    }

    #[inline]
    pub fn place(&mut self, cell: usize, digit: Value) -> Result<(), Contradiction> {
        let places = &mut self.places[usize::from(digit)];
        if !(self.open.has(cell) && places.has(cell)) {
            return Err(Contradiction);
        }
        let (only, peers) = (CellSet::only(cell), self.rules.peers[cell]);
        self.changed |= only | (*places & peers & self.open);
        *places -= peers;
        self.open -= only;
        self.lacking[usize::from(digit)] &= !self.rules.houses_of[cell];
        self.entries[cell] = digit;
        Ok(())
    }

    pub fn entries(&self) -> &[Value] {
        &self.entries[..self.rules.size().area()]
    }

    /// The open cells that may hold a digit.
    #[inline]
    pub fn places(&self, digit: Value) -> CellSet {
        self.places[usize::from(digit)] & self.open
    }

    #[inline]
    pub fn places_in(&self, house: usize, digit: Value) -> CellSet {
        self.places(digit) & self.rules.houses[house]
    }

    /// Those of `houses` that do not hold a digit yet.
    #[inline]
    pub fn lacking(
        &self,
        digit: Value,
        houses: Range<usize>,
    ) -> impl Iterator<Item = usize> + use<> {
        members(self.lacking[usize::from(digit)] & ((1 << houses.end) - (1 << houses.start)))
    }

    /// The open cells that have no candidate, those that have one, and so on.
    #[inline]
    pub fn by_count<const COUNTS: usize>(&self) -> [CellSet; COUNTS] {
        let mut at_most = [self.open; COUNTS];
        for digit in self.rules.digits() {
            let places = self.places[usize::from(digit)];
            for count in (1..COUNTS).rev() {
                at_most[count] = (at_most[count] - places) | at_most[count - 1];
            }
            at_most[0] -= places;
        }
        for count in (1..COUNTS).rev() {
            at_most[count] -= at_most[count - 1];
        }
        at_most
    }

    /// The cells that are the only other place for a digit in some house of `cell`.
    pub fn partners(&self, cell: usize, digit: Value) -> CellSet {
        let others = self.places(digit) - CellSet::only(cell);
        let in_houses = self.rules.houses_through(cell).map(|house| house & others);
        in_houses
            .filter(|places| !places.has_several())
            .fold(CellSet::NONE, |all, place| all | place)
    }

    /// What the open cells of a cage must add up to.
    pub fn left_in(&self, cage: usize) -> i32 {
        i32::from(self.rules.sums[cage]) - self.held_in(self.rules.cages.all()[cage])
    }

    /// What the entries in these cells add up to.
    pub fn held_in(&self, cells: CellSet) -> i32 {
        sum_of(cells, &self.entries)
    }
}

impl Knowledge for Grid {
    const LADDER: &[Technique<Self>] = techniques::LADDER;
    const SEARCH_WITH: Difficulty = Difficulty::Medium;

    fn value(&self, cell: usize) -> Value {
        self.entries[cell]
    }

    #[inline]
    fn candidates(&self, cell: usize) -> Values {
        if self.entries[cell] != EMPTY {
            return Values::only(self.entries[cell]);
        }
        let bit = |digit: Value| u32::from(self.places[usize::from(digit)].has(cell)) << digit;
        Values(self.rules.digits().map(bit).sum())
    }

    #[inline]
    fn learn(&mut self, fact: Fact) -> Result<(), Contradiction> {
        match fact {
            Fact::Is(cell, digit) => self.place(cell, digit),
            Fact::Not(cell, digits) if digits.has(self.entries[cell]) => Err(Contradiction),
            Fact::Not(cell, digits) => {
                digits
                    .iter()
                    .for_each(|digit| self.places[usize::from(digit)] -= CellSet::only(cell));
                self.changed |= CellSet::only(cell);
                Ok(())
            }
        }
    }

    fn is_solved(&self) -> bool {
        self.open.is_empty() && self.rules.sums_hold(&self.entries)
    }

    /// Tries a candidate that has as few rivals as any, in its cell or in one of its houses.
    fn branches(&self) -> Option<[Fact; 2]> {
        let [_, _, pairs] = self.by_count();
        // Of the cells with two candidates, the one that sees most others sets off most.
        let cell = pairs.iter().max_by_key(|&cell| (self.rules.peers[cell] & pairs).count());
        let cell =
            cell.or_else(|| self.open.iter().min_by_key(|&cell| self.candidates(cell).count()))?;
        let candidates = self.candidates(cell);
        let (mut fewest, mut guess) =
            (candidates.count() as usize, (cell, candidates.iter().next()?));
        for digit in self.rules.digits().filter(|_| pairs.is_empty()) {
            for house in self.lacking(digit, 0..self.rules.houses.len()) {
                let places = self.places_in(house, digit);
                if places.count() < fewest {
                    (fewest, guess) = (places.count(), (places.first()?, digit));
                }
            }
        }
        let (cell, digit) = guess;
        Some([Fact::Is(cell, digit), Fact::Not(cell, Values::only(digit))])
    }
}
