//! Fits a finished page's links to its host. It works on the whole page, so the links in an
//! author's own HTML and templates are fitted too.

use super::{Site, address, links::markup};
use html5gum::emitters::callback::CallbackEvent;
use std::ops::Range;

impl Site {
    /// A host shows its 404 page at any depth, so that page's links start from the host's root.
    /// With `clean_urls`, links to the site's pages lose their `.html`.
    pub(super) fn relink(&self, at: &str, page: String) -> String {
        let is_adrift = address::is_not_found(at) && self.stands_in_for_missing(at);
        let is_clean = self.project.config.hosting.clean_urls;
        if !is_adrift && !is_clean {
            return page;
        }
        let (mut fitted, mut copied) = (String::with_capacity(page.len()), 0);
        for span in links(&page) {
            let link = &page[span.clone()];
            let path = &link[..link.find(['?', '#']).unwrap_or(link.len())];
            if path.is_empty() || path.starts_with('/') || path.contains(':') {
                continue;
            }
            fitted += &page[copied..span.start];
            if is_adrift {
                fitted += &self.base_path();
                fitted += address::folder(at);
            }
            fitted += match address::clean(path) {
                _ if !is_clean => path,
                "" if !is_adrift => "./",
                clean => clean,
            };
            copied = span.start + path.len();
        }
        fitted + &page[copied..]
    }

    fn stands_in_for_missing(&self, at: &str) -> bool {
        at == address::NOT_FOUND || self.project.config.hosting.clean_urls
    }

    /// The site's root as its host knows it. With no `base_url`, the host's own root is likeliest.
    fn base_path(&self) -> String {
        let url = self.project.config.base_url.as_deref().unwrap_or_default();
        let path = url.splitn(4, '/').nth(3).unwrap_or_default();
        format!("/{}", path.replace('&', "&amp;").replace('\'', "%27"))
    }
}

/// Where the value of each attribute that holds one link stands in a page.
fn links(page: &str) -> Vec<Range<usize>> {
    let (mut links, mut is_link) = (Vec::new(), false);
    markup::tokenize(page, &mut |event, span| match event {
        CallbackEvent::AttributeName { name } => {
            is_link = matches!(name, b"href" | b"src" | b"poster" | b"action");
        }
        CallbackEvent::AttributeValue { .. } if is_link => links.push(span),
        _ => {}
    });
    links
}
