use super::*;
use crate::kit::logic::{EMPTY, NO, YES};
use crate::kit::pencil::{Move, Pencil};
use crate::kit::testing::{english, stroke, table_after};
use crate::kit::{Cell, Input, Key, Playable, Side, Status, Table, cell, size};

/// The marks on a table, as the moves that would make them.
fn marks(table: &Table<Played>) -> String {
    let entries = table.state().entries.iter().enumerate().filter(|&(_, &mark)| mark != EMPTY);
    let moves = entries
        .map(|(target, &mark)| Played::write_move(table.board(), &Move::enter(target, mark)));
    moves.collect::<Vec<_>>().join(" ")
}

fn dots<const N: usize>(corners: [(i32, i32); N]) -> [Cell; N] {
    corners.map(|(row, col)| cell(2 * row, 2 * col))
}

#[test]
fn taps_go_from_line_to_cross_to_nothing() {
    let mut table = table_after::<Played>(board("../.."), "");
    for expected in ["A1n=#", "A1n=x", ""] {
        stroke(&mut table, &[cell(0, 1)]);
        assert_eq!(marks(&table), expected);
    }
}

#[test]
fn a_drag_fills_gaps_spares_crosses_and_takes_back_a_wrong_turn() {
    let mut table = table_after::<Played>(board(".../..."), "B1n=x");
    stroke(&mut table, &dots([(0, 0), (0, 2), (1, 2), (0, 2), (0, 3)]));
    assert_eq!(marks(&table), "A1n=# B1n=x C1n=#");
    stroke(&mut table, &dots([(0, 3), (0, 0)]));
    assert_eq!(marks(&table), "B1n=x");
}

#[test]
fn shift_and_the_arrows_draw_a_winning_loop() {
    let mut table = table_after::<Played>(board("33/.."), "");
    table.set_cursor(cell(0, 0));
    for side in [Side::East, Side::East, Side::South, Side::West, Side::West, Side::North] {
        assert_eq!(table.status(), Status::Playing);
        table.input(Input::Key { key: Key::Arrow(side), shift: true });
    }
    assert_eq!(table.status(), Status::Won);
}

#[test]
fn broken_clues_branches_and_stray_loops_are_marked_and_do_not_win() {
    let clashes = |rows, moves: &str| {
        let table = table_after::<Played>(board(rows), moves);
        assert_eq!(table.status(), Status::Playing);
        Slitherlink::clashes(table.board(), &table.state().entries)
    };
    assert_eq!(clashes("1./.3", "A1n=# A1w=# B2s=x B2e=x"), [cell(1, 1), cell(3, 3)]);
    assert_eq!(clashes("../..", "A1n=# B1n=# A1e=#"), [cell(0, 2)]);
    let ring = |name: &str| ["n", "e", "s", "w"].map(|side| format!("{name}{side}=# ")).concat();
    assert_eq!(clashes(".../...", &(ring("A1") + &ring("C1"))).len(), 4);
    assert!(clashes("../..", &(ring("A1") + &ring("B2"))).contains(&cell(2, 2)));
}

#[test]
fn hints_are_true_and_short_and_win_from_any_scribble() {
    let mut rng = Rng::new(3);
    for (seed, level) in (0..12).zip(Slitherlink::LEVELS.iter().cycle()) {
        let (board, solution) = generated(size(6, 6), level.difficulty, seed);
        let mut table = table_after::<Played>(board, "");
        for target in (0..solution.len()).filter(|&target| solution[target] != EMPTY) {
            if seed >= 4 && rng.chance(20) {
                table.play(&Move::enter(target, if rng.chance(50) { YES } else { NO }));
            }
        }
        while table.status() != Status::Won {
            let step = table.hint();
            let said = english(&step.say);
            assert!(
                said.len() < 130 && !said.contains(['{', '}']) && !said.contains("slitherlink."),
                "{said}"
            );
            assert!(step.technique != "trial" && !step.moves.is_empty());
            step.moves.iter().for_each(|written| table.replay(written).unwrap());
            for target in step.cells.iter().map(|&edge| table.board().lattice().index(edge)) {
                let expected = if step.technique == "mistake" { EMPTY } else { solution[target] };
                assert_eq!(table.state().entries[target], expected, "{said}");
            }
        }
    }
}
