//! Measures the boards that a generator tries, and spends little on the many that it will drop.

use crate::games::pinwheel::positions::{Positions, turned};
use crate::games::pinwheel::solve::Search;
use crate::kit::{Cell, Size, Turn};

/// How many fronts a dash follows, and how many ways of pinning it tries at each move.
const DASH_WIDTH: usize = 2;

/// What a search found of a board.
#[derive(Clone, Copy)]
pub struct Measure {
    pub par: usize,
    /// How many stages it met. A board with few has few ways to be won sooner than it should be.
    pub stages: usize,
}

/// Its memory serves one board after another.
pub struct Gauge {
    pub positions: Positions,
    search: Search,
}

impl Gauge {
    pub fn new(size: Size, dots: usize) -> Self {
        Self { positions: Positions::new(size, dots), search: Search::default() }
    }

    pub fn load(&mut self, dots: &[Cell], anchors: &[Cell]) {
        self.positions.load(dots, anchors, &[]);
    }

    /// How many spins are safe at the start.
    pub fn openings(&self) -> usize {
        let stage = &self.positions.stages[0];
        let lead = self.positions.lead(stage.left, Positions::START);
        let safe = |turn| self.positions.ground.reach(lead, turn) & stage.safe[turned(0, turn)];
        Turn::BOTH.into_iter().flat_map(|turn| safe(turn).iter(stage.colour)).count()
    }

    /// Whether a dash wins in under `moves`. It follows only the positions with fewest loose dots,
    /// so it may miss a win, but it finds most for a quarter of a search's cost.
    pub fn dash_beats(&mut self, moves: usize) -> bool {
        let Self { positions, search } = self;
        search.start(positions);
        (1..moves).any(|_| {
            search
                .landings
                .sort_by_key(|front| positions.stages[front.stage].left.dots.count_ones());
            search.landings.truncate(DASH_WIDTH);
            search.settle(positions, DASH_WIDTH);
            search.spin(positions).is_some()
        })
    }

    /// `None` if par is over `most_moves`, or the search would go on past `most_stages`.
    pub fn measure(&mut self, most_moves: usize, most_stages: usize) -> Option<Measure> {
        let Self { positions, search } = self;
        search.start(positions);
        for _ in 0..most_moves {
            if search.landings.is_empty() || positions.stages.len() > most_stages {
                break;
            }
            search.settle(positions, usize::MAX);
            if let Some(win) = search.spin(positions) {
                return Some(Measure { par: win.moves, stages: positions.stages.len() });
            }
        }
        None
    }
}
