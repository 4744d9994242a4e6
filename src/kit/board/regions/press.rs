//! Regions at build time: read from records and typed boards, compared, and reshaped.

use super::{CellSet, Regions, each_inner_edge};
use crate::kit::board::{Size, Symmetry, column_name};
use crate::kit::{Rng, size, typed};
use crate::problem::Problem;

impl Regions {
    /// The regions of cells with equal labels. `noun` is what the game calls one.
    pub fn labelled<T: PartialEq>(size: Size, labels: &[T], noun: &str) -> Result<Self, Problem> {
        if labels.len() != size.area() {
            let (area, count) = (size.area(), labels.len());
            let fact = format!("a {size} board has {area} cells, but its {noun}s list {count}");
            return Err(Problem::new(fact).hint(format!("give each cell's {noun}, row by row")));
        }
        let regions = Self::joining(size, |a, b| labels[a] == labels[b]);
        let firsts: Vec<_> = regions.cells.iter().filter_map(|cells| cells.first()).collect();
        for (number, &first) in firsts.iter().enumerate() {
            if let Some(&other) =
                firsts[..number].iter().find(|&&cell| labels[cell] == labels[first])
            {
                let (a, b) = (size.cell(other).name(), size.cell(first).name());
                return Err(Problem::new(format!(
                    "{a} and {b} are in one {noun}, but are not joined"
                ))
                .hint(format!("the cells of a {noun} are joined side to side")));
            }
        }
        Ok(regions)
    }

    /// The regions that a generator has made: each in one piece, and together the whole board.
    pub fn from_sets(size: Size, sets: &[CellSet]) -> Self {
        let mut labels = vec![0; size.area()];
        for (label, cells) in sets.iter().enumerate() {
            cells.iter().for_each(|cell| labels[cell] = label);
        }
        Self::joining(size, |a, b| labels[a] == labels[b])
    }

    /// What a typed board calls a region: `A` to `Z`, then `AA`.
    pub fn label(region: usize) -> String {
        column_name(region as i32)
    }

    /// A line for each row, with each cell's label.
    pub fn write_rows(&self) -> String {
        let width = Self::label(self.cells.len().saturating_sub(1)).len();
        let mut text = String::new();
        for row in self.numbers.chunks(self.size.cols as usize) {
            let padded = |&number: &u8| format!("{:width$}", Self::label(number.into()));
            text += row.iter().map(padded).collect::<Vec<_>>().join(" ").trim_end();
            text.push('\n');
        }
        text
    }

    /// The size and the labels, in upper case, of rows as people type them: words with spaces
    /// between them, or single characters without.
    pub fn read_rows<'a>(
        rows: impl IntoIterator<Item = &'a str>,
    ) -> Result<(Size, Vec<String>), Problem> {
        let (mut shape, mut labels) = (size(0, 0), Vec::new());
        for row in rows {
            let before = labels.len();
            if row.contains(char::is_whitespace) {
                labels.extend(row.split_whitespace().map(str::to_uppercase));
            } else {
                labels.extend(row.chars().map(|label| label.to_uppercase().collect()));
            }
            shape = typed::with_row(shape, labels.len() - before, "letter")?;
        }
        Ok((shape, labels))
    }

    /// Each cell's region as the board lies once it is turned or mirrored, numbered afresh.
    pub fn reading(&self, way: Symmetry) -> Vec<u8> {
        let (mut renumbered, mut met) = (vec![None; self.cells.len()], 0);
        let number = |at| {
            *renumbered[self.of(self.size.index(at))].get_or_insert_with(|| {
                met += 1;
                (met - 1_usize) as u8
            })
        };
        way.cells(self.size).map(number).collect()
    }
}

/// Which cells share a side, for generators that grow and reshape regions.
pub struct Neighbours(Vec<CellSet>);

impl Neighbours {
    pub fn new(size: Size) -> Self {
        let mut beside = vec![CellSet::NONE; size.area()];
        each_inner_edge(size, |a, b| {
            beside[a] |= CellSet::only(b);
            beside[b] |= CellSet::only(a);
        });
        Self(beside)
    }

    pub fn of(&self, cell: usize) -> CellSet {
        self.0[cell]
    }

    /// The other cells that share a side with any of these.
    pub fn around(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::NONE, |around, cell| around | self.0[cell]) - cells
    }

    /// A shortest way through `free` cells from `start` to one of the `goals`, with both its ends.
    pub fn way(
        &self,
        start: CellSet,
        goals: CellSet,
        free: CellSet,
        rng: &mut Rng,
    ) -> Option<CellSet> {
        let (mut rings, mut unseen) = (vec![start], free | goals);
        while !rings[rings.len() - 1].meets(goals) {
            let ring = self.around(rings[rings.len() - 1]) & unseen;
            if ring.is_empty() {
                return None;
            }
            unseen -= ring;
            rings.push(ring);
        }
        let (mut way, mut choices) = (CellSet::NONE, goals);
        for ring in rings.into_iter().rev() {
            let cell = (ring & choices).pick(rng)?;
            way |= CellSet::only(cell);
            choices = self.of(cell);
        }
        Some(way)
    }

    /// Whether these cells are in one piece.
    pub fn are_joined(&self, cells: CellSet) -> bool {
        let mut newest: CellSet = cells.first().into_iter().collect();
        let mut unreached = cells - newest;
        while !newest.is_empty() {
            newest = self.around(newest) & unreached;
            unreached -= newest;
        }
        unreached.is_empty()
    }
}

impl CellSet {
    /// One of its cells, if it has any.
    pub fn pick(self, rng: &mut Rng) -> Option<usize> {
        self.iter().nth(rng.below(self.count()))
    }
}
