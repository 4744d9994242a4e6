//! The puzzle for a pencil, its key, and the small pictures of a replay.

use crate::games::quartets::Quartets;
use crate::games::quartets::draw::Look;
use crate::games::quartets::group::Group;
use crate::games::quartets::lettering::Sizes;
use crate::games::quartets::library::{self, Rating, pictures};
use crate::games::quartets::rules::{Board, State, Swap, Tile};
use crate::kit::board::RULE;
use crate::kit::{AnswerKey, Ink, Layout, Puzzle, Sheet, Size, cell, size};
use crate::kit::{BOARD_TYPE, PART_TYPE};
use crate::problem::Problem;
use crate::scene::{self, Align, Paint, Path, Point, Scene, Text, point};
use crate::words::Phrase;

/// A font draws ↔ much smaller than the coordinates that are written beside it.
const SIGN_TYPE: i32 = 64;
/// A box of the working grid, which a coordinate or a short word is written in.
const BOX: Point = point(150, 96);

/// The narrowest cards on which no word is split or shrunk, up to what a small page can hold.
fn look(board: &Board) -> Look {
    let at_width = |width| Look {
        pitch: point(width, 106),
        word: Sizes { largest: 26, legible: BOARD_TYPE },
        name: Sizes { largest: BOARD_TYPE, legible: BOARD_TYPE },
        headroom: BOARD_TYPE,
    };
    let fits = |look: &Look| {
        let mut letterings = board.tiles.iter().map(|&tile| look.lettering(board.face(tile)));
        letterings.all(|lettering| !lettering.split && lettering.size >= BOARD_TYPE)
    };
    [160, 180].map(at_width).into_iter().find(fits).unwrap_or(at_width(200))
}

/// The tiles with their names and coordinates.
pub fn still(board: &Board, state: &State, next: Option<&Swap>, ink: Ink) -> Scene {
    let look = look(board);
    let (layout, mut scene) = (look.layout(board.size()), look.bands(board, state));
    let mut cards = Path::new();
    for at in layout.cells() {
        let (tile, locked) = (state.tile(at), state.locked(at.row).is_some());
        let mut face = board.face(tile).clone();
        if ink == Ink::Black && board.groups[tile.group()].number.is_some() {
            face.picture = face.picture.map(|name| pictures::in_black(&name));
        }
        let mut card = scene::Group::at(layout.corner(at));
        look.face(&face, locked, &mut card.items);
        if !locked {
            cards.0.extend(look.card(card.at, 1).0);
            let name = Text::centred(at.name(), point(10, 15), BOARD_TYPE, Paint::Muted);
            card.add(name.aligned(Align::Start));
        }
        scene.add(card);
    }
    scene.add(cards.stroked(RULE));
    if let Some(&Swap(a, b)) = next {
        scene.add(layout.marks(&[a, b]));
    }
    scene
}

pub fn sheet(puzzle: &Puzzle<Quartets>, ink: Ink) -> Result<Sheet, Problem> {
    let board = &puzzle.board;
    let by_colour = |group: &Group| group.number.map(library::rating) == Some(Rating::Colour);
    if let Some(group) = board.groups.iter().find(|group| ink == Ink::Black && by_colour(group)) {
        let message = format!("the group \"{}\" of this board is lost in black ink", group.name);
        return Err(Problem::new(message).hint("use another board, or set `ink = \"colour\"`"));
    }
    Ok(Sheet {
        board: still(board, &State::start(board), None, ink),
        parts: vec![name_blanks(board.size().rows), working_grid(board.size())],
        spares: puzzle.par.filter(|&par| par > 0).map(swap_blanks).into_iter().collect(),
        target: puzzle
            .par
            .map(|par| Phrase::key("quartets.paper-target").with(par).with(board.limit)),
    })
}

fn working_grid(size: Size) -> Scene {
    let layout = Layout { pitch: BOX, ..Layout::lettered(size, PART_TYPE) };
    let mut scene = layout.scene();
    scene.add(layout.rules().stroked(RULE));
    scene.add(layout.outline().stroked(RULE));
    layout.add_coordinates(&mut scene, PART_TYPE);
    scene
}

/// A line for the name of each group, level with the rows of the working grid.
fn name_blanks(rows: i32) -> Scene {
    let pitch = point(4 * BOX.x, BOX.y);
    let layout = Layout { pitch, ..Layout::lettered(size(1, rows), PART_TYPE) };
    let (mut scene, mut lines, mut bullets) = (layout.scene(), Path::new(), Path::new());
    for row in 0..rows {
        let start = layout.corner(cell(row + 1, 0));
        lines.add_line(start, start + point(pitch.x, 0));
        bullets.add_circle(point(start.x / 2, start.y - BOX.y / 4), 7);
    }
    scene.add(lines.stroked(RULE));
    scene.add(bullets.filled(Paint::Muted));
    scene
}

/// A blank on each side of a sign for each swap of par, four swaps to a line.
fn swap_blanks(par: u32) -> Scene {
    let (par, pitch) = (par as i32, point(320, BOX.y));
    let layout = Layout { pitch, ..Layout::bare(size(par.min(4), (par + 3) / 4)) };
    let (mut scene, mut lines) = (layout.scene(), Path::new());
    for at in layout.cells().take(par as usize) {
        let middle = layout.centre(at) + point(0, BOX.y / 2);
        lines.add_line(middle - point(135, 0), middle - point(30, 0));
        lines.add_line(middle + point(30, 0), middle + point(135, 0));
        scene.add(Text::centred("↔", middle - point(0, BOX.y / 4), SIGN_TYPE, Paint::Muted));
    }
    scene.add(lines.stroked(RULE));
    scene
}

/// Each row of the won board, as its group's name and tiles.
pub fn key(board: &Board, won: &State) -> AnswerKey {
    let listed = |label: &str| {
        // Quotes keep a label's own comma from reading as the list's.
        Phrase::from(if label.contains(", ") { format!("“{label}”") } else { label.to_owned() })
    };
    let note = |row: &[Tile]| {
        let labels = row.iter().map(|&tile| listed(&board.face(tile).label));
        let name = board.groups[row[0].group()].name.clone();
        Phrase::key("quartets.paper-group").with(name).with(Phrase::List(labels.collect()))
    };
    AnswerKey {
        notes: won.tiles.chunks(4).map(note).collect(),
        moves: Some(Phrase::key("quartets.paper-swaps")),
        ..AnswerKey::default()
    }
}
