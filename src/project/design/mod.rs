//! How a book looks and where it is printed: every setting of a book file but its puzzles.

mod choices;
mod isbn;
mod trim;

pub use choices::{Binding, BookStyle, CoverStyle, Paper, Printer};
pub use trim::Trim;

use super::{Fields, colour, fields};
use crate::kit::Ink;
use crate::problem::{Place, Problem};
use crate::scene::Rgb;
use std::path::PathBuf;

/// The most different sheets of one worksheet.
const MAX_COPIES: usize = 1000;
/// The settings that a later problem can be about.
const LOCATED: &str = "title subtitle series author blurb badge dedication publisher rights printer \
                       trim paper binding spine pages cover cover_wrap font bold_font italic_font \
                       copies";

/// A book's words and looks.
#[derive(Clone, Debug)]
pub struct Design {
    /// On one line.
    pub title: String,
    /// On the cover and the title page, with the line breaks that it was typed with.
    pub title_lines: String,
    /// Under the title.
    pub subtitle: Option<String>,
    /// Over the title.
    pub series: Option<String>,
    /// Its number in the series.
    pub volume: Option<usize>,
    /// A flash on the front cover.
    pub badge: Option<String>,
    /// Lines for a page of their own.
    pub dedication: Option<String>,
    /// On the title page and the copyright page.
    pub publisher: Option<String>,
    /// Paragraphs under the copyright line.
    pub rights: Option<String>,
    /// Whose book it is.
    pub author: Option<String>,
    /// Markdown for the back cover, and for the book's page on the site.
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
    /// Soft or hard.
    pub binding: Binding,
    /// The page count for which `spine` or `cover_wrap` was made.
    pub pages: Option<usize>,
    /// Its faces and headings.
    pub style: BookStyle,
    /// The design of its front, unless that is a picture.
    pub cover_style: CoverStyle,
    /// A picture for the back, the spine and the front.
    pub cover_wrap: Option<PathBuf>,
    /// Whether the back says more than the blurb.
    pub back_text: bool,
    /// Whether it is loose sheets, each with its instruction, and a key.
    pub worksheet: bool,
    /// How many different sheets a worksheet has.
    pub copies: usize,
    /// Whether there is a section with a first step for each puzzle.
    pub hints: bool,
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
    pub(super) fn read(fields: &mut Fields, blurb: Option<String>) -> Option<Self> {
        fields.require("title", "\"Two Hundred Pipes\"");
        let title_lines = fields.read("title", title_lines);
        let printer = fields.choice("printer", &Printer::NAMES).unwrap_or(Printer::Home);
        let mut home_only = |key| {
            let wanted = fields.flag(key).unwrap_or(false);
            if wanted && printer != Printer::Home {
                let problem = Problem::new(format!("`{key}` is only for printer = \"home\""));
                fields.report(problem.hint("remove it, or make an edition for home").about(key));
            }
            wanted
        };
        let [booklet, separate_answers, worksheet] =
            ["booklet", "separate_answers", "worksheet"].map(&mut home_only);
        forbid_unused(fields, worksheet);
        let (usual_trim, usual_ink) = match printer {
            Printer::Home if booklet => (Trim::A5, Ink::Black),
            Printer::Home => (Trim::A4, Ink::Black),
            Printer::Tablet => (Trim::inches(6.75, 9.0), Ink::Colour),
            _ => (Trim::inches(6.0, 9.0), Ink::Black),
        };
        let inks = [("black", Ink::Black), ("colour", Ink::Colour), ("color", Ink::Colour)];
        let style = fields.choice("style", &BookStyle::NAMES).unwrap_or_default();
        let located = LOCATED.split(' ').filter(|key| fields.has(key));
        let located = located.map(|key| (key, fields.place_of(key))).collect();
        let has_words = |text: &String| !text.trim().is_empty();
        Some(Self {
            subtitle: fields.line("subtitle"),
            series: fields.line("series"),
            volume: fields.number("volume", 1..=999),
            badge: fields.line("badge"),
            dedication: fields.text("dedication").filter(has_words),
            publisher: fields.line("publisher"),
            rights: fields.text("rights").filter(has_words),
            author: fields.line("author"),
            blurb: blurb.filter(has_words),
            isbn: fields.read("isbn", isbn::read),
            year: fields.number("year", 1000..=9999),
            printer,
            trim: fields.read("trim", str::parse).unwrap_or(usual_trim),
            ink: fields.choice("ink", &inks).unwrap_or(usual_ink),
            paper: fields.choice("paper", &Paper::NAMES).unwrap_or(Paper::White),
            binding: fields.choice("binding", &Binding::NAMES).unwrap_or(Binding::Paperback),
            pages: fields.number("pages", 1..=9999),
            style,
            cover_style: fields.choice("cover_style", &CoverStyle::NAMES).unwrap_or(style.cover()),
            cover_wrap: fields.file("cover_wrap"),
            back_text: fields.flag("back_text").unwrap_or(true),
            worksheet,
            copies: fields.number("copies", 1..=MAX_COPIES).unwrap_or(1),
            hints: fields.flag("hints").unwrap_or(false),
            spine: fields.read("spine", trim::spine),
            cover: fields.file("cover"),
            cover_colour: fields.read("cover_colour", colour),
            cover_title: fields.flag("cover_title").unwrap_or(true),
            font: fields.file("font"),
            bold_font: fields.file("bold_font"),
            italic_font: fields.file("italic_font"),
            large_print: fields.flag("large_print").unwrap_or(false),
            booklet,
            separate_answers: separate_answers || worksheet,
            qr: fields.flag("qr").unwrap_or(!worksheet && printer != Printer::Tablet),
            strips: fields.flag("strips").unwrap_or(!worksheet),
            places: (fields.place().source.whole(), located),
            title: title_lines.as_ref()?.replace('\n', " "),
            title_lines: title_lines?,
        })
    }

    /// The thirteen digits of its barcode.
    pub fn barcode(&self) -> Option<[u8; 13]> {
        self.isbn.as_deref().map(isbn::thirteen_digits)
    }

    /// Points `problem` at the setting that it is [about](Problem::about), or else at the file.
    pub fn locate(&self, problem: Problem) -> Problem {
        let (file, settings) = &self.places;
        let setting = settings.iter().find(|(key, _)| Some(*key) == problem.setting);
        problem.at(setting.map_or(file, |(_, place)| place))
    }
}

fn title_lines(text: &str) -> Result<String, Problem> {
    fields::one_line("title", text)?;
    let lines = text.lines().filter_map(|line| fields::one_line("title", line).ok());
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

/// Reports the settings that others leave with no effect.
fn forbid_unused(fields: &mut Fields, worksheet: bool) {
    if fields.has("cover_wrap") {
        fields.forbid("cover", "with `cover_wrap`, which covers the front too");
    }
    if worksheet {
        for key in ["dedication", "cover", "cover_wrap"] {
            fields.forbid(key, "in a worksheet");
        }
    } else {
        fields.forbid("copies", "without worksheet = true");
    }
}
