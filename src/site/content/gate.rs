//! Decides which pages, and which folders, are held back.

use crate::project::{Config, Hold, Page};
use crate::site::{address, article::Article};
use std::{collections::HashMap, sync::Arc};

pub(super) struct Gate<'a> {
    pub config: &'a Arc<Config>,
    drafts: bool,
    /// An index that is held back takes its folder with it, as Zola and Hugo have it.
    closed: HashMap<&'a str, Hold>,
}

impl<'a> Gate<'a> {
    pub fn new(articles: &'a [Arc<Article>], config: &'a Arc<Config>, drafts: bool) -> Self {
        let mut gate = Self { config, drafts, closed: HashMap::new() };
        // A post may be published while its translation is a draft.
        let has_a_folder =
            |article: &&Arc<Article>| article.is_section() || !article.is_translation;
        for index in articles.iter().filter(|article| article.is_index()).filter(has_a_folder) {
            // A section that is not rendered still has its pages.
            let closes = |hold: &Hold| !(*hold == Hold::Headless && index.is_section());
            let hold = gate.own_hold(&index.page).filter(closes);
            gate.closed.extend(hold.map(|hold| (address::folder(&index.path), hold)));
        }
        gate
    }

    pub fn own_hold(&self, page: &Page) -> Option<Hold> {
        page.hold(&self.config.now).filter(|hold| !self.drafts || *hold == Hold::Headless)
    }

    pub fn folders_hold(&self, path: &str) -> Option<Hold> {
        let named = (!self.drafts && is_named_a_draft(path)).then_some(Hold::Draft);
        named.or_else(|| address::folders(path).find_map(|folder| self.closed.get(folder).copied()))
    }

    pub fn hold(&self, article: &Article) -> Option<Hold> {
        let holds = [self.own_hold(&article.page), self.folders_hold(&article.path)];
        // What is held back for good outweighs what is only waiting for its day.
        holds.into_iter().flatten().min_by_key(|hold| matches!(hold, Hold::Until(_)))
    }
}

/// Whether a path lies in `_drafts/` or the like, or ends as `post.draft.md` does.
pub(super) fn is_named_a_draft(path: &str) -> bool {
    let path = path.to_lowercase();
    let is_drafts = |name: &str| ["_drafts", "_draft", "drafts"].contains(&name);
    address::folder(&path).split('/').any(is_drafts) || path.ends_with(".draft.md")
}
