//! How a book looks and where it is printed: every setting of a book file but its puzzles.

use super::{Fields, colour};
use crate::games::Ink;
use crate::problem::{Place, Problem, excerpt};
use crate::scene::Rgb;
use std::{fmt, ops::RangeInclusive, path::PathBuf};

const MM_AN_INCH: f32 = 25.4;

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

/// The size of a finished page, in inches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    /// From the spine to the outer edge.
    pub width: f32,
    /// From head to foot.
    pub height: f32,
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
            isbn: fields.read("isbn", isbn),
            year: fields.number("year", 1000..=9999),
            printer,
            trim: fields.read("trim", str::parse).unwrap_or(usual),
            ink: fields.choice("ink", &inks).unwrap_or_default(),
            paper: fields.choice("paper", &papers).unwrap_or(Paper::White),
            spine: fields.read("spine", spine),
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

impl Trim {
    /// 210 by 297 mm.
    pub const A4: Self = Self::inches(210.0 / MM_AN_INCH, 297.0 / MM_AN_INCH);
    /// Half of that.
    pub const A5: Self = Self::inches(148.0 / MM_AN_INCH, 210.0 / MM_AN_INCH);
    /// Twice A4.
    pub const A3: Self = Self::inches(297.0 / MM_AN_INCH, 420.0 / MM_AN_INCH);
    const NAMED: [(&str, Self); 5] = [
        ("a4", Self::A4),
        ("a5", Self::A5),
        ("a3", Self::A3),
        ("letter", Self::inches(8.5, 11.0)),
        ("half-letter", Self::inches(5.5, 8.5)),
    ];
    const SIDES: RangeInclusive<f32> = 4.0..=17.0;

    /// Width, then height.
    pub const fn inches(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// Whether it is `other`, give or take how its sides were rounded.
    pub fn is(self, other: Self) -> bool {
        (self.width - other.width).abs().max((self.height - other.height).abs()) < 0.02
    }
}

impl std::str::FromStr for Trim {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let typed = text.trim().to_lowercase();
        let named = Self::NAMED.iter().find(|(name, _)| *name == typed.replace([' ', '_'], "-"));
        let measured = || {
            let (width, height) = typed.split_once(['x', '×'])?;
            let (height, unit) = length(height, 1.0)?;
            Some(Self::inches(length(width, unit)?.0, height))
        };
        let trim = named.map(|(_, trim)| *trim).or_else(measured).ok_or_else(|| {
            Problem::new(format!("\"{}\" is not a page size", excerpt(text))).hint(
                "write inches such as 6x9, millimetres such as 148x210mm, or a4, a5 or letter",
            )
        })?;
        if Self::SIDES.contains(&trim.width) && Self::SIDES.contains(&trim.height) {
            return Ok(trim);
        }
        let (least, most) = Self::SIDES.into_inner();
        Err(Problem::new(format!("a page cannot be {trim} inches"))
            .hint(format!("each side is from {least} to {most} inches; for millimetres, add mm")))
    }
}

/// As a book file would have it.
impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = |inches: f32| (inches * 100.0).round() / 100.0;
        match Self::NAMED[..3].iter().find(|(_, trim)| trim == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}", short(self.width), short(self.height)),
        }
    }
}

/// A length in inches, and the inches in its unit, which is `usual` where none is written.
fn length(text: &str, usual: f32) -> Option<(f32, f32)> {
    let (mm, text) = (1.0 / MM_AN_INCH, text.trim());
    let units =
        [("mm", mm), ("cm", 10.0 * mm), ("inches", 1.0), ("in", 1.0), ("\"", 1.0), ("", usual)];
    let (number, unit) =
        units.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)))?;
    Some((number.trim().replace(',', ".").parse::<f32>().ok()? * unit, unit))
}

fn spine(text: &str) -> Result<f32, Problem> {
    let inches = length(&text.to_lowercase(), 1.0).map(|(inches, _)| inches);
    inches.filter(|inches| (0.01..=4.0).contains(inches)).ok_or_else(|| {
        Problem::new(format!("a spine cannot be {} wide", excerpt(text)))
            .hint("write up to 4 inches, such as 0.31, or millimetres, such as \"7.9mm\"")
    })
}

fn isbn(text: &str) -> Result<String, Problem> {
    let upper = text.trim().to_uppercase();
    let number = ["ISBN-13", "ISBN-10", "ISBN"].iter().find_map(|name| upper.strip_prefix(name));
    let number = number.unwrap_or(&upper).trim_start_matches([':', ' ']);
    let marks: Vec<_> = number.chars().filter(|it| !"-‐‑– ".contains(*it)).collect();
    let digit = |(index, mark): (usize, &char)| match mark {
        'X' if index == 9 && marks.len() == 10 => Some(10),
        _ => mark.to_digit(10),
    };
    let digits: Vec<_> =
        marks.iter().enumerate().map(digit).collect::<Option<_>>().unwrap_or_default();
    let sum =
        |weight: fn(u32) -> u32| (0..).zip(&digits).map(|(at, it)| weight(at) * it).sum::<u32>();
    let fault = match digits[..] {
        [9, 7, 8 | 9, ..] if digits.len() == 13 && sum(|at| 1 + at % 2 * 2) % 10 == 0 => None,
        _ if digits.len() == 10 && sum(|at| 10 - at) % 11 == 0 => None,
        _ if [10, 13].contains(&digits.len()) => Some("its digits do not agree with the last one"),
        _ => Some("an ISBN has 13 digits, or 10"),
    };
    fault.map_or(Ok(number.to_owned()), |fault| {
        Err(Problem::new(format!("\"{}\" is not an ISBN: {fault}", excerpt(text)))
            .hint("copy it again from where it was issued"))
    })
}
