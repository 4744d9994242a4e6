//! Pieces as a figure: too few to fill their target, or with no target at all.

use super::{notation, record::checked};
use crate::games::polypivot::draw;
use crate::games::polypivot::pieces::{Look, Pieces};
use crate::games::polypivot::reach::bounds;
use crate::games::polypivot::rules::{Board, Flaw};
use crate::kit::{Fragment, Layout, cell, size, typed};
use crate::problem::Problem;
use crate::scene::Group;

pub fn read(text: &str) -> Result<Fragment, Problem> {
    let has_target =
        typed::lines(text).next().is_some_and(|line| line.to_lowercase().starts_with("target"));
    let mut board = notation::unchecked(&if has_target { text.into() } else { headed(text) })?;
    if board.pieces.is_empty() {
        return Err(Problem::new("this figure has no pieces").hint("draw one, such as #o#"));
    }
    let (low, high) = bounds(board.pieces.iter().flat_map(|piece| piece.cells.iter().copied()));
    if !has_target {
        board.target = size(high.col.max(0) + 1, high.row.max(0) + 1);
        board.margin = (-low.row.min(low.col)).max(0);
    }
    let board = well_formed(board)?;
    let (state, look) = (board.start(), Look::screen(&board));
    if has_target {
        let layout = draw::layout(&board);
        let pieces = Pieces::new(&board, &state, layout, look);
        return Ok(Fragment {
            scene: draw::position(&pieces, Group::default(), Default::default()),
            layout,
        });
    }
    let layout =
        Layout { first: low, ..Layout::bare(size(high.col - low.col + 1, high.row - low.row + 1)) };
    let (pieces, mut scene) = (Pieces::new(&board, &state, layout, look), layout.scene());
    pieces.add_bodies(&mut scene);
    scene.add(pieces.hatching());
    pieces.add_fittings(&mut scene);
    Ok(Fragment { scene, layout })
}

/// The board, if nothing is wrong with it but its area.
fn well_formed(board: Board) -> Result<Board, Problem> {
    let is_whole = board.flaw() == Some(Flaw::Area)
        && board.pieces.iter().all(|piece| piece.flaw(&board.workspace()).is_none());
    if is_whole { Ok(board) } else { checked(board, notation::piece_name) }
}

/// Bare drawings under the headings that put them side by side, as they were typed.
fn headed(text: &str) -> String {
    let mut headings = Vec::new();
    if !text.contains(':') {
        let rows: Vec<Vec<&str>> =
            typed::lines(text).map(|line| line.split_whitespace().collect()).collect();
        let mut left = 0;
        for index in 0..rows.first().map_or(0, Vec::len) {
            let drawing = || rows.iter().map(|row| row.get(index).copied().unwrap_or_default());
            let screw = drawing()
                .zip(0..)
                .find_map(|(signs, row)| Some((row, signs.find(['o', 'a', 'O', 'A'])?)));
            let (row, col) = screw.unwrap_or_default();
            headings.push(format!("{}:{}", index + 1, cell(row, (left + col) as i32).name()));
            left += drawing().map(str::len).max().unwrap_or(0) + 1;
        }
    }
    format!("target 1x1 margin 0\n{}\n{text}", headings.join(" "))
}
