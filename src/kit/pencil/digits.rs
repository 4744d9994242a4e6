//! Writing digits and pencil marks, by keypad or keyboard.

use super::{Look, Move, Page, Pencil, Pencilled, Tool, read_sign, sign};
use crate::kit::logic::{Deduction, EMPTY, Fact, Value, Values};
use crate::kit::{Button, ButtonKind, Game, Input, Key, Stat, Table};
use crate::scene::{Item, Scene};
use crate::words::Phrase;

mod draw;

/// A puzzle whose cells hold digits.
pub trait DigitPuzzle: Pencil<Tool = Digits> {
    /// The digits run from 1 to this, which is at most 16.
    fn digits(board: &Self::Board) -> Value;

    /// The other cells that may not hold the same digit as this one.
    fn peers(board: &Self::Board, target: usize) -> Vec<usize>;
}

#[derive(Default)]
pub struct Digits {
    /// Whether a digit is written as a pencil mark.
    is_noting: bool,
    /// Whether the player has chosen a cell yet. Until then none is tinted.
    has_chosen: bool,
}

/// The buttons that follow the keypad.
#[derive(Clone, Copy)]
enum Extra {
    Notes,
    FillNotes,
    Erase,
}

const EXTRAS: [Extra; 3] = [Extra::Notes, Extra::FillNotes, Extra::Erase];

impl<P: DigitPuzzle> Tool<P> for Digits {
    const DRAGS: bool = false;

    fn highest(board: &P::Board) -> Value {
        P::digits(board)
    }

    fn is_answer(value: Value) -> bool {
        value != EMPTY
    }

    fn sign(value: Value) -> char {
        sign(value)
    }

    fn tidy(board: &P::Board, page: &mut Page, target: usize) {
        if page.has_notes() {
            let entered = Values::only(page.entries[target]);
            for peer in P::peers(board, target) {
                if !page.notes(peer).is_empty() {
                    page.set_notes(peer, page.notes(peer).minus(entered));
                }
            }
        }
    }

    fn input(table: &mut Table<Pencilled<P>>, input: Input) -> bool {
        let digits = P::digits(table.board());
        match input {
            Input::Press(_) | Input::Tap { .. } | Input::Arrived(_) | Input::Rewound => {}
            Input::Key { key: Key::Digit(0) | Key::Erase, .. } => use_extra(table, Extra::Erase),
            Input::Key { key: Key::Digit(digit), shift } if digit <= digits => {
                write(table, digit, shift)
            }
            Input::Key { key: Key::Letter(b'n') | Key::Activate, .. } => {
                use_extra(table, Extra::Notes)
            }
            Input::Key { key: Key::Letter(b'm'), .. } => use_extra(table, Extra::FillNotes),
            Input::Key { key: Key::Letter(letter), shift } => match read_sign(letter.into()) {
                Some(digit) if (10..=digits).contains(&digit) => write(table, digit, shift),
                _ => return false,
            },
            Input::Button(index) => match index.checked_sub(digits.into()) {
                None => write(table, index as Value + 1, false),
                Some(extra) => use_extra(table, EXTRAS[extra]),
            },
            _ => return false,
        }
        table.controls.tool.has_chosen = true;
        true
    }

    fn buttons(table: &Table<Pencilled<P>>) -> Vec<Button> {
        let digits = P::digits(table.board());
        let key = |digit| {
            let placed = table.state().entries.iter().filter(|&&entry| entry == digit).count();
            let kind = if placed < digits.into() { ButtonKind::Key } else { ButtonKind::SpentKey };
            Button { kind, ..Button::new(String::from(sign(digit)).into()) }
        };
        let extra = |extra| match extra {
            Extra::Notes => Button {
                pressed: Some(table.controls.tool.is_noting),
                ..Button::new(Phrase::key("pencil.notes"))
            },
            Extra::FillNotes => Button::new(Phrase::key("pencil.fill-notes")),
            Extra::Erase => Button::new(Phrase::key("pencil.erase")),
        };
        (1..=digits).map(key).chain(EXTRAS.map(extra)).collect()
    }

