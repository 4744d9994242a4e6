//! Controls, clues and stars, on the lesson's board.

use super::super::{Quartets, rules::Swap, solve, stars};
use super::{deal, lesson, request};
use crate::kit::testing::{at, english};
use crate::kit::{Difficulty, Game, Input, Key, Puzzle, Status, Table};
use crate::play::{Action, Event, Outside, Player, Session};
use crate::scene::{Markup, svg};

struct Sitting(Session<Table<Quartets>>);

impl Sitting {
    fn new() -> Self {
        Self(Session::new(Box::new(Table::new(lesson()))))
    }

    fn send(&mut self, event: Event) -> bool {
        self.0.send(event, Outside::default())
    }

    fn drag(&mut self, from: &str, to: &str) {
        for input in crate::kit::testing::gesture(&[at(from), at(to)]) {
            self.send(Event::Input(input));
        }
    }

    fn tap(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.drag(name, name));
    }

    fn key(&mut self, name: &str, key: Key) -> bool {
        self.send(Event::Focus(at(name)));
        self.send(Event::Input(Input::Key { key, shift: false }))
    }

    fn spent(&self) -> u32 {
        self.0.table().state().spent()
    }

    fn said(&self) -> String {
        let view = self.0.view();
        english(&view.shown.or(view.spoken).unwrap())
    }

    fn cell(&self, index: usize) -> String {
        english(&self.0.describe()[index])
    }
}

#[test]
fn a_drag_two_taps_and_two_keys_each_make_one_swap() {
    let mut sittings = [Sitting::new(), Sitting::new(), Sitting::new()];
    sittings[0].drag("C1", "A3");
    sittings[1].tap("C1 A3");
    assert!(sittings[2].key("C1", Key::Activate) && sittings[2].key("A3", Key::Activate));
    for sitting in sittings {
        let said = "C1 is now grapes. Row 1 locks: Fruit. A3 is now hammer. 7 moves left.";
        assert_eq!([sitting.said(), sitting.cell(0)], [said, "A1, apple, locked in Fruit"]);
    }
}

#[test]
fn putting_a_tile_down_or_meeting_a_locked_row_costs_nothing() {
    let mut sitting = Sitting::new();
    sitting.tap("C1 A3 B2 B2");
    sitting.drag("A2", "A1");
    assert_eq!(sitting.said(), "That row is locked.");
    sitting.drag("A1", "A2");
    sitting.tap("A2");
    assert_eq!(sitting.cell(4), "A2, owl, picked up");
    assert!(sitting.key("D4", Key::Escape) && !sitting.key("D4", Key::Escape));
    sitting.send(Event::Input(Input::Press(at("A2"))));
    sitting.send(Event::Input(Input::Cancel));
    sitting.send(Event::Input(Input::Drop { from: at("A2"), to: at("A4") }));
    assert_eq!((sitting.spent(), sitting.cell(4)), (1, "A2, owl".into()));
}

#[test]
fn undo_gives_no_move_back_and_the_last_move_can_win_or_lose() {
    for (last, status) in [("D2 D4", Status::Won), ("A2 A4", Status::Lost)] {
        let mut sitting = Sitting::new();
        for _ in 0..4 {
            sitting.tap("C1 A3");
            sitting.send(Event::Press(Action::Undo));
        }
        assert_eq!((sitting.spent(), sitting.cell(2)), (4, "C1, hammer".into()));
        sitting.tap("C1 A3 D2 B3 B2 B4");
        sitting.tap(last);
        assert_eq!(sitting.0.view().status, status);
        assert!(!sitting.send(Event::Press(Action::Undo)));
    }
}

#[test]
fn a_clue_is_saved_stays_until_its_tiles_meet_and_costs_a_star() {
    let mut first = Sitting::new();
    first.send(Event::Press(Action::Hint));
    let said =
        "These belong together: apple and grapes. Swap the outlined tiles, grapes and hammer.";
    assert_eq!(first.said(), said);
    let mut sitting = Sitting::new();
    sitting.0.restore(&first.0.save(), Outside::default()).unwrap();
    sitting.tap("B2 B4");
    assert_eq!(sitting.cell(0), "A1, apple, in the clue");
    sitting.send(Event::Press(Action::Hint));
    assert_eq!((sitting.said(), sitting.0.table().controls.clues), (said.to_owned(), 1));
    sitting.send(Event::Press(Action::Show));
    assert_eq!(sitting.cell(0), "A1, apple, locked in Fruit");
    sitting.tap("D2 B3 D2 D4");
    assert_eq!(stars(sitting.0.table()), 2);

    sitting.send(Event::Press(Action::Reset));
    sitting.tap("C1 A3 D2 B3 B2 B4 D2 D4");
    assert_eq!(stars(sitting.0.table()), 3);
}

