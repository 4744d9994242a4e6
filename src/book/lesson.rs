//! How to play: a game's rules, how it is played with a pencil, and a worked example.

use super::answers::key_text;
use super::figure::Figures;
use super::flow::{Column, Keep};
use super::manuscript::Entry;
use super::paragraph::Align;
use super::slot::Pair;
use super::style::{QUIET, Style, least_scale};
use crate::games::{AnyGame, Verified};
use crate::problem::Problem;
use crate::scene::Scene;
use crate::scene::pdf::Frame;
use crate::words::Phrase;

/// Between two columns, or two figures.
const GAP: f32 = 20.0;
/// The sizes to try for the pictures, in multiples of the least.
const ZOOMS: [f32; 4] = [1.7, 1.45, 1.2, 1.0];
/// The most pictures of the example's steps.
const MOST_STEPS: usize = 8;

/// The puzzle that a game teaches with.
pub fn example(game: &dyn AnyGame) -> Result<Verified, Problem> {
    Verified::promised(game.read_code(game.lesson().code)?.as_ref())
}

pub fn title(game: &dyn AnyGame, style: &Style) -> String {
    let name = style.words.of(game.name(), "name").to_owned();
    style.words.say(&Phrase::key("book.how-to-play").with(name))
}

/// The lesson on as few pages as will hold it. What room those leave goes to the example's steps,
/// and then to larger pictures.
pub fn pages(game: &dyn AnyGame, room: Pair, style: &Style) -> Result<Vec<Frame>, Problem> {
    let entry = Entry::new(0, example(game)?, style.ink)?;
    let least = set(&entry, false, room, style)?.ok_or_else(|| {
        Problem::new(format!("the example of {} does not fit on the page", game.name()))
            .hint("use a larger `trim`")
            .about("trim")
    })?;
    for (steps, zoom) in [true, false].into_iter().flat_map(|steps| ZOOMS.map(|zoom| (steps, zoom)))
    {
        let fuller = set(&entry, steps, room, &Style { cell: style.cell * zoom, ..*style })?;
        if let Some(pages) = fuller.filter(|pages| pages.len() == least.len()) {
            return Ok(pages);
        }
    }
    Ok(least)
}

/// `None` if a picture does not fit.
fn set(
    example: &Entry,
    steps: bool,
    room: Pair,
    style: &Style,
) -> Result<Option<Vec<Frame>>, Problem> {
    let game = example.puzzle.game();
    let word = |name| style.words.of(game.name(), name);
    let heading = style.heading(1).coloured(style.accent(game));
    let section = |column: &mut Column, title, text| {
        column.add_heading(style.words.get(title), heading);
        column.add_prose(word(text), style.body);
    };
    let mut column = Column::new(style, room.0);
    column.add_title(&title(game, style), style.accent(game));
    column.add_prose(word("tagline"), style.body.italic().coloured(QUIET));
    let sections = [("book.rules", "rules"), ("book.pencil", "pencil")];
    let half = (room.0 - GAP) / 2.0;
    let halves = sections.map(|(title, text)| {
        let mut half = Column::new(style, half);
        section(&mut half, title, text);
        half.frame()
    });
    let height = halves[0].height.max(halves[1].height);
    if half > 20.0 * style.body.size && height < room.1 * 0.7 {
        let mut both = Frame::new(room.0, height);
        (0u8..).zip(halves).for_each(|(at, it)| both.put(f32::from(at) * (half + GAP), 0.0, it));
        column.add(heading.size, both);
    } else {
        sections.into_iter().for_each(|(title, text)| section(&mut column, title, text));
    }
    let pencil = pencil_figures(game, room, style);
    let Some((pencil, worked)) = pencil.zip(worked_example(example, room, style)?) else {
        return Ok(None);
    };
    // The pictures stay together: under the words, or facing them.
    for row in pencil.rows() {
        column.add(1.5 * style.body.size, row.centred_in(room.0));
        column.keep(Keep::Loosely);
    }
    column.add_heading(style.words.get("book.example"), heading);
    for row in worked.rows() {
        column.add(style.body.size, row.centred_in(room.0));
        column.keep(Keep::Loosely);
    }
    if steps {
        let mut strip = Figures::new(style, game, room.0);
        // A reader is taught to read moves only where the keys list them.
        strip.moves = example.key.key.moves.is_some();
        let scale = |scene: &Scene| least_scale(scene, style.cell / 2.0);
        strip.add_strip(example.puzzle.puzzle(), &example.puzzle.moves(), MOST_STEPS, scale)?;
        column.add_heading(style.words.get("book.steps"), heading);
        for row in strip.even_rows() {
            if row.width > room.0 {
                return Ok(None);
            }
            column.add(column.gap(), row.centred_in(room.0));
            column.keep(Keep::Loosely);
        }
    }
    Ok(Some(column.pages(room.1)))
}

/// The game's own pictures of pencil work, in as many equal columns as suit them.
fn pencil_figures<'a>(game: &dyn AnyGame, room: Pair, style: &'a Style) -> Option<Figures<'a>> {
    let mut figures = Figures::new(style, game, room.0);
    figures.gap = GAP / 2.0;
    let pictures = game.pencil_lesson(style.ink);
    let widths = pictures.iter().map(|(it, _)| it.width as f32 * least_scale(it, style.small_cell));
    let widest = widths.fold(13.0 * style.small.size, f32::max);
    let most = (((room.0 + figures.gap) / (widest + figures.gap)) as usize).max(1);
    let columns = pictures.len().div_ceil(pictures.len().div_ceil(most).max(1)).max(1);
    let width = (room.0 + figures.gap) / columns as f32 - figures.gap;
    for (scene, caption) in pictures {
        let picture = figures.draw(scene, style.cell, (width, room.1 * 0.8))?;
        figures.add(picture, &style.words.say(&caption), width);
    }
    Some(figures)
}

/// The puzzle as the book sets it, and then its key.
fn worked_example<'a>(
    entry: &Entry,
    room: Pair,
    style: &'a Style,
) -> Result<Option<Figures<'a>>, Problem> {
    let (puzzle, half) = (&entry.puzzle, (room.0 - GAP) / 2.0);
    let mut figures = Figures::new(style, puzzle.game(), room.0);
    figures.gap = GAP;
    let sheet = puzzle.sheet(style.ink)?;
    let fit = |width| {
        let room = (width, room.1 * 0.8);
        Some((figures.draw_sheet(sheet.clone(), style.cell, room)?, room))
    };
    let Some((asked, room)) = fit(half).or_else(|| fit(room.0)) else { return Ok(None) };
    let mut stills = puzzle.strip(&puzzle.moves(), 2, style.ink)?;
    let solved = puzzle.key(style.ink)?.key.picture;
    // A key that is all words needs no picture, where the board is one to read and not to draw on.
    let solved =
        solved.or(stills.pop().map(|it| it.scene).filter(|_| entry.key.key.notes.is_empty()));
    let mut answer = Frame::new(asked.width.min(21.0 * style.small.size), 0.0);
    if let Some(solved) = solved {
        let Some(picture) = figures.draw(solved, style.cell, room) else { return Ok(None) };
        let width = picture.width.max(14.0 * style.small.size).min(room.0);
        answer = picture.centred_in(width);
    }
    answer.stack(4.0, key_text(entry, answer.width, style)?);
    for (title, body) in [("book.example-puzzle", asked), ("book.example-answer", answer)] {
        let mut frame =
            style.text(style.words.get(title), style.small.bold(), room.0, Align::Centre);
        frame.stack(3.0, body.centred_in(room.0));
        figures.add(frame, "", 0.0);
    }
    Ok(Some(figures))
}
