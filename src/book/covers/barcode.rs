//! The ISBN as an EAN-13 barcode, in black on white.

use crate::book::printers::LEAST_TYPE;
use crate::book::text::style::{Style, Type};
use crate::pdf::{BLACK, Face, Frame, MM, Pair, WHITE};

/// The width of the narrowest bar, at the standard's nominal size.
const MODULE: f32 = 0.33 * MM;
/// Each digit's seven modules in set A. Set C is their negative, and set B is C backwards.
const SET_A: [u8; 10] = [
    0b0001101, 0b0011001, 0b0010011, 0b0111101, 0b0100011, 0b0110001, 0b0101111, 0b0111011,
    0b0110111, 0b0001011,
];
/// The first digit has no bars, and is told by which of the next six are in set B. Every ISBN
/// starts with 9.
const IN_SET_B: [bool; 6] = [false, true, true, false, true, false];

/// Its 95 modules, with `true` for a bar.
fn modules(digits: [u8; 13]) -> Vec<bool> {
    let mut modules = vec![true, false, true];
    for (index, &digit) in digits[1..].iter().enumerate() {
        let set_a = |module: u8| SET_A[usize::from(digit)] >> (6 - module) & 1 == 1;
        if index == 6 {
            modules.extend([false, true, false, true, false]);
        }
        modules.extend((0..7).map(|module| match IN_SET_B.get(index) {
            Some(false) => set_a(module),
            Some(true) => !set_a(6 - module),
            None => !set_a(module),
        }));
    }
    modules.extend([true, false, true]);
    modules
}

/// The box for the barcode, which stays empty if there is no ISBN.
pub fn draw(isbn: Option<(&str, [u8; 13])>, size: Pair, style: &Style) -> Frame {
    let mut frame = Frame::filled(size.0, size.1, 0.0, WHITE);
    let Some((typed, digits)) = isbn else { return frame };
    let look = Type { face: Face::Board, size: LEAST_TYPE + 1.0, colour: BLACK };
    let (left, top, foot) = ((size.0 - 95.0 * MODULE) / 2.0, 14.0, size.1 - 13.0);
    frame.centre(5.0, style.line_within(&format!("ISBN {typed}"), look, size.0 - 6.0));
    let mut at = 0;
    for run in modules(digits).chunk_by(PartialEq::eq) {
        let is_guard = !(3..45).contains(&at) && !(50..92).contains(&at);
        let height = foot - top + if is_guard { 5.0 } else { 0.0 };
        if run[0] {
            let bar = Frame::filled(run.len() as f32 * MODULE, height, 0.0, BLACK);
            frame.put(left + at as f32 * MODULE, top, bar);
        }
        at += run.len();
    }
    for (index, digit) in digits.into_iter().enumerate() {
        let guards = [-8.0, 3.0, 8.0][index.div_ceil(6)];
        let module = guards + 7.0 * index.saturating_sub(1) as f32;
        let digit = style.line(&digit.to_string(), look).centred_in(7.0 * MODULE);
        frame.put(left + module * MODULE, foot + 2.5, digit);
    }
    frame
}
