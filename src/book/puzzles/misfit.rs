//! When a chapter's puzzles do not fit their pages, finds what would.

use super::grid::Demands;
use crate::book::parts::manuscript::Chapter;
use crate::book::printers;
use crate::book::text::page::Page;
use crate::book::text::style::Style;
use crate::kit;
use crate::kit::Request;
use crate::problem::Problem;
use crate::project::{Design, Puzzles, Trim};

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
        let smaller = (1..size.cols.min(size.rows)).find_map(|less| {
            let size = kit::size(size.cols - less, size.rows - less);
            let request = Request { size: Some(size), ..order.recipe.request.clone() };
            let works = fits(&demands.shrunk(less), per_page, design.trim);
            (works && chapter.kind.game.plan(&request).is_ok()).then_some(size)
        });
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
