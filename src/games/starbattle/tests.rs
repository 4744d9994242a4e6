//! The ladder against a plain counter, and the generator's promises.

use super::press::generate::generate;
use super::*;
use crate::games::read_line;
use crate::kit::Rng;
use crate::kit::board::regions::Neighbours;
use crate::kit::logic::{Climb, EMPTY, Fact, climb, next_deduction};
use crate::kit::pencil::PencilPress;

/// Every solution, by trying each way to fill each row in turn.
fn plain_solutions(board: &Board) -> Vec<Vec<Value>> {
    fn extend(board: &Board, stars: &mut Vec<Cell>, found: &mut Vec<Vec<Value>>) {
        let (size, quota) = (board.regions.size(), usize::from(board.stars));
        let row = (stars.len() / quota) as i32;
        if row == size.rows {
            return found
                .push(size.cells().map(|at| if stars.contains(&at) { YES } else { NO }).collect());
        }
        for at in size.cells().filter(|at| at.row == row) {
            let region = |at| board.regions.of(size.index(at));
            let fits = stars.iter().all(|&star| {
                star < at && ((star.row - at.row).abs() > 1 || (star.col - at.col).abs() > 1)
            }) && stars.iter().filter(|star| star.col == at.col).count() < quota
                && stars.iter().filter(|&&star| region(star) == region(at)).count() < quota;
            if fits {
                stars.push(at);
                extend(board, stars, found);
                stars.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(board, &mut Vec::new(), &mut found);
    found
}

fn board(side: i32, stars: u8, level: Difficulty, seed: u64) -> Board {
    generate(size(side, side), stars, level, &mut Rng::new(seed)).unwrap().board
}

/// A generated board with some cells moved at random, which may leave it any number of solutions.
fn spoilt(side: i32, stars: u8, seed: u64) -> Board {
    let (good, mut rng) = (board(side, stars, Difficulty::Medium, seed), Rng::new(seed));
    let (size, mut regions) = (good.regions.size(), good.regions.all().to_vec());
    let neighbours = Neighbours::new(size);
    for _ in 0..seed % 12 {
        let taker = rng.below(regions.len());
        let cell = CellSet::only(neighbours.around(regions[taker]).pick(&mut rng).unwrap());
        let giver = regions.iter().position(|region| region.meets(cell)).unwrap();
        if regions[giver] != cell && neighbours.are_joined(regions[giver] - cell) {
            regions[giver] -= cell;
            regions[taker] |= cell;
        }
    }
    Board { regions: Regions::from_sets(size, &regions), stars }
}

#[test]
fn the_solver_counts_as_a_plain_one_does_and_every_step_holds_in_every_solution() {
    let mut seen = [0; 3];
    let boards = (0..120)
        .map(|seed| spoilt(6 + seed as i32 % 2, 1, seed))
        .chain((0..6).map(|seed| spoilt(9, 2, seed * 2)));
    for board in boards {
        let (plain, ours) = (plain_solutions(&board), StarBattle::solutions(&board).unwrap());
        assert_eq!(ours.len(), plain.len().min(2), "{}", StarBattle::write_notation(&board));
        assert!(
            ours.iter()
                .all(|solution| plain.contains(solution) && StarBattle::is_won(&board, solution))
        );
        seen[ours.len()] += 1;
        let mut known = StarBattle::known(&board).unwrap();
        while let Some(deduction) = next_deduction(&mut known) {
            for fact in deduction.facts {
                let is_true = |solution: &Vec<Value>| {
                    fact == Fact::Is(fact.target(), solution[fact.target()])
                };
                assert!(
                    plain.iter().all(is_true),
                    "{} in {}",
                    deduction.technique,
                    StarBattle::write_notation(&board)
                );
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn levels_are_two_sided_and_only_easy_gives_a_star_away() {
    let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
    for (rank, &level) in levels.iter().enumerate() {
        for (side, stars) in [(7, 1), (10, 2)] {
            let board = board(side, stars, level, 1);
            let known = StarBattle::known(&board).unwrap();
            assert_eq!(climb(&mut known.clone(), level), Climb::Solved(level));
            if let Some(&easier) = levels[..rank].last() {
                assert_eq!(climb(&mut known.clone(), easier), Climb::Stuck);
                assert!(known.wanting().all(|house| known.forced(house).unwrap().is_empty()));
            }
        }
    }
}

/// `STARBATTLE_SEEDS=10000` makes a long run of it.
#[test]
fn no_seed_takes_a_hundred_times_the_medians_steps() {
    let seeds = std::env::var("STARBATTLE_SEEDS").map_or(11, |seeds| seeds.parse().unwrap());
    for (level, stars) in StarBattle::LEVELS.iter().zip([1, 1, 2, 2]) {
        let made =
            |seed| generate(level.size, stars, level.difficulty, &mut Rng::new(seed)).unwrap();
        let mut climbs: Vec<_> = (0..seeds).map(|seed| made(seed).climbs).collect();
        climbs.sort_unstable();
        let (median, most) = (climbs[climbs.len() / 2], climbs[climbs.len() - 1]);
        println!("{}: median {median}, most {most}", level.name);
        assert!(most < 100 * median);
    }
}

#[test]
fn touching_stars_and_a_crowded_region_clash() {
    let board = StarBattle::read_notation("aabb\naabb\nccdd\nccdd").unwrap();
    let clashes = |cells: &[usize]| {
        let entries: Vec<_> =
            (0..16).map(|cell| if cells.contains(&cell) { YES } else { EMPTY }).collect();
        StarBattle::clashes(&board, &entries).iter().map(|at| at.name()).collect::<Vec<_>>()
    };
    assert_eq!(clashes(&[5, 10]), ["B2", "C3"]);
    assert_eq!(clashes(&[0, 3, 9]), ["A1", "D1"]);
    assert_eq!(clashes(&[1, 7, 8, 14]), [""; 0]);
}

#[test]
fn an_address_round_trips_and_a_wrong_board_says_why() {
    let notation = StarBattle::write_notation(&board(9, 2, Difficulty::Hard, 1));
    let address = crate::games::named("starbattle")
        .unwrap()
        .read_notation(&notation)
        .unwrap()
        .foreign("puzzlink")
        .unwrap();
    assert!(address.starts_with("https://puzz.link/p?starbattle/9/9/2/"));
    assert_eq!(read_line(&address).unwrap().notation(), notation);
    let fault = |line: &str| read_line(line).err().unwrap().message;
    assert_eq!(fault(&address.replace("/9/2/", "/9/3/")), "a region cannot hold \"3\" stars");
    assert!(
        fault(&address[..address.len() - 1]).ends_with("does not hold the borders of a 9x9 board")
    );
    assert_eq!(
        StarBattle::read_notation("aabb\naabb\naabb\naabb").unwrap_err().message,
        "this 4x4 board has 2 regions"
    );
}
