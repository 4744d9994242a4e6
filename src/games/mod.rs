//! The games. Each has a folder, and one line in the list below.

mod maze;
mod nonogram;
mod pinwheel;
mod pipes;
mod polypivot;
mod quartets;
mod slitherlink;
mod starbattle;
mod sudoku;
mod twinline;
mod wordsearch;

use crate::kit::pencil::Pencilled;
use crate::kit::{Game, Opener, Playable, Puzzle, Table};
use crate::play::Campaign;
#[cfg(feature = "press")]
use crate::{
    kit::{AnyGame, AnyPuzzle, Erased, Extent, Verified, game_named, line},
    problem::Problem,
};

macro_rules! games {
    ($($game:ty),* $(,)?) => {
        /// Every game, in the order in which a site shows them.
        #[cfg(feature = "press")]
        pub static ALL: &[&dyn AnyGame] = &[$(Erased::<$game>::GAME),*];

        /// Every game's name and opener. A wasm module picks one at compile time.
        pub const OPENERS: &[(&str, Opener)] = &[$((<$game>::NAME, open::<$game>)),*];

        /// The moves that win a code of any game, as the browser finds them.
        pub fn reveal(code: &str) -> Option<Vec<String>> {
            None$(.or_else(|| reveal_in::<$game>(code)))*
        }
    };
}

games! {
    pinwheel::Pinwheel,
    polypivot::PolyPivot,
    pipes::Pipes,
    quartets::Quartets,
    twinline::Twinline,
    Pencilled<sudoku::Sudoku>,
    wordsearch::WordSearch,
    maze::Maze,
    Pencilled<slitherlink::Slitherlink>,
    Pencilled<starbattle::StarBattle>,
    Pencilled<nonogram::Nonogram>,
}

/// Every campaign.
pub const CAMPAIGNS: &[Campaign] = &[quartets::campaign::CAMPAIGN];

/// The games of a project that names none: the five originals, which lead the list.
#[cfg(feature = "press")]
pub fn originals() -> &'static [&'static dyn AnyGame] {
    &ALL[..5]
}

fn open<G: Game>(code: &str) -> Option<Box<dyn Playable>> {
    Some(Box::new(Table::new(Puzzle::<G>::decode(code)?)))
}

fn reveal_in<G: Game>(code: &str) -> Option<Vec<String>> {
    let board = Puzzle::<G>::decode(code)?.board;
    Some(G::reveal(&board)?.iter().map(|step| G::write_move(&board, step)).collect())
}

/// The game that an author calls `name`, in any letter case.
#[cfg(feature = "press")]
pub fn named(name: &str) -> Result<&'static dyn AnyGame, Problem> {
    game_named(ALL, name)
}

/// The name of every setting that some game has, once each.
#[cfg(feature = "press")]
pub fn setting_names() -> impl Iterator<Item = &'static str> {
    let names = ALL.iter().flat_map(|game| game.settings()).map(|setting| setting.name);
    names.collect::<std::collections::BTreeSet<_>>().into_iter()
}

/// Reads a whole file as one puzzle, if it is in a format of that kind, such as `.non`.
#[cfg(feature = "press")]
pub fn read_file(text: &str) -> Option<Result<Box<dyn AnyPuzzle>, Problem>> {
    ALL.iter().find_map(|game| game.read_foreign(text, Extent::File))
}

/// Reads a code of any game, alone or after the `#` of a `play.html` address.
#[cfg(feature = "press")]
pub fn read_code(text: &str) -> Result<Box<dyn AnyPuzzle>, Problem> {
    line::read_code(ALL, text)
}

/// Reads a code, a record or another program's ID. Any answer in it is ignored.
#[cfg(feature = "press")]
pub fn read_line(text: &str) -> Result<Box<dyn AnyPuzzle>, Problem> {
    line::read_line(ALL, text)
}

/// Reads a record, and replays its answer through the win condition.
#[cfg(feature = "press")]
pub fn verify_record(record: &str) -> Result<Verified, Problem> {
    line::verify_record(ALL, record)
}
