//! Finds the links that lead nowhere, and says why.

use super::{Kind, split};
use crate::parallel;
use crate::problem::{Place, Problem, Problems, excerpt};
use crate::project::Link;
use crate::site::{Site, address, article::Article, routes::Route};

/// A guess at what was meant looks through the whole site, so only the first few links get one.
const MOST_GUESSES: usize = 50;
/// The most names that one guess weighs.
const MOST_WEIGHED: usize = 500;

pub enum Broken {
    /// There is nothing at any of the addresses that it may mean.
    Path(Vec<String>),
    /// The article with this index lacks this anchor.
    Anchor(usize, String),
}

type Fault<'a> = (Broken, &'a str, Place);

impl Site {
    /// Every broken link in the pages' Markdown and in the theme.
    pub(in crate::site) fn check_links(&self) -> Problems {
        let theme = &self.project.config.theme;
        let links = theme.nav.iter().map(|(_, link)| link).chain(&theme.logo).chain(&theme.icon);
        let mut faults: Vec<_> =
            links.filter_map(|link| self.fault_in_setting(link, None)).collect();
        let in_articles = parallel::map(&self.content.articles, |article| {
            let image = self.fault_in_image(article).filter(|_| !article.has_moved_in);
            self.faults(article, Kind::Markdown).chain(image).collect::<Vec<_>>()
        });
        faults.extend(in_articles.into_iter().flatten());
        Problems(self.explain_all(faults))
    }

    /// What the author should know of the pages, though it stops nothing.
    pub(crate) fn page_warnings(&self) -> Vec<Problem> {
        let articles = self.content.articles.iter();
        let faults = articles.flat_map(|article| self.faults(article, Kind::Html));
        // A script may add anchors, and a path from the host's root may lie outside this site.
        let is_sure =
            |(broken, link, _): &Fault| matches!(broken, Broken::Path(_)) && !link.starts_with('/');
        let mut warnings = self.content.warnings();
        let moved_in = self.content.articles.iter().filter(|article| article.has_moved_in);
        let images = moved_in.filter_map(|article| self.fault_in_image(article));
        warnings.extend(self.explain_all(faults.filter(is_sure).chain(images).collect()));
        warnings.extend(self.lost_aliases());
        warnings
    }

    /// An alias gives way to whatever else has its address.
    fn lost_aliases(&self) -> impl Iterator<Item = Problem> {
        self.content.articles.iter().enumerate().flat_map(move |(index, article)| {
            let is_lost = move |alias: &&String| {
                let route = self.routes.get(&address::normal(alias));
                !matches!(route, Some(&Route::Alias(owner)) if owner == index)
            };
            article.matter().aliases.iter().filter(is_lost).map(|alias| {
                Problem::new(format!("the alias \"{}\" is another page's address", excerpt(alias)))
                    .hint("it does not lead here; take it out")
                    .at(&article.page.document.source.whole())
            })
        })
    }

    fn fault_in_image<'a>(&self, article: &'a Article) -> Option<Fault<'a>> {
        self.fault_in_setting(article.matter().image.as_ref()?, Some(article))
    }

    fn fault_in_setting<'a>(&self, link: &'a Link, from: Option<&Article>) -> Option<Fault<'a>> {
        Some((self.resolve(&link.target, from).err()?, &link.target, link.place.clone()))
    }

    fn faults<'a>(&'a self, article: &'a Article, kind: Kind) -> impl Iterator<Item = Fault<'a>> {
        let links = article.links.iter().filter(move |(link, _)| link.kind == kind);
        links.filter_map(|(link, range)| {
            let broken = self.resolve(&link.target, Some(article)).err()?;
            Some((broken, link.target.as_str(), article.page.document.first_line(range.clone())))
        })
    }

    fn explain_all(&self, faults: Vec<Fault>) -> Vec<Problem> {
        let explain = |(count, (broken, link, place)): (usize, Fault)| {
            self.explain(&broken, link, count < MOST_GUESSES).at(&place)
        };
        faults.into_iter().enumerate().map(explain).collect()
    }

    pub(super) fn explain(&self, broken: &Broken, link: &str, guesses: bool) -> Problem {
        let wanted = match broken {
            Broken::Path(wanted) => wanted,
            Broken::Anchor(index, anchor) => {
                let article = &self.content.articles[*index];
                let known = article.anchors.headings.iter().map(|heading| &heading.anchor);
                let known = known.take(if guesses { MOST_WEIGHED } else { 0 });
                return Problem::unknown("anchor", anchor, known).within(&article.path);
            }
        };
        let problem =
            |why| Problem::new(format!("the link to \"{}\" {why}", excerpt(split(link).0)));
        let Some(first) = wanted.first() else {
            return problem("leads out of the site").hint("move the file into content/");
        };
        if wanted.iter().any(|address| self.content.is_held_back(address)) {
            return problem("leads to a draft or a future post")
                .hint("publish that page first, or take the link out");
        }
        let guess = guesses.then(|| self.guess(first)).flatten();
        problem("leads nowhere").hint(guess.unwrap_or_else(|| {
            "a path starts from this file's folder, or with / from content/ and static/".into()
        }))
    }

    fn guess(&self, wanted: &str) -> Option<String> {
        if wanted.starts_with("books/") && self.project.root.join("content").join(wanted).is_file()
        {
            return Some("nothing in content/books/ is published: move the file out of it".into());
        }
        let near = address::folder(wanted);
        let sources = self.content.articles.iter().map(|article| article.path.as_str());
        let known = sources.chain(self.routes.iter().map(|(address, _)| address));
        let known = known.chain(self.content.left_out.iter().map(String::as_str));
        let names = known.filter_map(|address| address.strip_prefix(near));
        let names = names.filter(|name| !name.contains('/')).take(MOST_WEIGHED);
        Problem::unknown("", &wanted[near.len()..], names)
            .hint
            .filter(|hint| hint.starts_with("did"))
    }
}
