//! A build's report in the form that its receipt keeps.

use crate::book::Printed;
use crate::build::{BookReport, Report, outputs::Places};
use crate::problem::{Place, Problem, Source};
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, ops::Range, path::Path};

#[derive(Serialize, Deserialize)]
pub struct KeptReport {
    site_files: Option<usize>,
    books: Vec<KeptBook>,
    /// The texts that notes and warnings quote.
    sources: Vec<KeptSource>,
    notes: Vec<Remark>,
    warnings: Vec<Remark>,
}

#[derive(Serialize, Deserialize)]
struct KeptBook {
    file_name: String,
    extras: Vec<String>,
    pages: usize,
    /// As bits, since JSON may round a fraction.
    spine: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct KeptSource {
    name: String,
    first_line: usize,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct Remark {
    message: String,
    hint: Option<String>,
    /// The index of its source, and the part of that which it points at.
    place: Option<(usize, Option<Range<usize>>)>,
}

impl KeptReport {
    pub fn of(report: &Report) -> Self {
        let (mut sources, mut indexes) = (Vec::new(), HashMap::new());
        let mut index_of = |source: &Source| {
            // Clones of a source share one text.
            *indexes.entry((source.text().as_ptr(), source.name())).or_insert_with(|| {
                let (name, text) = (source.name(), source.text().to_owned());
                sources.push(KeptSource { name, first_line: source.first_line(), text });
                sources.len() - 1
            })
        };
        let mut remark = |Problem { message, hint, place, .. }: &Problem| Remark {
            message: message.clone(),
            hint: hint.clone(),
            place: place.as_ref().map(|place| (index_of(&place.source), place.span.clone())),
        };
        let book = |BookReport { path, extras, pages, spine }: &BookReport| KeptBook {
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            extras: extras.iter().map(|&ending| ending.into()).collect(),
            pages: *pages,
            spine: spine.map(f64::to_bits),
        };
        Self {
            site_files: report.site.as_ref().map(|(_, files)| *files),
            books: report.books.iter().map(book).collect(),
            notes: report.notes.iter().map(&mut remark).collect(),
            warnings: report.warnings.iter().map(&mut remark).collect(),
            sources,
        }
    }

    /// The same report, of a build that made nothing. `None` if the receipt has been damaged.
    pub fn restore(self, places: &Places) -> Option<Report> {
        let source = |KeptSource { name, first_line, text }| {
            Source::decode(Path::new(&name), String::into_bytes(text), first_line).ok()
        };
        let sources: Vec<_> = self.sources.into_iter().map(source).collect::<Option<_>>()?;
        let problem = |Remark { message, hint, place }| {
            let place: Option<Place> = match place {
                Some((index, Some(span))) => Some(Source::place(sources.get(index)?, span)),
                Some((index, None)) => Some(Source::whole(sources.get(index)?)),
                None => None,
            };
            Some(Problem { hint, place, ..Problem::new(message) })
        };
        let book = |kept: KeptBook| {
            let known = |extra: &String| Printed::ENDINGS.into_iter().find(|known| known == extra);
            BookReport {
                path: places.books.join(kept.file_name),
                extras: kept.extras.iter().filter_map(known).collect(),
                pages: kept.pages,
                spine: kept.spine.map(f64::from_bits),
            }
        };
        Some(Report {
            site: self.site_files.map(|files| (places.site.clone(), files)),
            books: self.books.into_iter().map(book).collect(),
            notes: self.notes.into_iter().map(problem).collect::<Option<_>>()?,
            warnings: self.warnings.into_iter().map(problem).collect::<Option<_>>()?,
            generated: 0,
            written: 0,
        })
    }
}
