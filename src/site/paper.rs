//! A puzzle's paper form in its page, sized so that the page prints on one sheet.

use super::{board::Boards, layout::html};
use crate::kit::{Ink, Sheet, Verified};
use crate::scene::{CELL, Scene};
use askama::Template;

/// In millimetres: what both A4 and Letter leave between the margins, the heading and the rules.
const ROOM_WIDTH: f32 = 184.0;
const ROOM_HEIGHT: f32 = 172.0;
/// Between scenes, as in the style sheet.
const GAP: f32 = 3.0;
/// The sides of a board's cell that are tried, in half millimetres.
const CELL_SIDES: std::ops::RangeInclusive<u8> = 4..=30;
/// Parts and spares are printed half as large as the board.
const PART_SCALE: f32 = 0.5;
const MOST_SPARES: usize = 3;

#[derive(Template)]
#[template(path = "paper.html")]
struct Paper {
    code: String,
    target: Option<String>,
    board: String,
    parts: Vec<String>,
}

impl Boards<'_> {
    /// Empty for a board that has no paper form, which then prints as it looks.
    pub fn paper(&self, puzzle: &Verified) -> String {
        // In colour, since that uses the pictures that the page has loaded anyway.
        let Ok(sheet) = puzzle.sheet(Ink::Colour) else { return String::new() };
        let scale = |side: u8| f32::from(side) / 2.0 / CELL as f32;
        let largest = CELL_SIDES.rev().find(|&side| fits(&sheet, 0, scale(side)));
        let scale = scale(largest.unwrap_or(*CELL_SIDES.start()));
        // One that is wider than the board is there to be looked at, and the screen shows as much.
        let sketches =
            sheet.spares.iter().take_while(|spare| spare.width <= sheet.board.width * 5 / 4);
        let spares = (1..=sketches.take(MOST_SPARES).count())
            .take_while(|&spares| fits(&sheet, spares, scale))
            .count();
        let sized = |scene: &Scene, scale: f32| {
            let width = (scene.width as f32 * scale).floor();
            self.drawing(scene, &format!(" width=\"{width}mm\""))
        };
        html(Paper {
            code: puzzle.code(),
            target: sheet.target.as_ref().map(|target| self.words.say(target)),
            board: sized(&sheet.board, scale),
            parts: parts(&sheet, spares).map(|part| sized(part, scale * PART_SCALE)).collect(),
        })
    }
}

fn parts(sheet: &Sheet, spares: usize) -> impl Iterator<Item = &Scene> {
    sheet.parts.iter().chain(&sheet.spares[..spares])
}

/// Whether there is room for the board at `scale` millimetres a unit, with its parts and so many
/// spares flowing under it like words.
fn fits(sheet: &Sheet, spares: usize, scale: f32) -> bool {
    let mut widest = sheet.board.width as f32 * scale;
    let mut above = sheet.board.height as f32 * scale + GAP;
    let (mut line_width, mut line_height) = (0.0, 0.0_f32);
    for part in parts(sheet, spares) {
        let width = part.width as f32 * scale * PART_SCALE;
        if line_width + width > ROOM_WIDTH {
            above += line_height + GAP;
            (line_width, line_height) = (0.0, 0.0);
        }
        line_width += width + GAP;
        line_height = line_height.max(part.height as f32 * scale * PART_SCALE);
        widest = widest.max(width);
    }
    widest <= ROOM_WIDTH && above + line_height <= ROOM_HEIGHT
}
