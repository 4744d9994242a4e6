//! Rules, controls, hints and the picture.

use super::super::badges;
use super::super::colours::{colour, mixture};
use super::super::outline::outline;
use super::*;
use crate::kit::testing::english;
use crate::kit::{Cell, Input, Key, Layout, Playable, Publish, Rng, Status, Turn, cell, size};
use crate::scene::{Rgb, Segment};

type Table = crate::kit::Table<PolyPivot>;

fn lesson() -> Table {
    Table::new(Puzzle::ungraded(board(LESSON)))
}

/// Presses on one cell and lifts on another, and gives the name of the chosen screw.
fn press(table: &mut Table, from: Cell, to: Cell) -> String {
    crate::kit::testing::stroke(table, &[from, to]);
    table.save_controls()
}

fn type_keys(table: &mut Table, letters: &str) {
    for letter in letters.bytes() {
        assert!(table.input(Input::Key { key: Key::Letter(letter), shift: false }));
    }
}

#[test]
fn a_tap_on_a_screw_chooses_it_and_repeated_taps_on_a_piece_go_through_its_screws() {
    let mut table = lesson();
    let taps = [(); 3].map(|()| press(&mut table, cell(4, 2), cell(4, 2)));
    assert_eq!(taps, ["3b"; 3]);
    table.controls.hold(None);
    let taps = [(); 3].map(|()| press(&mut table, cell(4, -1), cell(4, -1)));
    assert_eq!(taps, ["3a", "3b", "3a"]);
    assert_eq!(press(&mut table, cell(-1, 4), cell(-1, 5)), "2", "a slip is still a tap");
    assert_eq!(press(&mut table, cell(4, 6), cell(4, 6)), "");
}

#[test]
fn a_tap_on_a_ghosts_badge_makes_its_turn() {
    for turn in Turn::BOTH {
        let mut table = lesson();
        press(&mut table, cell(0, 1), cell(0, 1));
        let step = Move { screw: table.controls.chosen.unwrap(), turn };
        let seat = badges::seat(table.board(), table.state(), step).unwrap();
        press(&mut table, seat, seat);
        assert_eq!(table.take_effects().moves, ["1".to_owned() + turn.sign()]);
    }
}

#[test]
fn a_drag_shows_its_turn_before_it_makes_it() {
    let mut table = lesson();
    table.input(Input::Drag { from: cell(1, 3), to: cell(2, 2) });
    assert!((20..60).contains(&table.controls.swung) && table.moves() == 0);
    table.input(Input::Cancel);
    assert_eq!((table.controls.swung, table.moves()), (0, 0));
}

#[test]
fn an_undo_chooses_the_screw_that_turned() {
    let mut table = lesson();
    table.retraced("3b↻", true);
    assert_eq!((table.save_controls().as_str(), table.cursor), ("3b", cell(4, 2)));
}

#[test]
fn a_drag_turns_the_way_that_it_goes_round_the_screw() {
    let mut table = lesson();
    press(&mut table, cell(1, 3), cell(2, 0));
    press(&mut table, cell(2, 0), cell(1, 3));
    assert_eq!(table.take_effects().moves, ["1↻", "1↺"]);
}

#[test]
fn keys_alone_win_and_bring_the_cursor_along() {
    let mut table = lesson();
    type_keys(&mut table, "nenqqppp");
    assert_eq!((table.save_controls().as_str(), table.cursor), ("3a", cell(4, 0)));
    type_keys(&mut table, "sesq");
    assert_eq!((table.status(), table.moves()), (Status::Won, 5));
}

#[test]
fn a_turn_off_the_workspace_is_announced_and_refused() {
    let mut table = lesson();
    table.input(Input::Button(3));
    table.input(Input::Button(0));
    let notes: Vec<_> = table.buttons().iter().map(|button| button.note.is_some()).collect();
    assert_eq!(notes, [false, true, false, false]);
    table.input(Input::Button(1));
    let shown = english(&table.take_effects().shown.unwrap());
    assert_eq!((shown.as_str(), table.moves()), ("Piece 3 would leave the workspace.", 0));
}

