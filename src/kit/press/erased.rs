//! Every game that implements [`Publish`] is an [`AnyGame`], with plans and puzzles to match.

use super::record::field;
use crate::kit::*;
use crate::problem::{Problem, Problems, excerpt};
use crate::scene::{Accent, Scene};
use crate::words::{Phrase, Words};
use serde_json::value::RawValue;
use std::{marker::PhantomData, sync::Arc};

/// The [`AnyGame`] of `G`.
pub struct Erased<G>(PhantomData<fn() -> G>);

impl<G: Publish> Erased<G> {
    /// The game, for a list of games.
    pub const GAME: &dyn AnyGame = &Self(PhantomData);

    fn boxed(board: G::Board, difficulty: Option<Difficulty>) -> Box<dyn AnyPuzzle> {
        Box::new(Puzzle::<G> { difficulty, ..Puzzle::ungraded(board) })
    }
}

impl<G: Publish> AnyGame for Erased<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }
    fn tag(&self) -> &'static str {
        G::TAG
    }
    fn levels(&self) -> &'static [Level] {
        G::LEVELS
    }
    fn accent(&self) -> Accent {
        G::ACCENT
    }
    fn settings(&self) -> &'static [Setting] {
        G::SETTINGS
    }
    fn lesson(&self) -> Lesson {
        G::LESSON
    }
    fn variants(&self) -> &'static [Variant] {
        G::VARIANTS
    }
    fn pencil_lesson(&self, ink: Ink) -> Vec<(Scene, Phrase)> {
        G::pencil_lesson(ink)
    }
    fn moves_key(&self) -> Option<&'static str> {
        G::MOVES_KEY
    }
    fn is_unique(&self) -> bool {
        G::UNIQUE
    }
    fn deals(&self) -> bool {
        G::DEALS
    }
    fn picture(&self, name: &str) -> Option<Arc<[u8]>> {
        G::picture(name)
    }
    fn module_words(&self, words: &Words) -> Vec<(&'static str, String)> {
        G::module_words(words)
    }
    fn picture_names(&self) -> Vec<String> {
        G::picture_names()
    }
    fn foreign(&self) -> Vec<&'static str> {
        let written = G::FOREIGN.iter().filter(|format| format.write.is_some());
        written.map(|format| format.name).collect()
    }
    fn plan(&self, request: &Request) -> Result<Box<dyn AnyPlan>, Problems> {
        let difficulty = request.level.difficulty;
        Ok(Box::new(Planned::<G> { plan: G::plan(request)?, difficulty }))
    }
    fn read_code(&self, code: &str) -> Result<Box<dyn AnyPuzzle>, Problem> {
        Ok(Box::new(Puzzle::<G>::read_code(code)?))
    }
    fn read_notation(&self, text: &str) -> Result<Box<dyn AnyPuzzle>, Problem> {
        Ok(Self::boxed(G::read_notation(text)?, None))
    }
    fn read_fragment(&self, text: &str) -> Option<Result<Fragment, Problem>> {
        G::read_fragment(text)
    }
    fn read_board(
        &self,
        board: &RawValue,
        level: Option<&Level>,
    ) -> Result<Box<dyn AnyPuzzle>, Problem> {
        let board = G::read_board(field("board", board)?)?;
        Ok(Self::boxed(board, level.map(|level| level.difficulty)))
    }
    fn read_foreign(
        &self,
        text: &str,
        extent: Extent,
    ) -> Option<Result<Box<dyn AnyPuzzle>, Problem>> {
        let format =
            G::FOREIGN.iter().find(|format| format.extent == extent && (format.claims)(text))?;
        Some((format.read)(text).map(|board| Self::boxed(board, None)))
    }
}

struct Planned<G: Publish> {
    plan: G::Plan,
    difficulty: Difficulty,
}

impl<G: Publish> Planned<G> {
    fn verified(&self, made: Made<G>) -> Result<Verified, Problem> {
        let par = G::PAR.then_some(made.answer.len() as u32);
        let puzzle = Puzzle::<G> { board: made.board, difficulty: Some(self.difficulty), par };
        Verified::replay(puzzle, made.answer, false)
    }

    fn own(puzzle: &Verified) -> &Puzzle<G> {
        let puzzle: &dyn std::any::Any = puzzle.puzzle();
        puzzle.downcast_ref().expect("a plan is given only its own game's puzzles")
    }
}

