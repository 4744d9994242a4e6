//! JPEG: a run of segments. Phones add more photos and films after the last one, and those go too.

use super::{big_endian, orientation_alone};

pub const EXIF: &[u8] = b"Exif\0\0";

const SCAN: u8 = 0xda;
const END: u8 = 0xd9;

pub fn clean(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut cleaned, mut rest) = (bytes[..2].to_vec(), &bytes[2..]);
    let mut scanned = false;
    loop {
        // A scan's pixels run up to the next marker.
        let length = rest.windows(2).position(is_marker).unwrap_or(rest.len());
        if scanned {
            cleaned.extend(&rest[..length]);
        }
        rest = &rest[length..];
        let Some(&marker) = rest.get(1).filter(|&&marker| marker != END) else {
            cleaned.extend([0xff, END]);
            return scanned.then_some(cleaned);
        };
        let end = 2 + big_endian(rest, 2, 2)?;
        if let Some(contents) = kept(marker, rest.get(4..end)?) {
            cleaned.extend([0xff, marker]);
            cleaned.extend((contents.len() as u16 + 2).to_be_bytes());
            cleaned.extend(contents);
        }
        scanned |= marker == SCAN;
        rest = &rest[end..];
    }
}

/// Within a scan, 0xff is followed by 0, by more of itself, or by a restart marker.
fn is_marker(pair: &[u8]) -> bool {
    pair[0] == 0xff && !matches!(pair[1], 0 | 0xff | 0xd0..=0xd7)
}

/// What is left of a segment.
fn kept(marker: u8, contents: &[u8]) -> Option<Vec<u8>> {
    match marker {
        // Without its thumbnail, which may show what was cropped away.
        0xe0 if contents.starts_with(b"JFIF\0") => Some([contents.get(..12)?, &[0, 0]].concat()),
        0xe1 if contents.starts_with(EXIF) => Some([EXIF, &orientation_alone(contents)?].concat()),
        0xe2 if contents.starts_with(b"ICC_PROFILE\0") => Some(contents.to_vec()),
        0xee if contents.starts_with(b"Adobe") => Some(contents.to_vec()),
        0xe0..=0xef | 0xfe => None,
        _ => Some(contents.to_vec()),
    }
}
