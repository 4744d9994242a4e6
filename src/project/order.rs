//! Puzzles that a project asks for: what kind, how many, and under which name in the lock.

mod codes;
mod given;
mod spreadsheet;

pub(super) use codes::read_codes;
pub use codes::{Listed, one_game, read_puzzles};
pub use given::Given;

use super::Fields;
use crate::games;
use crate::kit::{AnyGame, AnyPlan, Level, Purpose, Request, Size};
use crate::paths;
use crate::problem::{Place, Problem, Problems};
use std::collections::{BTreeMap, HashMap};
use std::{path::PathBuf, sync::Arc};

/// The most puzzles in one collection or chapter.
pub const MAX_COUNT: usize = 100_000;

/// And the most cells on all their boards, which are in memory together.
const MAX_CELLS: usize = 30_000_000;

/// A kind of puzzle that its game has agreed to make.
#[derive(Clone)]
pub struct Recipe {
    /// The game.
    pub game: &'static dyn AnyGame,
    /// What was asked of it.
    pub request: Request,
    /// Its generator, ready to run.
    pub plan: Arc<dyn AnyPlan>,
}

impl Recipe {
    /// Has `game` check `request`.
    pub fn new(game: &'static dyn AnyGame, request: Request) -> Result<Self, Problems> {
        Ok(Self { game, plan: game.plan(&request)?.into(), request })
    }

    /// Reads `difficulty`, `size` and the game's own settings. With no game, they are passed over.
    pub(super) fn read(
        fields: &mut Fields,
        game: Option<&'static dyn AnyGame>,
        purpose: Purpose,
    ) -> Option<Self> {
        let difficulty = fields.text("difficulty");
        let particulars = Particulars::read(fields, game);
        let game = game?;
        let level = game.level_named(difficulty.as_deref().unwrap_or("medium"));
        let level = fields.keep(level.map_err(|problem| problem.about("difficulty")))?;
        particulars.recipe(fields, game, level, purpose)
    }

    /// Reports any of a recipe's keys, where nothing is generated.
    pub(super) fn forbid(fields: &mut Fields, because: &str) {
        for key in ["difficulty", "size"].into_iter().chain(games::setting_names()) {
            fields.forbid(key, because);
        }
    }

    /// `count`, if that many of these puzzles can be held at once.
    pub fn limit(&self, count: usize) -> Result<usize, Problem> {
        let size = self.request.size();
        let most = MAX_COUNT.min(MAX_CELLS / size.area());
        if count > most {
            let problem = Problem::new(format!("{count} puzzles of {size} are too many at once"));
            return Err(problem.hint(format!("ask for at most {most}")).about("count"));
        }
        Ok(count)
    }

    /// Its level, after whatever sets it apart from the game's usual kind: `killer-medium`.
    pub fn slug(&self) -> String {
        match self.plan.qualifier() {
            Some(qualifier) => format!("{qualifier}-{}", self.request.level.name),
            None => self.request.level.name.to_owned(),
        }
    }

    /// The recipe in one word. A file's name is left out, so that it can be renamed.
    pub fn word(&self) -> String {
        let Request { level, settings, .. } = &self.request;
        let mut word = format!("{},{},{}", self.game.name(), level.name, self.request.size());
        for setting in self.game.settings() {
            if let Some(value) = settings.get(setting.name) {
                let value = if setting.names_file(value) { "own" } else { value };
                word += &format!(",{}={}", setting.name, slug::slugify(value));
            }
        }
        word
    }
}

/// What a table says of its puzzles besides their game and difficulty.
#[derive(Default)]
pub(super) struct Particulars {
    size: Option<Size>,
    settings: BTreeMap<&'static str, String>,
}

