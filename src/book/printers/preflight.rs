//! Holds the ink that was really drawn to the printer's rules.

use crate::book::parts::manuscript::Manuscript;
use crate::book::printers::{self, LEAST_GREY, LEAST_LINE, LEAST_TYPE, MOST_BLANKS, Rules};
use crate::pdf::{Face, Fonts, INCH, Survey};
use crate::problem::{Problem, Problems};
use crate::project::Design;

/// Less than the rounding of a PDF's numbers.
const SLACK: f32 = 0.001;

/// Sees an interior's pages in order.
pub struct Preflight<'a> {
    design: &'a Design,
    pages: usize,
    /// How many blank pages have just gone by.
    blanks: usize,
}

impl<'a> Preflight<'a> {
    pub fn new(design: &'a Design, pages: usize) -> Self {
        Self { design, pages, blanks: 0 }
    }

    pub fn page(&mut self, number: usize, survey: &Survey) -> Result<(), Problem> {
        let rules = printers::rules(self.design);
        if survey.ink.is_empty() {
            self.blanks += 1;
            let fault = format!("this makes more than {MOST_BLANKS} blank pages in a row");
            return require(self.blanks <= MOST_BLANKS, || Problem::new(fault));
        }
        self.blanks = 0;
        require(number < self.pages || !rules.last_page_blank, || {
            Problem::new(format!("{} needs the last page blank", rules.name))
        })?;
        let (ink, trim) = (survey.ink, self.design.trim);
        let (left, right) = (ink.left / INCH, trim.width - ink.right / INCH);
        // An even page is on the left, with the spine on its right.
        let (inside, outer) = if number.is_multiple_of(2) { (right, left) } else { (left, right) };
        let margins = [
            ("inside", inside, rules.gutter(self.pages)),
            ("outer", outer, rules.margin),
            ("top", ink.top / INCH, rules.margin),
            ("bottom", trim.height - ink.bottom / INCH, rules.margin),
        ];
        for (edge, found, least) in margins {
            require(found + SLACK >= least, || {
                let name = rules.name;
                Problem::new(format!(
                    "the {edge} margin is {found:.2} in, and {name} needs {least}"
                ))
                .hint("shorten what is on this page, or use a larger `trim`")
            })?;
        }
        check_marks(survey, rules)
    }
}

/// The rules that hold anywhere, on a page or on a cover.
pub fn check_marks(survey: &Survey, rules: &Rules) -> Result<(), Problem> {
    let measures = [
        ("type of", survey.least_type, LEAST_TYPE, " pt"),
        ("a line of", survey.least_line, LEAST_LINE, " pt"),
        ("a grey of", survey.least_grey, f32::from(LEAST_GREY), "%"),
    ];
    for (what, found, least, unit) in measures {
        require(found + SLACK >= least, || {
            Problem::new(format!(
                "there is {what} {found:.2}{unit}, and the least is {least}{unit}"
            ))
            .hint("use a larger `trim`")
        })?;
    }
    // At home, pictures are the author's own affair.
    let Some(dpi) = rules.dpi else { return Ok(()) };
    survey.pictures.iter().try_for_each(|(artwork, width)| {
        let (name, size) = (&artwork.name, artwork.least_type * width);
        require(size + SLACK >= LEAST_TYPE, || {
            let least = format!("{} needs {LEAST_TYPE}", rules.name);
            Problem::new(format!("the picture {name} has type of {size:.1} pt, and {least}"))
                .hint("make the text in it larger")
        })?;
        let found = artwork.pixels_across * INCH / width;
        require(found + 0.5 >= dpi, || {
            let needs = format!("{found:.0} dpi, and {} needs {dpi}", rules.name);
            if artwork.is_drawing() {
                let times = (dpi / found * 10.0).ceil() / 10.0;
                Problem::new(format!("a photo inside the picture {name} has {needs}"))
                    .hint(format!("put in a copy with {times} times as many pixels each way"))
            } else {
                let pixels = (width / INCH * dpi).ceil();
                Problem::new(format!("the picture {name} has {needs}"))
                    .hint(format!("use an SVG, or a copy {pixels} pixels wide or more"))
            }
        })
    })
}

/// Finds each character of the book file that no font has, while its line can still be named.
pub fn check_letters(manuscript: &Manuscript, fonts: &Fonts) -> Result<(), Problems> {
    let design = &manuscript.design;
    let check = |text: &String| fonts.shape(text, Face::Regular).check().err();
    let settings = [
        ("title", Some(&design.title)),
        ("subtitle", design.subtitle.as_ref()),
        ("series", design.series.as_ref()),
        ("author", design.author.as_ref()),
        ("badge", design.badge.as_ref()),
        ("dedication", design.dedication.as_ref()),
        ("publisher", design.publisher.as_ref()),
        ("rights", design.rights.as_ref()),
    ];
    let settings = settings.into_iter().filter_map(|(key, text)| Some(check(text?)?.about(key)));
    let chapters = manuscript
        .chapters
        .iter()
        .filter_map(|chapter| Some(check(&chapter.title)?.at(&chapter.asked.place)));
    Problems(settings.chain(chapters).collect()).or(())
}

pub fn check_count(design: &Design, pages: usize) -> Result<(), Problem> {
    let (counts, name) = (printers::page_counts(design), printers::rules(design).name);
    require(counts.contains(&pages), || {
        let (least, most) = (counts.start(), counts.end());
        let message = format!("this book has {pages} pages, and {name} binds {least} to {most}");
        Problem::new(message).about("printer").hint(match pages < *least {
            true => "raise a chapter's `count`, or lower its `per_page`",
            false => super::length::SHORTEN,
        })
    })
}

pub fn require(holds: bool, breach: impl FnOnce() -> Problem) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(breach()) }
}
