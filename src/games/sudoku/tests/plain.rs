//! A slow counter and a slow reasoner, written straight from the rules, to check the fast ones.

use super::{Board, Difficulty, Kind, Value};

pub struct Plain {
    side: usize,
    houses: Vec<Vec<usize>>,
    cages: Vec<(Vec<usize>, usize)>,
    peers: Vec<Vec<usize>>,
    entries: Vec<Value>,
    /// By cell: the digits that reasoning has ruled out.
    struck: Vec<Vec<Value>>,
}

impl Plain {
    pub fn new(Board { rules, givens }: &Board) -> Self {
        let (side, area) = (rules.side, givens.len());
        let cells = |is_in: &dyn Fn(usize) -> bool| {
            (0..area).filter(|&cell| is_in(cell)).collect::<Vec<_>>()
        };
        let mut houses = Vec::new();
        houses.extend((0..side).map(|row| cells(&|cell| cell / side == row)));
        houses.extend((0..side).map(|col| cells(&|cell| cell % side == col)));
        houses.extend((0..side).map(|region| cells(&|cell| rules.regions.of(cell) == region)));
        if rules.kind == Kind::X {
            houses.push(cells(&|cell| cell / side == cell % side));
            houses.push(cells(&|cell| cell / side + cell % side == side - 1));
        }
        let cage =
            |(cage, &sum): (usize, &u8)| (cells(&|cell| rules.cages.of(cell) == cage), sum.into());
        let cages: Vec<_> = rules.sums.iter().enumerate().map(cage).collect();
        let peers_of = |cell| {
            let groups = houses.iter().chain(cages.iter().map(|(cells, _)| cells));
            let own = groups.filter(|group| group.contains(&cell));
            own.flatten().copied().filter(|&other| other != cell).collect()
        };
        let peers = (0..area).map(peers_of).collect();
        Self { side, houses, cages, peers, entries: givens.clone(), struck: vec![Vec::new(); area] }
    }

    fn fits(&self, cell: usize, digit: Value) -> bool {
        let adds_up = |(cells, sum): &(Vec<usize>, usize)| {
            let others =
                cells.iter().filter(|&&other| other != cell).map(|&other| self.entries[other]);
            let held = usize::from(others.clone().sum::<u8>() + digit);
            let blanks = others.filter(|&entry| entry == 0).count();
            (held + blanks..=held + blanks * self.side).contains(sum)
        };
        self.peers[cell].iter().all(|&peer| self.entries[peer] != digit)
            && self.cages.iter().filter(|(cells, _)| cells.contains(&cell)).all(adds_up)
    }

    fn candidates(&self, cell: usize) -> Vec<Value> {
        let digits = (1..=self.side as Value).filter(|digit| !self.struck[cell].contains(digit));
        digits.filter(|&digit| self.entries[cell] == 0 && self.fits(cell, digit)).collect()
    }

    /// The number of solutions, as far as two.
    pub fn count(&mut self) -> usize {
        let open = (0..self.entries.len()).filter(|&cell| self.entries[cell] == 0);
        let Some(cell) = open.min_by_key(|&cell| self.candidates(cell).len()) else {
            return (0..self.entries.len()).all(|cell| self.fits(cell, self.entries[cell])).into();
        };
        let mut count = 0;
        for digit in self.candidates(cell) {
            self.entries[cell] = digit;
            count += if count < 2 { self.count() } else { 0 };
        }
        self.entries[cell] = 0;
        count.min(2)
    }

    /// Whether the techniques up to `level`, and no further than hard, solve a board without cages.
    pub fn yields_to(mut self, level: Difficulty) -> bool {
        while self.entries.contains(&0) {
            let held: Vec<_> = (0..self.entries.len()).map(|cell| self.candidates(cell)).collect();
            if let Some((cell, digit)) = self.single(&held, level) {
                self.entries[cell] = digit;
                continue;
            }
            let mut lost = Vec::new();
            if level >= Difficulty::Medium {
                self.locked(&held, &mut lost);
            }
            if level >= Difficulty::Hard {
                [2, 3].into_iter().for_each(|size| self.subsets_and_fish(&held, size, &mut lost));
                self.wings(&held, &mut lost);
            }
            lost.retain(|(cell, digit)| held[*cell].contains(digit));
            if lost.is_empty() {
                return false;
            }
            lost.into_iter().for_each(|(cell, digit)| self.struck[cell].push(digit));
        }
        true
    }

