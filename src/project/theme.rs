//! `[theme]`: the author's logo, navigation, colours and HTML.

use super::Fields;
use crate::games;
use crate::problem::{Place, Problem, excerpt};
use crate::scene::{Paint, Rgb};

/// How a site looks.
#[derive(Clone, Debug, Default)]
pub struct Theme {
    /// A picture beside the title.
    pub logo: Option<Link>,
    /// The picture in a browser's tab.
    pub icon: Option<Link>,
    /// The links in the header, in place of the built-in ones.
    pub nav: Vec<(String, Link)>,
    /// Colours by role or by game, on light paper.
    pub light: Vec<(&'static str, Rgb)>,
    /// The same on dark paper.
    pub dark: Vec<(&'static str, Rgb)>,
    /// HTML for the end of every page's `<head>`.
    pub head: String,
    /// HTML for below every page's header.
    pub header: String,
    /// HTML for every page's footer.
    pub footer: String,
}

/// An address as the author wrote it, still to be checked against the site.
#[derive(Clone, Debug)]
pub struct Link {
    /// The address.
    pub target: String,
    /// Where it was written.
    pub place: Place,
}

impl Link {
    pub(super) fn read(fields: &mut Fields, key: &'static str) -> Option<Self> {
        Some(Self { target: fields.line(key)?, place: fields.place_of(key) })
    }
}

impl Theme {
    pub(super) fn read(fields: &mut Fields) -> Option<Self> {
        let nav = fields.tables("nav", |entry| {
            entry.require("title", "\"About\"");
            entry.require("url", "\"about.md\"");
            entry.line("title").zip(Link::read(entry, "url"))
        });
        Some(Self {
            logo: Link::read(fields, "logo"),
            icon: Link::read(fields, "icon"),
            nav,
            light: fields.table("light", colours).unwrap_or_default(),
            dark: fields.table("dark", colours).unwrap_or_default(),
            head: fields.text("head").unwrap_or_default(),
            header: fields.text("header").unwrap_or_default(),
            footer: fields.text("footer").unwrap_or_default(),
        })
    }
}

fn colours(fields: &mut Fields) -> Option<Vec<(&'static str, Rgb)>> {
    let roles = Paint::ROLES.into_iter().filter(|&role| role != Paint::Tint).map(Paint::name);
    let names = roles.chain(["page"]).chain(games::ALL.iter().map(|game| game.name()));
    Some(names.filter_map(|name| Some((name, fields.read(name, colour)?))).collect())
}

/// Reads `#rrggbb` or `#rgb`.
pub fn colour(text: &str) -> Result<Rgb, Problem> {
    let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
    let byte = |high: u32, low: u32| (high << 4 | low) as u8;
    match digits.collect::<Option<Vec<_>>>().as_deref() {
        Some(&[r, g, b]) => Ok(Rgb(byte(r, r), byte(g, g), byte(b, b))),
        Some(&[r, s, g, h, b, c]) => Ok(Rgb(byte(r, s), byte(g, h), byte(b, c))),
        _ => Err(Problem::new(format!("\"{}\" is not a colour", excerpt(text)))
            .hint("write it as \"#1565c0\"")),
    }
}
