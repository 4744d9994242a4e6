//! Makes a maze route first: a random tree is cut and joined again until the way between the ends
//! has the level's length, and the false turnings are then grown afresh from that way.

use super::grade::Band;
use super::shape::Shape;
use crate::games::maze::board::{Board, Flood};
use crate::kit::{Cell, Difficulty, Rng, Side};

/// How many routes may be tried for one maze. Small expert mazes need the most.
const ROUTES: usize = 3_000;
/// How many times one tree may be cut, and how many sets of turnings one route may be given.
const CUTS: usize = 40;
const GROWTHS: usize = 3;

/// A maze and its route, unless the budget runs out.
pub fn generate(
    shape: &Shape,
    difficulty: Difficulty,
    rng: &mut Rng,
) -> Option<(Board, Vec<Cell>)> {
    // Corridors that seldom branch are long and winding, and hide their dead ends.
    let branching = [30, 14, 8, 5][difficulty as usize - Difficulty::Easy as usize];
    // An easy route is short, and a tree that branches often starts nearer to that.
    let first_branching = if difficulty == Difficulty::Easy { 60 } else { branching };
    for _ in 0..ROUTES {
        let (start, end, direct) = shape.ends(rng)?;
        let band = Band::new(difficulty, shape.cells, direct);
        let mut tree = Board::walled(shape.size, start, end);
        grow(&mut tree, shape, &mut vec![vec![start]], usize::MAX, first_branching, rng);
        let Some(route) = rejoin(tree, shape, &band, rng) else { continue };
        for _ in 0..GROWTHS {
            let board = with_turnings(shape, &route, &band, branching, rng);
            if band.holds(&board, &route) {
                return Some((board, route));
            }
        }
    }
    None
}

/// Digs on each of `trails` in turn, a cell at a time, for so many rounds or until none can reach a
/// new cell. Each goes on from its newest cell, but `branching` times in a hundred from any of its own.
fn grow(
    board: &mut Board,
    shape: &Shape,
    trails: &mut Vec<Vec<Cell>>,
    rounds: usize,
    branching: usize,
    rng: &mut Rng,
) {
    for _ in 0..rounds {
        if trails.is_empty() {
            return;
        }
        trails.retain_mut(|trail| {
            if rng.chance(branching) {
                let (any, newest) = (rng.below(trail.len()), trail.len() - 1);
                trail.swap(any, newest);
            }
            while let Some(&at) = trail.last() {
                if let Some(next) = dig(board, shape, at, rng) {
                    trail.push(next);
                    return true;
                }
                trail.pop();
            }
            false
        });
    }
}

/// Opens the way from a cell to a neighbour that has none yet.
fn dig(board: &mut Board, shape: &Shape, at: Cell, rng: &mut Rng) -> Option<Cell> {
    let is_fresh = |&side: &Side| shape.adjoins(at, side) && !board.is_inside(at.step(side));
    let mut fresh = Side::ALL.into_iter().filter(is_fresh);
    let side = fresh.nth(rng.below(fresh.clone().count()))?;
    board.open(at, side);
    Some(at.step(side))
}

/// Cuts the route, and joins the two halves of the tree wherever that brings its length nearest to
/// one drawn from the band.
fn rejoin(mut tree: Board, shape: &Shape, band: &Band, rng: &mut Rng) -> Option<Vec<Cell>> {
    let (size, wanted) = (tree.size, band.length.start + rng.below(band.length.len()));
    for _ in 0..CUTS {
        let route = tree.route()?;
        if band.length.contains(&route.len()) {
            return Some(route);
        }
        let cut = rng.below(route.len() - 1);
        tree.shut(route[cut], route[cut].side_towards(route[cut + 1]));
        let [first, second] =
            [tree.start, tree.end].map(|end| Flood::new(size, &tree.masks, end, u16::MAX));
        let walls = first.order.iter().flat_map(|&at| Side::ALL.map(|side| (at, side)));
        let joins = walls.filter(|&(at, side)| {
            shape.adjoins(at, side) && second.lengths[size.index(at.step(side))] > 0
        });
        let (at, side) = joins.min_by_key(|&(at, side)| {
            let length = first.lengths[size.index(at)] + second.lengths[size.index(at.step(side))];
            wanted.abs_diff(length.into())
        })?;
        tree.open(at, side);
    }
    None
}

/// A maze with this route. Its first turnings are spread along the route, and some have a head
/// start, to become the deep ones; later turnings fill what those could not reach.
fn with_turnings(
    shape: &Shape,
    route: &[Cell],
    band: &Band,
    branching: usize,
    rng: &mut Rng,
) -> Board {
    let mut board = Board::walled(shape.size, route[0], route[route.len() - 1]);
    for pair in route.windows(2) {
        board.open(pair[0], pair[0].side_towards(pair[1]));
    }
    let mut seeds = Vec::new();
    // A turning at the very exit would mislead nobody who came from the entrance.
    let inner = &route[..route.len() - 1];
    // Half as many again as the band needs, since some find no room to begin.
    for stretch in inner.chunks((inner.len() * 2 / (band.turnings.start * 3)).max(1)) {
        let from = stretch[rng.below(stretch.len())];
        seeds.extend(dig(&mut board, shape, from, rng));
    }
    let spacing = (seeds.len() / (4 * band.decoys)).max(1);
    let (mut deep, mut others) = (Vec::new(), Vec::new());
    for (place, seed) in seeds.into_iter().enumerate() {
        let trails = if place % spacing == 0 { &mut deep } else { &mut others };
        trails.push(vec![seed]);
    }
    grow(&mut board, shape, &mut deep, band.depth * 5 / 4, 0, rng);
    deep.append(&mut others);
    grow(&mut board, shape, &mut deep, usize::MAX, branching, rng);
    let mut rest = route.to_vec();
    rng.shuffle(&mut rest);
    for from in rest {
        grow(&mut board, shape, &mut vec![vec![from]], usize::MAX, branching, rng);
    }
    board
}
