//! Fits words into a box without a font: wraps them, then shrinks them, and last of all splits them.

use crate::scene::{Item, Paint, Point, Text, advance, point};

/// The type sizes that a text may take.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub largest: i32,
    /// A word is split rather than set smaller than this.
    pub legible: i32,
}

/// Lines of text that fit their box.
pub struct Lettering {
    pub lines: Vec<String>,
    pub size: i32,
    /// Whether a word had to be split.
    pub split: bool,
}

impl Lettering {
    pub fn fit(text: &str, room: Point, sizes: Sizes) -> Self {
        let mut size = sizes.largest;
        loop {
            let lettering = Self::wrap(text, room.x, size);
            let whole_enough = !lettering.split || size <= sizes.legible;
            if size == 1 || whole_enough && lettering.height() <= room.y {
                return lettering;
            }
            size -= 1;
        }
    }

    fn wrap(mut rest: &str, width: i32, size: i32) -> Self {
        let (mut lines, mut split) = (Vec::new(), false);
        let room = width * 100 / size;
        while !rest.is_empty() {
            // Where the line may end: between words, or inside one with room for a hyphen.
            let (mut used, mut between, mut inside) = (0, None, 0);
            for (index, letter) in rest.char_indices() {
                let end = index + letter.len_utf8();
                if letter == ' ' {
                    between = Some(index);
                }
                used += advance(letter);
                if used > room && index > 0 {
                    break;
                }
                if letter == '-' || end == rest.len() {
                    between = Some(end);
                }
                if used + advance('-') <= room || index == 0 {
                    inside = end;
                }
            }
            let (line, after) =
                rest.split_at_checked(between.unwrap_or(inside)).unwrap_or_default();
            lines.push(line.to_owned() + if between.is_none() { "-" } else { "" });
            split |= between.is_none();
            rest = after.strip_prefix(' ').unwrap_or(after);
        }
        Self { lines, size, split }
    }

    fn leading(&self) -> i32 {
        self.size * 9 / 8
    }

    pub fn height(&self) -> i32 {
        self.lines.len() as i32 * self.leading()
    }

    /// Adds the lines to `items`, centred on `centre`.
    pub fn set(self, centre: Point, bold: bool, items: &mut Vec<Item>) {
        let leading = self.leading();
        // Lower-case words look centred a little above where capitals do.
        let mut y = centre.y - (self.height() - leading) / 2 - self.size / 12;
        for line in self.lines {
            let text = Text::centred(line, point(centre.x, y), self.size, Paint::Ink);
            items.push(Text { bold, ..text }.into());
            y += leading;
        }
    }
}
