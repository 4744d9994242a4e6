//! No puzzle comes twice, by whichever way it might.

use super::{BOOK, LOCK, built, codes};
use crate::sandbox::Sandbox;
use std::fs;

#[test]
fn a_merged_lock_that_holds_one_puzzle_twice_is_refused() {
    let sandbox = built();
    let (site, book) = (codes(&sandbox, "pipes/"), codes(&sandbox, "book/"));
    sandbox.edit(LOCK, &book[2], &site[0]);
    for command in ["build --locked", "build --only site", "book content/books/one.toml"] {
        sandbox.run(command).fails(&["one puzzle twice", "pipes/easy 1", "5x5 3"]);
    }
    let lock = sandbox.read(LOCK);
    let line = lock.lines().find(|line| line.starts_with("book/") && line.ends_with(&site[0]));
    sandbox.edit(LOCK, line.unwrap(), "").run("build").succeeds().says(&["generated 1"]);
}

#[test]
fn loose_books_of_one_name_have_their_own_puzzles_and_keep_them_when_moved() {
    let sandbox = Sandbox::project("games = []");
    let print = |file: &str| {
        sandbox.run(&format!("book {file} --out proof.pdf")).succeeds();
        sandbox.read("proof.jsonl")
    };
    sandbox.write("a/v.toml", BOOK).write("b/v.toml", BOOK);
    let (first, second) = (print("a/v.toml"), print("b/v.toml"));
    assert!(second.lines().all(|record| !first.contains(record)));
    assert_eq!([print("b/v.toml"), print("a/v.toml")], [second.as_str(), &first]);
    fs::rename(sandbox.path("b"), sandbox.path("c")).unwrap();
    sandbox.run("lock prune").succeeds().says(&["dropped 0"]);
    assert_eq!([print("c/v.toml"), print("a/v.toml")], [second, first]);
}

#[test]
fn a_loose_books_embeds_outlast_a_prune() {
    let sandbox = Sandbox::project("games = []");
    let intro = "intro = '''\n```puzzle\ngame = \"pipes\"\ndifficulty = \"easy\"\n```\n'''\n";
    sandbox.write("v.toml", format!("{intro}{BOOK}")).run("book v.toml").succeeds();
    sandbox.run("lock prune").succeeds();
    assert_eq!(codes(&sandbox, "embed/").len(), 1);
}
