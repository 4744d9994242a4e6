//! Codes, notation, records, Net IDs and paper.

use super::super::network::Network;
use super::super::press::{notation, paper};
use super::{Pipes, board, made};
use crate::games::{read_line, verify_record};
use crate::kit::Difficulty::{Easy, Hard};
use crate::kit::{Layout, Puzzle, Side, cell, size};
use crate::scene::{CELL, Item, Point, Segment};

fn refusal(line: &str) -> String {
    read_line(line).err().unwrap().message
}

#[test]
fn these_codes_open_for_ever() {
    let codes = [
        ("pi1MECJWIuOpN7", Some(Easy), "╶ │ ┌\n╶ ╶ ┬\n└ ─ ┘\n"),
        ("pi18GBRMg3sQ1E", None, "╷ ╷ ┐ ╴\n└ ├ ┴ ╵\n"),
    ];
    for (code, difficulty, text) in codes {
        let puzzle = Puzzle::<Pipes> { board: board(text), difficulty, par: None };
        assert_eq!(puzzle.code(), code);
        assert_eq!(notation::write(&Puzzle::<Pipes>::decode(code).unwrap().board), text);
    }
}

#[test]
fn notation_is_read_as_people_type_it() {
    let clean = board("╶ │ ┌\n╶ ╶ ┬\n└ ─ ┘\n");
    assert_eq!(board("\u{feff}\r\n  ╶│┌\r\n\t╶╶┬ \r\n\r\n  └─┘\r\n"), clean);
    assert_eq!(board("e | SE\nE e wse\nNE - nw"), clean);
    let refusal = |text| notation::read(text).unwrap_err().message;
    assert_eq!(refusal("E W\nN"), "row 2 has 1 piece, but row 1 has 2");
    assert_eq!(refusal("E WW"), "\"WW\" in row 1 is not a piece");
    assert_eq!(refusal(" \n"), "this board has no pieces");
    assert_eq!(refusal(&"─".repeat(101)), "a pipes board cannot be 101x1");
}

#[test]
fn net_ids_are_read_solved_and_written() {
    let puzzle = read_line("2x2:3C48").unwrap();
    assert_eq!(puzzle.foreign("net").unwrap(), "2x2:3c48");
    assert_eq!(puzzle.notation(), "└ ┐\n╴ ╷\n");
    let table = puzzle.table(&puzzle.solve().unwrap().unwrap().moves(), None).unwrap();
    let solved = read_line("2x2:9c22").unwrap().table(&[], None).unwrap();
    assert_eq!(table.draw(), solved.draw());
    assert_eq!(read_line("3x1:154").unwrap().size(), size(3, 1));
}

#[test]
fn each_kind_of_net_id_that_is_not_pipes_is_named() {
    assert_eq!(refusal("2x2w:3c48"), "this Net ID is of a wrapping grid");
    assert_eq!(refusal("2x2:3vc48"), "this Net ID has walls");
    assert_eq!(refusal("5x5#123456"), "this Net ID is a random seed, not a board");
    assert_eq!(refusal("5x5"), "this Net ID has no cells");
    assert_eq!(refusal("2x2:3c4"), "a 2x2 board has 4 cells, but this one lists 3");
    assert_eq!(refusal("2x2:3c40"), "cell B2 holds 0, which is not a piece");
    assert_eq!(refusal("2x2:3c4g"), "\"g\" in the Net ID \"2x2:3c4g\" is not a hex digit");
    assert_eq!(refusal("999x2:3c48"), "a pipes board cannot be 999x2");
    let not_a_tree = "this board is not a tree: its pieces have 8 pipe ends, and 4 cells need 6";
    assert_eq!(refusal("2x2:3333"), not_a_tree);
}

#[test]
fn an_answer_may_turn_a_straight_either_way_round() {
    let verify = |turns| {
        let board = r#"{"rows":1,"cols":3,"masks":[2,5,8]}"#;
        let record = format!(r#"{{"game":"pipes","board":{board},"answer":{{"turns":{turns}}}}}"#);
        verify_record(&record).map(|_| ()).map_err(|problem| problem.message)
    };
    assert_eq!([verify("[0,1,0]"), verify("[0,3,0]")], [Ok(()), Ok(())]);
    assert!(verify("[0,2,0]").unwrap_err().contains("does not win"));
    assert_eq!(verify("[0,5,0]").unwrap_err(), "the answer turns B1 5 times");
    assert_eq!(verify("[0,1]").unwrap_err(), "the answer has 2 turns for 3 cells");
}

#[test]
fn a_key_draws_each_pipe_once_in_whole_runs() {
    let (_, solution) = made(size(12, 9), Hard, 1);
    let origin = Layout::bare(solution.size()).origin;
    let cell_at = |point: Point| cell((point.y - origin.y) / CELL, (point.x - origin.x) / CELL);
    let mut runs = Vec::new();
    for item in paper::key(&solution).items {
        let Item::Group(row) = item else { continue };
        let Item::Shape(lines) = &row.items[0] else { panic!("no pipes") };
        for run in lines.path.0.chunks(2) {
            let [Segment::Move(from), Segment::Line(to)] = *run else { panic!("{run:?}") };
            runs.push((from + row.at, to + row.at));
        }
    }
    let mut drawn = Network::empty(solution.size());
    for (from, to) in runs {
        let side = if from.y == to.y { Side::East } else { Side::South };
        let (mut at, last) = (cell_at(from), cell_at(to));
        assert!(!solution.at(at).opens(side.opposite()) && !solution.at(last).opens(side));
        while at != last {
            for (end, side) in [(at, side), (at.step(side), side.opposite())] {
                assert!(!drawn.at(end).opens(side));
                drawn.pieces[drawn.plot.slot(end)] = drawn.at(end).with(side);
            }
            at = at.step(side);
        }
    }
    assert_eq!(drawn, solution);
}

#[test]
fn a_sheet_shows_which_piece_but_not_which_way_round() {
    let (start, solution) = made(size(6, 6), Easy, 1);
    assert_eq!(paper::sheet(&start.start), paper::sheet(&solution));
    assert_ne!(paper::sheet(&start.start), paper::sheet(&made(size(6, 6), Easy, 2).1));
}
