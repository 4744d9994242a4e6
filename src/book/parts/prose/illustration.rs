//! The pictures and the boards in an author's Markdown.

use crate::book::parts::manuscript::Manuscript;
use crate::book::printers;
use crate::book::puzzles::figure::Figures;
use crate::book::text::paragraph::{Align, Paragraph, Span};
use crate::book::text::quotes::curl;
use crate::book::text::style::Style;
use crate::pdf::{Artwork, Frame, Pair};
use crate::problem::Problem;
use crate::project::{Board, BookFile, Embed, Show};
use crate::scene::Scene;
use crate::words::Phrase;
use std::path::Path;

/// The most pictures of a replay.
const MOST_STILLS: usize = 9;
/// The most pictures of a walkthrough.
const MOST_STAGES: usize = 64;
/// A picture of pixels is shown no larger than it is at this resolution, or at its printer's.
const DESK_DPI: f32 = 150.0;
/// The most boards that stand side by side, and the space between them.
const MOST_ABREAST: usize = 4;
const BETWEEN: f32 = 16.0;
/// The least share of its own size that a board keeps, to stand beside another.
const LEAST_SHARE: f32 = 0.7;

pub struct Illustrator<'a> {
    pub manuscript: &'a Manuscript<'a>,
    pub style: &'a Style<'a>,
    /// The column's width, and a page's height.
    pub page: Pair,
}

impl Illustrator<'_> {
    /// The picture that Markdown in `folder` names.
    pub fn picture(&self, address: &str, folder: &Path) -> Result<Frame, Problem> {
        let artwork = Artwork::open(&BookFile::locate_picture(address, folder)?)?;
        let dpi = printers::rules(&self.manuscript.design).dpi.unwrap_or(DESK_DPI);
        let width =
            self.page.0.min(self.page.1 * 0.6 * artwork.aspect()).min(artwork.width_at(dpi));
        Ok(Frame::of_artwork(artwork, width))
    }

    pub fn caption(&self, text: &str) -> Paragraph {
        let span = Span::new(curl(text, self.style.words), self.style.small.italic());
        self.style.paragraph(&[span], self.page.0, Align::Centre)
    }

    /// The first of `embeds` in one row, and how many that is. `None` unless two have room.
    pub fn abreast(&self, embeds: &[Embed]) -> Option<(Frame, usize)> {
        let leaves_one_over = |count: usize| count > 2 && count + 1 == embeds.len();
        let counts = (2..=embeds.len().min(MOST_ABREAST)).rev();
        let mut counts = counts.filter(|&count| !leaves_one_over(count));
        counts.find_map(|count| Some((self.row(&embeds[..count])?, count)))
    }

    /// Boards that stand on one line, each over its caption.
    fn row(&self, embeds: &[Embed]) -> Option<Frame> {
        let width = (self.page.0 + BETWEEN) / embeds.len() as f32 - BETWEEN;
        let narrow = Illustrator { page: (width, self.page.1 * 0.7), ..*self };
        let picture = |embed: &Embed| {
            let is_series = matches!(embed.show, Show::Replay | Show::Walkthrough);
            let has_room_for_words = embed.caption.is_none() || width > 9.0 * self.style.small.size;
            if is_series || !has_room_for_words {
                return None;
            }
            let (alone, picture) =
                (self.board(embed).ok()?.pop()?, narrow.board(embed).ok()?.pop()?);
            (picture.width >= alone.width * LEAST_SHARE).then_some(picture)
        };
        let pictures: Vec<_> = embeds.iter().map(picture).collect::<Option<_>>()?;
        let tallest = pictures.iter().map(|picture| picture.height).fold(0.0, f32::max);
        let mut row = Frame::default();
        for (embed, picture) in embeds.iter().zip(pictures) {
            let mut figure = Frame::new(width, tallest);
            figure.centre(tallest - picture.height, picture);
            if let Some(caption) = &embed.caption {
                figure.stack(self.style.body.size * 0.6, narrow.caption(caption).frame());
            }
            row.append(BETWEEN, figure);
        }
        Some(row).filter(|row| row.height <= self.page.1)
    }

    /// An embedded board, as rows of pictures.
    pub fn board(&self, embed: &Embed) -> Result<Vec<Frame>, Problem> {
        // Some of the page is left for the caption.
        let (style, room) = (self.style, (self.page.0, self.page.1 * 0.85));
        let mut figures = Figures::new(style, embed.game(), room.0);
        let too_large = || {
            Problem::new("this board does not fit on the page")
                .hint("show a smaller one, or use a larger `trim`")
        };
        if let Board::Daily { .. } = embed.board {
            return Err(Problem::new("a book cannot show today's daily, which changes every day")
                .hint(
                    "name one board by its `code`, or reprint dailies in a chapter with `from`",
                ));
        }
        if let Board::Fragment(_, fragment) = &embed.board {
            let figure = figures.draw(embed.draw(fragment)?, style.cell, room);
            return Ok(vec![figure.ok_or_else(too_large)?]);
        }
        let exhibit = self.manuscript.catalog.exhibit_in(embed, style.words)?;
        let (puzzle, plain) = (exhibit.puzzle(), exhibit.is_plain());
        let verified = exhibit.verified().filter(|_| plain);
        let sheet = verified.filter(|_| exhibit.show == Show::Play && exhibit.moves.is_empty());
        let rows = if exhibit.show == Show::Replay {
            let scale = |scene: &Scene| style.least_scale(scene, style.small_cell * 1.15);
            figures.add_strip(puzzle, &exhibit.moves, MOST_STILLS, scale)?;
            Some(figures.even_rows())
                .filter(|rows| rows.iter().all(|row| row.width <= room.0 && row.height <= room.1))
        } else if exhibit.show == Show::Walkthrough {
            let stages = exhibit.walkthrough(MOST_STAGES)?.into_iter();
            let stages: Vec<_> = stages
                .map(|stage| (stage.scene, self.reasons(stage.number, &stage.says)))
                .collect();
            Figures::captioned(&stages, style.cell, room, puzzle.game(), style)
        } else if let Some(sheet) = sheet.and_then(|puzzle| puzzle.sheet(style.ink).ok()) {
            figures.draw_sheet(sheet, style.cell * 1.2, room).map(|frame| vec![frame])
        } else {
            let still = puzzle.strip(&exhibit.moves, 2, style.ink)?.pop().filter(|_| plain);
            let scene = still.map_or_else(|| exhibit.scene(), |still| Ok(still.scene))?;
            figures.draw(scene, style.cell, room).map(|frame| vec![frame])
        };
        rows.ok_or_else(too_large)
    }

    /// The reasons for some steps, each after its number if the `first` has one.
    fn reasons(&self, first: Option<usize>, says: &[Phrase]) -> String {
        let numbered = |(offset, reason)| match (first, self.style.words.say(reason)) {
            (Some(first), reason) => format!("{}. {reason}", first + offset),
            (None, reason) => reason,
        };
        let reasons: Vec<_> = says.iter().enumerate().map(numbered).collect();
        curl(&reasons.join(" "), self.style.words)
    }
}
