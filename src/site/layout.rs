//! What every page has round its own content: the head, the header and the footer.

use super::{Site, address, links::Target, menu::Menu, offline, share::Subject};
use crate::kit::AnyGame;
use crate::problem::Problem;
use crate::project::{Config, Link};
use crate::words::Words;
use askama::Template;
use serde::Serialize;
use serde_json::{Map, Value};

/// Renders a template. They only format text, which cannot fail.
pub fn html(template: impl Template) -> String {
    /// Room for a usual page, which is then not copied as it grows.
    const USUAL_BYTES: usize = 12_000;
    let mut html = String::with_capacity(USUAL_BYTES);
    template.render_into(&mut html).expect("templates only format text");
    html
}

/// The paragraphs of a word that has blank lines in it.
pub fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty())
}

/// Which way a language's lines run, as HTML's `dir` has it.
pub fn direction(language: &str) -> &'static str {
    const RIGHT_TO_LEFT: [&str; 10] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];
    let language = language.split('-').next().unwrap_or_default();
    if RIGHT_TO_LEFT.contains(&language) { "rtl" } else { "ltr" }
}

/// A link as a template writes it.
#[derive(Default, Serialize)]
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
    /// The wasm modules that it needs at once.
    pub modules: Vec<String>,
    pub share: Option<Subject>,
    /// The author's own share picture, as a full URL.
    pub image: Option<String>,
    pub is_article: bool,
    /// Kept from search engines: answers, coming dailies, and what is the reader's own.
    pub unlisted: bool,
    /// Whether it has text of its own, which the site's own search should find.
    pub searchable: bool,
}

/// `site` in a template. Here and in the other values, what is missing is empty.
#[derive(Serialize)]
pub struct SiteValues<'a> {
    title: &'a str,
    description: &'a str,
    author: &'a str,
    language: &'a str,
    /// `ltr` or `rtl`.
    direction: &'a str,
    url: &'a str,
}

/// `page` in a template.
#[derive(Serialize)]
pub struct PageValues<'a> {
    title: &'a str,
    description: &'a str,
    address: &'a str,
    url: String,
    game: &'a str,
    searchable: bool,
    extra: Map<String, Value>,
}

#[derive(Template, Serialize)]
#[template(path = "theme/layout.html")]
struct Layout<'a> {
    #[serde(skip)]
    site: SiteValues<'a>,
    #[serde(skip)]
    page: PageValues<'a>,
    #[serde(skip)]
    root: String,
    #[serde(skip)]
    words: &'a Words,
    head: String,
    logo: String,
    menu: Menu<'a>,
    header: String,
    content: &'a str,
    footer: String,
    feeds: Vec<Anchor>,
}

#[derive(Template)]
#[template(path = "head.html")]
struct Head<'a> {
    config: &'a Config,
    page: &'a Page,
    root: &'a str,
    canonical: Option<String>,
    image: Option<String>,
    icon: String,
    /// With `offline`: the manifest, and the icon for a phone's home screen.
    app: Option<(&'a str, &'a str)>,
    feeds: Vec<Anchor>,
    styles: &'a [String],
    scripts: Vec<&'a String>,
    own: String,
}

impl Site {
    /// The full URL of an address, if the site knows its own.
    pub(super) fn url(&self, address: &str) -> Option<String> {
        let config = &self.project.config;
        let shortened = config.hosting.clean_urls || address::is_index(address);
        let address = if shortened { address::clean(address) } else { address };
        Some(config.base_url.clone()? + &address::encoded(address))
    }

