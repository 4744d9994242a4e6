//! Checks authors' links against the site, and rewrites them to be relative.

use super::{Site, address, article::Article};
use crate::problem::{Problem, Problems, excerpt};
use crate::project::{Link, is_markdown};
use percent_encoding::percent_decode_str;
use rayon::prelude::*;
use std::sync::Arc;

/// Where a link leads.
pub enum Target<'a> {
    Elsewhere(&'a str),
    /// An address, with the query and anchor that follow it.
    Here(String, &'a str),
}

impl Target<'_> {
    /// The link as a page at `from` writes it.
    pub fn href(&self, from: &str) -> String {
        match self {
            Self::Elsewhere(url) => (*url).to_owned(),
            Self::Here(address, rest) if address == from && !rest.is_empty() => (*rest).to_owned(),
            Self::Here(address, rest) => address::relative(from, address) + rest,
        }
    }
}

/// The address that a link's path means, if it is read in `folder` and stays within the site.
pub fn locate(path: &str, folder: &str) -> Option<String> {
    let path = percent_decode_str(path).decode_utf8_lossy();
    match path.strip_prefix('/').or(path.strip_prefix("@/")) {
        Some(path) => address::join("", path),
        None => address::join(folder, &path),
    }
}

impl Site {
    /// Follows a link in an article or, with none, in the config.
    pub(super) fn follow<'a>(
        &self,
        link: &'a str,
        from: Option<&Article>,
    ) -> Result<Target<'a>, Problem> {
        let (path, rest) = link.split_at(link.find(['#', '?']).unwrap_or(link.len()));
        let scheme = path.split_once(':').filter(|(scheme, _)| !scheme.contains('/'));
        if scheme.is_some() || path.starts_with("//") {
            return Ok(Target::Elsewhere(link));
        }
        let found = match from {
            Some(article) if path.is_empty() => article.address.clone(),
            _ => self.find(path, from.map_or("", |article| address::folder(&article.path)))?,
        };
        let anchor = rest.split_once('#').map_or("", |(_, anchor)| anchor);
        if let Some(article) = self.routes.article_at(&found) {
            check_anchor(
                &self.content.articles[article],
                &percent_decode_str(anchor).decode_utf8_lossy(),
            )?;
        }
        Ok(Target::Here(found, rest))
    }

    fn find(&self, path: &str, folder: &str) -> Result<String, Problem> {
        let broken = |why: &str| Problem::new(format!("the link to \"{}\" {why}", excerpt(path)));
        let Some(wanted) = locate(path, folder) else {
            return Err(broken("leads out of the site").hint("move the file into content/"));
        };
        let articles = &self.content.articles;
        if is_markdown(wanted.as_ref()) {
            if let Some(&index) = self.routes.sources.get(&wanted) {
                return Ok(articles[index].address.clone());
            } else if self.content.held_back.iter().any(|article| article.path == wanted) {
                return Err(broken("leads to a draft or a future post")
                    .hint("publish that page first, or take the link out"));
            }
        }
        let index = format!("{wanted}/{}", address::HOME).trim_start_matches('/').to_owned();
        let mut spellings = [wanted.clone(), index, format!("{wanted}.html")].into_iter();
        spellings.find(|address| self.routes.get(address).is_some()).ok_or_else(|| {
            let near = address::folder(&wanted);
            let known =
                articles.iter().map(|it| it.path.as_str()).chain(self.routes.iter().map(|it| it.0));
            let names = known.filter_map(|it| it.strip_prefix(near)).filter(|it| !it.contains('/'));
            let guess = Problem::unknown("", &wanted[near.len()..], names.take(500)).hint;
            let guess = guess.filter(|hint| hint.starts_with("did"));
            broken("leads nowhere").hint(
                guess.unwrap_or(
                    "a path starts from this file's folder, or with / from content/".into(),
                ),
            )
        })
    }

    /// Every broken link in the pages and the theme.
    pub(super) fn check_links(&self) -> Problems {
        let setting = |link: &Link, from: Option<&Article>| {
            Some(self.follow(&link.target, from).err()?.at(&link.place))
        };
        let theme = &self.project.config.theme;
        let links = theme.nav.iter().map(|(_, link)| link).chain(&theme.logo).chain(&theme.icon);
        let mut broken: Vec<_> = links.filter_map(|link| setting(link, None)).collect();
        let in_article = |article: &Arc<Article>| {
            let mut broken = Vec::new();
            for (link, range) in &article.links {
                let problem = self.follow(link, Some(article)).err();
                broken.extend(
                    problem.map(|it| it.at(&article.page.document.first_line(range.clone()))),
                );
            }
            let image = article.matter().image.as_ref();
            broken.extend(image.and_then(|it| setting(it, Some(article))));
            broken
        };
        broken.par_extend(self.content.articles.par_iter().flat_map_iter(in_article));
        Problems(broken)
    }
}

fn check_anchor(article: &Article, anchor: &str) -> Result<(), Problem> {
    let text = article.page.document.source.text();
    let in_html = || {
        let spellings = ["id=\"_\"", "id='_'", "id=_", "name=\"_\""];
        article.has_html && spellings.iter().any(|it| text.contains(&it.replace('_', anchor)))
    };
    let footnote = || {
        anchor
            .strip_prefix("fn-")
            .is_some_and(|it| text.to_lowercase().replace(' ', "-").contains(&format!("[^{it}]:")))
    };
    if ["", "top"].contains(&anchor)
        || article.headings.iter().any(|it| it == anchor)
        || in_html()
        || footnote()
    {
        return Ok(());
    }
    Err(Problem::unknown("anchor", anchor, &article.headings).within(&article.path))
}
