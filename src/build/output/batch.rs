//! One thread's files for an output folder, written some at a time.

use super::Folder;
use crate::problem::Problem;
use std::{io::Write, sync::Mutex};

/// Few enough to be still in the processor's cache when they are written.
const MOST_BYTES: usize = 256 << 10;

/// Linux lets one thread at a time add to a folder, and the others spin for as long as they wait.
/// Waiting here instead, they sleep.
static TURN: Mutex<()> = Mutex::new(());

pub struct Batch<'a> {
    folder: &'a Folder<'a>,
    files: Vec<(&'a str, Vec<u8>)>,
    bytes: usize,
}

impl<'a> Batch<'a> {
    pub fn new(folder: &'a Folder) -> Self {
        Self { folder, files: Vec::new(), bytes: 0 }
    }

    /// As [`Folder::put`], but the file may wait for [`Batch::write`].
    pub fn put(&mut self, name: &'a str, bytes: Vec<u8>) -> Result<(), Problem> {
        if self.folder.claim_for(name, &bytes)? {
            self.bytes += bytes.capacity();
            self.files.push((name, bytes));
        }
        if self.bytes > MOST_BYTES { self.write() } else { Ok(()) }
    }

    /// Writes the files that wait.
    pub fn write(&mut self) -> Result<(), Problem> {
        let _turn = cfg!(target_os = "linux").then(|| TURN.lock());
        self.bytes = 0;
        for (name, bytes) in self.files.drain(..) {
            self.folder.stage(name, |file| file.write_all(&bytes))?;
        }
        Ok(())
    }
}
