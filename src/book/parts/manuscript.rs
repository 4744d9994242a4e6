//! A book's puzzles, numbered and in their chapters.

use super::kind::Kind;
use crate::book::text::quotes::curl;
use crate::book::text::style::smallest_type;
use crate::catalog::Catalog;
use crate::games;
use crate::kit::{AnyGame, CheckedKey, Ink, Level, Sheet, Verified};
use crate::parallel;
use crate::problem::{Problem, Problems};
use crate::project::{self, BookFile, Design, Piece, Puzzles};
use crate::scene::Scene;
use crate::words::Words;
use jiff::civil::Date;
use std::collections::HashSet;

pub struct Manuscript<'a> {
    pub book: &'a BookFile,
    /// The book's, with its language's quotation marks.
    pub design: Design,
    pub catalog: &'a Catalog,
    /// Where QR codes lead, if there are to be any.
    pub base_url: Option<&'a str>,
    pub chapters: Vec<Chapter<'a>>,
    /// The games whose built-in pictures it shows.
    pub credited: Vec<&'static dyn AnyGame>,
}

pub struct Chapter<'a> {
    pub asked: &'a project::Chapter,
    pub title: String,
    /// That of all its puzzles, or its game's usual one if they differ.
    pub kind: Kind,
    /// That of all its puzzles, if they share one.
    pub level: Option<&'static Level>,
    /// The kinds that no earlier chapter has, and that it must therefore teach.
    pub debuts: Vec<Kind>,
    /// One or more.
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// From 1, through the whole book.
    pub number: usize,
    pub puzzle: Verified,
    /// The day whose daily it was.
    pub date: Option<Date>,
    with_moves: bool,
    /// Without its picture: thousands of those are cheaper to draw again than to keep.
    pub key: CheckedKey,
    pub key_picture: Option<Outline>,
}

/// What layout needs to know of a scene.
#[derive(Clone, Copy)]
pub struct Outline {
    pub width: f32,
    pub height: f32,
    pub smallest_type: f32,
}

impl<'a> Manuscript<'a> {
    pub fn gather(
        book: &'a BookFile,
        catalog: &'a Catalog,
        base_url: Option<&'a str>,
    ) -> Result<Self, Problems> {
        let (mut before, mut taught) = (0, HashSet::new());
        let chapters = Problems::gather(book.chapters.iter().map(|asked| {
            let mut chapter = Chapter::gather(asked, before, book, catalog)?;
            before += asked.count() / book.design.copies;
            chapter.debuts = chapter
                .entries
                .iter()
                .map(Entry::kind)
                .filter(|kind| taught.insert(kind.id()))
                .collect();
            Ok::<_, Problems>(chapter)
        }))?;
        let (design, base_url) = (with_printers_marks(book), base_url.filter(|_| book.design.qr));
        let mut manuscript =
            Self { book, design, catalog, base_url, chapters, credited: Vec::new() };
        manuscript.credited = manuscript.games_to_credit()?;
        Ok(manuscript)
    }

    fn games_to_credit(&self) -> Result<Vec<&'static dyn AnyGame>, Problems> {
        let shows_built_in = |entry: &Entry| {
            let board = entry.sheet(self.design.ink).map(|sheet| sheet.board).unwrap_or_default();
            board.pictures().iter().any(|name| entry.puzzle.game().picture(name).is_some())
        };
        let mut shown = Vec::new();
        for chapter in &self.chapters {
            // A lesson shows the game's own pictures, whatever the puzzles are made of.
            if !self.design.worksheet || chapter.entries.iter().any(shows_built_in) {
                shown.push(chapter.kind.game);
            }
        }
        for document in self.book.documents() {
            document.walk(false, |piece| {
                if let Piece::Embed(embed) = piece {
                    shown.push(embed.game());
                }
            })?;
        }
        let has_credit =
            |game: &&dyn AnyGame| self.words().find(&format!("{}.credit", game.name())).is_some();
        Ok(games::ALL
            .iter()
            .copied()
            .filter(|game| shown.contains(game))
            .filter(has_credit)
            .collect())
    }

    pub fn words(&self) -> &'a Words {
        &self.book.language.words
    }

    /// How many puzzles there are.
    pub fn count(&self) -> usize {
        self.chapters.iter().map(|chapter| chapter.entries.len()).sum()
    }

    /// Every puzzle, chapter by chapter.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }

    /// The first chapter of each game and of each variant.
    pub fn debuts(&self) -> Vec<&Chapter<'a>> {
        let mut seen = HashSet::new();
        let is_first = |chapter: &&Chapter| seen.insert(chapter.kind.word(self.words(), "name"));
        self.chapters.iter().filter(is_first).collect()
    }
}

fn with_printers_marks(book: &BookFile) -> Design {
    let mut design = book.design.clone();
    let Design {
        title,
        title_lines,
        subtitle,
        series,
        author,
        badge,
        dedication,
        publisher,
        rights,
        ..
    } = &mut design;
    let optional = [subtitle, series, author, badge, dedication, publisher, rights];
    for text in [title, title_lines].into_iter().chain(optional.into_iter().flatten()) {
        *text = curl(text, &book.language.words);
    }
    design
}

