//! The pages that announce things: title, copyright, contents, and each chapter's first.

use super::emblem;
use super::manuscript::{Chapter, Manuscript};
use crate::book::puzzles::slot::Pair;
use crate::book::text::flow::{Column, Keep};
use crate::book::text::paragraph::{Align, Span};
use crate::book::text::style::{FAINT, QUIET, Style, rule};
use crate::pdf::{Artwork, BLACK, Frame, Mark, WHITE};
use crate::problem::{Problem, read_bytes};
use crate::project::{Design, Printer};
use crate::scene::Rgb;
use crate::words::Phrase;
use std::{path::Path, sync::Arc};

/// A line of the contents.
pub struct Listing {
    pub title: String,
    pub page: usize,
    /// Whether it stands under the one before.
    pub minor: bool,
}

pub fn read_artwork(path: &Path) -> Result<Arc<Artwork>, Problem> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(Arc::new(Artwork::read(&name, read_bytes(path)?.into())?))
}

/// The series, title and subtitle, centred, with the title as large as `size`.
pub fn titles(
    design: &Design,
    size: f32,
    [strong, soft]: [Rgb; 2],
    room: Pair,
    style: &Style,
) -> Frame {
    let (mut frame, least) = (Frame::new(room.0, 0.0), style.small.size);
    let lesser = style.body.sized((size * 0.36).max(style.body.size)).coloured(soft);
    let mut add = |text: &str, look, share: f32| {
        frame.stack(size * 0.22, style.display(text, look, least, (room.0, room.1 * share)));
    };
    design
        .series
        .iter()
        .for_each(|series| add(series, lesser.bold().sized(lesser.size.min(16.0)), 0.12));
    add(&design.title, style.body.bold().sized(size).coloured(strong), 0.6);
    design.subtitle.iter().for_each(|subtitle| add(subtitle, lesser, 0.24));
    frame
}

pub fn title_page(manuscript: &Manuscript, room: Pair, style: &Style) -> Result<Frame, Problem> {
    let design = &manuscript.book.design;
    let mut page = Frame::new(room.0, room.1);
    let titles = titles(design, room.0 * 0.1, [BLACK, QUIET], (room.0 * 0.9, room.1 * 0.36), style);
    let top = room.1 * 0.12 + titles.height;
    page.centre(room.1 * 0.08, titles);

    // A handout has no cover and no copyright page, so this page does their work.
    let at_home = design.printer == Printer::Home;
    let mut foot = Frame::new(room.0, 0.0);
    if let Some(author) = &design.author {
        foot.stack(
            0.0,
            style.display(author, style.heading(1), style.small.size, (room.0, room.1 * 0.1)),
        );
    }
    if at_home {
        let lines = imprint(manuscript, style).join("\n");
        foot.stack(
            style.body.size * 2.0,
            style.text(&lines, style.small.coloured(QUIET), room.0, Align::Centre),
        );
    }
    let bottom = room.1 - foot.height.max(room.1 * 0.08);
    page.put(0.0, bottom, foot);

    let space = (room.0, ((bottom - top) * 0.88).max(1.0));
    if let Some(cover) = design.cover.as_ref().filter(|_| at_home) {
        let artwork = read_artwork(cover).map_err(|problem| problem.about("cover"))?;
        let width = space.0.min(space.1 * artwork.aspect());
        let picture = Frame::of_artwork(artwork, width);
        page.centre(top + (space.1 - picture.height) / 2.0, picture);
        return Ok(page);
    }
    let games = manuscript.debuts();
    let (centres, side) = emblem::squares(games.len(), space);
    let side = (side * 0.84).min(room.0 * 0.6);
    for (chapter, (x, y)) in games.into_iter().zip(centres) {
        let picture =
            emblem::fitted(emblem::of(chapter.game, style)?, chapter.game, (side, side), style);
        page.put(x - picture.width / 2.0, top + y - picture.height / 2.0, picture);
    }
    Ok(page)
}

/// The small print: whose book it is, and whose pictures it shows.
fn imprint(manuscript: &Manuscript, style: &Style) -> Vec<String> {
    let Design { year, author, isbn, .. } = &manuscript.book.design;
    let say = |key, text: String| style.words.say(&Phrase::key(key).with(text));
    let owner: Vec<_> =
        year.map(|year| year.to_string()).into_iter().chain(author.clone()).collect();
    let mut lines = Vec::new();
    lines.extend((!owner.is_empty()).then(|| say("book.copyright", owner.join(" "))));
    lines.extend(isbn.clone().map(|isbn| say("book.isbn", isbn)));
    lines.extend(manuscript.credits.iter().cloned());
    lines
}

