//! What a solver knows: the clues, the lines, the open edges, and where each path ends.

use super::plane::{Plane, REACH, at_least, row_places, rows_near};
use super::rules::{Board, HIGHEST_CLUE};
use super::techniques::LADDER;
use crate::kit::board::Feature;
use crate::kit::logic::{Contradiction, EMPTY, Fact, Knowledge, NO, Reason, Technique, Value, YES};
use crate::kit::{Cell, Difficulty, Side, Size, cell};
use crate::words::Phrase;
use std::array;

#[derive(Clone)]
pub struct Known {
    pub lattice: Size,
    pub lines: Plane,
    /// An edge that is neither a line nor open is a cross, as is every edge off the board.
    pub open: Plane,
    /// The cells that hold each number.
    pub clues: [Plane; HIGHEST_CLUE as usize + 1],
    /// The dots that one line reaches.
    pub loose_ends: Plane,
    /// The dots that any line reaches.
    reached: Plane,
    /// For each loose end, the row and column of its path's other end.
    far_ends: [[[u8; 2]; 32]; 32],
    /// The rows, as bits, near which something has changed since they were last counted.
    pub uncounted: u64,
    /// The same since they were last searched for patterns.
    pub unsearched: u64,
    paths: u32,
    is_solved: bool,
}

/// What counting says of the cells or the dots of one row of the lattice.
#[derive(Default)]
pub struct Verdict {
    /// Those whose open edges are all lines.
    pub fill: u64,
    /// Those whose open edges are all crosses.
    pub cross: u64,
    pub broken: u64,
}

impl Known {
    /// A board with no clues yet.
    pub fn blank(lattice: Size) -> Self {
        let mut open = Plane::EMPTY;
        for row in 0..lattice.rows {
            (1 - row % 2..lattice.cols).step_by(2).for_each(|col| open.flip(cell(row, col)));
        }
        Self {
            lattice,
            lines: Plane::EMPTY,
            open,
            clues: [Plane::EMPTY; _],
            loose_ends: Plane::EMPTY,
            reached: Plane::EMPTY,
            far_ends: [[[0; 2]; _]; _],
            uncounted: 0,
            unsearched: 0,
            paths: 0,
            is_solved: false,
        }
    }

    pub fn of(board: &Board) -> Self {
        let mut known = Self::blank(board.lattice());
        board.placed_clues().for_each(|(at, clue)| known.flip_clue(at, clue));
        known
    }

    /// Gives a cell its clue, or takes it away again.
    pub fn flip_clue(&mut self, at: Cell, clue: u8) {
        self.clues[usize::from(clue)].flip(at);
        self.touch(at);
    }

    fn touch(&mut self, at: Cell) {
        self.uncounted |= rows_near(at.row, 1);
        self.unsearched |= rows_near(at.row, REACH);
    }

    pub fn clue(&self, at: Cell) -> Option<u8> {
        self.clues.iter().position(|cells| cells.has(at)).map(|clue| clue as u8)
    }

    pub fn mark(&self, edge: Cell) -> Value {
        match (self.lines.has(edge), self.open.has(edge)) {
            (true, _) => YES,
            (false, true) => EMPTY,
            (false, false) => NO,
        }
    }

    /// Every member of one of its planes, row by row.
    pub fn places(&self, plane: &Plane) -> impl Iterator<Item = Cell> {
        (0..self.lattice.rows).flat_map(|row| row_places(row, plane.row(row)))
    }

    /// The open edges round a cell or a dot.
    pub fn open_round(&self, at: Cell) -> impl Iterator<Item = Cell> + use<> {
        let edges = Side::ALL.map(|side| Some(at.step(side)).filter(|&edge| self.open.has(edge)));
        edges.into_iter().flatten()
    }

    pub fn verdict(&self, row: i32) -> Verdict {
        let (lines, open) = (self.lines.beside(row), self.open.beside(row));
        let (drawn, has_open) = (at_least(lines), at_least(open)[1]);
        let possible = at_least(array::from_fn(|side| lines[side] | open[side]));
        if row % 2 == 0 {
            return Verdict {
                fill: has_open & drawn[1] & !possible[3],
                cross: has_open & (drawn[2] | !possible[2]),
                broken: drawn[3] | drawn[1] & !possible[2],
            };
        }
        let mut verdict = Verdict::default();
        for (clue, cells) in self.clues.iter().map(|cells| cells.row(row)).enumerate() {
            verdict.fill |= cells & has_open & !possible[clue + 1];
            verdict.cross |= cells & has_open & drawn[clue];
            verdict.broken |= cells & (drawn[clue + 1] | !possible[clue]);
        }
        verdict
    }

