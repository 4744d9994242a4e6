//! The pieces in a picture, on screen or on paper: bodies, hatching where they overlap, screws
//! and numbers.

use super::colours::{NIGHT, WHITE, colour, mixture};
use super::occupancy::Occupancy;
use super::outline::outline;
use super::rules::{Board, Screw, State};
use crate::kit::{Cell, Layout, Side};
use crate::scene::{CELL, Group, Item, Paint, Path, Point, Scene, Stroke, Text, point};

/// How far a piece's edge lies inside its cells, so that neighbours show a seam.
const INSET: i32 = 4;
/// The radius of a screw's head.
pub const HEAD: i32 = 17;
/// So many screws share their shapes, so that a move redraws only some.
const SCREWS_A_SHAPE: usize = 12;

/// What differs between screen and paper.
#[derive(Clone, Copy)]
pub struct Look {
    pub coloured: bool,
    /// For what is drawn on a piece.
    pub dark: Paint,
    pub light: Paint,
    pub type_size: i32,
}

impl Look {
    /// Pieces are bright in a dark theme too, so what is drawn on them does not follow the theme.
    pub fn screen(board: &Board) -> Self {
        let (dark, light) = (Paint::Fixed(NIGHT), Paint::Fixed(WHITE));
        let type_size = (board.workspace().size.cols + 16).clamp(30, 37);
        Self { coloured: true, dark, light, type_size }
    }

    /// The fill of a cell that this set of pieces covers.
    pub fn fill(self, pieces: u64) -> Paint {
        match (self.coloured, pieces.is_power_of_two()) {
            (true, true) => Paint::Fixed(colour(pieces.trailing_zeros() as usize)),
            (true, false) => Paint::Fixed(mixture(pieces)),
            (false, true) => Paint::Wash,
            (false, false) => Paint::Tint,
        }
    }

    pub fn edge(self, piece: usize) -> Stroke {
        let shade = Paint::Fixed(colour(piece).over(NIGHT, 32));
        Stroke::new(if self.coloured { shade } else { self.dark }, 4)
    }
}

/// A position, ready to be drawn layer by layer. Each layer adds the same number of items whatever
/// the position, so that the player patches little.
pub struct Pieces<'a> {
    pub board: &'a Board,
    pub state: &'a State,
    pub occupancy: Occupancy,
    pub layout: Layout,
    pub look: Look,
    /// The cells of each piece.
    pub cells: Vec<Vec<Cell>>,
    /// The cells that have several pieces, each with the set of those.
    shared: Vec<(Cell, u64)>,
}

impl<'a> Pieces<'a> {
    pub fn new(board: &'a Board, state: &'a State, layout: Layout, look: Look) -> Self {
        let poses = state.poses.iter().enumerate();
        let cells = poses.map(|(piece, &pose)| board.cells_at(piece, pose)).collect();
        let occupancy = Occupancy::of(board, state);
        let sets = layout.cells().map(|at| (at, occupancy.at(at)));
        let shared = sets.filter(|(_, set)| set.count_ones() > 1).collect();
        Self { board, state, occupancy, layout, look, cells, shared }
    }

    /// Fills, overlaps and edges.
    pub fn add_bodies(&self, scene: &mut Scene) {
        let mut edges = Vec::new();
        for (piece, cells) in self.cells.iter().enumerate() {
            let body = outline(&self.layout, cells, INSET);
            scene.add(body.clone().filled(self.look.fill(1 << piece)));
            edges.push(body.stroked(self.look.edge(piece)).into());
        }
        scene.add(self.overlaps());
        scene.items.append(&mut edges);
    }

    /// All that each set of overlapping pieces has in common, with larger sets over smaller.
    fn overlaps(&self) -> Group {
        let mut sets: Vec<u64> = Vec::new();
        for &(_, set) in &self.shared {
            if !sets.contains(&set) {
                // A set is a larger number than any of its subsets.
                sets.insert(sets.partition_point(|&other| other < set), set);
            }
        }
        let mut group = Group::default();
        for set in sets {
            let mut common = self.cells[set.trailing_zeros() as usize].clone();
            common.retain(|&at| self.occupancy.at(at) & set == set);
            group.add(outline(&self.layout, &common, INSET).filled(self.look.fill(set)));
        }
        group
    }

