//! Builds that fail, are killed or collide lose nothing.
#![cfg(unix)]

mod outputs;

use crate::sandbox::Sandbox;
use crate::site::collection;
use std::os::unix::fs::symlink;
use std::{process::Stdio, thread, time::Instant};

fn built() -> Sandbox {
    let sandbox = Sandbox::project(&collection("pipes", "count = 3"));
    sandbox
        .write("content/books/b.toml", "title = \"B\"\n[[chapter]]\ngame = \"pipes\"\ncount = 2");
    sandbox.run("build").succeeds();
    sandbox
}

/// An edit that changes every page, adds many, and renames an asset.
fn grow(sandbox: &Sandbox) {
    sandbox.edit("puzzlefolio.toml", "count = 3", "count = 40").write("styles/a.css", "p{}");
}

/// The project as one undisturbed build of that edit leaves it.
fn grown() -> Sandbox {
    let sandbox = built();
    grow(&sandbox);
    sandbox.run("build").succeeds();
    sandbox
}

#[test]
fn a_build_removes_only_what_a_build_made() {
    let sandbox = built();
    sandbox
        .write("output/site/CNAME", "x")
        .write("output/site/.git/HEAD", "x")
        .write("output/site/pipes/easy/mine.txt", "x");
    sandbox.configure("games = []").run("build").succeeds();
    assert_eq!(
        sandbox.files("output/site/pipes").into_keys().collect::<Vec<_>>(),
        ["easy/mine.txt"]
    );
    assert!(sandbox.has("output/site/CNAME") && sandbox.has("output/site/.git/HEAD"));
}

#[test]
fn writes_that_fail_leave_everything_as_it_was() {
    let sandbox = built();
    grow(&sandbox);
    let before = sandbox.files("");
    let script = format!(
        "trap '' XFSZ; ulimit -f 8; unset CI; exec '{}' build",
        env!("CARGO_BIN_EXE_puzzlefolio")
    );
    sandbox.tool("sh", &["-c", &script]).fails(&["cannot write"]);
    assert!(sandbox.files("") == before);
    sandbox.run("build").succeeds();
    assert!(sandbox.files("") == grown().files(""));
}

#[test]
fn a_build_killed_at_any_point_leaves_a_site_that_works_and_the_next_is_right() {
    let (expected, sandbox) = (grown().files(""), built());
    grow(&sandbox);
    let began = Instant::now();
    sandbox.run("build").succeeds();
    let whole = began.elapsed();
    for tenth in 1..=10 {
        let sandbox = built();
        grow(&sandbox);
        let mut pages = sandbox.files("output/site");
        pages.retain(|name, _| name.ends_with(".html"));
        let mut child = sandbox.command("build").stderr(Stdio::null()).spawn().unwrap();
        thread::sleep(whole * tenth / 10);
        child.kill().unwrap();
        child.wait().unwrap();
        sandbox.assert_whole_from(pages.into_keys().collect());
        sandbox.tool("qpdf", &["--check", "output/books/b.pdf"]).succeeds();
        sandbox.run("build").succeeds();
        assert!(sandbox.files("") == expected, "after {tenth} tenths");
    }
}

#[test]
fn two_builds_at_once_take_turns() {
    let sandbox = built();
    grow(&sandbox);
    thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(|| sandbox.run("build").succeeds())));
    assert!(sandbox.files("") == grown().files(""));
}

#[test]
fn an_output_folder_that_overlaps_the_sources_is_refused() {
    let sandbox = Sandbox::project("");
    sandbox
        .write("content/a.md", "text")
        .run("build --output content/out")
        .fails(&["overlaps the sources"]);
    std::fs::create_dir(sandbox.path("output")).unwrap();
    for target in ["..", "../content", "../.."] {
        symlink(target, sandbox.path("output/site")).unwrap();
        sandbox.run("build").fails(&["overlaps the sources"]);
        std::fs::remove_file(sandbox.path("output/site")).unwrap();
    }
    assert_eq!(
        sandbox.files("").into_keys().collect::<Vec<_>>(),
        ["content/a.md", "puzzlefolio.toml"]
    );
}

#[test]
fn a_link_in_content_cannot_publish_a_file_from_outside_it() {
    let sandbox = Sandbox::project("");
    sandbox.write("content/a.txt", "fine").write("content/page.md", "# Page\n\n[b](b.txt)");
    symlink("a.txt", sandbox.path("content/b.txt")).unwrap();
    sandbox.run("build").succeeds();
    assert_eq!(sandbox.read("output/site/b.txt"), "fine");
    symlink("../puzzlefolio.toml", sandbox.path("content/c.txt")).unwrap();
    sandbox.write("content/page.md", "# Page\n\n[c](c.txt)");
    sandbox.run("build").fails(&["c.txt links"]);
}
