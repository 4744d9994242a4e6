//! PNG and WebP: runs of named chunks, of which only those that make the picture are kept.

use super::{big_endian, little_endian, orientation_alone};

const PNG_CHUNKS: [&[u8]; 18] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
    b"mDCV", b"cLLI", b"sBIT", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];
const WEBP_CHUNKS: [&[u8]; 7] = [b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP"];

pub fn clean_png(bytes: &[u8]) -> Option<Vec<u8>> {
    let (signature, mut rest) = bytes.split_at_checked(8)?;
    let mut cleaned = signature.to_vec();
    loop {
        let length = big_endian(rest, 0, 4)?;
        let (chunk, after) = rest.split_at_checked(length.checked_add(12)?)?;
        let (name, contents) = (&chunk[4..8], &chunk[8..8 + length]);
        if PNG_CHUNKS.contains(&name) {
            cleaned.extend(chunk);
        } else if name == b"eXIf"
            && let Some(exif) = orientation_alone(contents)
        {
            cleaned.extend(png_chunk(b"eXIf", &exif));
        }
        if name == b"IEND" || after.is_empty() {
            return Some(cleaned);
        }
        rest = after;
    }
}

/// A PNG's chunk, with its length and its check.
pub fn png_chunk(name: &[u8; 4], contents: &[u8]) -> Vec<u8> {
    let (named, mut check) = ([name, contents].concat(), flate2::Crc::new());
    check.update(&named);
    [&(contents.len() as u32).to_be_bytes()[..], &named, &check.sum().to_be_bytes()].concat()
}

pub fn clean_webp(bytes: &[u8]) -> Option<Vec<u8>> {
    const FLAGS_AT: usize = 20;
    const HAS_EXIF: u8 = 8;
    const HAS_XMP: u8 = 4;
    let mut rest = bytes.get(12..little_endian(bytes, 4, 4)?.checked_add(8)?)?;
    let (mut cleaned, mut flags) = (bytes[..12].to_vec(), 0);
    while !rest.is_empty() {
        let length = little_endian(rest, 4, 4)?;
        let (name, contents) = (&rest[..4], rest.get(8..length.checked_add(8)?)?);
        let kept = match name {
            b"EXIF" => orientation_alone(contents).inspect(|_| flags = HAS_EXIF),
            _ => WEBP_CHUNKS.contains(&name).then(|| contents.to_vec()),
        };
        if let Some(contents) = kept {
            cleaned.extend(name);
            cleaned.extend((contents.len() as u32).to_le_bytes());
            cleaned.extend(contents);
            cleaned.resize(cleaned.len().next_multiple_of(2), 0);
        }
        rest = rest.get(8 + length.next_multiple_of(2)..).unwrap_or_default();
    }
    if cleaned.get(12..16)? == b"VP8X" {
        let stated = cleaned.get_mut(FLAGS_AT)?;
        *stated = *stated & !(HAS_EXIF | HAS_XMP) | flags;
    }
    let length = cleaned.len() as u32 - 8;
    cleaned[4..8].copy_from_slice(&length.to_le_bytes());
    Some(cleaned)
}
