//! Games, plans and puzzles with their types erased, so that nothing above `games` is generic or
//! knows which games there are.

use super::publish::{Material, Publish};
use super::verified::Verified;
use super::*;
use crate::problem::{Problem, Problems, excerpt};
use crate::scene::{Accent, Scene};
use crate::words::Phrase;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use std::{marker::PhantomData, sync::Arc};

/// One of the games. Methods named as in [`Publish`] do as it says.
pub trait AnyGame: Sync {
    fn name(&self) -> &'static str;
    fn tag(&self) -> &'static str;
    fn levels(&self) -> &'static [Level];
    fn accent(&self) -> Accent;
    fn settings(&self) -> &'static [Setting];
    fn lesson(&self) -> Lesson;
    fn pencil_lesson(&self, ink: Ink) -> Vec<(Scene, Phrase)>;
    fn is_unique(&self) -> bool;
    fn deals(&self) -> bool;
    fn picture(&self, name: &str) -> Option<Arc<[u8]>>;
    fn picture_names(&self) -> Vec<String>;
    /// The name of its foreign format.
    fn foreign(&self) -> Option<&'static str>;
    fn plan(&self, request: &Request) -> Result<Box<dyn AnyPlan>, Problems>;
    fn read_code(&self, code: &str) -> Result<Box<dyn AnyPuzzle>, Problem>;
    fn read_notation(&self, text: &str) -> Result<Box<dyn AnyPuzzle>, Problem>;
    /// Reads a record's `board`.
    fn read_board(
        &self,
        board: &RawValue,
        level: Option<&Level>,
    ) -> Result<Box<dyn AnyPuzzle>, Problem>;
    /// `None` if the line is not in its foreign format.
    fn read_foreign(&self, line: &str) -> Option<Result<Box<dyn AnyPuzzle>, Problem>>;
}

impl PartialEq for dyn AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

/// A checked request.
pub trait AnyPlan: Send + Sync {
    fn generate(&self, rng: &mut Rng) -> Result<Verified, Problem>;
    fn material(&self) -> Material;
    /// What the lock keeps of a puzzle that this plan made.
    fn lock(&self, puzzle: &Verified) -> String;
    /// Solves and verifies what the lock kept.
    fn unlock(&self, word: &str) -> Result<Verified, Problem>;
}

/// A well-formed puzzle, which may have any number of solutions.
pub trait AnyPuzzle: Send + Sync + std::any::Any {
    /// Its game.
    fn game(&self) -> &'static dyn AnyGame;
    /// One URL-safe word that holds the puzzle, and no answer.
    fn code(&self) -> String;
    /// Its difficulty, unless it fits none.
    fn level(&self) -> Option<&'static Level>;
    /// Its columns and rows.
    fn size(&self) -> Size;
    /// The least number of moves, in games that count it.
    fn par(&self) -> Option<u32>;
    /// The board as `generate --format text` prints it.
    fn notation(&self) -> String;
    /// The puzzle in its game's foreign format.
    fn foreign(&self) -> Option<String>;
    /// The record of a puzzle that has no answer.
    fn unsolved_record(&self) -> String;
    /// Solves and verifies. `None` if there is no solution.
    fn solve(&self) -> Result<Option<Verified>, Problem>;
    /// Replays a record's `answer`.
    fn verify(&self, answer: &RawValue) -> Result<Verified, Problem>;
    /// The cell that people call `name`.
    fn cell_named(&self, name: &str) -> Result<Cell, Problem>;
    /// Reads a list of moves as people type it, checks that each is legal, and respells them.
    fn read_moves(&self, text: &str) -> Result<Vec<String>, Problem>;
    /// The puzzle in play, after moves from [`AnyPuzzle::read_moves`] and with a pin planted.
    fn table(&self, moves: &[String], pin: Option<Cell>) -> Result<Box<dyn Playable>, Problem>;
    /// At most `most` pictures of these moves, from the start to the end.
    fn strip(&self, moves: &[String], most: usize, ink: Ink) -> Result<Vec<Still>, Problem>;
}

/// One picture of a strip.
pub struct Still {
    pub scene: Scene,
    /// Which moves lead from this picture to the next. The last picture has none.
    pub moves: std::ops::Range<usize>,
}

/// The [`AnyGame`] of `G`.
pub(super) struct Erased<G>(pub PhantomData<fn() -> G>);

