//! The greedy player, who looks one move ahead: it takes any safe spin that pins most.

use crate::games::pinwheel::positions::{Left, Pose, Positions, turned};
use crate::games::pinwheel::squares::SQUARES;
use crate::kit::Turn;

/// The greedy player's memory, which can serve one board after another.
#[derive(Default)]
pub struct Greedy {
    /// The positions that it may be in, each with its chance.
    now: Vec<(Left, Pose, f64)>,
    next: Vec<(Left, Pose, f64)>,
    /// By stage, facing and lead, the place in `next` of a position, if it is there at all.
    places: Vec<u32>,
    /// Its equally good spins from one position, by where they end.
    choices: Vec<(Left, Pose)>,
}

impl Greedy {
    /// Its exact chance of winning within `moves`, when it chooses evenly among equal spins.
    pub fn chance(&mut self, positions: &mut Positions, moves: usize) -> f64 {
        let mut won = 0.0;
        self.next.clear();
        self.next.push((positions.stages[0].left, Positions::START, 1.0));
        for to_go in (0..moves).rev() {
            std::mem::swap(&mut self.now, &mut self.next);
            self.next.clear();
            for index in 0..self.now.len() {
                let (left, pose, chance) = self.now[index];
                self.choose(positions, left, pose);
                let share = chance / self.choices.len() as f64;
                for choice in 0..self.choices.len() {
                    match self.choices[choice] {
                        (Left { dots: 0, .. }, _) => won += share,
                        (left, pose) if to_go > 0 => self.arrive(positions, left, pose, share),
                        _ => {}
                    }
                }
            }
        }
        won
    }

    fn choose(&mut self, positions: &mut Positions, left: Left, pose: Pose) {
        let place = positions.place(left);
        let (stage, lead) = (&positions.stages[place], positions.lead(left, pose));
        let mut fewest = u32::MAX;
        self.choices.clear();
        for landings in [&stage.pinning, &stage.safe] {
            for turn in Turn::BOTH {
                let facing = turned(pose.facing, turn);
                for to in (positions.ground.reach(lead, turn) & landings[facing]).iter(stage.colour)
                {
                    let pose = positions.pose(left, facing, to);
                    let after = positions.land(left, pose);
                    let loose = after.dots.count_ones();
                    if loose < fewest {
                        fewest = loose;
                        self.choices.clear();
                    }
                    if loose == fewest {
                        self.choices.push((after, pose));
                    }
                }
            }
            if !self.choices.is_empty() {
                return;
            }
        }
    }

    /// Adds to the chance of a position after the next move.
    fn arrive(&mut self, positions: &mut Positions, left: Left, pose: Pose, chance: f64) {
        let key = (positions.place(left) * 4 + pose.facing) * SQUARES
            + positions.lead(left, pose) as usize;
        if key >= self.places.len() {
            self.places.resize(2 * key + 1, 0);
        }
        // `places` is never cleared, so what it points at is checked.
        match self.next.get_mut(self.places[key] as usize) {
            Some(known) if (known.0, known.1) == (left, pose) => known.2 += chance,
            _ => {
                self.places[key] = self.next.len() as u32;
                self.next.push((left, pose, chance));
            }
        }
    }
}
