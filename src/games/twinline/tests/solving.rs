//! The search, the deductions and the rules, each against the plain counter.

use super::super::solve;
use super::super::{deduce::*, fold::Fold, rules::Edge};
use super::*;

/// Boards with none, one and many solutions: scattered numbers, and puzzles with numbers missing.
fn mixed_boards() -> Vec<Board> {
    let mut rng = Rng::new(1);
    let boards = (0..500).filter_map(|round| {
        if round % 2 == 0 {
            let side = [2, 4, 4, 6][rng.below(4)];
            let grid = size(side, side);
            let cells = (0..2 + rng.below(3)).map(|_| grid.cell(rng.below(grid.area())));
            return Board::new(side, &cells.collect::<Vec<_>>()).ok();
        }
        let mut numbers = made(Difficulty::Medium, 6, round).board.numbers().to_vec();
        (0..rng.below(3)).for_each(|_| numbers.retain(|_| rng.chance(85)));
        Board::new(6, &numbers).ok()
    });
    boards.collect()
}

#[test]
fn the_search_counts_as_the_plain_counter_does() {
    let mut seen = [0; 3];
    for board in mixed_boards() {
        let (plain, found) = (plain_solutions(&board), solve::solutions(&board, 100_000).unwrap());
        assert_eq!(found.len(), plain.len().min(2), "{}", notation::write(&board));
        assert!(found.iter().all(|answer| plain.contains(&path(answer))));
        assert!(found.len() < 2 || found[0] != found[1]);
        seen[found.len()] += 1;
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn no_deduction_loses_a_solution() {
    for board in mixed_boards() {
        let fold = Fold::new(board.side());
        for line in plain_solutions(&board) {
            let mut known = Deductions::of_board(&fold, &board).unwrap();
            known.deduce(ANY_REACH, &NO_LINKS).unwrap();
            for step in line.windows(2) {
                let (pair, side) = known.folded(Edge::between(step[0], step[1]).unwrap());
                assert!(known.links[pair].has(side) || known.open(pair).has(side));
            }
        }
    }
}

#[test]
fn edges_drawn_in_any_order_win_just_when_they_are_a_solution() {
    let (mut rng, mut wins) = (Rng::new(2), 0);
    for board in mixed_boards() {
        let plain = plain_solutions(&board);
        let edges = |line: &[Cell]| -> Vec<Edge> {
            line.windows(2).filter_map(|step| Edge::between(step[0], step[1])).collect()
        };
        let mut orders: Vec<_> = plain.iter().take(2).map(|line| (edges(line), true)).collect();
        let all = board.size().cells().flat_map(Edge::all_from);
        orders.push((all.collect(), false));
        for (mut order, must_win) in orders {
            rng.shuffle(&mut order);
            let mut state = Twinline::start(&board);
            for edge in order {
                let edge = if rng.chance(50) { edge.twin(&board) } else { edge };
                assert!(state.apply(&board, Move::Draw(edge)).is_ok() || !must_win);
            }
            let line: Vec<Cell> = state.piece(&board, board.numbers()[0]).collect();
            assert_eq!(state.is_won(&board), plain.contains(&line));
            if state.is_won(&board) {
                let ours = Some(super::super::rules::Owner::Line);
                assert!(line.iter().all(|&at| state.owner(&board, at) == ours));
                wins += 1;
            }
        }
    }
    assert!(wins > 200);
}

#[test]
fn a_search_that_runs_out_has_proved_nothing() {
    let board = Board::new(14, &[cell(0, 0), cell(5, 6)]).unwrap();
    assert_eq!(solve::solutions(&board, 3), Err(solve::GaveUp));
    assert!(Twinline::solve(&board).unwrap().ambiguous);
    assert_eq!(super::super::press::grade::grade(&board), None);
}
