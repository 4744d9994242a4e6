//! Codes, notation and records, and what is said of faulty ones.

use super::*;

fn record(board: &str, path: &str) -> String {
    format!(r#"{{"game":"twinline","board":{board},"answer":{{"path":{path}}}}}"#)
}

#[test]
fn published_codes_still_open() {
    let open = |code| Puzzle::<Twinline>::decode(code).unwrap().board;
    assert_eq!(open(Twinline::LESSON.code), board(SMALL));
    for (code, side, numbers) in [
        ("tw1NHFJHPKRdhL6", 6, "F1 D2 B2 D3 E2 F3 F5 D6"),
        ("tw1eFz5rF0vcCkQ4iSMgbO", 10, "J8 H8 J5 I6 H5 G6 A2 E4 E2 H2 I2 F3"),
        (
            "tw1nFZKieZSjtL-4rYGojXJiSCsfLHVzkYQQm",
            14,
            "G11 I12 J9 I11 J12 M13 J14 C14 F13 D10 A13 B11 C9 A8 C6 B4 D3 C4 F9 D9 F11 G10",
        ),
    ] {
        let numbers: Vec<Cell> = numbers.split(' ').filter_map(Cell::named).collect();
        assert_eq!(Ok(open(code)), Board::new(side, &numbers));
    }
}

#[test]
fn a_number_on_every_cell_of_the_longest_line_survives_code_and_notation() {
    let board = Board::new(14, &path(&made(Difficulty::Easy, 14, 0).answer)).unwrap();
    let code = Puzzle::<Twinline>::ungraded(board.clone()).code();
    assert_eq!(Puzzle::<Twinline>::decode(&code).unwrap().board, board);
    assert_eq!(notation::read(&notation::write(&board)).unwrap(), board);
    assert!(!Twinline::solve(&board).unwrap().ambiguous);
}

#[test]
fn notation_is_read_as_people_type_it() {
    let typed = "\u{feff}\r\n  . .  2 .\r\n\t_,3,_,_\r\n\r\n  ····\r\n |1|-|-|-|\r\n\r\n";
    assert_eq!(board(typed), board(SMALL));
}

#[test]
fn faulty_notation_is_named() {
    for (text, fault) in [
        ("1..\n...\n.2.", "3x3 is odd"),
        ("12\n.", "row 2 has 1 cell, but"),
        ("1?\n2.", "cannot read \"?\" at B1"),
        ("13\n..", "number 2 is missing"),
        ("11\n..", "number 1 is repeated, at A1 and B1"),
        ("1.\n.2", "number 2 at B2 [1, 1] is on the twin of number 1 at A1"),
        ("1.\n..", "at least two numbers"),
    ] {
        let message = notation::read(text).unwrap_err().message;
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn faulty_boards_are_named() {
    for (board, fault) in [
        (r#"{"size":7,"clues":[[0,0],[0,1]]}"#, "7x7 is odd"),
        (r#"{"size":2000000000,"clues":[[0,0],[0,1]]}"#, "cannot have size"),
        (r#"{"size":6,"clues":[[0,0],[0,1],[0,0]]}"#, "repeated, as numbers 1 and 3"),
        (r#"{"size":6,"clues":[[0,0],[5,5]]}"#, "on the twin of number 1"),
        (r#"{"size":6,"clues":[[0,0],[-1,6]]}"#, "number 2 is off the board, at [-1, 6]"),
    ] {
        let message = read_line(&record(board, "[]")).err().unwrap().message;
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn an_answer_is_one_whole_line_from_the_first_number() {
    let verify = |names: &str| {
        let cells: Vec<Cell> = names.split_whitespace().filter_map(Cell::named).collect();
        let path = serde_json::to_string(&cells).unwrap();
        verify_record(&record(r#"{"size":4,"clues":[[3,0],[0,2],[1,1]]}"#, &path))
    };
    assert!(verify("A4 A3 A2 A1 B1 C1 C2 B2").is_ok());
    for (names, fault) in [
        ("", "does not start on number 1"),
        ("B2 C2 C1 B1 A1 A2 A3 A4", "does not start on number 1"),
        ("D1 D2 D3 D4 C4 B4 B3 C3", "does not start on number 1"),
        ("A4 A3 A1 A2", "jumps from A3"),
        ("A4 A3 A2 A3", "visits A3 [2, 0] twice"),
        ("A4 A5", "leaves the board"),
        ("A4 B4", "B4 is a ghost"),
        ("A4 A3 A2 A1 B1 C1 C2", "does not win"),
        ("A4 A3 A2 A1 B1 C1 C2 B2 B3", "already ends on B2"),
    ] {
        let message = verify(names).err().unwrap().message;
        assert!(message.contains(fault), "{names}: {message}");
    }
}
