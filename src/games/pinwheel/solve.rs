//! The shortest route to a win, by a breadth-first search over sets of positions.

use super::maze::{Facing, Left, Maze, Pose, turned};
use super::rules::{Board, Spin, State};
use super::spots::{Spot, Spots, cell_of};
use crate::kit::{Cell, Turn, cell};

/// One of the shortest lists of spins that win from a position still in play, if any does.
pub fn shortest(board: &Board, state: &State) -> Option<Vec<Spin>> {
    let mut free = board.anchors.clone();
    free.retain(|anchor| !state.pinned.contains(anchor));
    let mut maze = Maze::new(board.size, free.len());
    maze.load(&state.loose, &free, &state.pinned);
    let mut search = Search::default();
    let win = search.run(&mut maze, usize::MAX)?;
    search.route(&maze, win)
}

/// The positions of one stage that the same number of moves reach first.
///
/// Every spin changes the facing from even to odd or back, so they have only two facings: the
/// lead's spots at facing `f` are in `leads[f / 2]`.
#[derive(Clone, Copy)]
struct Front {
    stage: usize,
    leads: [Spots; 2],
}

/// What a search knows of one stage.
#[derive(Clone, Copy, Default)]
struct Visits {
    /// By facing, where the lead has come down already.
    seen: [Spots; 4],
    /// The place in `fronts` of its latest front.
    front: usize,
}

/// The end of a shortest route.
#[derive(Clone, Copy)]
pub struct Win {
    pub moves: usize,
    pose: Pose,
}

/// A search's memory, which can serve one board after another.
#[derive(Default)]
pub struct Search {
    /// In order of the moves that reach them.
    fronts: Vec<Front>,
    /// Where the fronts after each number of moves start.
    layers: Vec<usize>,
    /// By stage.
    visits: Vec<Visits>,
    /// Where the next move can bring down each front of the last layer.
    landings: Vec<Front>,
}

impl Search {
    /// Finds how few moves win, if at most `limit` do.
    pub fn run(&mut self, maze: &mut Maze, limit: usize) -> Option<Win> {
        self.fronts.clear();
        self.layers.clear();
        self.visits.clear();
        self.visits.push(Visits::default());
        let start = Spots::only(maze.lead(maze.stages[0].left, Maze::START));
        self.visits[0].seen[0] = start;
        self.fronts.push(Front { stage: 0, leads: [start, Spots::NONE] });
        self.layers.push(0);
        loop {
            let moves = self.layers.len();
            if let Some(pose) = self.spin(maze, moves) {
                return Some(Win { moves, pose });
            }
            if moves == limit || self.landings.is_empty() {
                return None;
            }
            self.settle(maze, moves);
        }
    }

    /// Makes every safe spin from the last layer, and stops at one that wins. Sorting the landings
    /// into stages costs far more, so it waits until no spin has won.
    fn spin(&mut self, maze: &Maze, moves: usize) -> Option<Pose> {
        self.landings.clear();
        for front in &self.fronts[self.layers[moves - 1]..] {
            let (stage, seen) = (&maze.stages[front.stage], &mut self.visits[front.stage].seen);
            let mut leads = [Spots::NONE; 2];
            for facing in facings(moves - 1) {
                for lead in front.leads[facing / 2].iter(stage.colour) {
                    for turn in Turn::BOTH {
                        leads[turned(facing, turn) / 2] |= maze.ground.reach(lead, turn);
                    }
                }
            }
            for facing in facings(moves) {
                let new = (leads[facing / 2] & stage.safe[facing]) - seen[facing];
                if let Some(lead) = (new & stage.winning[facing]).iter(stage.colour).next() {
                    return Some(maze.pose(stage.left, facing, lead));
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

    /// Makes the next layer from the landings: those that pin go on to later stages.
    fn settle(&mut self, maze: &mut Maze, moves: usize) {
        self.layers.push(self.fronts.len());
        for index in 0..self.landings.len() {
            let Front { stage, leads } = self.landings[index];
            let (left, colour) = (maze.stages[stage].left, maze.stages[stage].colour);
            for facing in facings(moves) {
                let (leads, pinning) = (leads[facing / 2], maze.stages[stage].pinning[facing]);
                self.arrive(stage, facing, leads - pinning);
                for lead in (leads & pinning).iter(colour) {
                    let pose = maze.pose(left, facing, lead);
                    let after = maze.land(left, pose);
                    let next = maze.place(after);
                    if next == self.visits.len() {
                        self.visits.push(Visits::default());
                    }
                    let seen = &mut self.visits[next].seen[facing];
                    let new = Spots::only(maze.lead(after, pose)) - *seen;
                    *seen |= new;
                    self.arrive(next, facing, new);
                }
            }
        }
    }

    /// Adds positions to the layer that is being made.
    #[inline]
    fn arrive(&mut self, stage: usize, facing: Facing, leads: Spots) {
        let front = &mut self.visits[stage].front;
        if *front < self.layers[self.layers.len() - 1] {
            *front = self.fronts.len();
            self.fronts.push(Front { stage, leads: [Spots::NONE; 2] });
        }
        self.fronts[*front].leads[facing / 2] |= leads;
    }

    /// The spins that lead to the win that the last run found, traced back a layer at a time.
    pub fn route(&self, maze: &Maze, win: Win) -> Option<Vec<Spin>> {
        let mut route = Vec::with_capacity(win.moves);
        let (mut left, mut pose, mut end) = (Left::default(), win.pose, self.fronts.len());
        for &start in self.layers.iter().rev() {
            let mut layer = self.fronts[start..end].iter();
            let spin;
            (spin, left, pose) = layer.find_map(|front| step_back(maze, front, left, pose))?;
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
fn step_back(maze: &Maze, front: &Front, after: Left, pose: Pose) -> Option<(Spin, Left, Pose)> {
    let stage = &maze.stages[front.stage];
    let to = maze.lead(stage.left, pose);
    let fits = stage.left.includes(after) && stage.safe[pose.facing].contains(to);
    if !fits || maze.land(stage.left, pose) != after {
        return None;
    }
    Turn::BOTH.into_iter().find_map(|turn| {
        let facing = turned(pose.facing, turn.opposite());
        let sources = front.leads[facing / 2] & maze.ground.reach(to, turn.opposite());
        let from = sources.iter(stage.colour).next()?;
        let pin = if turn == Turn::Cw { clockwise_pin(from, to) } else { clockwise_pin(to, from) };
        Some((Spin { pin, turn }, stage.left, maze.pose(stage.left, facing, from)))
    })
}

/// The pin about which a clockwise spin takes `from` to `to`.
fn clockwise_pin(from: Spot, to: Spot) -> Cell {
    let (a, b) = (cell_of(from), cell_of(to));
    cell((a.row - a.col + b.row + b.col) / 2, (a.row + a.col - b.row + b.col) / 2)
}
