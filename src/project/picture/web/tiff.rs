//! TIFF: tables of fields that point all over the file. Private fields are wiped where they lie, so
//! that nothing has to move.

use super::{big_endian, little_endian};
use std::collections::HashSet;

const ROW: usize = 12;
/// Fields that lead to a table of their own: Exif, GPS and interoperability.
const PRIVATE_TABLES: [usize; 3] = [34665, 34853, 40965];
/// The field that leads to the tables of further pictures.
const MORE_PICTURES: usize = 330;
const ICC_PROFILE: usize = 34675;

struct Tiff {
    bytes: Vec<u8>,
    number: fn(&[u8], usize, usize) -> Option<usize>,
}

pub fn clean(bytes: &[u8]) -> Option<Vec<u8>> {
    let number = if bytes[0] == b'M' { big_endian } else { little_endian };
    let mut tiff = Tiff { bytes: bytes.to_vec(), number };
    let (mut waiting, mut seen) = (vec![(number(bytes, 4, 4)?, false)], HashSet::from([0]));
    while let Some((table, private)) = waiting.pop() {
        if seen.insert(table) {
            waiting.extend(tiff.clean_table(table, private)?);
        }
    }
    Some(tiff.bytes)
}

/// Whether a field says how to read the pixels.
fn makes_the_picture(tag: usize) -> bool {
    const TEXTS: [usize; 9] = [269, 270, 271, 272, 285, 305, 306, 315, 316];
    (254..=532).contains(&tag) && !TEXTS.contains(&tag) || tag == ICC_PROFILE
}

impl Tiff {
    fn read(&self, at: usize, length: usize) -> Option<usize> {
        (self.number)(&self.bytes, at, length)
    }

    /// Gives the tables that this one leads to, each with whether all of it is private.
    fn clean_table(&mut self, table: usize, private: bool) -> Option<Vec<(usize, bool)>> {
        let (first, count) = (table + 2, self.read(table, 2)?);
        let end = first + count * ROW;
        let (mut kept, mut further) = (Vec::new(), Vec::new());
        for row in (first..end).step_by(ROW) {
            let (tag, value) = (self.read(row, 2)?, self.value(row)?);
            if PRIVATE_TABLES.contains(&tag) || tag == MORE_PICTURES {
                for at in value.clone().step_by(4) {
                    further.push((self.read(at, 4)?, tag != MORE_PICTURES));
                }
            }
            if makes_the_picture(tag) && !private {
                kept.extend_from_slice(self.bytes.get(row..row + ROW)?);
            } else {
                self.bytes.get_mut(value)?.fill(0);
            }
        }
        let mut count = ((kept.len() / ROW) as u16).to_be_bytes();
        if self.bytes[0] == b'I' {
            count.reverse();
        }
        if !private {
            further.push((self.read(end, 4)?, false));
            kept.extend_from_slice(&self.bytes[end..end + 4]);
        }
        self.bytes.get_mut(table..end)?.fill(0);
        self.bytes[table..first].copy_from_slice(&count);
        self.bytes[first..first + kept.len()].copy_from_slice(&kept);
        Some(further)
    }

    /// Where the value of the field at `row` lies.
    fn value(&self, row: usize) -> Option<std::ops::Range<usize>> {
        let each = match self.read(row + 2, 2)? {
            3 | 8 => 2,
            4 | 9 | 11 | 13 => 4,
            5 | 10 | 12 => 8,
            _ => 1,
        };
        let length = self.read(row + 4, 4)?.checked_mul(each)?;
        let start = if length <= 4 { row + 8 } else { self.read(row + 8, 4)? };
        Some(start..start.checked_add(length)?)
    }
}