    /// Diagonals over every shared cell. They run on into a neighbour that the same pieces share.
    /// Each band of rows has its own shape, so that a move redraws only those that it touches.
    pub fn hatching(&self) -> Group {
        const BAND: i32 = 3;
        let mut bands = vec![Path::new(); (self.layout.size.rows / BAND + 1) as usize];
        for &(at, set) in &self.shared {
            let path = &mut bands[((at.row - self.layout.first.row) / BAND) as usize];
            let shared = |side| set & self.occupancy.at(at.step(side));
            let [top, right, bottom, left] =
                Side::ALL.map(|side| if shared(side).count_ones() > 1 { 0 } else { INSET });
            let corner = self.layout.corner(at);
            for sum in [CELL / 4, CELL * 3 / 4, CELL * 5 / 4, CELL * 7 / 4] {
                let end = |x| corner + point(x, sum - x);
                let (from, to) = (left.max(sum - CELL + bottom), (CELL - right).min(sum - top));
                path.add_line(end(from), end(to));
            }
        }
        let mut group = Group::default();
        for path in bands {
            group.add(path.stroked(Stroke::new(self.look.dark, 2)));
        }
        group
    }

    /// Screws and numbers.
    pub fn add_fittings(&self, scene: &mut Scene) {
        let screws = self.board.screws();
        // For each cell: how many screws it has, and how many of those have been drawn.
        let mut fittings = vec![0; self.layout.size.area()];
        let mut drawn = fittings.clone();
        for &screw in &screws {
            fittings[self.layout.index(self.board.screw_at(self.state, screw))] += 1;
        }
        for batch in screws.chunks(SCREWS_A_SHAPE) {
            let mut heads = Heads::default();
            for &screw in batch {
                let at = self.board.screw_at(self.state, screw);
                let (index, turns) = (self.layout.index(at), self.state.poses[screw.piece].turns);
                let (shift, radius) = seat(drawn[index], fittings[index]);
                heads.add(self.board, screw, turns, self.layout.centre(at) + shift, radius);
                drawn[index] += 1;
            }
            heads.paint(self.look, &mut scene.items);
        }
        for piece in 0..self.cells.len() {
            let at = self.label_cell(piece, &fittings);
            fittings[self.layout.index(at)] += 1;
            let number = (piece as u32 + 1).to_string();
            let Look { type_size, dark, .. } = self.look;
            scene.add(Text::centred(number, self.layout.centre(at), type_size, dark).bold());
        }
    }

    /// A number goes near its piece's screws, and if it can, where no other piece could claim it.
    fn label_cell(&self, piece: usize, fittings: &[usize]) -> Cell {
        let (each, pose) = (&self.board.pieces[piece], self.state.poses[piece]);
        let ends = [0, each.screws.len() - 1].map(|which| each.screw_at(pose, which));
        best_cell(&self.cells[piece], &|at| {
            let is_taken = fittings[self.layout.index(at)] > 0;
            let crowd = if is_taken { 64 } else { self.occupancy.at(at).count_ones() };
            -(256 * crowd as i32 + at.distance(ends[0]) + at.distance(ends[1]))
        })
    }
}

/// The last of some cells with the highest score.
pub fn best_cell(cells: &[Cell], score: &dyn Fn(Cell) -> i32) -> Cell {
    cells.iter().copied().max_by_key(|&at| score(at)).unwrap_or_default()
}

/// Where in its cell one of `count` screws sits, and its radius.
fn seat(index: usize, count: usize) -> (Point, i32) {
    let (x, y) = [(-1, -1), (1, 1), (1, -1), (-1, 1)][index % 4];
    if count == 1 { (point(0, 0), HEAD) } else { (point(x * 12, y * 12), 12) }
}

/// Screw heads. A piece's only screw never moves, and is dark. Two screws are light: `a` has a
/// slot and `b` a cross.
#[derive(Default)]
pub struct Heads {
    /// The dark ones, then the light ones.
    discs: [Path; 2],
    slots: [Path; 2],
}

impl Heads {
    pub fn add(&mut self, board: &Board, screw: Screw, turns: i32, centre: Point, radius: i32) {
        let kind = usize::from(board.pieces[screw.piece].walks());
        self.discs[kind].add_circle(centre, radius);
        for slot in 0..=screw.which as i32 {
            // A plain slot runs right across the head. All are a little askew, as screws are.
            let reach = if screw.which == 0 { radius - 2 } else { radius * 3 / 5 };
            let (long, short) = (reach * 15 / 16, reach * 3 / 8);
            let end =
                if (turns + slot) & 1 == 0 { point(long, -short) } else { point(short, long) };
            self.slots[kind].add_line(centre - end, centre + end);
        }
    }

    pub fn paint(self, look: Look, items: &mut Vec<Item>) {
        let paints = [(look.dark, look.light), (look.light, look.dark)];
        for ((discs, slots), (disc, slot)) in self.discs.into_iter().zip(self.slots).zip(paints) {
            items.push(discs.filled(disc).outlined(Stroke::new(look.dark, 3)).into());
            items.push(slots.stroked(Stroke::new(slot, 5).square()).into());
        }
    }
}