#[test]
fn hints_are_true_and_win_even_with_no_move_to_spare() {
    for (difficulty, seed) in Difficulty::ALL.into_iter().cycle().zip(0..40) {
        let mut board = deal(&request(difficulty, &[]), seed);
        board.limit = solve::shortest(&board.tiles).len() as u32;
        let mut table = Table::<Quartets>::new(Puzzle::ungraded(board));
        while table.state().status() == Status::Playing {
            let (step, state) = (Quartets::hint(&mut table), table.state());
            let (anchor, stray) = (step.witnesses[0], step.cells[0]);
            assert_eq!(state.tile(anchor).group(), state.tile(stray).group());
            assert!(table.play(&Swap(stray, step.cells[1])));
        }
        assert_eq!(table.state().status(), Status::Won);
    }
}

#[test]
fn with_too_few_moves_left_a_hint_says_to_start_again() {
    let mut sitting = Sitting::new();
    (0..5).for_each(|_| sitting.tap("A1 B1"));
    sitting.send(Event::Press(Action::Hint));
    assert_eq!(sitting.said(), english(&crate::words::Phrase::key("play.start-over")));
    sitting.send(Event::Press(Action::Show));
    assert_eq!((sitting.spent(), sitting.0.table().controls.clues), (0, 0));
}

#[test]
fn a_reset_does_not_win_back_the_star_that_a_clue_cost() {
    let mut sitting = Sitting::new();
    let before = sitting.0.save();
    sitting.send(Event::Press(Action::Hint));
    sitting.tap("A2");
    sitting.send(Event::Press(Action::Reset));
    let mut reloaded = Sitting::new();
    reloaded.0.restore(&sitting.0.save(), Outside::default()).unwrap();
    for sitting in [&mut sitting, &mut reloaded] {
        sitting.tap("C1 A3 D2 B3 B2 B4 D2 D4");
        assert_eq!(stars(sitting.0.table()), 2);
    }
    // A save from another tab replaces the clues with its own.
    sitting.0.restore(&before, Outside::default()).unwrap();
    assert_eq!(sitting.0.save(), before);
}

#[test]
fn three_stars_need_no_more_than_the_swaps_needed() {
    // The lesson's head starts are a triple and three pairs, so five swaps are needed.
    for (wasted, expected) in [(0, 3), (1, 3), (2, 2)] {
        let mut sitting = Sitting::new();
        (0..wasted).for_each(|_| sitting.tap("A1 B1"));
        sitting.tap("C1 A3 D2 B3 B2 B4 D2 D4");
        assert_eq!(stars(sitting.0.table()), expected);
    }
}

#[test]
fn what_a_page_shows_does_not_depend_on_which_tiles_belong_together() {
    let board = deal(&request(Difficulty::Expert, &[]), 5);
    let shown = |board| {
        let table = Table::<Quartets>::new(Puzzle::ungraded(board));
        let (session, mut markup) = (Session::new(Box::new(table)), Markup::default());
        svg::element(&session.view().scene, &svg::Page(""), "", &mut markup);
        (markup.0, session.describe())
    };
    // The same faces in the same cells, with two of them in each other's groups.
    let (mut other, [a, b]) = (board.clone(), [board.tiles[0], board.tiles[31]]);
    assert_ne!(a.group(), b.group());
    other.tiles.swap(0, 31);
    for (tile, face) in [(a, board.face(b)), (b, board.face(a))] {
        let group = std::sync::Arc::make_mut(&mut other.groups[tile.group()]);
        (group.faces[tile.slot()], group.name) = (face.clone(), "Another name".into());
    }
    assert_eq!(shown(board), shown(other));
}
