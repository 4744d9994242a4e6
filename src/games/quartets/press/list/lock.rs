//! A deal of an author's groups as the lock keeps it: by group and slot, so that the words and
//! pictures are read afresh. `own-19-3_9f2c….0_41d7…-AEBN…` holds the limit, each group's
//! [trace](Trace), and a letter for each tile.

use super::OwnGroups;
use super::trace::Trace;
use crate::games::quartets::group::Group;
use crate::games::quartets::rules::{Board, FEWEST_ROWS, HIGHEST_LIMIT, MOST_ROWS, Tile};
use crate::kit::code::seal;
use crate::problem::{Problem, excerpt};
use std::{collections::BTreeSet, sync::Arc};

const TILES: &[u8; 4 * MOST_ROWS] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

impl OwnGroups {
    /// The word for a board, if it was dealt from this list.
    pub fn lock(&self, board: &Board) -> Option<String> {
        let trace = |group: &Arc<Group>| {
            let number = self.source_of(group)?;
            let mut trace = Trace::new(number, &self.entries[number], group);
            let sharers = self.sharers(&trace);
            trace.note_rivals(sharers.into_iter().map(|other| &self.entries[other]));
            Some(trace.to_string())
        };
        let traces: Vec<String> = board.groups.iter().map(trace).collect::<Option<_>>()?;
        let tiles: String =
            board.tiles.iter().map(|tile| char::from(TILES[usize::from(tile.0)])).collect();
        Some(seal(format!("own-{}-{}-{tiles}", board.limit, traces.join("."))))
    }

    pub fn unlock(&self, word: &str) -> Result<Board, Problem> {
        let (limit, traces, tiles) = read(word).ok_or_else(|| {
            Problem::new(format!("\"{}\" is not a deal of a list of groups", excerpt(word)))
                .hint("restore the lock, or deal again with `lock refresh`")
        })?;
        let (mut numbers, mut groups) = (Vec::new(), Vec::new());
        for trace in &traces {
            let found = self.find(trace).filter(|(number, _)| !numbers.contains(number));
            let (number, places) = found.ok_or_else(|| self.lost(trace))?;
            numbers.push(number);
            groups.push(self.entries[number].group(places));
        }
        numbers.sort_unstable();
        if let Some(clash) = self.first_clash(&numbers) {
            return Err(clash.hint("a locked board holds both: change one of them"));
        }
        Ok(Board::new(&groups, &tiles, limit))
    }

    /// The entries that have any of a trace's tiles.
    fn sharers(&self, trace: &Trace) -> BTreeSet<usize> {
        trace.tiles.iter().filter_map(|tile| self.by_print.get(tile)).flatten().copied().collect()
    }

    /// Where a group stands in the list now, and where its tiles do. The old place wins a tie.
    fn find(&self, trace: &Trace) -> Option<(usize, [usize; 4])> {
        let closeness =
            |&number: &usize| (trace.likeness(&self.entries[number]), number == trace.number);
        let number = self.sharers(trace).into_iter().max_by_key(closeness)?;
        Some((number, trace.recognise(number, &self.entries[number])?))
    }

    fn lost(&self, trace: &Trace) -> Problem {
        let number = trace.number + 1;
        let file = &self.place;
        Problem::new(format!(
            "the group that was number {number} in {file} has been deleted or rewritten, or has \
             lost a tile"
        ))
        .hint("put it back, or deal again with `lock refresh`")
        .at(file)
    }
}

fn read(word: &str) -> Option<(u32, Vec<Trace>, Vec<Tile>)> {
    let (body, _) = word.split_at_checked(word.len().checked_sub(2)?)?;
    let ["own", limit, traces, letters] = body.split('-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let limit = limit.parse().ok().filter(|limit| (1..=HIGHEST_LIMIT).contains(limit))?;
    let traces: Vec<Trace> = traces.split('.').map(Trace::read).collect::<Option<_>>()?;
    let alphabet = TILES.get(..4 * traces.len())?;
    let has_each_once = letters.len() == alphabet.len()
        && alphabet.iter().all(|&one| letters.contains(char::from(one)));
    if seal(body.to_owned()) != word || traces.len() < FEWEST_ROWS || !has_each_once {
        return None;
    }
    let tile = |letter| alphabet.iter().position(|&known| known == letter).map(|n| Tile(n as u8));
    Some((limit, traces, letters.bytes().map(tile).collect::<Option<_>>()?))
}
