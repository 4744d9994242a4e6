//! The list of addresses for search engines.

use super::{Site, address, layout::html, routes::Route, routes::Routes};
use askama::Template;
use jiff::civil::Date;

/// The most addresses that search engines read in one sitemap.
const SITEMAP_LENGTH: usize = 50_000;

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap {
    /// Whether it lists other sitemaps rather than pages.
    is_index: bool,
    urls: Vec<(String, Option<Date>)>,
}

fn part_address(part: usize) -> String {
    format!("sitemap-{}.xml", part + 1)
}

impl Site {
    /// The sitemap's own addresses: one, or where that cannot hold every page, an index and its parts.
    pub(super) fn sitemaps(&self, routes: &Routes) -> Vec<(String, Route)> {
        if self.project.config.base_url.is_none() {
            return Vec::new();
        }
        let parts = self.listed_pages(routes).count().div_ceil(SITEMAP_LENGTH);
        if parts <= 1 {
            return vec![(address::SITEMAP.into(), Route::Sitemap(0))];
        }
        let index = (address::SITEMAP.into(), Route::SitemapIndex(parts));
        (0..parts).map(|part| (part_address(part), Route::Sitemap(part))).chain([index]).collect()
    }

    pub(super) fn sitemap_index(&self, parts: usize) -> String {
        let urls = (0..parts).filter_map(|part| Some((self.url(&part_address(part))?, None)));
        html(Sitemap { is_index: true, urls: urls.collect() })
    }

    pub(super) fn sitemap(&self, part: usize) -> String {
        let pages = self.listed_pages(&self.routes).skip(part * SITEMAP_LENGTH);
        let entry = |at: &str| {
            let matter =
                self.routes.article_at(at).map(|index| self.content.articles[index].matter());
            Some((self.url(at)?, matter.and_then(|matter| matter.updated.or(matter.date))))
        };
        html(Sitemap {
            is_index: false,
            urls: pages.take(SITEMAP_LENGTH).filter_map(entry).collect(),
        })
    }

    fn listed_pages<'a>(&self, routes: &'a Routes) -> impl Iterator<Item = &'a str> {
        let is_listed = |(at, route): &(&str, &Route)| match route {
            Route::Daily(_, date) => *date <= self.today,
            Route::Alias(_)
            | Route::Moved(_)
            | Route::Answer(..)
            | Route::Play(_)
            | Route::Embed(_)
            | Route::Progress
            | Route::File(_) => false,
            _ => at.ends_with(".html") && *at != address::NOT_FOUND,
        };
        routes.iter().filter(is_listed).map(|(at, _)| at)
    }
}
