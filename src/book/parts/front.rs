//! The front matter: the title page, the copyright page, the dedication and the contents.

use super::emblem::{self, Showpiece};
use super::manuscript::Manuscript;
use crate::book::text::flow::{Column, Keep, ornament, paragraphs};
use crate::book::text::paragraph::{Align, Span};
use crate::book::text::style::{FAINT, Style, rule};
use crate::pdf::{Artwork, BLACK, Frame, Mark, Pair};
use crate::problem::Problem;
use crate::project::{BookStyle, Design, Printer};
use crate::scene::Rgb;
use crate::words::Phrase;
use std::collections::HashSet;

/// A line of the contents.
pub struct Listing {
    pub title: String,
    pub page: usize,
    /// Whether it stands under the one before.
    pub minor: bool,
}

/// The series, title and subtitle, with the title as large as `size`.
pub fn titles(
    design: &Design,
    size: f32,
    [strong, soft]: [Rgb; 2],
    (room, align): (Pair, Align),
    style: &Style,
) -> Frame {
    let mut frame = Frame::new(room.0, 0.0);
    let lesser = style.body.sized((size * 0.36).min(20.0).max(style.body.size)).coloured(soft);
    let mut add = |text: &str, look, share: f32| {
        frame.stack(size * 0.16, style.display_at(text, look, (room.0, room.1 * share), align));
    };
    if let Some(series) = &design.series {
        add(series, lesser.bold().sized(lesser.size.min(16.0)), 0.12);
    }
    add(&design.title_lines, style.body.display().sized(size).coloured(strong), 0.66);
    if let Some(subtitle) = &design.subtitle {
        add(
            subtitle,
            if style.kind == BookStyle::Classic { lesser.italic() } else { lesser },
            0.22,
        );
    }
    frame
}

/// The title page and the copyright page. A handout has both in one, if the small print is short.
pub fn opening_pages(
    manuscript: &Manuscript,
    room: Pair,
    style: &Style,
) -> Result<Vec<Frame>, Problem> {
    let look = style.small.coloured(style.quiet);
    let imprint =
        style.text(&small_print(manuscript, style).join("\n"), look, room.0, Align::Centre);
    if !manuscript.design.printer.binds() && imprint.height < room.1 * 0.3 {
        return Ok(vec![title_page(manuscript, imprint, room, style)?]);
    }
    let title = title_page(manuscript, Frame::default(), room, style)?;
    Ok([vec![title], copyright_pages(manuscript, room, style)].concat())
}

fn title_page(
    manuscript: &Manuscript,
    imprint: Frame,
    room: Pair,
    style: &Style,
) -> Result<Frame, Problem> {
    let (design, em) = (&manuscript.design, style.body.size);
    let mut page = Frame::new(room.0, room.1);
    let space = ((room.0 * 0.9, room.1 * 0.34), Align::Centre);
    let mut head = titles(design, room.0 * 0.1, [BLACK, style.quiet], space, style);
    if let Some(volume) = design.volume {
        let volume = style.counted("book.volume", volume);
        head.stack(em, style.text(&volume, style.heading(1), head.width, Align::Centre));
    }
    if style.kind != BookStyle::Modern {
        head.stack(em, ornament(style.kind, head.width * 0.7, BLACK).centred_in(head.width));
    }
    let top = room.1 * 0.11 + head.height;
    page.centre(room.1 * 0.07, head);

    let mut foot = Frame::new(room.0, 0.0);
    for (text, look) in [(&design.author, style.heading(1)), (&design.publisher, style.body)] {
        if let Some(text) = text {
            foot.stack(em / 2.0, style.display(text, look, (room.0, room.1 * 0.08)));
        }
    }
    foot.stack(if imprint.height > 0.0 { 2.0 * em } else { 0.0 }, imprint);
    let bottom = room.1 - foot.height.max(room.1 * 0.08);
    page.put(0.0, bottom, foot);

    let space = (room.0, ((bottom - top) * 0.88).max(1.0));
    // A handout has no cover, so this page does its work.
    if let Some(cover) = design.cover.as_ref().filter(|_| design.printer == Printer::Home) {
        let artwork = Artwork::open(cover).map_err(|problem| problem.about("cover"))?;
        let width = space.0.min(space.1 * artwork.aspect());
        let picture = Frame::of_artwork(artwork, width);
        page.centre(top + (space.1 - picture.height) / 2.0, picture);
        return Ok(page);
    }
    let games = manuscript.debuts();
    let (centres, side) = emblem::squares(games.len(), space);
    let side = (side * 0.84).min(room.0 * 0.6);
    for (chapter, (x, y)) in games.into_iter().zip(centres) {
        let scene = Showpiece::example(chapter.kind, style)?.solved_or_not();
        let picture = emblem::window(scene, chapter.kind.game, (side, side), style);
        page.put(x - picture.width / 2.0, top + y - picture.height / 2.0, picture);
    }
    Ok(page)
}

