//! Makes a puzzle backwards: draws a line, numbers it until the direct deductions find it, and
//! takes away every number that the level's deductions can do without.

use super::grade::reach;
use super::line::Line;
use crate::games::twinline::Twinline;
use crate::games::twinline::board::{Board, LARGEST};
use crate::games::twinline::deduce::{Deductions, Links, NO_LINKS, Reach};
use crate::games::twinline::fold::{Fold, FoldedCell};
use crate::games::twinline::rules::{Edge, Move};
use crate::games::twinline::sides::Sides;
use crate::kit::refusal::found_none;
use crate::kit::{Cell, Difficulty, Level, Made, Request, Rng};
use crate::problem::Problem;

/// The side of the smallest board that is generated.
const SMALLEST: i32 = 6;
/// How many numbers an easy board has that it does not need.
const GIVEN_BACK: usize = 2;
/// Stirs of the line and edges drawn, before the generator gives up.
const BUDGET: u64 = 100_000_000;

pub struct Plan {
    fold: Fold,
    level: &'static Level,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, Problem> {
        let size = request.size();
        let fault = if size.cols != size.rows {
            "is not square"
        } else if size.cols % 2 != 0 {
            "is odd, so its middle cell would be its own twin"
        } else if size.cols < SMALLEST {
            "is too small"
        } else if size.cols > LARGEST {
            "is too large"
        } else {
            return Ok(Self { fold: Fold::new(size.cols), level: request.level });
        };
        Err(Problem::new(format!("a twinline board of {size} {fault}"))
            .hint("use 6x6, 8x8, 10x10, 12x12 or 14x14")
            .about("size"))
    }

    /// A puzzle, and how many steps it took.
    pub fn generate(&self, rng: &mut Rng) -> Result<(Made<Twinline>, u64), Problem> {
        let (mut line, mut deduced) = (Line::snake(&self.fold), 0);
        while line.steps + deduced < BUDGET {
            line.stir(rng);
            if !line.is_spread() {
                continue;
            }
            let mut draft = Draft::new(&self.fold, &line.cells);
            let fits = draft.number(self.level.difficulty, rng);
            deduced += draft.steps;
            if fits {
                return Ok((draft.made(), line.steps + deduced));
            }
        }
        Err(found_none::<Twinline>(self.level, self.fold.size))
    }
}

/// A line, and which of its cells have numbers so far.
struct Draft<'a> {
    fold: &'a Fold,
    line: &'a [FoldedCell],
    numbers: Vec<FoldedCell>,
    /// Each pair's place along the line.
    places: Vec<usize>,
    /// The line's edges, once the deductions have found them.
    links: Links,
    steps: u64,
}

impl<'a> Draft<'a> {
    fn new(fold: &'a Fold, line: &'a [FoldedCell]) -> Self {
        let mut places = vec![0; line.len()];
        line.iter().enumerate().for_each(|(place, folded)| places[folded.pair()] = place);
        let numbers = vec![line[0], line[line.len() - 1]];
        Self { fold, line, numbers, places, links: NO_LINKS, steps: 0 }
    }

    /// Chooses the numbers, and says whether the puzzle is as hard as it should be.
    fn number(&mut self, difficulty: Difficulty, rng: &mut Rng) -> bool {
        self.add_until_solved(rng);
        // Direct deductions cost far less than suppositions, so they thin the numbers first.
        self.thin(0, rng);
        let easier = match difficulty {
            Difficulty::Medium => return true,
            Difficulty::Relief | Difficulty::Easy => {
                return (0..GIVEN_BACK).all(|_| self.add_one(|_| true, rng));
            }
            Difficulty::Hard => Difficulty::Medium,
            Difficulty::Expert => Difficulty::Hard,
        };
        self.thin(reach(difficulty), rng);
        !self.deduce(reach(easier)).is_finished()
    }

    fn deduce(&mut self, reach: Reach) -> Deductions<'a> {
        const SOUND: &str = "no deduction contradicts the line that the numbers lie on";
        let mut known = Deductions::new(self.fold, &self.numbers).expect(SOUND);
        known.deduce(reach, &self.links).expect(SOUND);
        self.steps += known.steps;
        known
    }

    /// Numbers a cell where the direct deductions stall, until they do not.
    fn add_until_solved(&mut self, rng: &mut Rng) {
        loop {
            let known = self.deduce(0);
            if !self.add_one(|folded| known.open(folded.pair()) != Sides::NONE, rng) {
                self.links = known.links;
                return;
            }
        }
    }

    /// Numbers one of the bare cells that are `wanted`, if there are any.
    fn add_one(&mut self, wanted: impl Fn(FoldedCell) -> bool, rng: &mut Rng) -> bool {
        let mut numbers = self.numbers.iter().peekable();
        let bare = self.line.iter().filter(|folded| numbers.next_if_eq(folded).is_none());
        let mut choices = Vec::with_capacity(self.line.len());
        choices.extend(bare.filter(|&&folded| wanted(folded)));
        let Some(&folded) = rng.pick(&choices) else { return false };
        self.insert(folded);
        true
    }

    fn insert(&mut self, folded: FoldedCell) {
        let place = |folded: &FoldedCell| self.places[folded.pair()];
        let index = self.numbers.partition_point(|number| place(number) < place(&folded));
        self.numbers.insert(index, folded);
    }

    /// Takes away each number in turn, and puts it back unless the deductions still finish.
    fn thin(&mut self, reach: Reach, rng: &mut Rng) {
        let mut inner = self.numbers[1..self.numbers.len() - 1].to_vec();
        rng.shuffle(&mut inner);
        for folded in inner {
            self.numbers.retain(|&number| number != folded);
            if !self.deduce(reach).is_finished() {
                self.insert(folded);
            }
        }
    }

    fn made(&self) -> Made<Twinline> {
        let cells = |cells: &[FoldedCell]| -> Vec<Cell> {
            cells.iter().map(|&folded| self.fold.cell(folded)).collect()
        };
        let board = Board::new(self.fold.size.cols, &cells(&self.numbers));
        let line = cells(self.line);
        let edges = line.windows(2).filter_map(|step| Edge::between(step[0], step[1]));
        let board = board.expect("numbers along a line make a board");
        Made { board, answer: edges.map(Move::Draw).collect() }
    }
}
