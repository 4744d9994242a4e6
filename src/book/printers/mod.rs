//! The printers' published rules, in one table. Lengths are in inches.

pub mod length;
pub mod preflight;
pub mod spine;

use crate::kit::Ink;
use crate::pdf::{Pair, Press, Space};
use crate::problem::{Problem, Problems};
use crate::project::{Binding, Design, Paper, Printer, Trim};
use std::ops::RangeInclusive;

/// The smallest type, in points.
pub const LEAST_TYPE: f32 = 7.0;
/// The thinnest line, in points.
pub const LEAST_LINE: f32 = 0.75;
/// The palest grey, in per cent of black.
pub const LEAST_GREY: u8 = 10;
/// The most blank pages in a row.
pub const MOST_BLANKS: usize = 2;
/// How much of each edge of a cover is trimmed off.
pub const BLEED: f32 = 0.125;
/// How far a cover's text and barcode keep from the trim and the spine.
pub const COVER_MARGIN: f32 = 0.25;

pub struct Rules {
    pub name: &'static str,
    /// Outer, top and bottom.
    pub margin: f32,
    /// The inside margin, for books of up to so many pages.
    gutters: &'static [(usize, f32)],
    least_pages: usize,
    /// The most pages, for each [`stock`].
    most_pages: [usize; 3],
    /// Trims that take fewer.
    thinner: &'static [(Trim, [usize; 3])],
    /// The smallest and the largest trim.
    trims: Option<[Trim; 2]>,
    pub last_page_blank: bool,
    /// A page's thickness for each [`stock`], and what the cover adds, if that is published.
    spine: Option<([f32; 3], f32)>,
    /// The fewest pages for text on the spine, and the space that it leaves on each side.
    pub spine_text: (usize, f32),
    /// How its cover is made.
    pub case: Case,
    /// The box to leave clear on the back cover.
    pub barcode: (f32, f32),
    /// The least resolution of a picture.
    pub dpi: Option<f32>,
    colour: Space,
    pub pdf_x: bool,
}

/// How a cover's sheet goes round a book.
pub struct Case {
    /// What is trimmed off, or folded under, at each outer edge.
    pub wrap: f32,
    /// How much wider and taller than the trim each side is.
    pub overhang: Pair,
    /// How far text keeps from the spine.
    pub hinge: f32,
}

const ANY: usize = usize::MAX;
/// A millimetre.
const MM: f32 = 1.0 / 25.4;

