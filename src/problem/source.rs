//! Users' files, read in one way, and places within them.

use super::{Problem, shown};
use std::{
    fmt,
    fs::File,
    io::Read,
    ops::Range,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

/// The largest file that is read into memory: a page, a list, a picture or a font.
const MAX_FILE_BYTES: u64 = 64 << 20;

/// A user's text, with no byte order mark and with `\n` for every line ending. Clones share it.
#[derive(Clone)]
pub struct Source(Arc<Text>);

struct Text {
    path: PathBuf,
    text: String,
    first_line: usize,
    /// Where each line ends, once a message needs a line's number.
    line_ends: OnceLock<Vec<usize>>,
}

impl Source {
    /// Reads a UTF-8 file.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::decode(path, read_bytes(path)?, 1)
    }

    /// UTF-8 bytes that stand in `path` from `first_line` on.
    pub fn decode(path: &Path, bytes: Vec<u8>, first_line: usize) -> Result<Self, Problem> {
        let text = String::from_utf8(bytes).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = first_line + good.iter().filter(|&&byte| byte == b'\n').count();
            Problem::new(format!("{}:{line}: this is not UTF-8 text", shown(path))).hint(
                "save the file again with the encoding UTF-8 (in a spreadsheet: \"CSV UTF-8\")",
            )
        })?;
        Ok(Self::starting_at(path, text, first_line))
    }

    /// Text that is already in memory, shown in messages as `path`.
    pub fn new(path: impl AsRef<Path>, text: impl Into<String>) -> Self {
        Self::starting_at(path.as_ref(), text.into(), 1)
    }

    fn starting_at(path: &Path, mut text: String, first_line: usize) -> Self {
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Self(Arc::new(Text { path: path.to_owned(), text, first_line, line_ends: OnceLock::new() }))
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Where it was read from.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The path as messages show it.
    pub fn name(&self) -> String {
        shown(self.path())
    }

    pub(crate) fn first_line(&self) -> usize {
        self.0.first_line
    }

    /// The folder against which the file's own paths are resolved.
    pub fn folder(&self) -> &Path {
        self.path().parent().unwrap_or(Path::new(""))
    }

    /// A range of bytes of [`Source::text`].
    pub fn place(&self, span: Range<usize>) -> Place {
        let start = self.text().floor_char_boundary(span.start);
        let end = self.text().ceil_char_boundary(span.end.max(start));
        Place { source: self.clone(), span: Some(start..end) }
    }

    /// The file as a whole.
    pub fn whole(&self) -> Place {
        Place { source: self.clone(), span: None }
    }

    /// The [lines](Source::lines) that are not comments either.
    pub fn data_lines(&self) -> impl Iterator<Item = (&str, Place)> {
        self.lines().filter(|(line, _)| !line.starts_with('#'))
    }

    /// The lines that are not blank, trimmed, each with its place.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Place)> {
        let mut next = 0;
        self.text().split_inclusive('\n').filter_map(move |line| {
            let start = next + line.len() - line.trim_start().len();
            next += line.len();
            let line = line.trim();
            (!line.is_empty()).then(|| (line, self.place(start..start + line.len())))
        })
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// A file, or a part of one.
#[derive(Clone, Debug)]
pub struct Place {
    /// The file.
    pub source: Source,
    /// The bytes meant, or `None` for all of them.
    pub span: Option<Range<usize>>,
}

/// `file:line`, for a message that mentions a second place.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.source.name())?;
        let Some(span) = &self.span else { return Ok(()) };
        let Text { text, line_ends, .. } = &*self.source.0;
        let ends = line_ends.get_or_init(|| text.match_indices('\n').map(|(end, _)| end).collect());
        let before = ends.partition_point(|&end| end < span.start);
        write!(f, ":{}", self.source.first_line() + before)
    }
}

/// Reads a file of at most `MAX_FILE_BYTES`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    read_within(path, MAX_FILE_BYTES)
}

/// Reads a file of at most `limit` bytes.
pub fn read_within(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let fail = |error| Problem::io("read", path, &error);
    let file = File::open(path).map_err(fail)?;
    let length = file.metadata().map_err(fail)?.len();
    let mut bytes = Vec::new();
    if length <= limit {
        // A pipe reports no length, so the read is bounded too.
        bytes.reserve_exact(length as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(fail)?;
    }
    if length.max(bytes.len() as u64) > limit {
        return Err(Problem::new(format!("{} is larger than {} MB", shown(path), limit >> 20))
            .hint("make it smaller, or split it"));
    }
    Ok(bytes)
}
