//! Patterns for pages' addresses, such as `/:year/:month/:slug/`, in Hugo's and Jekyll's words.

use crate::problem::{Problem, excerpt};
use crate::project::is_among_posts;
use jiff::civil::Date;
use slug::slugify;

const BLANKS: [(&str, Blank); 27] = [
    ("year", Blank::Date("%Y")),
    ("month", Blank::Date("%m")),
    ("day", Blank::Date("%d")),
    ("short_year", Blank::Date("%y")),
    ("i_month", Blank::Date("%-m")),
    ("i_day", Blank::Date("%-d")),
    ("y_day", Blank::Date("%j")),
    ("yearday", Blank::Date("%-j")),
    ("short_month", Blank::Date("%b")),
    ("long_month", Blank::Date("%B")),
    ("monthname", Blank::MonthName),
    ("name", Blank::Slug),
    ("basename", Blank::FileName),
    ("slug", Blank::Slug),
    ("title", Blank::Title),
    ("filename", Blank::FileName),
    ("contentbasename", Blank::FileName),
    ("slugorfilename", Blank::SlugOrFileName),
    ("slugorcontentbasename", Blank::SlugOrFileName),
    ("section", Blank::Section),
    ("sections", Blank::Sections),
    ("path", Blank::Sections),
    ("folder", Blank::Sections),
    ("collection", Blank::Section),
    ("categories", Blank::Categories),
    ("slugified_categories", Blank::CategorySlugs),
    ("output_ext", Blank::Ending),
];

/// Jekyll's names for whole patterns.
const NAMED: [(&str, &str); 4] = [
    ("date", "/:categories/:year/:month/:day/:title.html"),
    ("pretty", "/:categories/:year/:month/:day/:title/"),
    ("ordinal", "/:categories/:year/:y_day/:title.html"),
    ("none", "/:categories/:title.html"),
];

