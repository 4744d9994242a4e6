//! Controls, hints, and what the screen shows.

use super::super::{Move, draw};
use super::{Board, Pipes, board, made};
use crate::kit::Difficulty::{Easy, Expert, Hard, Medium};
use crate::kit::testing::english;
use crate::kit::{Cell, Game, Input, Key, Playable, Puzzle, Status, Table, Turn, cell, size};
use crate::scene::Item;

const B1: Cell = cell(0, 1);

fn table(board: Board) -> Table<Pipes> {
    Table::new(Puzzle::ungraded(board))
}

fn lesson() -> Table<Pipes> {
    Table::new(Puzzle::decode(Pipes::LESSON.code).unwrap())
}

fn tap(at: Cell) -> [Input; 2] {
    [Input::Press(at), Input::Tap { at, shift: false }]
}

/// The moves that some input makes.
fn send(table: &mut Table<Pipes>, inputs: &[Input]) -> String {
    inputs.iter().for_each(|&input| _ = table.input(input));
    table.take_effects().moves.join(" ")
}

#[test]
fn taps_and_keys_turn_either_way() {
    let mut table = lesson();
    assert_eq!(send(&mut table, &tap(B1)), "B1↻");
    assert_eq!(send(&mut table, &[Input::Tap { at: B1, shift: true }]), "B1↺");
    assert_eq!(send(&mut table, &[Input::Secondary(B1)]), "B1↺");
    let keys = [false, true].map(|shift| Input::Key { key: Key::Activate, shift });
    assert_eq!(send(&mut table, &keys), "A1↻ A1↺");
}

#[test]
fn a_press_that_slides_off_or_is_cancelled_turns_nothing() {
    assert_eq!(send(&mut lesson(), &crate::kit::testing::gesture(&[B1, cell(1, 1)])), "");
    assert_eq!(send(&mut lesson(), &[Input::Press(B1), Input::Cancel]), "");
}

#[test]
fn each_way_of_locking_stops_a_turn_until_it_is_repeated() {
    let key = Input::Key { key: Key::Letter(b'l'), shift: false };
    let [down, up] = tap(B1);
    let button = [Input::Button(0), down, up, Input::Button(0)];
    for lock in [&[key][..], &[down, Input::Hold(B1), Input::Cancel], &button] {
        let mut table = lesson();
        table.cursor = B1;
        assert_eq!(send(&mut table, lock), "");
        assert_eq!(english(&table.describe()[1]), "B1: straight, open up and down, dry, locked.");
        assert_eq!(send(&mut table, &[down, up, Input::Secondary(B1)]), "");
        send(&mut table, lock);
        assert_eq!(send(&mut table, &[down, up]), "B1↻");
    }
}

#[test]
fn locks_are_saved_and_come_off_a_piece_that_an_undo_turns() {
    let mut table = lesson();
    send(&mut table, &[Input::Secondary(B1), Input::Hold(B1), Input::Hold(cell(2, 2))]);
    assert_eq!(table.save_controls(), "B1 C3");
    let mut reloaded = lesson();
    assert_eq!(reloaded.restore_controls("B1 C3"), Some(()));
    assert_eq!(reloaded.restore_controls("B1 D9"), None);
    assert_eq!(send(&mut reloaded, &tap(B1)), "");
    table.rewind();
    table.input(Input::Rewound);
    assert_eq!(table.save_controls(), "C3");
}

#[test]
fn a_replay_may_pass_through_a_win() {
    let mut table = table(board("E EW W"));
    assert_eq!(table.status(), Status::Won);
    assert_eq!([table.replay("B1cw"), table.replay("B1cw")], [Some(()); 2]);
    assert_eq!(table.status(), Status::Won);
}

#[test]
fn water_crosses_only_where_both_pipes_meet() {
    assert_eq!(board("E NS W").start.water().count, 1);
    assert_eq!(board("E EW N").start.water().count, 2);
    assert_eq!(board("N EW W").start.water().count, 1);
}

#[test]
fn following_the_hints_wins_and_each_gives_a_reason() {
    let mut all = String::new();
    for (difficulty, side) in [(Easy, 5), (Medium, 7), (Hard, 6), (Expert, 9)] {
        for seed in 0..8 {
            let (board, solution) = made(size(side, side), difficulty, seed);
            let mut table = table(board);
            while table.status() == Status::Playing {
                let hint = table.hint();
                let (at, text) = (hint.cells[0], english(&hint.say));
                let (why, what) = text.split_once("So turn ").unwrap();
                assert!(why.contains(&at.name()) && what.starts_with(&at.name()), "{text}");
                assert!(text.chars().count() <= 140, "{text}");
                let turn = if what.contains("anti") { Turn::Ccw } else { Turn::Cw };
                assert_ne!(table.state().network.at(at), solution.at(at));
                for _ in 0..=usize::from(what.contains("twice")) {
                    table.play(&Move::new(at, turn));
                }
                assert_eq!(table.state().network.at(at), solution.at(at), "{text}");
                all += &text;
            }
        }
        assert_eq!(all.contains("loop") || all.contains("island"), difficulty >= Hard);
    }
    assert!(all.contains("loop") && all.contains("island"));
}

#[test]
fn hints_read_as_reasoning() {
    let hint = |text| english(&table(board(text)).hint().say);
    let edge = "B1 cannot point off the board. So turn B1 clockwise, to point right and left.";
    assert_eq!(hint("╶ │ ┌\n╶ ╶ ┬\n└ ─ ┘"), edge);
    let neighbour = "C2 must open towards B2. So turn B2 twice, to point right.";
    assert_eq!(hint("╶ ─ ┐\n╷ ╴ ┤\n└ ─ ┘"), neighbour);
    assert_eq!(hint("EW E\nNE N"), "This board has no solution.");
}

#[test]
fn hints_win_a_board_that_needs_a_guess() {
    let mut table = table(board("╶ ┌ ╴\n└ ┼ ┐\n╶ ┘ ╵"));
    assert_eq!(table.hint().technique, "trial");
    for _ in 0..9 {
        table.hint().moves.iter().for_each(|step| table.replay(step).unwrap());
    }
    assert_eq!(table.status(), Status::Won);
}

#[test]
fn the_turned_piece_spins_in_a_group_that_keeps_its_index() {
    let mut table = lesson();
    let spinner = |table: &Table<Pipes>| {
        let items = table.draw().items.into_iter().enumerate();
        let mut groups = items.filter_map(|(index, item)| match item {
            Item::Group(place) => match &place.items[..] {
                [Item::Group(spinner)] => Some((index, place.at, spinner.turn)),
                _ => None,
            },
            _ => None,
        });
        groups.next().unwrap()
    };
    let (index, layout) = (spinner(&table).0, draw::layout(size(3, 3)));
    send(&mut table, &tap(B1));
    assert_eq!(spinner(&table), (index, layout.centre(B1), 90));
    send(&mut table, &[Input::Secondary(cell(2, 2)); 2]);
    assert_eq!(spinner(&table), (index, layout.centre(cell(2, 2)), -90));
}
