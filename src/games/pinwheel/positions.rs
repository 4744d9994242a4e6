//! The positions of one board, arranged so that a search can take dozens of them at a time.
//!
//! The loose dots keep their shape. So a position is a *stage* (which dots are loose, and which
//! anchors are free), the way that the shape faces, and the square of its first dot, the *lead*.
//! Within a stage and a facing, any question about all positions has a set of squares as its answer.

use super::rules::MAX_DOTS;
use super::squares::{Ground, SQUARES, Square, Squares, colour, square};
use crate::kit::logic::members;
use crate::kit::{Cell, Size, Turn, cell};

/// Quarter turns clockwise from the start, 0 to 3.
pub type Facing = usize;

pub const fn turned(facing: Facing, turn: Turn) -> Facing {
    facing.wrapping_add_signed(turn.quarters() as isize) % 4
}

/// Where the whole starting shape would lie, had none of its dots been pinned.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    pub facing: Facing,
    /// What to add to the shape's squares, once it is turned about the board's corner.
    shift: Square,
}

/// The loose dots and the free anchors, a bit each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Left {
    pub dots: u16,
    anchors: u16,
}

impl Left {
    pub const fn includes(self, other: Self) -> bool {
        other.dots & !self.dots == 0 && other.anchors & !self.anchors == 0
    }
}

/// What is left to pin, and by facing, where its lead may come down.
#[derive(Clone, Copy, Default)]
pub struct Stage {
    pub left: Left,
    /// The colour of the lead.
    pub colour: usize,
    /// Where no dot crashes.
    pub safe: [Squares; 4],
    /// Where, of those, some dot is pinned.
    pub pinning: [Squares; 4],
    /// Where every dot is.
    pub winning: [Squares; 4],
}

/// One board's stages, each worked out when it is first met. Its memory serves many boards.
pub struct Positions {
    pub ground: &'static Ground,
    /// The first is the stage at the start.
    pub stages: Vec<Stage>,
    /// By [`Positions::key`], one more than a stage's place in `stages`; or 0.
    places: Vec<u32>,
    count: usize,
    /// By facing, the square and the column of each dot, turned about the board's corner.
    shape: [[(Square, i32); MAX_DOTS]; 4],
    anchors: [Square; MAX_DOTS],
    /// The bit of the anchor on each square.
    anchor_bits: [u16; SQUARES],
    /// By colour, the cells that are neither anchors nor blocked from the start.
    plain: [Squares; 2],
}

impl Positions {
    /// The pose at the start.
    pub const START: Pose = Pose { facing: 0, shift: 0 };

    /// For boards of this size with `count` loose dots.
    pub fn new(size: Size, count: usize) -> Self {
        Self {
            ground: Ground::of(size),
            stages: Vec::with_capacity(64),
            places: vec![0; 1 << (2 * count)],
            count,
            shape: Default::default(),
            anchors: Default::default(),
            anchor_bits: [0; SQUARES],
            plain: Default::default(),
        }
    }

    /// Starts afresh from these loose dots, free anchors and pinned dots.
    pub fn load(&mut self, loose: &[Cell], free: &[Cell], pinned: &[Cell]) {
        while let Some(stage) = self.stages.pop() {
            let key = self.key(stage.left);
            self.places[key] = 0;
        }
        self.anchor_bits = [0; SQUARES];
        for (index, (&(mut dot), &anchor)) in loose.iter().zip(free).enumerate() {
            for shape in &mut self.shape {
                shape[index] = (square(dot), dot.col);
                dot = dot.turned(cell(0, 0), Turn::Cw);
            }
            self.anchors[index] = square(anchor);
            self.anchor_bits[square(anchor) as usize] = 1 << index;
        }
        self.plain = self.ground.cells;
        for &at in free.iter().chain(pinned) {
            let plain = &mut self.plain[colour(square(at))];
            *plain = *plain - Squares::only(square(at));
        }
        let all = (1 << self.count) - 1;
        self.place(Left { dots: all, anchors: all });
    }

    fn key(&self, left: Left) -> usize {
        usize::from(left.dots) << self.count | usize::from(left.anchors)
    }

    /// The place in `stages` of the stage with this much left, which must be something.
    #[inline]
    pub fn place(&mut self, left: Left) -> usize {
        let key = self.key(left);
        if self.places[key] == 0 {
            self.add_stage(left);
            self.places[key] = self.stages.len() as u32;
        }
        self.places[key] as usize - 1
    }

    fn add_stage(&mut self, left: Left) {
        let mut free = [Squares::NONE; 2];
        for anchor in members(left.anchors.into()).map(|index| self.anchors[index]) {
            free[colour(anchor)] |= Squares::only(anchor);
        }
        let open = [self.plain[0] | free[0], self.plain[1] | free[1]];
        let colour = colour(self.lead(left, Self::START));
        let mut stage = Stage { left, colour, ..Stage::default() };
        for (facing, shape) in self.shape.iter().enumerate() {
            let (lead, lead_col) = shape[left.dots.trailing_zeros() as usize];
            let (mut safe, mut pinning, mut winning) = (Squares::ALL, Squares::NONE, Squares::ALL);
            let (mut west, mut east) = (0, 0);
            for (dot, col) in members(left.dots.into()).map(|index| shape[index]) {
                let caught = Squares::before(&free, dot - lead, colour);
                safe = safe & Squares::before(&open, dot - lead, colour);
                (pinning, winning) = (pinning | caught, winning & caught);
                (west, east) = (west.max(lead_col - col), east.max(col - lead_col));
            }
            // This drops the squares at which a dot had wrapped round the side of the board.
            safe = safe & self.ground.columns(colour, west, self.ground.cols - east);
            stage.safe[facing] = safe;
            stage.pinning[facing] = safe & pinning;
            stage.winning[facing] = safe & winning;
        }
        self.stages.push(stage);
    }

    /// The square of the first loose dot.
    #[inline]
    pub fn lead(&self, left: Left, pose: Pose) -> Square {
        self.shape[pose.facing][left.dots.trailing_zeros() as usize].0 + pose.shift
    }

    /// The pose that has the first loose dot on `lead`.
    #[inline]
    pub fn pose(&self, left: Left, facing: Facing, lead: Square) -> Pose {
        Pose { facing, shift: lead - self.lead(left, Pose { facing, shift: 0 }) }
    }

    /// What is still left once the loose dots have come down in a safe pose.
    #[inline]
    pub fn land(&self, left: Left, pose: Pose) -> Left {
        let mut after = left;
        for index in members(left.dots.into()) {
            let anchor = self.anchor_bits[(self.shape[pose.facing][index].0 + pose.shift) as usize];
            after.anchors ^= anchor;
            after.dots ^= u16::from(anchor != 0) << index;
        }
        after
    }
}
