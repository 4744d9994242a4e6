//! No output lands on an input or on another output, and none outlives its source.

use crate::sandbox::Sandbox;
use std::fs;
use std::os::unix::fs::symlink;

const BOOK: &str = "title = \"B\"\n[[chapter]]\ngame = \"pipes\"\nsize = \"4x4\"\ncount = 2\n";

fn with_page() -> Sandbox {
    let sandbox = Sandbox::project("games = []");
    sandbox.write("content/guide.md", "Words").run("build").succeeds();
    sandbox
}

#[test]
fn a_build_does_not_write_over_a_file_that_a_book_reads() {
    let sandbox = Sandbox::project("games = []");
    let records = sandbox.run("generate pipes -n 3 -s 1 --size 4x4 --format json").out;
    let book = "title = \"B\"\n[[chapter]]\ncodes = \"../../output/books/best.jsonl\"\ncount = 2";
    sandbox.write("output/books/best.jsonl", &records).write("content/books/best.toml", book);
    for command in ["check", "build"] {
        sandbox.run(command).fails(&["best.jsonl", "one of the inputs"]);
    }
    assert_eq!(sandbox.read("output/books/best.jsonl"), records);
}

#[test]
fn book_does_not_write_its_records_over_its_codes() {
    let sandbox = Sandbox::new();
    let records = sandbox.run("generate pipes -n 3 -s 1 --size 4x4 --format json").out;
    sandbox.write("best.toml", "title = \"B\"\n[[chapter]]\ncodes = \"best.jsonl\"\ncount = 2");
    sandbox.write("best.jsonl", &records).run("book best.toml").fails(&["best.jsonl", "inputs"]);
    assert!(sandbox.read("best.jsonl") == records && !sandbox.has("best.pdf"));
    sandbox.run("book best.toml --out print/best.pdf").succeeds();
}

#[test]
fn generate_does_not_write_over_its_list() {
    let sandbox = Sandbox::new();
    let list = "Planets,Mars,Venus,Earth,Saturn\nOrgans,heart,lung,liver,kidney\n\
                Gases,neon,argon,helium,oxygen\nMetals,iron,tin,gold,zinc\n";
    sandbox.write("out/quartets-1.txt", list);
    sandbox
        .run("generate quartets --groups out/quartets-1.txt --rows 4 --out out")
        .fails(&["out/quartets-1.txt would be written over"]);
    assert_eq!(sandbox.read("out/quartets-1.txt"), list);
}

#[test]
fn two_outputs_cannot_share_a_path() {
    let sandbox = Sandbox::project("games = []");
    let covered =
        format!("printer = \"kdp\"\n{}", BOOK.replace("count = 2", "count = 30\nper_page = 1"));
    sandbox.write("content/books/a.toml", covered);
    sandbox.write("content/books/a-cover.toml", BOOK.replace("4x4", "5x5"));
    for command in ["check", "build"] {
        sandbox.run(command).fails(&["a-cover.pdf"]);
    }
}

#[test]
fn check_finds_a_file_that_is_in_the_way_of_a_folder() {
    let sandbox = Sandbox::project("games = \"pipes\"");
    sandbox.write("content/pipes", "x").write("content/a.md", "[a file](pipes)");
    sandbox.write("static/pipes", "x");
    for command in ["check", "build"] {
        sandbox.run(command).fails(&["pipes"]);
    }
}

#[test]
fn a_page_whose_name_changes_case_survives_a_disk_that_ignores_it() {
    let sandbox = with_page();
    // As such a disk has it: the old spelling is stored, and the new one opens the same file.
    fs::rename(sandbox.path("output/site/guide.html"), sandbox.path("output/site/Guide.html"))
        .unwrap();
    symlink("Guide.html", sandbox.path("output/site/guide.html")).unwrap();
    sandbox.edit("output/.site.files", "guide.html", "Guide.html").run("build").succeeds();
    assert!(sandbox.read("output/site/guide.html").contains("Words"));
    assert!(!sandbox.has("output/site/Guide.html"));
}

#[test]
fn a_removal_that_fails_is_an_error_and_is_tried_again() {
    let (sandbox, page) = (with_page(), "output/site/guide.html");
    fs::remove_file(sandbox.path("content/guide.md")).unwrap();
    // No user can remove a folder as if it were a file.
    fs::remove_file(sandbox.path(page)).unwrap();
    fs::create_dir(sandbox.path(page)).unwrap();
    sandbox.run("build").fails(&["cannot remove", "guide.html"]);
    fs::remove_dir(sandbox.path(page)).unwrap();
    sandbox.write(page, "Words").run("build").succeeds();
    assert!(!sandbox.has(page));
}

#[test]
fn with_the_list_of_outputs_lost_our_pages_go_and_other_files_are_named() {
    let sandbox = with_page();
    let old = "<meta name=\"generator\" content=\"puzzlefolio\">";
    sandbox.write("output/site/old.html", old).write("output/site/mine.html", "<p>Mine");
    fs::remove_file(sandbox.path("output/.site.files")).unwrap();
    for _ in 0..2 {
        sandbox.run("build").succeeds().says(&["1 file that this build did not make: mine.html"]);
        assert!(!sandbox.has("output/site/old.html") && sandbox.has("output/site/mine.html"));
    }
}

#[test]
fn a_file_that_no_build_made_is_not_replaced() {
    let sandbox = Sandbox::project("games = []");
    sandbox.write("output/site/index.html", "Mine").run("build").fails(&["index.html", "no build"]);
    let sandbox = with_page();
    sandbox.write("output/site/about.html", "Mine").write("content/about.md", "Words");
    sandbox.run("build").fails(&["about.html", "no build made it"]);
    assert_eq!(sandbox.read("output/site/about.html"), "Mine");
}

#[test]
fn a_cover_goes_when_its_book_has_none_unless_it_is_the_authors() {
    let sandbox = Sandbox::project("games = []");
    let book = BOOK.replace("count = 2", "count = 30\nper_page = 1");
    sandbox.write("content/books/a.toml", format!("printer = \"kdp\"\n{book}"));
    sandbox.run("book content/books/a.toml").succeeds();
    assert!(sandbox.has("output/books/a-cover.pdf"));
    sandbox.write("content/books/a.toml", book).run("build").succeeds();
    assert!(!sandbox.has("output/books/a-cover.pdf"));
    sandbox.write("output/books/a-cover.pdf", "%PDF- from a designer").run("build").succeeds();
    assert!(sandbox.has("output/books/a-cover.pdf"));
}

#[test]
fn a_link_in_the_output_cannot_lead_a_write_into_the_sources() {
    let sandbox = with_page();
    sandbox.write("content/notes/a.md", "A");
    symlink("../../content/notes", sandbox.path("output/site/notes")).unwrap();
    sandbox.run("build").fails(&["overlaps the sources"]);
}

#[test]
fn a_lock_that_is_a_link_stays_one() {
    let sandbox = Sandbox::project("games = []");
    fs::create_dir(sandbox.path("private")).unwrap();
    symlink("private/real.lock", sandbox.path("puzzlefolio.lock")).unwrap();
    sandbox.write("content/books/a.toml", BOOK).run("build").succeeds();
    sandbox.edit("content/books/a.toml", "count = 2", "count = 3").run("build").succeeds();
    sandbox.run("lock refresh a").succeeds();
    assert!(sandbox.path("puzzlefolio.lock").is_symlink());
    assert_eq!(sandbox.read("private/real.lock").matches("\nbook/a/").count(), 3);
}
