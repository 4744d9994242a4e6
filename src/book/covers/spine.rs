//! The spine's lettering, as large as its ink allows.

use super::Cover;
use crate::book::printers::{self, LEAST_TYPE};
use crate::book::text::style::Type;
use crate::pdf::{Area, Frame, INCH};
use crate::problem::Problem;

/// The largest type, in points.
const LARGEST: f32 = 26.0;
/// How far the lettering keeps from the head and the foot, beyond what the printer asks.
const END: f32 = 0.2 * INCH;

impl Cover<'_> {
    /// The count, the title, the author and the volume, lying from left to right in a frame as
    /// tall as `room` is wide. Otherwise a note of why there can be none.
    pub(super) fn spine(&self, room: Option<Area>, pages: usize) -> Result<Frame, Problem> {
        let (design, style, colours) = (&self.manuscript.design, &self.style, self.colours);
        let rules = printers::rules(design);
        let blank = |why: String| {
            Problem::new(format!("the spine is left blank: {why}"))
                .hint("add puzzles, if it must have its title")
        };
        let room = room.ok_or_else(|| {
            blank(format!(
                "{} allows text on it from {} pages, and there are {pages}",
                rules.name, rules.spine_text.0
            ))
        })?;
        let (length, counted) =
            (room.height() - 2.0 * END, !style.words.get("book.cover-count").is_empty());
        let flash = style.body.display().coloured(colours.flash);
        let texts: [(String, Type); 4] = [
            (if counted { self.manuscript.count().to_string() } else { String::new() }, flash),
            (design.title.clone(), flash.coloured(colours.strong)),
            (design.author.clone().unwrap_or_default(), style.body.coloured(colours.soft)),
            (design.volume.map(|volume| volume.to_string()).unwrap_or_default(), flash),
        ];
        // In ems from the baseline. The ellipsis of a shortened title lies within it too.
        let mut ink = style.fonts.shape("…", flash.face).ink;
        texts.iter().for_each(|(text, look)| ink.join(style.fonts.shape(text, look.face).ink));
        let thickest = room.width() / ink.height() * 0.995;
        if thickest < LEAST_TYPE {
            return Err(blank(format!("it is too thin for type of {LEAST_TYPE} pt")));
        }
        // A short spine has smaller type, but not so small that a long title is lost on it.
        let ems =
            texts.iter().map(|(text, look)| style.width(text, look.sized(1.0))).sum::<f32>() + 3.0;
        let size = thickest.min(LARGEST).min((length / ems).max(11.0));
        let [count, title, author, volume] = texts
            .map(|(text, look)| move |width| style.line_within(&text, look.sized(size), width));
        let (count, volume, author) = (count(length), volume(length), author(length / 3.0));
        let gap = |before: &Frame| if before.width > 0.0 { before.width + size * 0.7 } else { 0.0 };
        let (from, to) = (gap(&count), length - gap(&volume));
        let title = title(to - from - gap(&author));
        let mut spine = Frame::new(length, room.width());
        let top = (room.width() - (ink.top + ink.bottom) * size) / 2.0 - title.height;
        for (x, words) in [
            (0.0, count),
            (from, title),
            (to - author.width, author),
            (length - volume.width, volume),
        ] {
            spine.put(x, top, words);
        }
        Ok(spine)
    }
}
