//! Lays words in a grid, fills the rest, and changes the filler until nothing is there by chance.

use super::offensive::Offensive;
use crate::games::wordsearch::board::{Board, Word};
use crate::games::wordsearch::run::{DIRECTIONS, Run, onward};
use crate::kit::{Cell, Difficulty, Rng, Size};

/// How many times the words may be laid afresh, and how often one grid's filler may be changed.
const LAYINGS: usize = 300;
const REFILLS: usize = 60;
/// How many words in a hundred look for one to cross. If all did, they would huddle together.
const CROSSING: usize = 55;
const BLANK: char = ' ';

/// How many of the [`DIRECTIONS`] a level uses.
pub fn directions(difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Relief | Difficulty::Easy => 2,
        Difficulty::Medium => 4,
        Difficulty::Hard | Difficulty::Expert => 8,
    }
}

/// All that a grid is made from.
#[derive(Clone, Copy)]
pub struct Makings<'a> {
    pub size: Size,
    pub difficulty: Difficulty,
    pub title: &'a str,
    pub words: &'a [Word],
    pub filler: &'a [char],
    pub offensive: &'a Offensive,
}

impl Makings<'_> {
    /// `None` if the words will not fit.
    pub fn generate(&self, rng: &mut Rng) -> Option<Board> {
        let mut words = self.words.to_vec();
        words.sort_by(|a, b| a.spelt.cmp(&b.spelt));
        for laying in 0..LAYINGS {
            // Words that would not fit are packed by making every one of them cross.
            let crossing = if laying < 3 { CROSSING } else { 100 };
            // Only words that fit in no other way may crowd into some directions, or not cross.
            let is_strict = laying < LAYINGS * 2 / 3;
            let Some((mut grid, homes)) = self.lay(&words, crossing, is_strict, rng) else {
                continue;
            };
            let spare: Vec<_> = grid.letters.iter().map(|&letter| letter == BLANK).collect();
            if self.difficulty == Difficulty::Expert {
                self.add_near_misses(&mut grid, rng);
            }
            let fill = |letter| {
                if letter == BLANK { self.filler[rng.below(self.filler.len())] } else { letter }
            };
            let letters = grid.letters.into_iter().map(fill).collect();
            let mut board = Board {
                size: self.size,
                letters,
                title: self.title.to_owned(),
                words: words.clone(),
            };
            if self.clean(&mut board, &homes, &spare, rng) {
                return Some(board);
            }
        }
        None
    }

    /// Places the words, longest first, each in the least used direction that has room for it.
    fn lay(
        &self,
        words: &[Word],
        crossing: usize,
        is_strict: bool,
        rng: &mut Rng,
    ) -> Option<(Grid, Vec<Run>)> {
        let mut order: Vec<_> = (0..words.len()).collect();
        rng.shuffle(&mut order);
        order.sort_by_key(|&word| std::cmp::Reverse(words[word].spelt.len()));
        let mut turns: Vec<_> =
            (0..directions(self.difficulty)).map(|direction| (0, direction)).collect();
        let (mut grid, mut homes) = (Grid::new(self.size), vec![None; words.len()]);
        for word in order {
            let letters = &words[word].spelt;
            rng.shuffle(&mut turns);
            turns.sort_by_key(|&(uses, _)| uses);
            // Until two words cross, every one tries to.
            let wants_crossing = !grid.has_crossing || rng.chance(crossing);
            let most_uses = if is_strict { words.len().div_ceil(turns.len()) } else { usize::MAX };
            let mut open = turns.iter_mut().filter(|(uses, _)| *uses < most_uses);
            let (uses, direction, from) = open.find_map(|(uses, direction)| {
                let crossed =
                    wants_crossing.then(|| grid.crossing_place(letters, *direction, rng)).flatten();
                Some((
                    uses,
                    *direction,
                    crossed.or_else(|| grid.any_place(letters, *direction, rng))?,
                ))
            })?;
            *uses += 1;
            homes[word] = Some(grid.write(letters, from, direction));
        }
        (grid.has_crossing || !is_strict).then(|| (grid, homes.into_iter().flatten().collect()))
    }

    /// Writes the beginnings of words that go on wrongly, to catch the eye.
    fn add_near_misses(&self, grid: &mut Grid, rng: &mut Rng) {
        for word in self.words.iter().filter(|word| word.spelt.len() > 3) {
            let beginning = &word.spelt[..(word.spelt.len() - 1).min(3 + rng.below(2))];
            let direction = rng.below(DIRECTIONS.len());
            if let Some(from) = grid.any_place(beginning, direction, rng) {
                grid.write(beginning, from, direction);
            }
        }
    }

    /// Changes a spare letter of each run that spells a listed word a second time, or an offensive
    /// one, until there is none. False if the words themselves spell one between them.
    fn clean(&self, board: &mut Board, homes: &[Run], spare: &[bool], rng: &mut Rng) -> bool {
        let every_start =
            self.size.cells().flat_map(|from| DIRECTIONS.map(|direction| (from, direction)));
        let mut strays = self.offensive.runs(board, every_start);
        for _ in 0..REFILLS {
            // What lies within a listed word is not there by chance.
            strays.retain(|run| !homes.iter().any(|&home| run.is_within(home)));
            if strays.is_empty() {
                strays = second_places(board, homes);
            }
            if strays.is_empty() {
                return true;
            }
            let mut changed = Vec::new();
            for run in strays {
                let changeable: Vec<_> =
                    run.cells().filter(|&at| spare[self.size.index(at)]).collect();
                let Some(&at) = rng.pick(&changeable) else { return false };
                board.letters[self.size.index(at)] = self.filler[rng.below(self.filler.len())];
                changed.push(at);
            }
            // Any that is new, or is still there, goes through a changed cell.
            let starts = changed.iter().flat_map(|&at| starts_towards(at, self.size));
            strays = self.offensive.runs(board, starts);
        }
        false
    }
}

