//! What stands round a worksheet's puzzles: a line for the name and date, the title, the
//! instruction, and any small print.

use super::front::small_print;
use super::manuscript::{Chapter, Manuscript};
use super::prose::{self, Title};
use crate::book::printers::LEAST_TYPE;
use crate::book::text::flow::{ornament, paragraphs};
use crate::book::text::paragraph::Align;
use crate::book::text::style::{Style, rule};
use crate::pdf::{Frame, Pair};
use crate::problem::Problems;

pub struct Surround {
    head: Frame,
    foot: Frame,
    room: Pair,
}

impl Surround {
    pub fn new(
        chapter: &Chapter,
        manuscript: &Manuscript,
        room: Pair,
        style: &Style,
    ) -> Result<Self, Problems> {
        let (design, em, accent) =
            (&manuscript.design, style.body.size, style.accent(chapter.kind.game));
        let mut head = name_and_date(room.0, style);
        head.stack(
            1.4 * em,
            style.text(&design.title, style.heading(2).coloured(accent), room.0, Align::Left),
        );
        let name = chapter.kind.word(style.words, "name");
        let section = chapter.asked.title.as_ref().map(|_| chapter.title_with_game(style.words));
        let section = section.or_else(|| (!design.title.contains(name)).then(|| name.to_owned()));
        let lesser: Vec<_> = design.subtitle.iter().cloned().chain(section).collect();
        head.stack(
            0.0,
            style.text(&lesser.join(" · "), style.body.coloured(style.quiet), room.0, Align::Left),
        );
        head.stack(0.4 * em, ornament(style.kind, room.0, accent));

        let own: Vec<_> = manuscript.book.intro.iter().chain(&chapter.asked.text).collect();
        for document in &own {
            head.stack(
                0.6 * em,
                prose::set(document, Title::None, manuscript, room, style)?.column.frame(),
            );
        }
        if own.is_empty() {
            let word =
                if chapter.kind.word(style.words, "task").is_empty() { "rules" } else { "task" };
            let instruction = paragraphs(&chapter.kind.instructions(style.words, word)).join(" ");
            head.stack(0.6 * em, style.text(&instruction, style.body, room.0, Align::Prose));
        }
        head.height += 1.2 * em;

        // A licence is no part of the lesson, so it stays small even in large print.
        let look = style.small.sized(LEAST_TYPE).coloured(style.quiet);
        let mut foot =
            style.text(&small_print(manuscript, style).join(" "), look, room.0, Align::Left);
        foot.height += 0.6 * em + style.small.size;
        Ok(Self { head, foot, room })
    }

    /// How much of a page it takes.
    pub fn height(&self) -> f32 {
        self.head.height + self.foot.height + 6.0
    }

    /// Page `number` of `count`, with its puzzles. The key names the pages, if there are several.
    pub fn round(&self, puzzles: Frame, number: usize, count: usize, style: &Style) -> Frame {
        let mut page = Frame::new(self.room.0, self.room.1);
        page.put(0.0, 0.0, self.head.clone());
        page.centre(self.head.height, puzzles);
        page.put(0.0, self.room.1 - self.foot.height, self.foot.clone());
        if count > 1 {
            let folio =
                style.line(&style.counted("book.page", number), style.small.coloured(style.quiet));
            page.put(self.room.0 - folio.width, self.room.1 - folio.height - 3.0, folio);
        }
        page
    }
}

fn name_and_date(width: f32, style: &Style) -> Frame {
    let (em, mut line) = (style.body.size, Frame::new(width, 1.8 * style.body.size));
    for (key, from, to) in [("book.name", 0.0, 0.62), ("book.date", 0.66, 1.0)] {
        if !style.words.get(key).is_empty() {
            let word = style.line(style.words.get(key), style.body);
            let start = from * width + word.width + em / 2.0;
            line.put(from * width, line.height - word.height, word);
            line.put(start, line.height, rule((to * width - start).max(0.0), 0.75, style.quiet));
        }
    }
    line
}
