//! Binds finished pages into a file. printpdf makes the document, with its fonts, pages and
//! bookmarks; the pages' contents, boxes and links are then put into it.

use super::content::Content;
use super::{Area, Artwork, Writer, subset};
use crate::problem::Problem;
use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary, text_string};
use printpdf::{Mm, PageAnnotId, PageAnnotation, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;
use std::sync::Arc;
use xxhash_rust::xxh3::Xxh3;

/// What a file says about itself.
#[derive(Clone, Default)]
pub struct Details<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub language: &'a str,
    /// Names, each with a page counted from 1.
    pub bookmarks: &'a [(String, usize)],
    /// Whether the pages' links are kept.
    pub links: bool,
    /// How much of each edge is trimmed off, in points.
    pub bleed: f32,
    /// To make it PDF/X-1a, the year of the date that the standard asks for.
    pub pdf_x: Option<usize>,
}

/// A side of a sheet of paper.
struct Side<'a> {
    content: Stream,
    links: &'a [(Area, usize)],
}

impl Writer<'_> {
    /// The file, with the pages in order.
    pub fn file(&self, details: &Details) -> Result<Vec<u8>, Problem> {
        let sides = self.pages.iter().map(|page| Side {
            content: page.content.clone(),
            links: if details.links { &page.links } else { &[] },
        });
        self.bind(sides.collect(), self.size.0, Vec::new(), details)
    }

    /// The file with two pages to a side, in the order that reads rightly once the sheets are
    /// printed on both sides, stacked and folded. Missing pages at the end are left blank.
    pub fn booklet(&self, details: &Details) -> Result<Vec<u8>, Problem> {
        let ((width, height), count) = (self.size, self.pages.len().next_multiple_of(4));
        let side = |index: usize| {
            let mut pair = [count - 1 - index, index];
            pair.rotate_left(index % 2);
            let mut out = Content::default();
            for (page, x) in pair.into_iter().zip([0.0, width]) {
                if page < self.pages.len() {
                    out.raw("q 1 0 0 1 ").numbers(&[x, 0.0]).op(&format!("cm /Page{page} Do Q"));
                }
            }
            Side { content: Stream::new(Dictionary::new(), out.0), links: &[] }
        };
        let forms = self.pages.iter().map(|page| {
            let mut form = page.content.clone();
            form.dict.extend(&dictionary! {
                "Type" => "XObject", "Subtype" => "Form",
                "BBox" => corners(Area::new(0.0, 0.0, width, height), height),
            });
            form
        });
        self.bind((0..count / 2).map(side).collect(), 2.0 * width, forms.collect(), details)
    }

    fn bind(
        &self,
        sides: Vec<Side>,
        width: f32,
        forms: Vec<Stream>,
        details: &Details,
    ) -> Result<Vec<u8>, Problem> {
        let mut plain = PdfDocument::new(details.title);
        plain.pages = vec![PdfPage::new(Mm(1.0), Mm(1.0), Vec::new()); sides.len()];
        plain.pages[0].ops = self.subsets.embed(self.fonts, &mut plain)?;
        for (index, (name, page)) in details.bookmarks.iter().cloned().enumerate() {
            let id = PageAnnotId(format!("{index:09}"));
            plain.bookmarks.map.insert(id, PageAnnotation { name, page });
        }
        let options = PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() };
        let mut document = plain.to_lopdf_document(&options, &mut Vec::new());
        subset::unwrap_outlines(&mut document);
        let embed = |(id, (artwork, least, most)): (&u64, &(Arc<Artwork>, _, _))| {
            Ok((format!("P{id:x}"), artwork.embed(*least, *most, self.press)?))
        };
        let pictures: Vec<Result<_, Problem>> = self.pictures.par_iter().map(embed).collect();
        let pictures = pictures.into_iter().collect::<Result<_, _>>()?;
        let sheet = Area::new(0.0, 0.0, width, self.size.1);
        let mut bytes = Vec::new();
        share_resources(&mut document, pictures, forms)
            .and_then(|resources| fill_pages(&mut document, sides, resources, sheet, details.bleed))
            .and_then(|()| describe(&mut document, details))
            .and_then(|()| Ok(document.save_to(&mut bytes)?))
            .map_err(|error| Problem::new(format!("cannot put the PDF together: {error}")))?;
        Ok(bytes)
    }
}

/// A box as a PDF writes it, with y upwards from the foot of a page of this height.
fn corners(area: Area, height: f32) -> Vec<Object> {
    let corners = [area.left, height - area.bottom, area.right, height - area.top];
    corners.map(|it| Object::Real((f64::from(it) * 100.0).round() / 100.0)).into()
}

