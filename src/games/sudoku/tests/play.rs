use super::*;
use crate::games::sudoku::techniques::LADDER;
use crate::kit::logic::{EMPTY, Fact, Values, next_deduction};
use crate::kit::pencil::Move;
use crate::kit::testing::{at, english, press, stroke, table_after};
use crate::kit::{ButtonKind, Input, Key, Playable, Puzzle, Status, Table};
use std::collections::BTreeSet;

const SMALL: &str = "...4/34../2.4./43..";

/// Boards that need the rarest techniques.
const RARE: [&str; 4] = [
    "..5.3.1..1......6..8...12...7...4..2.49...38.6..3...7...75...3..1......8..4.6.7..",
    "2..8.9.......7.4..71.....6..3..24...4..3.7..6...59..8..6.....73..9.5.......7.3..2",
    "1..........5.1..96..85.73.....7.6.2.8...3...7.7.9.8.....72.91..31..5.2..........4",
    "..9..51..5.894....72.......37..5..4....4.7....8..1..67.......98....617.3..73..6..",
];

#[test]
fn every_technique_is_met_and_each_step_is_true_short_and_of_the_level() {
    let mut boards: Vec<_> = RARE.map(board).into();
    for (kind, level) in kinds_and_levels(9) {
        let count = if kind == Kind::Killer { 2 } else { 10 };
        boards.extend((0..count).map(|seed| generated(kind, 9, level, seed).0));
    }
    let mut met = BTreeSet::new();
    for board in boards {
        let (solution, mut grid) =
            (&Sudoku::solutions(&board).unwrap()[0], Sudoku::known(&board).unwrap());
        let mut hardest = Difficulty::Easy;
        while let Some(deduction) = next_deduction(&mut grid) {
            let said = english(&deduction.reason.say);
            assert!(
                said.len() <= 150 && !said.contains('{') && !said.contains("sudoku."),
                "{said}"
            );
            for fact in deduction.facts {
                match fact {
                    Fact::Is(cell, digit) => assert_eq!(solution[cell], digit, "{said}"),
                    Fact::Not(cell, digits) => assert!(!digits.has(solution[cell]), "{said}"),
                }
            }
            met.insert(deduction.technique);
            hardest = hardest.max(deduction.level);
        }
        assert_eq!((grid.entries(), Some(hardest)), (&solution[..], Sudoku::grade(&board)));
    }
    assert_eq!(met, LADDER.iter().map(|technique| technique.name).collect());
}

#[test]
fn hints_win_from_any_scribble_and_write_nothing_false() {
    let mut rng = Rng::new(3);
    for (seed, (kind, level)) in (0..).zip(kinds_and_levels(6).chain(kinds_and_levels(9).take(4))) {
        let side = if seed < 16 { 6 } else { 9 };
        let (board, solution) = generated(kind, side, level, seed);
        let mut table = table_after::<Played>(board, "");
        for (cell, &digit) in solution.iter().enumerate() {
            match rng.below(12) {
                0 => table.play(&Move::enter(cell, digit)),
                1 => table.play(&Move::enter(cell, rng.below(side) as Value + 1)),
                2..6 => table.play(&Move::note(cell, Values(rng.bits()).within(Values::up_to(9)))),
                _ => false,
            };
        }
        while table.status() != Status::Won {
            let step = table.hint();
            assert!(step.technique != "trial" && !step.moves.is_empty());
            let cells: Vec<_> =
                step.cells.iter().map(|&at| table.board().rules.size().index(at)).collect();
            let was_wrong = ![EMPTY, solution[cells[0]]].contains(&table.state().entries[cells[0]]);
            assert_eq!(step.technique == "mistake", was_wrong);
            step.moves.iter().for_each(|written| table.replay(written).unwrap());
            for cell in cells.into_iter().filter(|_| !was_wrong) {
                let (page, digit) = (table.state(), solution[cell]);
                assert!(
                    page.entries[cell] == digit || page.notes(cell).has(digit),
                    "{}",
                    english(&step.say)
                );
            }
        }
    }
}

