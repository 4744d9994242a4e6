//! The rules as a player meets them, by drag, tap and key.

use super::super::rules::Owner;
use super::*;

const OPEN: &str = "1.....\n......\n......\n......\n.2....\n......";

/// Presses on the first cell, reaches the others and lifts; gives the moves and the message.
fn drag(table: &mut Table<Twinline>, cells: &str) -> (String, String) {
    crate::kit::testing::stroke(table, &cells.split(' ').map(at).collect::<Vec<_>>());
    let effects = table.take_effects();
    (effects.moves.join(" "), effects.shown.as_ref().map(english).unwrap_or_default())
}

#[test]
fn each_refusal_has_its_reason() {
    for (text, before, step, reason) in [
        (SMALL, "", "A4-B4", "B4 is a ghost, closed to your line."),
        (SMALL, "A4-A3", "A3-A4", "A3 and A4 are already joined."),
        (SMALL, "", "A3xA4", "A3 and A4 are not joined."),
        (SMALL, "A4-A3 A3-A2", "A2-B2", "A2 to B2 would join 1 to 3, out of order."),
        (SMALL, "A4-A3 A3-A2", "B3-A3", "A line already runs through A3."),
        (OPEN, "C1-D1 D1-D2 D2-C2", "C2-C1", "C2 to C1 would close a loop."),
        (OPEN, "C3-D3", "D3-D4", "D3 to D4 would join the line to its twin."),
        (
            OPEN,
            "A1-A2 B5-A5 A5-A4 A4-A3",
            "A2-A3",
            "A2 to A3 would finish the line with cells left over.",
        ),
    ] {
        let mut table = table(board(text), before);
        assert!(!table.play(&Move::read(step).unwrap()));
        assert_eq!(table.take_effects().shown.as_ref().map(english).unwrap_or_default(), reason);
    }
}

#[test]
fn a_fast_drag_fills_the_cells_between_and_cuts_corners() {
    let mut table = table(board(SMALL), "");
    assert_eq!(drag(&mut table, "A4 A2 B1 C2 B2").0, "A4-A3 A3-A2 A2-A1 A1-B1 B1-C1 C1-C2 C2-B2");
    assert_eq!(table.status(), Status::Won);
}

#[test]
fn going_back_shortens_the_line() {
    let mut table = table(board(OPEN), "");
    assert_eq!(drag(&mut table, "A1 D1 C1").0, "A1-B1 B1-C1 C1-D1 D1xC1");
    assert_eq!(drag(&mut table, "C1 A1").0, "C1xB1 B1xA1");
}

#[test]
fn tracing_from_one_or_through_a_piece_keeps_what_is_there() {
    let mut table = table(board(SMALL), "A4-A3 A2-A1 A1-B1");
    assert_eq!(drag(&mut table, "A4 A1 C1 C2 B2").0, "A3-A2 B1-C1 C1-C2 C2-B2");
}

#[test]
fn a_drag_out_of_the_middle_cuts_off_what_came_after() {
    let mut table = table(board(OPEN), "A1-B1 B1-C1 C1-D1");
    assert_eq!(drag(&mut table, "B1 B2").0, "C1xB1 B1-B2");
}

#[test]
fn a_refused_drag_says_why_and_goes_on_from_where_it_stopped() {
    let mut table = table(board(SMALL), "");
    assert_eq!(
        drag(&mut table, "A4 B4"),
        ("".into(), "B4 is a ghost, closed to your line.".into())
    );
    assert!(table.controls.refused.is_some());
    assert_eq!(drag(&mut table, "A4 B4 A3").0, "A4-A3");
    assert!(table.controls.refused.is_none());
}

#[test]
fn a_piece_that_meets_a_ghost_becomes_the_twins() {
    let mut table = table(board(SMALL), "");
    assert!(drag(&mut table, "D3 D4 C4 B4").1.contains("twin"));
    let owner = |name| table.state().owner(table.board(), at(name));
    assert_eq!((owner("D3"), owner("A2")), (Some(Owner::Twin), Some(Owner::Line)));
}

#[test]
fn taps_alone_win_and_the_button_clears_a_cell() {
    let mut table = table(board(SMALL), "");
    "A4 A3 A2 A1".split(' ').for_each(|cell| _ = drag(&mut table, cell));
    table.input(Input::Button(0));
    assert_eq!(table.take_effects().moves, ["A1xA2"]);
    "A1 A2 A1 B1 C1 C2 B2".split(' ').for_each(|cell| _ = drag(&mut table, cell));
    assert_eq!(table.status(), Status::Won);
}

#[test]
fn arrows_draw_from_one_until_the_pen_is_lifted() {
    let mut table = table(board(SMALL), "");
    for side in [Side::West, Side::East, Side::North, Side::North] {
        assert!(press(&mut table, Key::Arrow(side)));
    }
    press(&mut table, Key::Erase);
    assert_eq!(table.take_effects().moves, ["A4-A3", "A3-A2", "A2xA3"]);
    assert_eq!(table.cursor, at("A3"));
    press(&mut table, Key::Activate);
    assert!(!press(&mut table, Key::Arrow(Side::North)) && !press(&mut table, Key::Escape));
    table.input(Input::Key { key: Key::Arrow(Side::North), shift: true });
    assert_eq!(table.take_effects().moves, ["A3-A2"]);
    assert!(!press(&mut table, Key::Arrow(Side::North)));
}

#[test]
fn cells_are_described_with_their_numbers_and_lines() {
    let cells = table(board(SMALL), "A4-A3 A3-A2").describe();
    let said = |name| english(&cells[size(4, 4).index(at(name))]);
    assert_eq!(said("A4"), "A4, number 1, line going up");
    assert_eq!(said("D2"), "D2, twin going up, down");
    assert_eq!(
        [said("B2"), said("B4"), said("A1")],
        ["B2, last number, 3", "B4, ghost 2", "A1, empty"]
    );
}
