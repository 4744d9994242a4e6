//! A puzzle in play, as its own game sees it: the position, the controls, and what came of input.

use super::{Cell, Game, Puzzle, Stat};
use crate::scene::Point;
use crate::words::Phrase;

/// A puzzle in play. Its state changes only through moves, so a list of them is a whole save.
pub struct Table<G: Game> {
    pub puzzle: Puzzle<G>,
    pub(super) state: G::State,
    pub controls: G::Controls,
    /// The cell that has the keyboard's focus.
    pub cursor: Cell,
    /// Where in the scene a press is, for a game with targets finer than its cells.
    pub pointer: Point,
    /// The move that the last [`Input::Rewound`](super::Input::Rewound) was about.
    pub retraced: Option<RetracedMove<G::Move>>,
    pub(super) effects: Effects,
}

/// A move that an undo took back, or that a redo or Show me made.
#[derive(Clone, Copy)]
pub struct RetracedMove<M> {
    pub step: M,
    pub is_undone: bool,
}

/// What came of some input.
#[derive(Default)]
pub struct Effects {
    /// The moves made, as people write them.
    pub moves: Vec<String>,
    /// A message for everyone to see.
    pub shown: Option<Phrase>,
    /// A message for screen readers alone.
    pub spoken: Option<Phrase>,
}

impl<G: Game> Table<G> {
    pub fn new(puzzle: Puzzle<G>) -> Self {
        let state = G::start(&puzzle.board);
        Self::at(puzzle, state)
    }

    /// A table at a position that moves have already reached.
    pub fn at(puzzle: Puzzle<G>, state: G::State) -> Self {
        let cursor = G::layout(&puzzle.board).home;
        Self {
            puzzle,
            state,
            controls: G::Controls::default(),
            cursor,
            pointer: Point::default(),
            retraced: None,
            effects: Effects::default(),
        }
    }

    pub fn board(&self) -> &G::Board {
        &self.puzzle.board
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The puzzle's par as a figure, if it has one.
    pub fn par(&self) -> Option<Stat> {
        self.puzzle.par.map(|par| Stat::new("play.par", par))
    }

    /// Makes a move, or shows why it is refused. The moves of one drag are undone together.
    pub fn play(&mut self, step: &G::Move) -> bool {
        match G::apply(&self.puzzle.board, &mut self.state, step) {
            Ok(()) => self.effects.moves.push(G::write_move(&self.puzzle.board, step)),
            Err(reason) => {
                self.show(reason);
                return false;
            }
        }
        true
    }

    /// Puts a message under the board, where screen readers hear it too.
    pub fn show(&mut self, message: Phrase) {
        self.effects.shown = Some(message);
    }

    /// Tells screen readers what sighted players have just seen.
    pub fn speak(&mut self, message: Phrase) {
        self.effects.spoken = Some(message);
    }
}
