//! Codes, notation, records and paper.

use super::super::press::{identity::identity, paper};
use super::*;
use crate::games::read_line;
use crate::kit::{Cell, Difficulty, Puzzle, Symmetry};
use crate::scene::{Item, Scene};

#[test]
fn codes_open_for_ever() {
    let pinned = [
        ("pw1JVUyseluA0d", lesson(), Some(Difficulty::Easy), Some(3)),
        ("pw1-yIFFN32", board("*.........o ..o......*."), None, None),
    ];
    for (code, board, difficulty, par) in pinned {
        assert_eq!(Puzzle::<Pinwheel> { board: board.clone(), difficulty, par }.code(), code);
        assert_eq!(Puzzle::<Pinwheel>::decode(code).unwrap().board, board);
    }
}

#[test]
fn a_board_is_read_as_people_type_it() {
    let written = "  A B C D E\n1 . . . . .\n2 * . . . o\n3 . . * o .\n4 * . . . .\n5 . . . . o\n";
    assert_eq!(notation::write(&lesson()), written);
    let typed =
        "\u{feff}\r\n  a b c d e\r\n\t·····\r\n ●...O\r\n\r\n 3 ..•○. \r\n*....\r\n....o\r\n\r\n";
    assert_eq!(notation::read(typed).unwrap(), lesson());
}

#[test]
fn faulty_notation_is_explained() {
    let crowded = "***********\nooooooooooo";
    for (text, message) in [
        ("*.\nox", "row 2 (\"ox\") has a \"x\""),
        ("*..\no.", "row 2 has 2 cells, but row 1 has 3"),
        ("**\no.", "the dots and anchors do not match in number: 2 and 1"),
        ("..\n..", "the board has 0 dots"),
        (crowded, "the board has 11 dots"),
        ("*o", "a pinwheel board cannot be 2x1"),
        ("", "a pinwheel board cannot be 0x0"),
    ] {
        assert_eq!(notation::read(text).unwrap_err().message, message);
    }
}

#[test]
fn faulty_records_are_explained() {
    for (rows, dot, message) in [
        (3, "[3,0]", "the cell [3, 0] is not on a 3x3 board"),
        (3, "[1,1]", "the cell B2 [1, 1] is listed twice"),
        (i32::MAX, "[0,0]", "a pinwheel board cannot be 3x2147483647"),
    ] {
        let board = format!(r#"{{"rows":{rows},"cols":3,"dots":[{dot}],"anchors":[[1,1]]}}"#);
        let line = format!(r#"{{"game":"pinwheel","board":{board}}}"#);
        assert_eq!(read_line(&line).err().unwrap().message, message);
    }
}

#[test]
fn turning_or_mirroring_a_board_keeps_its_identity() {
    let original = board("*...o ..*.. .o...");
    for symmetry in Symmetry::all() {
        let moved = |cells: &[Cell]| -> Vec<Cell> {
            cells.iter().map(|&at| symmetry.cell(at, original.size)).collect()
        };
        let size = symmetry.size(original.size);
        let image = Board::new(size, &moved(&original.dots), &moved(&original.anchors)).unwrap();
        assert_eq!(identity(&image), identity(&original));
    }
    for other in ["o...* ..o.. .*...", "*...o ..*.. .o... .....", "*...o ..*.. ...o."] {
        assert_ne!(identity(&board(other)), identity(&original));
    }
}

#[test]
fn each_spin_has_a_blank_and_all_but_the_last_name_their_pins() {
    let given = |blank: &Scene| {
        blank.items.iter().find_map(|item| match item {
            Item::Text(text) => Cell::named(&text.text),
            _ => None,
        })
    };
    for level in 0..4 {
        let Made { board, answer } = generated(level, None, 9);
        let sheet = paper::sheet(&board, &answer);
        assert_eq!((sheet.parts.len(), sheet.spares.len()), (answer.len(), answer.len() + 1));
        for (blank, spin) in sheet.parts.iter().zip(&answer).rev().skip(1) {
            assert_eq!(given(blank), Some(spin.pin));
        }
    }
}