/// Where listed words are found, besides where they were laid.
fn second_places(board: &mut Board, homes: &[Run]) -> Vec<Run> {
    board.find_words();
    let mut runs = Vec::new();
    for (word, &home) in board.words.iter().zip(homes) {
        runs.extend(word.places.iter().filter(|&&place| place != home && place != home.reversed()));
    }
    runs
}

/// Each cell and direction from which a run can pass through `goal`.
fn starts_towards(goal: Cell, size: Size) -> impl Iterator<Item = (Cell, Cell)> {
    DIRECTIONS.into_iter().flat_map(move |direction| {
        let behind = (0..).map(move |steps| onward(goal, direction, -steps));
        behind.take_while(move |&from| size.contains(from)).map(move |from| (from, direction))
    })
}

/// A grid that words are being laid in.
struct Grid {
    size: Size,
    letters: Vec<char>,
    /// By index: a bit for each of the four lines through the cell along which a word runs.
    lines: Vec<u8>,
    /// The cells that have a letter.
    written: Vec<(Cell, char)>,
    has_crossing: bool,
}

/// Opposite directions are four apart, and share a line.
const fn line_bit(direction: usize) -> u8 {
    1 << (direction % 4)
}

impl Grid {
    fn new(size: Size) -> Self {
        let (letters, lines) = (vec![BLANK; size.area()], vec![0; size.area()]);
        Self { size, letters, lines, written: Vec::new(), has_crossing: false }
    }

    /// Words may cross, but not overlap along one line, so each has a place of its own.
    fn has_room(&self, word: &[char], from: Cell, direction: usize) -> bool {
        let run = Run::new(from, DIRECTIONS[direction], word.len());
        let takes = |(at, &letter): (Cell, &char)| {
            let index = self.size.index(at);
            self.letters[index] == BLANK
                || (self.letters[index] == letter && self.lines[index] & line_bit(direction) == 0)
        };
        self.size.contains(from) && self.size.contains(run.to) && run.cells().zip(word).all(takes)
    }

    fn crossing_place(&self, word: &[char], direction: usize, rng: &mut Rng) -> Option<Cell> {
        let (later, earlier) = self.written.split_at(rng.below(self.written.len()));
        earlier.iter().chain(later).find_map(|&(at, written)| {
            let shared = (0..).zip(word).filter(|&(_, &letter)| letter == written);
            let mut starts =
                shared.map(|(steps, _): (i32, _)| onward(at, DIRECTIONS[direction], -steps));
            starts.find(|&from| self.has_room(word, from, direction))
        })
    }

    /// Some places at random, so that none is favoured, and then all of them in turn.
    fn any_place(&self, word: &[char], direction: usize, rng: &mut Rng) -> Option<Cell> {
        const AT_RANDOM: usize = 40;
        let (area, first) = (self.size.area(), rng.below(self.size.area()));
        let places = (0..AT_RANDOM).map(|_| rng.below(area)).chain(first..area).chain(0..first);
        places.map(|index| self.size.cell(index)).find(|&from| self.has_room(word, from, direction))
    }

    fn write(&mut self, word: &[char], from: Cell, direction: usize) -> Run {
        let run = Run::new(from, DIRECTIONS[direction], word.len());
        for (at, &letter) in run.cells().zip(word) {
            let index = self.size.index(at);
            if self.letters[index] == BLANK {
                self.written.push((at, letter));
            } else {
                self.has_crossing = true;
            }
            self.letters[index] = letter;
            self.lines[index] |= line_bit(direction);
        }
        run
    }
}
