//! A Markdown page, read once for all that the rest of the site needs to know of it.

mod anchors;
mod foreign;
mod scan;
mod summary;

pub use anchors::{Anchors, Heading};

use super::{address, links::Reference};
use crate::catalog::{Catalog, Exhibit, gallery_of};
use crate::problem::{Problem, Problems};
use crate::project::{Embed, Matter, Naming, Page, Writing, split_date};
use crate::scene::Gallery;
use crate::words::Words;
use scan::Scan;
use std::{ops::Range, sync::OnceLock};

pub struct Article {
    pub page: Page,
    /// Its file's path from `content/`.
    pub path: String,
    /// The address that its file's place gives it, which decides the lists that it is in.
    pub filed: String,
    /// The same, unless it has a permalink.
    pub address: String,
    pub title: String,
    /// Whether the title is the heading that the text opens with.
    pub titled_by_heading: bool,
    /// Whether that heading has more in it than plain text.
    pub has_rich_title: bool,
    /// What lists say of it.
    pub summary: String,
    pub anchors: Anchors,
    /// What its links, pictures and raw HTML refer to, and where each stands.
    pub links: Vec<(Reference, Range<usize>)>,
    pub embeds: Vec<Embed>,
    /// Where it has another generator's tags.
    foreign_tags: Vec<Range<usize>>,
    exhibits: OnceLock<Result<Vec<Exhibit>, Problems>>,
}

impl Article {
    /// Reads the page at `path` in `content/`. With its faults comes as much as could be read.
    pub fn read(mut page: Page, path: String, writing: &Writing) -> (Self, Problems) {
        let foreign::Found { tags, mut problems } = foreign::find(&page.document);
        let mut scan = Scan::new(&page.document, &tags);
        problems.keep(page.document.walk(false, |piece| scan.see(piece)));
        let Scan { opening, has_rich_opening, summary, anchors, links, embeds, faults, .. } = scan;
        problems.add(faults);

        let Matter { title, description, .. } = &page.matter;
        let name = Name::of(&path);
        let titled_by_heading = opening.is_some() && (title.is_none() || *title == opening);
        let title = title.clone().or(opening).unwrap_or_else(|| title_of(name.undated()));
        let filed = name.filed(&page.matter);
        let summary = match (&page.matter.summary, description) {
            (Some(given), _) => foreign::without_tags(given),
            (None, Some(given)) if !summary.is_marked() => foreign::without_tags(given),
            (None, _) => summary.finish(),
        };
        let address =
            name.permalink(&page.matter, &title, writing).unwrap_or_else(|| filed.clone());
        // A permalink may put a page back at an address that an alias was keeping.
        page.matter.aliases.retain(|alias| address::normal(alias) != address);
        let article = Self {
            address,
            title,
            summary,
            filed,
            titled_by_heading,
            has_rich_title: titled_by_heading && has_rich_opening,
            anchors,
            links,
            embeds,
            foreign_tags: tags,
            exhibits: OnceLock::new(),
            path,
            page,
        };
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
        address::is_index(&self.filed)
    }

    /// Whether it is an `_index.md`, which heads a list even if that has nothing in it.
    pub fn is_section(&self) -> bool {
        Name::of(&self.path).is_section
    }

    /// The folders in which its links are read: its file's, and then its page's.
    pub fn folders(&self) -> [&str; 2] {
        [address::folder(&self.path), address::folder(&self.address)]
    }

    /// A warning for each of another generator's tags.
    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.foreign_tags.iter().map(|range| foreign::warning(&self.page.document, range.clone()))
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

/// A page's path, taken apart. An index has the name of its folder, and lies in the one above.
struct Name<'a> {
    folder: &'a str,
    stem: &'a str,
    is_index: bool,
    is_section: bool,
}

impl<'a> Name<'a> {
    fn of(path: &'a str) -> Self {
        let split = |path: &'a str| path.split_at(address::folder(path).len());
        let (folder, file) = split(path);
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let is_index = stem.trim_start_matches('_').eq_ignore_ascii_case("index");
        let is_section = is_index && stem.starts_with('_');
        let (folder, stem) =
            if is_index { split(folder.trim_end_matches('/')) } else { (folder, stem) };
        Self { folder, stem, is_index, is_section }
    }

    fn undated(&self) -> &'a str {
        let rest = split_date(self.stem).map(|(_, rest)| rest);
        rest.filter(|rest| !rest.is_empty()).unwrap_or(self.stem)
    }

    fn filed(&self, matter: &Matter) -> String {
        let name = matter.slug.as_ref().map_or(self.stem, |(slug, _)| slug);
        match (self.is_index, name) {
            (true, "") => address::HOME.to_owned(),
            (true, _) => format!("{}{name}/{}", self.folder, address::HOME),
            (false, _) => format!("{}{name}.html", self.folder),
        }
    }

    fn permalink(&self, matter: &Matter, title: &str, writing: &Writing) -> Option<String> {
        let naming = Naming {
            folder: self.folder,
            file_name: self.stem,
            name: self.undated(),
            slug: matter.typed_slug.as_deref(),
            title,
            date: matter.date,
            categories: &matter.categories,
        };
        let own = matter.address.as_ref().and_then(|(pattern, _)| pattern.fill(&naming));
        // The heads of lists stay with their folders, and hosts look for the 404 page by name.
        let is_head =
            self.is_section || self.stem.is_empty() || (self.is_index && matter.date.is_none());
        let stays = is_head || self.filed(matter) == address::NOT_FOUND;
        let address = own.or_else(|| if stays { None } else { writing.address(&naming) })?;
        Some(address::normal(&address))
    }
}

/// A title from a file's or a folder's name: `how-to` gives `How to`.
pub fn title_of(name: &str) -> String {
    let name = name.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let spaced = name.replace(['-', '_'], " ");
    let mut letters = spaced.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
