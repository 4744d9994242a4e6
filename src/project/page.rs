//! A Markdown page: its front matter, and where its body starts.

use super::order::read_slug;
use super::{Document, Fields, Link, fields, syntax};
use crate::problem::{Place, Problem, Problems, Source, excerpt};
use jiff::civil::Date;
use std::{ops::Range, path::Path};

/// The keys of front matter that take one value.
const SINGLE_KEYS: [&str; 8] =
    ["title", "description", "author", "date", "updated", "draft", "slug", "image"];

/// One Markdown file under `content/`.
#[derive(Clone, Debug)]
pub struct Page {
    /// Its body.
    pub document: Document,
    /// Its front matter.
    pub matter: Matter,
}

/// What front matter says of a page.
#[derive(Clone, Debug, Default)]
pub struct Matter {
    /// `None` to take the first heading, or the file's name.
    pub title: Option<String>,
    /// A dated page is listed in the feed, and held back until that day.
    pub date: Option<Date>,
    /// Whatever follows the day in `date`, which orders the posts of one day.
    pub time: String,
    /// When it last changed.
    pub updated: Option<Date>,
    /// A line for lists and for sharing.
    pub description: Option<String>,
    /// Who wrote it.
    pub author: Option<String>,
    /// Its topics.
    pub tags: Vec<String>,
    /// A draft is held back.
    pub draft: bool,
    /// In place of the file's name in its address, with where it was set.
    pub slug: Option<(String, Place)>,
    /// Its old addresses.
    pub aliases: Vec<String>,
    /// Its picture when it is shared, in place of its first board.
    pub image: Option<Link>,
}

impl Page {
    /// Reads the page at `path`.
    pub fn read(path: &Path) -> Result<Self, Problems> {
        let (source, language) = (Source::read(path)?, "en".to_owned());
        let Some(Fenced { is_toml, settings, body }) = front_matter(&source)? else {
            return Ok(Self {
                document: Document { source, start: 0, language },
                matter: Matter::default(),
            });
        };
        let matter = if is_toml {
            let from = settings.start;
            let locate = |span: Range<usize>| source.place(from + span.start..from + span.end);
            syntax::toml(&source.text()[settings], source.place(0..from - 1), &locate, Matter::read)
        } else {
            syntax::yaml(&source, settings, &SINGLE_KEYS, Matter::read)
        };
        Ok(Self { matter: matter?, document: Document { source, start: body, language } })
    }

    /// Whether the page is left out of a site that is built on `today`.
    pub fn is_held_back(&self, today: Date) -> bool {
        self.matter.draft || self.matter.date.is_some_and(|date| date > today)
    }
}

impl Matter {
    fn read(fields: &mut Fields) -> Option<Self> {
        let mut optional = |key| {
            let read = |text: &str| match text.trim() {
                "" => Ok(None),
                text => fields::one_line(key, text).map(Some),
            };
            fields.read(key, read).flatten()
        };
        let [title, description, author] = ["title", "description", "author"].map(&mut optional);
        let timed = |text: &str| {
            let time = text.trim().split_once(['T', 't', ' ']).unwrap_or_default().1;
            Ok((fields::date(text)?, time.to_owned()))
        };
        let (date, time) = fields.read("date", timed).unzip();
        Some(Self {
            title,
            description,
            author,
            date,
            time: time.unwrap_or_default(),
            aliases: fields.list("aliases", alias).unwrap_or_default(),
            updated: fields.read("updated", fields::date),
            tags: fields.list("tags", |tag| fields::one_line("tags", tag)).unwrap_or_default(),
            draft: fields.flag("draft").unwrap_or(false),
            slug: read_slug(fields, "slug").map(|slug| (slug, fields.place_of("slug"))),
            image: Link::read(fields, "image"),
        })
    }
}

/// Reads an address from the site's root. One that names no page means its folder's index.
fn alias(text: &str) -> Result<String, Problem> {
    let path = text.trim().trim_matches('/');
    let odd = |letter: char| letter.is_control() || "\\:?#".contains(letter);
    if path.contains(odd) || path.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
        return Err(Problem::new(format!("\"{}\" is not an address on this site", excerpt(text)))
            .hint("write it from the site's root, such as /blog/old-name/"));
    }
    Ok(if path.ends_with(".html") { path.to_owned() } else { format!("{path}/index.html") })
}

/// Where front matter lies in its file.
pub(super) struct Fenced {
    is_toml: bool,
    settings: Range<usize>,
    pub body: usize,
}

/// Finds front matter between `+++` or `---` lines, after any blank ones.
pub(super) fn front_matter(source: &Source) -> Result<Option<Fenced>, Problem> {
    let mut lines = source.lines();
    let (fence, opening) = match lines.next() {
        Some((fence @ ("+++" | "---"), opening)) => (fence, opening),
        // Taken for text, it would publish a draft.
        Some(("{", place)) => {
            return Err(Problem::new("front matter cannot be JSON")
                .hint("write it as TOML between +++ lines, or YAML between --- lines")
                .at(&place));
        }
        _ => return Ok(None),
    };
    let Some((_, closing)) = lines.find(|(line, _)| *line == fence) else {
        return Err(Problem::new("this front matter never ends")
            .hint(format!("end it with a line of {fence}"))
            .at(&opening));
    };
    let text = source.text();
    let span = |place: Place| place.span.unwrap_or_default();
    let next_line = |at: usize| text[at..].find('\n').map_or(text.len(), |end| at + end + 1);
    let (opening, closing) = (span(opening), span(closing));
    let settings = next_line(opening.end)..closing.start;
    Ok(Some(Fenced { is_toml: fence == "+++", settings, body: next_line(closing.end) }))
}
