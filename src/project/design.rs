//! How a book looks and where it is printed: every setting of a book file but its puzzles.

use super::Fields;
use std::path::PathBuf;

/// A book's words and looks.
#[derive(Clone, Debug, Default)]
pub struct Design {
    /// On the cover and the title page.
    pub title: String,
    /// Under the title.
    pub subtitle: Option<String>,
    /// Whose book it is.
    pub author: Option<String>,
    /// Text for the back cover, and for the book's page on the site.
    pub blurb: Option<String>,
    /// The author's own font.
    pub font: Option<PathBuf>,
}

impl Design {
    pub(super) fn read(fields: &mut Fields) -> Option<Self> {
        fields.require("title", "\"Two Hundred Pipes\"");
        let title = fields.line("title");
        Some(Self {
            subtitle: fields.line("subtitle"),
            author: fields.line("author"),
            blurb: fields.text("blurb"),
            font: fields.file("font"),
            title: title?,
        })
    }
}
