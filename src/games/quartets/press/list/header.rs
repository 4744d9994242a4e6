//! Tells a CSV list's header from its first group. Its words are those of the built-in languages,
//! without accents.

use super::csv::Line;
use crate::games::quartets::press::wording::folded;
use crate::problem::Problem;
use std::collections::BTreeMap;

const OVER_NAMES: &str = "name group groupname category theme topic title nombre grupo categoria \
                          tema nom groupe categorie gruppe gruppenname kategorie thema";
const OVER_TILES: &str = "tile word item picture image card ficha palabra tuile mot karte wort";
/// Words that count the first column of tiles. `st` is the letters of `1st`.
const OVER_FIRST_TILE: &str = "a st one first uno una primera un une premier eins erste erstes";

/// What a header says of the columns.
pub struct Header {
    pub name: usize,
    /// The numbered columns of tiles, in the order of their numbers.
    pub tiles: Vec<usize>,
    /// Headed columns that hold neither the name nor a tile, such as notes.
    pub others: Vec<usize>,
}

impl Header {
    /// `None` if the line is a group.
    pub fn of(line: &Line) -> Result<Option<Self>, Problem> {
        let (word, tiles) = numbered_columns(line).unwrap_or_default();
        let rest = line.cells.iter().filter(|(at, _)| !tiles.contains(at));
        // `Group 1` is the name of a group, and `Group` a heading.
        let mut unnumbered = rest.clone().filter(|(_, cell)| !cell.contains(char::is_numeric));
        let known = unnumbered.clone().find(|(_, cell)| is_among(OVER_NAMES, &letters(cell)));
        if !tiles.is_empty() {
            let name = known.or(unnumbered.next().filter(|_| is_among(OVER_TILES, &word)));
            return Ok(name.map(|&(name, _)| {
                let others = rest.map(|(at, _)| *at).filter(|&at| at != name).collect();
                Self { name, tiles: tiles.clone(), others }
            }));
        }
        let [first @ (name, heading), (_, second), ..] = &line.cells[..] else { return Ok(None) };
        if known != Some(first) {
            return Ok(None);
        }
        let counts = |word: &str| is_among(OVER_FIRST_TILE, word) || is_among(OVER_TILES, word);
        if second.split([' ', '_', '-']).all(|word| counts(&letters(word))) {
            return Ok(Some(Self { name: *name, tiles, others: Vec::new() }));
        }
        Err(Problem::new(format!("this row could be a header, or a group called \"{heading}\""))
            .hint("start the list with the header Group,Tile 1,Tile 2,Tile 3,Tile 4")
            .at(&line.place))
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn letters(cell: &str) -> String {
    folded(cell).chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// The word and the columns of `Tile 1` to `Tile 4`, or of `Word` four times, or the like.
fn numbered_columns(line: &Line) -> Option<(String, Vec<usize>)> {
    let mut by_word = BTreeMap::<String, Vec<_>>::new();
    for heading in &line.cells {
        by_word.entry(letters(&heading.1)).or_default().push(heading);
    }
    let (word, mut headings) = by_word.into_iter().find(|(_, cells)| cells.len() >= 4)?;
    headings.sort_by_key(|(_, cell)| cell.chars().last());
    // Tiles such as `1 kg` or `3 x 4` repeat a word too, but do not end in 1, 2, 3 and 4.
    let mut numbered = headings.iter().zip('1'..='9');
    let counts_up =
        numbered.all(|((_, cell), n)| cell.ends_with(n) || !cell.contains(char::is_numeric));
    counts_up.then(|| (word, headings.iter().map(|(at, _)| *at).collect()))
}
