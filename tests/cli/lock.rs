//! The lock: published puzzles never change unless a `lock` command says so.

mod authored;
mod dealing;
mod past;
mod repeats;
mod stored;

use crate::sandbox::{Run, Sandbox};
use crate::site::collection;
use std::collections::BTreeSet;

const LOCK: &str = "puzzlefolio.lock";
const BOOK: &str = "title = \"One\"\n[[chapter]]\ngame = \"pipes\"\nsize = \"5x5\"\ncount = 3\n";

fn built() -> Sandbox {
    let sandbox = Sandbox::project(&collection("pipes", "count = 3"));
    sandbox.write("content/books/one.toml", BOOK).run("build").succeeds();
    sandbox
}

/// The locked codes whose names start with `name`.
fn codes(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let lock = sandbox.read(LOCK);
    let lines = lock.lines().filter(|line| line.starts_with(name) && line.contains('/'));
    lines.map(|line| line.rsplit(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn a_build_publishes_what_is_locked_and_not_what_the_generator_would_make() {
    let sandbox = built();
    let other = sandbox.run("generate pipes -d easy --seed other --format code").out;
    sandbox.edit(LOCK, &codes(&sandbox, "pipes/easy")[1], other.trim()).run("build").succeeds();
    assert_eq!(sandbox.page("pipes/easy/2.html").code(), other.trim());
}

#[test]
fn a_count_may_rise_and_fall_and_only_prune_drops_puzzles() {
    let sandbox = built();
    let first = codes(&sandbox, "pipes/");
    sandbox
        .edit("puzzlefolio.toml", "count = 3", "count = 12")
        .run("build")
        .succeeds()
        .says(&["generated 9"]);
    let more = codes(&sandbox, "pipes/");
    assert!(more.len() == 12 && more.starts_with(&first));
    sandbox.edit("puzzlefolio.toml", "count = 12", "count = 2").run("build").succeeds();
    assert_eq!(codes(&sandbox, "pipes/"), more);
    assert!(!sandbox.has("output/site/pipes/easy/3.html"));
    sandbox.run("lock prune").succeeds().says(&["dropped 10"]);
    assert_eq!(
        (codes(&sandbox, "pipes/"), codes(&sandbox, "book/").len()),
        (first[..2].to_vec(), 3)
    );
}

/// The edit stops the build and changes nothing, until the command that it names is run.
#[track_caller]
fn is_held_up(sandbox: &Sandbox, command: &str) {
    let before = sandbox.files("");
    sandbox.run("build").fails(&[&format!("`puzzlefolio {command}`")]);
    assert!(sandbox.files("") == before);
    sandbox.run(command).succeeds();
    sandbox.run("build --locked").succeeds();
}

#[test]
fn another_size_or_seed_needs_a_refresh() {
    let sandbox = built();
    let (site, book) = (codes(&sandbox, "pipes/"), codes(&sandbox, "book/"));
    is_held_up(
        sandbox.edit("puzzlefolio.toml", "count = 3", "count = 3\nsize = \"6x6\""),
        "lock refresh pipes/easy",
    );
    assert!(codes(&sandbox, "pipes/") != site && codes(&sandbox, "book/") == book);
    is_held_up(
        sandbox.edit("content/books/one.toml", "5x5", "6x6"),
        "lock refresh book/one/pipes-medium-5x5",
    );
    is_held_up(
        sandbox.edit("content/books/one.toml", "title", "seed = 2\ntitle"),
        "lock refresh book/one/pipes-medium-6x6",
    );
    sandbox.edit("puzzlefolio.toml", "\"test\"", "\"other\"").run("build").fails(&["another seed"]);
    sandbox.run("lock refresh --all").succeeds();
    sandbox.run("build --locked").succeeds();
}

#[test]
fn a_renamed_book_or_collection_keeps_its_puzzles_through_rename() {
    let sandbox = built();
    let before = codes(&sandbox, "");
    std::fs::rename(
        sandbox.path("content/books/one.toml"),
        sandbox.path("content/books/Vol 1.toml"),
    )
    .unwrap();
    is_held_up(&sandbox, "lock rename book/one book/vol-1");
    is_held_up(
        sandbox.edit("puzzlefolio.toml", "count", "slug = \"gentle\"\ncount"),
        "lock rename pipes/easy pipes/gentle",
    );
    assert_eq!(codes(&sandbox, ""), before);
    sandbox.run("lock rename vol-2 x").fails(&["unknown name"]);
}

#[test]
fn puzzles_that_are_no_longer_published_are_named_until_they_are_pruned() {
    let sandbox = built();
    sandbox.edit("puzzlefolio.toml", "easy", "hard");
    sandbox.run("build").succeeds().says(&["no longer published: pipes/easy", "lock prune"]);
    sandbox.run("lock prune").succeeds();
    assert!(!sandbox.run("build").succeeds().err.contains("warning"));
}

#[test]
fn a_line_that_a_merge_kept_twice_is_one_line_unless_its_puzzles_differ() {
    let sandbox = built();
    let (lock, codes) = (sandbox.read(LOCK), codes(&sandbox, "pipes/"));
    let line = lock.lines().find(|line| line.ends_with(&codes[0])).unwrap();
    sandbox.edit(LOCK, "\nend", &format!("{line}\nend")).run("build --locked").succeeds();
    sandbox.edit(LOCK, "\nend", &format!("\n{}\nend", line.replace(&codes[0], &codes[1])));
    sandbox.run("build").fails(&["pipes/easy 1 has two puzzles"]);
}

#[test]
fn no_puzzle_repeats_within_a_project_even_where_few_exist() {
    let sandbox = Sandbox::project(&collection("pipes", "count = 4\nsize = \"3x3\""));
    let book = BOOK.replace("5x5", "3x3").replace("count", "difficulty = \"easy\"\ncount");
    sandbox.write("content/books/one.toml", &book).run("book content/books/one.toml").succeeds();
    sandbox.run("build --only site").succeeds();
    let identity = |code: &String| {
        puzzlefolio::games::read_code(code).unwrap().solve().unwrap().unwrap().identity()
    };
    assert_eq!(codes(&sandbox, "").iter().map(identity).collect::<BTreeSet<_>>().len(), 7);
    sandbox.write("content/books/two.toml", book.replace("count = 3", "count = 30"));
    sandbox.run("build").fails(&["two.toml:2", "too few"]);
}

#[test]
fn with_no_seed_one_is_drawn_and_locked() {
    let sandbox = built();
    std::fs::remove_file(sandbox.path(LOCK)).unwrap();
    std::fs::remove_dir_all(sandbox.path("output")).unwrap();
    sandbox.edit("puzzlefolio.toml", "seed = \"test\"", "").run("build").succeeds();
    let lock = sandbox.read(LOCK);
    assert!(lock.contains("\nseed "));
    sandbox.run("build").succeeds().says(&["wrote 0 files"]);
    assert_eq!(sandbox.read(LOCK), lock);
}

#[test]
fn in_ci_a_lock_must_be_whole() {
    let sandbox = built();
    sandbox.edit("puzzlefolio.toml", "count = 3", "count = 4");
    Run::of(sandbox.command("build").env("CI", "true"), b"").fails(&["lacks 1", "commit the lock"]);
    std::fs::remove_file(sandbox.path(LOCK)).unwrap();
    sandbox.run("build --locked").fails(&["lacks 4"]);
    Run::of(sandbox.command("build").env("CI", "true"), b"").succeeds();
}

#[test]
fn a_newer_or_damaged_lock_is_refused_and_left_alone() {
    let sandbox = built();
    let (good, code) = (sandbox.read(LOCK), codes(&sandbox, "pipes/").remove(0));
    for (lock, part) in [
        (good.replace("format 1", "format 2"), "upgrade puzzlefolio"),
        (good.replace("end\n", ""), "cut short"),
        (good.replace("format 1", "format 1\n<<<<<<< HEAD"), "lock:4"),
        (good.replace(&code, &code[..code.len() - 3]), "locked puzzle pipes/easy 1"),
        (String::new(), "damaged"),
    ] {
        sandbox.write(LOCK, &lock).run("build").fails(&[part]);
        assert_eq!(sandbox.read(LOCK), lock);
    }
    sandbox
        .write(LOCK, format!("\u{feff}{}", good.replace('\n', "\r\n")))
        .run("build")
        .succeeds()
        .says(&["wrote 0"]);
}

#[test]
fn a_book_outside_a_project_has_a_lock_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.write("one.toml", BOOK).run("book one.toml").succeeds();
    let records = sandbox.read("one.jsonl");
    sandbox.run("book one.toml --out again/x.pdf").succeeds();
    assert_eq!(sandbox.read("again/x.jsonl"), records);
    let command = "lock refresh loose/one/pipes-medium-5x5 --file one.lock";
    sandbox.edit("one.toml", "5x5", "6x6").run("book one.toml").fails(&[command]);
    sandbox.run(command).succeeds();
    sandbox.run("book one.toml").succeeds();
}
