//! Any regions as a figure, with a `*` after a cell's letter for a star, or a `-` for a dot.

use crate::games::starbattle::{Board, draw};
use crate::kit::board::regions::Regions;
use crate::kit::logic::{EMPTY, NO, YES};
use crate::kit::pencil::{Look, Medium, Page};
use crate::kit::{Fragment, typed};
use crate::problem::Problem;

pub fn read(text: &str) -> Result<Fragment, Problem> {
    let rows = typed::lines(text).filter(|line| !line.to_lowercase().contains("star"));
    let (size, words) = Regions::read_rows(rows)?;
    let Fragment { mut scene, layout } = Fragment::grid(Fragment::with_regions(size)?)?;
    let region = |cell: usize| words[cell].trim_matches(['*', '-', '.']);
    let board = Board { regions: Regions::joining(size, |a, b| region(a) == region(b)), stars: 0 };
    let entry = |word: &String| match word.chars().next_back() {
        Some('*') => YES,
        Some('-') => NO,
        _ => EMPTY,
    };
    let page = Page::new(words.iter().map(entry).collect());
    // A key has no stars under the grid to say how many a region holds.
    let look = Look {
        medium: Medium::Key,
        grid: layout,
        layout,
        page: &page,
        clashes: Vec::new(),
        cursor: None,
        is_won: false,
    };
    board.regions.add_tints(&layout, &mut scene);
    draw::add_board(&board, &look, &mut scene);
    let dotted = size.cells().filter(|&at| page.entries[size.index(at)] == NO);
    draw::add_dots(&dotted.map(|at| layout.centre(at)).collect::<Vec<_>>(), &mut scene);
    Ok(Fragment { scene, layout })
}
