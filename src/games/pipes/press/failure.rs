//! Where a hand-made board goes wrong, and what would mend it.

use super::{notation, search};
use crate::games::pipes::network::Network;
use crate::games::pipes::rules::Board;
use crate::games::pipes::solve::Solver;
use crate::games::pipes::ways::Ways;
use crate::kit::{Cell, Failure, Side, listed};

/// How many changed networks are solved in search of one with a single solution.
const MOST_TRIED: usize = 60;

pub fn failure(board: &Board) -> Option<Failure> {
    let [one, other] = &search::solutions(&board.start)?[..] else {
        return impossible(&board.start);
    };
    let cells: Vec<_> = one.size().cells().filter(|&at| one.at(at) != other.at(at)).collect();
    let mend = mend(one, &cells).unwrap_or_else(|| "join those cells up in another way".into());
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
    let mend = "change it or one beside it; or draw the network solved, and it will be scrambled";
    Some(Failure { cells: vec![at], cause, mend: mend.into() })
}

/// Moves one joint of a doubtful cell to another of its sides, until that leaves one solution.
fn mend(solution: &Network, doubtful: &[Cell]) -> Option<String> {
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
    let is_unique =
        |network: &Network| search::solutions(network).is_some_and(|found| found.len() == 1);
    let mended = networks.into_iter().filter(Network::is_won).take(MOST_TRIED).find(is_unique)?;
    let changed =
        mended.size().cells().filter(|&at| mended.at(at).kind() != solution.at(at).kind());
    let changes: Vec<_> =
        changed.map(|at| format!("{} at {}", notation::sign(mended.at(at)), at.name())).collect();
    Some(format!("for one solution, put {}", listed(&changes)))
}

fn rejoined(network: &Network, at: Cell, from: Side, to: Side) -> Network {
    let (mut network, slot) = (network.clone(), |at| network.plot.slot(at));
    let (here, left, joined) = (slot(at), slot(at.step(from)), slot(at.step(to)));
    network.pieces[here] = network.pieces[here].without(from).with(to);
    network.pieces[left] = network.pieces[left].without(from.opposite());
    network.pieces[joined] = network.pieces[joined].with(to.opposite());
    network
}
