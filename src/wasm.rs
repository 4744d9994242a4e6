//! The exports of a wasm module. `PUZZLEFOLIO_MODULE` names the game or the campaign that it is
//! built for; nothing that the other games need is compiled in. The module `solver` answers a code
//! with its moves, and is fetched only when a player asks to see a past daily's answer.
//!
//! The shell writes a message into the buffer, with NUL between its fields, calls [`call`], and
//! reads the reply from the same buffer.

use crate::games;
use crate::kit::{Cell, Input, Key, Opener, Pointer, Side, board::small_number, cell};
use crate::play::{self, Action, Event, Frames, Outside, Player};
use crate::scene::{Point, point};
use crate::words::{self, Words};
use std::cell::RefCell;

const MODULE_NAME: &str = match option_env!("PUZZLEFOLIO_MODULE") {
    Some(name) => name,
    None => "solver",
};

/// How the module's campaign opens, if it is one.
const CAMPAIGN: Option<play::CampaignOpener> = {
    let (mut rest, mut found) = (games::CAMPAIGNS, None);
    while let [campaign, others @ ..] = rest {
        if campaign.name.eq_ignore_ascii_case(MODULE_NAME) {
            found = Some(campaign.open);
        }
        rest = others;
    }
    found
};

/// `None` in a campaign's module and the solver's.
const GAME: Option<Opener> = {
    let (mut rest, mut found) = (games::OPENERS, None);
    while let [(name, opener), others @ ..] = rest {
        if name.eq_ignore_ascii_case(MODULE_NAME) {
            found = Some(*opener);
        }
        rest = others;
    }
    found
};

#[derive(Default)]
struct Module {
    buffer: Vec<u8>,
    /// By the number that the shell gave each board.
    boards: Vec<Board>,
}

#[derive(Default)]
struct Board {
    player: Option<Box<dyn Player>>,
    frames: Frames,
}

thread_local!(static MODULE: RefCell<Module> = RefCell::default());

/// Sets the buffer's length, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    MODULE.with_borrow_mut(|module| {
        module.buffer.resize(length, 0);
        module.buffer.as_mut_ptr()
    })
}

/// Acts on the message in the buffer, and gives the length of the reply: a frame, its
/// caption or its labels, or nothing if the message meant nothing.
#[unsafe(no_mangle)]
extern "C" fn call(board: usize, now: u32, high: u32, low: u32) -> usize {
    MODULE.with_borrow_mut(|module| {
        let message = String::from_utf8(std::mem::take(&mut module.buffer)).unwrap_or_default();
        let outside = Outside { now, seed: u64::from(high) << 32 | u64::from(low) };
        module.buffer = module.answer(board, &message, outside).unwrap_or_default().into_bytes();
        module.buffer.len()
    })
}

type Fields<'a> = std::str::Split<'a, char>;

impl Module {
    fn answer(&mut self, board: usize, message: &str, outside: Outside) -> Option<String> {
        if const { MODULE_NAME.eq_ignore_ascii_case("solver") } {
            let moves = games::reveal(message)?;
            return Some(moves.iter().fold("\"".to_owned(), |json, step| json + step + " ") + "\"");
        }
        let mut fields = message.split('\0');
        let verb = fields.next()?;
        if verb == "words" {
            words::PAGE.get_or_init(|| Words::from_sorted(fields));
            return None;
        }
        while self.boards.len() <= board {
            self.boards.push(Board::default());
        }
        let Board { player, frames } = self.boards.get_mut(board)?;
        match verb {
            "open" => (*player, *frames) = (Some(open(&mut fields, outside)?), Frames::default()),
            "restore" => {
                player.as_mut()?.restore(fields.next()?, outside)?;
                *frames = Frames::default();
            }
            "caption" => return frames.caption(player.as_deref()?, words::of_page()),
            "labels" => return Some(frames.labels(player.as_deref()?, words::of_page())),
            _ => player.as_mut()?.send(event(verb, &mut fields)?, outside).then_some(())?,
        }
        Some(frames.frame(player.as_deref()?))
    }
}

/// Fields: the mode, the code, an embed's moves and controls, and its marks.
fn open(fields: &mut Fields, outside: Outside) -> Option<Box<dyn Player>> {
    let Some(game) = GAME else { return CAMPAIGN?(outside) };
    let (mode, table) = (fields.next()?, game(fields.next()?)?);
    let (moves, controls) = (fields.next()?, fields.next()?);
    let marks = std::iter::from_fn(|| read_cell(fields)).collect();
    Some(play::open(mode, table, moves, controls, marks))
}

fn read_number(fields: &mut Fields) -> Option<i32> {
    match fields.next()? {
        negative if negative.starts_with('-') => Some(-(small_number(negative.get(1..)?)? as i32)),
        digits => Some(small_number(digits)? as i32),
    }
}

fn read_cell(fields: &mut Fields) -> Option<Cell> {
    Some(cell(read_number(fields)?, read_number(fields)?))
}

fn read_point(fields: &mut Fields) -> Option<Point> {
    Some(point(read_number(fields)?, read_number(fields)?))
}

fn event(verb: &str, fields: &mut Fields) -> Option<Event> {
    let shift = |fields: &mut Fields| fields.next() == Some("true");
    Some(match verb {
        "press" => Event::Press(Action::named(fields.next()?)?),
        "focus" => Event::Focus(read_cell(fields)?),
        "tick" => Event::Tick,
        "key" => Event::Input(Input::Key { key: key(fields.next()?)?, shift: shift(fields) }),
        "down" => Event::Pointer(Pointer::Down(read_point(fields)?)),
        "move" => Event::Pointer(Pointer::Move(read_point(fields)?)),
        "up" => Event::Pointer(Pointer::Up { shift: shift(fields) }),
        "cancel" => Event::Pointer(Pointer::Cancel),
        "withdraw" => Event::Withdraw,
        "hold" => Event::Pointer(Pointer::Hold),
        "secondary" => Event::Pointer(Pointer::Secondary(read_point(fields)?)),
        _ => return None,
    })
}

/// From a keyboard event's `key`.
fn key(name: &str) -> Option<Key> {
    Some(match name.as_bytes() {
        b"ArrowUp" => Key::Arrow(Side::North),
        b"ArrowRight" => Key::Arrow(Side::East),
        b"ArrowDown" => Key::Arrow(Side::South),
        b"ArrowLeft" => Key::Arrow(Side::West),
        b" " | b"Enter" => Key::Activate,
        b"Escape" => Key::Escape,
        b"Backspace" | b"Delete" => Key::Erase,
        [digit @ b'0'..=b'9'] => Key::Digit(digit - b'0'),
        [letter] => Key::Letter(letter.to_ascii_lowercase()),
        _ => return None,
    })
}
