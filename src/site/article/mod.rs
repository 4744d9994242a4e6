//! A Markdown page, read once for all that the rest of the site needs to know of it.

mod anchors;
mod foreign;
mod scan;
mod siting;
mod summary;

pub use anchors::{Anchors, Heading};
pub use siting::{Role, Siting, without_ending};

use super::prose::{Medium, Prose};
use super::{address, links::Reference};
use crate::catalog::{Catalog, Exhibit, gallery_of};
use crate::problem::{Problem, Problems};
use crate::project::{Embed, Matter, Page};
use crate::scene::Gallery;
use crate::words::Words;
use scan::Scan;
use std::{ops::Range, sync::OnceLock};

/// About so much Markdown makes one piece.
const BYTES_A_PIECE: usize = 24;

pub struct Article {
    pub page: Page,
    /// Its file's path from `content/`.
    pub path: String,
    /// The address that its file's place gives it, which decides the lists that it is in.
    pub filed: String,
    /// The same, unless it has a permalink.
    pub address: String,
    pub role: Role,
    pub is_translation: bool,
    /// Whether it was written for another generator, whose theme may have made sense of what
    /// would be a fault here.
    pub has_moved_in: bool,
    pub title: String,
    /// Whether the title is the heading that the text opens with.
    pub titled_by_heading: bool,
    pub prose: Prose,
    /// What lists say of it.
    pub summary: String,
    pub anchors: Anchors,
    /// What its links, pictures and raw HTML refer to, and where each stands.
    pub links: Vec<(Reference, Range<usize>)>,
    pub embeds: Vec<Embed>,
    /// Where it has another generator's tags.
    foreign_tags: Vec<Range<usize>>,
    /// Its formulas that cannot be set, and are shown as they were typed.
    unset_maths: Vec<Problem>,
    exhibits: OnceLock<Result<Vec<Exhibit>, Problems>>,
}

impl Article {
    /// Reads the page at `path` in `content/`. With its faults comes as much as could be read.
    pub fn read(mut page: Page, path: String, siting: &Siting) -> (Self, Problems) {
        let foreign::Found { tags, enclosed, mut problems } = foreign::find(&page.document);
        let document = page.document.clone();
        let mut pieces = Vec::with_capacity(document.source.text().len() / BYTES_A_PIECE);
        problems.keep(document.walk(false, |piece| pieces.push(piece)));
        let mut scan = Scan::new(&document, &tags, &enclosed);
        pieces.iter().for_each(|piece| scan.see(piece));
        let Scan { opening, summary, anchors, links, embeds, faults, .. } = scan;
        problems.add(faults);
        let has_moved_in = siting.writing.has_permalinks() || !page.matter.unknown.is_empty();
        let mut unset_maths = scan.unset_maths;
        if !has_moved_in {
            problems.0.append(&mut unset_maths);
        }

        let Matter { title, description, .. } = &page.matter;
        let name = siting.name(&path);
        let titled_by_heading = opening.is_some() && (title.is_none() || *title == opening);
        let title = title.clone().or(opening).unwrap_or_else(|| title_of(name.undated()));
        let filed = siting.filed(&name, &page.matter);
        let summary = match (&page.matter.summary, description) {
            (Some(given), _) => foreign::without_tags(given),
            (None, Some(given)) if !summary.is_marked() => foreign::without_tags(given),
            (None, _) => summary.finish(),
        };
        let address =
            siting.permalink(&name, &page.matter, &title).unwrap_or_else(|| filed.clone());
        // A permalink may put a page back at an address that an alias was keeping.
        page.matter.aliases.retain(|alias| address::normal(alias) != address);
        let mut article = Self {
            address,
            role: name.role,
            is_translation: name.language.is_some(),
            has_moved_in,
            unset_maths,
            title,
            summary,
            filed,
            titled_by_heading,
            prose: Prose::default(),
            anchors,
            links,
            embeds,
            foreign_tags: tags,
            exhibits: OnceLock::new(),
            path,
            page,
        };
        if let Some(words) = document.words() {
            article.prose = Prose::write(&article, pieces, Medium::Page, words);
        }
        (article, problems)
    }

    pub fn matter(&self) -> &Matter {
        &self.page.matter
    }

    /// The anchor of the heading that became its title, if one did.
    pub fn title_anchor(&self) -> &str {
        let heading = self.anchors.headings.first().filter(|_| self.titled_by_heading);
        heading.map_or("", |heading| &heading.anchor)
    }

    /// A line about it, for search engines and for sharing.
    pub fn description(&self) -> String {
        let given = self.matter().description.as_deref();
        given.map_or_else(|| summary::shortened(&self.summary), foreign::without_tags)
    }

    /// Whether it stands for its folder: as the head of a list, or as a post with files beside it.
    pub fn is_index(&self) -> bool {
        self.role != Role::Page
    }

    /// Whether it is an `_index.md`, which heads a list even if that has nothing in it.
    pub fn is_section(&self) -> bool {
        self.role == Role::Section
    }

    /// The folders in which its links are read: its file's, then its page's, and then, as some
    /// other generators have it, the site's.
    pub fn folders(&self) -> [&str; 3] {
        let own = address::folder(&self.path);
        [own, address::folder(&self.address), if self.has_moved_in { "" } else { own }]
    }

    /// Whether another generator was to write a part of it.
    pub fn has_foreign_tags(&self) -> bool {
        !self.foreign_tags.is_empty()
    }

    /// A warning for each of another generator's tags, and for each formula that is not set.
    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        let warning = |range: &Range<usize>| foreign::warning(&self.page.document, range.clone());
        self.foreign_tags.iter().map(warning).chain(self.unset_maths.iter().cloned())
    }

    /// Checks each embed against its board, once. `pictures` are the author's that the site has.
    pub fn hang(
        &self,
        catalog: &Catalog,
        pictures: &Gallery,
        words: &Words,
    ) -> Result<(), Problems> {
        let exhibit = |embed: &Embed| {
            let exhibit = catalog.exhibit_in(embed, words)?;
            let shown = gallery_of([&exhibit.scene()?], pictures);
            shown.map(|_| exhibit).map_err(|problem| problem.at(&embed.place))
        };
        let embeds = self.embeds.iter().filter(|embed| embed.has_puzzle());
        let hung = self.exhibits.get_or_init(|| Problems::gather(embeds.map(exhibit)));
        hung.as_ref().map(drop).map_err(Clone::clone)
    }

    /// The embeds that [have a puzzle](Embed::has_puzzle), once they have been [hung](Article::hang).
    pub fn exhibits(&self) -> &[Exhibit] {
        self.exhibits.get().and_then(|hung| hung.as_deref().ok()).unwrap_or_default()
    }
}

/// A title from a file's or a folder's name: `how-to` gives `How to`.
pub fn title_of(name: &str) -> String {
    let name = name.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let spaced = name.replace(['-', '_'], " ");
    let mut letters = spaced.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
