//! The folder that `generate --out` fills, in which only its own earlier files are written over.

use super::PICTURE_FORMATS;
use crate::cli::mark;
use puzzlefolio::build::output::Guard;
use puzzlefolio::kit::AnyGame;
use puzzlefolio::parallel;
use puzzlefolio::problem::{Problem, Problems, Source, counted, shown};
use puzzlefolio::project::read_puzzles;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub struct Folder<'a> {
    path: &'a Path,
    game: &'static dyn AnyGame,
    ending: &'a str,
    guard: Guard,
    /// How many files of an earlier run this one replaces.
    replaced: usize,
}

impl<'a> Folder<'a> {
    /// Refuses a folder in which one of the `count` files would land on a file of the author's.
    pub fn open(
        path: &'a Path,
        game: &'static dyn AnyGame,
        format: &'a str,
        count: usize,
        inputs: Vec<PathBuf>,
    ) -> Result<Self, Problems> {
        let ending =
            if PICTURE_FORMATS.contains(&format) || format == "json" { format } else { "txt" };
        let folder = Self { path, game, ending, guard: Guard::sparing(inputs), replaced: 0 };
        let files = (1..=count).into_par_iter().map(|number| folder.file(number));
        let taken: Vec<_> = files.filter(|file| file.is_file()).collect();
        let strangers = parallel::map(&taken, |file| (!folder.is_ours(file)).then_some(file));
        let refusals = strangers.into_iter().flatten().map(|file| {
            let fact = "would be written over, and it is not a puzzle that `generate` wrote";
            Problem::new(format!("{} {fact}", shown(file)))
                .hint("move or delete that file, or choose another folder with --out")
        });
        Problems(refusals.collect()).or(Self { replaced: taken.len(), ..folder })
    }

    pub fn write(&self, number: usize, contents: &[u8]) -> Result<(), Problem> {
        self.guard.write(&self.file(number), contents)
    }

    /// What to say once `count` files have been written.
    pub fn report(&self, count: usize) -> String {
        let wrote = format!("wrote {} to {}", counted(count, "file"), shown(self.path));
        match self.replaced {
            0 => wrote,
            replaced => format!("{wrote}, replacing {replaced} from an earlier run"),
        }
    }

    fn file(&self, number: usize) -> PathBuf {
        self.path.join(format!("{}-{number}.{}", self.game.name(), self.ending))
    }

    fn is_ours(&self, file: &Path) -> bool {
        if PICTURE_FORMATS.contains(&self.ending) {
            return mark::is_on(file);
        }
        Source::read(file).is_ok_and(|source| self.is_one_puzzle(&source))
    }

    fn is_one_puzzle(&self, source: &Source) -> bool {
        match read_puzzles(source, Some(self.game)) {
            Ok(puzzles) => puzzles.len() == 1,
            // A diagram cannot be read, but it ends with its code.
            Err(_) => {
                source.text().lines().last().is_some_and(|code| self.game.read_code(code).is_ok())
            }
        }
    }
}
