//! The paper form, and the reasoning that it relies on.

use super::super::press::paper;
use super::super::press::pencil::{self, Obstacle, Swings};
use super::super::solve;
use super::*;
use crate::kit::Ink;
use crate::scene::{Item, Scene};

fn texts(scene: &Scene) -> Vec<&str> {
    let texts = scene.items.iter().filter_map(|item| match item {
        Item::Text(text) => Some(text.text.as_str()),
        _ => None,
    });
    texts.collect()
}

fn obstacle(board: &Board) -> Option<Obstacle> {
    pencil::check(board, &Swings::of(board), solve::BUDGET).err()
}

#[test]
fn the_tray_numbers_the_pieces_and_the_grid_those_with_one_screw() {
    let sheet = paper::sheet(&board(LESSON), Ink::Black).unwrap();
    let captions: Vec<_> = sheet.parts.iter().map(texts).collect();
    assert_eq!(captions, [["1"], ["2"], ["3"]]);
    assert_eq!(texts(&sheet.board), ["1", "2"]);
}

#[test]
fn a_piece_that_only_the_holes_would_settle_is_not_deduced() {
    let board = board("target 3x2 margin 2\n1:B1 2:A1\no# a#\n#. b.");
    assert_eq!(obstacle(&board), Some(Obstacle::Undecided(0)));
}

#[test]
fn one_cover_on_screen_may_be_two_on_paper() {
    // With no margin neither bar can turn, but a reader may lay either in either row.
    let board = board("target 3x2 margin 0\n1:A1 2:A2\na#b a#b");
    assert!(!solve::solve(&board, solve::BUDGET).unwrap().ambiguous);
    assert_eq!(obstacle(&board), Some(Obstacle::Holes));
}

#[test]
fn a_board_for_the_screen_alone_is_refused_with_the_reason() {
    let problem = paper::sheet(&made(3, None, Purpose::Screen, 1).board, Ink::Black).unwrap_err();
    assert_eq!(
        problem.message,
        "this polypivot board cannot be solved on paper: more than 12 pieces have two screws"
    );
}
