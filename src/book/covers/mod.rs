//! The wrap-round cover: back, spine and front on one page, with bleed.

pub mod panels;

use crate::book::parts::emblem;
use crate::book::parts::front;
use crate::book::parts::manuscript::Manuscript;
use crate::book::printers::preflight::check_marks;
use crate::book::printers::{self, BLEED, LEAST_TYPE};
use crate::book::puzzles::slot::{Pair, scaled};
use crate::book::text::flow::paragraphs;
use crate::book::text::paragraph::Align;
use crate::book::text::style::{Style, least_scale, rule};
use crate::kit::{Ink, Verified};
use crate::pdf::{Album, Area, BLACK, Details, Frame, INCH, Mark, Survey, WHITE, Writer};
use crate::problem::Problem;
use crate::scene::{CELL, Rgb};
use panels::Panels;

/// The ground of a book of several games, where no one accent leads.
const NIGHT: Rgb = Rgb::hex(0x14284b);
/// How far the design keeps from the trim, which is more than printers ask.
const MARGIN: f32 = 0.5 * INCH;

/// A card's height, in widths.
const TALL: f32 = 1.13;

struct Cover<'a> {
    manuscript: &'a Manuscript<'a>,
    style: Style<'a>,
    ground: Rgb,
    /// For type: the stronger, then the softer.
    inks: [Rgb; 2],
}

/// The cover of a book of so many pages, with a spine of so many inches.
pub fn print(
    manuscript: &Manuscript,
    style: &Style,
    album: &Album,
    (pages, spine): (usize, f32),
    details: &Details,
) -> Result<Vec<u8>, Problem> {
    let design = &manuscript.book.design;
    let rules = printers::rules(design);
    let panels = Panels::new((design.trim.width, design.trim.height), spine, pages, rules);
    let ground = design.cover_colour.unwrap_or(match manuscript.debuts()[..] {
        [only] => only.game.accent().light.over(BLACK, 48),
        _ => NIGHT,
    });
    let Rgb(r, g, b) = ground;
    let strong =
        if 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) < 1450 { WHITE } else { BLACK };
    let style = Style { ink: Ink::Colour, ..*style };
    let cover = Cover { manuscript, style, ground, inks: [strong, strong.over(ground, 85)] };
    let mut writer = Writer::new(style.fonts, album, printers::press(design, Ink::Colour));
    let inspect = |_, survey: &Survey| {
        check_marks(survey, rules).map_err(|problem| problem.about("cover"))?;
        panels.check(survey)
    };
    writer.add_pages(1, |_| cover.draw(&panels), inspect).map_err(|(_, problem)| problem)?;
    writer.file(&Details { bleed: BLEED * INCH, ..*details })
}

