//! The preview of the books: each can be leafed through a spread at a time, beside what its
//! preflight says.

use crate::book::{self, Proof};
use crate::build::orders::needs;
use crate::catalog::Catalog;
use crate::pdf::Frame;
use crate::problem::{Problems, counted};
use crate::project::BookFile;
use crate::site::{Site, address, layout::html};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Where the books are. No site has a hidden address.
pub const SHELF: &str = "/.books/";

/// What has been worked out for the book last looked at, which holds until the project is loaded again.
#[derive(Default)]
pub struct Desk(Mutex<Option<Arc<Opened>>>);

struct Opened {
    version: u64,
    name: String,
    catalog: Catalog,
    preflight: OnceLock<(String, String)>,
}

#[derive(Template, Default)]
#[template(path = "spreads.html")]
struct Spreads {
    title: String,
    /// Each book's name and address, and whether it is this one.
    books: Vec<(String, String, bool)>,
    /// Its page count and its spine.
    facts: String,
    faults: String,
    notes: String,
    /// Each picture's name and address. An empty address stands for no page.
    pictures: Vec<(String, String)>,
    contents: Vec<(String, usize)>,
    page: usize,
    pages: usize,
    previous: Option<usize>,
    next: Option<usize>,
}

impl Desk {
    /// The page at `NAME/NUMBER` under the shelf. Number 0 is the cover.
    pub fn page(&self, site: &Site, version: u64, path: &str) -> String {
        let (name, number) = path.split_once('/').unwrap_or((path, ""));
        let books = &site.project.books;
        let shown = books.iter().find(|book| book.name == name).or(books.first());
        let link = |book: &BookFile| {
            let is_shown = shown.is_some_and(|shown| shown.name == book.name);
            (book.name.clone(), format!("{SHELF}{}/", address::encoded(&book.name)), is_shown)
        };
        let mut view = Spreads { books: books.iter().map(link).collect(), ..Spreads::default() };
        let Some(book) = shown else { return html(view) };
        view.title.clone_from(&book.design.title);
        let filled = self.open(site, version, book).and_then(|opened| {
            let base_url = site.project.config.base_url.as_deref();
            book::with_proof(book, &opened.catalog, base_url, |proof| {
                view.fill(proof, number.parse().unwrap_or(0), &opened)
            })
        });
        if let Err(problems) = filled
            && view.faults.is_empty()
        {
            view.faults = problems.errors(false);
        }
        html(view)
    }

    /// Gets a book's puzzles ready, in memory alone.
    fn open(&self, site: &Site, version: u64, book: &BookFile) -> Result<Arc<Opened>, Problems> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(opened) =
            last.as_ref().filter(|last| last.version == version && last.name == book.name)
        {
            return Ok(opened.clone());
        }
        book::check_length(book)?;
        let (mut catalog, orders) =
            (site.catalog.clone(), needs(Some(&site.project.config), [book])?);
        catalog.fill(&orders.iter().collect::<Vec<_>>(), &())?;
        let opened =
            Opened { version, name: book.name.clone(), catalog, preflight: Default::default() };
        Ok(last.insert(Arc::new(opened)).clone())
    }
}

impl Spreads {
    fn fill(&mut self, proof: &Proof, page: usize, opened: &Opened) -> Result<(), Problems> {
        let preflight = || {
            let (faults, notes) = proof.preflight();
            let notes: Vec<_> = notes.0.iter().map(|note| note.note(false)).collect();
            (
                if faults.0.is_empty() { String::new() } else { faults.errors(false) },
                notes.join("\n"),
            )
        };
        (self.faults, self.notes) = opened.preflight.get_or_init(preflight).clone();
        self.facts = counted(proof.pages(), "page");
        if let Ok(Some(inches)) = proof.spine() {
            self.facts += &format!(", spine {inches:.3} in ({:.1} mm)", inches * 25.4);
        }
        (self.pages, self.contents) = (proof.all_pages(), proof.contents().to_vec());
        self.page = page.min(self.pages);
        let picture = |name: String, frame: Frame| {
            let data = BASE64_STANDARD.encode(proof.svg(&frame)?);
            Ok::<_, Problems>((name, format!("data:image/svg+xml;base64,{data}")))
        };
        if self.page == 0 {
            self.next = Some(1);
            let cover = proof.cover()?.map_or_else(|| proof.front(), Ok)?;
            self.pictures.push(picture("The cover".into(), cover)?);
            return Ok(());
        }
        let left = self.page / 2 * 2;
        self.previous = Some(left.saturating_sub(1));
        self.next = Some(left + 2).filter(|&next| next <= self.pages);
        for number in [left, left + 1] {
            self.pictures.push(match (1..=self.pages).contains(&number) {
                true => picture(format!("Page {number}"), proof.page(number)?)?,
                false => Default::default(),
            });
        }
        Ok(())
    }
}
