//! Where a hand-made maze is blocked or has a second route, and the walls that would mend it.

use super::notation;
use crate::games::maze::board::{Board, Flood};
use crate::kit::logic::Sets;
use crate::kit::{Cell, Failure, Side};

pub fn failure(board: &Board) -> Failure {
    let (mut mended, mut changes) = (board.clone(), Vec::new());
    let blocks = open_a_way(&mut mended, &mut changes);
    let detours = shut_detours(&mut mended, &mut changes);
    let mend = Failure::mended(&changes, &notation::write(&mended));
    if blocks.is_empty() {
        return Failure::differing(detours, mend);
    }
    let cause = format!("the way from the entrance gets no nearer than {}", blocks[0].name());
    Failure { cells: blocks, cause, mend }
}

/// Takes down walls until there is a route, and gives the cells on each side of them.
fn open_a_way(board: &mut Board, changes: &mut Vec<String>) -> Vec<Cell> {
    let (size, mut cells) = (board.size, Vec::new());
    loop {
        let reached = Flood::new(size, &board.masks, board.start, u16::MAX);
        let is_reached = |at: Cell| reached.lengths[size.index(at)] > 0;
        if is_reached(board.end) {
            return cells;
        }
        let from_exit = Flood::new(size, &board.masks, board.end, u16::MAX);
        let walls = reached.order.iter().flat_map(|&at| Side::ALL.map(|side| (at, side)));
        let walls =
            walls.filter(|&(at, side)| size.contains(at.step(side)) && !is_reached(at.step(side)));
        let remoteness = |&(at, side): &(Cell, Side)| {
            let beyond = at.step(side);
            (from_exit.lengths[size.index(beyond)] == 0, beyond.distance(board.end))
        };
        let Some((at, side)) = walls.min_by_key(remoteness) else { return cells };
        board.open(at, side);
        changes.push(format!("take down the wall {}", between(at, side)));
        cells.extend([at, at.step(side)]);
    }
}

/// Puts a wall across each way that leaves the shortest route and joins it again, and gives the
/// cells on each side of those walls.
fn shut_detours(board: &mut Board, changes: &mut Vec<String>) -> Vec<Cell> {
    let (size, route) = (board.size, board.route().unwrap_or_default());
    let mut on_route = vec![false; size.area()];
    route.iter().for_each(|&at| on_route[size.index(at)] = true);
    let mut pockets = Sets::new(size.area());
    for at in size.cells().filter(|&at| !on_route[size.index(at)]) {
        for next in board.ways(at).filter(|&next| !on_route[size.index(next)]) {
            pockets.join(size.index(at), size.index(next));
        }
    }
    // Each pocket of cells off the route keeps its first way in.
    let (mut is_entered, mut cells) = (vec![false; size.area()], Vec::new());
    for &at in &route {
        for next in board.ways(at).filter(|&next| !on_route[size.index(next)]) {
            let (pocket, side) = (pockets.root(size.index(next)), at.side_towards(next));
            if is_entered[pocket] {
                board.shut(at, side);
                changes.push(format!("put a wall {}", between(at, side)));
                cells.extend([at, next]);
            }
            is_entered[pocket] = true;
        }
    }
    cells
}

fn between(at: Cell, side: Side) -> String {
    format!("between {} and {}", at.name(), at.step(side).name())
}
