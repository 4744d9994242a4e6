//! Follows authors' links through the site, so that they can be rewritten to be relative.

mod broken;
pub mod markup;

use super::{Site, address, article::Article};
use crate::problem::Problem;
use broken::Broken;
use percent_encoding::percent_decode_str;
use std::borrow::Cow;

/// An address as an author wrote it.
pub struct Reference {
    pub target: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It must lead somewhere.
    Markdown,
    /// It should, but may be meant for something else on the same host.
    Html,
    /// It is an address only if there is such a file, as with a `data-` attribute.
    Guess,
}

/// Where a link leads.
pub enum Target<'a> {
    Elsewhere(&'a str),
    /// An address, with the query and anchor that follow it.
    Here(String, Cow<'a, str>),
}

impl Target<'_> {
    /// The link as a page at `from` writes it.
    pub fn href(&self, from: &str) -> String {
        match self {
            Self::Elsewhere(url) => (*url).to_owned(),
            Self::Here(address, rest) if address == from && !rest.is_empty() => rest.to_string(),
            Self::Here(address, rest) => address::relative(from, address) + rest,
        }
    }
}

/// A link's path, and the query and anchor that follow it.
fn split(link: &str) -> (&str, &str) {
    link.split_at(link.bytes().position(|byte| matches!(byte, b'#' | b'?')).unwrap_or(link.len()))
}

/// Whether a link names its own host or scheme.
pub fn is_full_url(link: &str) -> bool {
    let first_sign = link.bytes().find(|byte| matches!(byte, b':' | b'/' | b'#' | b'?'));
    first_sign == Some(b':') || link.starts_with("//")
}

/// The addresses within the site that a link may mean, the likeliest first, if it is read in one of
/// `folders`. One that starts with `base_url`, or with its path, may mean what follows that.
pub fn readings(link: &str, folders: &[&str], base_url: Option<&str>) -> Vec<String> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
    let (path, _) = split(link);
    let (is_full, path) = (is_full_url(path), decoded(path));
    let base = base_url.and_then(|url| url.split_once("//")).map(|(_, rest)| decoded(rest));
    let below =
        |path: &str, start: &str| address::join("", format!("{path}/").strip_prefix(start)?);
    let mut found = Vec::new();
    if is_full {
        let host_and_path = path.split_once("//").map(|(_, rest)| rest);
        found.extend(host_and_path.zip(base).and_then(|(rest, base)| below(rest, &base)));
    } else if let Some(rest) = path.strip_prefix('/').or(path.strip_prefix("@/")) {
        found.extend(address::join("", rest));
        found.extend(base.and_then(|base| below(rest, base.split_once('/')?.1)));
    } else {
        found.extend(folders.iter().filter_map(|folder| address::join(folder, &path)));
    }
    found.dedup();
    found
}

impl Site {
    /// Follows a link in an article or, with none, in the config.
    pub(super) fn follow<'a>(
        &self,
        link: &'a str,
        from: Option<&Article>,
    ) -> Result<Target<'a>, Problem> {
        self.resolve(link, from).map_err(|broken| self.explain(&broken, link, false))
    }

    /// The same for a link in an article that may lead nowhere, and then stays as it is.
    pub(super) fn try_link<'a>(&self, link: &'a str, from: &Article) -> Option<Target<'a>> {
        self.resolve(link, Some(from)).ok()
    }

    fn resolve<'a>(&self, link: &'a str, from: Option<&Article>) -> Result<Target<'a>, Broken> {
        if is_full_url(link) {
            return Ok(Target::Elsewhere(link));
        }
        let (path, rest) = split(link);
        let found = match from {
            Some(article) if path.is_empty() => article.address.clone(),
            _ => {
                let writing = &self.project.config.writing;
                let base_url = writing.base_url.as_deref();
                let wanted = readings(path, &from.map_or([""; 3], Article::folders), base_url);
                // Hugo finds a page in any letter case.
                let folded = || {
                    self.find(&wanted.first().filter(|_| writing.has_permalinks())?.to_lowercase())
                };
                let found = wanted.iter().find_map(|address| self.find(address)).or_else(folded);
                found.ok_or(Broken::Path(wanted))?
            }
        };
        let (Some(index), Some((query, anchor))) =
            (self.routes.article_at(&found), rest.split_once('#'))
        else {
            return Ok(Target::Here(found, rest.into()));
        };
        let article = &self.content.articles[index];
        let anchor = percent_decode_str(anchor).decode_utf8_lossy();
        if article.anchors.has(&anchor) {
            return Ok(Target::Here(found, rest.into()));
        }
        match article.anchors.respelt(&anchor) {
            Some(own) => {
                Ok(Target::Here(found, format!("{query}#{}", address::encoded(own)).into()))
            }
            // A shortcode may have made that heading, and has drawn a warning of its own.
            None if article.has_foreign_tags() => Ok(Target::Here(found, query.into())),
            None => Err(Broken::Anchor(index, anchor.into_owned())),
        }
    }

    /// The address of what `wanted` names: a page's file, or an address with or without its ending.
    fn find(&self, wanted: &str) -> Option<String> {
        let articles = &self.content.articles;
        if let Some(&index) = self.routes.sources.get(wanted) {
            return Some(articles[index].address.clone());
        }
        let index = format!("{wanted}/{}", address::HOME).trim_start_matches('/').to_owned();
        let spellings = [wanted.to_owned(), index, format!("{wanted}.html")];
        if let Some(address) = spellings.iter().find(|address| self.routes.get(address).is_some()) {
            return Some(address.clone());
        }
        let moved = spellings.iter().find_map(|address| self.lists.moved(address));
        let file = self.content.moved_files.get(wanted).filter(|to| self.routes.get(to).is_some());
        moved.map(String::from).or(file.cloned())
    }
}
