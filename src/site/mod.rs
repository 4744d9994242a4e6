//! The website. [`Site::load`] reads and checks everything and plans every address; after that any
//! one file can be rendered by itself, which is how both `build` and the preview server work.

pub(crate) mod address;
mod article;
mod assets;
mod board;
pub(crate) mod content;
mod exhibit;
mod feed;
mod highlight;
pub(crate) mod layout;
mod links;
mod lists;
mod pages;
mod prose;
pub(crate) mod routes;
mod share;
mod standalone;
mod styles;

pub use standalone::standalone;

use crate::catalog::{Catalog, Progress};
use crate::games;
use crate::kit::AnyGame;
use crate::problem::{Problem, Problems};
use crate::project::{BookFile, Order, Project, Puzzles};
use crate::scene::Gallery;
use crate::words::{Phrase, Words};
use assets::Assets;
use content::Content;
use jiff::{ToSpan, civil::Date};
use lists::Lists;
use rayon::prelude::*;
use routes::Routes;

/// A whole site, checked and ready to render.
pub(crate) struct Site {
    pub project: Project,
    today: Date,
    pub content: Content,
    pub catalog: Catalog,
    /// The games that can be played anywhere on the site, or from a book's QR codes.
    played: Vec<&'static dyn AnyGame>,
    lists: Lists,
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
        let mut problems = Problems::default();
        let pictures = own_pictures(project.config.orders().chain(content.orders()));
        let hung: Vec<_> =
            content.articles.par_iter().map(|it| it.hang(&catalog, &pictures)).collect();
        problems.keep(Problems::gather(hung));
        let played = played(&project, &content);
        let assets = Assets::new(&project, &pictures, &catalog, &played)?;
        let lists = Lists::new(
            &content.articles,
            &project.config.games.iter().map(|it| it.name()).collect::<Vec<_>>(),
        );
        let routes = Routes::default();
        let mut site = Self { project, today, content, catalog, played, lists, assets, routes };
        site.routes = Routes::plan(&site, &mut problems);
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
        let chapters = self.published_books().flat_map(|(_, book)| &book.chapters);
        let spoilers = chapters.filter_map(|chapter| {
            let Puzzles::Daily { dates, .. } = &chapter.puzzles else { return None };
            let last = dates.last().filter(|last| **last >= self.today)?;
            let problem =
                Problem::new(format!("this book gives away the dailies' answers up to {last}"));
            Some(problem.hint("lower `count`, or publish it after that day").at(&chapter.place))
        });
        self.last_days().into_iter().chain(spoilers)
    }

    fn last_days(&self) -> Option<Problem> {
        let daily = self.project.config.daily.as_ref()?;
        let last = *daily.dates.last()?;
        let tense = if last < self.today { "ended" } else { "end" };
        let problem = Problem::new(format!("the dailies {tense} on {last}, and repeat after that"));
        let problem = problem.hint("raise `days`").at(&daily.orders.first()?.place);
        (last <= self.today.saturating_add(31.days())).then_some(problem)
    }
}

/// The author's pictures that these orders can show. Those of books stay out of the site.
fn own_pictures<'a>(orders: impl Iterator<Item = &'a Order>) -> Gallery {
    let mut pictures = Gallery::default();
    orders.for_each(|order| pictures.extend(order.recipe.plan.material().pictures));
    pictures
}

fn played(project: &Project, content: &Content) -> Vec<&'static dyn AnyGame> {
    let embeds = content.articles.iter().flat_map(|it| &it.embeds).map(|embed| embed.game());
    let mut used: Vec<_> = embeds.chain(project.config.games.iter().copied()).collect();
    if project.config.base_url.is_some() {
        used.extend(
            project.books.iter().flat_map(|book| &book.chapters).filter_map(|it| it.game()),
        );
    }
    games::ALL.iter().copied().filter(|game| used.contains(game)).collect()
}
