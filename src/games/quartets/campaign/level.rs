//! What each level asks and pays, and how it is dealt to a player who has failed it.

use crate::games::quartets::generate::{Shape, Tier};
use crate::games::quartets::library::{self, pick};
use crate::games::quartets::rules::MOST_ROWS;
use crate::games::quartets::{Quartets, solve};
use crate::kit::{Difficulty, Puzzle, Rng};

/// From this many fails, a level is dealt as an easier tier and has a clue at no cost.
pub const MOST_HELP: u32 = 3;

/// A level's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level(pub u32);

impl Level {
    pub const LAST: Self = Self(1000);

    /// Ten levels make a collection. The first is 1.
    fn collection(self) -> u32 {
        self.0.div_ceil(10)
    }

    /// The difficulty of its place in a collection.
    fn place(self) -> Difficulty {
        match self.0 % 10 {
            1 => Difficulty::Relief,
            2 | 6 => Difficulty::Easy,
            3 | 4 | 7 => Difficulty::Medium,
            5 | 8 | 9 => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }

    pub fn difficulty(self) -> Difficulty {
        if self.collection() <= 3 { self.place().min(Difficulty::Medium) } else { self.place() }
    }

    /// The coins for a win.
    pub fn prize(self) -> u32 {
        match self.place() {
            Difficulty::Expert => 60,
            Difficulty::Hard => 40,
            _ => 20,
        }
    }

    /// The limit of its own tier, whatever the help: one worked out from a kinder deal would leave
    /// less room for mistakes, not more.
    pub fn limit(self) -> u32 {
        let tier = Tier::of(self.difficulty());
        tier.shape(MOST_ROWS).needed() + tier.allowance
    }

    /// Rises a step each time the collections double, so that it is felt early.
    pub fn slyness(self) -> usize {
        Tier::of(self.difficulty()).slyness / 2 + self.collection().ilog2() as usize
    }

    /// Its head starts after so many fails.
    pub fn shape(self, fails: u32) -> Shape {
        let easier = usize::from(fails >= MOST_HELP);
        let difficulty = Difficulty::ALL[(self.difficulty() as usize).saturating_sub(easier)];
        let mut shape = Tier::of(difficulty).shape(MOST_ROWS);
        let promote = |shape: &mut Shape| {
            shape.pairs -= 1;
            shape.triples += 1;
        };
        if fails >= 1 {
            promote(&mut shape);
        }
        if fails >= 2 {
            if shape.triples + shape.pairs < shape.rows {
                shape.pairs += 1;
            } else {
                promote(&mut shape);
            }
        }
        shape
    }

    /// A new board for it, with `extra` moves beyond its limit.
    pub fn deal(self, fails: u32, extra: u32, rng: &mut Rng) -> Option<Puzzle<Quartets>> {
        let mut order = pick::usable(true, library::has_puns());
        order.iter_mut().for_each(|numbers| rng.shuffle(numbers));
        let in_order = |hardness: usize| order[hardness].iter().copied();
        let numbers = pick::groups(in_order, |_| true, MOST_ROWS, self.slyness());
        let groups = numbers.into_iter().map(|number| library::all()[number].clone()).collect();
        let board = self.shape(fails).deal(groups, self.limit() + extra, rng)?;
        let par = Some(solve::shortest(&board.tiles).len() as u32);
        Some(Puzzle { board, difficulty: Some(self.difficulty()), par })
    }
}
