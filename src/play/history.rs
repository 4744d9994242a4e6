//! What has been done to a board, step by step, and its text in a save.
//!
//! A step is all that one press, key or drag did: its moves, with `+` between them, or a reset.

use crate::kit::Playable;
use crate::kit::board::small_number;

/// The step of a reset. No move is written with a comma.
const RESET: &str = ",";

#[derive(Clone, Default)]
pub struct History {
    /// Those after the first `made` can be redone.
    steps: Vec<String>,
    made: usize,
    undos: u32,
    /// For each reset among the steps, the controls that it cleared.
    cleared: Vec<String>,
}

/// A step that has been undone or redone.
pub enum Retraced {
    Moves(Vec<String>),
    /// With the controls as they were before it.
    Reset(String),
}

impl History {
    pub fn can_undo(&self) -> bool {
        self.made > 0
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.steps.len()
    }

    /// The steps that have been made since the last reset.
    pub fn attempt(&self) -> &[String] {
        let made = &self.steps[..self.made];
        let start = made.iter().rposition(|step| step == RESET).map_or(0, |reset| reset + 1);
        &made[start..]
    }

    /// Adds a move as a new step, or as a part of the last.
    pub fn record(&mut self, written: String, joins_last: bool) {
        self.forget_undone();
        match self.steps.last_mut() {
            Some(last) if joins_last => {
                last.push('+');
                last.push_str(&written);
            }
            _ => self.steps.push(written),
        }
        self.made = self.steps.len();
    }

    pub fn record_reset(&mut self, controls: String) {
        self.record(RESET.to_owned(), false);
        self.cleared.push(controls);
    }

    /// Takes back the last step, which there must be.
    pub fn undo(&mut self) -> Retraced {
        self.made -= 1;
        self.undos = self.undos.saturating_add(1);
        self.step(self.made)
    }

    /// Makes the next step again, which there must be.
    pub fn redo(&mut self) -> Retraced {
        self.made += 1;
        self.step(self.made - 1)
    }

    /// Drops the last step as if it had never been made.
    pub fn withdraw(&mut self) {
        self.made -= 1;
        self.forget_undone();
    }

    pub fn forget_undone(&mut self) {
        if self.can_redo() {
            self.steps.truncate(self.made);
            self.cleared.truncate(self.resets_before(self.made));
        }
    }

    fn resets_before(&self, index: usize) -> usize {
        self.steps[..index].iter().filter(|step| *step == RESET).count()
    }

    fn step(&self, index: usize) -> Retraced {
        match self.steps[index].as_str() {
            RESET => Retraced::Reset(self.cleared[self.resets_before(index)].clone()),
            moves => Retraced::Moves(words(moves, '+')),
        }
    }

    /// Puts a table at the present position, by way of the moves that its board opens with.
    pub fn replay<T: Playable + ?Sized>(&self, table: &mut T, opening: &[String]) {
        replay_attempt(table, opening, self.attempt());
        table.count_undos(self.undos);
    }

    /// Tries every step on a table, those that could be redone too. `None` if one is refused.
    pub fn check<T: Playable + ?Sized>(&self, table: &mut T, opening: &[String]) -> Option<()> {
        let mut attempts = self.steps.split(|step| step == RESET);
        attempts.try_for_each(|steps| replay_attempt(table, opening, steps))
    }

    /// `undos|steps made|controls|steps`, and then a field for each reset. Steps have spaces
    /// between them.
    pub fn write(&self, controls: &str, save: &mut String) {
        for field in [&self.undos.to_string(), &(self.made as u32).to_string(), controls] {
            save.push_str(field);
            save.push('|');
        }
        for (index, step) in self.steps.iter().enumerate() {
            if index > 0 {
                save.push(' ');
            }
            save.push_str(step);
        }
        for controls in &self.cleared {
            save.push('|');
            save.push_str(controls);
        }
    }

    /// Reads the fields of [`History::write`], and gives the controls too.
    pub fn read<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<(Self, &'a str)> {
        let undos = small_number(fields.next()?)?;
        let made = small_number(fields.next()?)? as usize;
        let controls = fields.next()?;
        let steps = words(fields.next()?, ' ');
        let history = Self { steps, made, undos, cleared: fields.map(String::from).collect() };
        let length = history.steps.len();
        let is_whole = made <= length && history.resets_before(length) == history.cleared.len();
        is_whole.then_some((history, controls))
    }
}

fn replay_attempt<T: Playable + ?Sized>(
    table: &mut T,
    opening: &[String],
    steps: &[String],
) -> Option<()> {
    table.rewind();
    for step in opening.iter().chain(steps) {
        for written in step.split('+') {
            table.replay(written)?;
        }
    }
    Some(())
}

/// The parts of a text between separators, less the empty ones.
pub fn words(text: &str, separator: char) -> Vec<String> {
    text.split(separator).filter(|word| !word.is_empty()).map(String::from).collect()
}
