//! How to play: a game's rules, how it is played with a pencil, and a worked example.

use super::manuscript::Entry;
use crate::book::puzzles::card::key_text;
use crate::book::puzzles::figure::Figures;
use crate::book::puzzles::slot::Pair;
use crate::book::text::flow::{Column, Keep};
use crate::book::text::paragraph::Align;
use crate::book::text::style::{QUIET, Style, least_scale};
use crate::kit::{AnyGame, Verified};
use crate::pdf::Frame;
use crate::problem::Problem;
use crate::scene::{CELL, Scene};
use crate::words::Phrase;

/// Between two columns, or two figures.
const GAP: f32 = 20.0;
/// The sizes to try for the pictures, in multiples of the least.
const ZOOMS: [f32; 5] = [2.0, 1.7, 1.45, 1.2, 1.0];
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
    let least = set(&entry, false, 1.0, room, style)?.ok_or_else(|| {
        Problem::new(format!("the example of {} does not fit on the page", game.name()))
            .hint("use a larger `trim`")
            .about("trim")
    })?;
    for (steps, zoom) in [true, false].into_iter().flat_map(|steps| ZOOMS.map(|zoom| (steps, zoom)))
    {
        let fuller = set(&entry, steps, zoom, room, style)?;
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
    zoom: f32,
    room: Pair,
    style: &Style,
) -> Result<Option<Vec<Frame>>, Problem> {
    let (game, cell) = (example.puzzle.game(), style.cell * zoom);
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
    let pencil = pencil_figures(game, cell, room, style);
    let Some((pencil, worked)) = pencil.zip(worked_example(example, cell, room, style)?) else {
        return Ok(None);
    };
    let add = |column: &mut Column, title, rows: Vec<Frame>| {
        for (index, row) in rows.into_iter().enumerate() {
            match index {
                0 => column.add_heading(style.words.get(title), heading),
                _ => column.keep(Keep::Loosely),
            }
            column.add(column.gap() * if index == 0 { 1.0 } else { 1.5 }, row.centred_in(room.0));
        }
    };
    add(&mut column, "book.pictures", pencil.rows());
    add(&mut column, "book.example", worked.rows());
    if steps {
        let mut strip = Figures::new(style, game, room.0);
        // A reader is taught to read moves only where the keys list them.
        strip.moves = example.key.key.moves.is_some();
        let scale = |scene: &Scene| least_scale(scene, cell / 2.0);
        strip.add_strip(example.puzzle.puzzle(), &example.puzzle.moves(), MOST_STEPS, scale)?;
        let rows = strip.even_rows();
        if rows.iter().any(|row| row.width > room.0) {
            return Ok(None);
        }
        // The steps are those of the example, so they stay with it.
        column.keep(Keep::Loosely);
        add(&mut column, "book.steps", rows);
    }
    Ok(Some(column.pages(room.1)))
}

/// The game's own pictures of pencil work, in as many equal columns as suit them.
fn pencil_figures<'a>(
    game: &dyn AnyGame,
    cell: f32,
    room: Pair,
    style: &'a Style,
) -> Option<Figures<'a>> {
    let mut figures = Figures::new(style, game, room.0);
    figures.gap = GAP / 2.0;
    let pictures = game.pencil_lesson(style.ink);
    let widths = pictures.iter().map(|(it, _)| it.width as f32 * least_scale(it, style.small_cell));
    let widest = widths.fold(13.0 * style.small.size, f32::max);
    let most = (((room.0 + figures.gap) / (widest + figures.gap)) as usize).max(1);
    let columns = pictures.len().div_ceil(pictures.len().div_ceil(most).max(1)).max(1);
    let width = (room.0 + figures.gap) / columns as f32 - figures.gap;
    // They are all at one scale, which is the widest's.
    let cells = pictures.iter().map(|(scene, _)| width / scene.width as f32 * CELL as f32);
    let cell = cells.fold(cell, f32::min).max(style.small_cell);
    for (scene, caption) in pictures {
        let picture = figures.draw(scene, cell, (width, room.1 * 0.8))?;
        figures.add(picture, &style.words.say(&caption), width);
    }
    Some(figures)
}

/// The puzzle as the book sets it, and then its key.
fn worked_example<'a>(
    entry: &Entry,
    cell: f32,
    room: Pair,
    style: &'a Style,
) -> Result<Option<Figures<'a>>, Problem> {
    let (puzzle, half) = (&entry.puzzle, (room.0 - GAP) / 2.0);
    let mut figures = Figures::new(style, puzzle.game(), room.0);
    figures.gap = GAP;
    let sheet = puzzle.sheet(style.ink)?;
    let fit = |width| {
        let room = (width, room.1 * 0.8);
        Some((figures.draw_sheet(sheet.clone(), cell, room)?, room))
    };
    // It stands beside its key only if it is then nearly as large as the book's puzzles.
    let usual = sheet.board.width as f32 * least_scale(&sheet.board, style.cell);
    let beside = fit(half).filter(|_| half >= usual * 0.8);
    let Some((asked, room)) = beside.or_else(|| fit(room.0)) else { return Ok(None) };
    let mut stills = puzzle.strip(&puzzle.moves(), 2, style.ink)?;
    let solved = puzzle.key(style.ink)?.key.picture;
    // A key that is all words needs no picture, where the board is one to read and not to draw on.
    let solved =
        solved.or(stills.pop().map(|it| it.scene).filter(|_| entry.key.key.notes.is_empty()));
    // A picture has its words centred under it. Words alone line up with the board over them.
    let (mut answer, align) = match solved.map(|solved| figures.draw(solved, cell, room)) {
        Some(Some(picture)) => (picture.centred_in(room.0), Align::Centre),
        Some(None) => return Ok(None),
        None => (Frame::default(), Align::Left),
    };
    let width = if align == Align::Left { asked.width } else { room.0 };
    answer.stack(4.0, key_text(entry, width, align, style)?);
    for (title, body) in [("book.example-puzzle", asked), ("book.example-answer", answer)] {
        let mut frame = style.text(style.words.get(title), style.small.bold(), width, align);
        frame.stack(3.0, body.centred_in(width));
        figures.add(frame.centred_in(room.0), "", 0.0);
    }
    Ok(Some(figures))
}
