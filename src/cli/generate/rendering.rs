//! What `generate` makes of each puzzle.

use crate::cli::mark;
use crate::cli::show::{self, DIAGRAM};
use puzzlefolio::book::export::{self, Artist, Form};
use puzzlefolio::kit::Verified;
use puzzlefolio::problem::Problem;
use puzzlefolio::project::Language;
use puzzlefolio::scene::{Gallery, Palette, png, svg};
use puzzlefolio::{catalog, site};

/// Sharp at the width of a page of text.
const PNG_WIDTH: i32 = 1200;
const PRINT_DPI: u16 = 300;

pub struct Rendering<'a> {
    pub format: &'a str,
    /// `None` for the screen's picture, or for no picture.
    pub form: Option<Form>,
    pub dpi: Option<u16>,
    pub language: &'a Language,
    /// The author's own.
    pub pictures: &'a Gallery,
    pub artist: Artist<'a>,
}

impl Rendering<'_> {
    /// The contents of a puzzle's own file.
    pub fn file(&self, puzzle: &Verified) -> Result<Vec<u8>, Problem> {
        let mut contents = match (self.format, self.form) {
            (_, Some(form)) => self.as_printed(puzzle, form)?,
            ("svg" | "png", None) => self.as_on_screen(puzzle)?,
            ("html", None) => site::standalone(puzzle, self.language, self.pictures)?.into_bytes(),
            _ => return self.text(puzzle).map(String::into_bytes),
        };
        mark::add(&mut contents);
        Ok(contents)
    }

    /// A puzzle as one of a list, numbered from 1. A blank line parts those of several lines.
    pub fn in_list(&self, puzzle: &Verified, number: usize) -> Result<String, Problem> {
        let mut text = self.text(puzzle)?;
        if number > 1 && matches!(self.format, "text" | DIAGRAM) {
            text.insert(0, '\n');
        }
        Ok(text)
    }

    fn text(&self, puzzle: &Verified) -> Result<String, Problem> {
        Ok(match self.format {
            DIAGRAM => show::board(puzzle, &self.language.words),
            "text" => puzzle.notation(),
            "json" => puzzle.record() + "\n",
            "code" => puzzle.code() + "\n",
            foreign => puzzle.foreign(foreign)? + "\n",
        })
    }

    fn as_printed(&self, puzzle: &Verified, form: Form) -> Result<Vec<u8>, Problem> {
        let svg = self.artist.svg(puzzle, form)?;
        match self.format {
            "png" => export::png(&svg, self.dpi.unwrap_or(PRINT_DPI), true),
            _ => Ok(svg.into_bytes()),
        }
    }

    fn as_on_screen(&self, puzzle: &Verified) -> Result<Vec<u8>, Problem> {
        let scene = puzzle.in_words(&self.language.words).table(&[], None)?.draw();
        let gallery = catalog::gallery_of([&scene], self.pictures)?;
        let palette = Palette::Light(puzzle.game().accent());
        match (self.format, self.dpi) {
            ("png", Some(dpi)) => export::png(&svg::file(scene, palette, &gallery), dpi, false),
            ("png", None) => {
                // Large boards keep 30 pixels a cell.
                let width = scene.width.min(PNG_WIDTH).max(scene.width / 2).max(PNG_WIDTH / 2);
                png::file(scene, width as u32, palette, &gallery)
            }
            _ => Ok(svg::file(scene, palette, &gallery).into_bytes()),
        }
    }
}
