//! What a solver knows: the stars so far, the cells still open, and what each house still needs.

use super::SIDES;
use super::techniques::LADDER;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{Contradiction, EMPTY, Fact, Knowledge, NO, Technique, Value, YES};
use crate::kit::{Difficulty, Size, cell, size};
use std::rc::Rc;

pub const MOST_SIDE: usize = *SIDES.end() as usize;
const MOST_HOUSES: usize = 3 * MOST_SIDE;

#[derive(Clone)]
pub struct Known {
    pub size: Size,
    /// The rows, then the columns, then the regions.
    pub houses: Rc<[CellSet]>,
    /// By cell: itself, and the cells that touch it.
    pub around: Rc<[CellSet]>,
    /// By cell: its three houses.
    homes: Rc<[[u8; 3]]>,
    /// By house: how many more stars it takes.
    pub needs: [u8; MOST_HOUSES],
    pub stars: CellSet,
    pub open: CellSet,
}

impl Known {
    pub fn new(regions: &[CellSet], stars: u8) -> Self {
        let size = size(regions.len() as i32, regions.len() as i32);
        let (mut houses, mut around) = (vec![CellSet::NONE; 2 * regions.len()], Vec::new());
        for (index, at) in size.cells().enumerate() {
            houses[at.row as usize] |= CellSet::only(index);
            houses[(size.rows + at.col) as usize] |= CellSet::only(index);
            let block = (0..9).map(|place| cell(at.row + place / 3 - 1, at.col + place % 3 - 1));
            around.push(
                block.filter(|&near| size.contains(near)).map(|near| size.index(near)).collect(),
            );
        }
        let (houses, around, homes) = (houses.into(), around.into(), [].into());
        Self {
            size,
            houses,
            around,
            homes,
            needs: [stars; MOST_HOUSES],
            stars: CellSet::NONE,
            open: CellSet::all(size),
        }
        .with_regions(regions)
    }

    /// The same board, cut into other regions.
    #[must_use]
    pub fn with_regions(&self, regions: &[CellSet]) -> Self {
        let side = self.side();
        let mut houses = self.houses[..2 * side].to_vec();
        houses.extend_from_slice(regions);
        let mut homes = vec![[0; 3]; self.size.area()];
        for (kind, of_kind) in houses.chunks(side).enumerate() {
            for (place, cells) in of_kind.iter().enumerate() {
                cells.iter().for_each(|cell| homes[cell][kind] = (kind * side + place) as u8);
            }
        }
        Self { houses: houses.into(), homes: homes.into(), ..self.clone() }
    }

    pub const fn side(&self) -> usize {
        self.size.cols as usize
    }

    pub fn open_in(&self, house: usize) -> CellSet {
        self.houses[house] & self.open
    }

    /// The houses that still need a star.
    pub fn wanting(&self) -> impl Iterator<Item = usize> + use<> {
        let needs = self.needs;
        // Regions first, since their steps are the easiest to see.
        (0..self.houses.len()).rev().filter(move |&house| needs[house] > 0)
    }

    /// A cell's row, column and region.
    fn houses_of(&self, cell: usize) -> [usize; 3] {
        let [row, col, region] = self.homes[cell];
        [row.into(), col.into(), region.into()]
    }

    /// A cell, and all that a star there would rule out: its neighbours, and the houses it fills.
    #[inline]
    pub fn shadow(&self, cell: usize) -> CellSet {
        let filled = self.houses_of(cell).into_iter().filter(|&house| self.needs[house] <= 1);
        filled.fold(self.around[cell], |shadow, house| shadow | self.houses[house])
    }

    /// Whether up to two stars fit among these cells without touching.
    #[inline]
    pub fn has_room(&self, cells: CellSet, stars: u8) -> bool {
        match stars {
            0 => true,
            1 => !cells.is_empty(),
            _ => cells.iter().any(|first| !cells.is_within(self.around[first])),
        }
    }

    /// The cells of a house without which it would have no room for its stars.
    pub fn forced(&self, house: usize) -> Result<CellSet, Contradiction> {
        let (cells, need) = (self.open_in(house), self.needs[house]);
        // Any five cells have two that do not touch, so of six none is needed.
        if (need == 1 && cells.has_several()) || cells.count() > 5 {
            return Ok(CellSet::NONE);
        }
        let is_needed = |&cell: &usize| !self.has_room(cells - CellSet::only(cell), need);
        self.has_room(cells, need)
            .then(|| cells.iter().filter(is_needed).collect())
            .ok_or(Contradiction)
    }
}

impl Knowledge for Known {
    const LADDER: &[Technique<Self>] = LADDER;
    const SEARCH_WITH: Difficulty = Difficulty::Medium;

    fn value(&self, cell: usize) -> Value {
        match (self.open.has(cell), self.stars.has(cell)) {
            (true, _) => EMPTY,
            (false, true) => YES,
            (false, false) => NO,
        }
    }

    fn learn(&mut self, fact: Fact) -> Result<(), Contradiction> {
        let cell = fact.target();
        if !self.open.has(cell) {
            return Err(Contradiction);
        }
        self.open -= CellSet::only(cell);
        if fact == Fact::Is(cell, YES) {
            if self.around[cell].meets(self.stars) {
                return Err(Contradiction);
            }
            self.stars |= CellSet::only(cell);
            for house in self.houses_of(cell) {
                self.needs[house] = self.needs[house].checked_sub(1).ok_or(Contradiction)?;
            }
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.open.is_empty() && self.wanting().next().is_none()
    }

    fn branches(&self) -> Option<[Fact; 2]> {
        let tightest = self.wanting().min_by_key(|&house| self.open_in(house).count())?;
        let cell = self.open_in(tightest).first()?;
        Some([Fact::Is(cell, YES), Fact::Is(cell, NO)])
    }
}
