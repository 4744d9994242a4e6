//! Sets a book: the page plan, the type, the cover and the preflight.

use crate::catalog::{Catalog, Progress};
use crate::problem::{Problem, Problems};
use crate::project::BookFile;

/// A finished book, not yet written anywhere.
pub struct Printed {
    /// The interior.
    pub pdf: Vec<u8>,
    /// Further PDFs, each with the ending that its name takes: `-cover`, `-answers`.
    pub extras: Vec<(&'static str, Vec<u8>)>,
    /// A record a line, each with `number`, `page` and `answer_page`.
    pub records: String,
    /// The interior's page count.
    pub pages: usize,
    /// The spine's width in inches, if there is a cover.
    pub spine: Option<f64>,
}

/// Sets `book`, checks its keys and preflights it. The catalog has filled what its chapters and
/// the embeds of its introduction ask for. With a `base_url`, puzzles can carry QR codes.
pub fn print(
    _book: &BookFile,
    _catalog: &Catalog,
    _base_url: Option<&str>,
    _progress: &dyn Progress,
) -> Result<Printed, Problems> {
    Err(Problem::new("books are not written yet").into())
}
