//! The rules, the score, the controls and hints.

use super::super::rules::{Fate, points};
use super::*;
use crate::kit::testing::{at, english, press, table_after};
use crate::kit::{Input, Key, Playable, Puzzle, Side, Status, Table, Turn, cell};
use crate::words::Phrase;

fn table(board: Board, moves: &str) -> Table<Pinwheel> {
    table_after(board, moves)
}

fn click(table: &mut Table<Pinwheel>, name: &str) {
    table.input(Input::Press(at(name)));
    table.input(Input::Tap { at: at(name), shift: false });
}

fn notes(table: &Table<Pinwheel>) -> Vec<String> {
    table.buttons().iter().map(|button| english(button.note.as_ref().unwrap())).collect()
}

#[test]
fn the_edge_and_pinned_dots_crash_and_a_crash_pins_nothing() {
    // The first spin pins a dot on C3, and the second brings the other down on it.
    let board = board("..o .*. *.o");
    assert_eq!(after(&board, "B2↺").pinned, [at("C3")]);
    let blocked = after(&board, "B2↺").forecast(&board, Spin { pin: at("B3"), turn: Turn::Cw });
    assert_eq!(blocked.0, [(at("C3"), Fate::Crash)]);

    // The dot on A3 would reach the anchor on B2, but the one on A1 leaves the board.
    let board = super::board("*.. .o. *.o");
    let spin = Spin { pin: at("A2"), turn: Turn::Ccw };
    let landings = State::start(&board).forecast(&board, spin).0;
    assert_eq!(landings, [(cell(1, -1), Fate::Crash), (at("B2"), Fate::Loose)]);
    let mut lost = after(&board, "A2↺");
    assert_eq!((lost.status(), lost.pinned.len(), lost.score(|| 1)), (Status::Lost, 0, 0));
    assert!(lost.spin(&board, spin).is_err() && !Pinwheel::may_undo(&lost));
}

#[test]
fn pins_score_more_together_and_a_win_more_at_par() {
    assert_eq!([0, 1, 2, 3].map(points), [0, 100, 350, 750]);
    let score = |moves| table(lesson(), moves).stats()[0].value;
    assert_eq!(score("C4↻ B3↺"), 100);
    assert_eq!(score("C4↻ B3↺ B4↻"), 450 + 1000 + 1000);
    // 3 / 7 is 0.4286, which rounds up.
    assert_eq!(score("C4↻ B3↺ B3↻ B3↺ B3↻ B3↺ B4↻"), 450 + 1000 + 429);
}

#[test]
fn an_attempt_has_three_undos() {
    let mut table = table(lesson(), "C4↻");
    for (used, left) in [(0, 3), (2, 1), (3, 0), (9, 0)] {
        table.count_undos(used);
        assert_eq!((table.stats().pop().unwrap().value, table.may_undo()), (left, left > 0));
    }
}

#[test]
fn a_click_plants_the_pin_and_a_second_lifts_it() {
    let mut table = table(lesson(), "C4↻ B3↺");
    assert!(table.buttons().iter().all(|button| !button.enabled));
    click(&mut table, "B4");
    assert_eq!(notes(&table), ["Crash", "+2 pin"]);
    let spoken = english(&table.take_effects().spoken.unwrap());
    assert_eq!(spoken, "Pin on B4. Spin anticlockwise: Crash. Spin clockwise: +2 pin.");
    let cells: Vec<String> = table.describe().iter().map(english).collect();
    assert_eq!(cells[13], "D3, empty anchor, a dot is pinned here clockwise");
    assert_eq!([&cells[9], &cells[16]], ["E2, pinned dot", "B4, empty, the pin"]);
    click(&mut table, "B4");
    assert_eq!(table.controls.pin, None);
    table.input(Input::Button(1));
    assert_eq!(table.moves(), 2);
}

#[test]
fn keys_carry_the_pin_and_spin_about_it() {
    let mut table = table(lesson(), "");
    assert!(!press(&mut table, Key::Arrow(Side::South)) && !press(&mut table, Key::Escape));
    table.input(Input::Arrived(at("C4")));
    press(&mut table, Key::Letter(b'e'));
    // With no pin there is no preview, and so no spin.
    press(&mut table, Key::Letter(b'e'));
    table.input(Input::Arrived(at("B3")));
    press(&mut table, Key::Letter(b'q'));
    assert_eq!(table.take_effects().moves, ["C4↻", "B3↺"]);
    assert_eq!(table.controls.pin, None);
}

#[test]
fn an_undo_puts_the_pin_back() {
    let mut table = table(lesson(), "");
    click(&mut table, "C4");
    table.input(Input::Button(1));
    table.rewind();
    table.retraced("C4↻", true);
    assert_eq!(table.save_controls(), "C4");
    assert_eq!(table.restore_controls("F1"), None);
}

#[test]
fn every_button_does_what_its_note_says() {
    let Made { board, answer } = generated(2, None, 1);
    for state in along(&board, State::start(&board), &answer[..answer.len() - 1]) {
        for (pin, button) in board.size.cells().flat_map(|pin| [(pin, 0), (pin, 1)]) {
            let puzzle = Puzzle::<Pinwheel>::ungraded(board.clone());
            let mut table = Table::at(puzzle, state.clone());
            table.input(Input::Arrived(pin));
            let note = table.buttons().remove(button).note.unwrap();
            table.input(Input::Button(button));
            let came = match table.state().pinned.len() - state.pinned.len() {
                _ if table.status() == Status::Lost => Phrase::key("pinwheel.note-crash"),
                0 => Phrase::key("pinwheel.note-safe"),
                pins => Phrase::key("pinwheel.note-pins").with(pins),
            };
            assert_eq!(note, came);
        }
    }
}

#[test]
fn following_the_words_of_hints_makes_par() {
    let Made { board, answer } = generated(3, None, 4);
    let mut table = table(board, "");
    for _ in &answer {
        let hint = table.hint();
        let words = english(&hint.say);
        assert!(words.contains(&hint.cells[0].name()), "{words}");
        click(&mut table, &hint.cells[0].name());
        table.input(Input::Button(usize::from(!words.contains("anticlockwise"))));
    }
    assert_eq!(table.status(), Status::Won);
}

#[test]
fn a_hint_shows_where_the_dots_land_and_says_which_it_pins() {
    let hint = table(board("o. .*"), "").hint();
    assert_eq!(hint.witnesses, [at("A1")]);
    assert!(english(&hint.say).ends_with("to win in 1 move. That pins 1 dot, at A1."));
}

#[test]
fn a_hint_says_when_the_board_is_past_winning() {
    let hint = |table: &mut Table<Pinwheel>| english(&table.hint().say);
    assert_eq!(hint(&mut table(board("*o .."), "")), "No route wins this board.");
    let mut stuck = table(board("*o .."), "A1↻");
    assert_eq!(hint(&mut stuck), "The board can no longer be won.");
}
