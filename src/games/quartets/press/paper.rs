//! The puzzle for a pencil, its key, and the small pictures of a replay.

use super::pictures;
use crate::games::quartets::Quartets;
use crate::games::quartets::draw::Look;
use crate::games::quartets::group::Group;
use crate::games::quartets::lettering::Sizes;
use crate::games::quartets::library::pick::{Rating, rating};
use crate::games::quartets::rules::{Board, State, Swap, Tile};
use crate::kit::board::RULE;
use crate::kit::{AnswerKey, Cell, Ink, Layout, Puzzle, Sheet, Size, cell, size};
use crate::kit::{BOARD_TYPE, PART_TYPE};
use crate::problem::Problem;
use crate::scene::{self, Align, Item, Paint, Path, Point, Scene, Text, point};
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

/// The tiles with their names. `corner` gives what stands at the top left of each loose one.
fn cards(board: &Board, state: &State, ink: Ink, corner: impl Fn(Cell) -> Vec<Item>) -> Scene {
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
            card.items.extend(corner(at));
        }
        scene.add(card);
    }
    scene.add(cards.stroked(RULE));
    scene
}

/// The tiles with their coordinates.
pub fn still(board: &Board, state: &State, next: Option<&Swap>, ink: Ink) -> Scene {
    let mut scene = cards(board, state, ink, |at| {
        let name = Text::centred(at.name(), point(10, 15), BOARD_TYPE, Paint::Muted);
        vec![name.aligned(Align::Start).into()]
    });
    if let Some(&Swap(a, b)) = next {
        scene.add(look(board).layout(board.size()).marks(&[a, b]));
    }
    scene
}

/// The tiles, each with a ring for its group's number. Those of the `found` groups have it.
fn ringed(board: &Board, found: &[usize], ink: Ink) -> Scene {
    const RING: Point = point(21, 20);
    let start = State::start(board);
    cards(board, &start, ink, |at| {
        let Some(index) = found.iter().position(|&group| group == start.tile(at).group()) else {
            return vec![Path::circle(RING, 13).stroked(RULE).into()];
        };
        let number = Text::centred((index + 1).to_string(), RING, BOARD_TYPE, Paint::Paper);
        vec![Path::circle(RING, 14).filled(Paint::Accent).into(), number.bold().into()]
    })
}

fn check_ink(board: &Board, ink: Ink) -> Result<(), Problem> {
    let by_colour = |group: &Group| group.number.map(rating) == Some(Rating::Colour);
    if let Some(group) = board.groups.iter().find(|group| ink == Ink::Black && by_colour(group)) {
        let message = format!("the group \"{}\" of this board is lost in black ink", group.name);
        return Err(Problem::new(message).hint("use another board, or set `ink = \"colour\"`"));
    }
    Ok(())
}

/// The grouping alone.
pub fn sheet(puzzle: &Puzzle<Quartets>, ink: Ink) -> Result<Sheet, Problem> {
    let board = &puzzle.board;
    check_ink(board, ink)?;
    let parts = (1..=board.size().rows).map(name_line).collect();
    Ok(Sheet { board: ringed(board, &[], ink), parts, ..Sheet::default() })
}

/// The grouping, and then the swaps that sort the board.
pub fn sheet_with_swaps(puzzle: &Puzzle<Quartets>, ink: Ink) -> Result<Sheet, Problem> {
    let board = &puzzle.board;
    check_ink(board, ink)?;
    let mut parts = vec![name_blanks(board.size().rows), working_grid(board.size())];
    // No board needs more swaps than it has tiles, whatever limit its author gave it.
    parts.extend((1..=board.limit.min(2 * board.tiles.len() as u32)).map(swap_blank));
    let target = |par| Phrase::key("quartets.paper-target").with(par).with(board.limit);
    Ok(Sheet {
        board: still(board, &State::start(board), None, ink),
        parts,
        spares: Vec::new(),
        target: puzzle.par.map(target),
    })
}

/// A numbered line for a group's name.
fn name_line(number: i32) -> Scene {
    let mut scene = Scene::new(5 * BOX.x, BOX.y);
    let (mut line, foot) = (Path::new(), BOX.y - 6);
    line.add_line(point(46, foot), point(scene.width, foot));
    scene.add(line.stroked(RULE));
    scene
        .add(Text::centred(number.to_string(), point(16, foot - 18), PART_TYPE, Paint::Ink).bold());
    scene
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

/// A swap's number, and a blank on each side of a sign.
fn swap_blank(number: u32) -> Scene {
    let mut scene = Scene::new(330, BOX.y - 16);
    let (mut lines, foot) = (Path::new(), scene.height - 6);
    lines.add_line(point(62, foot), point(160, foot)).add_line(point(220, foot), point(318, foot));
    scene.add(lines.stroked(RULE));
    let number = Text::centred(number.to_string(), point(52, foot - 18), PART_TYPE, Paint::Muted);
    scene.add(number.aligned(Align::End));
    scene.add(Text::centred("↔", point(190, foot - 24), SIGN_TYPE, Paint::Muted));
    scene
}

/// The sheet once one group is found, and once all are.
pub fn steps(board: &Board, won: &State, ink: Ink) -> Vec<(Scene, Phrase)> {
    let groups: Vec<_> = won.tiles.chunks(4).map(|row| row[0].group()).collect();
    let name = |&group: &usize| Phrase::from(board.groups[group].name.clone());
    let first = Phrase::key("quartets.paper-step-first").with(name(&groups[0]));
    let rest = Phrase::List(groups[1..].iter().map(name).collect());
    let rest = Phrase::key("quartets.paper-step-rest").with(rest);
    vec![(ringed(board, &groups[..1], ink), first), (ringed(board, &groups, ink), rest)]
}

/// One group's name, and one of its tiles.
pub fn hint(board: &Board, won: &State) -> Phrase {
    let tile = won.tiles[0];
    let name = board.groups[tile.group()].name.clone();
    Phrase::key("quartets.paper-hint").with(name).with(board.face(tile).label.clone())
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
