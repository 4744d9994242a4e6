//! What the generator promises.

use super::super::occupancy::Occupancy;
use super::super::press::paper;
use super::super::rules::Piece;
use super::*;
use crate::kit::{Cell, Ink, Publish, Symmetry, Turn, size};

fn assert_promises(Made { board, answer }: &Made<PolyPivot>) {
    let text = notation::write(board);
    assert_eq!(board.flaw(), None, "{text}");
    assert!(board.pieces.iter().any(Piece::walks), "{text}");
    assert!(board.pieces.is_sorted_by_key(|piece| &piece.cells), "{text}");
    for (index, piece) in board.pieces.iter().enumerate() {
        assert!(piece.cells.len() >= 4 + usize::from(piece.walks()), "{text}");
        assert!(piece.cells.is_sorted() && piece.screws.is_sorted(), "{text}");
        assert!(answer.iter().any(|step| step.screw.piece == index), "{text}");
    }
    assert!(!Occupancy::of(board, &board.start()).is_cover(), "{text}");
    assert!(Occupancy::of(board, &replayed(board, answer)).is_cover(), "{text}");
    let solved = PolyPivot::solve(board).unwrap();
    assert_eq!((solved.answer.as_ref(), solved.ambiguous), (Some(answer), false), "{text}");
}

#[test]
fn every_size_and_level_keeps_the_promises() {
    let sizes = (5..=20).flat_map(|cols| (5..=20).map(move |rows| size(cols, rows)));
    for (seed, size) in (0..).zip(sizes.skip(1)) {
        for level in 0..4 {
            assert_promises(&made(level, Some(size), Purpose::Screen, seed));
        }
    }
}

#[test]
fn boards_for_books_and_dailies_can_be_solved_on_paper() {
    let sizes = [None, Some(size(6, 5)), Some(size(5, 20)), Some(size(17, 17)), Some(size(20, 20))];
    for (level, size) in (0..4).flat_map(|level| sizes.map(|size| (level, size))) {
        for (seed, purpose) in [(1, Purpose::Paper), (2, Purpose::Daily)] {
            let made = made(level, size, purpose, seed);
            assert_promises(&made);
            paper::sheet(&made.board, Ink::Black).unwrap();
        }
    }
}

#[test]
fn harder_levels_have_more_pieces_more_second_screws_and_a_higher_par() {
    let mut pars = Vec::new();
    for (level, counts) in [(8, 2), (13, 5), (21, 11), (32, 22)].into_iter().enumerate() {
        let boards = (0..10).map(|seed| made(level, None, Purpose::Screen, seed));
        let par = |Made { board, answer }: Made<PolyPivot>| {
            let walkers = board.pieces.iter().filter(|piece| piece.walks()).count();
            assert_eq!((board.pieces.len(), walkers), counts);
            answer.len()
        };
        pars.push(boards.map(par).sum::<usize>());
    }
    assert!(pars.windows(2).all(|pair| pair[0] * 5 < pair[1] * 4), "{pars:?}");
}

#[test]
fn expert_pieces_overlap_but_seldom_three_deep() {
    let mut cells = [0; 4];
    for Made { board, .. } in (0..20).map(|seed| made(3, None, Purpose::Screen, seed)) {
        let occupancy = Occupancy::of(&board, &board.start());
        let depths =
            board.workspace().cells().map(|at| occupancy.at(at).count_ones()).collect::<Vec<_>>();
        depths.into_iter().for_each(|depth| cells[depth.min(3) as usize] += 1);
    }
    assert!(cells[2] > 20 * 25 && cells[3] < 20, "cells by depth: {cells:?}");
}

#[test]
fn sizes_out_of_range_are_refused() {
    for wrong in [size(5, 5), size(20, 4), size(21, 10), size(32767, 32767)] {
        let request = Request { size: Some(wrong), ..Request::new(&PolyPivot::LEVELS[0]) };
        let problem = generate::Plan::new(&request).err().unwrap();
        assert_eq!(problem.setting, Some("size"));
        assert_eq!(problem.hint.unwrap(), "use a size from 6x5 to 20x20");
    }
}

fn identity(board: &Board) -> Vec<u8> {
    PolyPivot::identity(board, &replayed(board, &PolyPivot::reveal(board).unwrap()))
}

#[test]
fn identity_is_the_cover_and_its_screws_however_seen_or_scrambled() {
    let Made { board, answer } = made(1, None, Purpose::Screen, 3);
    for symmetry in Symmetry::all() {
        let mut seen = Board { target: symmetry.size(board.target), ..board.clone() };
        let cells = seen.pieces.iter_mut().flat_map(|piece| &mut piece.cells);
        cells.for_each(|at: &mut Cell| *at = symmetry.cell(*at, board.target));
        seen.pieces.reverse();
        assert_eq!(identity(&seen), identity(&board));
    }
    let mut home = board.clone();
    for (piece, &pose) in home.pieces.iter_mut().zip(&replayed(&board, &answer).poses) {
        piece.cells = piece.cells_at(pose).collect();
    }
    assert_eq!(identity(&home), identity(&board));
    let piece = &mut home.pieces[0];
    piece.screws[0] = (0..).find(|index| !piece.screws.contains(index)).unwrap();
    assert_ne!(identity(&home), identity(&board));
}

#[test]
fn no_way_of_turning_is_a_safe_guess() {
    let answers = (0..40).flat_map(|seed| made(1, None, Purpose::Screen, seed).answer);
    let (clockwise, anticlockwise): (Vec<_>, Vec<_>) = answers.partition(|m| m.turn == Turn::Cw);
    assert!(anticlockwise.len() * 3 > clockwise.len() && clockwise.len() * 3 > anticlockwise.len());
}
