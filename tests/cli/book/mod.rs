//! Books, read back from outside with qpdf, poppler and zbar.

mod cover;
mod faithful;
mod home;
mod intro;
mod layout;
mod outputs;
mod parts;
mod pdf;
mod preview;
mod printers;
mod settings;
mod stability;

use crate::sandbox::{Run, Sandbox};
use pdf::Pdf;
use serde_json::Value;

const FILE: &str = "content/books/b.toml";

fn chapter(game: &str, count: usize, more: &str) -> String {
    format!("[[chapter]]\ngame = \"{game}\"\ndifficulty = \"easy\"\ncount = {count}\n{more}\n")
}

/// A chapter of each game.
fn every_game(count: usize) -> String {
    puzzlefolio::games::ALL.iter().map(|game| chapter(game.name(), count, "")).collect()
}

fn game_count() -> usize {
    puzzlefolio::games::ALL.len()
}

/// Enough for the thinnest book of any printer.
fn thirty_pages() -> String {
    chapter("pipes", 26, "per_page = 1")
}

/// Writes a book file and builds it.
fn build(sandbox: &Sandbox, design: &str, chapters: &str) -> Run {
    let title = if design.contains("title = ") { "" } else { "title = \"Test Book\"\n" };
    sandbox.write(FILE, format!("{title}{design}\n{chapters}")).run(&format!("book {FILE}"))
}

fn build_intro(sandbox: &Sandbox, design: &str, markdown: &str) -> Run {
    sandbox.write("content/books/i.md", markdown);
    build(sandbox, &format!("intro = \"i.md\"\n{design}"), &thirty_pages())
}

fn records(sandbox: &Sandbox) -> Vec<Value> {
    let lines = sandbox.read("output/books/b.jsonl");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn number(record: &Value, key: &str) -> usize {
    record[key].as_u64().unwrap() as usize
}

/// A PNG whose left half is red and whose right half is transparent.
fn png(width: u32, height: u32) -> Vec<u8> {
    let pixel = |x, _| image::Rgba([200, 0, 0, if x < width / 2 { 255 } else { 0 }]);
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_fn(width, height, pixel)
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}
