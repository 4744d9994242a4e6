use super::*;
use crate::games::sudoku::press::line;
use crate::games::sudoku::rules::{Rules, SIDES, sum_of};
use crate::kit::board::regions::Regions;
use crate::kit::{Puzzle, Symmetry};
use std::collections::BTreeSet;

fn each_easy() -> impl Iterator<Item = (Board, Vec<Value>)> {
    SIDES
        .into_iter()
        .flat_map(|side| Kind::ALL.map(|kind| generated(kind, side, Difficulty::Easy, 2)))
}

#[test]
fn codes_records_and_notation_give_the_board_back() {
    for (board, _) in each_easy() {
        let code = Puzzle::<Played>::ungraded(board.clone()).code();
        assert_eq!(Puzzle::<Played>::decode(&code).unwrap().board, board);
        assert_eq!(Sudoku::read_board(Sudoku::write_board(&board)).unwrap(), board);
        let typed = Sudoku::write_notation(&board).to_lowercase().replace('\n', " \r\n  ");
        assert_eq!(Sudoku::read_notation(&format!("\u{feff}\n{typed}")).unwrap(), board);
    }
}

#[test]
fn a_record_has_the_documented_fields() {
    let killer = board("cages/aabb/cdde/cffe/gghh/sums/a=3 b=7 c=5 d=5 e=5 f=5 g=7 h=3");
    let record = serde_json::to_string(&Sudoku::write_board(&killer)).unwrap();
    let start = r#"{"size":4,"variant":"killer","givens":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3],"cages":[{"sum":3,"cells":[[0,0],[0,1]]},"#;
    assert!(record.starts_with(start), "{record}");
}

#[test]
fn lines_are_read_as_collections_write_them() {
    let (format, (board, _)) = (line::FORMAT, generated(Kind::Classic, 9, Difficulty::Easy, 1));
    let line = format.write.unwrap()(&board).unwrap();
    assert_eq!(line.len(), 81);
    for text in
        [line.clone(), line.replace('.', "0"), format!("{line}\t2.3"), format!("\"{line}\",x")]
    {
        assert!((format.claims)(&text));
        assert_eq!((format.read)(&text).unwrap(), board);
    }
    assert_eq!((format.read)(&line[1..]).unwrap_err().message, "this sudoku line has 80 cells");
    assert!(!(format.claims)(Sudoku::LESSON) && !(format.claims)("4x4:3c483c483c483c48"));
    assert!(format.write.unwrap()(&generated(Kind::X, 9, Difficulty::Easy, 1).0).is_err());
}

#[test]
fn a_faulty_board_is_refused_with_its_cause() {
    let blank = "..../..../..../....";
    let faults = [
        ("12?./..../..../....".to_owned(), "\"?\" in row 1 is not a digit"),
        ("..../.../..../....".to_owned(), "row 2 has 3 cells, but row 1 has 4"),
        ("..../....".to_owned(), "a sudoku board cannot be 4x2"),
        (".../.../...".to_owned(), "a sudoku board cannot be 3x3"),
        ("...5/..../..../....".to_owned(), "cell D1 of a 4x4 board cannot hold 5"),
        (format!("{blank}/regions/aaab/aabb/ccdd/ccdd"), "the region of A1 has 5 cells"),
        (
            format!("x/{blank}/regions/aaab/cabb/ccdb/cddd"),
            "the regions of this x sudoku are not its boxes",
        ),
        (format!("killer/{blank}"), "cell A1 [0, 0] is in no cage"),
        ("cages/aabb/aabb/ccdd/ccdd/sums/a=10 b=10 c=10".to_owned(), "cage D needs just one sum"),
        (
            "cages/aabb/aabb/ccdd/ccdd/sums/a=10 b=10 c=10 d=9".to_owned(),
            "the cage of C3 cannot make 9 with 4 cells",
        ),
        (String::new(), "this board has no cells"),
    ];
    for (text, fault) in faults {
        assert_eq!(Sudoku::read_notation(&text.replace('/', "\n")).unwrap_err().message, fault);
    }
}

/// The board turned or mirrored, with each digit renamed as its opposite, which keeps a killer one.
fn disguised(board: &Board, solution: &[Value], way: Symmetry) -> (Board, Vec<Value>) {
    let (rules, size) = (&board.rules, board.rules.size());
    let moved =
        |by_cell: &[u8]| way.cells(size).map(|at| by_cell[size.index(at)]).collect::<Vec<_>>();
    let opposite = |digit: Value| if digit == 0 { 0 } else { rules.side as Value + 1 - digit };
    let renamed = |digits| moved(digits).into_iter().map(opposite).collect::<Vec<_>>();
    let cut =
        |regions: &Regions| Regions::labelled(size, &moved(regions.numbers()), "region").unwrap();
    let (mut turned, solution) =
        (Rules::new(rules.kind, cut(&rules.regions)).unwrap(), renamed(solution));
    if rules.kind == Kind::Killer {
        let cages = cut(&rules.cages);
        let sums = cages.all().iter().map(|&cage| sum_of(cage, &solution) as u8).collect();
        turned = turned.with_cages(cages, sums);
    }
    (Board { rules: turned.into(), givens: renamed(&board.givens) }, solution)
}

#[test]
fn turning_mirroring_and_renaming_keep_a_puzzle_and_nothing_else_does() {
    let mut identities = BTreeSet::new();
    for (mut board, solution) in each_easy() {
        let identity = Sudoku::identity(&board, &solution);
        for (other, solution) in Symmetry::all().map(|way| disguised(&board, &solution, way)) {
            assert!(Sudoku::is_won(&other, &solution));
            assert_eq!(Sudoku::identity(&other, &solution), identity);
        }
        board.givens[1] = solution[1] - board.givens[1];
        assert!(
            identities.insert(identity) && identities.insert(Sudoku::identity(&board, &solution))
        );
    }
}

#[test]
fn a_box_or_a_row_alone_is_a_figure() {
    let figure =
        |text| Sudoku::read_fragment(text).unwrap().map(|figure| figure.layout.size.to_string());
    assert_eq!(figure("1 . 3\n. 5 .\n7 . .").unwrap(), "3x3");
    assert_eq!(figure("1 2 3 | 4 . 6 | 7 8 9\n------").unwrap(), "9x1");
    assert!(figure("1 2\n3").is_err() && figure("").is_err());
}
