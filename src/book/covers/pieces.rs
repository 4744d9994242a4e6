//! What the fronts are put together from.

use super::Cover;
use crate::book::parts::emblem::{self, Showpiece};
use crate::book::parts::front;
use crate::book::parts::kind::Kind;
use crate::book::text::paragraph::Align;
use crate::pdf::{Frame, Pair, WHITE};
use crate::problem::Problem;
use crate::scene::{Accent, Paint, Palette, Path, Rgb, Scene, point};
use std::f32::consts::TAU;

/// A card's height, in widths.
pub const TALL: f32 = 1.13;

/// A board to show, and what it is.
pub struct Board {
    pub kind: Kind,
    pub scene: Scene,
}

/// Shapes with straight sides, filled with one colour, in a frame of this size.
pub fn polygons(size: Pair, shapes: impl IntoIterator<Item = Vec<Pair>>, colour: Rgb) -> Frame {
    const UNITS: f32 = 10.0;
    let mut path = Path::new();
    for corners in shapes {
        for (index, (x, y)) in corners.into_iter().enumerate() {
            let at = point((x * UNITS) as i32, (y * UNITS) as i32);
            if index == 0 {
                path.move_to(at);
            } else {
                path.line_to(at);
            }
        }
        path.close();
    }
    let mut scene = Scene::new((size.0 * UNITS) as i32, (size.1 * UNITS) as i32);
    scene.add(path.filled(Paint::Fixed(colour)));
    let accent = Accent { light: colour, dark: colour };
    Frame::of_scene(scene, 1.0 / UNITS, Palette::Light(accent))
}

/// The point at this `distance` from `centre`, a share of a whole `turn` round from the right.
pub fn polar(centre: Pair, distance: f32, turn: f32) -> Pair {
    (centre.0 + distance * (turn * TAU).cos(), centre.1 + distance * (turn * TAU).sin())
}

