//! Writing digits and pencil marks, by keypad or keyboard.

use super::{Look, Move, Page, Pencil, Pencilled, Tool, read_sign, sign};
use crate::kit::logic::{Deduction, EMPTY, Value, Values};
use crate::kit::{Button, ButtonKind, Game, Input, Key, Stat, Table};
use crate::scene::{Item, Scene};
use crate::words::Phrase;

mod draw;

pub use draw::DIGIT_TYPE;

/// A puzzle whose cells hold digits.
pub trait DigitPuzzle: Pencil<Tool = Digits> {
    /// The techniques whose reasons list candidates as a chain, which a hint joins up.
    const CHAINS: &'static [&'static str] = &[];

    /// The digits run from 1 to this, which is at most 16.
    fn digits(board: &Self::Board) -> Value;

    /// The other cells that may not hold the same digit as this one.
    fn peers(board: &Self::Board, target: usize) -> Vec<usize>;

    /// Whether clues are printed at the top of cells, so that pencil marks must keep below them.
    fn has_corner_clues(_board: &Self::Board) -> bool {
        false
    }
}

/// A digit, for a sentence.
pub fn spelt(digit: Value) -> Phrase {
    String::from(sign(digit)).into()
}

/// A list of digits, for a sentence.
pub fn spelt_all(digits: Values) -> Phrase {
    Phrase::List(digits.iter().map(spelt).collect())
}

#[derive(Default)]
pub struct Digits {
    /// Whether a digit is written as a pencil mark.
    is_noting: bool,
    /// Whether the player has chosen a cell yet. Until then none is tinted.
    has_chosen: bool,
}

/// What a button or a key asks for.
#[derive(Clone, Copy)]
enum Command {
    Write(Value),
    /// Turns pencil marks on or off.
    Notes,
    FillNotes,
    Erase,
}

impl Command {
    fn of(key: Key, digits: Value) -> Option<Self> {
        let digit = match key {
            Key::Digit(0) | Key::Erase => return Some(Self::Erase),
            Key::Letter(b'n') | Key::Activate => return Some(Self::Notes),
            Key::Letter(b'm') => return Some(Self::FillNotes),
            Key::Digit(digit) => digit,
            Key::Letter(letter) => read_sign(letter.into())?,
            _ => return None,
        };
        (1..=digits).contains(&digit).then_some(Self::Write(digit))
    }
}

/// The buttons, in order.
fn keypad(digits: Value) -> impl Iterator<Item = Command> {
    (1..=digits).map(Command::Write).chain([Command::Notes, Command::FillNotes, Command::Erase])
}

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
        let (command, shift) = match input {
            Input::Press(_) | Input::Tap { .. } | Input::Arrived(_) => {
                table.controls.tool.has_chosen = true;
                return true;
            }
            Input::Button(index) => (keypad(digits).nth(index), false),
            Input::Key { key, shift } => (Command::of(key, digits), shift),
            _ => return false,
        };
        let Some(command) = command else { return false };
        // Keys go to the cell that has the focus, which the player can see.
        table.controls.tool.has_chosen |= matches!(input, Input::Key { .. });
        match command {
            Command::Notes => switch_notes(table),
            Command::FillNotes => fill_notes(table),
            _ if !table.controls.tool.has_chosen => table.show(Phrase::key("pencil.choose-first")),
            Command::Write(digit) => write(table, digit, shift),
            Command::Erase => erase(table),
        }
        true
    }

    fn buttons(table: &Table<Pencilled<P>>) -> Vec<Button> {
        let digits = P::digits(table.board());
        let button = |command| match command {
            Command::Write(digit) => {
                let placed = table.state().entries.iter().filter(|&&entry| entry == digit).count();
                let kind =
                    if placed < digits.into() { ButtonKind::Key } else { ButtonKind::SpentKey };
                Button { kind, ..Button::new(spelt(digit)) }
            }
            Command::Notes => Button {
                pressed: Some(table.controls.tool.is_noting),
                ..Button::new(Phrase::key("pencil.notes"))
            },
            Command::FillNotes => Button::new(Phrase::key("pencil.fill-notes")),
            Command::Erase => Button::new(Phrase::key("pencil.erase")),
        };
        keypad(digits).map(button).collect()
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
        draw::sketch::<P>(board, deduction)
    }

    fn describe(board: &P::Board, page: &Page, target: usize) -> Phrase {
        match (page.entries[target], page.notes(target)) {
            (EMPTY, Values::NONE) => Phrase::key("pencil.empty"),
            (EMPTY, notes) => Phrase::key("pencil.noted").with(spelt_all(notes)),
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

/// Rubs out the entry, or else the pencil marks.
fn erase<P: DigitPuzzle>(table: &mut Table<Pencilled<P>>) {
    let target = chosen(table);
    if table.state().entries[target] != EMPTY {
        play(table, Move::enter(target, EMPTY));
    } else if !table.state().notes(target).is_empty() {
        play(table, Move::note(target, Values::NONE));
    }
}

fn switch_notes<P: DigitPuzzle>(table: &mut Table<Pencilled<P>>) {
    let tool = &mut table.controls.tool;
    tool.is_noting = !tool.is_noting;
    let mode = if tool.is_noting { "pencil.notes-on" } else { "pencil.notes-off" };
    table.speak(Phrase::key(mode));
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
