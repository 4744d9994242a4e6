//! Captioned pictures, side by side in rows.

use super::rows::Rows;
use super::slot::{Needs, Scales};
use crate::book::text::paragraph::Align;
use crate::book::text::style::Style;
use crate::kit::{AnyGame, AnyPuzzle, Sheet};
use crate::pdf::{Frame, Pair};
use crate::problem::Problem;
use crate::scene::{CELL, Palette, Scene};

/// Between the pictures of a strip.
pub const GAP: f32 = 6.0;

pub struct Figures<'a> {
    style: &'a Style<'a>,
    palette: Palette,
    width: f32,
    pub gap: f32,
    frames: Vec<Frame>,
}

impl<'a> Figures<'a> {
    pub fn new(style: &'a Style<'a>, game: &dyn AnyGame, width: f32) -> Self {
        Self { style, palette: style.palette(game), width, gap: GAP, frames: Vec::new() }
    }

    /// Rows of pictures over their captions, in as many equal columns as suit them, with cells of
    /// up to `cell` points. `None` if one does not fit.
    pub fn captioned(
        pictures: &[(Scene, String)],
        cell: f32,
        room: Pair,
        game: &dyn AnyGame,
        style: &'a Style<'a>,
    ) -> Option<Vec<Frame>> {
        let mut figures = Self::new(style, game, room.0);
        figures.gap = 2.0 * GAP;
        let least = |(scene, _): &(Scene, _)| {
            scene.width as f32 * style.least_scale(scene, style.small_cell)
        };
        let widest = pictures.iter().map(least).fold(12.0 * style.small.size, f32::max);
        let most = (((room.0 + figures.gap) / (widest + figures.gap)) as usize).max(1);
        let columns = pictures.len().div_ceil(pictures.len().div_ceil(most).max(1)).max(1);
        let width = (room.0 + figures.gap) / columns as f32 - figures.gap;
        // They are all at one scale, which is the widest's.
        let cells = pictures.iter().map(|(scene, _)| width / scene.width as f32 * CELL as f32);
        let cell = cells.fold(cell, f32::min).max(style.small_cell);
        for (scene, caption) in pictures {
            let picture = figures.draw(scene.clone(), cell, (width, room.1 * 0.7))?;
            figures.add(picture, caption, width);
        }
        Some(figures.rows())
    }

    /// `scene` with cells of `cell` points, or smaller ones if those would not fit in `room`.
    /// `None` if it could then not be read.
    pub fn draw(&self, scene: Scene, cell: f32, room: Pair) -> Option<Frame> {
        let most = (room.0 / scene.width as f32).min(room.1 / scene.height as f32);
        let scale = self.style.least_scale(&scene, cell).min(most);
        let legible = scale >= self.style.least_scale(&scene, self.style.small_cell.min(cell));
        legible.then(|| Frame::of_scene(scene, scale, self.palette))
    }

    /// A sheet's board with its parts under it.
    pub fn draw_sheet(&self, sheet: Sheet, cell: f32, room: Pair) -> Option<Frame> {
        let (least, sizes) = (Scales::least(&sheet, self.style).parts, Needs::of(&sheet).parts);
        let rows = Rows::all(&sizes, least, room)?;
        let board = self.draw(sheet.board, cell, (room.0, room.1 - rows.size.1 - GAP))?;
        // Parts in one row grow towards the board's width.
        let tallest = sizes.iter().map(|size| size.1).max().unwrap_or(0) as f32;
        let grown =
            (10..=17u8).rev().map(|tenths| least * f32::from(tenths) / 10.0).find_map(|scale| {
                let row = (board.width, (tallest * scale).min(room.1 - board.height - GAP));
                Some((scale, Rows::all(&sizes, scale, row)?))
            });
        let (scale, rows) = grown.unwrap_or((least, rows));
        let mut parts = Frame::new(rows.size.0, rows.size.1);
        for (part, (x, y)) in sheet.parts.into_iter().zip(rows.places()) {
            parts.put(x, y, Frame::of_scene(part, scale, self.palette));
        }
        let width = board.width.max(parts.width);
        let mut frame = board.centred_in(width);
        if parts.height > 0.0 {
            frame.stack(GAP, parts.centred_in(width));
        }
        Some(frame)
    }

    /// Adds a picture, over a caption that is at least `width` wide.
    pub fn add(&mut self, picture: Frame, caption: &str, width: f32) {
        let width = width.max(picture.width);
        let mut frame = picture.centred_in(width);
        frame.stack(2.5, self.style.text(caption, self.style.small, width, Align::Centre));
        self.frames.push(frame);
    }

    /// Adds at most `most` pictures of `moves`, each over the moves that lead on from it.
    pub fn add_strip(
        &mut self,
        puzzle: &dyn AnyPuzzle,
        moves: &[String],
        most: usize,
        scale: impl Fn(&Scene) -> f32,
    ) -> Result<(), Problem> {
        for still in puzzle.strip(moves, most, self.style.ink)? {
            let listed = &moves[still.moves.clone()];
            let scale = scale(&still.scene);
            let picture = Frame::of_scene(still.scene, scale, self.palette);
            let (small, written) = (self.style.small, listed.join(" "));
            // A line that filled its picture's width would run into the next.
            let short = self.style.width(&written, small) < picture.width - small.size;
            let caption = match listed.len() {
                count if count > 1 && !short => self.style.counted("book.moves", count),
                _ => written,
            };
            self.add(picture, &caption, 0.0);
        }
        Ok(())
    }

    /// As many to a row as fit.
    pub fn rows(self) -> Vec<Frame> {
        let mut rows: Vec<Frame> = Vec::new();
        for frame in self.frames {
            match rows
                .last_mut()
                .filter(|row| row.width + self.gap + frame.width <= self.width + 0.01)
            {
                Some(row) => row.append(self.gap, frame),
                None => rows.push(frame),
            }
        }
        rows
    }

    /// As many rows as that, but with pictures of one width shared evenly between them.
    pub fn even_rows(mut self) -> Vec<Frame> {
        let (count, pitch) = (self.frames.len(), self.frames[0].width + self.gap);
        let most = (((self.width + self.gap) / pitch) as usize).max(1);
        self.width = count.div_ceil(count.div_ceil(most)) as f32 * pitch - self.gap;
        self.rows()
    }
}
