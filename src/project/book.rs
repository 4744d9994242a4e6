//! A book file: its design, its introduction and its chapters, or the book that it is an edition of.

use super::{Chapter, Config, Design, Document, Fields, Language, Order, Piece, Puzzles};
use super::{order::namesakes, syntax};
use crate::kit::AnyGame;
use crate::problem::{Problem, Problems, Source};
use std::path::{Path, PathBuf};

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
    /// Its chapters.
    pub chapters: Vec<Chapter>,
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
            let design = Design::read(fields);
            let language = Language::read(fields, config.map(|config| &config.language));
            let publish = fields.flag("publish").unwrap_or(false);
            let intro = Document::read_setting(fields, "intro");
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
            let mut chapters =
                fields.tables("chapter", |it| Chapter::read(it, &folder, &seed, config));
            fields.report(namesakes(orders(&chapters), "chapters", "give one of them an `id`"));
            match first {
                Some(first) if fields.has("chapter") => fields.report(strangers(&chapters, &first)),
                // Another trim or type size fits another number to a page.
                Some(first) => {
                    let refit = |chapter| Chapter { per_page: None, ..chapter };
                    chapters = first.chapters.into_iter().map(refit).collect();
                }
                None if fields.has("edition_of") => {}
                None if chapters.is_empty() && !fields.has("chapter") => fields.report(
                    Problem::new("this book has no chapter")
                        .hint("add the lines [[chapter]], game = \"pipes\" and count = 20"),
                ),
                None => {}
            }
            let (name, source, design) = (name.clone(), source.clone(), design?);
            Some(Self { name, original, source, design, language, publish, intro, chapters, seed })
        })
    }

    /// What its chapters ask the generators for.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        orders(&self.chapters)
    }

    /// All that must be filled before it is set: those, the dailies it reprints, and its embeds.
    pub fn needs(&self, config: Option<&Config>) -> Result<Vec<Order>, Problems> {
        let mut needs: Vec<_> = self.orders().cloned().collect();
        let dailies = config.iter().flat_map(|config| &config.daily).flat_map(|it| &it.orders);
        needs.extend(
            dailies
                .filter(|order| {
                    let reprints = |game: &dyn AnyGame| game.name() == order.recipe.game.name();
                    self.chapters.iter().any(
                        |it| matches!(it.puzzles, Puzzles::Daily { game, .. } if reprints(game)),
                    )
                })
                .cloned(),
        );
        if let Some(intro) = &self.intro {
            intro.walk(false, |piece| {
                if let Piece::Embed(embed) = piece {
                    needs.extend(embed.order().cloned());
                }
            })?;
        }
        Ok(needs)
    }

    /// The files that its settings name.
    pub(super) fn material(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> =
            self.orders().flat_map(|it| it.recipe.plan.material().files).collect();
        let Design { font, bold_font, italic_font, cover, .. } = &self.design;
        paths.extend(
            [&self.language.file, font, bold_font, italic_font, cover]
                .into_iter()
                .flatten()
                .cloned(),
        );
        paths.extend(self.intro.iter().map(|intro| intro.source.path().to_owned()));
        for chapter in &self.chapters {
            if let Puzzles::Given(given) = &chapter.puzzles {
                paths.extend(given.first().map(|(_, place)| place.source.path().to_owned()));
            }
        }
        paths.iter().map(|path| super::tidy(path)).collect()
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
