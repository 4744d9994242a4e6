//! What keeps a page off the site. Whatever looks like a wish to do so either does it or is an
//! error, since a draft that is published by mistake cannot be called back.

use super::Moment;
use crate::problem::Problem;
use crate::project::fields::{self, Entry, Node, Value, same_key, truth};
use crate::project::{Fields, Now};
use jiff::{Timestamp, civil::Date, tz::TimeZone};

/// Each with the value that holds a page back.
const FLAGS: [(&str, bool); 4] =
    [("draft", true), ("published", false), ("headless", true), ("render", false)];
const DATES: [&str; 3] = ["date", "publishDate", "expiryDate"];
/// In bytes, with whatever is wrapped round it.
const LONGEST_STRAY_KEY: usize = 48;

/// Why a page is held back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// It is not finished.
    Draft,
    /// It was never meant to be a page.
    Headless,
    /// It is due on this day.
    Until(Date),
    /// It expired on this day.
    Expired(Date),
}

/// What front matter says of whether and when to publish, beside the page's date.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    draft: bool,
    headless: bool,
    pub(super) from: Option<Moment>,
    until: Option<Moment>,
}

impl Schedule {
    /// Adds what the usual keys say to what has been [heeded](Schedule::heed).
    pub(super) fn read(mut self, fields: &mut Fields, zone: &TimeZone) -> Self {
        let moment = |text: &str| Moment::read(text, zone);
        self.draft |= fields.flag("draft") == Some(true);
        self.draft |= fields.flag("publish") == Some(false);
        self.headless |= fields.flag("headless") == Some(true);
        self.headless |= fields.flag("render") == Some(false);
        self.from = super::first(fields, &["publishdate", "publish_date", "pubdate"], moment);
        self.until = super::first(fields, &["expirydate", "expiry_date", "unpublishdate"], moment);
        // In Jekyll it is a flag, and in Hugo a date.
        let published = fields.read("published", |text| match truth(text) {
            Some(flag) => Ok((flag, None)),
            None => Ok((true, Some(moment(text).map_err(|_| neither())?))),
        });
        let (is_published, from) = published.unwrap_or((true, None));
        self.draft |= !is_published;
        self.from = self.from.or(from);
        self
    }

    /// Heeds the keys that say the same in other ways, and those that have slipped into a table,
    /// as any does in TOML that is written below `[extra]`.
    pub(super) fn heed(&mut self, entries: &[Entry], table: &str) {
        for Entry { key, value, .. } in entries {
            let is_build = ["build", "_build"].contains(&table) && same_key(key, "render");
            match &value.value {
                Value::Single(text) if is_build => {
                    self.headless |=
                        truth(text) == Some(false) || ["never", "link"].contains(&&**text);
                }
                Value::Single(text) if ["", "extra", "params", "cascade"].contains(&table) => {
                    self.draft |= says_draft(key, text);
                }
                Value::Single(text) => {
                    self.draft |= same_key(key, "draft") && says_draft(key, text)
                }
                Value::Table(inner) => self.heed(inner, key),
                Value::List(items) if same_key(key, "cascade") => {
                    for item in items {
                        if let Value::Table(inner) = &item.value {
                            self.heed(inner, key);
                        }
                    }
                }
                Value::List(_) => {}
            }
        }
    }

    /// Whether the page is held back whatever the day.
    pub fn is_draft(&self) -> bool {
        self.draft || self.headless
    }

    /// Why a page with this `date` is held back now, if it is.
    pub(super) fn hold(&self, date: Option<Moment>, now: &Now) -> Option<Hold> {
        let day = |instant: Timestamp| now.zone.to_datetime(instant).date();
        let dated = date.map(|moment| day(moment.instant)).filter(|&day| day > now.today);
        let due = self.from.filter(|from| from.instant > now.instant).map(|from| day(from.instant));
        let expired = self.until.filter(|until| until.instant <= now.instant);
        if self.draft {
            Some(Hold::Draft)
        } else if self.headless {
            Some(Hold::Headless)
        } else {
            expired.map(|until| Hold::Expired(until.date)).or(dated.max(due).map(Hold::Until))
        }
    }
}

fn neither() -> Problem {
    Problem::new("`published` must be true, false or a date")
}

fn says_draft(key: &str, value: &str) -> bool {
    match key.to_lowercase().as_str() {
        "draft" => truth(value) != Some(false),
        "published" | "publish" => truth(value) == Some(false),
        "status" | "state" => ["draft", "unpublished"].contains(&value.to_lowercase().as_str()),
        _ => false,
    }
}

/// The problem of an unknown key that may be a slip for one that holds a page back. Its value
/// decides, so that `publisher` and `gender` are not taken for `published` and `render`.
pub(super) fn near_miss(Entry { key, key_place, value }: &Entry) -> Option<Problem> {
    let Node { value: Value::Single(text), .. } = value else { return None };
    let typed = key.to_lowercase().replace(['-', '_', ' '], "");
    let flag = truth(text).or(["1", "on", "y"].contains(&text.trim()).then_some(true));
    let is_date = text.starts_with(|letter: char| letter.is_ascii_digit())
        && text.matches(['-', '/', '.']).count() >= 2;
    let resembles = |&(known, suits): &(&str, bool)| {
        let known = known.to_lowercase();
        let distance = strsim::damerau_levenshtein(&typed, &known);
        let is_swap = distance == 1 && strsim::levenshtein(&typed, &known) == 2;
        let is_near = distance <= if known.len() > 6 { 2 } else { 1 };
        is_swap || (suits && (is_near || (known == "draft" && typed.ends_with("draft"))))
    };
    let known = FLAGS
        .map(|(name, holds)| (name, flag == Some(holds)))
        .into_iter()
        .chain(DATES.map(|name| (name, is_date)));
    let (meant, _) = known.filter(|_| typed.len() < 20).find(resembles)?;
    let hint = format!("did you mean \"{meant}\"? If not, put it under `extra`");
    Some(Problem::unknown("key", key, [meant]).hint(hint).at(key_place))
}

/// The problem of a line of a page's text that would hold the page back if it were front matter.
/// A date counts only where the page has no front matter.
pub fn stray_setting(line: &str, has_matter: bool) -> Option<Problem> {
    let is_wrapping = |letter: char| letter.is_whitespace() || "\"'“”{},<!->+;—–".contains(letter);
    let opening = &line.as_bytes()[..line.len().min(LONGEST_STRAY_KEY)];
    let sign = memchr::memchr2(b':', b'=', opening)?;
    let (key, value) = (&line[..sign], &line[sign + 1..]);
    if ["- ", "+ ", ">"].iter().any(|marker| key.trim_start().starts_with(marker)) {
        return None;
    }
    let (key, value) =
        (key.trim_matches(is_wrapping), value.split('#').next()?.trim_matches(is_wrapping));
    let holds = match key.to_lowercase().as_str() {
        "draft" | "headless" => truth(value) == Some(true),
        "published" | "publish" | "render" => truth(value) == Some(false),
        // With a capital, these are more likely a line of the text.
        _ if has_matter || key.starts_with(char::is_uppercase) => false,
        "date" | "publishdate" | "expirydate" => fields::date(value).is_ok(),
        _ => says_draft(key, value),
    };
    holds.then(|| {
        Problem::new(format!("`{key}` is outside the front matter, so it holds nothing back")).hint(
            "put it at the very top, between two lines of ---; or, to show it, in `backticks`",
        )
    })
}