    fn progress(table: &Table<Pencilled<P>>) -> Option<Stat> {
        let entries = &table.state().entries;
        let filled = entries.iter().filter(|&&entry| entry != EMPTY).count();
        Some(Stat::new("pencil.filled", filled as u32).of(entries.len() as u32))
    }

    fn draw(&self, board: &P::Board, look: &Look, scene: &mut Scene) {
        let chosen = look.cursor.filter(|_| self.has_chosen);
        draw::add_tints::<P>(board, look, chosen, scene);
        P::draw(board, look, scene);
        draw::add_digits::<P>(board, look, scene);
    }

    fn sketch(board: &P::Board, deduction: &Deduction) -> Vec<Item> {
        let ruled_out = deduction.facts.iter().filter_map(|&fact| match fact {
            Fact::Not(target, values) => Some((target, values)),
            Fact::Is(..) => None,
        });
        draw::candidates::<P>(board, &deduction.reason.candidates, &ruled_out.collect::<Vec<_>>())
    }

    fn describe(board: &P::Board, page: &Page, target: usize) -> Phrase {
        let spelt = |digit| Phrase::from(String::from(sign(digit)));
        match (page.entries[target], page.notes(target)) {
            (EMPTY, Values::NONE) => Phrase::key("pencil.empty"),
            (EMPTY, notes) => {
                Phrase::key("pencil.noted").with(Phrase::List(notes.iter().map(spelt).collect()))
            }
            (digit, _) if P::given(board, target) == digit => {
                Phrase::key("pencil.given").with(spelt(digit))
            }
            (digit, _) => spelt(digit),
        }
    }
}

fn chosen<P: DigitPuzzle>(table: &Table<Pencilled<P>>) -> usize {
    P::size(table.board()).index(table.cursor)
}

/// Makes a move on the chosen cell, and tells a screen reader what it now holds.
fn play<P: DigitPuzzle>(table: &mut Table<Pencilled<P>>, step: Move) {
    if table.play(&step) {
        let layout = Pencilled::<P>::layout(table.board());
        table.speak(Pencilled::<P>::describe_place(
            table.board(),
            table.state(),
            &layout,
            table.cursor,
        ));
    }
}

/// Enters a digit, or puts its pencil mark on or off. Shift does whichever the keypad does not.
fn write<P: DigitPuzzle>(table: &mut Table<Pencilled<P>>, digit: Value, shift: bool) {
    let target = chosen(table);
    let (entry, notes) = (table.state().entries[target], table.state().notes(target));
    if table.controls.tool.is_noting == shift {
        if entry != digit {
            play(table, Move::enter(target, digit));
        }
    } else if entry == EMPTY {
        let mark = Values::only(digit);
        play(
            table,
            Move::note(target, if notes.has(digit) { notes.minus(mark) } else { notes.plus(mark) }),
        );
    }
}

fn use_extra<P: DigitPuzzle>(table: &mut Table<Pencilled<P>>, extra: Extra) {
    let target = chosen(table);
    match extra {
        Extra::Notes => {
            let tool = &mut table.controls.tool;
            tool.is_noting = !tool.is_noting;
            let mode = if tool.is_noting { "pencil.notes-on" } else { "pencil.notes-off" };
            table.speak(Phrase::key(mode));
        }
        Extra::FillNotes => fill_notes(table),
        Extra::Erase if table.state().entries[target] != EMPTY => {
            play(table, Move::enter(target, EMPTY))
        }
        Extra::Erase if !table.state().notes(target).is_empty() => {
            play(table, Move::note(target, Values::NONE))
        }
        Extra::Erase => {}
    }
}

/// Gives each bare cell the digits that its peers leave it, and takes the others from marked cells.
fn fill_notes<P: DigitPuzzle>(table: &mut Table<Pencilled<P>>) {
    for target in 0..table.state().entries.len() {
        let (board, page) = (table.board(), table.state());
        let notes = page.notes(target);
        let wanted = if notes.is_empty() { Values::up_to(P::digits(board)) } else { notes };
        let taken =
            P::peers(board, target).into_iter().map(|peer| Values::only(page.entries[peer]));
        let left = taken.fold(wanted, Values::minus);
        if page.entries[target] == EMPTY && left != notes {
            table.play(&Move::note(target, left));
        }
    }
    table.speak(Phrase::key("pencil.notes-filled"));
}
