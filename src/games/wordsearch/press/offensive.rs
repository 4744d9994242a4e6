//! The words that must not appear in a grid by chance.

use super::spelling::{Spelling, base_language};
use crate::games::wordsearch::board::Board;
use crate::games::wordsearch::run::{Run, onward};
use crate::kit::Cell;

/// A language, a tab and its words with spaces between them, on each line.
const LISTS: &str = include_str!("offensive.tsv");

/// Those of one language and of English, as a tree of their letters. The root is first.
pub struct Offensive(Vec<Node>);

#[derive(Default)]
struct Node {
    next: Vec<(char, usize)>,
    /// The [`sign`] of each of those letters, which rules out most others without a search.
    signs: u64,
    ends_word: bool,
}

const fn sign(letter: char) -> u64 {
    1 << (letter as u32 % 64)
}

impl Offensive {
    pub fn of(language: &str) -> Self {
        let base = match base_language(language) {
            "nb" | "nn" => "no",
            base => base,
        };
        let lists = LISTS.lines().filter_map(|line| line.split_once('\t'));
        let wanted = lists.filter(|(known, _)| ["en", base].contains(known));
        let mut tree = Self(vec![Node::default()]);
        for word in wanted.flat_map(|(_, words)| words.split(' ')) {
            // A reader knows a word with its accents dropped, too.
            for spelling in [Spelling::of(language), Spelling::of("en")] {
                tree.add(&spelling.spell(word));
            }
        }
        tree
    }

    fn add(&mut self, word: &[char]) {
        let mut node = 0;
        for &letter in word {
            node = self.after(node, letter).unwrap_or_else(|| {
                let fresh = self.0.len();
                self.0[node].next.push((letter, fresh));
                self.0[node].signs |= sign(letter);
                self.0.push(Node::default());
                fresh
            });
        }
        self.0[node].ends_word = true;
    }

    fn after(&self, node: usize, letter: char) -> Option<usize> {
        if self.0[node].signs & sign(letter) == 0 {
            return None;
        }
        self.0[node].next.iter().find(|&&(known, _)| known == letter).map(|&(_, next)| next)
    }

    /// The runs of a grid that spell one of them, from these cells in these directions.
    pub fn runs(&self, board: &Board, starts: impl Iterator<Item = (Cell, Cell)>) -> Vec<Run> {
        let mut runs = Vec::new();
        starts.for_each(|(from, direction)| {
            let (mut node, mut to) = (0, from);
            while board.size.contains(to)
                && let Some(next) = self.after(node, board.letter(to))
            {
                if self.0[next].ends_word {
                    runs.push(Run { from, to });
                }
                (node, to) = (next, onward(to, direction, 1));
            }
        });
        runs
    }
}
