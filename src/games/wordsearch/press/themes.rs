//! Themes, the built-in ones and an author's, cut into portions that each make one puzzle.

use super::record::{too_short, twins};
use super::spelling::Spelling;
use crate::games::wordsearch::board::{LONGEST_TEXT, MOST_WORDS, Word, is_showable};
use crate::kit::{Lot, Size};
use crate::problem::{Place, Problem, Problems, excerpt};
use crate::project::list::{self, List};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// A theme that has more words than its level is still one puzzle, if it has at most half as many
/// again and their letters come to no more than this share of the cells, in per cent.
const FULLEST: usize = 70;

/// What one puzzle is made from.
#[derive(Clone)]
pub struct Portion {
    pub lot: Lot,
    pub title: String,
    pub words: Vec<Word>,
    /// Where the author wrote it.
    pub place: Option<Place>,
}

/// The lots of a list's portions. Two that begin alike must still be two.
#[derive(Default)]
pub struct Lots {
    taken: HashSet<Lot>,
    /// The lot of the first portion with each title and words.
    by_contents: HashMap<Contents, Lot>,
}

type Contents = (String, BTreeSet<Vec<char>>);

fn contents(portion: &Portion) -> Contents {
    (portion.title.clone(), portion.words.iter().map(|word| word.spelt.clone()).collect())
}

impl Lots {
    pub fn make_unique(&mut self, portion: &mut Portion) {
        while !self.taken.insert(portion.lot) {
            portion.lot.0 = portion.lot.0.wrapping_add(1 << 32);
        }
        self.by_contents.entry(contents(portion)).or_insert(portion.lot);
    }

    /// A set that repeats an earlier portion has that one's lot, since a locked puzzle cannot
    /// show which of them it came from.
    pub fn share_or_make_unique(&mut self, portion: &mut Portion) {
        match self.by_contents.get(&contents(portion)) {
            Some(&lot) => portion.lot = lot,
            None => self.make_unique(portion),
        }
    }
}

/// Model-written: a title, a colon and words with commas between them, on each line.
pub static BUILT_IN: LazyLock<Vec<Portion>> = LazyLock::new(|| {
    let theme = |(title, words): (&str, &str)| {
        let spelt = |word: &str| {
            word.chars()
                .filter(char::is_ascii_alphabetic)
                .map(|letter| letter.to_ascii_uppercase())
                .collect()
        };
        let words = words.split(", ").map(|word| Word::new(word.to_owned(), spelt(word))).collect();
        Portion { lot: Lot(xxh3_64(title.as_bytes())), title: title.to_owned(), words, place: None }
    };
    include_str!("themes.txt").lines().filter_map(|line| line.split_once(": ")).map(theme).collect()
});

/// Reads an author's themes for puzzles of one size.
pub struct Cutter {
    pub spelling: Spelling,
    pub size: Size,
    /// How many words the level asks for.
    pub count: usize,
    pub warnings: Vec<Problem>,
}

impl Cutter {
    /// One portion of all the words of these themes, under the first one's name.
    pub fn whole(&mut self, list: &List, themes: &[usize]) -> Result<Portion, Problems> {
        let first = &list.themes[themes[0]];
        let names: Vec<_> =
            themes.iter().filter_map(|&theme| list.themes[theme].name.as_deref()).collect();
        let mut unique = HashSet::new();
        let title =
            names.into_iter().filter(|name| unique.insert(*name)).collect::<Vec<_>>().join(", ");
        let title = shown(&title).map_err(|problem| problem.at(&first.place))?;
        let words = self.words(themes.iter().flat_map(|&theme| &list.themes[theme].words))?;
        // Untitled and same-titled themes are told apart by their first word.
        let lot = Lot(xxh3_64_with_seed(words[0].shown.as_bytes(), xxh3_64(title.as_bytes())));
        Ok(Portion { lot, title, words, place: Some(first.place.clone()) })
    }

    /// A theme as it is, if it fits; or else its words dealt round, like cards, into even portions.
    pub fn cut(&self, theme: Portion) -> Vec<Portion> {
        let (words, letters) =
            (theme.words.len(), theme.words.iter().map(|word| word.spelt.len()).sum::<usize>());
        let is_roomy = words < self.count * 3 / 2 && letters * 100 <= self.size.area() * FULLEST;
        if words <= self.count || (is_roomy && words <= MOST_WORDS) {
            return vec![theme];
        }
        let parts = words.div_ceil(self.count);
        let portion = |part: usize| Portion {
            lot: Lot(theme.lot.0.wrapping_add(part as u64)),
            title: theme.title.clone(),
            words: theme.words.iter().skip(part).step_by(parts).cloned().collect(),
            place: theme.place.clone(),
        };
        (0..parts).map(portion).collect()
    }

    /// Spells each word, and refuses one that is another's letters over again.
    fn words<'a>(
        &self,
        typed: impl Iterator<Item = &'a list::Word>,
    ) -> Result<Vec<Word>, Problems> {
        let mut earlier = HashMap::new();
        Problems::gather(typed.map(|typed| {
            let word = Word::new(
                shown(&typed.text).map_err(|problem| problem.at(&typed.place))?,
                self.spelling.spell(&typed.text),
            );
            let backwards: Vec<_> = word.spelt.iter().rev().copied().collect();
            let fault = match earlier.insert(backwards.min(word.spelt.clone()), &typed.text) {
                _ if word.spelt.len() < 2 => too_short(&typed.text),
                _ if typed.picture.is_some() => {
                    Problem::new("a word search cannot show a picture").hint("take `picture` out")
                }
                Some(twin) => twins(twin, &typed.text),
                None => return Ok(word),
            };
            Err(fault.at(&typed.place))
        }))
    }

    /// Tells the author of each word that lies inside another of the same puzzle.
    pub fn note_overlaps(&mut self, portion: &Portion) {
        for short in &portion.words {
            let backwards: Vec<_> = short.spelt.iter().rev().copied().collect();
            let holds = |long: &&Word| {
                let mut parts = long.spelt.windows(short.spelt.len());
                long.spelt.len() > short.spelt.len()
                    && parts.any(|part| part == short.spelt || part == backwards)
            };
            if let (Some(long), Some(place)) = (portion.words.iter().find(holds), &portion.place) {
                let (short, long) = (excerpt(&short.shown), excerpt(&long.shown));
                let fact = format!(
                    "\"{short}\" lies inside \"{long}\", so it is given a place of its own as well"
                );
                self.warnings.push(
                    Problem::new(fact)
                        .hint("take one out, if readers might ring the wrong one")
                        .at(place),
                );
            }
        }
    }
}

/// Text as it was typed, on one line.
fn shown(typed: &str) -> Result<String, Problem> {
    let text: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if is_showable(&text) {
        return Ok(text);
    }
    Err(Problem::new(format!("{:?} cannot be shown in a word search", excerpt(&text)))
        .hint(format!("use at most {LONGEST_TEXT} characters, and no control characters")))
}
