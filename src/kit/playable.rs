//! A puzzle in play, as everything but its own game sees it: with the game's types erased.

use super::table::RetracedMove;
use super::{Button, Cell, Effects, Game, Input, Layout, Lesson, Level, Rng};
use super::{Size, Stat, Status, Step, Table, Variant};
use crate::scene::{Point, Scene};
use crate::words::Phrase;

/// Opens a code for play.
pub type Opener = fn(&str) -> Option<Box<dyn Playable>>;

/// What stays the same while a puzzle is played.
pub struct Facts {
    pub game: &'static str,
    pub variant: Option<&'static Variant>,
    pub level: Option<&'static Level>,
    pub size: Size,
    pub layout: Layout,
    pub lesson: Lesson,
    pub drags: bool,
    pub redo: bool,
    pub deals: bool,
}

/// A [`Table`] of any game, with moves as text. Methods named as in [`Game`] do as it says.
pub trait Playable {
    fn facts(&self) -> Facts;
    fn code(&self) -> String;
    fn status(&self) -> Status;
    fn draw(&self) -> Scene;
    fn describe(&self) -> Vec<Phrase>;
    fn stats(&self) -> Vec<Stat>;
    fn extras(&self) -> Vec<Stat>;
    fn buttons(&self) -> Vec<Button>;
    fn moves(&self) -> u32;
    fn won(&self) -> Phrase;
    fn may_undo(&self) -> bool;
    fn save_controls(&self) -> String;
    fn restore_controls(&mut self, saved: &str) -> Option<()>;
    fn input(&mut self, input: Input) -> bool;
    fn hint(&mut self) -> Step;
    fn count_undos(&mut self, undos: u32);
    fn cursor(&self) -> Cell;
    fn set_cursor(&mut self, at: Cell);
    fn set_pointer(&mut self, point: Point);
    /// What has come of the input since this was last called.
    fn take_effects(&mut self) -> Effects;
    /// Goes back to the starting position, and keeps the controls.
    fn rewind(&mut self);
    /// Says that a written move has been made or taken back from outside the game. The cursor goes
    /// to the place whose name it starts with, if there is one.
    fn retraced(&mut self, written: &str, is_undone: bool);
    fn clear_controls(&mut self);
    /// Also drops what [`Game::clear_controls`] keeps from one attempt to the next.
    fn forget_controls(&mut self);
    /// Makes a written move with no [`Effects`]. `None` if it cannot be read or is refused.
    fn replay(&mut self, step: &str) -> Option<()>;
    /// Whether these moves, made from the start, reach the present position.
    fn is_after(&self, moves: &mut dyn Iterator<Item = &str>) -> bool;
    /// Replaces the puzzle with another like it, if the game deals.
    fn deal(&mut self, rng: &mut Rng) -> bool;
}

fn replay<G: Game>(board: &G::Board, state: &mut G::State, step: &str) -> Option<()> {
    G::apply(board, state, &G::read_move(board, step)?).ok()
}

impl<G: Game> Playable for Table<G> {
    fn facts(&self) -> Facts {
        let variant = G::variant(self.board());
        Facts {
            game: G::NAME,
            variant,
            level: self.puzzle.difficulty.and_then(G::level),
            size: G::size(self.board()),
            layout: G::layout(self.board()),
            lesson: variant.map_or(G::LESSON, |variant| variant.lesson),
            drags: G::DRAGS,
            redo: G::REDO,
            deals: G::DEALS,
        }
    }
    fn code(&self) -> String {
        self.puzzle.code()
    }
    fn status(&self) -> Status {
        G::status(self.board(), &self.state)
    }
    fn draw(&self) -> Scene {
        G::draw(self)
    }
    fn describe(&self) -> Vec<Phrase> {
        G::describe(self)
    }
    fn stats(&self) -> Vec<Stat> {
        G::stats(self)
    }
    fn extras(&self) -> Vec<Stat> {
        G::extras(self)
    }
    fn buttons(&self) -> Vec<Button> {
        G::buttons(self)
    }
    fn moves(&self) -> u32 {
        G::moves(&self.state)
    }
    fn won(&self) -> Phrase {
        G::won(self.board())
    }
    fn may_undo(&self) -> bool {
        G::may_undo(&self.state)
    }
    fn save_controls(&self) -> String {
        G::save_controls(self)
    }
    fn restore_controls(&mut self, saved: &str) -> Option<()> {
        G::restore_controls(self, saved)
    }
    fn input(&mut self, input: Input) -> bool {
        G::input(self, input)
    }
    fn hint(&mut self) -> Step {
        G::hint(self)
    }
    fn count_undos(&mut self, undos: u32) {
        G::count_undos(&mut self.state, undos);
    }
    fn cursor(&self) -> Cell {
        self.cursor
    }
    fn set_cursor(&mut self, at: Cell) {
        self.cursor = at;
    }
    fn set_pointer(&mut self, point: Point) {
        self.pointer = point;
    }
    fn take_effects(&mut self) -> Effects {
        std::mem::take(&mut self.effects)
    }
    fn rewind(&mut self) {
        self.state = G::start(&self.puzzle.board);
    }
    fn retraced(&mut self, written: &str, is_undone: bool) {
        let layout = G::layout(self.board());
        let place = (0..=written.len()).rev().find_map(|end| layout.named(written.get(..end)?));
        self.cursor = place.unwrap_or(self.cursor);
        let step = G::read_move(self.board(), written);
        self.retraced = step.map(|step| RetracedMove { step, is_undone });
        G::input(self, Input::Rewound);
    }
    fn forget_controls(&mut self) {
        self.controls = G::Controls::default();
    }
    fn clear_controls(&mut self) {
        G::clear_controls(&mut self.controls);
    }
    fn replay(&mut self, step: &str) -> Option<()> {
        replay::<G>(&self.puzzle.board, &mut self.state, step)
    }
    fn is_after(&self, moves: &mut dyn Iterator<Item = &str>) -> bool {
        let mut state = G::start(self.board());
        for step in moves {
            replay::<G>(self.board(), &mut state, step);
        }
        G::same_position(&state, &self.state)
    }
    fn deal(&mut self, rng: &mut Rng) -> bool {
        let Some(puzzle) = G::deal(&self.puzzle, rng) else { return false };
        *self = Self::new(puzzle);
        true
    }
}
