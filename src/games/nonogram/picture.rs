//! What a win shows: the answer in colour, and its name.

use super::line::Clue;
use crate::kit::code::{Reader, Writer};
use crate::kit::{Rng, Size};
use crate::scene::Rgb;

/// Besides the ground.
pub const MOST_COLOURS: usize = 7;
/// In bytes.
pub const LONGEST_NAME: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub name: String,
    pub palette: Vec<Rgb>,
    /// For each cell, 0 for the ground or a place in the palette from 1.
    pub colours: Vec<u8>,
}

/// What hides a name's bytes in a code, which is in the address bar while the board is played.
fn veil(clues: &[Clue]) -> impl FnMut() -> u32 {
    let runs = clues.iter().flat_map(Clue::runs);
    let mut rng = Rng::new(runs.fold(0, |sum: u64, &run| sum.wrapping_mul(53) ^ u64::from(run)));
    move || rng.bits() % 256
}

impl Picture {
    pub fn is_well_formed(&self, size: Size) -> bool {
        (1..=LONGEST_NAME).contains(&self.name.len())
            && !self.name.contains(char::is_control)
            && self.palette.len() <= MOST_COLOURS
            && self.colours.len() == size.area()
            && self.colours.iter().all(|&colour| usize::from(colour) <= self.palette.len())
    }

    pub fn encode(&self, clues: &[Clue], out: &mut Writer) {
        let mut veil = veil(clues);
        out.put_below(self.name.len(), LONGEST_NAME + 1);
        self.name.bytes().for_each(|byte| out.put(u32::from(byte) ^ veil(), 8));
        out.put_below(self.palette.len(), MOST_COLOURS + 1);
        for &Rgb(red, green, blue) in &self.palette {
            out.put(u32::from_be_bytes([0, red, green, blue]), 24);
        }
        for run in self.colours.chunk_by(u8::eq) {
            out.put_below(run[0].into(), self.palette.len() + 1);
            out.put_number(run.len() as u32 - 1);
        }
    }

    pub fn decode(size: Size, clues: &[Clue], bits: &mut Reader) -> Option<Self> {
        let (mut veil, mut name) = (veil(clues), Vec::new());
        for _ in 0..bits.take_below(LONGEST_NAME + 1)? {
            name.push((bits.take(8)? ^ veil()) as u8);
        }
        let (mut palette, mut colours) = (Vec::new(), Vec::new());
        for _ in 0..bits.take_below(MOST_COLOURS + 1)? {
            palette.push(Rgb::hex(bits.take(24)?));
        }
        while colours.len() < size.area() {
            let colour = bits.take_below(palette.len() + 1)? as u8;
            let end = colours.len() + bits.take_number()? as usize + 1;
            colours.resize(Some(end).filter(|&end| end <= size.area())?, colour);
        }
        let picture = Self { name: String::from_utf8(name).ok()?, palette, colours };
        picture.is_well_formed(size).then_some(picture)
    }
}