#[test]
fn each_lesson_teaches_its_own_rule_in_a_few_steps() {
    let codes = [Sudoku::LESSON]
        .into_iter()
        .chain(Sudoku::VARIANTS.iter().map(|variant| variant.lesson.code));
    for (code, rule) in
        codes.zip(["in this box", "shares a diagonal", "in this region", "its cage"])
    {
        let (mut table, mut said) =
            (Table::new(Puzzle::<Played>::decode(code).unwrap()), Vec::new());
        while table.status() != Status::Won {
            let step = table.hint();
            step.moves.iter().for_each(|written| table.replay(written).unwrap());
            said.push(english(&step.say));
        }
        assert!(said.len() == 5 && said.concat().contains(rule), "{said:?}");
    }
}

#[test]
fn repeats_and_wrong_sums_clash_and_do_not_win() {
    let clashes = |lines, moves| {
        let table = table_after::<Played>(board(lines), moves);
        assert_eq!(table.status(), Status::Playing);
        Sudoku::clashes(table.board(), &table.state().entries)
    };
    assert_eq!(clashes(SMALL, "A1=2"), ["A1", "A3"].map(at));
    assert_eq!(
        clashes("x/..34/3412/4321/..43", "A1=2 B1=1 A4=1 B4=2"),
        ["A1", "C2", "C3", "A4"].map(at)
    );
    let killer =
        ".2.4/.4.2/2143/4321/cages/aabb/cdde/cffe/gghh/sums/a=3 b=7 c=5 d=5 e=5 f=5 g=7 h=3";
    assert_eq!(clashes(killer, "A1=3"), ["A1", "B1"].map(at));
    assert_eq!(clashes(killer, "A1=3 C1=1 A2=1 C2=3").len(), 8);
}

/// What a cell holds, as a screen reader says it.
fn held(table: &Table<Played>, name: &str) -> String {
    let said = english(&table.describe()[table.board().rules.size().index(at(name))]);
    said[name.len() + 2..said.rfind(", box").unwrap()].to_owned()
}

#[test]
fn pencil_marks_are_written_filled_tidied_and_erased() {
    let mut table = table_after::<Played>(board(SMALL), "");
    stroke(&mut table, &[at("B1")]);
    for digit in [3, 1, 2, 1] {
        table.input(Input::Key { key: Key::Digit(digit), shift: true });
    }
    assert_eq!(held(&table, "B1"), "pencil marks 2, 3");
    press(&mut table, Key::Letter(b'm'));
    assert_eq!(
        [held(&table, "B1"), held(&table, "C1")],
        ["pencil marks 2", "pencil marks 1, 2, 3"]
    );
    press(&mut table, Key::Digit(2));
    assert_eq!([held(&table, "B1"), held(&table, "C1")], ["2", "pencil marks 1, 3"]);
    for left in ["pencil marks 2", "empty"] {
        press(&mut table, Key::Erase);
        assert_eq!(held(&table, "B1"), left);
    }
    assert!(!press(&mut table, Key::Digit(5)) && !press(&mut table, Key::Letter(b'a')));
}

#[test]
fn the_keypad_waits_for_a_cell_spares_givens_and_dims_finished_digits() {
    let mut table = table_after::<Played>(board(SMALL), "");
    table.input(Input::Button(0));
    assert_eq!(english(&table.take_effects().shown.unwrap()), "Choose a cell first.");
    stroke(&mut table, &[at("D1")]);
    table.input(Input::Button(0));
    assert_eq!(held(&table, "D1"), "4, given");
    let is_spent: Vec<_> =
        table.buttons().iter().map(|button| button.kind == ButtonKind::SpentKey).collect();
    assert_eq!(is_spent[..4], [false, false, false, true]);
}

#[test]
fn letters_write_the_digits_past_nine() {
    let mut table = table_after::<Played>(board(&".".repeat(256)), "");
    stroke(&mut table, &[at("P16")]);
    press(&mut table, Key::Letter(b'g'));
    assert_eq!(table.take_effects().moves, ["P16=G"]);
}
