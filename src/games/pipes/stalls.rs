//! Where a board's reasoning got harder, which is what grades it.

use super::network::{Plot, Slot};

/// The places where reasoning from neighbours ran out, and a loop or an island had to be ruled out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stalls {
    pub count: usize,
    /// A bit for each quarter of the board that holds one.
    quarters: u8,
}

impl Stalls {
    /// Counts one stall, which lies at the middle of the cells that were ruled on.
    pub fn add(&mut self, plot: Plot, slots: impl Iterator<Item = Slot>) {
        let (mut down, mut across) = (0, 0);
        for at in slots.map(|slot| plot.cell(slot)) {
            down += 2 * at.row + 1 - plot.size.rows;
            across += 2 * at.col + 1 - plot.size.cols;
        }
        self.count += 1;
        // A stall on a middle line is in no quarter, so a mirrored board has the same grade.
        if down != 0 && across != 0 {
            self.quarters |= 1 << (2 * u8::from(down > 0) + u8::from(across > 0));
        }
    }

    /// How many quarters of the board hold one.
    pub const fn spread(self) -> u32 {
        self.quarters.count_ones()
    }
}
