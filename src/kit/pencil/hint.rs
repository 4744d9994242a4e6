//! The next step of a pencil puzzle: an entry that is wrong, or else the simplest deduction that the
//! reader's page does not show yet.
//!
//! Pencil marks are never taken as knowledge, since readers leave candidates out. The ladder starts
//! from the entries alone, and passes over the deductions that the marks already show.

use super::adapter::place_name;
use super::{Move, Page, Pencil, Pencilled, Tool};
use crate::kit::logic::{Deduction, EMPTY, Fact, Knowledge, Value, next_deduction};
use crate::kit::{Game, Layout, Step, Table};
use crate::words::Phrase;

pub fn next_step<P: Pencil>(table: &mut Table<Pencilled<P>>) -> Step {
    if table.controls.solution.is_none() {
        table.controls.solution = Pencilled::<P>::solution(table.board());
    }
    let (board, page) = (table.board(), table.state());
    let adviser =
        |solution| Adviser::<P> { board, page, solution, layout: Pencilled::<P>::layout(board) };
    let step = table.controls.solution.as_deref().and_then(|solution| adviser(solution).advise());
    step.unwrap_or(Step::none("pencil.hint-impossible"))
}

struct Adviser<'a, P: Pencil> {
    board: &'a P::Board,
    page: &'a Page,
    solution: &'a [Value],
    layout: Layout,
}

impl<P: Pencil> Adviser<'_, P> {
    fn advise(&self) -> Option<Step> {
        let mut known = P::known(self.board).ok()?;
        for (target, &entry) in self.page.entries.iter().enumerate() {
            if entry != EMPTY && entry != self.solution[target] {
                return Some(self.one_entry("mistake", "pencil.hint-mistake", target, EMPTY));
            }
            if entry != EMPTY && known.value(target) != entry {
                known.learn(Fact::Is(target, entry)).ok()?;
            }
        }
        while let Some(deduction) = next_deduction(&mut known) {
            if !deduction.facts.iter().all(|&fact| self.is_shown(fact)) {
                return Some(self.step(deduction, &known));
            }
        }
        // Only a board from elsewhere is beyond the ladder.
        let is_missing = |&target: &usize| {
            P::Tool::is_answer(self.solution[target]) && self.page.entries[target] == EMPTY
        };
        let target = (0..self.solution.len()).find(is_missing)?;
        Some(self.one_entry("trial", "pencil.hint-trial", target, self.solution[target]))
    }

    fn is_shown(&self, fact: Fact) -> bool {
        match fact {
            Fact::Is(target, value) => self.page.entries[target] == value,
            Fact::Not(target, values) => {
                let notes = self.page.notes(target);
                !notes.is_empty() && notes.within(values).is_empty()
            }
        }
    }

    fn one_entry(
        &self,
        technique: &'static str,
        key: &'static str,
        target: usize,
        value: Value,
    ) -> Step {
        let at = self.layout.size.cell(target);
        let moves = vec![Pencilled::<P>::write_move(self.board, &Move::enter(target, value))];
        Step {
            cells: vec![at],
            moves,
            ..Step::new(technique, Phrase::key(key).with(place_name(&self.layout, at)))
        }
    }

    /// `known` has the deduction in it.
    fn step(&self, deduction: Deduction, known: &P::Known) -> Step {
        let sketch = P::Tool::sketch(self.board, &deduction);
        let mut step = Step { sketch, ..Step::new(deduction.technique, deduction.reason.say) };
        for fact in deduction.facts {
            let at = self.layout.size.cell(fact.target());
            if !step.cells.contains(&at) {
                step.cells.push(at);
                step.moves.push(Pencilled::<P>::write_move(
                    self.board,
                    &self.move_for(fact.target(), known),
                ));
            }
        }
        let witnesses =
            deduction.reason.witnesses.iter().map(|&place| self.layout.size.cell(place));
        step.witnesses = witnesses.filter(|at| !step.cells.contains(at)).collect();
        step
    }

    /// Writes what is known of a target. The reader's own marks are kept, unless they have lost
    /// its true value.
    fn move_for(&self, target: usize, known: &P::Known) -> Move {
        let (notes, candidates) = (self.page.notes(target), known.candidates(target));
        match known.value(target) {
            EMPTY if notes.has(self.solution[target]) => {
                Move::note(target, notes.within(candidates))
            }
            EMPTY => Move::note(target, candidates),
            value => Move::enter(target, value),
        }
    }
}
