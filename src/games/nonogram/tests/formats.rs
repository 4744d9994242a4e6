use super::*;
use crate::games::{read_file, read_line, verify_record};

const NOTATION: &str = "rows: 1 1 / 0 / 2\ncolumns: 1 1 / 1 / 1\n";
const NON: &str = "title \"A test\"\nwidth 3\nheight 3\n\nrows\n1,1\n\n2\n\ncolumns\n1,1\n1\n1\n\ngoal \"101000110\"\n";

#[test]
fn every_way_of_writing_a_board_gives_that_board() {
    assert_eq!(Nonogram::write_notation(&board("# . #/.../##.")), NOTATION);
    assert_eq!(read_line("3x3:1.1/1/1/1.1//2").unwrap().notation(), NOTATION);
    let typed = Nonogram::read_notation("\u{feff} Cols: 1,1/1/1\r\n\r\nROWS : 1 1//2").unwrap();
    assert_eq!(Nonogram::write_notation(&typed), NOTATION);
    for text in
        [NON, &NON.replace("1\n\n2", "1\n0\n2"), &format!("\u{feff}{}", NON.replace('\n', "\r\n"))]
    {
        assert_eq!(read_file(text).unwrap().unwrap().notation(), NOTATION);
    }
}

#[test]
fn faults_are_named() {
    let non = |from, to| read_file(&NON.replace(from, to)).unwrap().err().unwrap().message;
    assert!(non("title", "color a #ff0000\ntitle").contains("color"));
    assert!(non("width 3", "width 6").contains("4 clues for 6 columns"));
    assert!(non("width 3", "width 51").contains("cannot be 51x3"));
    assert!(non("height 3\n", "").contains("no height"));
    assert!(non("\n2\n", "\n2,1\n").contains("row 3 do not fit"));
    assert!(non("\n2\n", "\n2b\n").contains("line 8: \"2b\""));
    let id = |line| read_line(line).err().unwrap().message;
    assert!(id("3x3:1/1/1").contains("has 3"));
    assert!(id("1x1:1/4294967295").contains("do not fit"));
}

#[test]
fn a_record_is_judged_by_its_cells() {
    let judged = |cells: &str| {
        let board = r#"{"rows":[[2],[]],"cols":[[1],[1]]}"#;
        let record =
            format!(r#"{{"game":"nonogram","board":{board},"answer":{{"cells":{cells}}}}}"#);
        verify_record(&record).map(|won| won.record()).unwrap_or_else(|problem| problem.message)
    };
    assert!(judged(r###"["##",".."]"###).contains(r###""cells":["##",".."]"###));
    assert!(judged(r###"["#.",".#"]"###).contains("does not win"));
    assert!(judged(r###"["##"]"###).contains("not a grid of 2x2"));
}
