//! A book's puzzles, numbered and in their chapters.

use crate::book::text::style::least_scale;
use crate::catalog::Catalog;
use crate::games;
use crate::kit::{AnyGame, CheckedKey, Ink, Level, Verified};
use crate::problem::{Problem, Problems};
use crate::project::{self, BookFile, Piece};
use crate::scene::Scene;
use crate::words::Words;
use rayon::prelude::*;

pub struct Manuscript<'a> {
    pub book: &'a BookFile,
    pub catalog: &'a Catalog,
    /// Where QR codes lead, if there are to be any.
    pub base_url: Option<&'a str>,
    pub chapters: Vec<Chapter<'a>>,
    /// For the built-in pictures of each game that it shows.
    pub credits: Vec<String>,
}

pub struct Chapter<'a> {
    pub asked: &'a project::Chapter,
    pub title: String,
    pub game: &'static dyn AnyGame,
    /// That of all its puzzles, if they share one.
    pub level: Option<&'static Level>,
    /// Whether it is its game's first, which teaches it.
    pub debut: bool,
    /// One or more.
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// From 1, through the whole book.
    pub number: usize,
    pub puzzle: Verified,
    /// Without its picture: thousands of those are cheaper to draw again than to keep.
    pub key: CheckedKey,
    pub key_picture: Option<Outline>,
}

/// What layout needs to know of a scene.
#[derive(Clone, Copy)]
pub struct Outline {
    pub width: f32,
    pub height: f32,
    /// The least scale at which its type can be read.
    pub legible: f32,
}

impl<'a> Manuscript<'a> {
    pub fn gather(
        book: &'a BookFile,
        catalog: &'a Catalog,
        base_url: Option<&'a str>,
    ) -> Result<Self, Problems> {
        let (words, ink, mut count) = (&book.language.words, book.design.ink, 0);
        let mut shown = std::collections::HashSet::new();
        let chapters = Problems::gather(book.chapters.iter().map(|asked| {
            let puzzles = catalog.chapter(asked)?;
            let (game, level, before) = (puzzles[0].game(), puzzles[0].level(), count);
            let level = level.filter(|_| puzzles.iter().all(|puzzle| puzzle.level() == level));
            count += puzzles.len();
            let entries = puzzles.into_par_iter().enumerate();
            let entries =
                in_order(entries.map(|(at, puzzle)| Entry::new(before + at + 1, puzzle, ink)));
            let entries = entries.map_err(|problem| problem.at(&asked.place))?;
            let title = asked.title.clone().unwrap_or_else(|| {
                let level = level.map(|level| format!(" · {}", level_name(words, level)));
                words.of(game.name(), "name").to_owned() + &level.unwrap_or_default()
            });
            let debut = shown.insert(game.name());
            Ok::<_, Problems>(Chapter { asked, title, game, level, debut, entries })
        }))?;
        if let Some(intro) = &book.intro {
            intro.walk(false, |piece| {
                if let Piece::Embed(embed) = piece {
                    shown.insert(embed.game().name());
                }
            })?;
        }
        let shown = games::ALL.iter().filter(|game| shown.contains(&game.name()));
        let credits = shown.map(|game| words.of(game.name(), "credit").to_owned());
        let credits = credits.filter(|credit| !credit.is_empty()).collect();
        Ok(Self { book, catalog, base_url: base_url.filter(|_| book.design.qr), chapters, credits })
    }

    /// How many puzzles there are.
    pub fn count(&self) -> usize {
        self.chapters.iter().map(|chapter| chapter.entries.len()).sum()
    }

    /// The first chapter of each game.
    pub fn debuts(&self) -> Vec<&Chapter<'a>> {
        self.chapters.iter().filter(|chapter| chapter.debut).collect()
    }
}

impl Entry {
    pub fn new(number: usize, puzzle: Verified, ink: Ink) -> Result<Self, Problem> {
        let mut key = puzzle.key(ink).map_err(|problem| blame(number, problem))?;
        let key_picture = key.key.picture.take().as_ref().map(Outline::of);
        Ok(Self { number, puzzle, key, key_picture })
    }
}

impl Outline {
    pub fn of(scene: &Scene) -> Self {
        let (width, height) = (scene.width as f32, scene.height as f32);
        Self { width, height, legible: least_scale(scene, 0.0) }
    }

    /// One that holds each of these.
    pub fn round(outlines: impl Iterator<Item = Self>) -> Self {
        outlines.fold(Self { width: 1.0, height: 1.0, legible: 0.0 }, |all, next| Self {
            width: all.width.max(next.width),
            height: all.height.max(next.height),
            legible: all.legible.max(next.legible),
        })
    }
}

/// Names the puzzle at fault.
pub fn blame(number: usize, problem: Problem) -> Problem {
    problem.within(format!("puzzle {number}"))
}

pub fn level_name<'a>(words: &'a Words, level: &Level) -> &'a str {
    words.of("level", level.name)
}

/// Every value, or the problem that comes first in order, whichever thread met one first.
pub fn in_order<T: Send>(
    results: impl ParallelIterator<Item = Result<T, Problem>>,
) -> Result<Vec<T>, Problem> {
    results.collect::<Vec<_>>().into_iter().collect()
}
