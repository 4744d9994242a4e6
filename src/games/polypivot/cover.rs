//! The exact-cover search: one place for each piece, so that each cell is covered once.
//!
//! A need is a cell to cover or a piece to place, and a place is the set of needs that it meets.
//! Each level of the search keeps its own list of the places that still fit, which shrinks fast.

use super::bits::{Bits, Tally};
use super::reach::Frame;
use super::rules::{Board, Pose};
use crate::kit::{Cell, Size};

/// Somewhere inside the target for a piece. No two of a piece's places cover the same cells.
#[derive(Clone, Copy)]
pub struct Place {
    pub piece: usize,
    pub facing: usize,
    /// The top left of its box, with the target's cells counted row by row.
    pub corner: usize,
    pub moves: u32,
}

impl Place {
    /// Adds the places that a piece has among some poses, each given with the moves that it takes.
    /// A symmetric piece can cover the same cells in several poses: the first counts.
    pub fn list(
        piece: usize,
        frame: &Frame,
        target: Size,
        poses: impl Iterator<Item = (Pose, u16)>,
        places: &mut Vec<Self>,
    ) {
        let (period, mut facings_at) = (frame.period(), vec![0u8; target.area()]);
        poses.filter(|&(pose, _)| frame.is_within(pose, target, 0)).for_each(|(pose, moves)| {
            let (corner, facing) = (target.index(frame.corner(pose)), pose.facing() & (period - 1));
            if facings_at[corner] >> facing & 1 == 0 {
                facings_at[corner] |= 1 << facing;
                places.push(Self { piece, facing, corner, moves: moves.into() });
            }
        });
    }

    /// The cells that its piece covers there.
    pub fn cells(&self, board: &Board) -> Vec<Cell> {
        let corner = board.target.cell(self.corner);
        let pose = Frame::of(&board.pieces[self.piece]).cornered(corner, self.facing);
        board.cells_at(self.piece, pose)
    }
}

#[derive(Default)]
pub struct Covers {
    /// 0, 1, or 2 for more than one.
    pub count: u32,
    /// The cheapest found.
    pub best: Vec<Place>,
}

/// Each piece's places must come cheapest first. `None` if the search would have to look at more
/// than `budget` of them.
pub fn search(board: &Board, places: &[Place], budget: usize) -> Option<Covers> {
    match (board.target.area() + board.pieces.len()).div_ceil(64) {
        // Narrow sets are faster, but the browser is sent the widest alone.
        ..=2 if cfg!(feature = "press") => Search::<2>::run(board, places, budget),
        3..=4 if cfg!(feature = "press") => Search::<4>::run(board, places, budget),
        _ => Search::<7>::run(board, places, budget),
    }
}

#[derive(Clone, Copy)]
struct Candidate<const WORDS: usize> {
    needs: Bits<WORDS>,
    place: usize,
}

/// `retain` without its branch, which the processor cannot predict here.
fn drop_meeting<const WORDS: usize>(fitting: &mut Vec<Candidate<WORDS>>, met: Bits<WORDS>) {
    let (all, mut kept) = (&mut fitting[..], 0);
    for index in 0..all.len() {
        let candidate = all[index];
        all[kept] = candidate;
        kept += usize::from(!candidate.needs.meets(met));
    }
    fitting.truncate(kept);
}

