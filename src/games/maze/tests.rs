//! Mazes against a plain walker, their levels, their shapes and their controls.

use super::board::Board;
use super::press::{grade::grade, notation, shape};
use super::*;
use crate::kit::testing::{at, english, press, stroke, table_after};
use crate::kit::{Key, Ledger, Playable, Publish, Request, Rng, Side};

const SMALL: &str = "
#########
#S......#
#.###.###
#.#.#...#
#.#.###.#
#...#..E#
#########";

fn small() -> Table<Maze> {
    table_after(notation::read(SMALL).unwrap(), "")
}

fn mazes(level: &'static Level, size: Option<Size>, shape: Option<&str>, count: u64) -> Vec<Board> {
    let settings = shape.map(|name| ("shape", name.to_owned())).into_iter().collect();
    let plan = Maze::plan(&Request { size, settings, ..Request::new(level) }).unwrap();
    let mut ledger = Ledger::default();
    let make = |seed| {
        let hand = plan.choose(&ledger);
        ledger.record(&hand);
        let (board, _) = plan.generate(&hand, &mut Rng::new(seed)).unwrap();
        assert_eq!(plan.hand(&board), hand);
        board
    };
    (0..count).map(make).collect()
}

/// Every walk from the entrance that visits no cell twice: the routes, and all the cells reached.
fn walks(board: &Board) -> (Vec<Vec<Cell>>, usize) {
    let (mut waiting, mut routes) = (vec![vec![board.start]], Vec::new());
    let mut reached = std::collections::HashSet::new();
    while let Some(walk) = waiting.pop() {
        let here = *walk.last().unwrap();
        reached.insert(here);
        if here == board.end {
            routes.push(walk.clone());
        }
        for (bit, side) in Side::ALL.into_iter().enumerate() {
            if board.masks[board.size.index(here)] >> bit & 1 == 1
                && !walk.contains(&here.step(side))
            {
                waiting.push([&walk[..], &[here.step(side)]].concat());
            }
        }
    }
    (routes, reached.len())
}

#[test]
fn every_level_at_every_kind_of_size_has_one_route_and_reaches_every_cell() {
    for level in Maze::LEVELS {
        for size in [size(5, 5), size(6, 5), size(7, 7), size(5, 40), size(20, 14)] {
            for board in mazes(level, Some(size), None, 6) {
                let (routes, reached) = walks(&board);
                assert_eq!((routes, reached), (vec![board.route().unwrap()], size.area()));
                assert!(board.door(board.start).is_some() && board.door(board.end).is_some());
                assert_eq!(grade(&board), Some(level.difficulty), "{}", notation::write(&board));
            }
        }
    }
}

