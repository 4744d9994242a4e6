//! A random loop, as the region of cells inside it.

use crate::games::slitherlink::plane::Plane;
use crate::kit::{Cell, Rng, Side, Size, cell};

/// How often in a hundred a cell changes sides, by how many of its edges the loop has. With one the
/// loop grows, and with three it shrinks, which leaves room for the 0s that a solver starts from.
const CHANCES: [usize; 5] = [0, 100, 50, 22, 0];

/// Cells that hang together, have no hole, and never meet only at a corner.
pub struct Region {
    size: Size,
    inside: Plane,
}

impl Region {
    pub fn random(size: Size, rng: &mut Rng) -> Self {
        let mut region = Self { size, inside: Plane::EMPTY };
        let is_middle = |place: i32, side: i32| (side / 4..side - side / 4).contains(&place);
        for at in size.cells() {
            if is_middle(at.row, size.rows) && is_middle(at.col, size.cols) {
                region.inside.flip(at);
            }
        }
        // The loop has to travel from where it starts to the middle and the sides.
        for _ in 0..size.area() * size.cols.max(size.rows) as usize {
            let at =
                cell(rng.below(size.rows as usize) as i32, rng.below(size.cols as usize) as i32);
            region.nudge(at, rng);
        }
        region
    }

    /// Changes the loop near a cell.
    pub fn stir(&mut self, centre: Cell, rng: &mut Rng) {
        for _ in 0..30 {
            let mut near = |place: i32| place + rng.below(5) as i32 - 2;
            let at = cell(near(centre.row), near(centre.col));
            if self.size.contains(at) {
                self.nudge(at, rng);
            }
        }
    }

    /// The loop stays one loop if it passes the cell in one stretch. The eight cells round it then
    /// change sides just twice.
    fn nudge(&mut self, at: Cell, rng: &mut Rng) {
        const RING: [(i32, i32); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
        let ring = RING.map(|(down, across)| self.inside.has(cell(at.row + down, at.col + across)));
        let changes = (0..8).filter(|&step| ring[step] != ring[(step + 1) % 8]).count();
        if changes == 2 && rng.chance(CHANCES[usize::from(self.clue(at))]) {
            self.inside.flip(at);
        }
    }

    fn has_line(&self, at: Cell, side: Side) -> bool {
        self.inside.has(at) != self.inside.has(at.step(side))
    }

    /// How many of a cell's sides the loop has.
    pub fn clue(&self, at: Cell) -> u8 {
        Side::ALL.into_iter().map(|side| u8::from(self.has_line(at, side))).sum()
    }

    /// A cell in a dead area: a block of four that has no line, or a side of the board that the
    /// loop does not reach.
    pub fn dead_spot(&self, rng: &mut Rng) -> Option<Cell> {
        let Size { cols, rows } = self.size;
        let is_dead = |&at: &Cell| {
            let block =
                [at, at.step(Side::East), at.step(Side::South), cell(at.row + 1, at.col + 1)];
            block.into_iter().all(|at| self.size.contains(at) && self.clue(at) == 0)
        };
        let row = |row| (0..cols).map(|col| cell(row, col)).collect();
        let col = |col| (0..rows).map(|row| cell(row, col)).collect();
        let sides: [Vec<_>; 4] = [row(0), row(rows - 1), col(0), col(cols - 1)];
        match sides.iter().find(|side| !side.iter().any(|&at| self.inside.has(at))) {
            Some(side) => rng.pick(side).copied(),
            None => self.size.cells().find(is_dead),
        }
    }
}
