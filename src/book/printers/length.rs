//! Refuses a book that is far too long for its printer, before its puzzles are made.

use super::{page_counts, rules};
use crate::book::puzzles::demands::MOST_UNASKED;
use crate::book::puzzles::misfit::sample_sheet;
use crate::book::text::style::least_cell;
use crate::pdf::INCH;
use crate::problem::Problem;
use crate::project::{BookFile, Chapter, Design, Puzzles};
use crate::scene::CELL;

pub const SHORTEN: &str = "lower a chapter's `count`, raise its `per_page`, or make two volumes";

/// Fails if the book's pages of puzzles are too many, even at their fullest and with no others.
pub fn check_length(book: &BookFile) -> Result<(), Problem> {
    let (design, counts) = (&book.design, page_counts(&book.design));
    if book.chapters.iter().map(Chapter::count).sum::<usize>() <= *counts.end() {
        return Ok(());
    }
    let pages = |chapter: &Chapter| {
        let per_page = chapter.per_page.or_else(|| most_to_a_page(chapter, design));
        chapter.count().div_ceil(per_page.unwrap_or(MOST_UNASKED))
    };
    let pages: usize = book.chapters.iter().map(pages).sum();
    if pages <= *counts.end() {
        return Ok(());
    }
    let binds = format!("{} binds {} to {}", rules(design).name, counts.start(), counts.end());
    let problem = Problem::new(format!("this book would have over {pages} pages, and {binds}"));
    Err(design.locate(problem.hint(SHORTEN).about("printer")))
}

/// How many of one sample board a page could hold at its smallest, with nothing between them.
fn most_to_a_page(chapter: &Chapter, design: &Design) -> Option<usize> {
    let Puzzles::Made(order) = &chapter.puzzles else { return None };
    let board = sample_sheet(&order.recipe, design.ink)?.board;
    let fitting = |inches: f32, units: i32| {
        let room = (inches - 2.0 * rules(design).margin) * INCH;
        (room / (units as f32 * least_cell(design.large_print) / CELL as f32)) as usize
    };
    let most = fitting(design.trim.width, board.width) * fitting(design.trim.height, board.height);
    Some(most.clamp(1, MOST_UNASKED))
}