impl<G: Publish> Erased<G> {
    fn boxed(board: G::Board, difficulty: Option<Difficulty>) -> Box<dyn AnyPuzzle> {
        Box::new(Puzzle::<G> { board, difficulty, par: None })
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
    fn pencil_lesson(&self, ink: Ink) -> Vec<(Scene, Phrase)> {
        G::pencil_lesson(ink)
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
    fn picture_names(&self) -> Vec<String> {
        G::picture_names()
    }
    fn foreign(&self) -> Option<&'static str> {
        G::FOREIGN.map(|format| format.name)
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
    fn read_board(
        &self,
        board: &RawValue,
        level: Option<&Level>,
    ) -> Result<Box<dyn AnyPuzzle>, Problem> {
        let board = G::read_board(field("board", board)?)?;
        Ok(Self::boxed(board, level.map(|level| level.difficulty)))
    }
    fn read_foreign(&self, line: &str) -> Option<Result<Box<dyn AnyPuzzle>, Problem>> {
        let format = G::FOREIGN.filter(|format| (format.claims)(line))?;
        Some((format.read)(line).map(|board| Self::boxed(board, None)))
    }
}

fn field<T: DeserializeOwned>(name: &str, json: &RawValue) -> Result<T, Problem> {
    serde_json::from_str(json.get()).map_err(|error| record::problem(name, &error))
}

struct Planned<G: Publish> {
    plan: G::Plan,
    difficulty: Difficulty,
}

impl<G: Publish> AnyPlan for Planned<G> {
    fn generate(&self, rng: &mut Rng) -> Result<Verified, Problem> {
        let made = G::generate(&self.plan, rng)?;
        let par = G::PAR.then_some(made.answer.len() as u32);
        let puzzle = Puzzle::<G> { board: made.board, difficulty: Some(self.difficulty), par };
        Verified::replay(puzzle, made.answer, false)
    }

    fn material(&self) -> Material {
        G::material(&self.plan)
    }

    fn lock(&self, puzzle: &Verified) -> String {
        let puzzle: &dyn std::any::Any = puzzle.puzzle();
        G::lock(&self.plan, puzzle.downcast_ref().expect("a plan locks its own game's puzzles"))
    }

    fn unlock(&self, word: &str) -> Result<Verified, Problem> {
        G::unlock(&self.plan, word).and_then(|puzzle| Verified::promised(&puzzle))
    }
}

impl<G: Publish> Puzzle<G> {
    /// Reads a code, or says what is wrong with it.
    pub fn read_code(code: &str) -> Result<Self, Problem> {
        Self::decode(code).ok_or_else(|| match code.as_bytes().get(2) {
            Some(version) if version.is_ascii_digit() && *version > code::VERSION => {
                Problem::new("this code is of a newer format").hint("upgrade puzzlefolio")
            }
            _ => Problem::new(format!("the {} code \"{}\" is damaged", G::NAME, excerpt(code)))
                .hint("copy it again, whole and with its capitals"),
        })
    }

    /// Parses written moves, and calls `seen` with the state before each.
    pub(super) fn walk<'a>(
        &self,
        moves: impl IntoIterator<Item = &'a str>,
        mut seen: impl FnMut(&G::State, &G::Move),
    ) -> Result<G::State, Problem> {
        let mut state = G::start(&self.board);
        for (index, text) in moves.into_iter().enumerate() {
            let step = G::read_move(&self.board, text).ok_or_else(|| {
                let example = G::LESSON.steps.iter().flat_map(|step| step.moves.split(' ')).next();
                Problem::new(format!("\"{}\" is not a move on this board", excerpt(text)))
                    .hint(format!("a {} move looks like {}", G::NAME, example.unwrap_or_default()))
            })?;
            seen(&state, &step);
            verified::apply::<G>(&self.board, &mut state, &step, index)?;
        }
        Ok(state)
    }

    /// The puzzle's line of JSON.
    pub(super) fn record(&self, answer: Option<&[G::Move]>, solutions: Option<u8>) -> String {
        #[derive(Serialize)]
        struct Record<'a, B, A> {
            code: String,
            game: &'a str,
            difficulty: Option<&'a str>,
            board: B,
            answer: Option<A>,
            #[serde(skip_serializing_if = "Option::is_none")]
            par: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            solutions: Option<u8>,
        }
        serde_json::to_string(&Record {
            code: self.code(),
            game: G::NAME,
            difficulty: self.level().map(|level| level.name),
            board: G::write_board(&self.board),
            answer: answer.map(|answer| G::write_answer(&self.board, answer)),
            par: self.par.filter(|_| answer.is_some()),
            solutions: solutions.filter(|_| G::UNIQUE),
        })
        .expect("records have only string keys")
    }
}

impl<G: Publish> AnyPuzzle for Puzzle<G> {
    fn game(&self) -> &'static dyn AnyGame {
        &Erased::<G>(PhantomData)
    }
    fn code(&self) -> String {
        Self::code(self)
    }
    fn level(&self) -> Option<&'static Level> {
        self.difficulty.and_then(G::level)
    }
    fn size(&self) -> Size {
        G::size(&self.board)
    }
    fn par(&self) -> Option<u32> {
        self.par
    }
    fn notation(&self) -> String {
        G::write_notation(&self.board)
    }
    fn foreign(&self) -> Option<String> {
        G::FOREIGN.map(|format| (format.write)(&self.board))
    }
    fn unsolved_record(&self) -> String {
        self.record(None, Some(0))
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
        pin.map_or(Ok(()), |at| G::plant(&mut table, at))?;
        Ok(Box::new(table))
    }

    fn strip(&self, moves: &[String], most: usize, ink: Ink) -> Result<Vec<Still>, Problem> {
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
