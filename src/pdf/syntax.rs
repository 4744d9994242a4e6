//! Writes a file's objects one at a time, so that a long book is never all in memory.

use super::content::Content;
use crate::problem::Problem;
use lopdf::{Dictionary, Object, ObjectId};
use std::io::Write;
use xxhash_rust::xxh3::Xxh3;

/// A PDF file in the writing.
pub(super) struct File<'a> {
    destination: &'a mut dyn Write,
    /// The length and the hash of what has gone there.
    written: usize,
    hash: Xxh3,
    /// What has yet to go.
    out: Content,
    /// Where each object starts, by its number. 0 for a number that has none.
    offsets: Vec<usize>,
}

impl<'a> File<'a> {
    pub fn new(version: &str, destination: &'a mut dyn Write) -> Self {
        let mut out = Content::default();
        out.raw("%PDF-").op(version).op("%µ¶");
        Self { destination, written: 0, hash: Xxh3::new(), out, offsets: Vec::new() }
    }

    pub fn add(&mut self, (number, _): ObjectId, object: &Object) {
        let index = number as usize;
        self.offsets.resize(self.offsets.len().max(index + 1), 0);
        self.offsets[index] = self.written + self.out.0.len();
        self.out.int(number as i32).op("0 obj");
        self.object(object);
        self.out.op("\nendobj");
    }

    pub fn finish(mut self, mut trailer: Dictionary) -> Result<(), Problem> {
        self.flush()?;
        let id = lopdf::text_string(&format!("{:032x}", self.hash.digest128()));
        trailer.set("ID", vec![id; 2]);
        trailer.set("Size", self.offsets.len() as i64);
        self.out.op(&format!("xref\n0 {}", self.offsets.len()));
        for offset in &self.offsets {
            match offset {
                0 => self.out.op("0000000000 65535 f "),
                _ => self.out.op(&format!("{offset:010} 00000 n ")),
            };
        }
        self.out.op("trailer");
        self.dictionary(&trailer);
        self.out.op(&format!("\nstartxref\n{}\n%%EOF", self.written));
        self.flush()
    }

    /// Writes what has been added.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let bytes = &mut self.out.0;
        let failure = |error| Problem::new(format!("cannot write the PDF: {error}"));
        self.destination.write_all(bytes).map_err(failure)?;
        self.hash.update(bytes);
        self.written += bytes.len();
        bytes.clear();
        Ok(())
    }

    fn object(&mut self, object: &Object) {
        match object {
            Object::Null => _ = self.out.raw("null "),
            Object::Boolean(truth) => _ = self.out.raw(if *truth { "true " } else { "false " }),
            Object::Integer(number) => _ = self.out.int(*number as i32),
            Object::Real(number) => _ = self.out.precise(*number as f32),
            Object::Reference((number, _)) => _ = self.out.int(*number as i32).raw("0 R "),
            Object::Name(name) => self.name(name),
            Object::String(bytes, _) => self.string(bytes),
            Object::Array(items) => {
                self.out.raw("[");
                items.iter().for_each(|item| self.object(item));
                self.out.raw("]");
            }
            Object::Dictionary(entries) => self.dictionary(entries),
            Object::Stream(stream) => {
                self.dictionary(&stream.dict);
                self.out.op("stream").0.extend_from_slice(&stream.content);
                self.out.raw("\nendstream");
            }
        }
    }

    fn dictionary(&mut self, entries: &Dictionary) {
        self.out.raw("<<");
        for (key, value) in entries {
            self.name(key);
            self.object(value);
        }
        self.out.raw(">>");
    }

    fn name(&mut self, name: &[u8]) {
        self.out.raw("/");
        for &byte in name {
            if byte.is_ascii_alphanumeric() || b"+-_.".contains(&byte) {
                self.out.0.push(byte);
            } else {
                self.out.raw(&format!("#{byte:02x}"));
            }
        }
        self.out.raw(" ");
    }

    fn string(&mut self, bytes: &[u8]) {
        self.out.raw("(");
        for &byte in bytes {
            match byte {
                b'(' | b')' | b'\\' => self.out.0.extend([b'\\', byte]),
                b'\r' => _ = self.out.raw("\\r"),
                _ => self.out.0.push(byte),
            }
        }
        self.out.raw(")");
    }
}
