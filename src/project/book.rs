//! A book file: its design, its introduction and its chapters, or the book that it is an edition of.

mod texts;

use super::chapter::Within;
use super::{Board, Chapter, Config, Design, Document, Fields, Language, Order, Piece, Puzzles};
use super::{order::namesakes, syntax};
use crate::paths;
use crate::problem::{Problem, Problems, Source};
use std::path::{Path, PathBuf};
use texts::Prose;

/// Names in the lock start with this for the books that `build` makes…
pub const SHELVED: &str = "book";
/// …and with this for a book file that lies anywhere else, where `build` does not see it.
pub const LOOSE: &str = "loose";

/// One book, as its file describes it.
#[derive(Clone)]
pub struct BookFile {
    /// The file's stem, which names its PDFs.
    pub name: String,
    /// The stem of the book whose puzzles it has: its own, unless it is an edition.
    pub original: String,
    /// The file.
    pub source: Source,
    /// Its words and looks.
    pub design: Design,
    /// Its language.
    pub language: Language,
    /// Whether the site offers it for download.
    pub publish: bool,
    /// The Markdown before the first chapter.
    pub intro: Option<Document>,
    /// Its chapters of puzzles.
    pub chapters: Vec<Chapter>,
    /// Its chapters that have none.
    pub prose: Vec<Prose>,
    /// The Markdown after the answers.
    pub after: Vec<Document>,
    /// The Markdown on the back cover.
    pub blurb: Option<Document>,
    seed: String,
}

impl BookFile {
    /// Reads a book file. `shelf` is [`SHELVED`] or [`LOOSE`].
    pub fn read(path: &Path, shelf: &str, config: Option<&Config>) -> Result<Self, Problems> {
        Self::parse(Source::read(path)?, shelf, config, true)
    }

    /// Reads a book file that is already in memory.
    pub fn from_source(source: Source) -> Result<Self, Problems> {
        Self::parse(source, LOOSE, None, true)
    }

    fn parse(
        source: Source,
        shelf: &str,
        config: Option<&Config>,
        may_be_edition: bool,
    ) -> Result<Self, Problems> {
        let name = source.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        syntax::toml_file(&source, |fields| {
            let language = Language::read(fields, config.map(|config| &config.language));
            let publish = fields.flag("publish").unwrap_or(false);
            let intro = Document::read_setting(fields, "intro");
            let after = texts::read_list(fields, "after");
            let blurb = Document::read_setting(fields, "blurb");
            let design = Design::read(fields, blurb.as_ref().map(|text| text.source.text().into()));
            let first = read_original(fields, shelf, config, may_be_edition);
            let seed = match &first {
                Some(first) => {
                    fields.forbid("seed", "in an edition, which has its original's puzzles");
                    first.seed.clone()
                }
                None => fields.line("seed").unwrap_or_default(),
            };
            let original = first.as_ref().map_or(&name, |first| &first.name).clone();
            let folder = format!("{shelf}/{}", slug::slugify(&original));
            let sheets =
                design.as_ref().filter(|design| design.worksheet).map(|design| design.copies);
            let within =
                Within { folder: &folder, seed: &seed, config, sheets, published: publish };
            let (mut chapters, mut prose) = read_chapters(fields, within);
            fields.report(namesakes(orders(&chapters), "chapters", "give one of them an `id`"));
            match first {
                Some(first) if fields.has("chapter") => fields.report(strangers(&chapters, &first)),
                // Another trim or type size fits another number to a page.
                Some(first) => {
                    let refit = |chapter| Chapter { per_page: None, ..chapter };
                    chapters = first.chapters.into_iter().map(refit).collect();
                    prose = first.prose;
                    if let Some(config) = config.filter(|_| publish) {
                        fields.report(beyond_the_site(&chapters, config));
                    }
                }
                None if fields.has("edition_of") => {}
                None if chapters.is_empty() && (!fields.has("chapter") || !prose.is_empty()) => {
                    fields.report(
                        Problem::new("this book has no chapter of puzzles")
                            .hint("add the lines [[chapter]], game = \"pipes\" and count = 20"),
                    )
                }
                None => {}
            }
            let mut book = Self {
                name: name.clone(),
                source: source.clone(),
                design: design?,
                original,
                language,
                publish,
                intro,
                chapters,
                prose,
                after,
                blurb,
                seed,
            };
            if let Some(config) = config {
                book.take_site_settings(config);
            }
            Some(book)
        })
    }

