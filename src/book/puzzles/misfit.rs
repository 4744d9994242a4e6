//! When a chapter's puzzles do not fit their pages, finds what would.

use super::demands::Demands;
use crate::book::parts::manuscript::Chapter;
use crate::book::printers;
use crate::book::text::page::Page;
use crate::book::text::style::Style;
use crate::catalog::{Seen, Stream};
use crate::kit::{self, Ink, Request, Sheet};
use crate::problem::Problem;
use crate::project::{Design, Puzzles, Recipe, Trim};

/// The trims to suggest, smallest first.
const TRIMS: [Trim; 8] = [
    Trim::inches(5.5, 8.5),
    Trim::inches(6.0, 9.0),
    Trim::inches(7.0, 10.0),
    Trim::inches(8.0, 10.0),
    Trim::inches(8.25, 11.0),
    Trim::inches(8.5, 11.0),
    Trim::A4,
    Trim::A3,
];

/// `pages` is the book's page count, as far as it is known, and `taken` the height of what else is
/// on each page.
pub fn explain(
    chapter: &Chapter,
    demands: &Demands,
    design: &Design,
    (pages, taken): (usize, f32),
    style: &Style,
) -> Problem {
    let per_page = chapter.asked.per_page;
    let fits = |demands: &Demands, per_page, trim| {
        let room = Page::new(design, trim, pages, style).room();
        demands.grid(per_page, (room.0, room.1 - taken), style).is_some()
    };
    let sizes = chapter.entries.iter().map(|entry| entry.puzzle.size());
    let size = sizes.max_by_key(|size| size.cols * size.rows).expect("a chapter has puzzles");
    let mut ways = Vec::new();
    let fewer =
        (1..per_page.unwrap_or(1)).rev().find(|&count| fits(demands, Some(count), design.trim));
    ways.extend(fewer.map(|count| format!("per_page = {count}")));
    if let Puzzles::Made(order) = &chapter.asked.puzzles {
        // A guess rules out most sizes, and a real puzzle of the size must then bear it out.
        let sample_fits = |size| {
            let request = Request { size: Some(size), ..order.recipe.request.clone() };
            let sheet = sample_sheet(&Recipe::new(chapter.kind.game, request).ok()?, style.ink)?;
            fits(&demands.replaced_by(&sheet, style), per_page, design.trim).then_some(size)
        };
        let smaller = (1..size.cols.min(size.rows))
            .map(|less| kit::size(size.cols - less, size.rows - less))
            .filter(|&smaller| fits(&demands.shrunk(size, smaller), per_page, design.trim))
            .find_map(sample_fits);
        ways.extend(smaller.map(|size| format!("size = \"{size}\"")));
    }
    let offered = |trim: &Trim| printers::offers(design, *trim);
    let larger = TRIMS.into_iter().filter(offered).find(|&trim| fits(demands, per_page, trim));
    ways.extend(larger.map(|trim| format!("trim = \"{trim}\"")));
    let (game, trim) = (chapter.kind.game.name(), design.trim);
    let problem = Problem::new(match per_page {
        Some(count @ 2..) => {
            format!("{count} {game} puzzles of {size} do not fit on a page of {trim}")
        }
        _ => format!("a {game} puzzle of {size} does not fit on a page of {trim}"),
    });
    problem.at(&chapter.asked.place).hint(match ways.is_empty() {
        true => "use smaller puzzles, or a larger `trim`".to_owned(),
        false => format!("use {}", ways.join(", or ")),
    })
}

/// The sheet of one puzzle that is made to this recipe, if one can be.
pub fn sample_sheet(recipe: &Recipe, ink: Ink) -> Option<Sheet> {
    let samples = Stream::new(recipe, "sample").make(&["1"], &mut Seen::new(), &()).ok()?;
    samples[0].sheet(ink).ok()
}
