//! Places the stars, grows regions round them, and then moves cells from region to region for as
//! long as that leaves the level's reasoning no more cells open.

use crate::games::starbattle::Board;
use crate::games::starbattle::known::Known;
use crate::kit::board::regions::{CellSet, Neighbours, Regions};
use crate::kit::logic::{Climb, Fact, Knowledge, YES, climb};
use crate::kit::{Difficulty, Rng, Size};

/// How many times the ladder may be climbed for one board.
const CLIMBS: usize = 100_000;
/// So many changes in a row that do not help mean that other stars would serve better.
const PATIENCE: usize = 50;
/// The share of an expert board that may be open when its first what-if is needed.
const MOST_OPEN_PERCENT: usize = 70;

pub struct Made {
    pub board: Board,
    pub stars: CellSet,
    #[cfg(test)]
    pub climbs: usize,
}

pub fn generate(size: Size, stars: u8, level: Difficulty, rng: &mut Rng) -> Option<Made> {
    let side = size.cols as usize;
    // With its rows for regions, a board has only the rules that do not depend on regions.
    let rows: Vec<CellSet> =
        (0..side).map(|row| (row * side..(row + 1) * side).collect()).collect();
    let mut maker = Maker {
        blank: Known::new(&rows, stars),
        neighbours: Neighbours::new(size),
        level,
        stars: CellSet::NONE,
        gifts: CellSet::NONE,
        climbs: 0,
    };
    while maker.climbs < CLIMBS {
        maker.climbs += 1;
        maker.stars = place_stars(maker.blank.clone(), rng)?;
        maker.gifts = match (level, stars) {
            (Difficulty::Easy, 1) => CellSet::only(maker.stars.pick(rng)?),
            (Difficulty::Easy, _) => maker.stars,
            _ => CellSet::NONE,
        };
        let Some(regions) = maker.grow(rng).and_then(|regions| maker.improve(regions, rng)) else {
            continue;
        };
        return Some(Made {
            board: Board { regions: Regions::from_sets(size, &regions), stars },
            stars: maker.stars,
            #[cfg(test)]
            climbs: maker.climbs,
        });
    }
    None
}

/// Stars that suit the rows and the columns, found by trying the open cells of a row at random.
fn place_stars(mut known: Known, rng: &mut Rng) -> Option<CellSet> {
    while climb(&mut known, Difficulty::Easy) == Climb::Stuck {
        let row = known.wanting().min_by_key(|&house| known.open_in(house).count())?;
        let star = known.open_in(row).pick(rng)?;
        let mut supposed = known.clone();
        if let Some(stars) =
            supposed.learn(Fact::Is(star, YES)).ok().and_then(|()| place_stars(supposed, rng))
        {
            return Some(stars);
        }
        known.open -= CellSet::only(star);
    }
    known.is_solved().then_some(known.stars)
}

struct Maker {
    blank: Known,
    neighbours: Neighbours,
    level: Difficulty,
    stars: CellSet,
    /// The stars that a region may give away.
    gifts: CellSet,
    climbs: usize,
}

impl Maker {
    fn quota(&self) -> u8 {
        self.blank.needs[0]
    }

    /// No region has more than this many cells, so that none is just what the others left.
    fn largest(&self) -> usize {
        self.blank.side() * 9 / 4
    }

