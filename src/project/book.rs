//! A book file: its design, its introduction, and where each chapter's puzzles come from.

use super::order::{MAX_COUNT, namesakes, read_game, read_slug};
use super::{
    Config, Design, Document, Fields, Language, Order, Piece, Recipe, Seed, fields, syntax,
};
use crate::games::{self, AnyGame, AnyPuzzle, Purpose};
use crate::problem::{Place, Problem, Problems, Source};
use jiff::civil::Date;
use std::{path::Path, sync::Arc};

/// Names in the lock start with this for the books that `build` makes…
pub const SHELVED: &str = "book";
/// …and with this for a book file that lies anywhere else, where `build` does not see it.
pub const LOOSE: &str = "loose";

const MAX_PER_PAGE: usize = 24;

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

/// One chapter, before its puzzles are made.
#[derive(Clone)]
pub struct Chapter {
    /// In place of the game and the difficulty.
    pub title: Option<String>,
    /// `None` for as many as fit.
    pub per_page: Option<usize>,
    /// Where its puzzles come from.
    pub puzzles: Puzzles,
    /// Its `[[chapter]]` line.
    pub place: Place,
}

/// Where a chapter's puzzles come from.
#[derive(Clone)]
pub enum Puzzles {
    /// The generator.
    Made(Order),
    /// The lines of a `codes` file.
    Given(Vec<(Arc<dyn AnyPuzzle>, Place)>),
    /// The site's dailies of these dates.
    Daily(&'static dyn AnyGame, Vec<Date>),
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
                    self.chapters
                        .iter()
                        .any(|it| matches!(it.puzzles, Puzzles::Daily(game, _) if reprints(game)))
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

impl Chapter {
    /// Its game.
    pub fn game(&self) -> Option<&'static dyn AnyGame> {
        match &self.puzzles {
            Puzzles::Made(order) => Some(order.recipe.game),
            Puzzles::Given(given) => Some(given.first()?.0.game()),
            Puzzles::Daily(game, _) => Some(*game),
        }
    }

    fn read(fields: &mut Fields, book: &str, seed: &str, config: Option<&Config>) -> Option<Self> {
        let title = fields.line("title");
        let per_page = fields.number("per_page", 1..=MAX_PER_PAGE);
        let id = read_slug(fields, "id");
        let count = fields.number("count", 1..=MAX_COUNT);
        let place = fields.place().clone();
        let puzzles = if fields.has("codes") {
            Recipe::forbid(fields, "with `codes`");
            fields.forbid("from", "with `codes`");
            Puzzles::Given(read_given(fields, count)?)
        } else if fields.has("from") {
            Recipe::forbid(fields, "with `from`");
            read_dailies(fields, count, config)?
        } else {
            let game = read_game(fields);
            let recipe = Recipe::read(fields, game, Purpose::Paper);
            fields.require("count", "20");
            let recipe = recipe?;
            let (game, request) = (recipe.game.name(), &recipe.request);
            let id = id.unwrap_or(format!("{game}-{}-{}", request.level.name, request.size()));
            let seed = Seed::Project(seed.to_owned());
            Puzzles::Made(Order::new(format!("{book}/{id}"), count?, recipe, seed, place.clone()))
        };
        Some(Self { title, per_page, puzzles, place })
    }
}

fn read_given(
    fields: &mut Fields,
    count: Option<usize>,
) -> Option<Vec<(Arc<dyn AnyPuzzle>, Place)>> {
    let mut game = fields.read("game", games::named).map(AnyGame::name);
    let path = fields.file("codes")?;
    let source = fields.keep(Source::read(&path))?;
    let lines = source.lines().filter(|(line, _)| !line.starts_with('#'));
    let read = |(line, place): (&str, Place)| {
        let puzzle = games::read_line(line).map_err(|problem| problem.at(&place))?;
        match (*game.get_or_insert(puzzle.game().name()), puzzle.game().name()) {
            (wanted, found) if wanted == found => Ok((puzzle.into(), place)),
            (wanted, found) => Err(Problem::new(format!("a {found} puzzle among {wanted} ones"))
                .hint("give each game a chapter of its own")
                .at(&place)),
        }
    };
    let most = count.unwrap_or(MAX_COUNT + 1);
    let given: Vec<_> = fields.keep(Problems::gather(lines.take(most).map(read)))?;
    let fault = match given.len() {
        found if found > MAX_COUNT => format!("more than {MAX_COUNT} puzzles"),
        found if found < count.unwrap_or(1) => format!("only {found} puzzles"),
        _ => return Some(given),
    };
    fields.report(Problem::new(format!("{} has {fault}", source.name())).about("codes"));
    None
}

fn read_dailies(
    fields: &mut Fields,
    count: Option<usize>,
    config: Option<&Config>,
) -> Option<Puzzles> {
    let from = fields.choice("from", &[("daily", ())]);
    let start = fields.read("start", fields::date);
    let game = read_game(fields)?;
    from?;
    let daily = config.and_then(|config| config.daily.as_ref());
    let Some(daily) = daily.filter(|it| it.games.iter().any(|it| it.name() == game.name())) else {
        let problem = Problem::new(format!("there are no {} dailies to print", game.name()));
        fields
            .report(problem.hint("list the game under [daily] in puzzlefolio.toml").about("from"));
        return None;
    };
    let first = start.map_or(Some(0), |start| daily.dates.binary_search(&start).ok());
    let dates = first.and_then(|first| match count {
        Some(count) => daily.dates.get(first..first + count),
        None => daily.dates.get(first..),
    });
    let (first, last) = (daily.dates.first()?, daily.dates.last()?);
    let outside = || {
        Problem::new(format!("the dailies only run from {first} to {last}"))
            .hint("change `start` or `count`")
    };
    Some(Puzzles::Daily(game, fields.keep(dates.ok_or_else(outside))?.to_vec()))
}
