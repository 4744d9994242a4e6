//! The lines of a file or of standard input, a batch at a time, for `solve` and `verify`.

use puzzlefolio::problem::{Problem, Source, shown};
use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

/// A batch ends with the line that takes it past this size, which keeps it within the CPU's cache.
const BATCH_BYTES: u64 = 1 << 20;
/// Forty times the record of the largest board.
const MAX_LINE_BYTES: u64 = 2 << 20;
/// The most that is read as one batch.
const MAX_WHOLE_BYTES: u64 = 64 << 20;

pub struct Batches {
    name: PathBuf,
    reader: Box<dyn BufRead>,
    next_line: usize,
}

impl Batches {
    /// Reads `file`, or standard input if there is none or it is `-`.
    pub fn open(file: Option<&Path>) -> Result<Self, Problem> {
        let (name, reader): (_, Box<dyn BufRead>) = match file.filter(|path| *path != "-") {
            Some(path) => {
                let file = File::open(path).map_err(|error| Problem::io("read", path, &error))?;
                (path.to_owned(), Box::new(BufReader::new(file)))
            }
            None => ("<stdin>".into(), Box::new(io::stdin().lock())),
        };
        Ok(Self { name, reader, next_line: 1 })
    }

    /// All that is left, as one batch.
    pub fn rest(&mut self) -> Result<Option<Source>, Problem> {
        let mut bytes = Vec::new();
        let read = self.reader.by_ref().take(MAX_WHOLE_BYTES + 1).read_to_end(&mut bytes);
        if read.map_err(|error| Problem::io("read", &self.name, &error))? as u64 > MAX_WHOLE_BYTES {
            let message = format!("{} is over {} MB", shown(&self.name), MAX_WHOLE_BYTES >> 20);
            return Err(Problem::new(message).hint("split it, or give codes and leave out --game"));
        }
        (!bytes.is_empty()).then(|| Source::decode(&self.name, bytes, self.next_line)).transpose()
    }

    /// The next run of whole lines.
    pub fn next(&mut self) -> Result<Option<Source>, Problem> {
        let fail = |error| Problem::io("read", &self.name, &error);
        let mut bytes = Vec::with_capacity(BATCH_BYTES as usize * 9 / 8);
        self.reader.by_ref().take(BATCH_BYTES).read_to_end(&mut bytes).map_err(fail)?;
        let first = self.next_line;
        self.next_line += memchr::memchr_iter(b'\n', &bytes).count();
        if bytes.len() as u64 == BATCH_BYTES {
            let begun = bytes.iter().rev().take_while(|&&byte| byte != b'\n').count() as u64;
            let mut rest = self.reader.by_ref().take(MAX_LINE_BYTES - begun);
            rest.read_until(b'\n', &mut bytes).map_err(fail)?;
            if rest.limit() == 0 {
                let (name, limit) = (shown(&self.name), MAX_LINE_BYTES >> 20);
                let message = format!("{name}:{}: this line is over {limit} MB", self.next_line);
                return Err(Problem::new(message).hint("put each puzzle on a line of its own"));
            }
            self.next_line += 1;
        }
        (!bytes.is_empty()).then(|| Source::decode(&self.name, bytes, first)).transpose()
    }
}
