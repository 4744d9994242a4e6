//! A deal of an author's groups as the lock keeps it: by group and slot, so that the words and
//! pictures are read afresh. `own-19-3_9f2c….0_41d7…-AEBN…` holds the limit, each group's place in
//! the list with the prints of its tiles, and a letter for each tile.

use super::List;
use super::trace::{Trace, prints};
use crate::games::quartets::rules::{Board, FEWEST_ROWS, HIGHEST_LIMIT, MOST_ROWS, Tile};
use crate::kit::code::seal;
use crate::problem::{Problem, excerpt};
use std::{collections::BTreeSet, sync::Arc};

const TILES: &[u8; 4 * MOST_ROWS] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

impl List {
    /// The word for a board that was dealt from this list.
    pub fn lock(&self, board: &Board) -> String {
        let trace = |group| {
            let number = self.entries.iter().position(|entry| Arc::ptr_eq(&entry.group, group))?;
            let [a, b, c, d] = prints(group);
            Some(format!("{number}_{a:04x}{b:04x}{c:04x}{d:04x}"))
        };
        let traces: Vec<String> = board.groups.iter().filter_map(trace).collect();
        let tiles: String =
            board.tiles.iter().map(|tile| char::from(TILES[usize::from(tile.0)])).collect();
        seal(format!("own-{}-{}-{tiles}", board.limit, traces.join(".")))
    }

    pub fn unlock(&self, word: &str) -> Result<Board, Problem> {
        let (limit, traces, mut tiles) = read(word).ok_or_else(|| {
            Problem::new(format!("\"{}\" is not a deal of a list of groups", excerpt(word)))
                .hint("restore the lock, or deal again with `lock refresh`")
        })?;
        let numbers = self.find(&traces).map_err(|fact| {
            Problem::new(fact)
                .hint("put the missing groups back, or deal again with `lock refresh`")
                .at(&self.source.whole())
        })?;
        if let Some(clash) = self.first_clash(&numbers) {
            return Err(clash.hint("a locked board holds both: change one of them"));
        }
        for tile in &mut tiles {
            let group = tile.group();
            let slots = traces[group].slots(&self.entries[numbers[group]].prints);
            *tile = Tile::new(group, slots[tile.slot()]);
        }
        Ok(Board::new(&self.groups(&numbers), &tiles, limit))
    }

    /// Where a deal's groups stand in the list now, or why that cannot be told.
    fn find(&self, traces: &[Trace]) -> Result<Vec<usize>, String> {
        let (mut numbers, mut recognised) = (Vec::new(), 0);
        for trace in traces {
            let number = trace.find(self.entries.iter().map(|entry| entry.prints));
            let Some(entry) = self.entries.get(number) else {
                let (number, count) = (number + 1, self.entries.len());
                return Err(format!(
                    "a locked board holds group {number} of this list, which has {count}"
                ));
            };
            if numbers.contains(&number) {
                let name = &entry.group.name;
                return Err(format!(
                    "a locked board has lost a group: two of its groups would now be \"{name}\""
                ));
            }
            recognised += usize::from(trace.shared(&entry.prints) > 0);
            numbers.push(number);
        }
        if 2 * recognised < traces.len() {
            return Err(format!(
                "this list has only {recognised} of a locked board's {} groups",
                traces.len()
            ));
        }
        Ok(numbers)
    }
}

fn read(word: &str) -> Option<(u32, Vec<Trace>, Vec<Tile>)> {
    let (body, _) = word.split_at_checked(word.len().checked_sub(2)?)?;
    let ["own", limit, traces, tiles] = body.split('-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let limit = limit.parse().ok().filter(|limit| (1..=HIGHEST_LIMIT).contains(limit))?;
    let traces: Vec<Trace> = traces.split('.').map(read_trace).collect::<Option<_>>()?;
    let letters = TILES.get(..4 * traces.len())?;
    let tile = |letter| letters.iter().position(|&known| known == letter).map(|n| Tile(n as u8));
    let whole = seal(body.to_owned()) == word
        && traces.len() >= FEWEST_ROWS
        && [tiles.len(), BTreeSet::from_iter(tiles.bytes()).len()] == [letters.len(); 2];
    whole.then_some((limit, traces, tiles.bytes().map(tile).collect::<Option<_>>()?))
}

fn read_trace(text: &str) -> Option<Trace> {
    let (number, prints) = text.split_once('_')?;
    let (number, prints) = (number.parse::<u16>().ok()?, u64::from_str_radix(prints, 16).ok()?);
    Some(Trace {
        number: number.into(),
        prints: [48, 32, 16, 0].map(|shift| (prints >> shift) as u16),
    })
}