    /// Whether a dot has its two lines.
    pub const fn is_passed(&self, dot: Cell) -> bool {
        self.reached.has(dot) && !self.loose_ends.has(dot)
    }

    /// The other end of the path that ends at a dot. A dot with no line is a path by itself.
    pub fn far_end(&self, dot: Cell) -> Cell {
        let [row, col] = self.far_ends[dot.row as usize / 2][dot.col as usize / 2];
        if self.loose_ends.has(dot) { cell(row.into(), col.into()) } else { dot }
    }

    /// Whether a line on this edge, which joins the two ends of a path, would win.
    pub fn is_finished_by(&self, edge: Cell) -> bool {
        let is_met = |at: Cell, clue| {
            let edges = Side::ALL.map(|side| at.step(side)).into_iter();
            edges.filter(|&side| side == edge || self.lines.has(side)).count() == clue
        };
        let mut clues = self.clues.iter().enumerate();
        self.paths == 1 && clues.all(|(clue, cells)| self.places(cells).all(|at| is_met(at, clue)))
    }

    /// Makes an open edge a line or a cross.
    pub fn settle(&mut self, edge: Cell, mark: Value) -> Result<(), Contradiction> {
        if !self.open.has(edge) {
            return Err(Contradiction);
        }
        self.open.flip(edge);
        self.touch(edge);
        if mark == YES { self.add_line(edge) } else { Ok(()) }
    }

    fn add_line(&mut self, edge: Cell) -> Result<(), Contradiction> {
        let dots = Feature::ends(edge);
        let [first, last] = dots.map(|dot| self.far_end(dot));
        if first == dots[1] {
            if !self.is_finished_by(edge) {
                return Err(Contradiction);
            }
            (self.is_solved, self.open) = (true, Plane::EMPTY);
        }
        self.lines.flip(edge);
        self.paths += 1;
        for dot in dots {
            match (self.loose_ends.has(dot), self.reached.has(dot)) {
                (true, _) => self.paths -= 1,
                (false, true) => return Err(Contradiction),
                (false, false) => self.reached.flip(dot),
            }
            self.loose_ends.flip(dot);
        }
        for (end, far) in [(first, last), (last, first)] {
            self.far_ends[end.row as usize / 2][end.col as usize / 2] =
                [far.row as u8, far.col as u8];
        }
        Ok(())
    }

    /// The facts that these edges have a mark.
    pub fn facts<E: IntoIterator<Item = Cell>>(
        &self,
        edges: E,
        mark: Value,
    ) -> impl Iterator<Item = Fact> + use<E> {
        let lattice = self.lattice;
        edges.into_iter().map(move |edge| Fact::Is(lattice.index(edge), mark))
    }

    /// A reason, shown by whichever of `witnesses` are on the board.
    pub fn reason(&self, say: Phrase, witnesses: &[Cell]) -> Reason {
        let on_board = witnesses.iter().filter(|&&at| self.lattice.contains(at));
        Reason::new(say, on_board.map(|&at| self.lattice.index(at)).collect())
    }

    /// The name of the cell at or beside a place.
    pub fn name(&self, at: Cell) -> Phrase {
        Feature::cell_near(at, self.lattice).into()
    }
}

impl Knowledge for Known {
    const LADDER: &[Technique<Self>] = LADDER;
    const SEARCH_WITH: Difficulty = Difficulty::Hard;

    fn value(&self, target: usize) -> Value {
        self.mark(self.lattice.cell(target))
    }

    fn learn(&mut self, fact: Fact) -> Result<(), Contradiction> {
        let Fact::Is(target, mark) = fact else { return Ok(()) };
        self.settle(self.lattice.cell(target), mark)
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Guesses go row by row, so that a wrong one is soon hemmed in.
    fn branches(&self) -> Option<[Fact; 2]> {
        let target = self.lattice.index(self.places(&self.open).next()?);
        Some([Fact::Is(target, NO), Fact::Is(target, YES)])
    }
}
