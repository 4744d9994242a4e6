//! A deal of an author's groups as the lock keeps it: by each group's place in the list and each
//! tile's slot, so that the words and pictures are read afresh. `own-19-3.0.7.1-AEBN…` holds the
//! limit, the groups, and a letter for each tile.

use super::List;
use crate::games::code::seal;
use crate::games::quartets::rules::{Board, FEWEST_ROWS, HIGHEST_LIMIT, MOST_ROWS, Tile};
use crate::problem::{Problem, excerpt};
use std::{collections::BTreeSet, sync::Arc};

const TILES: &[u8; 4 * MOST_ROWS] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

impl List {
    /// The word for a board that was dealt from this list.
    pub fn lock(&self, board: &Board) -> String {
        let number = |group| self.entries.iter().position(|entry| Arc::ptr_eq(&entry.group, group));
        let numbers: Vec<String> =
            board.groups.iter().filter_map(number).map(|n| n.to_string()).collect();
        let tiles: String =
            board.tiles.iter().map(|tile| char::from(TILES[usize::from(tile.0)])).collect();
        seal(format!("own-{}-{}-{tiles}", board.limit, numbers.join(".")))
    }

    pub fn unlock(&self, word: &str) -> Result<Board, Problem> {
        let (limit, numbers, tiles) = read(word).ok_or_else(|| {
            Problem::new(format!("\"{}\" is not a deal of a list of groups", excerpt(word)))
                .hint("restore the lock, or deal again with `lock refresh`")
        })?;
        if let Some(missing) = numbers.iter().find(|&&number| number >= self.entries.len()) {
            let (number, count) = (missing + 1, self.entries.len());
            let message =
                format!("a locked board holds group {number} of this list, which has {count}");
            return Err(Problem::new(message)
                .hint("put the missing groups back, or deal again with `lock refresh`")
                .at(&self.source.whole()));
        }
        match self.first_clash(&numbers) {
            Some(clash) => Err(clash.hint("a locked board holds both: change one of them")),
            None => Ok(Board::new(&self.groups(&numbers), &tiles, limit)),
        }
    }
}

fn read(word: &str) -> Option<(u32, Vec<usize>, Vec<Tile>)> {
    let (body, _) = word.split_at_checked(word.len().checked_sub(2)?)?;
    let ["own", limit, numbers, tiles] = body.split('-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let limit = limit.parse().ok().filter(|limit| (1..=HIGHEST_LIMIT).contains(limit))?;
    let numbers = numbers.split('.').map(|number| number.parse::<u16>().ok().map(usize::from));
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    let letters = TILES.get(..4 * numbers.len())?;
    let tile = |letter| letters.iter().position(|&known| known == letter).map(|n| Tile(n as u8));
    let whole = seal(body.to_owned()) == word
        && numbers.len() >= FEWEST_ROWS
        && BTreeSet::from_iter(&numbers).len() == numbers.len()
        && [tiles.len(), BTreeSet::from_iter(tiles.bytes()).len()] == [letters.len(); 2];
    whole.then_some((limit, numbers, tiles.bytes().map(tile).collect::<Option<_>>()?))
}
