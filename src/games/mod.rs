//! The games. Each has a folder, implements [`Game`] and `Publish`, and has one line in the list
//! below. The rest of the program sees them only through `AnyGame` and [`Playable`].

mod bits;
pub mod code;
mod game;
pub mod grid;
mod layout;
mod rng;
mod table;

#[cfg(feature = "press")]
mod any;
#[cfg(feature = "press")]
mod erased;
#[cfg(feature = "press")]
mod line;
#[cfg(feature = "press")]
mod moves;
#[cfg(feature = "press")]
mod publish;
#[cfg(feature = "press")]
mod record;
#[cfg(feature = "press")]
mod refusal;
#[cfg(feature = "press")]
mod request;
#[cfg(all(test, feature = "press"))]
pub(crate) mod testing;
#[cfg(feature = "press")]
mod typed;
#[cfg(feature = "press")]
mod verified;

pub use game::{Difficulty, Game, Lesson, LessonStep, Level, Puzzle, Status};
pub use grid::{Cell, Side, Size, Symmetry, Turn, cell, size};
pub use layout::Layout;
pub use rng::Rng;
pub use table::{Button, Facts, Hint, Input, Key, News, Playable, Stat, Table};
#[cfg(feature = "press")]
pub use {
    any::{AnyGame, AnyPlan, AnyPuzzle, Still},
    line::{read_code, read_line},
    publish::{AnswerKey, Foreign, Ink, Made, Material, Publish, Sheet, Solved},
    record::verify_record,
    request::{Purpose, Request, Setting},
    verified::{CheckedKey, Verified},
};

mod pinwheel;
mod pipes;
mod polypivot;
pub(crate) mod quartets;
mod twinline;

/// Opens a code for play.
pub type Opener = fn(&str) -> Option<Box<dyn Playable>>;

macro_rules! games {
    ($($game:ty),* $(,)?) => {
        /// Every game, in the order in which a site shows them.
        #[cfg(feature = "press")]
        pub static ALL: &[&dyn AnyGame] = &[$(&erased::Erased::<$game>(std::marker::PhantomData)),*];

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
pub fn named(name: &str) -> Result<&'static dyn AnyGame, crate::problem::Problem> {
    let found = ALL.iter().copied().find(|game| game.name().eq_ignore_ascii_case(name.trim()));
    let names = ALL.iter().map(|game| game.name());
    found.ok_or_else(|| crate::problem::Problem::unknown("game", name, names))
}
