//! Codes, records, notation and names.

use super::super::names::cell_name;
use super::*;
use crate::kit::{Publish, cell};
use crate::problem::Problem;

fn from_json(pieces: &str) -> Result<Board, Problem> {
    let json = format!(r#"{{"rows":2,"cols":2,"margin":1,"pieces":[{pieces}]}}"#);
    PolyPivot::read_board(serde_json::from_str(&json).unwrap())
}

#[test]
fn codes_keep_their_meaning() {
    assert_eq!(Puzzle::<PolyPivot>::decode("pv15yjIMYqQE3wJcyQqAHG").unwrap().board, board(LESSON));
    assert_eq!(Puzzle::<PolyPivot>::decode(PolyPivot::LESSON.code).unwrap().board, board(LESSON));
    let ring = board("target 3x3 margin 0\n1:A1 2:B2\na## o\n#.# .\n##b .");
    assert_eq!(Puzzle::<PolyPivot>::ungraded(ring).code(), "pv18YwCB0xEdAxI");
}

#[test]
fn a_record_keeps_its_own_orders_through_its_code() {
    let pieces = r#"{"cells":[[1,1],[0,1],[1,0]],"pivots":[2,1]},{"cells":[[-1,-1]],"pivots":[0]}"#;
    let board = from_json(pieces).unwrap();
    assert_eq!(Puzzle::<PolyPivot>::ungraded(board.clone()).code(), "pv18QhCskhyArV");
    let back =
        Puzzle::<PolyPivot>::decode(&Puzzle::<PolyPivot>::ungraded(board).code()).unwrap().board;
    assert!(serde_json::to_string(&PolyPivot::write_board(&back)).unwrap().contains(pieces));
}

#[test]
fn a_faulty_record_is_told_what_is_wrong() {
    let square = "[[0,0],[0,1],[1,0],[1,1]]";
    for (cells, pivots, fact) in [
        ("[[0,0],[0,1],[1,0],[2,2]]", "[0]", "piece 1 (pieces[0]) is not connected"),
        ("[[0,0],[0,1],[1,0],[1,0]]", "[0]", "has the same cell twice"),
        ("[[0,0],[0,1],[0,2],[0,3]]", "[0]", "starts outside the workspace"),
        ("[[0,0],[0,1],[1,0]]", "[0]", "the pieces have 3 cells, and the 2x2 target has 4"),
        (square, "[4]", "has a screw off the piece"),
        (square, "[]", "does not have one or two screws"),
        (square, "[1,1]", "does not have one or two screws"),
        (square, "[0,1,2]", "does not have one or two screws"),
    ] {
        let problem = from_json(&format!(r#"{{"cells":{cells},"pivots":{pivots}}}"#)).unwrap_err();
        assert!(problem.message.ends_with(fact) && problem.hint.is_some(), "{problem:?}");
    }
    assert_eq!(from_json("").unwrap_err().message, "the board has 0 pieces");
}

#[test]
fn notation_reads_as_people_type_it() {
    assert_eq!(notation::write(&board(LESSON)), LESSON);
    let typed = LESSON.to_uppercase().replace('\n', "  \r\n\t").replace("5X3", "5 × 3,");
    assert_eq!(board(&format!("\u{feff}\n\n{typed}")), board(LESSON));
}

#[test]
fn faulty_notation_is_told_what_is_wrong() {
    for (right, wrong, fact) in [
        (" margin 2", "", "\"target 5x3\" does not give the target and margin"),
        ("margin 2", "margin 11", "the margin is 11"),
        ("5x3", "50x3", "the target is 50x3"),
        ("2:D1", "4:D1", "line 3 of the board: \"4:d1\" is not a heading for piece 2"),
        ("   ...   ....", "", "line 6 of the board: it does not have one row of a piece"),
        ("#o.", "#x.", "piece 2: \"x\" is not part of a piece"),
        ("#a#b", "#b#b", "piece 3: it does not have one or two screws"),
        ("#...\n", "#..#\n", "the areas do not add up"),
    ] {
        let message = notation::read(&LESSON.replace(right, wrong)).unwrap_err().message;
        assert!(message.starts_with(fact), "{message}");
    }
}

#[test]
fn margin_cells_count_outwards_with_a_minus() {
    let names = [cell(3, 2), cell(-1, 2), cell(0, -1), cell(-2, -2)].map(cell_name);
    assert_eq!(names, ["C4", "C-1", "-A1", "-B-2"]);
    let board = board(LESSON);
    let named = |name: &str| PolyPivot::cell_named(&board, name);
    assert!(board.workspace().cells().all(|at| named(&cell_name(at)) == Some(at)));
    assert_eq!(named("−b−2"), Some(cell(-2, -2)));
    assert_eq!(["-C1", "A0", "A-0", "--A1", "A--1", "-", "-é1", "A"].map(named), [None; 8]);
}

#[test]
fn a_move_names_its_screw_only_where_there_are_two() {
    let board = board(LESSON);
    let respelt =
        |text| PolyPivot::read_move(&board, text).map(|m| PolyPivot::write_move(&board, &m));
    assert_eq!(["1cw", "1A↺", "3Bccw"].map(|text| respelt(text).unwrap()), ["1↻", "1↺", "3b↺"]);
    assert!(["3↻", "1b↻", "4↻", "0↻", "a↻", "↻", "1"].iter().all(|text| respelt(text).is_none()));
}
