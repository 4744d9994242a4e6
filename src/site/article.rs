//! A Markdown page, read once for all that the rest of the site needs to know of it.

use super::address;
use crate::catalog::{Catalog, Exhibit, gallery_of};
use crate::problem::Problems;
use crate::project::{Embed, Matter, Page, Piece};
use crate::scene::Gallery;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag, TagEnd};
use std::{collections::HashMap, ops::Range, sync::OnceLock};

/// About two lines of a list.
const SUMMARY_LENGTH: usize = 200;

pub struct Article {
    pub page: Page,
    /// Its file's path from `content/`.
    pub path: String,
    pub address: String,
    pub title: String,
    /// Whether the title is the heading that the text opens with.
    pub titled_by_heading: bool,
    /// Its description, or else the start of its first paragraph.
    pub summary: String,
    /// The anchor of each heading, in order.
    pub headings: Vec<String>,
    /// The targets of its links and pictures, and where each stands.
    pub links: Vec<(String, Range<usize>)>,
    pub embeds: Vec<Embed>,
    /// Whether it has raw HTML, which may hold anchors of its own.
    pub has_html: bool,
    exhibits: OnceLock<Result<Vec<Exhibit>, Problems>>,
}

impl Article {
    /// Reads the page at `path` in `content/`. With its faults comes as much as could be read.
    pub fn read(page: Page, path: String) -> (Self, Problems) {
        let mut scan = Scan::default();
        let problems = page.document.walk(false, |piece| scan.see(piece)).err().unwrap_or_default();
        let name = &path[address::folder(&path).len()..];
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let stem =
            if stem.trim_start_matches('_').eq_ignore_ascii_case("index") { "index" } else { stem };
        let Matter { title, description, slug, .. } = &page.matter;
        let folder = address::folder(&path);
        let address = match (slug, stem) {
            (Some((slug, _)), "index") => {
                format!("{}{slug}/index.html", address::folders(&path).nth(1).unwrap_or_default())
            }
            (Some((slug, _)), _) => format!("{folder}{slug}.html"),
            (None, _) => format!("{folder}{stem}.html"),
        };
        let titled_by_heading =
            scan.opening.is_some() && (title.is_none() || *title == scan.opening);
        let named = if stem == "index" { folder } else { stem };
        let article = Self {
            title: title.clone().or(scan.opening).unwrap_or_else(|| title_of(named)),
            summary: description.clone().unwrap_or_else(|| shorten(&scan.summary)),
            address,
            path,
            titled_by_heading,
            headings: scan.headings,
            links: scan.links,
            embeds: scan.embeds,
            has_html: scan.has_html,
            exhibits: OnceLock::new(),
            page,
        };
        (article, problems)
    }

    pub fn matter(&self) -> &Matter {
        &self.page.matter
    }

    /// Whether it stands for its folder: as the head of a list, or as a post with files beside it.
    pub fn is_index(&self) -> bool {
        address::is_index(&self.address)
    }

    /// Checks each embed against its board, once. `pictures` are the author's that the site has.
    pub fn hang(&self, catalog: &Catalog, pictures: &Gallery) -> Result<(), Problems> {
        let exhibit = |embed: &Embed| {
            let exhibit = catalog.exhibit(embed)?;
            let shown = gallery_of([&exhibit.scene()?], pictures);
            shown.map(|_| exhibit).map_err(|problem| problem.at(&embed.mark.1))
        };
        let hung = self.exhibits.get_or_init(|| Problems::gather(self.embeds.iter().map(exhibit)));
        hung.as_ref().map(drop).map_err(Clone::clone)
    }

    /// The embeds, once they have been [hung](Article::hang).
    pub fn exhibits(&self) -> &[Exhibit] {
        self.exhibits.get().and_then(|hung| hung.as_deref().ok()).unwrap_or_default()
    }
}

/// A title from a file's or a folder's name: `how-to` gives `How to`.
pub fn title_of(name: &str) -> String {
    let name = name.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let mut letters = name.chars().map(|it| if matches!(it, '-' | '_') { ' ' } else { it });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn shorten(text: &str) -> String {
    let mut short = String::new();
    for word in
        text.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty())
    {
        let room = SUMMARY_LENGTH.saturating_sub(short.len());
        if word.len() > room {
            // Some scripts have no spaces to break at.
            let start = if short.is_empty() { &word[..word.floor_char_boundary(room)] } else { "" };
            return short.trim_end().to_owned() + start + "…";
        }
        short = short + word + " ";
    }
    short.trim_end().to_owned()
}

#[derive(Default)]
struct Scan {
    /// The top-level heading that the text opens with.
    opening: Option<String>,
    summary: String,
    headings: Vec<String>,
    links: Vec<(String, Range<usize>)>,
    embeds: Vec<Embed>,
    has_html: bool,
    pieces: usize,
    /// The heading being read: its text so far, its own anchor, and whether it opens the text.
    heading: Option<(String, Option<String>, bool)>,
    summarising: bool,
    /// How many times each anchor has been wanted.
    taken: HashMap<String, usize>,
}

impl Scan {
    fn see(&mut self, piece: Piece) {
        self.pieces += 1;
        let (event, range) = match piece {
            Piece::Embed(embed) => return self.embeds.push(*embed),
            Piece::Markdown(event, range) => (event, range),
        };
        match event {
            Event::Start(Tag::Heading { level, id, .. }) => {
                let opens = level == HeadingLevel::H1 && self.pieces == 1;
                self.heading = Some((String::new(), id.map(String::from), opens));
            }
            Event::End(TagEnd::Heading(_)) => self.end_heading(),
            Event::Start(Tag::Paragraph) => self.summarising = self.summary.is_empty(),
            Event::End(TagEnd::Paragraph) => self.summarising = false,
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. }) => self.links.push((dest_url.into(), range)),
            Event::Start(Tag::Image { dest_url, .. }) => {
                self.summarising = false;
                self.links.push((dest_url.into(), range));
            }
            Event::Text(text) | Event::Code(text) => self.text(&text),
            Event::SoftBreak | Event::HardBreak => self.text(" "),
            Event::Html(_) | Event::InlineHtml(_) => self.has_html = true,
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        match &mut self.heading {
            Some((heading, ..)) => *heading += text,
            None if self.summarising && self.summary.len() <= SUMMARY_LENGTH => {
                self.summary += text
            }
            None => {}
        }
    }

    fn end_heading(&mut self) {
        let Some((text, own, opens)) = self.heading.take() else { return };
        let wanted = own.unwrap_or_else(|| slug::slugify(&text));
        let wanted = if wanted.is_empty() { "section".to_owned() } else { wanted };
        let mut anchor = wanted.clone();
        while self.taken.contains_key(&anchor) {
            let count = self.taken.entry(wanted.clone()).or_default();
            *count += 1;
            anchor = format!("{wanted}-{count}");
        }
        self.taken.insert(anchor.clone(), 0);
        self.headings.push(anchor);
        if opens && !text.trim().is_empty() {
            self.opening = Some(text.replace(char::is_control, " "));
        }
    }
}
