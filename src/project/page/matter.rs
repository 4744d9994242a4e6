//! The keys of front matter, under the names that Zola, Hugo and Jekyll give them too.

use super::shapes::{OWN_TABLES, json, simplified};
use super::{Moment, Schedule, first, hold, moment};
use crate::problem::{Place, Problem, Problems, excerpt};
use crate::project::fields::{self, Entry, Node, Value, same_key, truth};
use crate::project::{Fields, Link, Pattern, is_among_posts, order::read_slug};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use percent_encoding::percent_decode_str;
use serde_json::{Map, Value as Json};

/// The keys with which other generators' themes turn maths on.
const MATHS_KEYS: [&str; 3] = ["math", "mathjax", "katex"];

/// What front matter says of a page.
#[derive(Clone, Debug, Default)]
pub struct Matter {
    /// `None` to take the first heading, or the file's name.
    pub title: Option<String>,
    /// A dated page is listed in the feed, and held back until that day.
    pub date: Option<Date>,
    /// The time of that, or the start of its day.
    pub moment: Option<Timestamp>,
    /// When it last changed.
    pub updated: Option<Date>,
    /// The time of that, or the start of its day.
    pub updated_moment: Option<Timestamp>,
    /// A line for lists and for sharing.
    pub description: Option<String>,
    /// Text for lists, in place of the description.
    pub summary: Option<String>,
    /// Who wrote it, with commas between several.
    pub author: Option<String>,
    /// Its topics, with its categories and other taxonomies.
    pub tags: Vec<String>,
    /// Those of its tags that are categories.
    pub categories: Vec<String>,
    /// Its place in a list, the lightest first.
    pub weight: Option<i64>,
    /// Whether and when it is published.
    pub schedule: Schedule,
    /// In place of the file's name in its address, with where it was set.
    pub slug: Option<(String, Place)>,
    /// The same, as it was typed.
    pub typed_slug: Option<String>,
    /// Its whole address, with where it was set.
    pub address: Option<(Pattern, Place)>,
    /// Its old addresses.
    pub aliases: Vec<String>,
    /// Its picture when it is shared, in place of its first board.
    pub image: Option<Link>,
    /// Its ID in the feed, in place of its address.
    pub id: Option<String>,
    /// Whether `$` opens maths, if the page says.
    pub maths: Option<bool>,
    /// Whether it has a table of contents, if the page says.
    pub toc: Option<bool>,
    /// Every other key, for the author's templates.
    pub extra: Map<String, Json>,
    /// Those of them that stand at the top, where they may be slips.
    pub unknown: Vec<(String, Place)>,
}

impl Matter {
    /// Reads the front matter, if any, of the page at `path` in `content/`.
    pub(super) fn read(
        place: Place,
        entries: Vec<Entry>,
        path: &str,
        zone: &TimeZone,
    ) -> Result<Self, Problems> {
        let entries: Vec<_> = entries.into_iter().filter_map(simplified).collect();
        let typed = |key| {
            let found = entries.iter().find(|entry| same_key(&entry.key, key))?;
            if let Value::Single(text) = &found.value.value { Some(text.clone()) } else { None }
        };
        let typed_slug = typed("slug");
        let address = ["path", "permalink", "url"].into_iter().find_map(typed);
        let implied =
            address.as_deref().and_then(moment::date_in).or_else(|| moment::date_in(path));
        let mut schedule = Schedule::default();
        schedule.heed(&entries, "");
        Fields::run(place, entries, |fields| {
            let mut matter = Self { typed_slug, ..Self::read_texts(fields) };
            matter.schedule = schedule.read(fields, zone);
            matter.read_dates(fields, implied, zone);
            if is_among_posts(path) {
                // Jekyll dates a post, and so its address, by the site's own clock.
                matter.date = matter.moment.map(|moment| zone.to_datetime(moment).date());
            }
            matter.read_address(fields);
            matter.read_topics(fields, path);
            matter.read_others(fields);
            Some(matter)
        })
    }

