//! Binds finished pages into a file. printpdf makes a document with the fonts; the pictures, the
//! bookmarks and the pages are then added to it.

use super::content::Content;
use super::syntax::File;
use super::writer::Page;
use super::{Area, Artwork, Writer, subset};
use crate::problem::Problem;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary, text_string};
use printpdf::{Mm, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;
use std::sync::Arc;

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

impl Writer<'_> {
    /// The file, with the pages in order.
    pub fn into_file(mut self, details: &Details) -> Result<Vec<u8>, Problem> {
        let pages = std::mem::take(&mut self.pages);
        self.bind(pages, self.size.0, Vec::new(), details)
    }

    /// The file with two pages to a side, in the order that reads rightly once the sheets are
    /// printed on both sides, stacked and folded. Missing pages at the end are left blank.
    pub fn booklet(&self, details: &Details) -> Result<Vec<u8>, Problem> {
        let ((width, height), count) = (self.size, self.pages.len().next_multiple_of(4));
        let side = |index: usize| {
            let (early, late) = (index, count - 1 - index);
            let pair = if index.is_multiple_of(2) { [late, early] } else { [early, late] };
            let mut out = Content::default();
            for (page, x) in pair.into_iter().zip([0.0, width]) {
                if page < self.pages.len() {
                    out.raw("q 1 0 0 1 ").numbers(&[x, 0.0]).op(&format!("cm /Page{page} Do Q"));
                }
            }
            Page { content: Stream::new(Dictionary::new(), out.0), links: Vec::new() }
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
        sides: Vec<Page>,
        width: f32,
        forms: Vec<Stream>,
        details: &Details,
    ) -> Result<Vec<u8>, Problem> {
        let mut with_fonts = PdfDocument::new(details.title);
        let specimen = self.subsets.embed(self.fonts, &mut with_fonts)?;
        with_fonts.pages = vec![PdfPage::new(Mm(1.0), Mm(1.0), specimen)];
        let options = PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() };
        let mut document = with_fonts.to_lopdf_document(&options, &mut Vec::new());
        subset::unwrap_outlines(&mut document);
        let embed = |(id, (artwork, least, most)): (&u64, &(Arc<Artwork>, _, _))| {
            Ok((format!("P{id:x}"), artwork.embed(*least, *most, self.press)?))
        };
        let pictures: Vec<Result<_, Problem>> = self.pictures.par_iter().map(embed).collect();
        let pictures = pictures.into_iter().collect::<Result<_, _>>()?;
        let resources = share_resources(&mut document, pictures, forms)
            .map_err(|error| Problem::new(format!("cannot put the PDF together: {error}")))?;
        let tree = document.new_object_id();
        let pages: Vec<_> = sides.iter().map(|_| document.new_object_id()).collect();
        let kids: Vec<_> = pages.iter().map(|&page| Object::from(page)).collect();
        let count = kids.len() as i64;
        document
            .set_object(tree, dictionary! { "Type" => "Pages", "Count" => count, "Kids" => kids });
        let (catalog, info) = describe(details, tree);
        let catalog = add_bookmarks(&mut document, catalog, details.bookmarks, &pages);
        let (catalog, info) = (document.add_object(catalog), document.add_object(info));
        // What printpdf made beside the fonts is no longer referred to.
        document.trailer = dictionary! { "Root" => catalog, "Info" => info, "Used" => resources };
        document.prune_objects();
        document.compress();

        let length =
            sides.iter().map(|side| side.content.content.len() + 200 * side.links.len() + 400);
        let version = if details.pdf_x.is_some() { "1.3" } else { "1.4" };
        let mut file = File::new(version, length.sum::<usize>() + (1 << 20));
        for (id, object) in std::mem::take(&mut document.objects) {
            file.add(id, &object);
        }
        let sheet = Area::new(0.0, 0.0, width, self.size.1);
        for (&id, side) in pages.iter().zip(sides) {
            let (content, mut page) = (document.new_object_id(), boxes(sheet, details.bleed));
            page.extend(
                &dictionary! { "Parent" => tree, "Resources" => resources, "Contents" => content },
            );
            if details.links && !side.links.is_empty() {
                page.set("Annots", links(&side.links, &pages, sheet.bottom));
            }
            file.add(id, &page.into());
            file.add(content, &side.content.into());
        }
        Ok(file.finish(dictionary! { "Root" => catalog, "Info" => info }))
    }
}

/// A box as a PDF writes it, with y upwards from the foot of a page of this height.
fn corners(area: Area, height: f32) -> Vec<Object> {
    let corners = [area.left, height - area.bottom, area.right, height - area.top];
    corners.map(|points| Object::Real((f64::from(points) * 100.0).round() / 100.0)).into()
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

/// A page of this size, of which `bleed` is trimmed off.
fn boxes(sheet: Area, bleed: f32) -> Dictionary {
    let mut page = dictionary! {
        "Type" => "Page", "MediaBox" => corners(sheet, sheet.bottom),
        "TrimBox" => corners(sheet.grown(-bleed), sheet.bottom),
    };
    if bleed > 0.0 {
        page.set("BleedBox", corners(sheet, sheet.bottom));
    }
    page
}

fn links(links: &[(Area, usize)], pages: &[ObjectId], height: f32) -> Vec<Object> {
    let link = |&(area, page): &(Area, usize)| {
        Some(Object::from(dictionary! {
            "Subtype" => "Link", "Rect" => corners(area, height), "Border" => vec![0.into(); 3],
            "Dest" => vec![(*pages.get(page - 1)?).into(), "Fit".into()],
        }))
    };
    links.iter().filter_map(link).collect()
}

/// Gives the catalogue back, with the bookmarks in it.
fn add_bookmarks(
    document: &mut Document,
    mut catalog: Dictionary,
    bookmarks: &[(String, usize)],
    pages: &[ObjectId],
) -> Dictionary {
    let ids: Vec<_> = bookmarks.iter().map(|_| document.new_object_id()).collect();
    let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return catalog };
    let count = ids.len() as i64;
    let outline =
        dictionary! { "Type" => "Outlines", "First" => first, "Last" => last, "Count" => count };
    let outline = document.add_object(outline);
    for (index, (title, page)) in bookmarks.iter().enumerate() {
        let mut bookmark = dictionary! {
            "Title" => text_string(title), "Parent" => outline,
            "Dest" => vec![pages[page - 1].into(), "Fit".into()],
        };
        if index > 0 {
            bookmark.set("Prev", ids[index - 1]);
        }
        if let Some(&next) = ids.get(index + 1) {
            bookmark.set("Next", next);
        }
        document.set_object(ids[index], bookmark);
    }
    catalog.extend(&dictionary! { "Outlines" => outline, "PageMode" => "UseOutlines" });
    catalog
}

/// The file's catalogue and its information.
fn describe(details: &Details, pages: ObjectId) -> (Dictionary, Dictionary) {
    let mut info = dictionary! {
        "Title" => text_string(details.title), "Creator" => text_string("puzzlefolio"),
    };
    if let Some(author) = details.author {
        info.set("Author", text_string(author));
    }
    let mut catalog = dictionary! { "Type" => "Catalog", "Pages" => pages };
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
    (catalog, info)
}