impl<G: Publish> AnyPlan for Planned<G> {
    fn qualifier(&self) -> Option<&'static str> {
        G::qualifier(&self.plan)
    }

    fn choose(&self, slot: &str, ledger: &Ledger, rng: &mut Rng) -> Hand {
        G::choose(&self.plan, slot, ledger, rng)
    }

    fn hand(&self, puzzle: &Verified) -> Hand {
        G::hand(&self.plan, &Self::own(puzzle).board)
    }

    fn generate(&self, hand: &[Lot], rng: &mut Rng) -> Result<Verified, Problem> {
        self.verified(G::generate(&self.plan, hand, rng)?)
    }

    fn mend(&self, locked: &Verified) -> Result<Option<Verified>, Problem> {
        G::mend(&self.plan, &Self::own(locked).board)?.map(|made| self.verified(made)).transpose()
    }

    fn generate_another(&self, hand: &[Lot], rng: &mut Rng) -> Result<Verified, Problem> {
        self.verified(G::generate_another(&self.plan, hand, rng)?)
    }

    fn material(&self) -> Material {
        G::material(&self.plan)
    }

    fn lock(&self, puzzle: &Verified) -> String {
        G::lock(&self.plan, Self::own(puzzle))
    }

    fn unlock(&self, word: &str) -> Result<Verified, Problem> {
        G::unlock(&self.plan, word).and_then(|puzzle| Verified::promised(&puzzle))
    }
}

impl<G: Publish> AnyPuzzle for Puzzle<G> {
    fn game(&self) -> &'static dyn AnyGame {
        Erased::<G>::GAME
    }
    fn code(&self) -> String {
        Self::code(self)
    }
    fn level(&self) -> Option<&'static Level> {
        self.difficulty.and_then(G::level)
    }
    fn likeness(&self) -> Option<&'static Level> {
        G::likeness(&self.board).and_then(G::level)
    }
    fn size(&self) -> Size {
        G::size(&self.board)
    }
    fn par(&self) -> Option<u32> {
        self.par
    }
    fn diagram(&self) -> String {
        G::diagram(&self.board, &[])
    }
    fn notation(&self) -> String {
        G::write_notation(&self.board)
    }
    fn foreign(&self, name: &str) -> Result<String, Problem> {
        let write =
            G::FOREIGN.iter().find_map(|format| format.write.filter(|_| format.name == name));
        let write =
            write.ok_or_else(|| Problem::new(format!("{} has no {name} format", G::NAME)))?;
        write(&self.board)
    }
    fn variant(&self) -> Option<&'static Variant> {
        G::variant(&self.board)
    }
    fn scramble(&self, rng: &mut Rng) -> Option<Box<dyn AnyPuzzle>> {
        G::scramble(&self.board, rng).map(|board| Erased::<G>::boxed(board, None))
    }
    fn in_words(&self, words: &Words) -> Option<Box<dyn AnyPuzzle>> {
        Some(Box::new(Self { board: G::in_words(&self.board, words)?, ..*self }))
    }
    fn unsolved_record(&self) -> String {
        self.record(None, Some(0), None)
    }

    fn solve(&self) -> Result<Option<Verified>, Problem> {
        let Solved { answer: Some(answer), ambiguous } = G::solve(&self.board)? else {
            return Ok(None);
        };
        let graded = || if ambiguous { None } else { G::grade(&self.board, &answer) };
        let difficulty = self.difficulty.or_else(graded);
        let par = G::PAR.then_some(answer.len() as u32);
        let puzzle = Self { board: self.board.clone(), difficulty, par };
        Verified::replay(puzzle, answer, ambiguous).map(Some)
    }

    fn failure(&self) -> Option<Failure> {
        G::failure(&self.board)
    }

    fn verify(&self, answer: &RawValue) -> Result<Verified, Problem> {
        let answer = G::read_answer(&self.board, field("answer", answer)?)?;
        Verified::replay(self.clone(), answer, false)
    }

    fn cell_named(&self, name: &str) -> Result<Cell, Problem> {
        G::cell_named(&self.board, name.trim()).ok_or_else(|| {
            Problem::new(format!("\"{}\" is not a cell of this board", excerpt(name)))
                .hint("write a column letter and a row number, such as B2")
        })
    }

    fn read_moves(&self, text: &str) -> Result<Vec<String>, Problem> {
        let mut moves = Vec::new();
        let words = text.split([' ', '\t', '\n', ',', ';']).filter(|word| !word.is_empty());
        self.walk(words, |_, step| moves.push(G::write_move(&self.board, step)))?;
        Ok(moves)
    }

    fn table(&self, moves: &[String], pin: Option<Cell>) -> Result<Box<dyn Playable>, Problem> {
        let state = self.walk(moves.iter().map(String::as_str), |_, _| ())?;
        let mut table = Table::at(self.clone(), state);
        if let Some(at) = pin {
            G::plant(&mut table, at)?;
        }
        Ok(Box::new(table))
    }

    fn strip(&self, moves: &[String], most: usize, ink: Ink) -> Result<Vec<Still>, Problem> {
        self.stills(moves, most, ink)
    }
}