#[test]
fn the_win_is_any_cover_however_the_pieces_face() {
    for turn in ["1↻", "1↺"] {
        let mut table = Table::new(Puzzle::ungraded(board("target 3x1 margin 1\n1:B1\n#\no\n#")));
        assert_eq!(table.status(), Status::Playing);
        table.replay(turn).unwrap();
        assert_eq!(table.status(), Status::Won);
    }
}

#[test]
fn a_hint_gives_its_reason_and_its_move_and_chooses_its_screw() {
    let mut table = lesson();
    let hint = table.hint();
    let said = "Piece 1 fits only on the dashed cells. Turn it clockwise about its screw.";
    assert_eq!((english(&hint.say).as_str(), hint.cells), (said, vec![cell(0, 1)]));
    assert_eq!((hint.moves, hint.witnesses.len()), (vec!["1↻".to_owned()], 5));
    assert_eq!((table.moves(), table.save_controls().as_str()), (0, "1"));
}

#[test]
fn hints_make_par_from_the_start_and_win_from_any_muddle() {
    let mut rng = Rng::new(5);
    for (level, muddles) in [(0, 0), (1, 30), (3, 0), (3, 200)] {
        let Made { board, answer } = made(level, None, Purpose::Screen, 1);
        let screws = board.screws();
        let mut table = Table::new(Puzzle::ungraded(board));
        for _ in 0..muddles {
            let (screw, turn) = (screws[rng.below(screws.len())], Turn::BOTH[rng.below(2)]);
            table.play(&Move { screw, turn });
        }
        while table.status() != Status::Won {
            let hint = table.hint();
            table.replay(&hint.moves[0]).unwrap();
            assert!(table.moves() < 1000);
        }
        assert!(muddles > 0 || table.moves() as usize == answer.len());
    }
}

#[test]
fn a_screen_reader_hears_the_cells_and_both_landings() {
    let mut table = lesson();
    PolyPivot::plant(&mut table, cell(0, 1)).unwrap();
    assert!(PolyPivot::plant(&mut lesson(), cell(1, 1)).is_err());
    let cells: Vec<_> = table.describe().iter().map(english).collect();
    assert_eq!(cells[0], "-B-2, margin");
    assert_eq!(cells[20..22], ["A1, empty", "B1, piece 1, screw 1, chosen"]);
    type_keys(&mut table, "n");
    let said = english(&table.take_effects().spoken.unwrap());
    assert!(
        said.starts_with("Screw 2, on D1. 3 outside, 0 shared: C-1, D-1, E-1, C1, D1."),
        "{said}"
    );
    assert!(said.contains("Turned clockwise, ") && said.contains("Turned anticlockwise, "));
}

#[test]
fn a_move_leaves_every_item_of_the_scene_at_its_index() {
    let Made { board, answer } = made(3, None, Purpose::Screen, 2);
    let mut table = Table::new(Puzzle::ungraded(board));
    let mut before = table.draw().items;
    for step in answer {
        table.controls.chosen = Some(step.screw);
        table.play(&step);
        let after = table.draw().items;
        assert_eq!(after.len(), before.len());
        assert!(after.iter().zip(&before).filter(|(a, b)| a != b).count() < 25);
        before = after;
    }
}

#[test]
fn overlaps_mix_by_root_mean_square_and_every_piece_has_its_own_colour() {
    let (Rgb(one, ..), Rgb(other, ..)) = (colour(0), colour(1));
    let red = (f64::from(one).powi(2) / 2.0 + f64::from(other).powi(2) / 2.0).sqrt();
    assert_eq!((mixture(0b11).0, mixture(0b10)), (red as u8, colour(1)));
    assert!((0..40).all(|piece| (0..piece).all(|earlier| colour(earlier) != colour(piece))));
}

#[test]
fn an_outline_goes_round_a_hole_too() {
    let ring: Vec<Cell> = size(3, 3).cells().filter(|&at| at != cell(1, 1)).collect();
    let path = outline(&Layout::bare(size(3, 3)), &ring, 4);
    let corners = path.0.iter().filter(|segment| matches!(segment, Segment::Curve(..))).count();
    let loops = path.0.iter().filter(|&&segment| segment == Segment::Close).count();
    assert_eq!((corners, loops), (8, 2));
}