impl Cover<'_> {
    /// A board of each game, up to `most`. A single game has two: its key, and then its puzzle.
    pub(super) fn boards(&self, most: usize) -> Result<Vec<Board>, Problem> {
        let chapters = self.manuscript.debuts();
        let mut boards = Vec::new();
        for chapter in chapters.iter().take(most) {
            let (piece, kind) = (Showpiece::of(chapter, "cover", self.manuscript)?, chapter.kind);
            if chapters.len() == 1 && most > 1 {
                let pair = [piece.clone().solved_or_not(), piece.puzzle];
                return Ok(pair.map(|scene| Board { kind, scene }).into());
            }
            boards.push(Board { kind, scene: piece.most_telling() });
        }
        Ok(boards)
    }

    pub(super) fn titles(&self, size: f32, room: Pair, align: Align) -> Frame {
        let inks = [self.colours.strong, self.colours.soft];
        front::titles(&self.manuscript.design, size, inks, (room, align), &self.style)
    }

    pub(super) fn author(&self, room: Pair, align: Align) -> Frame {
        let look = self.style.body.bold().sized((room.1 * 0.6).max(self.style.small.size));
        let author = self.manuscript.design.author.as_deref().unwrap_or_default();
        self.style.display_at(author, look.coloured(self.colours.strong), room, align)
    }

    /// One line at `size`, or as much smaller as lets it fit in `width`.
    pub(super) fn fitted(&self, text: &str, size: f32, width: f32, colour: Rgb) -> Frame {
        let look = self.style.body.display().coloured(colour);
        let size = size.min(width / self.style.width(text, look.sized(1.0)).max(0.01) * 0.99);
        self.style.line_within(text, look.sized(size.max(self.style.least_type + 0.1)), width)
    }

    fn capitals(&self, key: &str) -> String {
        self.style.words.get(key).to_uppercase()
    }

    /// "200 PUZZLES" on one line, with the number as large as `size`. Empty if that word is.
    pub(super) fn count_line(&self, size: f32, width: f32) -> Frame {
        let (word, flash) = (self.capitals("book.cover-count"), self.colours.flash);
        if word.is_empty() {
            return Frame::default();
        }
        let mut line = self.fitted(&self.manuscript.count().to_string(), size, width * 0.53, flash);
        let word = self.fitted(&word, size * 0.36, width * 0.4, flash);
        line.put(line.width + size * 0.14, line.height - word.height, word.clone());
        line.width += size * 0.14 + word.width;
        line
    }

    /// `shape`, with a number in its middle and a word over or under that.
    fn stamped(
        &self,
        mut shape: Frame,
        number: usize,
        word: &str,
        word_first: bool,
        ink: Rgb,
    ) -> Frame {
        let side = shape.width;
        let number = self.fitted(&number.to_string(), side * 0.52, side * 0.66, ink);
        let word = self.fitted(word, side * 0.125, side * 0.74, ink);
        let lines = if word_first { [word, number] } else { [number, word] };
        let mut words = Frame::default();
        lines.into_iter().for_each(|line| words.stack(side * 0.05, line.centred_in(side)));
        shape.put(0.0, (side - words.height) / 2.0, words);
        shape
    }

    /// The count, on a disc or a star of this `side`.
    pub(super) fn count_stamp(&self, side: f32, star: bool) -> Frame {
        const POINTS: u8 = 36;
        let (word, flash) = (self.capitals("book.cover-count"), self.colours.flash);
        if word.is_empty() {
            return Frame::default();
        }
        let corner = |index: u8| {
            let distance = side * if index.is_multiple_of(2) { 0.54 } else { 0.45 };
            polar((side / 2.0, side / 2.0), distance, f32::from(index) / f32::from(POINTS))
        };
        let shape = match star {
            true => polygons((side, side), [(0..POINTS).map(corner).collect()], flash),
            false => Frame::filled(side, side, side / 2.0, flash),
        };
        self.stamped(shape, self.manuscript.count(), &word, false, self.colours.on_flash)
    }

    /// The volume's number on a disc, if it has one.
    pub(super) fn volume_stamp(&self, side: f32) -> Frame {
        let Some(volume) = self.manuscript.design.volume else { return Frame::default() };
        let (rim, inner) = (side * 0.035, side * 0.93);
        let mut disc = Frame::filled(side, side, side / 2.0, self.colours.flash);
        disc.put(rim, rim, Frame::filled(inner, inner, inner / 2.0, self.colours.strong));
        self.stamped(disc, volume, &self.capitals("book.cover-volume"), true, self.colours.ground)
    }

    /// The badge as a lozenge, in a cover of this `width`.
    pub(super) fn badge(&self, width: f32) -> Frame {
        let Some(badge) = &self.manuscript.design.badge else { return Frame::default() };
        let words = self.fitted(badge, width * 0.062, width * 0.8, self.colours.on_flash);
        let height = words.height * 2.2;
        let mut lozenge =
            Frame::filled(words.width + height, height, height / 2.0, self.colours.flash);
        lozenge.centre((height - words.height) / 2.0, words);
        lozenge
    }

    /// A board in the middle of a white square.
    pub(super) fn tile(&self, board: Board, side: f32, radius: f32) -> Frame {
        let picture =
            emblem::window(board.scene, board.kind.game, (side * 0.9, side * 0.9), &self.style);
        let mut tile = Frame::filled(side, side, radius, WHITE);
        tile.centre((side - picture.height) / 2.0, picture);
        tile
    }

    /// A board on a card with its game's colour and name.
    pub(super) fn card(&self, board: Board, side: f32) -> Frame {
        let (rim, radius, height) = (side * 0.035, side * 0.06, side * TALL);
        let name = self.fitted(
            board.kind.word(self.style.words, "name"),
            side * 0.095,
            side * 0.86,
            WHITE,
        );
        let mut card = Frame::new(side, height);
        card.put(rim / 2.0, rim, Frame::filled(side, height, radius, self.colours.shade()));
        card.put(0.0, 0.0, Frame::filled(side, height, radius, board.kind.game.accent().light));
        card.put(rim, rim, self.tile(board, side - 2.0 * rim, radius - rim));
        card.centre((side - rim + height - name.height) / 2.0, name);
        card
    }
}
