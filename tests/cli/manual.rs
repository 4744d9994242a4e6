//! Runs the examples in the manual, each in a project fresh from `init`, and follows its links.

use crate::sandbox::{Run, Sandbox};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use std::{path::Path, path::PathBuf, process::Command};

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs =
        walkdir::WalkDir::new(root.join("docs")).into_iter().map(|it| it.unwrap().into_path());
    let paths =
        docs.chain([root.join("README.md")]).filter(|it| puzzlefolio::project::is_markdown(it));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// Every fenced block of this language, with its page.
fn blocks(language: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for (path, page) in pages() {
        let events: Vec<_> = Parser::new(&page).collect();
        for pair in events.windows(2) {
            if let [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))), Event::Text(text)] =
                pair
                && **name == *language
            {
                found.push((path.clone(), text.to_string()));
            }
        }
    }
    assert!(!found.is_empty(), "the manual has no {language}");
    found
}

fn starter() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("init").succeeds();
    sandbox
}

#[test]
fn its_commands_run() {
    let folder = Path::new(env!("CARGO_BIN_EXE_puzzlefolio")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    for (page, script) in blocks("sh") {
        // These install, test or never end. CI runs the first two, and `serve` has tests of its own.
        let runs = |line: &&str| {
            !["cargo ", "scripts/", "npm ", "puzzlefolio serve"]
                .iter()
                .any(|it| line.starts_with(it))
        };
        let script = script.lines().filter(runs).collect::<Vec<_>>().join("\n");
        let (sandbox, mut shell) = (starter(), Command::new("bash"));
        shell.args(["-euo", "pipefail", "-c", &script]).env("PATH", &path).env_remove("CI");
        let run = Run::of(shell.current_dir(sandbox.path("")), b"");
        assert_eq!(run.status, Some(0), "{}:\n{}", page.display(), run.err);
    }
}

#[test]
fn its_files_build() {
    // A whole file says on its first line where it belongs.
    let named = |(page, text): (PathBuf, String)| {
        let name = text.lines().next()?.strip_prefix("# ")?.to_owned();
        name.ends_with(".toml").then_some((page, name, text))
    };
    let pages = blocks("markdown")
        .into_iter()
        .map(|(page, text)| (page, "content/example.md".into(), text));
    let files: Vec<_> = blocks("toml").into_iter().filter_map(named).chain(pages).collect();
    assert!(files.len() >= 6);
    for (page, name, text) in files {
        let run = starter().write(&name, text).run("check --date 2027-06-01");
        assert_eq!(run.status, Some(0), "{}:\n{}", page.display(), run.err);
    }
}

#[test]
fn its_links_lead_somewhere() {
    for (path, page) in pages() {
        for event in Parser::new(&page) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let headings = std::fs::read_to_string(&target).unwrap_or_default();
            let mut headings =
                headings.lines().filter(|line| line.starts_with('#')).map(slug::slugify);
            let found = target.exists() && (anchor.is_empty() || headings.any(|it| it == anchor));
            assert!(
                found || file.starts_with("https://"),
                "{} links to {dest_url}",
                path.display()
            );
        }
    }
}

#[test]
fn the_sample_builds_from_its_committed_lock() {
    let mut check = Sandbox::new().command("check --locked --root");
    Run::of(check.arg(env!("CARGO_MANIFEST_DIR")).current_dir(env!("CARGO_MANIFEST_DIR")), b"")
        .succeeds()
        .says(&["6 books"]);
}