#[test]
fn the_solver_counts_routes_as_a_plain_walker_does() {
    let (mut rng, mut seen) = (Rng::new(1), [0; 3]);
    for _ in 0..400 {
        let mut board = Board::walled(size(4, 4), at("A1"), at("C4"));
        for (from, side) in
            board.size.cells().flat_map(|from| [(from, Side::East), (from, Side::South)])
        {
            if board.size.contains(from.step(side)) && rng.chance(62) {
                board.open(from, side);
            }
        }
        let solved = Maze::solve(&board).unwrap();
        let count = usize::from(solved.answer.is_some()) + usize::from(solved.ambiguous);
        assert_eq!(count, walks(&board).0.len().min(2), "{}", notation::write(&board));
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn at_one_size_each_level_has_a_longer_route_than_the_last() {
    let lengths = |level| {
        mazes(level, Some(size(20, 20)), None, 12)
            .iter()
            .map(|board| board.route().unwrap().len())
            .sum()
    };
    let sums: Vec<usize> = Maze::LEVELS.iter().map(lengths).collect();
    assert!(sums.windows(2).all(|pair| pair[1] * 10 > pair[0] * 12), "{sums:?}");
}

#[test]
fn heading_for_the_far_end_never_solves_a_hard_maze() {
    fn arrives(board: &Board, from: Option<Cell>, here: Cell, goal: Cell) -> bool {
        let ways: Vec<_> = board.ways(here).filter(|&next| Some(next) != from).collect();
        let least = ways.iter().map(|next| next.distance(goal)).min();
        let mut best = ways.iter().filter(|next| Some(next.distance(goal)) == least);
        here == goal || best.any(|&next| arrives(board, Some(here), next, goal))
    }
    assert!(arrives(small().board(), None, at("A1"), at("D3")));
    for size in [size(5, 5), size(12, 12)] {
        for board in mazes(&Maze::LEVELS[2], Some(size), None, 20) {
            assert!(
                !arrives(&board, None, board.start, board.end)
                    && !arrives(&board, None, board.end, board.start)
            );
        }
    }
}

#[test]
fn any_shape_means_each_in_turn_at_every_level() {
    let count = shape::names().count();
    assert!(count >= 20);
    for level in Maze::LEVELS {
        let boards = mazes(level, Some(size(14, 14)), Some("any"), count as u64);
        let outline = |board: &Board| board.masks.iter().map(|&mask| mask > 0).collect::<Vec<_>>();
        assert_eq!(
            boards.iter().map(outline).collect::<std::collections::HashSet<_>>().len(),
            count
        );
        for board in boards {
            let inside = outline(&board).into_iter().filter(|&inside| inside).count();
            let (routes, reached) = walks(&board);
            assert_eq!((routes.len(), reached), (1, inside));
            assert!(inside < board.size.area());
        }
    }
}

#[test]
fn a_pictures_largest_part_is_used_on_a_clear_or_a_coloured_ground() {
    let parts = r#"<rect x="10" y="10" width="50" height="80"/><rect x="70" y="10" width="20" height="20"/>"#;
    for ground in ["", r#"<rect width="100" height="100" fill="gold"/>"#] {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{ground}{parts}</svg>"#
        );
        assert_eq!(shape::Shape::from_picture(svg.as_bytes(), size(8, 8)).unwrap().cells, 40);
    }
}

#[test]
fn arrows_run_to_the_next_fork_and_back_but_not_through_a_wall() {
    let mut table = small();
    let mut go = |side| {
        press(&mut table, Key::Arrow(side));
        table.state().tip().name()
    };
    let tips = [Side::North, Side::South, Side::South, Side::East, Side::South].map(&mut go);
    assert_eq!(tips, ["A1", "B2", "A1", "C1", "D3"]);
    assert_eq!(table.status(), Status::Won);
}

#[test]
fn a_drag_never_crosses_a_wall_however_it_leaps() {
    let mut rng = Rng::new(3);
    for board in mazes(&Maze::LEVELS[0], None, None, 10) {
        let mut table = table_after::<Maze>(board.clone(), "");
        let leaps: Vec<_> = (0..40).map(|_| board.size.cell(rng.below(100))).collect();
        stroke(&mut table, &[&[board.start], &leaps[..]].concat());
        assert!(table.state().steps > 0);
        assert!(
            table
                .state()
                .cells()
                .windows(2)
                .all(|pair| board.ways(pair[0]).any(|next| next == pair[1]))
        );
    }
}

#[test]
fn a_drag_runs_on_when_it_is_lifted_and_going_back_shortens_the_line() {
    let mut table = small();
    stroke(&mut table, &["A1", "A2"].map(at));
    assert_eq!(table.state().tip(), at("B2"));
    assert_eq!(english(&table.hint().say), "This way ends blind. Go back to the marked fork.");
    stroke(&mut table, &["B2", "B3", "A3"].map(at));
    assert_eq!(table.state().tip(), at("A3"));
    stroke(&mut table, &[at("A1")]);
    assert_eq!(table.hint().moves, ["B1", "C1"]);
}

#[test]
fn what_is_not_a_maze_is_refused_with_its_cause() {
    let fault = |text: &str| notation::read(text).unwrap_err().to_string();
    assert!(fault(&SMALL.replace('E', ".")).contains("0 cells of this maze are marked E"));
    assert!(fault(&SMALL.replace('E', "x")).contains("cannot read \"x\""));
    let one_sided = r#"{"game":"maze","board":{"rows":2,"cols":2,"masks":[2,4,0,1],"start":[0,0],"end":[1,1]}}"#;
    assert!(
        crate::games::read_line(one_sided)
            .err()
            .unwrap()
            .to_string()
            .contains("does not open back")
    );
}
