//! What a finished plan gives: any one page, and the records of where each puzzle fell.

use super::Plan;
use crate::book::parts::answers;
use crate::book::parts::manuscript::Entry;
use crate::book::parts::volume::{Body, Leaf, Volume};
use crate::book::text::page::Head;
use crate::parallel;
use crate::pdf::Frame;
use crate::problem::Problem;
use std::io::Write;

/// How many records are made at a time.
const BATCH: usize = 1024;

impl Plan<'_> {
    /// Draws page `number` of one of this plan's volumes.
    pub fn page(&self, volume: &Volume, number: usize) -> Result<Frame, Problem> {
        let (Leaf { body, head }, style) = (&volume.leaves[number - 1], self.style);
        let body = match body {
            Body::Whole(page) => return Ok(page.clone()),
            Body::Set(frame) => frame.clone(),
            Body::Puzzles { grid, entries, opposite, surround } => {
                let answer = |entry: &Entry| {
                    self.answers.is_none().then(|| self.answer_pages[entry.number - 1])
                };
                let entries = entries.iter().map(|entry| (entry, answer(entry)));
                let puzzles = grid.page(entries, *opposite, self.manuscript, style)?;
                match surround {
                    Some(surround) => surround.round(puzzles, number, volume.leaves.len(), style),
                    None => puzzles,
                }
            }
            Body::Answers(rows) => {
                answers::page(rows, &self.puzzle_pages, self.page.room().0, style)?
            }
        };
        // A worksheet has no room for a running head.
        let head = if self.manuscript.design.worksheet { &Head::None } else { head };
        Ok(self.page.compose(number, body, head, style))
    }

    /// Writes each puzzle's record, with its number and its pages.
    pub fn write_records(&self, out: &mut dyn Write) -> Result<(), Problem> {
        let record = |entry: &&Entry| {
            let (number, record) = (entry.number, entry.puzzle.record());
            let (page, answer) = (self.puzzle_pages[number - 1], self.answer_pages[number - 1]);
            let rest = record.trim_start_matches('{');
            format!("{{\"number\":{number},\"page\":{page},\"answer_page\":{answer},{rest}\n")
        };
        let mut entries: Vec<_> = self.manuscript.entries().collect();
        entries.sort_by_key(|entry| entry.number);
        for batch in entries.chunks(BATCH) {
            let lines = parallel::map(batch, record).concat();
            let failure = |error| Problem::new(format!("cannot write the records: {error}"));
            out.write_all(lines.as_bytes()).map_err(failure)?;
        }
        Ok(())
    }
}
