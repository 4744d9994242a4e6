//! How a book looks and where it is printed: every setting of a book file but its puzzles.

mod isbn;
mod trim;

pub use trim::Trim;

use super::{Fields, colour};
use crate::kit::Ink;
use crate::problem::{Place, Problem};
use crate::scene::Rgb;
use std::path::PathBuf;

/// Who prints a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printer {
    /// A desk printer, or none.
    Home,
    /// Kindle Direct Publishing.
    Kdp,
    /// IngramSpark.
    Ingram,
    /// Lulu.
    Lulu,
}

/// The paper of a bound book, which decides how thick it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// For black or colour ink.
    White,
    /// Thicker, and for black ink only.
    Cream,
}

/// A book's words and looks.
#[derive(Clone, Debug)]
pub struct Design {
    /// On the cover and the title page.
    pub title: String,
    /// Under the title.
    pub subtitle: Option<String>,
    /// Over the title.
    pub series: Option<String>,
    /// Whose book it is.
    pub author: Option<String>,
    /// Text for the back cover, and for the book's page on the site.
    pub blurb: Option<String>,
    /// As the author wrote it, with a check digit that is right.
    pub isbn: Option<String>,
    /// Of the copyright.
    pub year: Option<usize>,
    /// Who prints it.
    pub printer: Printer,
    /// The size of its pages.
    pub trim: Trim,
    /// Of the interior. A cover is always in colour.
    pub ink: Ink,
    /// What it is printed on.
    pub paper: Paper,
    /// The spine's width in inches, in place of the printer's formula.
    pub spine: Option<f32>,
    /// A picture for the front cover.
    pub cover: Option<PathBuf>,
    /// The ground of the cover.
    pub cover_colour: Option<Rgb>,
    /// Whether the title is set over the cover's picture.
    pub cover_title: bool,
    /// The author's own font.
    pub font: Option<PathBuf>,
    /// Its bold.
    pub bold_font: Option<PathBuf>,
    /// Its italic.
    pub italic_font: Option<PathBuf>,
    /// Larger cells and type.
    pub large_print: bool,
    /// Whether there is also a file of sheets to fold.
    pub booklet: bool,
    /// Whether the answers are a file of their own.
    pub separate_answers: bool,
    /// Whether puzzles carry QR codes, where the project has an address.
    pub qr: bool,
    /// Whether keys show their moves as pictures too, where there is room.
    pub strips: bool,
    /// The file, and then each setting that a later problem can be about.
    places: (Place, Vec<(&'static str, Place)>),
}

impl Design {
    pub(super) fn read(fields: &mut Fields) -> Option<Self> {
        use Printer::*;
        fields.require("title", "\"Two Hundred Pipes\"");
        let title = fields.line("title");
        let printers = [
            ("home", Home),
            ("kdp", Kdp),
            ("ingram", Ingram),
            ("ingramspark", Ingram),
            ("lulu", Lulu),
        ];
        let chosen = fields.choice("printer", &printers);
        let printer = chosen.unwrap_or(Home);
        let inks = [("black", Ink::Black), ("colour", Ink::Colour), ("color", Ink::Colour)];
        let papers = [("white", Paper::White), ("cream", Paper::Cream)];
        let mut home_only = |key| {
            let wanted = fields.flag(key).unwrap_or(false);
            if wanted && printer != Home {
                let problem = Problem::new(format!("`{key}` is only for printer = \"home\""));
                fields.report(problem.hint("remove it, or make an edition for home").about(key));
            }
            wanted
        };
        let (booklet, separate_answers) = (home_only("booklet"), home_only("separate_answers"));
        let usual = match printer {
            Home if booklet => Trim::A5,
            Home => Trim::A4,
            _ => Trim::inches(6.0, 9.0),
        };
        let keys = [
            "title",
            "subtitle",
            "series",
            "author",
            "blurb",
            "printer",
            "trim",
            "paper",
            "spine",
            "cover",
            "font",
            "bold_font",
            "italic_font",
        ];
        let places = keys.into_iter().filter(|key| fields.has(key));
        let places =
            (fields.place().source.whole(), places.map(|it| (it, fields.place_of(it))).collect());
        Some(Self {
            subtitle: fields.line("subtitle"),
            series: fields.line("series"),
            author: fields.line("author"),
            blurb: fields.text("blurb").filter(|blurb| !blurb.trim().is_empty()),
            isbn: fields.read("isbn", isbn::read),
            year: fields.number("year", 1000..=9999),
            printer,
            trim: fields.read("trim", str::parse).unwrap_or(usual),
            ink: fields.choice("ink", &inks).unwrap_or_default(),
            paper: fields.choice("paper", &papers).unwrap_or(Paper::White),
            spine: fields.read("spine", trim::spine),
            cover: fields.file("cover"),
            cover_colour: fields.read("cover_colour", colour),
            cover_title: fields.flag("cover_title").unwrap_or(true),
            font: fields.file("font"),
            bold_font: fields.file("bold_font"),
            italic_font: fields.file("italic_font"),
            large_print: fields.flag("large_print").unwrap_or(false),
            booklet,
            separate_answers,
            qr: fields.flag("qr").unwrap_or(true),
            strips: fields.flag("strips").unwrap_or(true),
            places,
            title: title?,
        })
    }

    /// Points `problem` at the setting that it is [about](Problem::about), or else at the file.
    pub fn locate(&self, problem: Problem) -> Problem {
        let (file, settings) = &self.places;
        let setting = settings.iter().find(|(key, _)| Some(*key) == problem.setting);
        problem.at(setting.map_or(file, |(_, place)| place))
    }
}
