//! The hints: a first step for each puzzle.

use super::manuscript::{Entry, Manuscript};
use crate::book::text::flow::Column;
use crate::book::text::paragraph::Align;
use crate::book::text::style::Style;
use crate::parallel;
use crate::pdf::{BLACK, Frame, Pair};

pub fn pages(manuscript: &Manuscript, room: Pair, style: &Style) -> Vec<Frame> {
    let mut column = Column::new(style, room.0);
    column.add_title(style.words.get("book.hints"), BLACK);
    column.add_prose(style.words.get("book.hints-cells"), style.body.italic());
    let indent = (manuscript.count().ilog10() + 2) as f32 * 0.62 * style.body.size;
    for chapter in &manuscript.chapters {
        let accent = style.accent(chapter.kind.game);
        if manuscript.chapters.len() > 1 {
            column.add_heading(&chapter.title, style.heading(1).coloured(accent));
        }
        let hint = |entry: &Entry| {
            let mut hint = style.text(
                &entry.number.to_string(),
                style.body.bold().coloured(accent),
                indent,
                Align::Left,
            );
            let words = style.words.say(&entry.puzzle.paper_hint());
            hint.append(0.0, style.text(&words, style.body, room.0 - indent, Align::Left));
            hint
        };
        let hints = parallel::map(&chapter.entries, hint);
        for (index, hint) in hints.into_iter().enumerate() {
            column.add(column.gap() / if index == 0 { 1.0 } else { 3.0 }, hint);
        }
    }
    column.pages(room.1)
}
