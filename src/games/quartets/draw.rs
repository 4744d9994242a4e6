//! The board as a scene: cards for the tiles, and a named band for each locked row.

use super::Quartets;
use super::group::Face;
use super::lettering::{Lettering, Sizes};
use super::rules::{Board, State};
use crate::kit::board::{CORNER, RULE};
use crate::kit::{Layout, Size, Table, cell};
use crate::scene::{Group, Item, Motion, Paint, Path, Picture, Point, Rgb, Scene, Stroke, point};

/// Half the gap between two cards.
const INSET: i32 = 3;
/// The space between a card's edge and its words.
const PADDING: i32 = 3;
/// Pictures are drawn for white paper, so on dark paper each stands on a white plate.
const PLATE: Paint = Paint::Fixed(Rgb::hex(0xffffff));

/// The proportions of a board, on screen or on paper.
#[derive(Clone, Copy)]
pub struct Look {
    pub pitch: Point,
    /// For a tile that is a word.
    pub word: Sizes,
    /// For the name of a picture or of a group.
    pub name: Sizes,
    /// The height kept clear above a word.
    pub headroom: i32,
}

/// Eight rows of these fill a phone's 336 by 400 px, with names at 12 px.
pub const SCREEN: Look = Look {
    pitch: point(120, 71),
    word: Sizes { largest: 21, legible: 13 },
    name: Sizes { largest: 17, legible: 13 },
    headroom: 0,
};

impl Look {
    pub fn layout(&self, size: Size) -> Layout {
        Layout { pitch: self.pitch, home: cell(0, 0), ..Layout::bare(size) }
    }

    /// The outline of a card, or of a band as wide as several, from its cell's corner.
    pub fn card(&self, corner: Point, cols: i32) -> Path {
        let (width, height) = (self.pitch.x * cols - 2 * INSET, self.pitch.y - 2 * INSET);
        Path::rect(corner + point(INSET, INSET), width, height, CORNER)
    }

    /// The room for what a card shows.
    fn room(&self) -> Point {
        self.pitch - point(2 * (INSET + PADDING), 2 * INSET + PADDING + 2)
    }

    /// The height of one line of a name.
    fn line(&self) -> i32 {
        self.name.largest * 9 / 8
    }

    /// The words on an unlocked tile.
    pub fn lettering(&self, face: &Face) -> Lettering {
        let room = self.room();
        if face.picture.is_none() {
            return Lettering::fit(&face.label, room - point(0, self.headroom), self.word);
        }
        let one_line = Lettering::fit(&face.label, point(room.x, self.line()), self.name);
        if one_line.size >= self.name.legible {
            return one_line;
        }
        Lettering::fit(&face.label, point(room.x, self.name.legible * 9 / 4), self.name)
    }

    /// What a tile shows, measured from its cell's corner. In a locked row it makes way for the
    /// group's name.
    pub fn face(&self, face: &Face, locked: bool, items: &mut Vec<Item>) {
        let (middle, mut bottom) = (self.pitch.x / 2, self.pitch.y - INSET - PADDING);
        let top = bottom - self.room().y + if locked { self.line() + 3 } else { 0 };
        let Some(name) = face.picture.clone() else {
            let (lettering, headroom) = if locked {
                (Lettering::fit(&face.label, point(self.room().x, bottom - top), self.name), 0)
            } else {
                (self.lettering(face), self.headroom)
            };
            let centre =
                ((top + bottom) / 2 + headroom / 5).max(top + headroom + lettering.height() / 2);
            return lettering.set(point(middle, centre), false, items);
        };
        let caption = (!locked).then(|| self.lettering(face));
        let under = caption.as_ref().map_or(1, |caption| caption.height().max(self.line()));
        bottom -= under;
        let side = bottom - top;
        let at = point(middle - side / 2, top);
        items.push(
            Path::rect(at - point(PADDING, 0), side + 2 * PADDING, side, CORNER - 2)
                .filled(PLATE)
                .into(),
        );
        items
            .push(Picture { name, at: at + point(1, 1), width: side - 2, height: side - 2 }.into());
        if let Some(caption) = caption {
            caption.set(point(middle, bottom + under / 2), false, items);
        }
    }

    /// A scene with an item for each row: a band with its group's name, once it is locked.
    pub fn bands(&self, board: &Board, state: &State) -> Scene {
        self.bands_but_for(board, state, &|_| false)
    }

    /// The same, with an empty dashed band for each group that was missed.
    fn bands_but_for(
        &self,
        board: &Board,
        state: &State,
        is_missed: &dyn Fn(usize) -> bool,
    ) -> Scene {
        let layout = self.layout(board.size());
        let mut scene = layout.scene();
        for row in 0..layout.size.rows {
            let mut band = Group::default();
            if let Some(group) = state.locked(row) {
                let corner = layout.corner(cell(row, 0));
                band.motion = Some(Motion::Fade);
                let outline = self.card(corner, 4);
                band.add(if is_missed(group) {
                    outline.stroked(Stroke::new(Paint::Muted, 2).dashed(6, 6))
                } else {
                    outline.filled(Paint::Tint)
                });
                // Bold type is up to an eighth wider.
                let room = point(self.room().x * 15 / 4, self.line());
                let centre = corner + point(self.pitch.x * 2, INSET + 3 + self.line() / 2);
                let name = Lettering::fit(&board.groups[group].name, room, self.name);
                name.set(centre, true, &mut band.items);
            }
            scene.add(band);
        }
        scene
    }
}

pub fn screen(table: &Table<Quartets>) -> Scene {
    with_tiles(SCREEN.bands(table.board(), table.state()), table)
}

/// A sorted board for a player who got only as far as `reached`, so that it does not look won.
pub fn missed(sorted: &Table<Quartets>, reached: &State) -> Scene {
    let is_missed = |group| (0..reached.size().rows).all(|row| reached.locked(row) != Some(group));
    with_tiles(SCREEN.bands_but_for(sorted.board(), sorted.state(), &is_missed), sorted)
}

/// Each tile keeps the index that it was dealt at, so that it glides, and the order of the markup
/// says nothing of the groups.
fn with_tiles(mut scene: Scene, table: &Table<Quartets>) -> Scene {
    let (board, state, controls) = (table.board(), table.state(), &table.controls);
    let layout = SCREEN.layout(board.size());
    for &tile in &board.tiles {
        let at = state.place_of(tile);
        let locked = state.locked(at.row).is_some();
        let (fill, outline) = if controls.holds(at) {
            (Paint::Tint, Stroke::new(Paint::Accent, 4))
        } else if controls.clue(state).is_some_and(|clue| clue.contains(&tile)) {
            (Paint::Paper, Stroke::new(Paint::Mark, 3).dashed(6, 6))
        } else {
            (Paint::Paper, RULE)
        };
        let path = if locked { Path::new() } else { SCREEN.card(Point::default(), 1) };
        let mut card = Group::at(layout.corner(controls.shown_at(at)));
        card.motion = Some(Motion::Glide);
        card.add(path.filled(fill).outlined(outline));
        // A picture glides down from under its group's name, and loses only its caption: one that
        // changed its size would have to be painted afresh.
        let glides = locked && board.face(tile).picture.is_some();
        SCREEN.face(board.face(tile), locked && !glides, &mut card.items);
        if glides {
            card.items.retain(|item| !matches!(item, Item::Text(_)));
            card.at.y += SCREEN.line() + 1;
        }
        scene.add(card);
    }
    scene
}
