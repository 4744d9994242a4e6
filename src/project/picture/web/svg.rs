//! SVG: what the editor noted in it, and the photos that it holds as `data:` addresses.

use super::for_web;
use crate::problem::Problem;
use crate::project::picture::{Format, drawing};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use std::borrow::Cow;
use std::io::{Read, Write};

/// The author's name, and Illustrator's copy of the whole original.
const PRIVATE_ELEMENTS: [&str; 3] = ["metadata", "pgf", "aipgf"];
/// Paths on the author's machine.
const PRIVATE_ATTRIBUTES: [&str; 4] = ["export-filename", "docname", "docbase", "absref"];
const MAX_UNPACKED: u64 = 64 << 20;

pub fn clean(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut cuts = Vec::new();
    // What is not XML has no notes to find, and is the browser's to judge.
    for node in drawing::parse(bytes).iter().flat_map(|xml| xml.descendants()) {
        if PRIVATE_ELEMENTS.contains(&node.tag_name().name()) {
            cuts.push(node.range());
        }
        let private = node.attributes().filter(|found| PRIVATE_ATTRIBUTES.contains(&found.name()));
        cuts.extend(private.map(|attribute| attribute.range()));
    }
    let (mut kept, mut from) = (Vec::new(), 0);
    for cut in cuts {
        if cut.start >= from {
            kept.extend(&bytes[from..cut.start]);
            from = cut.end;
        }
    }
    kept.extend(&bytes[from..]);
    Ok(for_web_within(&kept)?.into_owned())
}

pub fn clean_compressed(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    let unpacked = |most: u64| {
        let mut unpacked = Vec::new();
        GzDecoder::new(bytes).take(most).read_to_end(&mut unpacked).map(|_| unpacked)
    };
    if !unpacked(Format::HEAD as u64).is_ok_and(|head| Format::of(&head) == Some(Format::Svg)) {
        return Ok(bytes.into());
    }
    let whole = unpacked(MAX_UNPACKED).ok().filter(|svg| (svg.len() as u64) < MAX_UNPACKED);
    let svg = whole.ok_or_else(|| Problem::new("it cannot be unpacked").hint("save it as .svg"))?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(&clean(&svg)?).and_then(|()| packer.finish());
    Ok(packed.expect("writing to memory cannot fail").into())
}

/// Text of any kind, with each picture that it holds in base 64 made [fit for the web](for_web).
pub fn for_web_within(text: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    const OPENING: &[u8] = b";base64,";
    let (mut cleaned, mut copied, mut at) = (Vec::new(), 0, 0);
    while let Some(found) = text[at..].windows(OPENING.len()).position(|part| part == OPENING) {
        let start = at + found + OPENING.len();
        let (digits, length) = base64_digits(&text[start..]);
        at = start + length;
        let Ok(picture) = STANDARD_PAD_INDIFFERENT.decode(digits) else { continue };
        let fit = for_web(&picture).map_err(|problem| problem.within("a picture inside it"))?;
        if *fit != picture {
            cleaned.extend(&text[copied..start]);
            cleaned.extend(STANDARD.encode(fit).bytes());
            copied = at;
        }
    }
    Ok(if copied == 0 { text.into() } else { [&cleaned, &text[copied..]].concat().into() })
}

/// The digits that open `text`, and the length that they take with the line breaks among them.
fn base64_digits(text: &[u8]) -> (Vec<u8>, usize) {
    const BREAKS: [&[u8]; 12] = [
        b" ", b"\t", b"\r", b"\n", b"&#10;", b"&#13;", b"&#xA;", b"&#xa;", b"&#xD;", b"&#xd;",
        b"%0A", b"%0D",
    ];
    let (mut digits, mut at, mut end) = (Vec::new(), 0, 0);
    while let Some(&byte) = text.get(at) {
        let padded = digits.last() == Some(&b'=');
        if byte == b'=' || !padded && (byte.is_ascii_alphanumeric() || b"+/".contains(&byte)) {
            digits.push(byte);
            at += 1;
            end = at;
        } else if let Some(gap) = BREAKS.iter().find(|gap| text[at..].starts_with(gap)) {
            at += gap.len();
        } else {
            break;
        }
    }
    (digits, end)
}
