//! The back: the blurb and, unless the author says not, the count and the games.

use super::Cover;
use super::pieces::Board;
use crate::book::parts::emblem::Showpiece;
use crate::book::parts::kind::Kind;
use crate::book::parts::prose::{self, Title};
use crate::book::text::flow::paragraphs;
use crate::book::text::paragraph::Align;
use crate::book::text::style::{Style, rule};
use crate::pdf::{Frame, Pair};
use crate::problem::{Problem, Problems};

/// How much a back says of the games, from most to least.
#[derive(Clone, Copy, PartialEq)]
enum Games {
    WithPictures,
    Named,
    None,
}

impl Cover<'_> {
    /// As much as fits, as large as fits. `ours` says whether there is more than the blurb.
    pub(super) fn back(&self, room: Pair, ours: bool) -> Result<Frame, Problems> {
        let largest = (room.0 / 26.0).clamp(10.0, 18.0);
        let largest = if self.manuscript.design.large_print { largest.max(16.0) } else { largest };
        let legible = if self.manuscript.design.large_print { 16.0 } else { 10.0 };
        for (games, least) in
            [(Games::WithPictures, legible), (Games::Named, legible), (Games::None, 8.0)]
        {
            let sizes = (0u8..).map(|step| largest - f32::from(step) / 2.0);
            for size in sizes.take_while(|&size| size >= least) {
                let back = self.back_at(size, ours.then_some(games), room)?;
                if back.height <= room.1 {
                    return Ok(back);
                }
            }
        }
        Err(Problem::new("the blurb does not fit on the back")
            .hint("shorten it")
            .about("blurb")
            .into())
    }

    fn back_at(&self, size: f32, games: Option<Games>, room: Pair) -> Result<Frame, Problems> {
        let body = self.style.body.sized(size).coloured(self.colours.strong);
        let small = body.sized(size * 0.9);
        let style = Style { body, small, quiet: self.colours.soft, hyphens: None, ..self.style };
        let mut back = Frame::new(room.0, 0.0);
        if games.is_some() {
            let count = style.counted("book.count", self.manuscript.count());
            let look = body.display().sized(size * 1.7).coloured(self.colours.flash);
            back.stack(0.0, style.text(&count, look, room.0, Align::Left));
        }
        if let Some(blurb) = &self.manuscript.book.blurb {
            let blurb = prose::set(blurb, Title::None, self.manuscript, room, &style)?;
            back.stack(size * 0.7, blurb.column.frame());
        }
        let Some(games) = games.filter(|&games| games != Games::None) else { return Ok(back) };
        let kinds: Vec<_> = self.manuscript.debuts().iter().map(|chapter| chapter.kind).collect();
        back.stack(
            size * 1.3,
            rule(room.0, 0.75, self.colours.strong.over(self.colours.ground, 40)),
        );
        back.height += size * 0.6;
        if games == Games::Named {
            let names: Vec<_> = kinds
                .iter()
                .map(|kind| kind.word(style.words, "name").replace(' ', "\u{a0}"))
                .collect();
            back.stack(
                size * 0.5,
                style.text(&names.join("\u{a0}· "), body.bold(), room.0, Align::Left),
            );
            return Ok(back);
        }
        // The pictures of a few games grow to use the room. One game has its rules under it.
        let share = (room.1 - back.height) / kinds.len() as f32 - size;
        let side = if kinds.len() == 1 { 7.0 * size } else { share.clamp(3.8 * size, 9.0 * size) };
        for &kind in &kinds {
            back.stack(size * 0.7, self.game_row(kind, side, room.0, &style)?);
        }
        if let [only] = kinds[..] {
            for paragraph in paragraphs(only.word(style.words, "rules")) {
                back.stack(
                    size,
                    style.text(&paragraph, body.coloured(style.quiet), room.0, Align::Left),
                );
            }
        }
        Ok(back)
    }

    /// A game's example, with its name and its tagline beside it.
    fn game_row(&self, kind: Kind, side: f32, width: f32, style: &Style) -> Result<Frame, Problem> {
        let scene = Showpiece::example(kind, style)?.solved_or_not();
        let (mut row, left) =
            (self.tile(Board { kind, scene }, side, side * 0.1), side + style.body.size);
        let text =
            |name, look| style.text(kind.word(style.words, name), look, width - left, Align::Left);
        let mut words = text("name", style.body.bold());
        words.stack(0.0, text("tagline", style.small.coloured(style.quiet)));
        row.height = side.max(words.height);
        row.put(left, (row.height - words.height) / 2.0, words);
        Ok(row)
    }
}
