//! Line logic: all that one clue says of its row or column. A line's cells are the bits of a word,
//! the first cell lowest, so that every place for a run is tried at once.

use crate::kit::logic::Contradiction;
use crate::words::Phrase;

/// As many as fit the longest line.
const MOST_RUNS: usize = 25;

/// The lengths of a line's runs, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clue {
    count: u8,
    runs: [u8; MOST_RUNS],
}

/// What is settled in a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks {
    pub filled: u64,
    pub crossed: u64,
}

impl Clue {
    /// The runs of these filled cells.
    pub const fn of(mut filled: u64) -> Self {
        let mut clue = Self { count: 0, runs: [0; _] };
        while filled != 0 {
            filled >>= filled.trailing_zeros();
            clue.runs[clue.count as usize] = filled.trailing_ones() as u8;
            clue.count += 1;
            filled >>= filled.trailing_ones();
        }
        clue
    }

    pub fn runs(&self) -> &[u8] {
        &self.runs[..usize::from(self.count)]
    }

    /// As it is printed: its runs, or 0 if it has none.
    pub fn numbers(&self) -> &[u8] {
        &self.runs[..usize::from(self.count.max(1))]
    }

    /// With another run at its end, if a line of this length has room for that.
    pub fn with(mut self, run: u32, length: i32) -> Option<Self> {
        let used: u32 = self.runs().iter().map(|&run| u32::from(run) + 1).sum();
        *self.runs.get_mut(usize::from(self.count))? = u8::try_from(run).ok()?;
        self.count += 1;
        (run > 0 && used + run <= length as u32).then_some(self)
    }

    /// The cells that are filled, and those that are not, in every way of laying the runs that
    /// agrees with `marks`.
    pub fn deduce(&self, length: i32, marks: Marks) -> Result<Marks, Contradiction> {
        // One more gap is supposed past the end, so that every run has a gap after it.
        let (cells, end) = (first_cells(length), 1 << (length + 1));
        let (may_fill, may_gap) = (cells & !marks.crossed, (end - 1) & !marks.filled);
        // Forwards: `free[n]` is how far the first n runs and any gaps after them can reach.
        let (mut free, mut starts) = ([0; MOST_RUNS + 1], [0; MOST_RUNS]);
        free[0] = onwards(1, may_gap);
        for (n, &run) in self.runs().iter().enumerate() {
            starts[n] = free[n] & room_for(run, may_fill) & may_gap >> run;
            free[n + 1] = onwards(starts[n] << (run + 1), may_gap);
        }
        if free[self.runs().len()] & end == 0 {
            return Err(Contradiction);
        }
        // Backwards: `rest` is where the runs that are left can be laid from.
        let mut rest = backwards(end, may_gap);
        let (mut fills, mut gaps) = (0, free[self.runs().len()] & rest >> 1);
        for (n, &run) in self.runs().iter().enumerate().rev() {
            let starts = starts[n] & rest >> (run + 1);
            rest = backwards(starts, may_gap);
            fills |= covered(run, starts);
            gaps |= starts << run | free[n] & rest >> 1;
        }
        Ok(Marks { filled: cells & !(gaps & may_gap), crossed: cells & !fills })
    }

    /// How many of its numbers are plainly done, from the start of the line and from its end.
    pub fn done(&self, length: i32, marks: Marks) -> [usize; 2] {
        if Self::of(marks.filled) == *self {
            return [self.numbers().len(), 0];
        }
        let open = first_cells(length) & !(marks.filled | marks.crossed);
        let head = Self::of(marks.filled & first_cells(open.trailing_zeros().min(63) as i32));
        let tail = Self::of(marks.filled & !first_cells(64 - open.leading_zeros() as i32));
        let is_same = |&(found, wanted): &(&u8, &u8)| found == wanted;
        let ahead = head.runs().iter().zip(self.runs()).take_while(is_same);
        let behind = tail.runs().iter().rev().zip(self.runs().iter().rev()).take_while(is_same);
        [ahead.count(), behind.count()]
    }
}

impl From<Clue> for Phrase {
    fn from(clue: Clue) -> Self {
        Self::Sentences(clue.numbers().iter().map(|&run| u32::from(run).into()).collect())
    }
}

pub const fn first_cells(count: i32) -> u64 {
    (1 << count) - 1
}

/// These places, and those that they reach by going on over `gaps`. The carry of a sum does that.
const fn onwards(places: u64, gaps: u64) -> u64 {
    ((places & gaps) + gaps) ^ gaps | places
}

/// These places, and those from which they are reached by going on over `gaps`.
fn backwards(mut places: u64, mut gaps: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        places |= places >> stride & gaps;
        gaps &= gaps >> stride;
    }
    places
}

/// The places where `run` of these cells in a row begin.
const fn room_for(run: u8, mut cells: u64) -> u64 {
    let mut length = 1;
    while 2 * length <= run {
        cells &= cells >> length;
        length *= 2;
    }
    cells & cells >> (run - length)
}

/// The cells that a run covers from any of these starts.
const fn covered(run: u8, mut cells: u64) -> u64 {
    let mut length = 1;
    while 2 * length <= run {
        cells |= cells << length;
        length *= 2;
    }
    cells | cells << (run - length)
}
