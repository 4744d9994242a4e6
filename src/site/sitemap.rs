//! The list of addresses for search engines.

use super::{Site, address, layout::html, routes::Route};
use askama::Template;
use jiff::civil::Date;

/// The most addresses that search engines read in one sitemap.
const SITEMAP_LENGTH: usize = 50_000;

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap {
    urls: Vec<(String, Option<Date>)>,
}

impl Site {
    pub(super) fn sitemap(&self) -> String {
        let pages = self.routes.iter().filter(|(at, _)| at.ends_with(".html"));
        let pages = pages.filter(|(at, _)| *at != address::NOT_FOUND);
        let mut pages: Vec<_> =
            pages.filter_map(|(at, route)| Some((self.rank(route)?, at))).collect();
        pages.sort_by_key(|(rank, _)| *rank);
        let entry = |(_, at): (_, &str)| {
            let matter =
                self.routes.article_at(at).map(|index| self.content.articles[index].matter());
            Some((self.url(at)?, matter.and_then(|matter| matter.updated.or(matter.date))))
        };
        html(Sitemap { urls: pages.into_iter().take(SITEMAP_LENGTH).filter_map(entry).collect() })
    }

    /// Which pages stay where there is no room for all, lowest first. `None` for one never listed.
    fn rank(&self, route: &Route) -> Option<u8> {
        match route {
            Route::Puzzle(..) => Some(1),
            Route::Daily(_, date) => (*date <= self.today).then_some(2),
            Route::Alias(_)
            | Route::Moved(_)
            | Route::Answer(..)
            | Route::Play(_)
            | Route::Embed(_)
            | Route::Progress
            | Route::File(_) => None,
            _ => Some(0),
        }
    }
}
