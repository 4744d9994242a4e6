//! Runs the examples in the manual, each in a project fresh from `init`, and follows its links.

use crate::sandbox::{Run, Sandbox};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use std::{collections::HashSet, path::Path, path::PathBuf, process::Command};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = walkdir::WalkDir::new(root().join("docs")).into_iter();
    let paths = docs.map(|entry| entry.unwrap().into_path()).chain([root().join("README.md")]);
    let paths = paths.filter(|path| puzzlefolio::project::is_markdown(path));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// Every fenced block of this language outside the tutorials, with its page.
fn blocks(language: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    let tutorials = root().join("docs/tutorials");
    for (path, page) in pages().into_iter().filter(|(path, _)| !path.starts_with(&tutorials)) {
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

/// Runs a script with `puzzlefolio` on its path, until a command fails.
fn shell(sandbox: &Sandbox, script: &str) -> Run {
    let folder = Path::new(env!("CARGO_BIN_EXE_puzzlefolio")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-euo", "pipefail", "-c", script]).env("PATH", path).env_remove("CI");
    Run::of(shell.current_dir(sandbox.path("")), b"")
}

#[test]
fn its_commands_run() {
    // These install, test or never end. CI runs the first two, and `serve` has tests of its own.
    const LEFT_OUT: [&str; 4] = ["cargo ", "scripts/", "npm ", "puzzlefolio serve"];
    for (page, script) in blocks("sh") {
        let runs = |line: &&str| !LEFT_OUT.iter().any(|start| line.starts_with(start));
        let run = shell(&starter(), &script.lines().filter(runs).collect::<Vec<_>>().join("\n"));
        assert_eq!(run.status, Some(0), "{}:\n{}", page.display(), run.err);
    }
}

/// Does what a tutorial's reader does, from an empty folder, and gives what the commands said.
fn follow(tutorial: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    let mut steps = Command::new("awk");
    steps.args(["-f", "scripts/gallery/steps.awk", &format!("docs/tutorials/{tutorial}.md")]);
    let script = Run::of(steps.current_dir(root()), b"").succeeds().out;
    let said = shell(&sandbox, &script).succeeds().err;
    (sandbox, said)
}

fn codes(sandbox: &Sandbox, records: &str) -> HashSet<String> {
    let code = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["code"].to_string();
    sandbox.read(records).lines().map(code).collect()
}

#[test]
fn the_paperback_tutorial_ends_with_two_volumes_to_upload() {
    let (sandbox, said) = follow("paperback");
    assert!(!said.contains("warning") && !said.contains("left blank"), "{said}");
    assert!(sandbox.has("my-books/output/books/volume-1-cover.pdf"));
    let [first, second] = [1, 2]
        .map(|volume| codes(&sandbox, &format!("my-books/output/books/volume-{volume}.jsonl")));
    assert!(first.len() == 120 && second.len() == 120 && first.is_disjoint(&second));
}

#[test]
fn the_site_tutorial_ends_with_a_year_of_dailies() {
    let (sandbox, _) = follow("daily-site");
    for page in
        ["sudoku/daily/2027-12-31", "pipes/daily/2027-01-01", "sudoku/beginners/30", "about"]
    {
        assert!(sandbox.has(&format!("my-site/output/site/{page}.html")), "{page}");
    }
}

#[test]
fn the_worksheet_tutorial_ends_with_two_pages_a_pupil() {
    let (sandbox, said) = follow("worksheet");
    let page = std::fs::read_to_string(root().join("docs/tutorials/worksheet.md")).unwrap();
    let quoted = page.lines().find(|line| line.starts_with("note: ")).unwrap();
    assert!(said.contains(quoted) && said.contains("this-week.pdf: 48 pages"), "{said}");
    assert!(!said.contains("warning"), "{said}");
    assert_eq!(codes(&sandbox, "my-class/output/books/this-week.jsonl").len(), 48);
}

#[test]
fn the_gallery_shows_every_game() {
    let gallery = std::fs::read_to_string(root().join("docs/gallery.md")).unwrap();
    for game in puzzlefolio::games::ALL {
        assert!(gallery.contains(&format!("pictures/game-{}.png", game.name())));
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
            let found =
                target.exists() && (anchor.is_empty() || headings.any(|heading| heading == anchor));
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
    Run::of(check.arg(root()).current_dir(root()), b"").succeeds().says(&["6 books"]);
}