pub fn copyright_page(manuscript: &Manuscript, room: Pair, style: &Style) -> Frame {
    let design = &manuscript.book.design;
    let mut column = Column::new(style, room.0.min(style.small.size * 34.0));
    column.add_prose(&design.title, style.small.bold());
    for line in [&design.subtitle, &design.series].into_iter().flatten() {
        column.add(0.0, style.text(line, style.small, column.width, Align::Left));
    }
    let lines = imprint(manuscript, style);
    let lines = lines.iter().map(String::as_str).chain([style.words.get("book.checked")]);
    lines.for_each(|line| column.add_prose(line, style.small));
    let (mut page, text) = (Frame::new(room.0, room.1), column.frame());
    page.put(0.0, room.1 - text.height, text);
    page
}

pub fn contents(listings: &[Listing], room: Pair, style: &Style) -> Vec<Frame> {
    let mut column = Column::new(style, room.0);
    column.add_title(style.words.get("book.contents"), BLACK);
    let em = style.body.size;
    for Listing { title, page, minor } in listings {
        let look = if *minor { style.body.italic().coloured(QUIET) } else { style.body };
        let indent = if *minor { 1.2 * em } else { 0.0 };
        let set =
            style.paragraph(&[Span::new(title, look)], room.0 - indent - 4.0 * em, Align::Left);
        let (mut title, mut end) = (Frame::default(), 0.0);
        for line in set.texts[0].lines().map(|text| style.line(text, look)) {
            end = line.width;
            title.stack(look.leading() - line.height, line);
        }
        let number = style.line(&page.to_string(), if *minor { look } else { look.bold() });
        let (mut line, baseline) = (Frame::new(room.0, title.height + 0.3 * em), title.height);
        let (from, to) = (indent + end + em / 2.0, room.0 - number.width - em / 2.0);
        if !minor {
            line.put(from, baseline - 0.75, rule(to - from, 0.75, FAINT));
        }
        line.put(indent, 0.0, title);
        line.put(room.0 - number.width, baseline - number.height, number);
        line.put(0.0, -2.0, Mark::Link { width: room.0, height: line.height + 2.0, page: *page });
        if *minor {
            column.keep(Keep::Firmly);
        }
        column.add(if *minor { 0.5 * em } else { 1.1 * em }, line);
    }
    column.pages(room.1)
}

/// The right-hand page that opens the chapter of this `number`.
pub fn opener(
    number: usize,
    chapter: &Chapter,
    room: Pair,
    style: &Style,
) -> Result<Frame, Problem> {
    let (game, em, accent) = (chapter.game, style.body.size, style.accent(chapter.game));
    let centred = |text: &str, look| style.text(text, look, room.0, Align::Centre);
    let mut head =
        centred(&style.counted("book.chapter", number), style.body.bold().coloured(QUIET));
    let look = style.heading(4).coloured(accent);
    head.stack(
        em * 0.6,
        style.display(&chapter.title, look, style.small.size, (room.0, room.1 * 0.22)),
    );
    if let Some(level) = chapter.level {
        let (mut pips, side) = (Frame::default(), 0.8 * em);
        for other in game.levels() {
            let x = if pips.width > 0.0 { pips.width + side / 2.0 } else { 0.0 };
            pips.put(x, 0.0, Frame::filled(side, side, side / 2.0, accent));
            if other.difficulty > level.difficulty {
                pips.put(
                    x + 1.0,
                    1.0,
                    Frame::filled(side - 2.0, side - 2.0, side / 2.0 - 1.0, WHITE),
                );
            }
            (pips.width, pips.height) = (x + side, side);
        }
        head.stack(em, pips.centred_in(room.0));
    }
    let first = chapter.entries[0].number;
    let range = Phrase::key("book.range").with(chapter.entries.len()).with(first);
    let range = style.words.say(&range.with(first + chapter.entries.len() - 1));
    let mut foot = centred(style.words.of(game.name(), "tagline"), style.body.italic());
    foot.stack(em / 2.0, centred(&range, style.body.coloured(QUIET)));
    let free = room.1 * 0.84 - head.height - foot.height;
    let picture = emblem::fitted(
        emblem::of(game, style)?,
        game,
        (room.0 * 0.7, (free * 0.7).min(room.0 * 0.5).max(1.0)),
        style,
    );
    let gap = ((free - picture.height) / 2.0).min(3.5 * em);
    head.stack(gap, picture.centred_in(room.0));
    head.stack(gap, foot);
    let mut page = Frame::new(room.0, room.1);
    page.put(0.0, (room.1 - head.height) * 0.35, head);
    Ok(page)
}
