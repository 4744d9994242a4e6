//! A kind of puzzle as a reader meets it: with a name, rules and a lesson of its own.

use crate::kit::{AnyGame, Variant, Verified};
use crate::problem::Problem;
use crate::words::Words;

#[derive(Clone, Copy)]
pub struct Kind {
    pub game: &'static dyn AnyGame,
    pub variant: Option<&'static Variant>,
    /// Whether it asks for the moves, where its game's usual sheet leaves them out.
    pub with_moves: bool,
}

impl Kind {
    /// What tells it from the other kinds.
    pub fn id(self) -> (&'static str, Option<&'static str>, bool) {
        (self.game.name(), self.variant.map(|variant| variant.name), self.with_moves)
    }

    /// Its word `name`, or the one that stands in for that on paper.
    pub fn word<'a>(self, words: &'a Words, name: &str) -> &'a str {
        let (game, variant, _) = self.id();
        match words.of_variant(game, variant, &format!("paper-{name}")) {
            "" => words.of_variant(game, variant, name),
            on_paper => on_paper,
        }
    }

    /// The paragraphs of `name`, and then what a reader must know to give the moves too.
    pub fn instructions(self, words: &Words, name: &str) -> String {
        let key = self.game.moves_key().filter(|_| self.with_moves);
        let more = key.map(|key| self.word(words, &format!("{key}-pencil")));
        format!("{}\n\n{}", self.word(words, name), more.unwrap_or_default())
    }

    /// The puzzle that it is taught with.
    pub fn example(self, words: &Words) -> Result<Verified, Problem> {
        let lesson = self.variant.map_or(self.game.lesson(), |variant| variant.lesson);
        Ok(Verified::promised(self.game.read_code(lesson.code)?.as_ref())?.in_words(words))
    }
}