/// An address with blanks in it.
#[derive(Clone, Debug)]
pub struct Pattern(Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Text(String),
    Blank(Blank),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Blank {
    /// With its format.
    Date(&'static str),
    MonthName,
    Slug,
    SlugOrTitle,
    Title,
    FileName,
    SlugOrFileName,
    Section,
    Sections,
    Categories,
    CategorySlugs,
    Ending,
}

/// All that a page's address may be made of.
pub struct Naming<'a> {
    /// The folder that the page is filed in, ending with `/` unless it is `content/` itself.
    pub folder: &'a str,
    /// Its file's name without the ending, or its folder's if it is an `index.md`.
    pub file_name: &'a str,
    /// The same, without a date in front.
    pub name: &'a str,
    /// Its `slug`, as it was typed.
    pub slug: Option<&'a str>,
    /// Its title.
    pub title: &'a str,
    /// Its date.
    pub date: Option<Date>,
    /// Its categories.
    pub categories: &'a [String],
    /// Whether its site has come from Jekyll, which leaves names as they are.
    pub is_jekylls: bool,
}

impl Pattern {
    /// Reads a pattern that tells one page from another.
    pub(super) fn read(text: &str) -> Result<Self, Problem> {
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let pattern = Self::parse(named.map_or(text, |(_, pattern)| pattern))?;
        let names = [Blank::Slug, Blank::Title, Blank::FileName, Blank::SlugOrFileName];
        let is_dated = pattern.0.iter().any(|part| matches!(part, Part::Blank(Blank::Date(_))));
        if !is_dated && !names.iter().any(|name| pattern.0.contains(&Part::Blank(*name))) {
            return Err(Problem::new("this pattern gives many pages one address")
                .hint("put :slug in it, as in \"/:year/:month/:slug/\""));
        }
        Ok(pattern)
    }

    /// Reads an address from the site's root, which may have blanks.
    pub(in crate::project) fn parse(text: &str) -> Result<Self, Problem> {
        let is_odd = |letter: char| letter.is_control() || "\\?#".contains(letter);
        let is_hidden = |name: &str| name.starts_with('.');
        if text.contains(is_odd) || text.contains("://") || text.trim().split('/').any(is_hidden) {
            let message = format!("\"{}\" is not an address on this site", excerpt(text));
            return Err(Problem::new(message).hint("write it from the site's root, as /blog/name/"));
        }
        let mut pieces = text.trim().split(':');
        let mut parts = vec![Part::Text(pieces.next().unwrap_or_default().to_owned())];
        for piece in pieces {
            let starting = BLANKS.iter().filter(|(name, _)| piece.starts_with(name));
            let longest = starting.max_by_key(|(name, _)| name.len());
            let whole =
                longest.filter(|(name, _)| !piece[name.len()..].starts_with(char::is_alphabetic));
            let Some((name, blank)) = whole else {
                let word = piece.split(['/', '-', '.']).next().unwrap_or_default();
                let mut problem = Problem::unknown("blank", word, BLANKS.map(|(name, _)| name));
                problem.hint.get_or_insert("use :year, :month, :day, :sections and :slug".into());
                return Err(problem);
            };
            parts.extend([Part::Blank(*blank), Part::Text(piece[name.len()..].to_owned())]);
        }
        Ok(Self(parts))
    }

    /// The same pattern as Hugo reads it: a page with no `slug` goes by its title.
    pub(super) fn into_hugos(mut self) -> Self {
        for part in self.0.iter_mut().filter(|part| **part == Part::Blank(Blank::Slug)) {
            *part = Part::Blank(Blank::SlugOrTitle);
        }
        self
    }

    pub(super) fn is_jekylls(&self) -> bool {
        let own = [Blank::Categories, Blank::CategorySlugs, Blank::Ending];
        own.into_iter().any(|blank| self.0.contains(&Part::Blank(blank)))
    }

    /// A folder of the page's own name, where its file lies.
    pub(super) fn in_place() -> Self {
        Self::beside_its_file("/")
    }

    /// What stands in for this pattern where a page has no date to fill it with.
    pub(super) fn for_undated(&self) -> Self {
        let is_folder = matches!(self.0.last(), Some(Part::Text(text)) if text.ends_with('/'));
        Self::beside_its_file(if is_folder { "/" } else { "" })
    }

    fn beside_its_file(end: &str) -> Self {
        let [sections, name] = [Blank::Sections, Blank::SlugOrFileName].map(Part::Blank);
        Self(vec![sections, Part::Text("/".into()), name, Part::Text(end.into())])
    }

    /// The address of a page's file. `None` if the pattern needs a date that the page lacks.
    pub fn fill(&self, page: &Naming) -> Option<String> {
        let mut filled = String::from("/");
        for part in &self.0 {
            match part {
                Part::Text(text) => filled += text,
                Part::Blank(blank) => filled += &blank.fill(page)?,
            }
        }
        if filled.ends_with('/') {
            filled += "index.html";
        } else if !filled.ends_with(".html") {
            filled += ".html";
        }
        // A name of dots would lead out of its folder, or be hidden.
        let names = filled.split('/').map(|name| name.trim_start_matches('.'));
        Some(names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join("/"))
    }
}

impl Blank {
    fn fill(self, page: &Naming) -> Option<String> {
        let spelt = |name: &str| if page.is_jekylls { hyphenated(name) } else { lower_case(name) };
        Some(match self {
            Self::Date(format) => page.date?.strftime(format).to_string(),
            Self::MonthName => page.date?.strftime("%B").to_string().to_lowercase(),
            Self::Slug => slugify(page.slug.unwrap_or(page.name)),
            Self::SlugOrTitle if page.is_jekylls => Self::Slug.fill(page)?,
            Self::SlugOrTitle => lower_case(page.slug.unwrap_or(page.title)),
            Self::Title if page.is_jekylls => hyphenated(page.slug.unwrap_or(page.name)),
            Self::Title => lower_case(page.title),
            Self::FileName => spelt(page.file_name),
            Self::SlugOrFileName => spelt(page.slug.unwrap_or(page.file_name)),
            Self::Section => page.sections().into_iter().next().unwrap_or_default(),
            Self::Sections => page.sections().join("/"),
            Self::Categories => page.all_categories().join("/"),
            Self::CategorySlugs => {
                page.all_categories().iter().map(slugify).collect::<Vec<_>>().join("/")
            }
            Self::Ending => ".html".to_owned(),
        })
    }
}

impl Naming<'_> {
    /// Whether it is on a Jekyll site and no post, so that it takes only a pattern's ending.
    pub(super) fn is_jekylls_page(&self) -> bool {
        let is_collected = self.folder.starts_with('_') && !is_among_posts(self.folder);
        self.is_jekylls && (self.date.is_none() || is_collected)
    }

    /// Its folders. Jekyll ignores `_posts` and those below it.
    fn sections(&self) -> Vec<String> {
        let folders = self.folder.split_terminator('/').take_while(|name| !is_among_posts(name));
        folders.map(|name| folder_name(name, self.is_jekylls)).collect()
    }

    /// Jekyll reads the folders above `_posts` as categories too.
    fn all_categories(&self) -> Vec<String> {
        let above = if is_among_posts(self.folder) { self.sections() } else { Vec::new() };
        let mut all = Vec::new();
        for name in above.iter().chain(self.categories) {
            let name = name.to_lowercase().replace(['/', '\\', ':', '?', '#'], "-");
            if !all.contains(&name) {
                all.push(name);
            }
        }
        all
    }
}

/// Jekyll drops the underscore of a collection's folder, and Hugo writes all in lower case.
pub(super) fn folder_name(name: &str, is_jekylls: bool) -> String {
    let spelt = if is_jekylls { name.trim_start_matches('_').to_owned() } else { lower_case(name) };
    if spelt.is_empty() { name.to_owned() } else { spelt }
}

/// Hyphens for spaces, and no punctuation that an address would have to escape.
fn hyphenated(name: &str) -> String {
    let is_kept = |letter: char| letter.is_alphanumeric() || " -_.+~@".contains(letter);
    let kept: String = name.chars().filter(|&letter| is_kept(letter)).collect();
    let words = kept.split([' ', '-']).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

fn lower_case(name: &str) -> String {
    hyphenated(&name.to_lowercase())
}
