//! What every page has round its own content: the head, the header and the footer.

use super::{Site, address, links::Target, share::Subject};
use crate::kit::AnyGame;
use crate::project::{Config, Link};
use crate::words::Words;
use askama::Template;

/// Renders a template. They only format text, which cannot fail.
pub fn html(template: impl Template) -> String {
    template.render().expect("templates only format text")
}

/// The paragraphs of a word that has blank lines in it.
pub fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty())
}

/// A link as a template writes it.
pub struct Anchor {
    pub text: String,
    pub href: String,
}

impl Anchor {
    pub fn new(text: impl Into<String>, from: &str, to: &str) -> Self {
        Self { text: text.into(), href: address::relative(from, to) }
    }
}

/// A page's own content, and what the layout needs to know of it.
#[derive(Default)]
pub struct Page {
    /// `None` on the home page.
    pub title: Option<String>,
    pub description: Option<String>,
    /// The game whose colour it has.
    pub game: Option<&'static dyn AnyGame>,
    pub main: String,
    /// Whether it loads the shell.
    pub scripted: bool,
    /// The parcels that it needs at once.
    pub parcels: Vec<String>,
    pub share: Option<Subject>,
    /// The author's own share picture, as a full URL.
    pub image: Option<String>,
    pub is_article: bool,
    /// Kept from search engines: answers, and what is the reader's own.
    pub unlisted: bool,
}

#[derive(Template)]
#[template(path = "layout.html")]
struct Layout<'a> {
    config: &'a Config,
    words: &'a Words,
    page: &'a Page,
    root: String,
    canonical: Option<String>,
    image: Option<String>,
    icon: String,
    logo: Option<String>,
    styles: &'a [String],
    scripts: Vec<&'a String>,
    /// Each with whether the page lies under it.
    nav: Vec<(bool, Anchor)>,
    snippets: [String; 3],
}

impl Site {
    /// The full URL of an address, if the site knows its own.
    pub(super) fn url(&self, address: &str) -> Option<String> {
        let address = if address::is_index(address) { address::folder(address) } else { address };
        Some(self.project.config.base_url.clone()? + &address::encoded(address))
    }

    /// The way from a page to the root. A host shows its 404 page at any depth, so where the site's
    /// path is known, that page uses it.
    pub(super) fn root(&self, at: &str) -> String {
        let base = self.project.config.base_url.as_deref().filter(|_| at == address::NOT_FOUND);
        let path = base.and_then(|url| Some(format!("/{}", url.splitn(4, '/').nth(3)?)));
        path.unwrap_or_else(|| address::root(at))
    }

    pub(super) fn lay_out(&self, at: &str, page: Page) -> String {
        let (config, root) = (&self.project.config, self.root(at));
        let href = |link: &Link| match self.follow(&link.target, None) {
            Ok(Target::Here(address, rest)) => {
                format!("{root}{}{rest}", address::encoded(&address))
            }
            _ => link.target.clone(),
        };
        let theme = &config.theme;
        let mut nav: Vec<_> =
            theme.nav.iter().map(|(text, link)| (text.clone(), href(link))).collect();
        if nav.is_empty() {
            let usual = self.usual_nav().into_iter();
            nav = usual.map(|(text, to)| (text, root.clone() + &address::encoded(&to))).collect();
        }
        let here = root.clone() + &address::encoded(at);
        let is_current = |href: &str| match href.strip_suffix(address::HOME) {
            Some(folder) if folder != root => here.starts_with(folder),
            _ => here == href,
        };
        let parcels = page.parcels.iter().filter_map(|name| self.assets.parcels.get(name));
        let shared = page.share.and_then(|subject| self.url(&self.share_address(subject)?));
        html(Layout {
            config,
            words: self.words(),
            canonical: self.url(at).filter(|_| at != address::NOT_FOUND),
            image: page.image.clone().or(shared),
            icon: theme.icon.as_ref().map_or_else(|| root.clone() + &self.assets.icon, href),
            logo: theme.logo.as_ref().map(href),
            styles: &self.assets.styles,
            scripts: parcels.chain(&self.assets.scripts).filter(|_| page.scripted).collect(),
            nav: nav
                .into_iter()
                .map(|(text, href)| (is_current(&href), Anchor { text, href }))
                .collect(),
            snippets: [&theme.head, &theme.header, &theme.footer]
                .map(|it| it.replace("{root}", &root)),
            page: &page,
            root: root.clone(),
        })
    }

    /// The games, the top folders, the books, a few undated pages, and the reader's progress.
    fn usual_nav(&self) -> Vec<(String, String)> {
        let words = self.words();
        let game = |&game: &&'static dyn AnyGame| {
            (words.of(game.name(), "name").to_owned(), address::game(game, "index"))
        };
        let mut nav: Vec<_> = self.project.config.games.iter().map(game).collect();
        nav.extend(
            self.lists
                .menu
                .iter()
                .filter(|(_, to)| nav.iter().all(|it| it.1 != *to))
                .cloned()
                .collect::<Vec<_>>(),
        );
        for (word, to) in [("site.books", address::BOOKS), ("site.progress", address::PROGRESS)] {
            nav.extend(self.routes.get(to).map(|_| (words.get(word).to_owned(), to.to_owned())));
        }
        nav
    }
}
