//! One font file: the built-in ones, the checks on an author's, and the shaping of text in it.

use super::shaping::Glyph;
use super::{Area, Run};
use crate::problem::{Problem, read_bytes};
use harfrust::{
    Buffer, Direction, Font, GlyphId, ShapeOptions, ShapePlan, ShapePlanKey, ShaperFont,
};
use skrifa::{FontRef, Tag};
use std::borrow::Cow;
use std::sync::{Arc, PoisonError, RwLock};
use std::{ops::Range, path::Path};

pub(super) struct Typeface {
    pub bytes: Cow<'static, [u8]>,
    pub font: Font,
    /// A plan costs more to make than a line does to shape.
    plans: RwLock<Vec<Arc<ShapePlan>>>,
}

/// A typeface, and how much larger than the rest of its run it is set.
pub(super) type Choice = (usize, f32);

/// The fonts that are compiled in, in the order of [`BuiltIn::ALL`].
#[derive(Clone, Copy)]
pub(super) enum BuiltIn {
    Sans,
    SansBold,
    SansItalic,
    SansBoldItalic,
    Mono,
    Symbols,
    SymbolsBold,
    Serif,
    SerifBold,
    SerifItalic,
    SerifBoldItalic,
    Round,
    RoundBold,
    RoundItalic,
    RoundBoldItalic,
    RoundDisplay,
}

impl BuiltIn {
    pub const ALL: [fn() -> &'static [u8]; 16] = [
        || notosans::REGULAR_TTF,
        || notosans::BOLD_TTF,
        || notosans::ITALIC_TTF,
        || notosans::BOLD_ITALIC_TTF,
        dejavu::sans_mono::regular,
        dejavu::sans::regular,
        dejavu::sans::bold,
        || include_bytes!("../../fonts/CrimsonPro_400Regular.ttf"),
        || include_bytes!("../../fonts/CrimsonPro_700Bold.ttf"),
        || include_bytes!("../../fonts/CrimsonPro_400Regular_Italic.ttf"),
        || include_bytes!("../../fonts/CrimsonPro_700Bold_Italic.ttf"),
        || include_bytes!("../../fonts/Nunito_400Regular.ttf"),
        || include_bytes!("../../fonts/Nunito_700Bold.ttf"),
        || include_bytes!("../../fonts/Nunito_400Regular_Italic.ttf"),
        || include_bytes!("../../fonts/Nunito_700Bold_Italic.ttf"),
        || include_bytes!("../../fonts/Fredoka_600SemiBold.ttf"),
    ];

    /// The serif's letters are small for their size, so it is set larger to match the others.
    pub fn choice(self) -> Choice {
        let serif =
            (Self::Serif as usize..=Self::SerifBoldItalic as usize).contains(&(self as usize));
        (self as usize, if serif { 1.16 } else { 1.0 })
    }
}

/// What a font's licence, as its `fsType` states it, forbids a book to do.
fn forbidden(bytes: &[u8]) -> Option<&'static str> {
    const RESTRICTED: u16 = 0x0002;
    const WHOLE_ONLY: u16 = 0x0100;
    const BITMAPS_ONLY: u16 = 0x0200;
    let table = FontRef::from_index(bytes, 0).ok()?.table_data(Tag::new(b"OS/2"))?;
    let rights: u16 = table.read_at(8).ok()?;
    if rights & 0x000e == RESTRICTED || rights & BITMAPS_ONLY != 0 {
        return Some("embedding it");
    }
    (rights & WHOLE_ONLY != 0).then_some("embedding only some of its letters")
}

impl Typeface {
    pub fn built_in(index: usize) -> Self {
        let bytes = BuiltIn::ALL[index]();
        let font = Font::new(bytes, 0).expect("the built-in fonts are fonts");
        Self { bytes: bytes.into(), font, plans: RwLock::default() }
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        let bytes = read_bytes(path)?;
        let refuse = |fault: &str| {
            Problem::new(format!("{} {fault}", path.file_name().unwrap_or_default().display()))
                .hint("name a static TrueType or OpenType font: a .ttf or .otf file")
        };
        let font = Font::new(bytes.clone(), 0).filter(|font| font.units_per_em() > 0);
        let font = font.ok_or_else(|| refuse("is not a font"))?;
        if font.axes().get(0).is_some() {
            return Err(refuse("is a variable font, which presses misprint"));
        }
        if let Some(act) = forbidden(&bytes) {
            return Err(refuse(&format!("has a licence that forbids {act}"))
                .hint("use another font, or get a copy that may be embedded from its maker"));
        }
        let typeface = Self { bytes: bytes.into(), font, plans: RwLock::default() };
        typeface.subset(&[0]).map_err(|_| refuse("has no outlines that a PDF can hold"))?;
        Ok(typeface)
    }

    pub fn has(&self, letter: char) -> bool {
        self.font.charmap().map_unicode(letter).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    fn plan(&self, buffer: &Buffer) -> Arc<ShapePlan> {
        let (script, direction) = (buffer.script(), buffer.direction());
        let key = ShapePlanKey::new(&self.font, script, direction);
        let mut plans = self.plans.write().unwrap_or_else(PoisonError::into_inner);
        plans.iter().find(|plan| key.matches(plan)).cloned().unwrap_or_else(|| {
            let plan = Arc::new(ShapePlan::new(&self.font, direction, script, None, &[]));
            plans.push(plan.clone());
            plan
        })
    }

    /// Shapes a `part` of the run's text onto its end.
    pub fn shape(&self, (font, zoom): Choice, part: Range<usize>, way: Direction, run: &mut Run) {
        let (shaper, mut buffer) = (ShaperFont::new(&self.font), Buffer::new());
        let text = &run.text[part.clone()];
        buffer.push_str(text);
        buffer.set_direction(way);
        buffer.guess_segment_properties();
        let plan = self.plan(&buffer);
        if harfrust::shape(&shaper, &mut buffer, ShapeOptions::new().plan(Some(&plan))).is_err() {
            run.missing = run.missing.or(text.chars().next());
            return;
        }
        let em = |units: i32| zoom * units as f32 / f32::from(self.font.units_per_em());
        let mut starts: Vec<_> =
            buffer.glyph_infos().iter().map(|glyph| glyph.cluster as usize).collect();
        starts.push(text.len());
        starts.sort_unstable();
        let mut previous = None;
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let (id, start) = (GlyphId::new(info.glyph_id), info.cluster as usize);
            if id == GlyphId::NOTDEF {
                run.missing = run.missing.or(text[start..].chars().next());
            }
            let (x, rise) = (run.width + em(position.x_offset), em(position.y_offset));
            if let Some(ink) = shaper.glyph_extents(id).filter(|ink| ink.width != 0) {
                let (left, top) = (x + em(ink.x_bearing), -rise - em(ink.y_bearing));
                run.ink.join(Area::new(left, top, em(ink.width), em(ink.height.abs())));
            }
            // Of several glyphs for one character, the first carries the text.
            let repeated = previous.replace(start) == Some(start);
            let end = if repeated {
                start
            } else {
                starts[starts.partition_point(|&other| other <= start)]
            };
            run.glyphs.push(Glyph {
                font,
                zoom,
                id: info.glyph_id as u16,
                x: (x * 1000.0).round() as i32,
                rise: (rise * 1000.0).round() as i32,
                width: shaper.glyph_h_advance(id) * 1000 / i32::from(self.font.units_per_em()),
                text: part.start + start..part.start + end,
            });
            run.width += em(position.x_advance);
        }
    }
}
