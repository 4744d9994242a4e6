//! Footnotes, which are numbered in order of use and set at the end of their text.

use crate::project::Piece;
use pulldown_cmark::{Event, Tag, TagEnd};
use std::collections::HashMap;

/// The number of each note, by its name in lower case.
#[derive(Default)]
pub struct Numbers(HashMap<String, usize>);

impl Numbers {
    pub fn of(&mut self, name: &str) -> usize {
        let next = self.0.len() + 1;
        *self.0.entry(name.to_lowercase()).or_insert(next)
    }
}

/// Takes the notes out of `pieces`, and gives them in order. Those that nothing refers to are last.
pub fn take<'a>(pieces: &mut Vec<Piece<'a>>) -> (Vec<Piece<'a>>, Numbers) {
    let (mut numbers, mut notes, mut depth) = (Numbers::default(), Vec::new(), 0);
    for piece in std::mem::take(pieces) {
        let within = depth > 0;
        match &piece {
            Piece::Markdown(Event::Start(Tag::FootnoteDefinition(name)), _) => {
                if !within {
                    notes.push((name.clone(), Vec::new()));
                }
                depth += 1;
            }
            Piece::Markdown(Event::End(TagEnd::FootnoteDefinition), _) => depth -= 1,
            Piece::Markdown(Event::FootnoteReference(name), _) if !within => _ = numbers.of(name),
            _ => {}
        }
        match notes.last_mut().filter(|_| within || depth > 0) {
            Some((_, note)) => note.push(piece),
            None => pieces.push(piece),
        }
    }
    notes.sort_by_cached_key(|(name, _)| numbers.of(name));
    (notes.into_iter().flat_map(|(_, note)| note).collect(), numbers)
}
