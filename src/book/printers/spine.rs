//! The width of a spine: by the printer's formula, or as typed, if that can be right.

use super::{rules, stock};
use crate::problem::Problem;
use crate::project::Design;

/// The thinnest and the thickest page of any book paper, in inches.
const PAGE: (f32, f32) = (0.0017, 0.003);
/// The most that a paperback's cover and glue add.
const COVER: f32 = 0.07;

/// In inches, if the book has a spine.
pub fn width(design: &Design, pages: usize) -> Result<Option<f32>, Problem> {
    if !design.printer.binds() {
        return Ok(None);
    }
    let rules = rules(design);
    let from_template =
        || format!("get the width for {pages} pages from {}'s cover template", rules.name);
    if let Some(stated) = design.pages.filter(|&stated| stated != pages) {
        let fault = format!("this book now has {pages} pages, and its cover was made for {stated}");
        let first = match design.spine {
            Some(_) => from_template(),
            None => "check the cover against the new spine".to_owned(),
        };
        return Err(Problem::new(fault)
            .hint(format!("{first}, and set pages = {pages}"))
            .about("pages"));
    }
    let Some(typed) = design.spine else {
        let (page, cover) = rules.spine.ok_or_else(|| {
            Problem::new(format!("{} has no formula for the spine", rules.name))
                .hint(format!(
                    "{}, and add it in inches as `spine`, with pages = {pages}",
                    from_template()
                ))
                .about("printer")
        })?;
        return Ok(Some(pages as f32 * page[stock(design)] + cover));
    };
    let cover = rules.spine.map_or(0.0, |(_, cover)| cover);
    let (least, most) = (pages as f32 * PAGE.0, pages as f32 * PAGE.1 + cover + COVER);
    if !(least..=most).contains(&typed) {
        let range = format!("they make from {least:.2} to {most:.2} in");
        let fault = format!("a spine of {typed:.3} in cannot be right for {pages} pages: {range}");
        return Err(Problem::new(fault).hint(from_template()).about("spine"));
    }
    Ok(Some(typed))
}

/// A warning, if nothing would notice that a typed spine no longer suits the book.
pub fn unguarded(design: &Design, pages: usize) -> Option<Problem> {
    (design.printer.binds() && design.spine.is_some() && design.pages.is_none()).then(|| {
        Problem::new(format!("`spine` must be the width for {pages} pages"))
            .hint(format!("if it is, add pages = {pages}, so that another count stops the build"))
            .about("spine")
    })
}
