//! The printed puzzle, its key, and the small pictures of a strip.

use super::pencil::{self, MOST_WALKERS, Obstacle, Swings};
use crate::games::polypivot::draw;
use crate::games::polypivot::outline::outline;
use crate::games::polypivot::pieces::{HEAD, Heads, Look, Pieces};
use crate::games::polypivot::reach::bounds;
use crate::games::polypivot::rules::{Board, Move, Screw, State};
use crate::games::polypivot::solve::BUDGET;
use crate::kit::PART_TYPE;
use crate::kit::board::{EDGE, RULE, towards};
use crate::kit::logic::members;
use crate::kit::{AnswerKey, Cell, Ink, Layout, Sheet, Side, size};
use crate::problem::Problem;
use crate::scene::{Align, CELL, Group, Item, Paint, Path, Scene, Stroke, Text, point};
use crate::words::Phrase;

fn look(ink: Ink) -> Look {
    let coloured = ink == Ink::Colour;
    Look { coloured, dark: Paint::Ink, light: Paint::Paper, type_size: PART_TYPE }
}

pub fn sheet(board: &Board, ink: Ink) -> Result<Sheet, Problem> {
    pencil::check(board, &Swings::of(board), BUDGET).map_err(unfit)?;
    let parts = (0..board.pieces.len()).map(|piece| tray_piece(board, piece, look(ink))).collect();
    Ok(Sheet { board: empty_target(board, look(ink)), parts, ..Sheet::default() })
}

fn unfit(obstacle: Obstacle) -> Problem {
    let reason = match obstacle {
        Obstacle::TooManyWalkers => format!("more than {MOST_WALKERS} pieces have two screws"),
        Obstacle::Undecided(piece) => {
            format!("piece {} cannot be deduced from the fixed screws", piece + 1)
        }
        Obstacle::Holes => "its two-screw pieces do not fit the holes in just one way".to_owned(),
    };
    Problem::new(format!("this polypivot board cannot be solved on paper: {reason}")).hint(
        "let the book generate its own boards, or use dailies or generated boards of default size \
         up to hard",
    )
}

/// The target, with a numbered disc on each screw that stays.
fn empty_target(board: &Board, look: Look) -> Scene {
    const DISC_TYPE: i32 = 32;
    let layout = Layout::bare(board.target);
    let mut scene = layout.scene();
    layout.add_grid(&mut scene);
    let screw = |piece: usize| board.pieces[piece].start().screw;
    let fixed = members(pencil::fixed_pieces(board));
    let screws: Vec<_> = fixed.clone().map(screw).collect();
    scene.add(layout.circles(&screws, 23).filled(look.dark));
    for piece in fixed {
        let (number, centre) = ((piece + 1).to_string(), layout.centre(screw(piece)));
        scene.add(Text::centred(number, centre, DISC_TYPE, look.light).bold());
    }
    scene
}

/// A piece as it starts, under its number.
fn tray_piece(board: &Board, index: usize, look: Look) -> Scene {
    const LINE: i32 = 50;
    let piece = &board.pieces[index];
    let (low, high) = bounds(piece.cells.iter().copied());
    let shape = size(high.col - low.col + 1, high.row - low.row + 1);
    let layout = Layout { first: low, origin: point(EDGE, EDGE + LINE), ..Layout::bare(shape) };
    let mut scene = layout.scene();
    let edge = Stroke { width: 6, ..look.edge(index) };
    scene.add(outline(&layout, &piece.cells, 0).filled(look.fill(1 << index)).outlined(edge));
    scene.add(seams(&layout, &piece.cells).stroked(Stroke { paint: edge.paint, ..RULE }));

    let mut heads = Heads::default();
    for (which, at) in piece.screws.iter().map(|&screw| piece.cells[screw]).enumerate() {
        heads.add(board, Screw { piece: index, which }, 0, layout.centre(at), HEAD + 4);
    }
    heads.paint(look, &mut scene.items);
    let number =
        Text::centred((index + 1).to_string(), point(EDGE, LINE / 2), PART_TYPE, Paint::Ink);
    scene.add(number.bold().aligned(Align::Start));
    // Some room to the right and below keeps neighbours in the tray from seeming to interlock.
    scene.width += CELL / 3;
    scene.height += CELL / 6;
    scene
}