    /// Joins the stars of each region by a short way, and shares the other cells out unevenly.
    fn grow(&self, rng: &mut Rng) -> Option<Vec<CellSet>> {
        let (mut free, mut loose) = (CellSet::all(self.blank.size) - self.stars, self.stars);
        let mut regions = Vec::new();
        while let Some(star) = loose.first() {
            let start = CellSet::only(star);
            let region = if self.quota() == 1 {
                start
            } else {
                self.neighbours.way(start, loose - start, free, rng)?
            };
            (free, loose) = (free - region, loose - region);
            regions.push(region);
        }
        let appetites: Vec<_> =
            regions.iter().map(|_| *rng.pick(&[2, 6, 60, 100]).unwrap_or(&100)).collect();
        for round in 0.. {
            let mut has_room = false;
            for (region, &appetite) in regions.iter_mut().zip(&appetites) {
                let Some(cell) = (self.neighbours.around(*region) & free)
                    .pick(rng)
                    .filter(|_| region.count() < self.largest())
                else {
                    continue;
                };
                has_room = true;
                if rng.chance(appetite + round) || self.gives_away(*region) {
                    *region |= CellSet::only(cell);
                    free -= CellSet::only(cell);
                }
            }
            if !has_room {
                break;
            }
        }
        (free.is_empty() && !regions.iter().any(|&region| self.gives_away(region)))
            .then_some(regions)
    }

    /// Whether a region's shape alone shows where one of its stars is, and may not.
    fn gives_away(&self, region: CellSet) -> bool {
        let is_forced = |star| !self.blank.has_room(region - CellSet::only(star), self.quota());
        (region & (self.stars - self.gifts)).iter().any(is_forced)
    }

    /// How far the level's techniques get with these regions, and the cells that are left open before
    /// any what-if. What-ifs are slow, so they wait for a board that gets further than the `best` so
    /// far, or that has just become too hard for the rest.
    fn reason(&mut self, regions: &[CellSet], best: CellSet) -> (Climb, CellSet) {
        self.climbs += 1;
        let mut known = self.blank.with_regions(regions);
        let reached = climb(&mut known, self.level.min(Difficulty::Hard));
        let left = known.open;
        let is_promising = left.count() * 100 < self.blank.size.area() * MOST_OPEN_PERCENT
            && (left.count() < best.count() || best.is_empty());
        if reached == Climb::Stuck && self.level == Difficulty::Expert && is_promising {
            return (climb(&mut known, Difficulty::Expert), left);
        }
        (reached, left)
    }

    /// A board that turns out too easy goes on changing, for as long as it can still be solved.
    fn improve(&mut self, mut regions: Vec<CellSet>, rng: &mut Rng) -> Option<Vec<CellSet>> {
        let (mut open, mut in_vain) = (self.blank.open, 0);
        while in_vain < PATIENCE {
            let mut changed = regions.clone();
            // The less is known, the less a change can spoil, and the more are made at once.
            for _ in 0..=open.count() / 10 {
                (0..30).find_map(|_| self.move_cell(&mut changed, open, rng));
            }
            let (reached, left) = self.reason(&changed, open);
            if reached == Climb::Solved(self.level) {
                return Some(changed);
            }
            in_vain = if left.count() < open.count() { 0 } else { in_vain + 1 };
            if left.count() <= open.count() {
                (regions, open) = (changed, left);
            }
        }
        None
    }

    /// Tries to give a cell that is no star to a neighbouring region. Mostly it is an open cell of
    /// a region that has few, which brings that region nearer to telling something.
    fn move_cell(&self, regions: &mut [CellSet], open: CellSet, rng: &mut Rng) -> Option<()> {
        let is_aimed = !open.is_empty() && rng.chance(70);
        let movable = if is_aimed { open } else { CellSet::all(self.blank.size) } - self.stars;
        let giver = (0..if is_aimed { 6 } else { 1 })
            .map(|_| rng.below(regions.len()))
            .filter(|&region| regions[region].meets(movable));
        let giver = giver.min_by_key(|&region| (regions[region] & movable).count())?;
        let cell = (regions[giver] & movable).pick(rng)?;
        let beside = (self.neighbours.of(cell) - regions[giver]).pick(rng)?;
        let taker = regions.iter().position(|region| region.has(beside))?;
        let left = regions[giver] - CellSet::only(cell);
        if regions[taker].count() >= self.largest()
            || self.gives_away(left)
            || !self.neighbours.are_joined(left)
        {
            return None;
        }
        regions[giver] = left;
        regions[taker] |= CellSet::only(cell);
        Some(())
    }
}
