//! XY-wings and XYZ-wings: a pivot, and two of its peers that have two candidates each.

use super::reasons::rule_out;
use crate::games::sudoku::grid::Grid;
use crate::kit::board::regions::CellSet;
use crate::kit::logic::{Findings, Flow, Knowledge};
use crate::kit::pencil::digits::spelt_all;
use crate::words::Phrase;

/// The wings hold XZ and YZ, and the pivot XY or XYZ: `size` candidates. Whichever the pivot is, one
/// of the three is Z, so no cell that sees all of their Zs can be.
pub fn wings(grid: &mut Grid, found: &mut Findings, size: usize) -> Flow {
    let by_count: [CellSet; 4] = grid.by_count();
    let name = if size == 2 { "sudoku.xy-wing" } else { "sudoku.xyz-wing" };
    for pivot in by_count[size].iter() {
        let mut wings = (grid.rules.peers[pivot] & by_count[2]).iter();
        let in_pivot = grid.candidates(pivot);
        while let Some(first) = wings.next() {
            let in_first = grid.candidates(first);
            for second in wings.clone().filter(|_| !in_first.within(in_pivot).is_empty()) {
                let in_second = grid.candidates(second);
                let (digits, z) = (in_first.plus(in_second), in_first.within(in_second));
                if z.single().is_none() || in_pivot.plus(z) != digits {
                    continue;
                }
                let cells: CellSet = [pivot, first, second].into_iter().collect();
                let with_z = grid.holding(cells, z);
                rule_out(grid, found, z, grid.rules.seen_by_all(with_z), &|grid| {
                    let say =
                        Phrase::key("sudoku.wing").with(Phrase::key(name)).with(grid.name(pivot));
                    grid.reason(say.with(grid.names(with_z)).with(spelt_all(z)), cells, digits)
                })?;
            }
        }
    }
    Ok(())
}
