//! What a game hands a book: a puzzle and its answer, as pictures that the book arranges.

use crate::scene::Scene;
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// Letters, patterns and outlines say whatever colour says on screen.
    #[default]
    Black,
    Colour,
}

/// The smallest type that costs no room on a sheet's board.
pub(crate) const BOARD_TYPE: i32 = 22;
/// The same on all that is printed half as large: its parts, its spares and its key.
pub(crate) const PART_TYPE: i32 = 43;

/// A puzzle on paper. The book arranges the scenes and chooses their scale, never so small that a
/// `CELL` of `board` is under 7 mm, a `CELL` of the others under 3.5 mm, or any type under 7 pt.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// Where the reader works.
    pub board: Scene,
    /// What must be printed with it: a tray of pieces, blanks for the moves. They flow like words.
    pub parts: Vec<Scene>,
    /// What follows, in order, for as long as there is room: sketch boards.
    pub spares: Vec<Scene>,
    /// What the reader aims for, such as "Par 5".
    pub target: Option<Phrase>,
}

/// An answer on paper. Its picture is printed as small as a sheet's parts.
#[derive(Clone, Debug, Default)]
pub struct AnswerKey {
    pub picture: Option<Scene>,
    /// Lines of text under it.
    pub notes: Vec<Phrase>,
    /// Where the key lists the moves, the words that introduce them.
    pub moves: Option<Phrase>,
    /// Whether the moves are also worth a strip of pictures, where there is room.
    pub strip: bool,
}