/// Gathers printpdf's fonts, the pictures and a booklet's pages into one dictionary for all sides.
fn share_resources(
    document: &mut Document,
    pictures: Vec<(String, Stream)>,
    forms: Vec<Stream>,
) -> lopdf::Result<ObjectId> {
    let first = document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let own = document.get_dictionary(first)?.get(b"Resources")?.as_reference()?;
    let fonts = document.get_dictionary(own)?.get(b"Font")?.clone();
    let mut named = Dictionary::new();
    for (name, picture) in pictures {
        named.set(name, document.add_object(picture));
    }
    let resources = document.add_object(dictionary! { "Font" => fonts, "XObject" => named });
    if forms.is_empty() {
        return Ok(resources);
    }
    let mut named = Dictionary::new();
    for (index, mut form) in forms.into_iter().enumerate() {
        form.dict.set("Resources", resources);
        named.set(format!("Page{index}"), document.add_object(form));
    }
    Ok(document.add_object(dictionary! { "XObject" => named }))
}

fn fill_pages(
    document: &mut Document,
    sides: Vec<Side>,
    resources: ObjectId,
    sheet: Area,
    bleed: f32,
) -> lopdf::Result<()> {
    let ids: Vec<_> = document.page_iter().collect();
    let link = |&(area, page): &(Area, usize)| {
        Some(Object::from(dictionary! {
            "Subtype" => "Link", "Rect" => corners(area, sheet.bottom),
            "Border" => vec![0.into(); 3], "Dest" => vec![(*ids.get(page - 1)?).into(), "Fit".into()],
        }))
    };
    for (&id, side) in ids.iter().zip(sides) {
        let page = document.get_dictionary_mut(id)?;
        let content = page.get(b"Contents")?.as_reference()?;
        let unshared = page.get(b"Resources")?.as_reference()?;
        page.set("Resources", resources);
        page.set("MediaBox", corners(sheet, sheet.bottom));
        page.set("TrimBox", corners(sheet.grown(-bleed), sheet.bottom));
        page.remove(b"CropBox");
        if bleed > 0.0 {
            page.set("BleedBox", corners(sheet, sheet.bottom));
        }
        match side.links {
            [] => _ = page.remove(b"Annots"),
            links => page.set("Annots", links.iter().filter_map(link).collect::<Vec<_>>()),
        }
        document.objects.remove(&unshared);
        document.set_object(content, side.content);
    }
    Ok(())
}

/// Replaces printpdf's catalogue settings, information and random identifier.
fn describe(document: &mut Document, details: &Details) -> lopdf::Result<()> {
    let mut info = dictionary! {
        "Title" => text_string(details.title), "Creator" => text_string("puzzlefolio"),
    };
    if let Some(author) = details.author {
        info.set("Author", text_string(author));
    }
    let catalog = document.catalog_mut()?;
    catalog.set("PageMode", if details.bookmarks.is_empty() { "UseNone" } else { "UseOutlines" });
    catalog.remove(b"PageLayout");
    if let Some(year) = details.pdf_x {
        let date = text_string(&format!("D:{year}0101000000Z"));
        info.extend(&dictionary! {
            "GTS_PDFXVersion" => text_string("PDF/X-1:2001"), "Trapped" => "False",
            "GTS_PDFXConformance" => text_string("PDF/X-1a:2001"),
            "CreationDate" => date.clone(), "ModDate" => date,
        });
        let intent = dictionary! {
            "Type" => "OutputIntent", "S" => "GTS_PDFX",
            "OutputConditionIdentifier" => text_string("CGATS TR 001"),
            "RegistryName" => text_string("http://www.color.org"),
        };
        catalog.set("OutputIntents", vec![intent.into()]);
    } else {
        catalog.set("Lang", text_string(details.language));
        catalog.set("ViewerPreferences", dictionary! { "DisplayDocTitle" => true });
    }
    document.version = if details.pdf_x.is_some() { "1.3" } else { "1.4" }.into();
    document.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
    document.set_object(document.trailer.get(b"Info")?.as_reference()?, info);
    document.compress();
    let mut hash = Xxh3::new();
    let streams = document.objects.values().filter_map(|object| object.as_stream().ok());
    streams.for_each(|stream| hash.update(&stream.content));
    document.trailer.set("ID", vec![text_string(&format!("{:032x}", hash.digest128())); 2]);
    Ok(())
}
