//! The search, the greedy player, and what the generator promises.

use super::super::press::{grade::BANDS, greedy::Greedy};
use super::super::{positions::Positions, rules::*, solve::shortest};
use super::*;
use crate::kit::{Cell, Difficulty, Status, Turn, size};
use std::collections::{BTreeSet, HashMap, HashSet};

type Position = [BTreeSet<Cell>; 2];

fn position(state: &State) -> Position {
    [&state.loose, &state.pinned].map(|cells| cells.iter().copied().collect())
}

/// The state after each spin that does not crash.
fn safe_spins(board: &Board, state: &State) -> Vec<State> {
    let spins = board.size.cells().flat_map(|pin| Turn::BOTH.map(|turn| Spin { pin, turn }));
    let safe = spins.filter(|&spin| state.forecast(board, spin).pins().is_some());
    safe.flat_map(|spin| along(board, state.clone(), &[spin])).collect()
}

fn slow_par(board: &Board, state: &State) -> Option<usize> {
    let (mut layer, mut seen) = (vec![state.clone()], HashSet::from([position(state)]));
    let mut moves = 0;
    while !layer.is_empty() {
        if layer.iter().any(|state| state.status() == Status::Won) {
            return Some(moves);
        }
        let next = layer.iter().flat_map(|state| safe_spins(board, state));
        layer = next.filter(|state| seen.insert(position(state))).collect();
        moves += 1;
    }
    None
}

fn slow_greedy(
    board: &Board,
    state: &State,
    moves: usize,
    known: &mut HashMap<(Position, usize), f64>,
) -> f64 {
    if state.status() == Status::Won || moves == 0 {
        return f64::from(state.status() == Status::Won);
    }
    if let Some(&chance) = known.get(&(position(state), moves)) {
        return chance;
    }
    let mut choices = safe_spins(board, state);
    let most = choices.iter().map(|next| next.just_pinned).max();
    choices.retain(|next| Some(next.just_pinned) == most);
    let share = |next| slow_greedy(board, next, moves - 1, known) / choices.len() as f64;
    let chance = choices.iter().map(share).sum();
    known.insert((position(state), moves), chance);
    chance
}

fn greedy_chance(board: &Board, moves: usize) -> f64 {
    slow_greedy(board, &State::start(board), moves, &mut HashMap::new())
}

/// Dots and anchors anywhere, on a board of any size. Most have matching colours.
fn scattered(rng: &mut Rng) -> Board {
    let mut side = || 2 + rng.below(10) as i32;
    let size = size(side(), side());
    let count = 1 + rng.below((size.area() / 4).min(4));
    let matching = rng.chance(90);
    loop {
        let mut cells: Vec<Cell> = size.cells().collect();
        rng.shuffle(&mut cells);
        let (dots, anchors) = cells[..2 * count].split_at(count);
        let dark = |cells: &[Cell]| cells.iter().filter(|at| (at.row + at.col) % 2 == 1).count();
        if !matching || dark(dots) == dark(anchors) {
            return Board::new(size, dots, anchors).unwrap();
        }
    }
}

/// Checks the search from one position, and says whether it can be won.
fn agrees(board: &Board, state: &State) -> bool {
    let route = shortest(board, state);
    assert_eq!(route.as_ref().map(Vec::len), slow_par(board, state), "{board:?} {state:?}");
    route.is_some_and(|route| {
        assert_eq!(along(board, state.clone(), &route).pop().unwrap().status(), Status::Won);
        true
    })
}

#[test]
fn the_search_agrees_with_trying_every_move() {
    let (mut rng, mut won, mut midway) = (Rng::new(1), 0, 0);
    for _ in 0..400 {
        let board = scattered(&mut rng);
        let start = State::start(&board);
        won += usize::from(agrees(&board, &start));
        let mut pinning = safe_spins(&board, &start);
        pinning.retain(|next| next.just_pinned > 0 && next.status() == Status::Playing);
        if let Some(state) = rng.pick(&pinning) {
            midway += usize::from(agrees(&board, state));
        }
    }
    assert!((150..380).contains(&won) && midway > 50, "{won} won, {midway} from midway");
}