impl Cover<'_> {
    fn draw(&self, panels: &Panels) -> Result<Frame, Problem> {
        let Panels { back, spine, front, barcode, spine_text } = *panels;
        let design = &self.manuscript.book.design;
        let whole = Area { right: front.right, ..back }.grown(BLEED * INCH);
        let mut page = Frame::filled(whole.width(), whole.height(), 0.0, self.ground);
        let safe = front.grown(-MARGIN);
        match &design.cover {
            Some(path) => {
                let artwork =
                    front::read_artwork(path).map_err(|problem| problem.about("cover"))?;
                let mut window = Frame::new(whole.right - front.left, whole.height());
                let width = window.width.max(window.height * artwork.aspect());
                let picture = Frame::of_artwork(artwork, width);
                window.centre((window.height - picture.height) / 2.0, picture);
                page.put(front.left, 0.0, Mark::Cropped(window));
                if design.cover_title {
                    page.put(safe.left, safe.top, self.plate((safe.width(), safe.height())));
                }
            }
            None => {
                page.put(
                    front.left,
                    0.0,
                    self.squared_paper((whole.right - front.left, whole.height())),
                );
                page.put(safe.left, safe.top, self.front((safe.width(), safe.height()))?);
            }
        }
        let text = Area { bottom: barcode.top - MARGIN / 2.0, ..back.grown(-1.3 * MARGIN) };
        page.put(text.left, text.top, self.back((text.width(), text.height()))?);
        page.put(
            barcode.left,
            barcode.top,
            Frame::filled(barcode.width(), barcode.height(), 0.0, WHITE),
        );
        if let Some(words) = spine_text.and_then(|room| self.spine(room)) {
            page.put(
                spine.left + spine.width() / 2.0,
                whole.height() / 2.0,
                Mark::Turned(90.0, words),
            );
        }
        Ok(page)
    }

    /// Faint lines behind the front.
    fn squared_paper(&self, (width, height): Pair) -> Frame {
        let (mut frame, step) = (Frame::new(width, height), (width - BLEED * INCH) / 12.0);
        let colour = self.inks[0].over(self.ground, 7);
        let line = |across, down| Mark::Line { across, down, width: 1.0, colour };
        for at in (0u8..)
            .map(|count| step * (f32::from(count) + 0.5))
            .take_while(|&at| at < width.max(height))
        {
            frame.put(at, 0.0, line(0.0, height));
            frame.put(0.0, at, line(width, 0.0));
        }
        frame
    }

    fn titles(&self, size: f32, room: Pair) -> Frame {
        front::titles(&self.manuscript.book.design, size, self.inks, room, &self.style)
    }

    fn author(&self, room: Pair) -> Frame {
        let look = self.style.body.bold().sized(room.0 * 0.05).coloured(self.inks[0]);
        let author = self.manuscript.book.design.author.as_deref().unwrap_or_default();
        self.style.display(author, look, LEAST_TYPE, (room.0, room.1 * 0.08))
    }

    /// The titles and the author on a panel, which keeps them readable over any picture.
    fn plate(&self, room: Pair) -> Frame {
        let pad = room.0 * 0.06;
        let inner = (room.0 - 2.0 * pad, room.1 * 0.3);
        let mut words = self.titles(room.0 * 0.11, inner);
        words.stack(pad / 2.0, self.author((inner.0, room.1)));
        let mut plate = Frame::filled(room.0, words.height + 2.0 * pad, pad / 3.0, self.ground);
        plate.put(pad, pad, words);
        plate
    }

    /// The titles, over a card for each game with one of the book's own puzzles on it.
    fn front(&self, room: Pair) -> Result<Frame, Problem> {
        let mut frame = Frame::new(room.0, room.1);
        let (titles, author) =
            (self.titles(room.0 * 0.15, (room.0, room.1 * 0.4)), self.author(room));
        let top = titles.height + room.1 * 0.05;
        let space = (room.0, (room.1 * 0.97 - top - author.height).max(1.0));
        frame.put(0.0, room.1 * 0.02, titles);
        frame.put(0.0, room.1 - author.height, author);
        let games = self.manuscript.debuts();
        let (centres, side) = emblem::squares(games.len(), (space.0, space.1 / TALL));
        let mut deal = |puzzle: &Verified, (x, y): Pair, side, turn| {
            frame.put(x, top + y * TALL, Mark::Turned(turn, self.card(puzzle, side)?));
            Ok::<_, Problem>(())
        };
        if let [only] = games[..] {
            let fan = only.entries.iter().cycle().zip([-3.0, 5.0, -10.0]).collect::<Vec<_>>();
            for (entry, turn) in fan.into_iter().rev() {
                deal(&entry.puzzle, centres[0], side * 0.82, turn)?;
            }
        } else {
            let turns = [-4.0, 3.0, -2.0, 4.0, -3.0].into_iter().cycle();
            for ((chapter, centre), turn) in games.into_iter().zip(centres).zip(turns) {
                deal(&chapter.entries[0].puzzle, centre, side * 0.94, turn)?;
            }
        }
        Ok(frame)
    }

    /// A puzzle, part of the way through, on a card with its game's colour and name.
    fn card(&self, puzzle: &Verified, side: f32) -> Result<Frame, Problem> {
        let (game, moves, inner) = (puzzle.game(), puzzle.moves(), side * 0.84);
        let still = puzzle.strip(&moves[..moves.len() * 3 / 5], 2, Ink::Colour)?.pop();
        let scene = still.map(|still| still.scene).unwrap_or_default();
        // Only a square from its middle is shown, and no more than a cell beyond its key's extent.
        let key = puzzle.key(Ink::Colour)?.key.picture.map(|key| key.width.max(key.height) + CELL);
        let shown = scene.width.min(scene.height).min(key.unwrap_or(i32::MAX));
        // Type that is too small is left out, so a board with no pictures is seen from closer.
        let legible = Some(least_scale(&scene, 0.0) * 1.01).filter(|_| scene.pictures().is_empty());
        let whole =
            scaled((scene.width, scene.height), legible.unwrap_or(0.0).max(inner / shown as f32));
        let mut window = Frame::new(inner, inner);
        window.centre((inner - whole.1) / 2.0, emblem::fitted(scene, game, whole, &self.style));

        let (rim, radius, height) = (side * 0.035, side * 0.06, side * TALL);
        let mut card = Frame::new(side, height);
        card.put(rim / 2.0, rim, Frame::filled(side, height, radius, self.ground.over(BLACK, 55)));
        card.put(0.0, 0.0, Frame::filled(side, height, radius, game.accent().light));
        card.put(rim, rim, Frame::filled(side - 2.0 * rim, side - 2.0 * rim, radius - rim, WHITE));
        card.put((side - inner) / 2.0, (side - inner) / 2.0, Mark::Cropped(window));
        let look =
            self.style.body.bold().sized((side * 0.095).max(LEAST_TYPE + 0.1)).coloured(WHITE);
        let name = self.style.line_within(self.style.words.of(game.name(), "name"), look, inner);
        card.centre((side - rim + height - name.height) / 2.0, name);
        Ok(card)
    }

    /// The blurb, and under it each game (with its rules, if it is the only one), as large as fits.
    fn back(&self, room: Pair) -> Result<Frame, Problem> {
        let sizes = || (16..=36u8).rev().map(|halves| f32::from(halves) / 2.0);
        let games = self.manuscript.debuts().len();
        let full =
            sizes().filter(|&size| size >= 10.0 && size <= room.0 / 26.0).map(|it| (it, games));
        for (size, games) in full.chain(sizes().filter(|&size| size <= 12.0).map(|it| (it, 0))) {
            let frame = self.back_at(size, games, room.0)?;
            if frame.height <= room.1 {
                return Ok(frame);
            }
        }
        Err(Problem::new("the blurb does not fit on the back").hint("shorten it").about("blurb"))
    }

    fn back_at(&self, size: f32, games: usize, width: f32) -> Result<Frame, Problem> {
        let (style, design) = (&self.style, &self.manuscript.book.design);
        let [strong, soft] = self.inks.map(|ink| style.body.sized(size).coloured(ink));
        let count = style.counted("book.count", self.manuscript.count());
        let mut frame = style.text(&count, strong.bold().sized(size * 1.7), width, Align::Left);
        for paragraph in paragraphs(design.blurb.as_deref().unwrap_or_default()) {
            frame.stack(size * 0.7, style.text(&paragraph, strong, width, Align::Left));
        }
        for (index, chapter) in self.manuscript.debuts().into_iter().take(games).enumerate() {
            if index == 0 {
                frame.stack(size * 1.3, rule(width, 0.75, self.inks[0].over(self.ground, 40)));
            }
            let (game, side) = (chapter.game, size * if games == 1 { 7.0 } else { 3.8 });
            let mut row = Frame::filled(side, side, side * 0.1, WHITE);
            let icon =
                emblem::fitted(emblem::of(game, style)?, game, (side * 0.86, side * 0.86), style);
            row.centre((side - icon.height) / 2.0, icon);
            let text = |name, look| {
                style.text(
                    style.words.of(game.name(), name),
                    look,
                    width - side - size,
                    Align::Left,
                )
            };
            let mut words = text("name", strong.bold());
            words.stack(0.0, text("tagline", soft.sized(size * 0.9)));
            row.height = side.max(words.height);
            row.put(side + size, (row.height - words.height) / 2.0, words);
            frame.stack(if index == 0 { size * 1.5 } else { size * 0.7 }, row);
            let rules = paragraphs(style.words.of(game.name(), "rules"));
            for paragraph in rules.iter().filter(|_| games == 1) {
                frame.stack(size, style.text(paragraph, soft, width, Align::Left));
            }
        }
        Ok(frame)
    }

    /// The title and the author, if there is room for type that can be read.
    fn spine(&self, room: Area) -> Option<Frame> {
        let (design, length) = (&self.manuscript.book.design, room.height() - 2.0 * MARGIN);
        // Accents and descenders reach this many ems across, about the middle of the capitals.
        let size = (room.width() / 1.25).min(18.0);
        let look = self.style.body.sized(size).coloured(self.inks[0]);
        (size >= LEAST_TYPE).then(|| {
            let author = design.author.as_deref().unwrap_or_default();
            let author = self.style.line_within(author, look, length / 3.0);
            let title =
                self.style.line_within(&design.title, look.bold(), length - author.width - size);
            let mut frame = Frame::new(length, title.height);
            frame.put(0.0, 0.0, title);
            frame.put(length - author.width, 0.0, author);
            frame
        })
    }
}
