//! A build with nothing to do, and every kind of change that must give it something.

use super::collection;
use crate::sandbox::Sandbox;
use std::fs::File;

const BUILD: &str = "build --date 2027-01-05";
const RECEIPT: &str = "output/.site.receipt";

/// A project that has been built once.
fn settled() -> Sandbox {
    let picks = "[[collection]]\ngame = \"pipes\"\nslug = \"picks\"\ncodes = \"picks.txt\"\n";
    let sandbox = Sandbox::project(&(collection("pipes", "count = 1") + picks));
    sandbox.write("picks.txt", "2x2:3c48\n").write("static/note.txt", "one");
    sandbox.write("content/post.md", "# Post\n\nFirst words. {{< video >}}\n");
    sandbox.write("content/later.md", "+++\ndate = 2027-01-06\n+++\n# Later\n");
    sandbox
        .write("content/books/b.toml", "title = \"B\"\n[[chapter]]\ngame = \"pipes\"\ncount = 1");
    sandbox.write("theme/list.html", "<h1>{{ title }}</h1>").write("styles/own.css", "a{}");
    sandbox.run(BUILD).succeeds();
    sandbox
}

/// Changes a file, and leaves its length and its date as they were.
fn edit_unseen(sandbox: &Sandbox, name: &str, from: &str, to: &str) {
    assert_eq!(from.len(), to.len());
    let date = sandbox.path(name).metadata().unwrap().modified().unwrap();
    sandbox.edit(name, from, to);
    File::options().write(true).open(sandbox.path(name)).unwrap().set_modified(date).unwrap();
}

#[test]
fn with_nothing_changed_a_build_repeats_its_report_from_the_receipt() {
    let sandbox = settled();
    let repeated = sandbox.run(BUILD).succeeds().says(&["content/post.md:3", "wrote 0 files"]);
    std::fs::remove_file(sandbox.path(RECEIPT)).unwrap();
    assert_eq!(repeated.err, sandbox.run(BUILD).succeeds().err);

    sandbox.edit(RECEIPT, "is published as text", "came from the receipt");
    sandbox.run(BUILD).succeeds().says(&["came from the receipt"]);
    sandbox.write(RECEIPT, "{ damaged");
    assert_eq!(repeated.err, sandbox.run(BUILD).succeeds().err);
}

#[test]
fn after_any_change_the_output_is_that_of_a_build_into_an_empty_folder() {
    let sandbox = settled();
    let edits = [
        ("content/post.md", "First", "Other"),
        ("static/note.txt", "one", "two"),
        ("styles/own.css", "a{}", "b{}"),
        ("theme/list.html", "h1", "h2"),
        ("content/books/b.toml", "\"B\"", "\"C\""),
        ("puzzlefolio.toml", "Test", "Best"),
        ("output/site/post.html", "Other", "Wrong"),
    ];
    for (name, from, to) in edits {
        edit_unseen(&sandbox, name, from, to);
        sandbox.run(BUILD).succeeds();
        _ = std::fs::remove_dir_all(sandbox.path("fresh"));
        sandbox.run(&format!("{BUILD} --output fresh")).succeeds();
        for folder in ["site", "books"] {
            let [kept, fresh] =
                ["output", "fresh"].map(|top| sandbox.files(&format!("{top}/{folder}")));
            assert!(kept == fresh, "{folder} is stale after a change to {name}");
        }
    }
}

#[test]
fn the_day_the_options_a_named_file_and_files_that_come_or_go_all_count() {
    let sandbox = settled();
    std::fs::remove_file(sandbox.path("output/site/post.html")).unwrap();
    sandbox.run(BUILD).succeeds().says(&["wrote 1 file"]);
    sandbox.write("output/site/stray.txt", "").run(BUILD).succeeds().says(&["stray.txt"]);
    sandbox.write("content/new.md", "# New").run(BUILD).succeeds();
    assert!(sandbox.has("output/site/new.html"));
    sandbox.run("build --date 2027-01-06").succeeds();
    assert!(sandbox.has("output/site/later.html"));
    let elsewhere = "build --date 2027-01-06 --base-url https://example.org/";
    sandbox.run(elsewhere).succeeds();
    assert!(sandbox.has("output/site/sitemap.xml"));
    edit_unseen(&sandbox, "picks.txt", "3c48", "zzzz");
    sandbox.run(elsewhere).fails(&["picks.txt:1"]);
}
