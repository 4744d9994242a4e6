//! The ladder: a puzzle's techniques from simplest to hardest, which solves, grades and explains.

use super::{EMPTY, NO, Value, Values};
use crate::kit::Difficulty;
use crate::words::Phrase;

/// Something that follows about a target, which is given by its index in the board's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Is(usize, Value),
    /// It holds none of these. Puzzles of [`YES`](super::YES) and [`NO`] have no need of this.
    Not(usize, Values),
}

impl Fact {
    pub const fn target(self) -> usize {
        let (Self::Is(target, _) | Self::Not(target, _)) = self;
        target
    }
}

/// What is known cannot all be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

/// What a solver knows of one board: its clues, and whatever has followed from them.
pub trait Knowledge: Clone + 'static {
    /// Simplest first, so that their levels never fall.
    const LADDER: &'static [Technique<Self>];
    /// The hardest techniques that are worth their time between the guesses of a search.
    const SEARCH_WITH: Difficulty = Difficulty::Easy;

    /// What a target holds, or [`EMPTY`] while it is open.
    fn value(&self, target: usize) -> Value;

    /// What a target may still hold.
    fn candidates(&self, target: usize) -> Values {
        match self.value(target) {
            EMPTY => Values::up_to(NO),
            value => Values::only(value),
        }
    }

    /// Takes in a fact that it does not [know](Knowledge::knows). It settles no other target: that
    /// is for a technique, which can say why.
    fn learn(&mut self, fact: Fact) -> Result<(), Contradiction>;

    /// Whether every target is settled, and no rule is broken.
    fn is_solved(&self) -> bool;

    /// Two facts of which just one is true, for a search to try. `None` if nothing is open.
    fn branches(&self) -> Option<[Fact; 2]>;

    fn knows(&self, fact: Fact) -> bool {
        match fact {
            Fact::Is(target, value) => self.value(target) == value,
            Fact::Not(target, values) => self.candidates(target).within(values).is_empty(),
        }
    }
}

/// One way of reasoning.
pub struct Technique<K> {
    /// As `solve --explain` prints it.
    pub name: &'static str,
    /// The easiest level that may need it.
    pub level: Difficulty,
    /// Looks over the board, and hands all that it finds to [`Findings::conclude`].
    pub apply: fn(&mut K, &mut Findings) -> Flow,
}

/// A technique, for a ladder.
pub const fn rung<K>(
    level: Difficulty,
    name: &'static str,
    apply: fn(&mut K, &mut Findings) -> Flow,
) -> Technique<K> {
    Technique { name, level, apply }
}

/// Whether a technique is to go on looking.
pub type Flow = Result<(), Halt>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A reader wanted one step, and has it.
    Explained,
    Contradiction,
}

impl From<Contradiction> for Halt {
    fn from(_: Contradiction) -> Self {
        Self::Contradiction
    }
}

/// Why some facts follow.
pub struct Reason {
    /// A sentence or two, with the conclusion.
    pub say: Phrase,
    /// The places of the layout that show it.
    pub witnesses: Vec<usize>,
    /// The candidates that it turns on, in puzzles that have them.
    pub candidates: Vec<(usize, Values)>,
}

impl Reason {
    pub fn new(say: Phrase, witnesses: Vec<usize>) -> Self {
        Self { say, witnesses, candidates: Vec::new() }
    }
}

/// One use of one technique.
pub struct Deduction {
    pub technique: &'static str,
    pub level: Difficulty,
    pub facts: Vec<Fact>,
    pub reason: Reason,
}

/// Where a technique puts what it finds.
#[derive(Default)]
pub struct Findings {
    has_reader: bool,
    has_progress: bool,
    explained: Option<(Vec<Fact>, Reason)>,
}

impl Findings {
    /// Learns whichever of `facts` are new. `why` sees the board as it was, and is called only if
    /// someone will read it, so that grading builds no phrases.
    pub fn conclude<K: Knowledge>(
        &mut self,
        known: &mut K,
        facts: impl IntoIterator<Item = Fact>,
        why: impl Fn(&K) -> Reason,
    ) -> Flow {
        if self.has_reader {
            return self.explain(known, &mut facts.into_iter(), &why);
        }
        for fact in facts {
            self.learn(known, fact)?;
        }
        Ok(())
    }

    /// Whether the technique has found anything yet. One that is costly can stop there.
    pub fn has_progress(&self) -> bool {
        self.has_progress
    }

    fn learn<K: Knowledge>(&mut self, known: &mut K, fact: Fact) -> Result<(), Contradiction> {
        if known.knows(fact) {
            return Ok(());
        }
        self.has_progress = true;
        known.learn(fact)
    }

    fn explain<K: Knowledge>(
        &mut self,
        known: &mut K,
        facts: &mut dyn Iterator<Item = Fact>,
        why: &dyn Fn(&K) -> Reason,
    ) -> Flow {
        let facts: Vec<_> = facts.filter(|&fact| !known.knows(fact)).collect();
        if facts.is_empty() {
            return Ok(());
        }
        let reason = why(known);
        for &fact in &facts {
            self.learn(known, fact)?;
        }
        self.explained = Some((facts, reason));
        Err(Halt::Explained)
    }
}

/// Where a climb ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Climb {
    /// With the level of the hardest technique that was needed.
    Solved(Difficulty),
    Stuck,
    Contradiction,
}

/// Reasons as far as the techniques up to `top` go, using each only when no simpler one finds
/// anything.
pub fn climb<K: Knowledge>(known: &mut K, top: Difficulty) -> Climb {
    climb_until(known, top, K::is_solved)
}

/// The same, but content as soon as enough is known. A generator that takes a clue from a board
/// which could be solved need only see that clue come back.
pub fn climb_until<K: Knowledge>(
    known: &mut K,
    top: Difficulty,
    is_enough: impl Fn(&K) -> bool,
) -> Climb {
    let (mut hardest, mut rung) = (Difficulty::Easy, 0);
    while !is_enough(known) {
        let Some(technique) = K::LADDER.get(rung).filter(|technique| technique.level <= top) else {
            return Climb::Stuck;
        };
        let mut findings = Findings::default();
        if (technique.apply)(known, &mut findings).is_err() {
            return Climb::Contradiction;
        }
        if findings.has_progress {
            hardest = hardest.max(technique.level);
            rung = 0;
        } else {
            rung += 1;
        }
    }
    Climb::Solved(hardest)
}

/// The level of the hardest technique that a board needs. `None` if the ladder does not solve it.
pub fn grade<K: Knowledge>(mut known: K) -> Option<Difficulty> {
    match climb(&mut known, Difficulty::Expert) {
        Climb::Solved(level) => Some(level),
        Climb::Stuck | Climb::Contradiction => None,
    }
}

/// Makes the simplest deduction that there is, and says why it holds.
pub fn next_deduction<K: Knowledge>(known: &mut K) -> Option<Deduction> {
    for technique in K::LADDER {
        let mut findings = Findings { has_reader: true, ..Findings::default() };
        if (technique.apply)(known, &mut findings).is_err() {
            let (facts, reason) = findings.explained?;
            return Some(Deduction {
                technique: technique.name,
                level: technique.level,
                facts,
                reason,
            });
        }
    }
    None
}
