//! The right-hand page that opens a chapter of a bound book.

use super::emblem::{self, Showpiece};
use super::manuscript::{Chapter, Manuscript};
use crate::book::text::paragraph::Align;
use crate::book::text::style::Style;
use crate::pdf::{Frame, Pair, WHITE};
use crate::problem::Problem;
use crate::words::Phrase;

/// For the chapter at `index`, with the author's `text` at its foot.
pub fn page(
    index: usize,
    text: Option<Frame>,
    manuscript: &Manuscript,
    room: Pair,
    style: &Style,
) -> Result<Frame, Problem> {
    let chapter = &manuscript.chapters[index];
    let (game, em) = (chapter.kind.game, style.body.size);
    let centred = |text: &str, look| style.text(text, look, room.0, Align::Centre);
    let mut head =
        centred(&style.counted("book.chapter", index + 1), style.body.bold().coloured(style.quiet));
    let look = style.heading(4).coloured(style.accent(game));
    let mut title = chapter.title.clone();
    if style.width(&title, look) > room.0 {
        title = title.replace(" · ", "\n");
    }
    head.stack(em * 0.6, style.display(&title, look, (room.0, room.1 * 0.2)));
    head.stack(em, pips(chapter, style).centred_in(room.0));

    let (first, count) = (chapter.entries[0].number, chapter.entries.len());
    let range = Phrase::key("book.range").with(count).with(first).with(first + count - 1);
    let mut foot = centred(chapter.kind.word(style.words, "tagline"), style.body.italic());
    foot.stack(em / 2.0, centred(&style.words.say(&range), style.body.coloured(style.quiet)));
    let share = if text.is_some() { 0.98 } else { 0.84 };
    if let Some(text) = text {
        foot.stack(2.0 * em, text.centred_in(room.0));
    }

    let free = room.1 * share - head.height - foot.height;
    let side = (free * 0.78).min(room.0 * 0.62);
    if side > 5.0 * em {
        let scene =
            Showpiece::of(chapter, &format!("chapter {index}"), manuscript)?.solved_or_not();
        let picture = emblem::window(scene, game, (room.0 * 0.7, side), style);
        let gap = ((free - picture.height) / 2.0).min(3.0 * em);
        head.stack(gap, picture.centred_in(room.0));
        head.height += gap - em;
    }
    head.stack(em, foot);
    let mut page = Frame::new(room.0, room.1);
    page.put(0.0, (room.1 - head.height) * 0.35, head);
    Ok(page)
}

/// A disc for each of the game's levels, filled up to the chapter's.
fn pips(chapter: &Chapter, style: &Style) -> Frame {
    let (mut pips, side) = (Frame::default(), 0.8 * style.body.size);
    let Some(level) = chapter.level else { return pips };
    for other in chapter.kind.game.levels() {
        let mut pip = Frame::filled(side, side, side / 2.0, style.accent(chapter.kind.game));
        if other.difficulty > level.difficulty {
            pip.put(1.0, 1.0, Frame::filled(side - 2.0, side - 2.0, side / 2.0 - 1.0, WHITE));
        }
        pips.append(side / 2.0, pip);
    }
    pips
}
