//! The shortest route to a win, by a breadth-first search over sets of positions.

use super::positions::{Facing, Left, Pose, Positions, turned};
use super::rules::{Board, Spin, State};
use super::squares::{Square, Squares, cell_of};
use crate::kit::{Cell, Turn, cell};

/// One of the shortest lists of spins that win from a position still in play, if any does.
pub fn shortest(board: &Board, state: &State) -> Option<Vec<Spin>> {
    let mut free = board.anchors.clone();
    free.retain(|anchor| !state.pinned.contains(anchor));
    let mut positions = Positions::new(board.size, free.len());
    positions.load(&state.loose, &free, &state.pinned);
    let mut search = Search::default();
    search.start(&positions);
    while !search.landings.is_empty() {
        search.settle(&mut positions, usize::MAX);
        if let Some(win) = search.spin(&positions) {
            return search.route(&positions, win);
        }
    }
    None
}

/// The positions of one stage that the same number of moves reach first.
///
/// Every spin changes the facing from even to odd or back, so they have only two facings: the
/// lead's squares at facing `f` are in `leads[f / 2]`.
#[derive(Clone, Copy)]
pub struct Front {
    pub stage: usize,
    leads: [Squares; 2],
}

/// What a search knows of one stage.
#[derive(Clone, Copy, Default)]
struct Visits {
    /// By facing, where the lead has come down already.
    seen: [Squares; 4],
    /// One more than the place in `fronts` of its latest front; or 0.
    front: usize,
}

/// The end of a shortest route.
#[derive(Clone, Copy)]
pub struct Win {
    pub moves: usize,
    pose: Pose,
}

/// A search's memory, which can serve one board after another.
pub struct Search {
    /// In order of the moves that reach them.
    fronts: Vec<Front>,
    /// Where the fronts after each number of moves start.
    layers: Vec<usize>,
    /// By stage.
    visits: Vec<Visits>,
    /// Where the next move can bring down each front of the last layer.
    pub landings: Vec<Front>,
}

impl Default for Search {
    /// With room for an easy board, whose search would otherwise spend much of its time growing.
    fn default() -> Self {
        Self {
            fronts: Vec::with_capacity(32),
            layers: Vec::with_capacity(8),
            visits: Vec::with_capacity(16),
            landings: Vec::with_capacity(16),
        }
    }
}

impl Search {
    /// Lands the dots where they start. From here, settle and spin by turns.
    pub fn start(&mut self, positions: &Positions) {
        self.fronts.clear();
        self.layers.clear();
        self.visits.clear();
        self.visits.push(Visits::default());
        let start = Squares::only(positions.lead(positions.stages[0].left, Positions::START));
        self.visits[0].seen[0] = start;
        self.landings.clear();
        self.landings.push(Front { stage: 0, leads: [start, Squares::NONE] });
    }

    /// Makes every safe spin from the last layer, and stops at one that wins. Sorting the landings
    /// into stages costs far more, so it waits until no spin has won.
    pub fn spin(&mut self, positions: &Positions) -> Option<Win> {
        let moves = self.layers.len();
        self.landings.clear();
        for front in &self.fronts[self.layers[moves - 1]..] {
            let (stage, seen) =
                (&positions.stages[front.stage], &mut self.visits[front.stage].seen);
            let mut leads = [Squares::NONE; 2];
            for facing in facings(moves - 1) {
                for lead in front.leads[facing / 2].iter(stage.colour) {
                    for turn in Turn::BOTH {
                        leads[turned(facing, turn) / 2] |= positions.ground.reach(lead, turn);
                    }
                }
            }
            for facing in facings(moves) {
                let new = (leads[facing / 2] & stage.safe[facing]) - seen[facing];
                if let Some(lead) = (new & stage.winning[facing]).iter(stage.colour).next() {
                    return Some(Win { moves, pose: positions.pose(stage.left, facing, lead) });
                }
                seen[facing] |= new;
                leads[facing / 2] = new;
            }
            if (leads[0] | leads[1]).any() {
                self.landings.push(Front { stage: front.stage, leads });
            }
        }
        None
    }

