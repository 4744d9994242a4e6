//! Reads built pages as a browser would.

use crate::sandbox::Sandbox;
use percent_encoding::percent_decode_str;
use puzzlefolio::paths::tidy;
use scraper::{Html, Selector};
use std::path::Path;

pub struct Page(Html);

impl Page {
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.0.select(&Selector::parse(selector).unwrap()).map(|it| it.text().collect()).collect()
    }

    pub fn values(&self, selector: &str, attribute: &str) -> Vec<String> {
        let selector = Selector::parse(selector).unwrap();
        self.0.select(&selector).filter_map(|it| it.attr(attribute)).map(String::from).collect()
    }

    /// The code of the page's first board.
    #[track_caller]
    pub fn code(&self) -> String {
        self.values("[data-puzzle]", "data-puzzle").remove(0)
    }
}

impl Sandbox {
    #[track_caller]
    pub fn page(&self, address: &str) -> Page {
        Page(Html::parse_document(&self.read(&format!("output/site/{address}"))))
    }

    /// Every page parses without error, and every link in it is relative and leads to a file.
    pub fn assert_site_is_whole(&self) {
        self.assert_whole_from(self.files("output/site").into_keys().collect());
    }

    /// The same, for these addresses and every page that can be reached from them.
    pub fn assert_whole_from(&self, mut waiting: Vec<String>) {
        let (files, mut seen) = (self.files("output/site"), std::collections::HashSet::new());
        while let Some(address) = &waiting.pop() {
            assert!(files.contains_key(address), "{address} has gone");
            if !address.ends_with(".html") || address == "404.html" || !seen.insert(address.clone())
            {
                continue;
            }
            let page = self.page(address);
            assert_eq!(page.0.errors, Vec::<String>::new(), "{address}");
            let links = page.values("a, link:not([rel=canonical]), image", "href");
            for link in links.into_iter().chain(page.values("[src]", "src")) {
                let path = percent_decode_str(link.split(['#', '?']).next().unwrap())
                    .decode_utf8()
                    .unwrap();
                let file = tidy(&Path::new(address).with_file_name(&*path));
                let outside = link.starts_with("https://") || link.starts_with("mailto:");
                let found = path.is_empty() || files.contains_key(file.to_str().unwrap());
                assert!(outside || found, "{address} links to {link}");
                waiting.extend((found && !path.is_empty()).then(|| file.display().to_string()));
            }
        }
    }
}
