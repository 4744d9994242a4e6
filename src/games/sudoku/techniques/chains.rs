//! Colouring and short chains. Both follow *strong links*: pairs of candidates of which one must be
//! true, because they are the last two of a cell, or of a digit in a house.

use super::reasons::{is, rule_out};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::MOST_DIGITS;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{Findings, Flow, Knowledge, Reason, Value, Values};
use crate::kit::pencil::digits::spelt;
use crate::words::Phrase;

/// The most strong links in a chain, which is as many as a hint can spell out.
const MOST_LINKS: usize = 4;

/// Gives a digit's strongly linked places two colours in turn, so that it fills all of one colour.
pub fn colouring(grid: &mut Grid, found: &mut Findings) -> Flow {
    for digit in grid.rules.digits() {
        let (only, mut uncoloured) = (Values::only(digit), grid.places(digit));
        while let Some(start) = uncoloured.first() {
            let (mut colours, mut seen) = ([CellSet::NONE; 2], [CellSet::NONE; 2]);
            let (mut newest, mut colour) = (CellSet::only(start), 0);
            while !newest.is_empty() {
                colours[colour] |= newest;
                uncoloured -= newest;
                let mut next = CellSet::NONE;
                for cell in newest.iter() {
                    seen[colour] |= grid.rules.peers[cell];
                    next |= grid.partners(cell, digit);
                }
                (newest, colour) = (next & uncoloured, 1 - colour);
            }
            if colours[1].is_empty() {
                continue;
            }
            let (key, ruled_out) = match (0..2).find(|&colour| colours[colour].meets(seen[colour]))
            {
                Some(clashing) => ("sudoku.colour-clash", colours[clashing]),
                None => ("sudoku.colour-trap", seen[0] & seen[1]),
            };
            rule_out(grid, found, only, ruled_out, &|grid| {
                let say = Phrase::key(key).with(spelt(digit));
                let say = say.with(grid.names(colours[0])).with(grid.names(colours[1]));
                // Only one colour is boxed, so that the two can be told apart.
                let witnesses = colours[0].iter().collect();
                Reason { witnesses, ..grid.reason(say, colours[0] | colours[1], only) }
            })?;
            if found.has_progress() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    InHouses,
    InCells,
    Both,
}

/// A cell and a digit.
type Candidate = (usize, Value);

/// One strong link of a chain: `off` is false, so `on` is true.
#[derive(Clone, Copy)]
struct Link {
    off: Candidate,
    on: Candidate,
    /// The place in the search of the link whose `on` put this one's `off` out.
    after: Option<usize>,
    /// How many links the chain has, this one included.
    length: usize,
}

/// Supposes each candidate false in turn, and follows what must then be true. Either the start or
/// the end of such a chain holds, so whatever clashes with both does not.
pub fn chains(grid: &mut Grid, found: &mut Findings, links: Links) -> Flow {
    let [_, _, pairs] = grid.by_count();
    let mut search = Search { links, pairs, chain: Vec::new(), tried: Default::default() };
    for digit in grid.rules.digits() {
        for cell in grid.places(digit).iter() {
            search.run(grid, found, (cell, digit))?;
            if found.has_progress() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// A breadth-first search from one candidate, so that the shortest chains come first.
struct Search {
    links: Links,
    /// The cells with two candidates.
    pairs: CellSet,
    chain: Vec<Link>,
    /// By digit: the cells where it has been supposed false.
    tried: [CellSet; MOST_DIGITS + 1],
}

impl Search {
    fn run(&mut self, grid: &mut Grid, found: &mut Findings, start: Candidate) -> Flow {
        self.chain.clear();
        self.tried = Default::default();
        self.put_out(grid, start.1, CellSet::only(start.0), None);
        let mut place = 0;
        while let Some(&Link { on: end @ (cell, digit), length, .. }) = self.chain.get(place) {
            for lost in [start.1, digit] {
                let cells = clashing(grid, start, lost) & clashing(grid, end, lost);
                if cells.meets(grid.places(lost)) && end != start {
                    return rule_out(grid, found, Values::only(lost), cells, &|grid| {
                        self.why(grid, place)
                    });
                }
            }
            if length < MOST_LINKS {
                self.put_out(grid, digit, grid.rules.peers[cell], Some(place));
                if self.links == Links::Both {
                    for other in grid.candidates(cell).minus(Values::only(digit)).iter() {
                        self.put_out(grid, other, CellSet::only(cell), Some(place));
                    }
                }
            }
            place += 1;
        }
        Ok(())
    }

    /// Supposes that none of `cells` holds `digit`, and adds the links that lead on from there.
    fn put_out(&mut self, grid: &Grid, digit: Value, cells: CellSet, after: Option<usize>) {
        let cells = (cells & grid.places(digit)) - self.tried[usize::from(digit)];
        self.tried[usize::from(digit)] |= cells;
        let length = after.map_or(1, |after| self.chain[after].length + 1);
        for cell in cells.iter() {
            let mut link = |on| self.chain.push(Link { off: (cell, digit), on, after, length });
            if self.links != Links::InCells {
                grid.partners(cell, digit).iter().for_each(|partner| link((partner, digit)));
            }
            if self.links != Links::InHouses && self.pairs.has(cell) {
                grid.candidates(cell)
                    .minus(Values::only(digit))
                    .iter()
                    .for_each(|other| link((cell, other)));
            }
        }
    }

    fn why(&self, grid: &Grid, last: usize) -> Reason {
        let (mut path, mut then, mut place) = (Vec::new(), Vec::new(), Some(last));
        while let Some(Link { off, on, after, .. }) = place.map(|place| self.chain[place]) {
            path.insert(0, on);
            path.insert(0, off);
            then.insert(0, is(grid, on.0, on.1));
            place = after;
        }
        let name =
            ["sudoku.x-chain", "sudoku.xy-chain", "sudoku.alternating-chain"][self.links as usize];
        let say = Phrase::key("sudoku.chain").with(Phrase::key(name));
        let cells: CellSet = path.iter().map(|&(cell, _)| cell).collect();
        Reason {
            say: say.with(grid.name(path[0].0)).with(spelt(path[0].1)).with(Phrase::List(then)),
            witnesses: cells.iter().collect(),
            candidates: path.iter().map(|&(cell, digit)| (cell, Values::only(digit))).collect(),
        }
    }
}

/// The cells that cannot hold `other` if a candidate is true.
fn clashing(grid: &Grid, (cell, digit): Candidate, other: Value) -> CellSet {
    if other == digit { grid.rules.peers[cell] } else { CellSet::only(cell) }
}
