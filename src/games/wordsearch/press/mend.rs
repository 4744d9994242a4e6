//! Carries a typo that the author has mended into the one locked puzzle that had it.

use super::plan::Plan;
use crate::games::wordsearch::board::{Board, Word};
use crate::kit::Rng;
use crate::problem::Problem;
use xxhash_rust::xxh3::xxh3_64;

/// The most letters added, dropped, changed or swapped in mending one word.
const MOST_SLIPS: usize = 2;

/// `None` if the board is as its portion now stands, or differs by more than slips: a puzzle whose
/// words were replaced or deleted stays as it was published.
pub fn mend(plan: &Plan, locked: &Board) -> Result<Option<Board>, Problem> {
    let Some(portion) =
        plan.likest(locked).filter(|portion| portion.words.len() == locked.words.len())
    else {
        return Ok(None);
    };
    let now = |old: &Word| portion.words.iter().find(|word| word.spelt == old.spelt);
    let is_new = |word: &&Word| !locked.words.iter().any(|old| old.spelt == word.spelt);
    let was_slip = |old: &Word| {
        let slips = |word: &Word| strsim::generic_damerau_levenshtein(&old.spelt, &word.spelt);
        portion.words.iter().filter(is_new).any(|word| slips(word) <= MOST_SLIPS)
    };
    let mut gone = locked.words.iter().filter(|old| now(old).is_none()).peekable();
    if gone.peek().is_some() {
        let mut rng = Rng::new(xxh3_64(String::from_iter(&locked.letters).as_bytes()));
        return gone.all(was_slip).then(|| plan.lay_out(portion, &mut rng)).transpose();
    }
    // Only the title or the bank differs, so the grid stays.
    let mut board = Board { title: portion.title.clone(), ..locked.clone() };
    for word in &mut board.words {
        word.shown = now(word).map_or(word.shown.clone(), |typed| typed.shown.clone());
    }
    Ok((board != *locked).then_some(board))
}
