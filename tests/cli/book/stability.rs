//! What must not change: a book's puzzles when it is edited, and its bytes when it is rebuilt.

use super::*;
use std::collections::BTreeSet;

fn codes(sandbox: &Sandbox) -> BTreeSet<String> {
    records(sandbox).iter().map(|record| record["code"].to_string()).collect()
}

#[test]
fn retitling_reordering_and_mending_a_word_change_no_puzzle() {
    let (pipes, twinline) = (chapter("pipes", 4, ""), chapter("twinline", 4, ""));
    let edits = [
        ("title = \"Another\"", format!("{pipes}{twinline}")),
        ("", format!("{twinline}{pipes}")),
        ("intro = \"Mended.\"", format!("{pipes}title = \"Mended\"\n{twinline}")),
    ];
    let locked = Sandbox::project("");
    build(&locked, "intro = \"Mneded.\"", &format!("{pipes}{twinline}")).succeeds();
    let first = codes(&locked);
    assert_eq!(first.len(), 8);
    for (design, chapters) in edits {
        for sandbox in [&locked, &Sandbox::project("")] {
            build(sandbox, design, &chapters).succeeds();
            assert_eq!(codes(sandbox), first, "{design}\n{chapters}");
        }
    }
}

#[test]
fn books_share_no_puzzle_unless_one_is_an_edition() {
    let sandbox = Sandbox::project("");
    let puzzles = chapter("pipes", 30, "size = \"4x4\"");
    sandbox.write("content/books/a.toml", format!("title = \"A\"\n{puzzles}"));
    sandbox.run("book content/books/a.toml --out output/books/b.pdf").succeeds();
    let original = codes(&sandbox);
    build(&sandbox, "edition_of = \"a\"\nlarge_print = true", "").succeeds();
    assert_eq!(codes(&sandbox), original);
    build(&sandbox, "", &puzzles).succeeds();
    assert!(codes(&sandbox).is_disjoint(&original));
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads_and_from_the_lock() {
    let chapters = every_game(2) + &chapter("pipes", 70, "per_page = 1\nid = \"more\"");
    let made = |sandbox: &Sandbox, jobs| {
        sandbox.write(FILE, format!("title = \"Same\"\nprinter = \"kdp\"\n{chapters}"));
        sandbox.run(&format!("book {FILE} --jobs {jobs}")).succeeds();
        sandbox.files("output")
    };
    let [first, second] = [(); 2].map(|()| Sandbox::project("base_url = \"https://example.org\""));
    let files = made(&first, 1);
    assert_eq!(files.len(), 3);
    assert!(files == made(&second, 5) && files == made(&first, 3));
}