struct Search<'a, const WORDS: usize> {
    places: &'a [Place],
    budget: usize,
    cells: Bits<WORDS>,
    /// Lists that finished levels have handed back.
    spare: Vec<Vec<Candidate<WORDS>>>,
    chosen: Vec<usize>,
    found: Covers,
    least_moves: u32,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    fn run(board: &Board, places: &'a [Place], budget: usize) -> Option<Covers> {
        let area = board.target.area();
        let (mut fitting, mut shapes) = (Vec::with_capacity(places.len()), Vec::new());
        for (piece, frame) in board.pieces.iter().map(Frame::of).enumerate() {
            let facings = [0, 1, 2, 3].map(|facing| frame.stencil::<WORDS>(facing, board.target));
            shapes.push((facings, Bits::of([area + piece].into_iter())));
        }
        for (place, &Place { piece, facing, corner, .. }) in places.iter().enumerate() {
            let (stencils, piece) = &shapes[piece];
            let needs = *piece | stencils[facing].shifted(corner as isize);
            fitting.push(Candidate { needs, place });
        }
        let mut search = Self {
            places,
            budget,
            cells: Bits::below(area),
            spare: Vec::new(),
            chosen: Vec::new(),
            found: Covers::default(),
            least_moves: u32::MAX,
        };
        search.respect_claims(&mut fitting, board.pieces.len());
        search.descend(&mut fitting, Bits::below(area + board.pieces.len()))?;
        Some(search.found)
    }

    /// A cell that a piece covers wherever it goes is no use to any other.
    fn respect_claims(&self, fitting: &mut Vec<Candidate<WORDS>>, pieces: usize) {
        let piece = |candidate: &Candidate<WORDS>| self.places[candidate.place].piece;
        let mut claims = vec![self.cells; pieces];
        for candidate in fitting.iter() {
            claims[piece(candidate)] = claims[piece(candidate)] & candidate.needs;
        }
        let claimed = claims.iter().fold(Bits::NONE, |all, &claim| all | claim);
        fitting.retain(|candidate| !candidate.needs.meets(claimed & !claims[piece(candidate)]));
    }

    /// Finds the ways to meet the `open` needs. `None` once the budget is spent.
    fn descend(
        &mut self,
        fitting: &mut Vec<Candidate<WORDS>>,
        mut open: Bits<WORDS>,
    ) -> Option<()> {
        let need = loop {
            if open.is_empty() {
                self.keep_cover();
                return Some(());
            }
            self.budget = self.budget.checked_sub(fitting.len())?;
            let tally = Tally::of(fitting, |candidate| candidate.needs);
            match tally.rarest(open) {
                (0, _) => return Some(()),
                // A need that only one place meets forces that place.
                (1, forcing) => {
                    for candidate in fitting.iter().filter(|each| each.needs.meets(forcing)) {
                        if candidate.needs.meets(!open) {
                            return Some(());
                        }
                        open = open & !candidate.needs;
                        self.chosen.push(candidate.place);
                    }
                    drop_meeting(fitting, !open);
                }
                _ => break tally.rarest(open & self.cells).1.first()?,
            }
        };
        let (depth, mut rest) = (self.chosen.len(), self.spare.pop().unwrap_or_default());
        for taken in fitting.iter().filter(|candidate| candidate.needs.has(need)) {
            if self.is_settled(fitting) {
                break;
            }
            self.budget = self.budget.checked_sub(fitting.len())?;
            rest.clone_from(fitting);
            drop_meeting(&mut rest, taken.needs);
            self.chosen.push(taken.place);
            self.descend(&mut rest, open & !taken.needs)?;
            self.chosen.truncate(depth);
        }
        self.spare.push(rest);
        Some(())
    }

    fn chosen_moves(&self) -> u32 {
        self.chosen.iter().map(|&place| self.places[place].moves).sum()
    }

    fn keep_cover(&mut self) {
        self.found.count = 2.min(self.found.count + 1);
        if self.chosen_moves() < self.least_moves {
            self.least_moves = self.chosen_moves();
            self.found.best = self.chosen.iter().map(|&place| self.places[place]).collect();
        }
    }

    /// Whether nothing below here can change the outcome. Once two covers are known, only a cheaper
    /// one can, and no piece can do better than the first of its places that still fits.
    fn is_settled(&self, fitting: &[Candidate<WORDS>]) -> bool {
        if self.found.count < 2 {
            return false;
        }
        let (mut least, mut counted) = (self.chosen_moves(), 0u64);
        for place in fitting.iter().map(|candidate| self.places[candidate.place]) {
            if counted >> place.piece & 1 == 0 {
                counted |= 1 << place.piece;
                least += place.moves;
            }
        }
        least >= self.least_moves
    }
}