impl<'a> Chapter<'a> {
    /// `before` is how many puzzles come before it in the book, or on each sheet of a worksheet.
    fn gather(
        asked: &'a project::Chapter,
        before: usize,
        book: &BookFile,
        catalog: &Catalog,
    ) -> Result<Self, Problems> {
        let (copies, words) = (book.design.copies, &book.language.words);
        if !asked.count().is_multiple_of(copies) {
            let fault = format!("{} puzzles cannot be shared among {copies} sheets", asked.count());
            return Err(Problem::new(fault).hint("change `copies`").about("copies").into());
        }
        let each = asked.count() / copies;
        let on_a_sheet = book.chapters.iter().map(project::Chapter::count).sum::<usize>() / copies;
        let entry = |index: usize, puzzle: &Verified| {
            let number = index / each * on_a_sheet + before + index % each + 1;
            let mut entry =
                Entry::new(number, puzzle.in_words(words), asked.with_moves, book.design.ink)?;
            if let Puzzles::Daily { dates, .. } = &asked.puzzles {
                entry.date = Some(dates[index]);
            }
            Ok(entry)
        };
        let entries = in_order(&catalog.chapter(asked)?, entry);
        let entries = entries.map_err(|problem| problem.at(&asked.place))?;
        let (mut kind, level) = (entries[0].kind(), entries[0].puzzle.level());
        let level = level.filter(|_| entries.iter().all(|entry| entry.puzzle.level() == level));
        if entries.iter().any(|entry| entry.kind().id() != kind.id()) {
            kind.variant = None;
        }
        let title = match (&asked.title, kind.word(words, "name"), level) {
            (Some(title), ..) => curl(title, words),
            (None, name, Some(level)) => format!("{name} · {}", level_name(words, level)),
            (None, name, None) => name.to_owned(),
        };
        Ok(Self { asked, title, kind, level, debuts: Vec::new(), entries })
    }

    /// Its title, with its game's name if that is not in it.
    pub fn title_with_game(&self, words: &Words) -> String {
        match self.kind.word(words, "name") {
            name if self.title.to_lowercase().contains(&name.to_lowercase()) => self.title.clone(),
            name => format!("{name} · {}", self.title),
        }
    }
}

impl Entry {
    pub fn new(
        number: usize,
        puzzle: Verified,
        with_moves: bool,
        ink: Ink,
    ) -> Result<Self, Problem> {
        let mut key = puzzle.key(ink).map_err(|problem| blame(number, problem))?;
        if puzzle.game().moves_key().is_some() && !with_moves {
            key.key.moves = None;
        }
        let key_picture = key.key.picture.take().as_ref().map(Outline::of);
        Ok(Self { number, puzzle, date: None, with_moves, key, key_picture })
    }

    pub fn kind(&self) -> Kind {
        Kind {
            game: self.puzzle.game(),
            variant: self.puzzle.variant(),
            with_moves: self.with_moves,
        }
    }

    pub fn sheet(&self, ink: Ink) -> Result<Sheet, Problem> {
        let sheet = if self.with_moves {
            self.puzzle.sheet_with_moves(ink)
        } else {
            self.puzzle.sheet(ink)
        };
        sheet.map_err(|problem| blame(self.number, problem))
    }

    /// Its key's picture, or else its last position. A key of words alone needs neither.
    pub fn solved(&self, ink: Ink) -> Result<Option<Scene>, Problem> {
        let key = self.puzzle.key(ink)?.key;
        if key.picture.is_some() || !key.notes.is_empty() {
            return Ok(key.picture);
        }
        Ok(self.puzzle.strip(&self.puzzle.moves(), 2, ink)?.pop().map(|still| still.scene))
    }
}

impl Outline {
    pub fn of(scene: &Scene) -> Self {
        let (width, height) = (scene.width as f32, scene.height as f32);
        Self { width, height, smallest_type: smallest_type(&scene.items) }
    }

    /// One that holds each of these.
    pub fn round(outlines: impl Iterator<Item = Self>) -> Self {
        let least = Self { width: 1.0, height: 1.0, smallest_type: f32::INFINITY };
        outlines.fold(least, |all, next| Self {
            width: all.width.max(next.width),
            height: all.height.max(next.height),
            smallest_type: all.smallest_type.min(next.smallest_type),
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

/// What `work` makes of each item and its index, or the problem that comes first in order,
/// whichever thread met one first. A batch at a time, so that the results are not all held twice.
pub fn in_order<'a, I: Sync, T: Send>(
    items: &'a [I],
    work: impl Fn(usize, &'a I) -> Result<T, Problem> + Sync,
) -> Result<Vec<T>, Problem> {
    const BATCH: usize = 1024;
    let mut all = Vec::with_capacity(items.len());
    for batch in items.chunks(BATCH) {
        let before = all.len();
        let results =
            parallel::map_indices(batch.len(), |index| work(before + index, &batch[index]));
        for result in results {
            all.push(result?);
        }
    }
    Ok(all)
}
