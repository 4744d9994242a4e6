//! Lists of moves, followed one at a time: to check them, and to draw them as a strip.

use crate::kit::{Game, Ink, Publish, Puzzle, Still};
use crate::problem::{Problem, excerpt};
use crate::words::Words;

impl<G: Publish> Puzzle<G> {
    /// Parses written moves, and calls `seen` with the state before each.
    pub(super) fn walk<'a>(
        &self,
        moves: impl IntoIterator<Item = &'a str>,
        mut seen: impl FnMut(&G::State, &G::Move),
    ) -> Result<G::State, Problem> {
        let mut state = G::start(&self.board);
        for (index, text) in moves.into_iter().enumerate() {
            let step = G::read_move(&self.board, text).ok_or_else(|| {
                Problem::new(format!("\"{}\" is not a move on this board", excerpt(text))).hint(
                    format!(
                        "a {} move looks like {}",
                        G::NAME,
                        example_move::<G>().unwrap_or_default()
                    ),
                )
            })?;
            seen(&state, &step);
            apply::<G>(&self.board, &mut state, &step, index)?;
        }
        Ok(state)
    }

    /// As [`AnyPuzzle::strip`](super::AnyPuzzle::strip) says.
    pub(super) fn stills(
        &self,
        moves: &[String],
        most: usize,
        ink: Ink,
    ) -> Result<Vec<Still>, Problem> {
        let stride = moves.len().div_ceil(most.max(2) - 1).max(1);
        let (mut stills, mut made) = (Vec::new(), 0);
        let end = self.walk(moves.iter().map(String::as_str), |state, step| {
            if made % stride == 0 {
                let scene = G::still(&self.board, state, (stride == 1).then_some(step), ink);
                stills.push(Still { scene, moves: made..moves.len().min(made + stride) });
            }
            made += 1;
        })?;
        stills.push(Still { scene: G::still(&self.board, &end, None, ink), moves: made..made });
        Ok(stills)
    }
}

/// The first move of the answer to a game's lesson.
fn example_move<G: Game>() -> Option<String> {
    let board = Puzzle::<G>::decode(G::LESSON.code)?.board;
    Some(G::write_move(&board, G::reveal(&board)?.first()?))
}

/// Makes the move at `index` of a list, and says which one it was if the rules refuse it.
pub(super) fn apply<G: Game>(
    board: &G::Board,
    state: &mut G::State,
    step: &G::Move,
    index: usize,
) -> Result<(), Problem> {
    G::apply(board, state, step).map_err(|reason| {
        let (step, reason) = (G::write_move(board, step), Words::built_in("en").say(&reason));
        Problem::new(format!("move {} ({step}) is refused: {reason}", index + 1))
    })
}
