//! The size of a page and the width of a spine, as authors write them.

use crate::problem::{Problem, excerpt};
use std::{fmt, ops::RangeInclusive};

const MM_AN_INCH: f32 = 25.4;

/// The size of a finished page, in inches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    /// From the spine to the outer edge.
    pub width: f32,
    /// From head to foot.
    pub height: f32,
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

/// The width of a spine, in inches.
pub(super) fn spine(text: &str) -> Result<f32, Problem> {
    let inches = length(&text.to_lowercase(), 1.0).map(|(inches, _)| inches);
    inches.filter(|inches| (0.01..=4.0).contains(inches)).ok_or_else(|| {
        Problem::new(format!("a spine cannot be {} wide", excerpt(text)))
            .hint("write up to 4 inches, such as 0.31, or millimetres, such as \"7.9mm\"")
    })
}
