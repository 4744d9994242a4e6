//! Where a hand-made board goes wrong, and what would mend it.

use super::{notation, search};
use crate::games::pipes::network::Network;
use crate::games::pipes::piece::Piece;
use crate::games::pipes::rules::Board;
use crate::games::pipes::solve::Solver;
use crate::games::pipes::ways::Ways;
use crate::kit::logic::Sets;
use crate::kit::{Cell, Failure, Side, Size};

/// How many changed networks are solved in search of one with a single solution.
const MOST_TRIED: usize = 60;
/// A drawing that is so few pieces from a solved network was meant to be one.
const MOST_SLIPS: usize = 4;
/// A mask for each kind of piece: a dead end, a bend, a straight, a tee and a cross.
const KINDS: [u8; 5] = [1, 3, 5, 7, 15];

pub fn failure(board: &Board) -> Option<Failure> {
    let [one, other] = &search::solutions(&board.start)?[..] else {
        return impossible(&board.start);
    };
    let cells = differences(one, other);
    let mend = made_unique(one, &cells).map(|mended| {
        let is_changed = |&at: &Cell| mended.at(at).kind() != one.at(at).kind();
        advice(&one.size().cells().filter(is_changed).collect::<Vec<_>>(), &mended)
    });
    let mend = mend.unwrap_or_else(|| "join those cells up in another way".into());
    Some(Failure::differing(cells, mend))
}

fn impossible(network: &Network) -> Option<Failure> {
    let mut solver = Solver::new(network);
    let is_broken = solver.reason().is_err();
    let ways = |at: Cell| solver.ways[network.plot.slot(at)];
    let find = |is_it: &dyn Fn(Cell) -> bool| network.size().cells().find(|&at| is_it(at));
    // The first cell to lose its last way is the only one, or else its neighbours follow it.
    let (at, fault) = if let Some(at) = find(&|at| ways(at) == Ways::NONE) {
        (at, "cannot be turned to fit its neighbours")
    } else if let Some(at) = find(&|at| !is_broken && !ways(at).is_settled()) {
        (at, "leads to a loop or a loose end whichever way it is turned")
    } else {
        let pieces = solver.ways.iter().map(|ways| ways.first()).collect();
        let water = Network { plot: network.plot, pieces }.water();
        (find(&|at| !water.fed[network.plot.slot(at)])?, "is cut off from the source")
    };
    let cause = format!("the piece at {} {fault}", at.name());
    let mend = match nearest_solvable(network, at) {
        Some(mended) => advice(&differences(network, &mended), &mended),
        None => "draw the network solved, and it will be scrambled".into(),
    };
    Some(Failure { cells: vec![at], cause, mend })
}

/// Where to look in a drawing whose pieces have too many ends to make a tree, or too few.
pub fn uneven(size: Size, masks: &[u8]) -> Option<Failure> {
    let mut network = Network::empty(size);
    for (slot, &mask) in network.plot.slots().zip(masks) {
        network.pieces[slot] = Piece::new(mask);
    }
    let mut solver = Solver::new(&network);
    _ = solver.reason();
    let stuck = size.cells().find(|&at| solver.ways[network.plot.slot(at)] == Ways::NONE);
    let mended = nearest_solvable(&network, stuck.unwrap_or(size.centre()))?;
    let cells = differences(&network, &mended);
    let cause = format!("look at {}", Failure::names(&cells));
    Some(Failure { mend: advice(&cells, &mended), cells, cause })
}

fn nearest_solvable(network: &Network, trouble: Cell) -> Option<Network> {
    match rejoined_as_drawn(network) {
        Some(solved) if differences(network, &solved).len() <= MOST_SLIPS => Some(solved),
        solved => replaced_piece(network, trouble).or(solved),
    }
}

fn differences(one: &Network, other: &Network) -> Vec<Cell> {
    one.size().cells().filter(|&at| one.at(at) != other.at(at)).collect()
}

/// Another kind of piece for one cell near the trouble, with which the board has one solution.
fn replaced_piece(network: &Network, trouble: Cell) -> Option<Network> {
    let mut cells: Vec<_> = network.size().cells().collect();
    cells.sort_by_key(|at| at.distance(trouble));
    let replaced = |(at, mask): (Cell, u8)| {
        let mut masks = network.masks();
        masks[network.size().index(at)] = mask;
        Some(Board::new(network.size(), &masks).ok()?.start)
    };
    let choices = cells.into_iter().take(MOST_TRIED).flat_map(|at| KINDS.map(|mask| (at, mask)));
    choices.filter_map(replaced).find(is_unique)
}

/// The solved network that keeps the most of this one's joints, for an author who drew it solved.
fn rejoined_as_drawn(network: &Network) -> Option<Network> {
    let size = network.size();
    let joints = size.cells().flat_map(|at| [(at, Side::East), (at, Side::South)]);
    let mut joints: Vec<_> = joints.filter(|&(at, side)| size.contains(at.step(side))).collect();
    joints.sort_by_key(|&(at, side)| {
        let ends = [network.at(at).opens(side), network.at(at.step(side)).opens(side.opposite())];
        ends.into_iter().filter(|is_open| !is_open).count()
    });
    let (mut joined, mut tree) = (Sets::new(size.area()), Network::empty(size));
    for (at, side) in joints {
        if joined.join(size.index(at), size.index(at.step(side))) {
            join(&mut tree, at, side);
        }
    }
    if is_unique(&tree) {
        Some(tree)
    } else {
        made_unique(&tree, &size.cells().collect::<Vec<_>>())
    }
}

fn is_unique(network: &Network) -> bool {
    search::solutions(network).is_some_and(|found| found.len() == 1)
}

fn advice(changed: &[Cell], mended: &Network) -> String {
    let put = |&at: &Cell| format!("put {} at {}", notation::sign(mended.at(at)), at.name());
    let changes: Vec<_> = changed.iter().map(put).collect();
    Failure::mended(&changes, &notation::write_network(mended))
}

/// Moves one joint of a doubtful cell to another of its sides, until that leaves one solution.
fn made_unique(solution: &Network, doubtful: &[Cell]) -> Option<Network> {
    let mut networks = Vec::new();
    for &at in doubtful.iter().take(MOST_TRIED) {
        for from in solution.at(at).sides() {
            let is_free =
                |&to: &Side| !solution.at(at).opens(to) && solution.size().contains(at.step(to));
            networks.extend(
                Side::ALL.into_iter().filter(is_free).map(|to| rejoined(solution, at, from, to)),
            );
        }
    }
    networks.into_iter().filter(Network::is_won).take(MOST_TRIED).find(is_unique)
}

fn rejoined(network: &Network, at: Cell, from: Side, to: Side) -> Network {
    let mut network = network.clone();
    for (end, side) in [(at, from), (at.step(from), from.opposite())] {
        network.pieces[network.plot.slot(end)] = network.at(end).without(side);
    }
    join(&mut network, at, to);
    network
}

fn join(network: &mut Network, at: Cell, side: Side) {
    for (end, side) in [(at, side), (at.step(side), side.opposite())] {
        network.pieces[network.plot.slot(end)] = network.at(end).with(side);
    }
}
