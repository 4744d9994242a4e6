use super::*;
use crate::games::{read_line, verify_record};
use crate::kit::size;

fn refusal(line: &str) -> String {
    read_line(line).err().unwrap().message
}

#[test]
fn a_loopy_id_is_read_and_its_other_grids_are_named() {
    let puzzle = read_line("5x5t0:c23121d103d33a12a").unwrap();
    let rows = ". . . 2 3\n1 2 1 . .\n. . 1 0 3\n. . . . 3\n3 . 1 2 .\n";
    assert_eq!(puzzle.notation(), rows);
    assert!(puzzle.solve().unwrap().unwrap().counted_record().contains("\"solutions\":1"));
    assert!(refusal("5x5t2:c23").contains("honeycomb"));
    assert!(refusal("5x5t0dh#123").contains("random seed"));
    assert!(refusal("5x5t0:c23").contains("lists 5"));
    assert!(refusal("31x5t0:a").contains("cannot be 31x5"));
}

#[test]
fn puzzlink_addresses_go_there_and_back() {
    let puzzle = read_line("https://puzz.link/p?slither/3/3/c8g.6").unwrap();
    assert_eq!(puzzle.notation(), "2 . .\n3 . .\n. 1 .\n");
    let sparse =
        Board { size: size(9, 5), clues: (0..45).map(|n| (n == 43).then_some(3)).collect() };
    for board in [sparse, generated(size(12, 7), Difficulty::Easy, 1).0] {
        let format = &Slitherlink::FOREIGN[1];
        assert_eq!((format.read)(&format.write.unwrap()(&board).unwrap()).unwrap(), board);
    }
    assert!(refusal("https://puzz.link/p?slither/2/2/11111").contains("more cells"));
}

#[test]
fn notation_is_read_as_people_type_it() {
    assert_eq!(Slitherlink::read_notation("\u{feff}\r\n  3 -\r\n _2\r\n").unwrap(), board("3./.2"));
    for (text, fault) in
        [("3x\n..", "\"x\" in row 1"), ("3.\n.", "row 2 has 1"), ("5.\n..", "A1"), ("", "no cells")]
    {
        assert!(Slitherlink::read_notation(text).unwrap_err().message.contains(fault), "{text}");
    }
}

#[test]
fn a_record_is_judged_by_its_loop() {
    let judged = |corners: &str| {
        let board = r#"{"rows":2,"cols":2,"clues":[3,3,null,null]}"#;
        let record =
            format!(r#"{{"game":"slitherlink","board":{board},"answer":{{"loop":{corners}}}}}"#);
        verify_record(&record).map(|won| won.record()).unwrap_or_else(|problem| problem.message)
    };
    let whole = "[[0,0],[0,1],[0,2],[1,2],[1,1],[1,0]]";
    assert!(judged(whole).contains(whole));
    assert!(judged("[[1,0],[1,2],[0,2],[0,0]]").contains(whole));
    assert!(judged("[[0,0],[0,2],[2,2],[2,0]]").contains("does not win"));
    assert!(judged("[[0,0],[1,1],[1,0]]").contains("follows no edge"));
    assert!(judged("[[0,0],[0,3],[1,3],[1,0]]").contains("leaves the board"));
    assert!(judged("[[0,0],[0,1]]").contains("goes over itself"));
    assert!(judged("[]").contains("does not win"));
}

#[test]
fn turning_or_mirroring_makes_no_new_puzzle() {
    let identity = |rows| Slitherlink::identity(&board(rows), &[]);
    assert_eq!(identity("31./..2"), identity(".3/.1/2."));
    assert_ne!(identity("31./..2"), identity("31/../.2"));
}
