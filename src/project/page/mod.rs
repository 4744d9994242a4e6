//! A Markdown page: its front matter, and where its body starts.

mod fence;
mod hold;
mod matter;
mod moment;
mod shapes;

pub use hold::{Hold, Schedule, stray_setting};
pub use matter::Matter;
pub use moment::split_date;

use super::{Config, Document, Fields, Now, is_html};
use crate::problem::{Problem, Problems, Source};
use fence::Fenced;
use jiff::tz::TimeZone;
use moment::Moment;
use std::sync::Arc;

/// One file of text under `content/`.
#[derive(Clone)]
pub struct Page {
    /// Its body.
    pub document: Document,
    /// Its front matter.
    pub matter: Matter,
}

impl Page {
    /// Reads the page at `path` in `content/`. The config is `None` if it has faults of its own.
    pub fn read(
        source: Source,
        path: &str,
        config: Option<&Arc<Config>>,
    ) -> Result<Self, Problems> {
        let source = without_nuls(source);
        let utc = TimeZone::UTC;
        let zone = config.map_or(&utc, |config| &config.now.zone);
        let (place, entries, start) = match Fenced::find(&source)? {
            Some(fenced) => (fenced.place(&source), fenced.entries(&source)?, fenced.body),
            None => (source.whole(), Vec::new(), 0),
        };
        let matter = Matter::read(place, entries, path, zone)?;
        let language = config.map_or("en", |config| &config.language.tag).to_owned();
        let maths = matter.maths.unwrap_or(config.is_some_and(|config| config.writing.maths));
        let (is_html, site) = (is_html(source.path()), config.cloned());
        Ok(Self { matter, document: Document { source, start, language, maths, is_html, site } })
    }

    /// Whether an HTML file is a page's text under front matter, and not a whole document.
    pub fn is_html_page(source: &Source) -> bool {
        let Ok(Some(fenced)) = Fenced::find(source) else { return false };
        let body = source.text()[fenced.body..].to_ascii_lowercase();
        !body.contains("<html") && !body.contains("<!doctype")
    }

    /// Why the page is left out of a site that is built `now`, if it is.
    pub fn hold(&self, now: &Now) -> Option<Hold> {
        let Matter { date, moment, schedule, .. } = &self.matter;
        schedule.hold(date.zip(*moment).map(|(date, instant)| Moment { date, instant }), now)
    }
}

/// Where the text starts in a file that a book prints, and whether it has maths. The rest of its
/// front matter is for the site, which reports any fault in it.
pub(super) fn body_and_maths(source: &Source) -> Result<(usize, bool), Problem> {
    let start = Fenced::find(source)?.map_or(0, |fenced| fenced.body);
    let page = Page::read(source.clone(), "", None);
    Ok((start, page.is_ok_and(|page| page.document.maths)))
}

/// As CommonMark asks, for safety.
fn without_nuls(source: Source) -> Source {
    if memchr::memchr(0, source.text().as_bytes()).is_some() {
        return Source::new(source.path(), source.text().replace('\0', "\u{fffd}"));
    }
    source
}

/// The value of the first of some keys that mean the same.
fn first<T>(
    fields: &mut Fields,
    keys: &[&'static str],
    parse: impl Fn(&str) -> Result<T, Problem>,
) -> Option<T> {
    // Each is read, so that none is left over as unknown.
    let values: Vec<_> = keys.iter().filter_map(|key| fields.read(key, &parse)).collect();
    values.into_iter().next()
}