/// The paragraphs that say whose book it is, and whose pictures it shows.
pub fn small_print(manuscript: &Manuscript, style: &Style) -> Vec<String> {
    let Design { year, author, isbn, rights, publisher, .. } = &manuscript.design;
    let say = |key, text: String| style.words.say(&Phrase::key(key).with(text));
    let owner: Vec<_> =
        year.map(|year| year.to_string()).into_iter().chain(author.clone()).collect();
    let mut lines = Vec::new();
    lines.extend((!owner.is_empty()).then(|| say("book.copyright", owner.join(" "))));
    lines.extend(paragraphs(rights.as_deref().unwrap_or_default()));
    lines.extend(publisher.clone().map(|publisher| say("book.publisher", publisher)));
    lines.extend(isbn.clone().map(|isbn| say("book.isbn", isbn)));
    for game in &manuscript.credited {
        lines.push(style.words.of(game.name(), "credit").to_owned());
        // Their licence asks that its notice go with every copy.
        let notices = game.picture_names().into_iter().filter(|name| !name.ends_with(".svg"));
        let notices = notices.filter_map(|name| game.picture(&name));
        lines.extend(notices.map(|notice| paragraphs(&String::from_utf8_lossy(&notice)).join(" ")));
    }
    // Games may share their pictures, and so their notice.
    let mut said = HashSet::new();
    lines.retain(|line| !line.is_empty() && said.insert(line.clone()));
    lines
}

fn copyright_pages(manuscript: &Manuscript, room: Pair, style: &Style) -> Vec<Frame> {
    let design = &manuscript.design;
    let mut column = Column::new(style, room.0.min(style.small.size * 38.0));
    let mut add = |gap: f32, text: &str, look| {
        let set = style.paragraph(&[Span::new(text, look)], column.width, Align::Left);
        column.add_lines(gap * look.size, set.lines);
    };
    add(0.0, &design.title, style.small.bold());
    let volume = design.volume.map(|volume| style.counted("book.volume", volume));
    for line in [&design.subtitle, &design.series, &volume].into_iter().flatten() {
        add(0.0, line, style.small);
    }
    add(0.75, style.words.get("book.checked"), style.small);
    for paragraph in small_print(manuscript, style) {
        add(0.75, &paragraph, style.small);
    }
    let at_foot = |text: Frame| {
        let mut page = Frame::new(room.0, room.1);
        page.put(0.0, room.1 - text.height, text);
        page
    };
    match column.height() <= room.1 {
        true => vec![at_foot(column.frame())],
        false => column.pages(room.1).into_iter().map(at_foot).collect(),
    }
}

pub fn dedication(text: &str, room: Pair, style: &Style) -> Frame {
    let lines: Vec<_> = text.trim().lines().map(str::trim).collect();
    let look = style.body.italic().sized(style.body.size + 1.5);
    let words = style.display(&lines.join("\n"), look, (room.0 * 0.85, room.1));
    let mut page = Frame::new(room.0, room.1);
    page.centre((room.1 - words.height) * 0.28, words);
    page
}

pub fn contents(listings: &[Listing], room: Pair, style: &Style) -> Vec<Frame> {
    let mut column = Column::new(style, room.0);
    column.add_title(style.words.get("book.contents"), BLACK);
    let em = style.body.size;
    for Listing { title, page, minor } in listings {
        let look = if *minor { style.body.italic().coloured(style.quiet) } else { style.body };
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
