//! Where a hand-made pencil puzzle goes wrong, and the changes that would give it one solution.

use super::{Pencil, PencilPress, Pencilled};
use crate::kit::logic::{Climb, Knowledge, Value, climb, next_deduction};
use crate::kit::{Cell, Difficulty, Failure, Game, Layout, listed};

/// The boards that may be solved in search of a mend, times their targets.
const TRIED_TARGETS: usize = 150_000;
/// How many new clues are tried at each turn, in hope of one that settles everything.
const MOST_TRIED: usize = 8;

/// The small changes that an author could make to a board.
pub trait Amend: Pencil {
    /// Those that may give it a solution, where it has none.
    fn loosened(board: &Self::Board) -> Vec<Amendment<Self::Board>>;

    /// Those that rule out `rival`, and leave `solution` or something very like it.
    fn tightened(
        board: &Self::Board,
        solution: &[Value],
        rival: &[Value],
    ) -> Vec<Amendment<Self::Board>>;
}

/// A board with one thing changed.
pub struct Amendment<B> {
    pub board: B,
    /// The place of the layout where it has changed.
    pub at: Cell,
    /// What to do: `put 5 at C4`.
    pub advice: String,
}

pub fn failure<P: PencilPress>(board: &P::Board) -> Option<Failure> {
    let layout = Pencilled::<P>::layout(board);
    let solutions = P::solutions(board).ok()?;
    let mut cells = match &solutions[..] {
        [one, other] => {
            let differs = |&at: &Cell| one[layout.index(at)] != other[layout.index(at)];
            layout.cells().filter(differs).collect()
        }
        _ => breaking_point::<P>(board, &layout).unwrap_or_default(),
    };
    let is_ambiguous = !solutions.is_empty();
    let mut search = Search { trials: TRIED_TARGETS / layout.size.area() };
    let amendments = search.until_unique::<P>(board, solutions, &cells).unwrap_or_default();
    let cause = if is_ambiguous {
        format!("two of them differ at {}", names(&layout, &cells))
    } else if cells.is_empty() {
        cells.extend(amendments.first().map(|amendment| amendment.at));
        "its clues cannot all be met".to_owned()
    } else {
        format!("reasoning breaks down at {}", names(&layout, &cells))
    };
    let advice: Vec<_> = amendments.iter().map(|amendment| amendment.advice.clone()).collect();
    let mend = match amendments.last() {
        Some(last) => Failure::mended(&advice, &P::write_notation(&last.board)),
        None if is_ambiguous => {
            format!("add or change a clue so that it settles {}", names(&layout, &cells[..1]))
        }
        None => "look for a wrong clue: more than one must change".to_owned(),
    };
    Some(Failure { cells, cause, mend })
}

/// An amendment, and up to two solutions of its board.
type Trial<B> = (Amendment<B>, Vec<Vec<Value>>);

struct Search {
    /// How many more boards may be solved.
    trials: usize,
}

impl Search {
    /// Amends a board again and again, until it has one solution.
    fn until_unique<P: PencilPress>(
        &mut self,
        board: &P::Board,
        mut solutions: Vec<Vec<Value>>,
        trouble: &[Cell],
    ) -> Option<Vec<Amendment<P::Board>>> {
        let mut made: Vec<Amendment<P::Board>> = Vec::new();
        while solutions.len() != 1 {
            let board = made.last().map_or(board, |last| &last.board);
            let (mut choices, most) = match &solutions[..] {
                [one, other] => (P::tightened(board, one, other), MOST_TRIED),
                _ => (P::loosened(board), usize::MAX),
            };
            choices.sort_by_key(|choice| trouble.iter().map(|at| at.distance(choice.at)).min());
            choices.truncate(most);
            let (amendment, left) = self.best::<P>(choices)?;
            made.push(amendment);
            solutions = left;
        }
        Some(made)
    }

    /// The first choice that leaves one solution, or else the first that leaves any.
    fn best<P: PencilPress>(
        &mut self,
        choices: Vec<Amendment<P::Board>>,
    ) -> Option<Trial<P::Board>> {
        let mut solvable = None;
        for choice in choices {
            self.trials = self.trials.checked_sub(1)?;
            let solutions = P::solutions(&choice.board).ok()?;
            match solutions.len() {
                1 => return Some((choice, solutions)),
                2 if solvable.is_none() => solvable = Some((choice, solutions)),
                _ => {}
            }
        }
        solvable
    }
}

/// The clues that clash outright, or else where the ladder meets a contradiction.
fn breaking_point<P: PencilPress>(board: &P::Board, layout: &Layout) -> Option<Vec<Cell>> {
    let clashes = P::clashes(board, &Pencilled::<P>::start(board).entries);
    if !clashes.is_empty() {
        return Some(clashes);
    }
    let mut known = P::known(board).ok()?;
    if climb(&mut known.clone(), Difficulty::Expert) != Climb::Contradiction {
        return None;
    }
    let mut last_settled = None;
    while let Some(deduction) = next_deduction(&mut known) {
        last_settled = deduction.facts.last().map(|fact| layout.size.cell(fact.target()));
    }
    let is_barren =
        |&at: &Cell| layout.is_target(at) && known.candidates(layout.index(at)).is_empty();
    Some(vec![layout.cells().find(is_barren).or(last_settled)?])
}

fn names(layout: &Layout, cells: &[Cell]) -> String {
    listed(&cells.iter().map(|&at| layout.feature(at).name()).collect::<Vec<_>>())
}
