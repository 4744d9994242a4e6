//! HEIC, AVIF, JPEG XL, MP4 and QuickTime: boxes within boxes, which point at places in the file.
//! Private parts are wiped where they lie, so that nothing has to move.

use super::big_endian;
use std::ops::Range;

/// Exif with no fields, after the four bytes that say where it starts.
const NO_EXIF: &[u8] = b"\0\0\0\0MM\0*\0\0\0\x08\0\0\0\0\0\0";
/// The name under which a film holds XMP.
const XMP_UUID: &[u8] = b"\xbe\x7a\xcf\xcb\x97\xa9\x42\xe8";

struct Part {
    name: [u8; 4],
    start: usize,
    contents: Range<usize>,
}

pub fn clean(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut cleaned = bytes.to_vec();
    for part in parts(bytes, 0..bytes.len())? {
        match &part.name {
            b"meta" => wipe_items(bytes, &part, &mut cleaned)?,
            b"moov" => {
                for inner in parts(bytes, part.contents)? {
                    let of_track = match &inner.name {
                        b"trak" => parts(bytes, inner.contents.clone())?,
                        _ => Vec::new(),
                    };
                    for note in of_track.iter().chain([&inner]) {
                        if matches!(&note.name, b"udta" | b"meta") {
                            note.wipe(&mut cleaned);
                        }
                    }
                }
            }
            b"uuid" if bytes[part.contents.clone()].starts_with(XMP_UUID) => {
                part.wipe(&mut cleaned)
            }
            b"Exif" | b"xml " | b"brob" | b"jumb" | b"jbrd" | b"mpvd" => part.wipe(&mut cleaned),
            _ => {}
        }
    }
    Some(cleaned)
}

impl Part {
    fn wipe(&self, bytes: &mut [u8]) {
        bytes[self.start + 4..self.start + 8].copy_from_slice(b"free");
        bytes[self.contents.clone()].fill(0);
    }
}

/// The boxes that lie side by side in `range`.
fn parts(bytes: &[u8], range: Range<usize>) -> Option<Vec<Part>> {
    let (mut parts, mut start) = (Vec::new(), range.start);
    while start + 8 <= range.end {
        let (header, length) = match big_endian(bytes, start, 4)? {
            0 => (8, range.end - start),
            1 => (16, big_endian(bytes, start + 8, 8)?),
            length => (8, length),
        };
        let end = start.checked_add(length).filter(|&end| length >= header && end <= range.end)?;
        let name = *bytes[start + 4..].first_chunk()?;
        parts.push(Part { name, start, contents: start + header..end });
        start = end;
    }
    Some(parts)
}

/// Wipes a still picture's Exif and XMP. Its orientation is a property, and no part of either.
fn wipe_items(bytes: &[u8], meta: &Part, cleaned: &mut [u8]) -> Option<()> {
    let tables = parts(bytes, meta.contents.start + 4..meta.contents.end)?;
    let table = |name| tables.iter().find(|part| &part.name == name).map(|part| &part.contents);
    let (Some(kinds), Some(places)) = (table(b"iinf"), table(b"iloc")) else { return Some(()) };
    let own_data = table(b"idat").map_or(0, |data| data.start);
    let places = item_places(&bytes[places.clone()], own_data)?;
    let header = if *bytes.get(kinds.start)? == 0 { 6 } else { 8 };
    for entry in parts(bytes, kinds.start + header..kinds.end)? {
        let entry = &bytes[entry.contents];
        let id_length = if *entry.first()? < 3 { 2 } else { 4 };
        let (empty, filler) = match entry.get(6 + id_length..10 + id_length)? {
            b"Exif" => (NO_EXIF, 0),
            b"mime" => (&b"<x:xmpmeta xmlns:x='adobe:ns:meta/'/>"[..], b' '),
            _ => continue,
        };
        let id = big_endian(entry, 4, id_length)?;
        let first = places.partition_point(|(item, _)| *item < id);
        let mut blank = empty.iter().copied();
        for (_, place) in places[first..].iter().take_while(|(item, _)| *item == id) {
            cleaned.get_mut(place.clone())?.fill_with(|| blank.next().unwrap_or(filler));
        }
    }
    Some(())
}

/// Each stretch of the file that belongs to an item, in order of the items' numbers.
fn item_places(table: &[u8], own_data: usize) -> Option<Vec<(usize, Range<usize>)>> {
    let &[version, _, _, _, sizes, more_sizes] = table.first_chunk()?;
    let [offset_size, length_size, base_size, index_size] =
        [sizes >> 4, sizes & 15, more_sizes >> 4, more_sizes & 15].map(usize::from);
    let mut at = 6;
    let mut next = |length: usize| {
        at += length;
        big_endian(table, at - length, length)
    };
    let (id_size, mut places) = (if version < 2 { 2 } else { 4 }, Vec::new());
    for _ in 0..next(id_size)? {
        let id = next(id_size)?;
        let in_own_data = version > 0 && next(2)? & 15 == 1;
        let _other_file = next(2)?;
        let base = next(base_size)?.checked_add(if in_own_data { own_data } else { 0 })?;
        for _ in 0..next(2)?.min(table.len()) {
            let _index = next(if version > 0 { index_size } else { 0 })?;
            let start = base.checked_add(next(offset_size)?)?;
            let length = next(length_size)?;
            if length > 0 {
                places.push((id, start..start.checked_add(length)?));
            }
        }
    }
    places.sort_by_key(|(id, _)| *id);
    Some(places)
}
