//! Ends a file whose pages' contents have been written. printpdf makes a document with the fonts;
//! the pictures, the bookmarks and the tree of pages are then added to it.

use super::writer::{BATCH, FIRST_CONTENT, INFORMATION, Shown};
use super::{Area, Writer, subset};
use crate::parallel;
use crate::problem::Problem;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary, text_string};
use printpdf::{Mm, PdfDocument, PdfPage, PdfSaveOptions};

/// What a file says about itself.
#[derive(Clone, Copy, Default)]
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
    /// Writes the rest of the file.
    pub fn finish(mut self) -> Result<(), Problem> {
        let (details, mut document) = (self.details, self.document_of_fonts()?);
        let resources = share_resources(&mut document, self.embedded_pictures()?)
            .map_err(|error| Problem::new(format!("cannot put the PDF together: {error}")))?;
        let tree = document.new_object_id();
        let pages: Vec<_> = self.pages.iter().map(|_| document.new_object_id()).collect();
        let kids: Vec<_> = pages.iter().map(|&page| Object::from(page)).collect();
        let count = kids.len() as i64;
        document
            .set_object(tree, dictionary! { "Type" => "Pages", "Count" => count, "Kids" => kids });
        let catalog = catalog(&details, tree);
        let catalog = add_bookmarks(&mut document, catalog, details.bookmarks, &pages);
        let catalog = document.add_object(catalog);
        // What printpdf made beside the fonts is no longer referred to.
        document.trailer = dictionary! { "Root" => catalog, "Used" => resources };
        document.prune_objects();
        document.compress();

        let sheet = Area::new(0.0, 0.0, self.size.0, self.size.1);
        for (index, (&id, page)) in pages.iter().zip(self.pages).enumerate() {
            if index.is_multiple_of(BATCH) {
                self.file.flush()?;
            }
            let mut entries = boxes(sheet, details.bleed);
            entries.set("Parent", tree);
            entries.set("Resources", resources);
            entries.set("Contents", page.content);
            if details.links && !page.links.is_empty() {
                entries.set("Annots", links(&page.links, &pages, sheet.bottom));
            }
            self.file.add(id, &entries.into());
        }
        for (id, object) in document.objects {
            self.file.add(id, &object);
        }
        self.file.finish(dictionary! { "Root" => catalog, "Info" => INFORMATION })
    }

    /// The fonts in use, in objects that are numbered on from the pages' contents.
    fn document_of_fonts(&self) -> Result<Document, Problem> {
        let mut with_fonts = PdfDocument::new(self.details.title);
        let specimen = self.subsets.embed(self.fonts, &mut with_fonts)?;
        with_fonts.pages = vec![PdfPage::new(Mm(1.0), Mm(1.0), specimen)];
        let options = PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() };
        let mut document = with_fonts.to_lopdf_document(&options, &mut Vec::new());
        subset::unwrap_outlines(&mut document);
        document.renumber_objects_with(FIRST_CONTENT + self.pages.len() as u32);
        Ok(document)
    }

    /// Each picture, with the name by which the pages show it.
    fn embedded_pictures(&self) -> Result<Vec<(String, Stream)>, Problem> {
        let press = self.press;
        let embed = |(id, shown): &(&u64, &Shown)| {
            Ok((format!("P{id:x}"), shown.artwork.embed(shown.narrowest, shown.widest, press)?))
        };
        let pictures: Vec<_> = self.pictures.iter().collect();
        parallel::map(&pictures, embed).into_iter().collect()
    }
}

/// A box as a PDF writes it, with y upwards from the foot of a page of this height.
fn corners(area: Area, height: f32) -> Vec<Object> {
    let corners = [area.left, height - area.bottom, area.right, height - area.top];
    corners.map(|points| Object::Real((f64::from(points) * 100.0).round() / 100.0)).into()
}

/// Gathers printpdf's fonts and the pictures into one dictionary for all pages.
fn share_resources(
    document: &mut Document,
    pictures: Vec<(String, Stream)>,
) -> lopdf::Result<ObjectId> {
    let first = document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let own = document.get_dictionary(first)?.get(b"Resources")?.as_reference()?;
    let fonts = document.get_dictionary(own)?.get(b"Font")?.clone();
    let mut named = Dictionary::new();
    for (name, picture) in pictures {
        named.set(name, document.add_object(picture));
    }
    Ok(document.add_object(dictionary! { "Font" => fonts, "XObject" => named }))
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

pub(super) fn information(details: &Details) -> Dictionary {
    let mut info = dictionary! {
        "Title" => text_string(details.title), "Creator" => text_string("puzzlefolio"),
    };
    if let Some(author) = details.author {
        info.set("Author", text_string(author));
    }
    if let Some(year) = details.pdf_x {
        let date = text_string(&format!("D:{year}0101000000Z"));
        info.extend(&dictionary! {
            "GTS_PDFXVersion" => text_string("PDF/X-1:2001"), "Trapped" => "False",
            "GTS_PDFXConformance" => text_string("PDF/X-1a:2001"),
            "CreationDate" => date.clone(), "ModDate" => date,
        });
    }
    info
}

fn catalog(details: &Details, pages: ObjectId) -> Dictionary {
    let mut catalog = dictionary! { "Type" => "Catalog", "Pages" => pages };
    if details.pdf_x.is_some() {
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
    catalog
}
