//! One spelling for a solved network, however it is turned or mirrored.

use crate::games::pipes::network::Network;
use crate::games::pipes::piece::Piece;
use crate::kit::{Side, Symmetry};

/// The size, then the least of the network's eight readings. Readings part within a few cells, so
/// only the least is read to its end.
pub fn identity(network: &Network) -> Vec<u8> {
    let size = network.size();
    let upright = Symmetry::all().filter(|way| way.size(size).cols <= way.size(size).rows);
    let least = upright.min_by(|&a, &b| reading(network, a).cmp(reading(network, b)));
    let mut bytes = Vec::with_capacity(size.area() + 1);
    bytes.push(size.cols.min(size.rows) as u8);
    least.into_iter().flat_map(|way| reading(network, way)).for_each(|mask| bytes.push(mask));
    bytes
}

/// The masks, row by row, as the network lies once it is turned or mirrored.
fn reading(network: &Network, way: Symmetry) -> impl Iterator<Item = u8> {
    let sides = Side::ALL.map(|side| way.side(side));
    let mask = move |piece: Piece| (0..4).map(|bit| u8::from(piece.opens(sides[bit])) << bit).sum();
    way.cells(network.size()).map(move |at| mask(network.at(at)))
}
