//! Slow and obvious methods on bare masks, to check the fast ones against.

use crate::kit::{Cell, Rng, Side, Size, Symmetry, cell};

fn opens(mask: u8, side: Side) -> bool {
    mask & 1 << side as u8 != 0
}

fn turns(mask: u8) -> Vec<u8> {
    let mut all: Vec<u8> = (0..4).map(|turn| (mask << turn | mask >> (4 - turn)) & 15).collect();
    all.sort_unstable();
    all.dedup();
    all
}

fn reach(size: Size, masks: &[u8], from: Cell) -> Vec<Cell> {
    let (mut seen, mut next) = (vec![from], 0);
    while let Some(&at) = seen.get(next) {
        next += 1;
        for side in Side::ALL {
            let to = at.step(side);
            if size.contains(to)
                && opens(masks[size.index(at)], side)
                && opens(masks[size.index(to)], side.opposite())
                && !seen.contains(&to)
            {
                seen.push(to);
            }
        }
    }
    seen
}

/// Every network with no loose end that feeds all cells, where cell `i` is one of `choices[i]`.
fn networks(size: Size, choices: &[Vec<u8>], chosen: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let Some(choice) = choices.get(chosen.len()) else {
        if reach(size, chosen, cell(0, 0)).len() == size.area() {
            found.push(chosen.clone());
        }
        return;
    };
    let at = size.cell(chosen.len());
    for &mask in choice {
        let fits = |side: Side| match at.step(side) {
            to if !size.contains(to) => !opens(mask, side),
            to if to < at => opens(mask, side) == opens(chosen[size.index(to)], side.opposite()),
            _ => true,
        };
        if Side::ALL.into_iter().all(fits) {
            chosen.push(mask);
            networks(size, choices, chosen, found);
            chosen.pop();
        }
    }
}

pub fn solutions(size: Size, masks: &[u8]) -> Vec<Vec<u8>> {
    let (choices, mut found): (Vec<_>, _) = (masks.iter().map(|&m| turns(m)).collect(), Vec::new());
    networks(size, &choices, &mut Vec::new(), &mut found);
    found
}

/// Every spanning tree without a cross.
pub fn trees(size: Size) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    networks(size, &vec![(1..15).collect(); size.area()], &mut Vec::new(), &mut found);
    let ends = |masks: &[u8]| masks.iter().map(|mask| mask.count_ones() as usize).sum::<usize>();
    found.retain(|masks| ends(masks) == 2 * (size.area() - 1));
    found
}

/// A spanning tree that may have crosses, and any number of solutions.
pub fn random_tree(size: Size, rng: &mut Rng) -> Vec<u8> {
    let mut borders: Vec<_> =
        size.cells().flat_map(|at| [(at, Side::East), (at, Side::South)]).collect();
    borders.retain(|&(at, side)| size.contains(at.step(side)));
    rng.shuffle(&mut borders);
    let (mut masks, mut groups) = (vec![0; size.area()], Vec::from_iter(0..size.area()));
    for (at, side) in borders {
        let (from, to) = (size.index(at), size.index(at.step(side)));
        let (kept, gone) = (groups[from], groups[to]);
        if kept != gone {
            groups.iter_mut().filter(|group| **group == gone).for_each(|group| *group = kept);
            masks[from] |= 1 << side as u8;
            masks[to] |= 1 << side.opposite() as u8;
        }
    }
    masks
}

/// Whether agreement between neighbours is enough to settle every cell.
pub fn falls_to_neighbours(size: Size, masks: &[u8]) -> bool {
    let mut ways: Vec<_> = masks.iter().map(|&mask| turns(mask)).collect();
    loop {
        let mut changed = false;
        for (at, side) in size.cells().flat_map(|at| Side::ALL.map(|side| (at, side))) {
            let to = at.step(side);
            let theirs = if size.contains(to) { ways[size.index(to)].clone() } else { vec![0] };
            let mine = &mut ways[size.index(at)];
            let before = mine.len();
            mine.retain(|&way| {
                theirs.iter().any(|&t| opens(t, side.opposite()) == opens(way, side))
            });
            changed |= mine.len() < before;
        }
        if !changed {
            return ways.iter().all(|ways| ways.len() == 1);
        }
    }
}

/// The masks of the board turned or mirrored.
pub fn image(size: Size, masks: &[u8], way: Symmetry) -> Vec<u8> {
    let mut image = vec![0; masks.len()];
    for at in size.cells() {
        let to = way.cell(at, size);
        for side in Side::ALL.into_iter().filter(|&side| opens(masks[size.index(at)], side)) {
            let beyond = way.cell(at.step(side), size);
            let side = Side::ALL.into_iter().find(|&side| to.step(side) == beyond).unwrap();
            image[way.size(size).index(to)] |= 1 << side as u8;
        }
    }
    image
}