    pub(super) fn values(&self) -> SiteValues<'_> {
        let config = &self.project.config;
        SiteValues {
            title: &config.title,
            description: config.description.as_deref().unwrap_or_default(),
            author: config.author.as_deref().unwrap_or_default(),
            language: &config.language.tag,
            direction: direction(&config.language.tag),
            url: config.base_url.as_deref().unwrap_or_default(),
        }
    }

    pub(super) fn page_values<'a>(&self, at: &'a str, page: &'a Page) -> PageValues<'a> {
        let article = self.routes.article_at(at).map(|index| &self.content.articles[index]);
        PageValues {
            title: page.title.as_deref().unwrap_or_default(),
            description: page.description.as_deref().unwrap_or_default(),
            address: at,
            url: self.url(at).unwrap_or_default(),
            game: page.game.map_or("", |game| game.name()),
            searchable: !page.unlisted && (page.searchable || article.is_some()),
            extra: article.map(|article| article.matter().extra.clone()).unwrap_or_default(),
        }
    }

    /// A link in the config, as a page with this way to the root writes it.
    pub(super) fn configured(&self, link: &Link, root: &str) -> String {
        match self.follow(&link.target, None) {
            Ok(Target::Here(address, rest)) => {
                format!("{root}{}{rest}", address::encoded(&address))
            }
            _ => link.target.clone(),
        }
    }

    /// The whole of the page at `at`.
    pub(super) fn lay_out(&self, at: &str, mut page: Page) -> Result<String, Problem> {
        page.unlisted |= at == address::NOT_FOUND;
        let (theme, root) = (&self.project.config.theme, address::root(at));
        let content = std::mem::take(&mut page.main);
        let layout = Layout {
            site: self.values(),
            page: self.page_values(at, &page),
            words: self.words(),
            head: self.head(at, &page),
            logo: theme.logo.as_ref().map(|logo| self.configured(logo, &root)).unwrap_or_default(),
            menu: self.menu(at),
            header: theme.header.replace("{root}", &root),
            content: &content,
            footer: theme.footer.replace("{root}", &root),
            feeds: self.feeds(at, &page),
            root,
        };
        let filled = self.fill("layout.html", layout, at, &page)?;
        if filled.has_board && !page.scripted {
            // The layout itself has placed a board, so the head must load the shell after all.
            return self.lay_out(at, Page { scripted: true, main: content, ..page });
        }
        Ok(self.relink(at, filled.html))
    }

    /// All that belongs in a page's `<head>`.
    pub(super) fn head(&self, at: &str, page: &Page) -> String {
        let (config, assets, root) = (&self.project.config, &self.assets, address::root(at));
        let modules = page.modules.iter().filter_map(|name| assets.loadable.get(name));
        let scripts = modules.chain(&assets.scripts).filter(|_| page.scripted);
        let shared = || {
            config.base_url.as_ref()?;
            let own = page.share.and_then(|subject| self.share_address(subject));
            let usual = || self.share_address(page.game.map_or(Subject::Site, Subject::Game));
            self.url(&own.or_else(usual)?)
        };
        let icon = config.theme.icon.as_ref().map(|icon| self.configured(icon, &root));
        html(Head {
            config,
            page,
            canonical: self.url(at).filter(|_| !page.unlisted),
            image: page.image.clone().or_else(shared),
            icon: icon.unwrap_or_else(|| root.clone() + &assets.icon),
            app: config.hosting.offline.then_some((offline::MANIFEST, offline::ICONS[0].0)),
            feeds: self.feeds(at, page),
            styles: &assets.styles,
            scripts: scripts.chain(&assets.installer).collect(),
            own: config.theme.head.replace("{root}", &root),
            root: &root,
        })
    }

    fn feeds(&self, at: &str, page: &Page) -> Vec<Anchor> {
        // Nobody subscribes from a single puzzle, and a site has thousands of them.
        if page.game.is_some() && !address::is_index(at) {
            return Vec::new();
        }
        let feeds = [("site.feed", address::FEED), ("site.dailies-feed", address::DAILIES_FEED)];
        let there = feeds.into_iter().filter(|(_, feed)| self.routes.get(feed).is_some());
        there.map(|(word, feed)| Anchor::new(self.words().get(word), at, feed)).collect()
    }
}
