//! A worked example's steps: a picture of each, with its reason.

use crate::kit::{Ink, Step, Verified};
use crate::problem::Problem;
use crate::scene::Scene;
use crate::words::Phrase;

/// The most that a lesson shows. The example's answer stands for the rest.
const MOST: usize = 6;

pub fn pictures(example: &Verified, ink: Ink) -> Result<Vec<(Scene, Phrase)>, Problem> {
    let steps = example.steps()?;
    if let Some(mut own) = example.paper_steps(&steps, ink) {
        own.truncate(MOST);
        return Ok(own);
    }
    let layout = example.table(&[], None)?.facts().layout;
    let picture = |index: usize| {
        let moves: Vec<_> = steps[..=index].iter().flat_map(|step| step.moves.clone()).collect();
        let mut scene =
            example.strip(&moves, 2, ink)?.pop().map(|still| still.scene).unwrap_or_default();
        scene.add(steps[index].picture(&layout));
        Ok((scene, steps[index].say.clone()))
    };
    chosen(&steps).into_iter().map(picture).collect()
}

/// The first use of each technique, and then the earliest of the others, in their order.
fn chosen(steps: &[Step]) -> Vec<usize> {
    let is_repeat =
        |index: usize| steps[..index].iter().any(|step| step.technique == steps[index].technique);
    let mut indices: Vec<_> = (0..steps.len()).collect();
    indices.sort_by_key(|&index| is_repeat(index));
    indices.truncate(MOST);
    indices.sort();
    indices
}
