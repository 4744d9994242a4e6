//! A walkthrough as pictures, for paper and for a page without JavaScript.

use super::Exhibit;
use crate::kit::{Playable, Status, Step};
use crate::problem::{Place, Problem, counted};
use crate::project::label;
use crate::scene::Scene;
use crate::words::Phrase;

/// The witnesses and numbers of more steps than this in one picture would only be a tangle.
const MOST_TOLD_APART: usize = 3;

/// One picture of a walkthrough.
pub struct Stage {
    /// The position before its steps, with their cells and witnesses marked.
    pub scene: Scene,
    /// The number of its first step. `None` for the last picture, which is of the solved board.
    pub number: Option<usize>,
    /// The reason for each of its steps, or the author's note.
    pub says: Vec<Phrase>,
}

impl Exhibit {
    /// The solve in at most `most` pictures and then the solved board. Where it has more steps than
    /// that, each picture has several. Empty unless the exhibit is a walkthrough.
    pub fn walkthrough(&self, most: usize) -> Result<Vec<Stage>, Problem> {
        if self.steps.is_empty() {
            return Ok(Vec::new());
        }
        let (mut table, mut stages) = (self.table()?, Vec::new());
        let layout = table.facts().layout;
        let note = |index: usize, usual: &Phrase| {
            let note = self.notes.get(index).filter(|note| !note.is_empty());
            note.map_or_else(|| usual.clone(), |note| note.clone().into())
        };
        let stride = self.steps.len().div_ceil(most.max(1));
        for (first, steps) in (0..).step_by(stride).zip(self.steps.chunks(stride)) {
            if stride == 1 {
                // Some games draw a part of their reasoning only while a hint is up.
                table.hint();
            }
            let mut scene = self.annotated(&*table);
            table.clear_controls();
            for step in steps {
                let is_clear = steps.len() <= MOST_TOLD_APART;
                scene.add(if is_clear { step.picture(&layout) } else { layout.marks(&step.cells) });
            }
            if (2..=MOST_TOLD_APART).contains(&steps.len()) {
                for (number, step) in (first + 1..).zip(steps) {
                    let numbered = step
                        .cells
                        .first()
                        .map(|&at| label(&number.to_string(), at, &layout, &scene));
                    scene.add(numbered.unwrap_or_default());
                }
            }
            let says = (first..).zip(steps).map(|(index, step)| note(index, &step.say)).collect();
            stages.push(Stage { scene, number: Some(first + 1), says });
            for made in steps.iter().flat_map(|step| &step.moves) {
                table.replay(made);
            }
        }
        let says = vec![note(self.steps.len(), &table.won())];
        stages.push(Stage { scene: self.annotated(&*table), number: None, says });
        Ok(stages)
    }
}

/// The steps from where a table stands, once they are seen to end in a win.
pub(super) fn steps(
    mut table: Box<dyn Playable>,
    (notes, place): &(Vec<String>, Place),
) -> Result<Vec<Step>, Problem> {
    let steps = Step::all(&mut *table);
    if steps.is_empty() || table.status() != Status::Won {
        return Err(Problem::new("no solve leads on from this position to a win")
            .hint("a walkthrough starts after `moves`: leave out the wrong ones, or the last"));
    }
    // One more may go under the solved board.
    if notes.len() > steps.len() + 1 {
        let (given, taken) = (counted(notes.len(), "note"), counted(steps.len(), "step"));
        return Err(Problem::new(format!("there are {given}, but the solve takes {taken}"))
            .hint("give one for each step, and at most one more for the solved board")
            .at(place));
    }
    Ok(steps)
}
