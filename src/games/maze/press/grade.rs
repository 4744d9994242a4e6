//! What makes a level: how far the route winds, how often it forks, and how deep the false
//! turnings go, at both ends.

use super::shape::Shape;
use crate::games::maze::board::{Board, Flood};
use crate::kit::{Cell, Difficulty};
use std::ops::Range;

/// Where each level's route begins and the last one's ends: the cells that it has beyond the direct
/// way, in per cent of the maze's span; or, if that is fewer, of the cells off the direct way.
const DETOURS: [(usize, usize); 5] = [(20, 0), (80, 13), (170, 26), (300, 39), (480, 52)];

/// What a level asks of a maze of one shape with one pair of ends.
#[derive(Debug)]
pub struct Band {
    /// The cells of the route.
    pub length: Range<usize>,
    /// The false turnings that leave it.
    pub turnings: Range<usize>,
    /// Each half of the route has `decoys` turnings that go at least `depth` cells deep.
    pub decoys: usize,
    pub depth: usize,
    /// Whether heading for the far end must lead astray, from either end.
    pub misleads: bool,
}

impl Band {
    /// For a shape of so many `cells`, where the way between the ends with no walls has `direct`.
    pub fn new(difficulty: Difficulty, cells: usize, direct: usize) -> Self {
        let rank = difficulty as usize - Difficulty::Easy as usize;
        let (side, spare) = (cells.isqrt(), cells - direct);
        let span = direct.max(2 * side);
        let bound = |(of_span, of_spare): (usize, usize)| {
            direct + (span * of_span).min(spare * of_spare) / 100
        };
        let shortest = bound(DETOURS[rank]);
        // Two routes between the same cells differ by an even number, so a band is at least 2 wide.
        let length = shortest..bound(DETOURS[rank + 1]).max(shortest + 2);
        let left = cells.saturating_sub(length.end);
        let decoys = [1, 1, 2, 3][rank].min(1 + left / 100);
        let fewest = (side * (rank + 2) / 5).min(left / 8).max(2);
        Self {
            turnings: fewest..(length.end * 2 / 3).max(fewest + 4),
            decoys,
            depth: (side * (rank + 1) * 2 / 5).min(left / (8 * decoys)).max(1),
            misleads: difficulty >= Difficulty::Hard,
            length,
        }
    }

    pub fn holds(&self, board: &Board, route: &[Cell]) -> bool {
        let turnings = turnings(board, route);
        let decoys_in = |half: Range<usize>| {
            turnings
                .iter()
                .filter(|turning| half.contains(&turning.place) && turning.depth >= self.depth)
                .count()
        };
        let middle = route.len() / 2;
        let backwards: Vec<_> = route.iter().rev().copied().collect();
        self.length.contains(&route.len())
            && self.turnings.contains(&turnings.len())
            && decoys_in(0..middle).min(decoys_in(middle..route.len())) >= self.decoys
            && (!self.misleads || (misleads(board, route) && misleads(board, &backwards)))
    }
}

/// A way off the route.
struct Turning {
    /// The place on the route at which it leaves.
    place: usize,
    /// The cells of the longest walk down it.
    depth: usize,
}

fn turnings(board: &Board, route: &[Cell]) -> Vec<Turning> {
    let size = board.size;
    let flood = Flood::new(size, &board.masks, board.start, u16::MAX);
    let mut depths = vec![1; size.area()];
    // Farthest first, so that each cell knows its own depth before it tells the cell before it.
    for &at in flood.order.iter().rev() {
        let here = size.index(at);
        for before in board.ways(at).map(|before| size.index(before)) {
            if flood.lengths[before] < flood.lengths[here] {
                depths[before] = depths[before].max(depths[here] + 1);
            }
        }
    }
    let mut turnings = Vec::new();
    for (place, &at) in route.iter().enumerate() {
        let neighbours = &route[place.saturating_sub(1)..route.len().min(place + 2)];
        let off_route = board.ways(at).filter(|next| !neighbours.contains(next));
        turnings.extend(off_route.map(|next| Turning { place, depth: depths[size.index(next)] }));
    }
    turnings
}

/// Whether at some fork the route leads away from its goal while a false turning leads towards it.
fn misleads(board: &Board, route: &[Cell]) -> bool {
    let goal = route[route.len() - 1];
    (0..route.len() - 1).any(|place| {
        let (at, came_from) = (route[place], route[place.saturating_sub(1)]);
        let is_nearer = |next: Cell| next.distance(goal) < at.distance(goal);
        !is_nearer(route[place + 1])
            && board.ways(at).any(|next| next != came_from && is_nearer(next))
    })
}

/// The easiest level whose band a maze lies in.
pub fn grade(board: &Board) -> Option<Difficulty> {
    let (route, shape) = (board.route()?, Shape::of(board));
    let direct = shape.flood(board.start).lengths[board.size.index(board.end)].into();
    let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
    levels.into_iter().find(|&level| Band::new(level, shape.cells, direct).holds(board, &route))
}