#[test]
fn the_search_takes_the_most_dots_on_the_largest_board() {
    let largest = |rows: &str| board(&(rows.to_owned() + &" ...........".repeat(7)));
    let board = largest("*.*.*.*.*.. o.o.o.o.o.. .*.*.*.*.*. .o.o.o.o.o.");
    assert_eq!((board.size, board.dots.len()), (size(MAX_SIDE, MAX_SIDE), MAX_DOTS));
    assert!(agrees(&board, &State::start(&board)));
    // All of these dots are on one colour, and all of the anchors on the other.
    let board = largest("*.*.*.*.*.. o.o.o.o.o.. *.*.*.*.*.. o.o.o.o.o..");
    assert_eq!(Pinwheel::reveal(&board), None);
}

#[test]
fn the_greedy_chance_agrees_with_playing_it_out() {
    let (mut rng, mut greedy, mut uncertain) = (Rng::new(2), Greedy::default(), 0);
    for _ in 0..150 {
        let board = scattered(&mut rng);
        let mut positions = Positions::new(board.size, board.dots.len());
        positions.load(&board.dots, &board.anchors, &[]);
        let (fast, slow) = (greedy.chance(&mut positions, 4), greedy_chance(&board, 4));
        assert!((fast - slow).abs() < 1e-9, "{fast} and {slow} on {board:?}");
        uncertain += usize::from(0.01 < slow && slow < 0.99);
    }
    assert!(uncertain > 15, "{uncertain}");
}

#[test]
fn each_level_keeps_its_promises() {
    let levels = [(5, 3, 3, 1.0), (7, 4, 5, 0.5), (7, 5, 7, 0.0), (9, 6, 9, 0.0)];
    for (level, (side, dots, least_par, greedy)) in levels.into_iter().enumerate() {
        let (mut shorter, mut doubles) = (0, 0);
        for seed in 0..60 {
            let Made { board, answer } = generated(level, None, seed);
            let (start, par) = (State::start(&board), answer.len());
            assert_eq!((board.size, board.dots.len()), (size(side, side), dots));
            assert!(par == least_par || par == least_par + 1);
            assert_eq!(slow_par(&board, &start), Some(par));
            assert!(greedy_chance(&board, par) <= greedy + 1e-9 * greedy);
            assert!(safe_spins(&board, &start).len() >= if side < 7 { 4 } else { 6 });
            assert_eq!(Pinwheel::grade(&board, &answer), Some(Pinwheel::LEVELS[level].difficulty));
            shorter += usize::from(par == least_par);
            doubles +=
                along(&board, start, &answer).iter().filter(|state| state.just_pinned > 1).count();
        }
        assert!((18..=42).contains(&shorter) && doubles > 0, "{level}: {shorter}, {doubles}");
    }
}

#[test]
fn every_size_that_a_level_allows_gives_its_boards() {
    for (level, band) in BANDS.iter().enumerate() {
        let sides = || band.least_side..=MAX_SIDE;
        for (seed, size) in (0..).zip(sides().flat_map(|x| sides().map(move |y| size(x, y)))) {
            let Made { board, answer } = generated(level, Some(size), seed);
            assert_eq!(board.size, size);
            assert_eq!(Pinwheel::grade(&board, &answer), Some(band.difficulty), "{size}");
        }
    }
}

#[test]
fn a_size_that_a_level_cannot_fill_is_refused() {
    for size in [size(5, 9), size(9, 12)] {
        let expert = Pinwheel::level(Difficulty::Expert).unwrap();
        let request = Request { size: Some(size), ..Request::new(expert) };
        let problem = Pinwheel::plan(&request).err().unwrap().0.remove(0);
        assert_eq!(problem.message, format!("expert pinwheel boards cannot be {size}"));
        assert_eq!(problem.hint.unwrap(), "give each side from 6 to 11 cells");
        assert_eq!(problem.setting, Some("size"));
    }
}

#[test]
fn a_board_that_greed_wins_has_no_grade_above_easy() {
    let mut rng = Rng::new(3);
    let (board, answer) = std::iter::repeat_with(|| scattered(&mut rng))
        .filter_map(|board| Some((board.clone(), Pinwheel::reveal(&board)?)))
        .filter(|(board, answer)| board.dots.len() == 4 && answer.len() == 5)
        .find(|(board, _)| greedy_chance(board, 5) > 0.6)
        .unwrap();
    assert_eq!(Pinwheel::grade(&board, &answer), None);
}
