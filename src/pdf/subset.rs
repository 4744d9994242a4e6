//! Fonts cut down to the glyphs in use. Glyphs are numbered in the order in which the pages first
//! show them, so a page can be finished before later ones are drawn.

use super::shaping::{Fonts, Glyph};
use super::typeface::Typeface;
use crate::problem::Problem;
use allsorts::subset::{CmapTarget, SubsetProfile};
use allsorts::{binary::read::ReadScope, font_data::FontData};
use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, TextItem};
use skrifa::{FontRef, Tag, string::StringId};
use std::collections::{BTreeMap, HashMap};
use xxhash_rust::xxh3::xxh3_64;

/// The glyphs used so far, by typeface.
#[derive(Default)]
pub(super) struct Subsets(BTreeMap<usize, Subset>);

struct Subset {
    /// Each glyph with the text that it stands for. The first is the one for "no glyph".
    glyphs: Vec<(u16, String)>,
    places: HashMap<u16, usize>,
    /// Some PostScript fonts have codes of their own, which survive subsetting.
    own_codes: Option<BTreeMap<u16, u16>>,
}

impl Typeface {
    pub(super) fn subset(&self, glyphs: &[u16]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let tables = ReadScope::new(&self.bytes).read::<FontData>()?.table_provider(0)?;
        Ok(allsorts::subset::subset(&tables, glyphs, &SubsetProfile::Pdf, CmapTarget::Unicode)?)
    }

    fn name(&self) -> String {
        let name = self.font.names().get(StringId::POSTSCRIPT_NAME);
        let name = name.and_then(|name| name.english_or_first());
        let plain = |letter: &char| letter.is_ascii_alphanumeric() || *letter == '-';
        name.map_or("Font".into(), |name| name.name().chars().filter(plain).collect())
    }
}

impl Subsets {
    /// The code by which a page shows `glyph`, which is of a run with this text.
    pub fn code(&mut self, glyph: &Glyph, text: &str, fonts: &Fonts) -> u16 {
        let subset = self.0.entry(glyph.font).or_insert_with(|| {
            let bytes = &fonts.typeface(glyph.font).bytes;
            let postscript = Some(bytes).filter(|bytes| !bytes.starts_with(&[0, 1, 0, 0]));
            Subset {
                glyphs: vec![(0, String::new())],
                places: HashMap::from([(0, 0)]),
                own_codes: postscript
                    .and_then(|font| printpdf::cff_charset_gid_to_cid_map(font, 0)),
            }
        });
        let place = *subset.places.entry(glyph.id).or_insert_with(|| {
            subset.glyphs.push((glyph.id, String::new()));
            subset.glyphs.len() - 1
        });
        if subset.glyphs[place].1.is_empty() {
            text[glyph.text.clone()].clone_into(&mut subset.glyphs[place].1);
        }
        let own = subset.own_codes.as_ref().and_then(|codes| codes.get(&glyph.id));
        own.copied().unwrap_or(place as u16)
    }

    /// Adds the fonts to `document`. It embeds only what it sees shown, so the operators returned
    /// show every glyph once.
    pub fn embed(&self, fonts: &Fonts, document: &mut PdfDocument) -> Result<Vec<Op>, Problem> {
        let mut specimen = Vec::new();
        for (&index, subset) in &self.0 {
            let typeface = fonts.typeface(index);
            let damaged = || {
                Problem::new(format!("the font {} is damaged", typeface.name()))
                    .hint("name another file as `font`")
            };
            let ids: Vec<_> = subset.glyphs.iter().map(|(id, _)| *id).collect();
            let bytes = typeface.subset(&ids).map_err(|_| damaged())?;
            let mut font =
                ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(damaged)?;
            // Six capitals before its name tell readers that a font is a subset, and which one.
            let tag = xxh3_64(&bytes).to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
            font.font_name = Some(format!("{}+{}", String::from_iter(&tag[..6]), typeface.name()));
            let id = FontId(format!("F{index}"));
            document.resources.fonts.map.insert(id.clone(), PdfFont::new(font));
            let shown = (0..).zip(&subset.glyphs).skip(1).map(|(gid, (_, text))| Codepoint {
                gid,
                offset: 0.0,
                cid: Some(text.clone()),
            });
            specimen
                .push(Op::SetFont { font: PdfFontHandle::External(id), size: printpdf::Pt(1.0) });
            specimen.push(Op::ShowText { items: vec![TextItem::GlyphIds(shown.collect())] });
        }
        Ok(specimen)
    }
}

/// Strips each PostScript font down to its outlines. Whole OpenType files need PDF 1.6, which is
/// later than PDF/X-1a allows.
pub(super) fn unwrap_outlines(document: &mut lopdf::Document) {
    for stream in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        let font = FontRef::new(&stream.content).ok().filter(|_| stream.dict.has(b"Subtype"));
        if let Some(outlines) = font.and_then(|font| font.table_data(Tag::new(b"CFF "))) {
            stream.set_content(outlines.as_bytes().to_vec());
            stream.dict.set("Subtype", "CIDFontType0C");
        }
    }
}
