//! A board as bits. The page needs the groups to lock a row, so the code holds them, under a veil.

use super::group::{Face, Group, LONGEST_LABEL, LONGEST_NAME, is_picture_name, is_wording};
use super::library;
use super::rules::{Board, FEWEST_ROWS, HIGHEST_LIMIT, Tile};
use crate::kit::code::{Reader, Writer};
use std::sync::Arc;

/// Room for 1,024 built-in groups.
const GROUP_BITS: u32 = 10;

/// Masks each field with a hash of the fields before it, so that neither words nor the pattern of
/// the groups can be seen in a code. It keeps out a glance, not a program.
struct Veil<Bits> {
    bits: Bits,
    hash: u32,
}

impl<Bits> Veil<Bits> {
    fn over(bits: Bits) -> Self {
        Self { bits, hash: 0x811c_9dc5 }
    }

    fn mask(&self, bits: u32) -> u32 {
        self.hash >> (32 - bits)
    }

    fn absorb(&mut self, value: u32) {
        self.hash = (self.hash.rotate_left(7) ^ value).wrapping_mul(0x9e37_79b1);
    }
}

impl Veil<&mut Writer> {
    fn put(&mut self, value: usize, bits: u32) {
        self.bits.put(value as u32 ^ self.mask(bits), bits);
        self.absorb(value as u32);
    }

    fn put_text(&mut self, text: &str) {
        self.put(text.len(), 8);
        text.bytes().for_each(|byte| self.put(byte.into(), 8));
    }
}

impl Veil<&mut Reader<'_>> {
    fn take(&mut self, bits: u32) -> Option<usize> {
        let value = self.bits.take(bits)? ^ self.mask(bits);
        self.absorb(value);
        Some(value as usize)
    }

    fn take_text(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        for _ in 0..self.take(8)? {
            bytes.push(self.take(8)? as u8);
        }
        String::from_utf8(bytes).ok()
    }

    fn take_face(&mut self) -> Option<Face> {
        let label = self.take_text().filter(|label| is_wording(label, LONGEST_LABEL))?;
        let picture = Some(self.take_text()?).filter(|name| !name.is_empty());
        picture.as_deref().is_none_or(is_picture_name).then_some(Face { label, picture })
    }

    fn take_group(&mut self) -> Option<Arc<Group>> {
        if self.take(1)? == 0 {
            return library::all().get(self.take(GROUP_BITS)?).cloned();
        }
        let name = self.take_text().filter(|name| is_wording(name, LONGEST_NAME))?;
        let faces = [self.take_face()?, self.take_face()?, self.take_face()?, self.take_face()?];
        Some(Arc::new(Group { name, faces, number: None }))
    }
}

pub fn encode(board: &Board, out: &mut Writer) {
    out.put(board.rows() as u32 - 1, 3);
    out.put_number(board.limit);
    let mut out = Veil::over(out);
    for group in &board.groups {
        out.put(group.number.is_none().into(), 1);
        if let Some(number) = group.number {
            out.put(number, GROUP_BITS);
            continue;
        }
        out.put_text(&group.name);
        for face in &group.faces {
            out.put_text(&face.label);
            out.put_text(face.picture.as_deref().unwrap_or_default());
        }
    }
    board.tiles.iter().for_each(|tile| out.put(tile.0.into(), 5));
}

pub fn decode(bits: &mut Reader) -> Option<Board> {
    let rows = Some(bits.take(3)? as usize + 1).filter(|&rows| rows >= FEWEST_ROWS)?;
    let limit = bits.take_number().filter(|limit| (1..=HIGHEST_LIMIT).contains(limit))?;
    let mut bits = Veil::over(bits);
    let mut board = Board { groups: Vec::new(), tiles: Vec::new(), limit };
    for _ in 0..rows {
        board.groups.push(bits.take_group()?);
    }
    let mut groups_met = 0;
    for _ in 0..rows * 4 {
        let tile = Tile(bits.take(5)? as u8);
        let repeats = |&other: &Tile| are_alike(&board, other, tile);
        if tile.group() > groups_met.min(rows - 1) || board.tiles.iter().any(repeats) {
            return None;
        }
        groups_met = groups_met.max(tile.group() + 1);
        board.tiles.push(tile);
    }
    Some(board)
}

/// Built-in tiles go by their pictures, since the page's words name them.
fn are_alike(board: &Board, a: Tile, b: Tile) -> bool {
    let is_built_in = |tile: Tile| board.groups[tile.group()].number.is_some();
    if is_built_in(a) && is_built_in(b) {
        board.face(a).picture == board.face(b).picture
    } else {
        board.face(a).label == board.face(b).label
    }
}
