//! GIF: frames, with extensions between them that may hold comments and XMP.

const FRAME: u8 = 0x2c;
const EXTENSION: u8 = 0x21;
const END: u8 = 0x3b;

pub fn clean(bytes: &[u8]) -> Option<Vec<u8>> {
    let (header, mut rest) = bytes.split_at_checked(13 + palette_length(*bytes.get(10)?))?;
    let mut cleaned = header.to_vec();
    loop {
        let mut end = match rest.first() {
            Some(&FRAME) => 11 + palette_length(*rest.get(9)?),
            Some(&EXTENSION) => 2,
            Some(&END) | None => break,
            Some(_) => return None,
        };
        // Each piece of a block starts with its length, and an empty piece is the last.
        while *rest.get(end)? > 0 {
            end += 1 + usize::from(rest[end]);
        }
        let (block, after) = rest.split_at(end + 1);
        if is_kept(block) {
            cleaned.extend(block);
        }
        rest = after;
    }
    cleaned.push(END);
    Some(cleaned)
}

fn palette_length(flags: u8) -> usize {
    if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) }
}

/// Frames, their timing, their looping and their colour profile.
fn is_kept(block: &[u8]) -> bool {
    match block {
        [EXTENSION, 0xff, _, name @ ..] => {
            [b"NETSCAPE", b"ANIMEXTS", b"ICCRGBG1"].iter().any(|known| name.starts_with(*known))
        }
        [EXTENSION, kind, ..] => *kind == 0xf9,
        _ => true,
    }
}
