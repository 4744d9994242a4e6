//! The settings that fit a site to where it is published.

use super::{Fields, base_url};
use crate::problem::{Problem, excerpt};

/// How a site meets its host, its readers' browsers and their feed readers.
#[derive(Clone, Debug, Default)]
pub struct Hosting {
    /// Whether the site can be installed, and played with no network.
    pub offline: bool,
    /// Whether links leave off `.html`.
    pub clean_urls: bool,
    /// What the IDs in its feeds start with, in place of `base_url`.
    pub feed_id: Option<String>,
}

impl Hosting {
    pub(super) fn read(fields: &mut Fields) -> Self {
        Self {
            offline: fields.flag("offline").unwrap_or(false),
            clean_urls: fields.flag("clean_urls").unwrap_or(false),
            feed_id: fields.read("feed_id", feed_id),
        }
    }
}

/// A site's old address, or the `urn:` that its IDs started with while it had none.
fn feed_id(text: &str) -> Result<String, Problem> {
    let id = text.trim();
    let is_name = ["urn:", "tag:"].iter().any(|scheme| id.starts_with(scheme));
    if is_name && !id.contains(char::is_whitespace) {
        return Ok(id.to_owned());
    }
    base_url(id).map_err(|_| {
        Problem::new(format!("\"{}\" cannot start the IDs of a feed", excerpt(text)))
            .hint("give the site's old `base_url`, such as https://old.example.org/")
    })
}