    /// Makes the next layer from the landings. Those that pin go on to later stages, but only the
    /// first `pinnings` of them.
    pub fn settle(&mut self, positions: &mut Positions, mut pinnings: usize) {
        let moves = self.layers.len();
        self.layers.push(self.fronts.len());
        for index in 0..self.landings.len() {
            let Front { stage, leads } = self.landings[index];
            let (left, colour) = (positions.stages[stage].left, positions.stages[stage].colour);
            for facing in facings(moves) {
                let (leads, pinning) = (leads[facing / 2], positions.stages[stage].pinning[facing]);
                self.arrive(stage, facing, leads - pinning);
                for lead in (leads & pinning).iter(colour).take(pinnings) {
                    pinnings -= 1;
                    let pose = positions.pose(left, facing, lead);
                    let after = positions.land(left, pose);
                    let next = positions.place(after);
                    while next >= self.visits.len() {
                        self.visits.push(Visits::default());
                    }
                    let seen = &mut self.visits[next].seen[facing];
                    let new = Squares::only(positions.lead(after, pose)) - *seen;
                    *seen |= new;
                    self.arrive(next, facing, new);
                }
            }
        }
    }

    /// Adds positions to the layer that is being made.
    #[inline]
    fn arrive(&mut self, stage: usize, facing: Facing, leads: Squares) {
        let front = &mut self.visits[stage].front;
        if *front <= self.layers[self.layers.len() - 1] {
            self.fronts.push(Front { stage, leads: [Squares::NONE; 2] });
            *front = self.fronts.len();
        }
        self.fronts[*front - 1].leads[facing / 2] |= leads;
    }

    /// The spins that lead to the win that the last spin found, traced back a layer at a time.
    pub fn route(&self, positions: &Positions, win: Win) -> Option<Vec<Spin>> {
        let mut route = Vec::with_capacity(win.moves);
        let (mut left, mut pose, mut end) = (Left::default(), win.pose, self.fronts.len());
        for &start in self.layers.iter().rev() {
            let mut layer = self.fronts[start..end].iter();
            let (spin, left_before, pose_before) =
                layer.find_map(|front| step_back(positions, front, left, pose))?;
            (left, pose) = (left_before, pose_before);
            route.insert(0, spin);
            end = start;
        }
        Some(route)
    }
}

/// The two facings that the dots can have after this many moves.
const fn facings(moves: usize) -> [Facing; 2] {
    [moves % 2, moves % 2 + 2]
}

/// A spin from a position of `front` that ends in `pose` with `after` left, and that position.
fn step_back(
    positions: &Positions,
    front: &Front,
    after: Left,
    pose: Pose,
) -> Option<(Spin, Left, Pose)> {
    let stage = &positions.stages[front.stage];
    let to = positions.lead(stage.left, pose);
    let fits = stage.left.includes(after) && stage.safe[pose.facing].contains(to);
    if !fits || positions.land(stage.left, pose) != after {
        return None;
    }
    Turn::BOTH.into_iter().find_map(|turn| {
        let facing = turned(pose.facing, turn.opposite());
        let sources = front.leads[facing / 2] & positions.ground.reach(to, turn.opposite());
        let from = sources.iter(stage.colour).next()?;
        let pin = if turn == Turn::Cw { clockwise_pin(from, to) } else { clockwise_pin(to, from) };
        Some((Spin { pin, turn }, stage.left, positions.pose(stage.left, facing, from)))
    })
}

/// The pin about which a clockwise spin takes `from` to `to`.
fn clockwise_pin(from: Square, to: Square) -> Cell {
    let (a, b) = (cell_of(from), cell_of(to));
    cell((a.row - a.col + b.row + b.col) / 2, (a.row + a.col - b.row + b.col) / 2)
}
