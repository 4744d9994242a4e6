//! Pencil puzzles. One supplies its clues, its rules, its techniques and the drawing of its clues;
//! [`Pencilled`] derives a whole game from those.

mod adapter;
pub mod digits;
#[cfg(feature = "press")]
mod failure;
mod hint;
pub mod marking;
mod page;

#[cfg(feature = "press")]
mod press;

pub use adapter::{Controls, Pencilled};
#[cfg(feature = "press")]
pub use failure::{Amend, Amendment};
pub use page::{Change, Move, Page, read_sign, sign};
#[cfg(feature = "press")]
pub use press::PencilPress;

use super::board::Targets;
use super::logic::{Contradiction, EMPTY, Knowledge, Value};
use super::{Button, Cell, Input, Layout, Level, Size, Stat, Table, Variant, code};
use crate::scene::{Item, Scene};
use crate::words::Phrase;

/// The type size of the coordinates on screen.
pub const COORDINATES: i32 = 20;

/// What is a pencil puzzle's own. Whatever is named as in [`Game`](super::Game) is as that says.
///
/// A *target* is a cell or an edge, by its index in the board's layout. *Entries* hold a value for
/// each such index, givens included.
pub trait Pencil: Sized + 'static {
    const NAME: &'static str;
    const TAG: &'static str;
    const LEVELS: &'static [Level];
    /// The code of a small easy puzzle, which its hints teach.
    const LESSON: &'static str;
    const VARIANTS: &'static [Variant] = &[];
    const TARGETS: Targets = Targets::Cells;

    type Board: Clone + PartialEq + Send + Sync;
    type Known: Knowledge;
    /// What the reader writes: [`digits::Digits`] or [`marking::Marking`].
    type Tool: Tool<Self>;

    fn size(board: &Self::Board) -> Size;

    fn variant(_board: &Self::Board) -> Option<&'static Variant> {
        None
    }

    fn encode(board: &Self::Board, out: &mut code::Writer);

    fn decode(bits: &mut code::Reader) -> Option<Self::Board>;

    /// What is printed in a target, and cannot be changed.
    fn given(_board: &Self::Board, _target: usize) -> Value {
        EMPTY
    }

    /// What the clues say, before any technique is used.
    fn known(board: &Self::Board) -> Result<Self::Known, Contradiction>;

    /// The win condition. It goes by the rules alone, and never by a solver.
    fn is_won(board: &Self::Board, entries: &[Value]) -> bool;

    /// The places of the layout where the entries plainly break a rule.
    fn clashes(_board: &Self::Board, _entries: &[Value]) -> Vec<Cell> {
        Vec::new()
    }

    /// Where the board's cells lie. The scene ends with them, but for room for a line on its edge.
    fn grid(board: &Self::Board, medium: Medium) -> Layout {
        match medium {
            Medium::Screen | Medium::Still => Layout::lettered(Self::size(board), COORDINATES),
            Medium::Sheet | Medium::Key => Layout::bare(Self::size(board)),
        }
    }

    /// Whether hints name cells, so that the screen needs coordinates.
    const LETTERED: bool = true;

    /// Draws what lies under the tool's tints.
    fn draw_ground(_board: &Self::Board, _look: &Look, _scene: &mut Scene) {}

    /// Draws the grid, the clues and, with [`marking::Marking`], the entries that say yes.
    fn draw(board: &Self::Board, look: &Look, scene: &mut Scene);

    /// What a screen reader says of the clues at a place of the layout.
    fn describe_clue(board: &Self::Board, at: Cell) -> Option<Phrase>;

    /// What a win has brought to light.
    fn won(_board: &Self::Board) -> Phrase {
        Phrase::Of(Self::NAME, "won")
    }
}

/// Where a board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
    /// On paper, to be solved.
    Sheet,
    /// On paper, solved, and half as large.
    Key,
    /// On paper, part solved. It is laid out as on screen, so that a step's marks fit it.
    Still,
}

/// All that a drawing shows besides the clues.
pub struct Look<'a> {
    pub medium: Medium,
    /// Where the board's cells lie.
    pub grid: Layout,
    /// Where its targets lie: the same, unless they are edges.
    pub layout: Layout,
    pub page: &'a Page,
    /// Marked for the game, with a sign as well as a colour.
    pub clashes: Vec<Cell>,
    /// The chosen target, on screen while there is a game to play.
    pub cursor: Option<Cell>,
    pub is_won: bool,
}

/// A way of writing on a board. A value of it is what the player has set, such as pencil marks on.
pub trait Tool<P: Pencil>: Default {
    const DRAGS: bool;

    /// The highest value that a target may hold.
    fn highest(board: &P::Board) -> Value;

    /// Whether an answer holds this value. One that only says "not here" is left out.
    fn is_answer(value: Value) -> bool;

    /// How a move writes a value.
    fn sign(value: Value) -> char;

    /// Brings the pencil marks up to date with a new entry.
    fn tidy(_board: &P::Board, _page: &mut Page, _target: usize) {}

    fn input(table: &mut Table<Pencilled<P>>, input: Input) -> bool;

    fn buttons(table: &Table<Pencilled<P>>) -> Vec<Button>;

    /// A figure of how far the player has got.
    fn progress(_table: &Table<Pencilled<P>>) -> Option<Stat> {
        None
    }

    /// Draws the whole board, with [`Pencil::draw`] among its layers.
    fn draw(&self, board: &P::Board, look: &Look, scene: &mut Scene);

    /// Draws what a deduction turns on and what it rules out, over the board on screen.
    fn sketch(_board: &P::Board, _deduction: &super::logic::Deduction) -> Vec<Item> {
        Vec::new()
    }

    /// What a screen reader says of what a target holds.
    fn describe(board: &P::Board, page: &Page, target: usize) -> Phrase;
}