    /// What its chapters ask the generators for.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        orders(&self.chapters)
    }

    /// All that must be filled before it is set: those, the dailies it reprints, and its embeds.
    pub fn needs(&self, config: Option<&Config>) -> Result<Vec<Order>, Problems> {
        let mut needs: Vec<_> = self.orders().cloned().collect();
        let reprinted = |order: &&Order| {
            let mut sources = self.chapters.iter().map(|chapter| &chapter.puzzles);
            sources.any(|source| matches!(source, Puzzles::Daily { run, .. } if *run == order.name))
        };
        let runs = config.iter().flat_map(|config| &config.dailies);
        needs.extend(runs.flat_map(|run| &run.orders).filter(reprinted).cloned());
        Problems::gather(self.documents().map(|document| {
            document.walk(false, |piece| {
                let Piece::Embed(embed) = piece else { return };
                needs.extend(embed.order().cloned());
                if let (Board::Collected { name, .. }, Some(config)) = (&embed.board, config) {
                    let orders = config.collections.iter().map(|collection| &collection.order);
                    needs.extend(orders.filter(|order| order.name == *name).cloned());
                }
            })
        }))?;
        Ok(needs)
    }

    /// The files that its settings name.
    pub fn material(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> =
            self.orders().flat_map(|order| order.recipe.plan.material().files).collect();
        let Design { font, bold_font, italic_font, cover, cover_wrap, .. } = &self.design;
        let named = [&self.language.file, font, bold_font, italic_font, cover, cover_wrap];
        paths.extend(named.into_iter().flatten().cloned());
        paths.extend(self.documents().map(|document| document.source.path().to_owned()));
        for chapter in &self.chapters {
            if let Puzzles::Given(given) = &chapter.puzzles {
                paths.extend(given.first().map(|(_, place)| place.source.path().to_owned()));
            }
        }
        paths.iter().map(|path| paths::tidy(path)).collect()
    }

    /// Every file that it is made from: those, its pictures, itself and its original.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let original = self.source.folder().join(format!("{}.toml", self.original));
        let books = [self.source.path().to_owned(), original];
        self.material().into_iter().chain(self.pictures()).chain(books).collect()
    }

    /// Whether the file, or its original, sets a `seed`.
    pub fn has_seed(&self) -> bool {
        !self.seed.is_empty()
    }
}

fn orders(chapters: &[Chapter]) -> impl Iterator<Item = &Order> {
    chapters.iter().filter_map(|chapter| match &chapter.puzzles {
        Puzzles::Made(order) => Some(order),
        _ => None,
    })
}

/// The chapters of puzzles, and those of prose.
fn read_chapters(fields: &mut Fields, book: Within) -> (Vec<Chapter>, Vec<Prose>) {
    let (mut chapters, mut prose) = (Vec::new(), Vec::new());
    fields.tables("chapter", |fields| {
        let has_puzzles = ["game", "codes", "from", "count"].iter().any(|key| fields.has(key));
        if fields.has("text") && !has_puzzles {
            prose.push(Prose::read(fields, chapters.len())?);
        } else {
            chapters.push(Chapter::read(fields, book)?);
        }
        Some(())
    });
    (chapters, prose)
}

/// A problem for each chapter of an original whose dailies a published edition would give away.
fn beyond_the_site(chapters: &[Chapter], config: &Config) -> Problems {
    let is_beyond = |chapter: &&Chapter| match &chapter.puzzles {
        Puzzles::Daily { dates, .. } => dates.last() > Some(&config.last_uploaded()),
        _ => false,
    };
    let problem = |_| {
        Problem::new("its original has dailies that are further off than [daily] `ahead` allows")
            .hint("list this edition's chapters, or remove `publish`")
            .about("publish")
    };
    Problems(chapters.iter().filter(is_beyond).map(problem).collect())
}

/// Reads the book beside this one that `edition_of` names.
fn read_original(
    fields: &mut Fields,
    shelf: &str,
    config: Option<&Config>,
    may_be_edition: bool,
) -> Option<BookFile> {
    let folder = fields.place().source.folder().to_owned();
    let path = fields.read("edition_of", |name| {
        let path = folder.join(format!("{}.toml", name.trim().trim_end_matches(".toml")));
        if !may_be_edition {
            Err(Problem::new("an edition is made of this book, which is itself an edition")
                .hint("name the original in both"))
        } else if path.is_file() && path.parent() == Some(&folder) {
            Ok(path)
        } else {
            Err(Problem::new(format!("there is no book \"{name}\" beside this one")))
        }
    })?;
    let source = fields.keep(Source::read(&path))?;
    fields.keep(BookFile::parse(source, shelf, config, false))
}

/// A problem for each of an edition's chapters that asks for puzzles that the original lacks.
fn strangers(chapters: &[Chapter], original: &BookFile) -> Problems {
    let strange = |order: &&Order| {
        !original.orders().any(|known| {
            let same = known.name == order.name && known.recipe.word() == order.recipe.word();
            same && known.slots.len() >= order.slots.len()
        })
    };
    let problem = |order: &Order| {
        Problem::new(format!("{} does not have this chapter's puzzles", original.name))
            .hint("copy the chapter from it, or list no chapters to have them all")
            .at(&order.place)
    };
    Problems(orders(chapters).filter(strange).map(problem).collect())
}
