//! The printed puzzle, its key, and the small pictures of a strip.

use super::pencil::{self, MOST_WALKERS, Obstacle, Swings};
use crate::games::polypivot::draw;
use crate::games::polypivot::names::cell_name;
use crate::games::polypivot::outline::outline;
use crate::games::polypivot::pieces::{HEAD, Heads, Look, Pieces};
use crate::games::polypivot::reach::bounds;
use crate::games::polypivot::rules::{Board, Move, Screw, State};
use crate::kit::board::{EDGE, RULE, towards};
use crate::kit::{AnswerKey, Cell, Ink, Layout, Sheet, Side, size};
use crate::kit::{BOARD_TYPE, PART_TYPE};
use crate::problem::Problem;
use crate::scene::{Align, CELL, Group, Item, Paint, Path, Scene, Stroke, Text, point};
use crate::words::Phrase;

fn look(ink: Ink) -> Look {
    let coloured = ink == Ink::Colour;
    Look { coloured, dark: Paint::Ink, light: Paint::Paper, type_size: PART_TYPE }
}

pub fn sheet(board: &Board, ink: Ink) -> Result<Sheet, Problem> {
    pencil::check(board, &Swings::of(board), crate::games::polypivot::solve::BUDGET)
        .map_err(unfit)?;
    let mut parts: Vec<Scene> =
        (0..board.pieces.len()).map(|piece| tray_piece(board, piece, look(ink))).collect();
    if ink == Ink::Colour {
        parts.push(still(board, &board.start(), None, ink));
    }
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

/// The target with each first screw that starts on it. Those that will walk away are faint.
fn empty_target(board: &Board, look: Look) -> Scene {
    let layout = Layout::lettered(board.target, BOARD_TYPE);
    let mut scene = layout.scene();
    layout.add_grid(&mut scene);
    layout.add_coordinates(&mut scene, BOARD_TYPE);
    let (mut discs, mut rings, mut numbers) = (Path::new(), Path::new(), Vec::new());
    let mut order: Vec<usize> = (0..board.pieces.len()).collect();
    order.sort_by_key(|&piece| board.pieces[piece].walks());
    let start = |piece: usize| board.pieces[piece].start().screw;
    for (rank, &piece) in order.iter().enumerate() {
        // A cell has room for one number. The tray names the cells of the rest.
        let at = start(piece);
        if !board.target.contains(at) || order[..rank].iter().any(|&other| start(other) == at) {
            continue;
        }
        let (centre, number) = (layout.centre(at), (piece + 1).to_string());
        if board.pieces[piece].walks() {
            rings.add_circle(centre, 19);
            numbers.push(Text::centred(number, centre, BOARD_TYPE, Paint::Muted));
        } else {
            discs.add_circle(centre, 20);
            numbers.push(Text::centred(number, centre, BOARD_TYPE + 2, look.light).bold());
        }
    }
    scene.add(discs.filled(look.dark));
    scene.add(rings.stroked(Stroke::new(Paint::Muted, 2).dashed(4, 6)));
    scene.items.extend(numbers.into_iter().map(Item::from));
    scene
}

/// A piece as it starts, under its number and the cells where its screws start.
fn tray_piece(board: &Board, index: usize, look: Look) -> Scene {
    const LINE: i32 = 50;
    let piece = &board.pieces[index];
    let (low, high) = bounds(piece.cells.iter().copied());
    let shape = size(high.col - low.col + 1, high.row - low.row + 1);
    let layout = Layout { first: low, origin: point(EDGE, EDGE + LINE), ..Layout::bare(shape) };
    let mut scene = layout.scene();
    let path = outline(&layout, &piece.cells, 0);
    scene.add(path.clone().filled(look.fill(1 << index)));
    scene.add(seams(&layout, &piece.cells).stroked(Stroke { paint: Paint::Muted, ..RULE }));
    scene.add(path.stroked(Stroke { width: 6, ..look.edge(index) }));

    let mut heads = Heads::default();
    let mut caption = String::new();
    for (which, at) in piece.screws.iter().map(|&screw| piece.cells[screw]).enumerate() {
        heads.add(board, Screw { piece: index, which }, 0, layout.centre(at), HEAD + 4);
        let letter = if piece.walks() { ["a ", ", b "][which] } else { "" };
        caption += &format!("{letter}{}", cell_name(at));
    }
    heads.paint(look, &mut scene.items);
    let mut left = EDGE;
    for (text, bold) in [((index + 1).to_string(), true), (caption, false)] {
        let width = text.len() as i32 * PART_TYPE * 3 / 5;
        let text = Text::centred(text, point(left, LINE / 2), PART_TYPE, Paint::Ink);
        scene.add(Text { bold, ..text.aligned(Align::Start) });
        left += width + PART_TYPE / 2;
    }
    // Some room to the right and below keeps neighbours in the tray from seeming to interlock.
    scene.width = (scene.width + CELL / 3).max(left);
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
    let moves = Some(Phrase::key("polypivot.paper-turns"));
    AnswerKey { picture: Some(merged(scene)), moves, ..AnswerKey::default() }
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