impl Particulars {
    /// Reads `size` and the game's own settings. With no game, they are passed over.
    pub fn read(fields: &mut Fields, game: Option<&'static dyn AnyGame>) -> Self {
        let size = fields.read("size", str::parse);
        let mut settings = BTreeMap::new();
        for name in games::setting_names() {
            if game.is_some_and(|game| game.setting(name).is_none()) {
                let owners = games::ALL.iter().filter(|game| game.setting(name).is_some());
                let owners: Vec<_> = owners.map(|game| game.name()).collect();
                fields.forbid(name, &format!("outside {}", owners.join(" and ")));
            } else if let Some(items) = fields.list(name, |item| Ok(item.to_owned())) {
                // A path that was written on Windows holds on the host that builds the site.
                settings.insert(name, items.join(",").replace('\\', "/"));
            }
        }
        Self { size, settings }
    }

    /// Has `game` check them, for one of its levels.
    pub fn recipe(
        &self,
        fields: &mut Fields,
        game: &'static dyn AnyGame,
        level: &'static Level,
        purpose: Purpose,
    ) -> Option<Recipe> {
        let (size, settings) = (self.size, self.settings.clone());
        fields.keep(Recipe::new(game, Request { size, settings, ..fields.request(level, purpose) }))
    }
}

impl Fields {
    /// A request for a level at its default size, in this table's folder and language.
    pub(super) fn request(&self, level: &'static Level, purpose: Purpose) -> Request {
        let folder = self.place().source.folder().to_owned();
        Request { purpose, folder, language: self.language.clone(), ..Request::new(level) }
    }
}

/// Reads the required `game`.
pub(super) fn read_game(fields: &mut Fields) -> Option<&'static dyn AnyGame> {
    fields.require("game", "\"pipes\"");
    fields.read("game", games::named)
}

/// Reads a name that becomes part of an address or of the lock.
pub(super) fn read_slug(fields: &mut Fields, key: &'static str) -> Option<String> {
    fields.read(key, |text| {
        let slug = slug::slugify(text);
        if slug.is_empty() || slug.len() > 100 || text.contains(['/', '\\']) || text.contains("..")
        {
            return Err(Problem::new(format!("`{key}` must be one short name, not a path"))
                .hint("use up to 100 letters, digits and hyphens"));
        }
        Ok(slug)
    })
}

/// Where an order's random numbers come from.
#[derive(Clone, Debug)]
pub enum Seed {
    /// The project's seed, mixed with this text and the order's name.
    Project(String),
    /// This seed alone, as `generate --seed` uses it.
    Own(String),
}

/// A run of puzzles of one recipe.
#[derive(Clone)]
pub struct Order {
    /// Keys the random stream and the lock's lines. Titles and positions never enter it.
    pub name: String,
    /// One for each puzzle: `1`, `2`, `3`…, or dates.
    pub slots: Vec<String>,
    /// What kind of puzzle.
    pub recipe: Recipe,
    /// The author's own boards, by slot. The other slots are generated.
    pub given: Arc<HashMap<String, Given>>,
    /// Its seed.
    pub seed: Seed,
    /// Whether its puzzles may also appear elsewhere in the project.
    pub may_repeat: bool,
    /// Where it was asked for.
    pub place: Place,
}

impl Order {
    /// An order for `count` puzzles that appear nowhere else.
    pub fn new(name: String, count: usize, recipe: Recipe, seed: Seed, place: Place) -> Self {
        let slots = (1..=count).map(|number| number.to_string()).collect();
        Self { name, slots, recipe, given: Arc::default(), seed, may_repeat: false, place }
    }

    /// The author's files that its puzzles come from.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.recipe.plan.material().files;
        files.extend(self.given.values().next().map(|given| given.place.source.path().to_owned()));
        files.iter().map(|path| paths::tidy(path)).collect()
    }
}

/// A problem for each order that has the name of an earlier one.
pub(super) fn namesakes<'a>(
    orders: impl Iterator<Item = &'a Order>,
    what: &str,
    hint: &str,
) -> Problems {
    let mut first = HashMap::new();
    let clash = |order: &'a Order| {
        let other = first.insert(&order.name, &order.place)?;
        let message = format!("two {what} are named {}: this one, and {other}", order.name);
        Some(Problem::new(message).hint(hint).at(&order.place))
    };
    Problems(orders.filter_map(clash).collect())
}