const KDP: Rules = Rules {
    name: "KDP",
    margin: 0.25,
    gutters: &[(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (ANY, 0.875)],
    least_pages: 24,
    most_pages: [828, 776, 828],
    thinner: &[
        (Trim::inches(8.5, 11.0), [590, 550, 590]),
        (Trim::inches(8.5, 8.5), [590, 550, 590]),
        (Trim::A4, [780, 730, 590]),
        (Trim::inches(8.25, 6.0), [800, 750, 800]),
        (Trim::inches(8.25, 8.25), [800, 750, 800]),
    ],
    trims: Some([Trim::inches(4.0, 6.0), Trim::inches(8.5, 11.69)]),
    last_page_blank: false,
    spine: Some(([0.002252, 0.0025, 0.002347], 0.0)),
    spine_text: (80, 0.0625),
    case: Case { wrap: BLEED, overhang: (0.0, 0.0), hinge: COVER_MARGIN },
    barcode: (2.0, 1.2),
    dpi: Some(300.0),
    colour: Space::Rgb,
    pdf_x: false,
};

const KDP_HARDCOVER: Rules = Rules {
    least_pages: 75,
    most_pages: [550; 3],
    thinner: &[],
    spine: Some(([0.002252, 0.0025, 0.002347], 4.8 * MM)),
    spine_text: (0, 0.0625),
    case: Case { wrap: 15.0 * MM, overhang: (5.0 * MM, 6.0 * MM), hinge: 10.0 * MM },
    ..KDP
};

const HARDCOVER_TRIMS: [Trim; 5] = [
    Trim::inches(5.5, 8.5),
    Trim::inches(6.0, 9.0),
    Trim::inches(6.14, 9.21),
    Trim::inches(7.0, 10.0),
    Trim::inches(8.25, 11.0),
];

const INGRAM: Rules = Rules {
    name: "IngramSpark",
    margin: 0.5,
    gutters: &[(ANY, 0.5)],
    least_pages: 18,
    most_pages: [1200, 1050, 1200],
    thinner: &[],
    trims: None,
    last_page_blank: true,
    spine: None,
    spine_text: (48, 0.0625),
    barcode: (1.75, 1.0),
    colour: Space::Cmyk,
    pdf_x: true,
    ..KDP
};

const LULU: Rules = Rules {
    name: "Lulu",
    margin: 0.5,
    gutters: &[(59, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (ANY, 1.25)],
    least_pages: 32,
    most_pages: [800; 3],
    thinner: &[],
    trims: None,
    spine: Some(([1.0 / 444.0; 3], 0.06)),
    spine_text: (81, 0.125),
    ..KDP
};

/// A desk printer cannot reach the edges of its paper.
const HOME: Rules = Rules {
    name: "a desk printer",
    gutters: &[(ANY, 0.25)],
    least_pages: 1,
    most_pages: [ANY; 3],
    thinner: &[],
    trims: None,
    spine: None,
    dpi: None,
    ..KDP
};

const TABLET: Rules = Rules { name: "a tablet", margin: 0.0, gutters: &[(ANY, 0.0)], ..HOME };

pub fn rules(design: &Design) -> &'static Rules {
    match design.printer {
        Printer::Home => &HOME,
        Printer::Tablet => &TABLET,
        Printer::Kdp if design.binding == Binding::Hardcover => &KDP_HARDCOVER,
        Printer::Kdp => &KDP,
        Printer::Ingram => &INGRAM,
        Printer::Lulu => &LULU,
    }
}

impl Rules {
    /// The least inside margin of a book of so many pages.
    pub fn gutter(&self, pages: usize) -> f32 {
        let fitting = self.gutters.iter().filter(|(most, _)| pages <= *most);
        fitting.map(|(_, gutter)| *gutter).fold(f32::INFINITY, f32::min)
    }

    fn takes(&self, trim: Trim) -> bool {
        self.trims.is_none_or(|[least, most]| {
            let (width, height) = (trim.width, trim.height);
            let nearest = Trim::inches(
                width.clamp(least.width, most.width),
                height.clamp(least.height, most.height),
            );
            nearest.is(trim)
        })
    }
}

/// What the book is printed on, as an index: white paper, cream paper, or the paper for colour.
fn stock(design: &Design) -> usize {
    match (design.ink, design.paper) {
        (Ink::Colour, _) => 2,
        (_, Paper::Cream) => 1,
        (_, Paper::White) => 0,
    }
}

/// How many pages the book may have.
pub fn page_counts(design: &Design) -> RangeInclusive<usize> {
    let rules = rules(design);
    let thinner = rules.thinner.iter().find(|(trim, _)| trim.is(design.trim));
    let most = thinner.map_or(rules.most_pages, |(_, most)| *most);
    rules.least_pages..=most[stock(design)]
}

/// What the printer's press does with this ink.
pub fn press(design: &Design, ink: Ink) -> Press {
    let space = if ink == Ink::Black { Space::Grey } else { rules(design).colour };
    Press { space, line: LEAST_LINE, grey: LEAST_GREY }
}

/// Whether the printer makes this design's kind of book in `trim`.
pub fn offers(design: &Design, trim: Trim) -> bool {
    match design.binding {
        Binding::Paperback => rules(design).takes(trim),
        Binding::Hardcover => HARDCOVER_TRIMS.iter().any(|offered| offered.is(trim)),
    }
}

/// Checks that the printer offers what the design asks for.
pub fn check(design: &Design) -> Result<(), Problems> {
    let (rules, mut problems) = (rules(design), Problems::default());
    if design.binding == Binding::Hardcover && design.printer != Printer::Kdp {
        let problem = Problem::new("a hardcover can be made only for KDP");
        problems.add(problem.hint("set printer = \"kdp\", or remove `binding`").about("binding"));
    } else if design.binding == Binding::Hardcover && !offers(design, design.trim) {
        let problem = Problem::new(format!("KDP has no hardcover of {}", design.trim));
        let trims = HARDCOVER_TRIMS.map(|trim| trim.to_string()).join(", ");
        problems.add(problem.hint(format!("use one of: {trims}")).about("trim"));
    } else if let Some([least, most]) = rules.trims.filter(|_| !rules.takes(design.trim)) {
        let problem = Problem::new(format!("{} does not print {}", rules.name, design.trim));
        problems.add(problem.hint(format!("use from {least} to {most} inches")).about("trim"));
    }
    if design.cover_wrap.is_some() && !design.printer.binds() {
        let problem = Problem::new("only a bound book has a back and a spine to wrap");
        problems.add(problem.hint("give the front alone, as `cover`").about("cover_wrap"));
    }
    if design.printer.binds() && (design.paper, design.ink) == (Paper::Cream, Ink::Colour) {
        let problem = Problem::new(format!("{} prints colour on white paper only", rules.name));
        problems.add(problem.hint("set paper = \"white\" or ink = \"black\"").about("paper"));
    }
    problems.or(())
}