    fn read_texts(fields: &mut Fields) -> Self {
        let weight = |text: &str| {
            let number = text
                .trim()
                .replace('_', "")
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite());
            // In thousandths, so that 1.5 comes between 1 and 2.
            let thousandths = number.map(|number| (number * 1000.0) as i64);
            thousandths.ok_or_else(|| Problem::new("`weight` must be a number"))
        };
        let paragraph = |text: &str| Ok(text.split_whitespace().collect::<Vec<_>>().join(" "));
        Self {
            title: fields.line("title"),
            description: fields.read("description", paragraph),
            summary: first(fields, &["summary", "excerpt"], paragraph),
            weight: fields.read("weight", weight),
            image: Link::read(fields, "image"),
            id: fields.line("id"),
            maths: fields.flag("maths"),
            ..Self::default()
        }
    }

    fn read_dates(&mut self, fields: &mut Fields, implied: Option<Date>, zone: &TimeZone) {
        let moment = |text: &str| Moment::read(text, zone);
        let implied = implied.map(|date| Moment::start_of(date, zone));
        let date = fields.read("date", moment).or(self.schedule.from).or(implied);
        let updated =
            first(fields, &["updated", "lastmod", "modified", "last_modified_at"], moment);
        (self.date, self.moment) = date.map(|date| (date.date, date.instant)).unzip();
        (self.updated, self.updated_moment) = updated.map(|date| (date.date, date.instant)).unzip();
    }

    fn read_address(&mut self, fields: &mut Fields) {
        self.slug = read_slug(fields, "slug").map(|slug| (slug, fields.place_of("slug")));
        for key in ["url", "permalink", "path"] {
            let read = |text: &str| {
                let path = percent_decode_str(text.trim()).decode_utf8_lossy();
                // Only Jekyll's `permalink` means a file when it ends with no slash.
                let is_file = key == "permalink" || path.ends_with(".html");
                Pattern::parse(&format!("{path}{}", if is_file { "" } else { "/" }))
            };
            let address = fields.read(key, read).map(|pattern| (pattern, fields.place_of(key)));
            self.address = address.or(self.address.take());
        }
        for key in ["aliases", "redirect_from"] {
            self.aliases.extend(fields.list(key, alias).unwrap_or_default());
        }
        // `/old` and `/old/` are one address.
        self.aliases.sort();
        self.aliases.dedup();
    }

    fn read_topics(&mut self, fields: &mut Fields, path: &str) {
        let is_jekylls = is_among_posts(path);
        let names = |fields: &mut Fields, keys: &[&'static str], splits: bool| {
            let mut names = Vec::new();
            for &key in keys {
                // Jekyll reads `tags: one two` as a list.
                let splits = splits && key.ends_with('s') && !fields.has_list(key);
                for name in fields.list(key, |name| fields::one_line(key, name)).unwrap_or_default()
                {
                    let words = name.split(|letter| splits && matches!(letter, ' ' | ','));
                    names.extend(words.filter(|word| !word.is_empty()).map(String::from));
                }
            }
            names
        };
        let mut authors = names(fields, &["author", "authors"], false);
        self.tags = names(fields, &["tags", "tag"], is_jekylls);
        self.categories = names(fields, &["categories", "category"], is_jekylls);
        fields.table("taxonomies", |table| {
            authors.extend(names(table, &["author", "authors"], false));
            self.categories.extend(names(table, &["categories"], false));
            for entry in table.others() {
                match &entry.value.value {
                    Value::List(items) => self.tags.extend(items.iter().filter_map(text_of)),
                    _ => table.report(not_a_taxonomy(&entry)),
                }
            }
            Some(())
        });
        self.tags.extend(self.categories.iter().cloned());
        self.author = (!authors.is_empty()).then(|| authors.join(", "));
    }

    fn read_others(&mut self, fields: &mut Fields) {
        for entry in fields.others() {
            let key = entry.key.to_lowercase();
            match json(&entry.value) {
                Json::Object(own) if OWN_TABLES.contains(&key.as_str()) => self.extra.extend(own),
                value => {
                    hold::near_miss(&entry).into_iter().for_each(|problem| fields.report(problem));
                    let is_heeded = key == "toc" || MATHS_KEYS.contains(&key.as_str());
                    self.unknown.extend((!is_heeded).then(|| (entry.key.clone(), entry.key_place)));
                    self.extra.insert(entry.key, value);
                }
            }
        }
        let flag = |key: &str| {
            let (_, value) = self.extra.iter().find(|(known, _)| same_key(known, key))?;
            value.as_bool().or_else(|| truth(value.as_str()?))
        };
        self.toc = flag("toc");
        self.maths = self.maths.or(flag("maths")).or(MATHS_KEYS.into_iter().find_map(flag));
    }
}

fn text_of(node: &Node) -> Option<String> {
    let Value::Single(text) = &node.value else { return None };
    fields::one_line("taxonomies", text).ok()
}

fn not_a_taxonomy(entry: &Entry) -> Problem {
    Problem::new(format!("`{}` is under `taxonomies`, so it must be a list", excerpt(&entry.key)))
        .hint("if it is not a taxonomy, move it above them")
        .at(&entry.key_place)
}

/// Reads an address from the site's root. One that names no page means its folder's index.
fn alias(text: &str) -> Result<String, Problem> {
    let path = percent_decode_str(text.trim()).decode_utf8_lossy();
    let path = path.trim_matches('/');
    let odd = |letter: char| letter.is_control() || "\\:?#".contains(letter);
    if path.contains(odd) || path.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
        return Err(Problem::new(format!("\"{}\" is not an address on this site", excerpt(text)))
            .hint("write it from the site's root, such as /blog/old-name/"));
    }
    Ok(if path.ends_with(".html") { path.to_owned() } else { format!("{path}/index.html") })
}
