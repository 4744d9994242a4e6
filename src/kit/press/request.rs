//! What an author asks a generator for.

use crate::kit::{AnyGame, Level, Size, size};
use crate::problem::{Problem, excerpt};
use std::{collections::BTreeMap, path::PathBuf};

/// A kind of puzzle to generate. The game checks it when it makes its plan.
#[derive(Clone, Debug)]
pub struct Request {
    /// One of the game's levels.
    pub level: &'static Level,
    /// `None` for the level's default.
    pub size: Option<Size>,
    /// Where the puzzles will be played.
    pub purpose: Purpose,
    /// The game's own settings, as text. A list has commas between its items.
    pub settings: BTreeMap<&'static str, String>,
    /// The folder against which a setting that names a file is resolved.
    pub folder: PathBuf,
    /// The tag of the language that any words on the board are in, such as `en` or `pt-BR`.
    pub language: String,
}

impl Request {
    /// A level at its default size, for the screen.
    pub fn new(level: &'static Level) -> Self {
        let (settings, folder) = Default::default();
        Self {
            level,
            size: None,
            purpose: Purpose::Screen,
            settings,
            folder,
            language: "en".into(),
        }
    }

    /// The size asked for, or else the level's.
    pub fn size(&self) -> Size {
        self.size.unwrap_or(self.level.size)
    }

    /// One of the game's own settings.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str)
    }
}

/// Where puzzles will be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A collection, an embed, or `generate`.
    Screen,
    /// On screen first, though a book may reprint it.
    Daily,
    /// A book, in any ink, so that an edition can change the ink and keep the puzzles.
    Paper,
}

/// A setting that a game adds to requests: a TOML key, and a flag with `-` for `_`. Games may
/// share a name.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub name: &'static str,
    /// What `--help` shows for its value. `FILE` and `FOLDER` mark a path, and `NAME|FILE` a value
    /// that is a path if it has an ending.
    pub value: &'static str,
    pub help: &'static str,
}

impl Setting {
    /// Whether `value`, given for this setting, is a path.
    pub fn names_file(&self, value: &str) -> bool {
        match self.value {
            "FILE" | "FOLDER" => true,
            "NAME|FILE" => value.contains('.'),
            _ => false,
        }
    }
}

impl Level {
    /// Whether `name` means this level.
    pub fn is_called(&self, name: &str) -> bool {
        let plain =
            |byte: u8| if matches!(byte, b' ' | b'_') { b'-' } else { byte.to_ascii_lowercase() };
        let is_spelt = |known: &str| name.trim().bytes().map(plain).eq(known.bytes());
        is_spelt(self.name) || is_spelt(self.difficulty.name())
    }
}

impl dyn AnyGame {
    /// Its setting of this name.
    pub fn setting(&self, name: &str) -> Option<&'static Setting> {
        self.settings().iter().find(|setting| setting.name == name)
    }

    /// The level that an author calls `name`, in any letter case.
    pub fn level_named(&self, name: &str) -> Result<&'static Level, Problem> {
        self.levels().iter().find(|level| level.is_called(name)).ok_or_else(|| {
            let what = format!("{} difficulty", self.name());
            Problem::unknown(&what, name, self.levels().iter().map(|level| level.name))
        })
    }
}

impl std::str::FromStr for Size {
    type Err = Problem;

    /// Reads `10x8`, `10 X 8` or `10×8`; or `10`, for a square.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let (cols, rows) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse::<i16>().ok().filter(|&side| side > 0);
        let (Some(cols), Some(rows)) = (side(cols), side(rows)) else {
            return Err(Problem::new(format!("\"{}\" is not a board size", excerpt(text)))
                .hint("write columns by rows, such as 10x8"));
        };
        Ok(size(cols.into(), rows.into()))
    }
}
