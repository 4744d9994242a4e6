//! A puzzle in play: its position, the player's controls, and the input that reaches them.

use super::{Cell, Game, Input, Layout, Lesson, Level, Puzzle, Rng, Size, Status, Step, Variant};
use crate::scene::{Paint, Point, Scene};
use crate::words::Phrase;

/// A labelled figure, such as the score.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    /// A word key.
    pub label: &'static str,
    pub value: u32,
    /// The whole that `value` is a part of, as in 12/25.
    pub of: Option<u32>,
}

impl Stat {
    pub const fn new(label: &'static str, value: u32) -> Self {
        Self { label, value, of: None }
    }

    #[must_use]
    pub const fn of(mut self, whole: u32) -> Self {
        self.of = Some(whole);
        self
    }
}

/// One of a game's own buttons. They share a row, which is 330 px wide on a phone. With a keypad
/// they run on over as many rows as they need.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// The button's name.
    pub label: Phrase,
    /// Shown in place of the label, such as `↻`; or empty.
    pub sign: &'static str,
    /// The sign's colour.
    pub paint: Paint,
    /// What pressing it now would do, such as "+2 pin".
    pub note: Option<Phrase>,
    pub enabled: bool,
    /// For a button that stays down.
    pub pressed: Option<bool>,
    pub kind: ButtonKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonKind {
    Tool,
    /// A key of the keypad.
    Key,
    /// A key that is no longer needed. It is dimmed, but still works.
    SpentKey,
}

impl Button {
    pub const fn new(label: Phrase) -> Self {
        Self {
            label,
            sign: "",
            paint: Paint::Accent,
            note: None,
            enabled: true,
            pressed: None,
            kind: ButtonKind::Tool,
        }
    }
}

/// A puzzle in play. Its state changes only through moves, so a list of them is a whole save.
pub struct Table<G: Game> {
    pub puzzle: Puzzle<G>,
    state: G::State,
    pub controls: G::Controls,
    /// The cell that has the keyboard's focus.
    pub cursor: Cell,
    /// Where in the scene a press is, for a game with targets finer than its cells.
    pub pointer: Point,
    /// The move that the last [`Input::Rewound`] was about.
    pub retraced: Option<RetracedMove<G::Move>>,
    news: News,
}

/// A move that an undo took back, or that a redo or Show me made.
#[derive(Clone, Copy)]
pub struct RetracedMove<M> {
    pub step: M,
    pub is_undone: bool,
}

/// What came of some input.
#[derive(Default)]
pub struct News {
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
            news: News::default(),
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
            Ok(()) => self.news.moves.push(G::write_move(&self.puzzle.board, step)),
            Err(reason) => {
                self.show(reason);
                return false;
            }
        }
        true
    }

    /// Puts a message under the board, where screen readers hear it too.
    pub fn show(&mut self, message: Phrase) {
        self.news.shown = Some(message);
    }

    /// Tells screen readers what sighted players have just seen.
    pub fn speak(&mut self, message: Phrase) {
        self.news.spoken = Some(message);
    }
}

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
    fn news(&mut self) -> News;
    /// Goes back to the starting position, and keeps the controls.
    fn rewind(&mut self);
    /// Says that a written move has been made or taken back from outside the game. The cursor goes
    /// to the place whose name it starts with, if there is one.
    fn retraced(&mut self, written: &str, is_undone: bool);
    fn clear_controls(&mut self);
    /// Also drops what [`Game::clear_controls`] keeps from one attempt to the next.
    fn forget_controls(&mut self);
    /// Makes a written move without making news. `None` if it cannot be read or is refused.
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
    fn news(&mut self) -> News {
        std::mem::take(&mut self.news)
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
        G::deal(&self.puzzle, rng).map(|puzzle| *self = Self::new(puzzle)).is_some()
    }
}
