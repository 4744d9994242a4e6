//! The board, what a spin does to it, and the score.

use crate::kit::{Cell, Size, Status, Turn};
use crate::words::Phrase;
use std::ops::RangeInclusive;

/// The longest side of a board.
pub const MAX_SIDE: i32 = 11;
/// The lengths that a board's sides may have.
pub const SIDES: RangeInclusive<i32> = 2..=MAX_SIDE;
/// The most dots on a board. With the longest side, this bounds the work of a whole search.
pub const MAX_DOTS: usize = 10;
/// The undos in one attempt.
pub const UNDOS: u32 = 3;

/// Dots and as many anchors, each on a cell of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(super) size: Size,
    /// In reading order, which says nothing of the answer.
    pub(super) dots: Vec<Cell>,
    /// In reading order too.
    pub(super) anchors: Vec<Cell>,
}

/// Why some dots and anchors are not a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Size,
    Unequal,
    Count,
    Outside(Cell),
    Shared(Cell),
}

impl Board {
    /// Takes the cells in any order.
    pub fn new(size: Size, dots: &[Cell], anchors: &[Cell]) -> Result<Self, Flaw> {
        if !size.is_within(&SIDES) {
            return Err(Flaw::Size);
        }
        if dots.len() != anchors.len() {
            return Err(Flaw::Unequal);
        }
        if !(1..=MAX_DOTS).contains(&dots.len()) {
            return Err(Flaw::Count);
        }
        let mut board = Self { size, dots: Vec::new(), anchors: Vec::new() };
        for (index, &at) in dots.iter().chain(anchors).enumerate() {
            if !size.contains(at) {
                return Err(Flaw::Outside(at));
            }
            if board.dots.contains(&at) || board.anchors.contains(&at) {
                return Err(Flaw::Shared(at));
            }
            let list = if index < dots.len() { &mut board.dots } else { &mut board.anchors };
            list.insert(list.partition_point(|&other| other < at), at);
        }
        Ok(board)
    }
}

/// A quarter turn of the loose dots about a pin.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "press", derive(serde::Serialize, serde::Deserialize))]
pub struct Spin {
    pub pin: Cell,
    pub turn: Turn,
}

/// What becomes of a dot where it comes down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Loose,
    Pinned,
    Crash,
}

/// Where a spin brings each loose dot down. Ghosts, the buttons' notes and moves all come from this.
pub struct Forecast(pub Vec<(Cell, Fate)>);

impl Forecast {
    /// How many dots the spin pins, or `None` if it crashes.
    pub fn pins(&self) -> Option<u32> {
        self.0.iter().try_fold(0, |pins, &(_, fate)| {
            (fate != Fate::Crash).then_some(pins + u32::from(fate == Fate::Pinned))
        })
    }
}

/// A position, and the tally of the attempt that reached it.
#[derive(Clone, Debug, Default)]
pub struct State {
    pub(super) loose: Vec<Cell>,
    /// In the order in which they were pinned.
    pub(super) pinned: Vec<Cell>,
    /// How many of those the last spin pinned.
    pub(super) just_pinned: usize,
    pub(super) last: Option<Spin>,
    /// Whether the last spin crashed. The dots are then where they were before it.
    pub(super) crashed: bool,
    /// Quarter turns clockwise, less those anticlockwise.
    pub(super) wound: i32,
    pub(super) moves: u32,
    pub(super) undos: u32,
    /// The score for pinning, without the bonus for a win.
    points: u32,
}

impl State {
    pub fn start(board: &Board) -> Self {
        Self { loose: board.dots.clone(), ..Self::default() }
    }

    pub fn status(&self) -> Status {
        match (self.crashed, self.loose.is_empty()) {
            (true, _) => Status::Lost,
            (false, true) => Status::Won,
            (false, false) => Status::Playing,
        }
    }

    pub fn forecast(&self, board: &Board, spin: Spin) -> Forecast {
        let mut landings = Vec::with_capacity(self.loose.len());
        for dot in &self.loose {
            let at = dot.turned(spin.pin, spin.turn);
            let fate = if !board.size.contains(at) || self.pinned.contains(&at) {
                Fate::Crash
            } else if board.anchors.contains(&at) {
                Fate::Pinned
            } else {
                Fate::Loose
            };
            landings.push((at, fate));
        }
        let mut forecast = Forecast(landings);
        // A spin that crashes pins nothing.
        if forecast.pins().is_none() {
            for (_, fate) in forecast.0.iter_mut().filter(|(_, fate)| *fate == Fate::Pinned) {
                *fate = Fate::Loose;
            }
        }
        forecast
    }

    /// Makes a move. A crash is a move like any other, and loses.
    pub fn spin(&mut self, board: &Board, spin: Spin) -> Result<(), Phrase> {
        if self.status() != Status::Playing {
            return Err(Phrase::key("pinwheel.over"));
        }
        if !board.size.contains(spin.pin) {
            return Err(Phrase::key("pinwheel.pin-outside"));
        }
        let forecast = self.forecast(board, spin);
        self.moves += 1;
        self.last = Some(spin);
        let pins = forecast.pins();
        self.just_pinned = pins.unwrap_or(0) as usize;
        let Some(pins) = pins else {
            self.crashed = true;
            return Ok(());
        };
        self.loose.clear();
        for (at, fate) in forecast.0 {
            match fate {
                Fate::Pinned => self.pinned.push(at),
                _ => self.loose.push(at),
            }
        }
        self.wound += spin.turn.quarters();
        self.points += points(pins);
        Ok(())
    }

    /// Whether the same cells hold loose dots and pinned ones.
    pub fn looks_like(&self, other: &Self) -> bool {
        let same = |a: &[Cell], b: &[Cell]| a.len() == b.len() && a.iter().all(|at| b.contains(at));
        self.crashed == other.crashed
            && same(&self.loose, &other.loose)
            && same(&self.pinned, &other.pinned)
    }

    pub fn undos_left(&self) -> u32 {
        if self.crashed { 0 } else { UNDOS.saturating_sub(self.undos) }
    }

    /// The score so far. `par` is asked for only once the game is won.
    pub fn score(&self, par: impl FnOnce() -> u32) -> u32 {
        if self.status() != Status::Won {
            return self.points;
        }
        // No win is shorter than par, whatever a forged code says.
        let (par, moves) = (u64::from(par().min(self.moves)), u64::from(self.moves));
        self.points + 1000 + ((2000 * par + moves) / (2 * moves)) as u32
    }
}

/// What one spin scores for pinning this many dots: 100 each, and 150 for each pair.
pub const fn points(pins: u32) -> u32 {
    100 * pins + 75 * pins * pins.saturating_sub(1)
}
