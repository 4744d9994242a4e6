//! The website. [`Site::load`] reads and checks everything and plans every address; after that any
//! one file can be rendered by itself, which is how both `build` and the preview server work.

pub(crate) mod address;
mod article;
mod assets;
mod board;
mod clashes;
pub(crate) mod content;
mod days;
mod drawing;
mod emblem;
mod exhibit;
mod feed;
mod highlight;
mod indexed;
pub(crate) mod layout;
mod lineup;
mod links;
mod lists;
mod menu;
mod offline;
mod pages;
mod paper;

mod pictures;
mod prose;
mod relink;
pub(crate) mod routes;
mod scripts;
mod share;
mod sitemap;
mod standalone;
mod styles;
mod templates;

pub(crate) use pages::downloads;
pub use standalone::{Bundle, Shelf, bundle, standalone};
pub use templates::{TEMPLATES, THEME};

use crate::catalog::{Catalog, Progress};
use crate::games;
use crate::kit::AnyGame;
use crate::parallel;
use crate::problem::{Problem, Problems};
use crate::project::{BookFile, Config, DailyRun, Order, Project};
use crate::scene::Gallery;
use crate::words::{Phrase, Words};
use assets::Assets;
use content::Content;
use emblem::Emblem;
use jiff::civil::Date;
use lineup::Lineup;
use lists::Lists;
use routes::Routes;
use templates::Templates;

/// A whole site, checked and ready to render.
pub(crate) struct Site {
    pub project: Project,
    today: Date,
    pub content: Content,
    pub catalog: Catalog,
    /// The games that can be played anywhere on the site, or from a book's QR codes.
    played: Vec<&'static dyn AnyGame>,
    /// One for each game that is played.
    lineups: Vec<Lineup>,
    lists: Lists,
    emblem: Emblem,
    /// Each article's date as `2027-01-31` and in words, since several pages show it.
    dates: Vec<(String, String)>,
    templates: Templates,
    assets: Assets,
    pub routes: Routes,
}

impl Site {
    /// `books` are the books whose puzzles are wanted besides the site's own.
    pub fn load(
        project: Project,
        content: Content,
        mut catalog: Catalog,
        books: &[Order],
        today: Date,
        progress: &dyn Progress,
    ) -> Result<Self, Problems> {
        let orders = project
            .config
            .orders()
            .chain(content.orders())
            .chain(content.coming_orders())
            .chain(books);
        catalog.fill(&orders.collect::<Vec<_>>(), progress)?;
        let words = &project.config.language.words;
        catalog.name_in(words);
        let mut problems = Problems::default();
        let pictures = own_pictures(project.config.orders().chain(content.orders()));
        let hung =
            parallel::map(&content.articles, |article| article.hang(&catalog, &pictures, words));
        problems.keep(Problems::gather(hung));
        let folders = puzzle_folders(&project.config);
        let folders: Vec<_> = folders.iter().map(String::as_str).collect();
        let mut site = Self {
            played: played(&project, &content),
            lists: Lists::new(&content.articles, &folders),
            emblem: Emblem::of(&project.config, &content)?,
            project,
            today,
            content,
            catalog,
            // Each of these is worked out below, from the site as far as it stands.
            lineups: Vec::new(),
            dates: Vec::new(),
            assets: Assets::default(),
            templates: Templates::default(),
            routes: Routes::default(),
        };
        site.lineups = Problems::gather(site.played.iter().map(|&game| Lineup::of(&site, game)))?;
        site.dates = site.content.articles.iter().map(|article| site.dates_of(article)).collect();
        site.assets = Assets::new(&site)?;
        site.templates = problems.keep(Templates::read(&site)).unwrap_or_default();
        site.routes = Routes::plan(&site, &mut problems);
        problems.0.extend(site.books_too_far_ahead());
        problems.add(site.check_links());
        problems.or(site)
    }

    fn words(&self) -> &Words {
        &self.project.config.language.words
    }

    fn say(&self, phrase: Phrase) -> String {
        self.words().say(&phrase)
    }

    fn month_name(&self, date: Date) -> String {
        self.words().of("date", &format!("month-{}", date.month())).to_owned()
    }

    /// A date as the site's language writes it.
    fn date(&self, date: Date) -> String {
        let month = self.month_name(date);
        let (day, year) = (date.day() as u32, date.year() as u32);
        self.say(Phrase::key("date.day").with(day).with(month).with(year))
    }

    fn published_books(&self) -> impl Iterator<Item = (usize, &BookFile)> {
        self.project.books.iter().enumerate().filter(|(_, book)| book.publish)
    }

    /// What the author should know, though it stops nothing.
    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.daily_warnings().chain(self.page_warnings()).chain(self.templates.unused())
    }
}

/// The folders whose own page an `index.md` introduces.
fn puzzle_folders(config: &Config) -> Vec<String> {
    let games = config.games.iter().map(|game| game.name().to_owned());
    let collections = config.collections.iter().map(|collection| collection.order.name.clone());
    games.chain(collections).chain(config.dailies.iter().map(DailyRun::name)).collect()
}

/// The author's pictures that these orders can show. Those of books stay out of the site.
fn own_pictures<'a>(orders: impl Iterator<Item = &'a Order>) -> Gallery {
    let mut pictures = Gallery::default();
    orders.for_each(|order| pictures.extend(order.recipe.plan.material().pictures));
    pictures
}

fn played(project: &Project, content: &Content) -> Vec<&'static dyn AnyGame> {
    let embeds =
        content.articles.iter().flat_map(|article| &article.embeds).map(|embed| embed.game());
    let mut used: Vec<_> = embeds.chain(project.config.games.iter().copied()).collect();
    if project.config.base_url.is_some() {
        used.extend(
            project
                .books
                .iter()
                .flat_map(|book| &book.chapters)
                .filter_map(|chapter| chapter.game()),
        );
    }
    games::ALL.iter().copied().filter(|game| used.contains(game)).collect()
}