    fn single(&self, held: &Held, level: Difficulty) -> Option<(usize, Value)> {
        for house in &self.houses {
            for digit in 1..=self.side as Value {
                if let [cell] = places(held, house, &[digit])[..] {
                    return Some((cell, digit));
                }
            }
        }
        let naked = held.iter().position(|digits| digits.len() == 1);
        naked.filter(|_| level >= Difficulty::Medium).map(|cell| (cell, held[cell][0]))
    }

    fn locked(&self, held: &Held, lost: &mut Vec<(usize, Value)>) {
        for house in &self.houses {
            for digit in 1..=self.side as Value {
                let places = places(held, house, &[digit]);
                let holds_all =
                    |other: &&Vec<usize>| places.iter().all(|cell| other.contains(cell));
                for other in self.houses.iter().filter(holds_all).filter(|_| !places.is_empty()) {
                    strike(other, &places, &[digit], lost);
                }
            }
        }
    }

    fn subsets_and_fish(&self, held: &Held, size: usize, lost: &mut Vec<(usize, Value)>) {
        let all: Vec<_> = (1..=self.side as Value).collect();
        for house in &self.houses {
            let open = places(held, house, &all);
            for digits in choices(&all, size) {
                let has_no_other =
                    |cell: &usize| held[*cell].iter().all(|digit| digits.contains(digit));
                let naked: Vec<_> = open.iter().copied().filter(has_no_other).collect();
                if naked.len() == size {
                    strike(house, &naked, &digits, lost);
                }
                let hidden = places(held, house, &digits);
                if hidden.len() == size
                    && digits.iter().all(|&digit| !places(held, house, &[digit]).is_empty())
                {
                    let others: Vec<_> =
                        all.iter().copied().filter(|digit| !digits.contains(digit)).collect();
                    strike(&hidden, &[], &others, lost);
                }
            }
        }
        let (rows, columns) = self.houses[..2 * self.side].split_at(self.side);
        for (lines, crossing) in [(rows, columns), (columns, rows)] {
            for &digit in &all {
                let bases = lines.iter().map(|line| places(held, line, &[digit]));
                for base in
                    choices(&bases.filter(|places| !places.is_empty()).collect::<Vec<_>>(), size)
                {
                    let base = base.concat();
                    let cover =
                        crossing.iter().filter(|line| base.iter().any(|cell| line.contains(cell)));
                    if cover.clone().count() == size {
                        cover.for_each(|line| strike(line, &base, &[digit], lost));
                    }
                }
            }
        }
    }

    fn wings(&self, held: &Held, lost: &mut Vec<(usize, Value)>) {
        for pivot in (0..held.len()).filter(|&cell| (2..=3).contains(&held[cell].len())) {
            let pairs: Vec<_> =
                self.peers[pivot].iter().copied().filter(|&peer| held[peer].len() == 2).collect();
            for wings in choices(&pairs, 2) {
                for &z in held[wings[0]].iter().filter(|z| held[wings[1]].contains(z)) {
                    let but_z = |cell: usize| {
                        held[cell].iter().copied().filter(|&digit| digit != z).collect::<Vec<_>>()
                    };
                    let (x, y) = (but_z(wings[0])[0], but_z(wings[1])[0]);
                    if but_z(pivot) == [x.min(y), x.max(y)] {
                        let with_z = places(held, &[pivot, wings[0], wings[1]], &[z]);
                        let sees_all = |cell: &usize| {
                            with_z.iter().all(|other| self.peers[*cell].contains(other))
                        };
                        lost.extend((0..held.len()).filter(sees_all).map(|cell| (cell, z)));
                    }
                }
            }
        }
    }
}

/// Each cell's candidates.
type Held = [Vec<Value>];

/// Those of `cells` that may hold any of `digits`.
fn places(held: &Held, cells: &[usize], digits: &[Value]) -> Vec<usize> {
    cells
        .iter()
        .copied()
        .filter(|&cell| digits.iter().any(|digit| held[cell].contains(digit)))
        .collect()
}

fn strike(cells: &[usize], spared: &[usize], digits: &[Value], lost: &mut Vec<(usize, Value)>) {
    for &cell in cells.iter().filter(|cell| !spared.contains(cell)) {
        lost.extend(digits.iter().map(|&digit| (cell, digit)));
    }
}

/// Every way to choose `count` of `items`.
fn choices<T: Clone>(items: &[T], count: usize) -> Vec<Vec<T>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (place, item) in items.iter().enumerate() {
        for mut chosen in choices(&items[..place], count - 1) {
            chosen.push(item.clone());
            all.push(chosen);
        }
    }
    all
}
