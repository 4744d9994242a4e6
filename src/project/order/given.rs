//! A board that an author made or picked, in place of a generated one.

use super::{Order, Recipe, Seed};
use crate::kit::{AnyPuzzle, Request, Rng, Status, Verified};
use crate::problem::{Place, Problem, Problems};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

/// One board, as the author wrote it.
#[derive(Clone)]
pub struct Given {
    /// The board.
    pub puzzle: Arc<dyn AnyPuzzle>,
    /// Where it is written.
    pub place: Place,
}

impl Given {
    /// Whether there is nothing left to do on it.
    pub fn starts_solved(&self) -> bool {
        self.puzzle.table(&[], None).is_ok_and(|table| table.status() == Status::Won)
    }

    /// A number that stands for the board.
    pub fn digest(&self) -> u64 {
        xxh3_64(self.puzzle.code().as_bytes())
    }

    /// The puzzle to publish. A board that starts solved is scrambled, in games where that makes
    /// a puzzle of it.
    pub fn verify(&self) -> Result<Verified, Problem> {
        let verified = match self.starts_solved() {
            true => self.scrambled().and_then(|puzzle| Verified::promised(puzzle.as_ref())),
            false => Verified::promised(self.puzzle.as_ref()),
        };
        verified.map_err(|problem| problem.at(&self.place))
    }

    fn scrambled(&self) -> Result<Box<dyn AnyPuzzle>, Problem> {
        self.puzzle.scramble(&mut Rng::new(self.digest())).ok_or_else(|| {
            Problem::new(format!("this {} board starts solved", self.puzzle.game().name()))
                .hint("give the board as a reader first sees it; only a figure may show it solved")
        })
    }

    /// The name under which its scramble is locked, where it has no slot of its own.
    pub fn scramble_name(&self) -> String {
        format!("embed/{}/scrambled-{:016x}", self.puzzle.game().name(), self.digest())
    }

    /// An order for that scramble, if it starts solved. Any other board needs no lock, since the
    /// author's own file holds it whole.
    pub fn scramble_order(&self) -> Result<Option<Order>, Problems> {
        if !self.starts_solved() {
            return Ok(None);
        }
        Ok(Some(Order::of_given(self.scramble_name(), vec![self.clone()], None)?))
    }
}

impl Order {
    /// An order for these boards, of which there is at least one, numbered from 1. Its recipe makes
    /// nothing, and only says which game and level they pass for.
    pub(in crate::project) fn of_given(
        name: String,
        boards: Vec<Given>,
        difficulty: Option<&str>,
    ) -> Result<Self, Problems> {
        let Given { puzzle, place } = boards[0].clone();
        let game = puzzle.game();
        let named = difficulty.map(|name| game.level_named(name)).transpose();
        let named = named.map_err(|problem| problem.about("difficulty"))?;
        let level = named.or(puzzle.level()).map_or_else(|| game.level_named("medium"), Ok)?;
        let recipe = Recipe::new(game, Request::new(level))?;
        let order = Self::new(name, boards.len(), recipe, Seed::Project(String::new()), place);
        let given = order.slots.iter().cloned().zip(boards).collect();
        Ok(Self { given: Arc::new(given), ..order })
    }
}