/// The lines between a piece's own cells, for counting them.
fn seams(layout: &Layout, cells: &[Cell]) -> Path {
    let mut path = Path::new();
    for &at in cells {
        for (side, along) in [(Side::North, Side::East), (Side::West, Side::South)] {
            if cells.contains(&at.step(side)) {
                path.add_line(layout.corner(at), layout.corner(at) + towards(along, CELL));
            }
        }
    }
    path
}

pub fn key(board: &Board, won: &State, ink: Ink) -> AnswerKey {
    let pieces = Pieces::new(board, won, Layout::bare(board.target), look(ink));
    let mut scene = pieces.layout.scene();
    for (piece, cells) in pieces.cells.iter().enumerate() {
        let path = outline(&pieces.layout, cells, 0);
        scene.add(path.filled(pieces.look.fill(1 << piece)).outlined(Stroke::new(Paint::Ink, 7)));
    }
    pieces.add_fittings(&mut scene);
    AnswerKey { picture: Some(merged(scene)), ..AnswerKey::default() }
}

/// The sheet as a reader fills it in: the pieces with one screw, and then the others.
pub fn steps(board: &Board, won: &State, ink: Ink) -> Vec<(Scene, Phrase)> {
    let (layout, look) = (Layout::bare(board.target), look(ink));
    let mut order: Vec<usize> = (0..board.pieces.len()).collect();
    order.sort_by_key(|&piece| board.pieces[piece].walks());
    let step = |(done, &piece): (usize, &usize)| {
        let mut scene = empty_target(board, look);
        for &drawn in &order[..=done] {
            let path = outline(&layout, &board.cells_at(drawn, won.poses[drawn]), 0);
            if drawn == piece {
                scene.items.insert(0, path.clone().filled(Paint::Tint).into());
            }
            scene.add(path.stroked(Stroke::new(Paint::Ink, 6)));
        }
        let reason = match board.pieces[piece].walks() {
            true => "polypivot.paper-step-hole",
            false => "polypivot.paper-step-swing",
        };
        (scene, Phrase::key(reason).with(piece + 1))
    };
    order.iter().enumerate().map(step).collect()
}

/// Where one piece lies: that whose screw is nearest a corner, where there is least choice.
pub fn hint(board: &Board, won: &State) -> Option<Phrase> {
    let from_corner = |&piece: &usize| {
        let (at, target) = (won.poses[piece].screw, board.target);
        let steps = at.row.min(target.rows - 1 - at.row) + at.col.min(target.cols - 1 - at.col);
        (board.pieces[piece].walks(), steps)
    };
    let piece = (0..board.pieces.len()).min_by_key(from_corner)?;
    let mut cells = board.cells_at(piece, won.poses[piece]);
    cells.sort();
    let names = cells.into_iter().map(|at| at.name().into()).collect();
    Some(Phrase::key("polypivot.paper-hint").with(piece + 1).with(Phrase::List(names)))
}

pub fn still(board: &Board, state: &State, next: Option<Move>, ink: Ink) -> Scene {
    let pieces = Pieces::new(board, state, board.workspace(), look(ink));
    let (edge, sign) = next.and_then(|step| draw::ghost(&pieces, step)).unwrap_or_default();
    let mut scene = draw::position(&pieces, Group::default(), [edge, Group::default()]);
    scene.add(sign);
    merged(scene)
}

/// Joins neighbouring shapes that are painted alike, which keeps a book small.
fn merged(mut scene: Scene) -> Scene {
    scene.items.dedup_by(|next, kept| match (next, kept) {
        (Item::Shape(next), _) if next.path.0.is_empty() => true,
        (Item::Shape(next), Item::Shape(kept))
            if (next.fill, next.stroke) == (kept.fill, kept.stroke) =>
        {
            kept.path.0.append(&mut next.path.0);
            true
        }
        _ => false,
    });
    scene
}
