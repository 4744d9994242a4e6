//! What fits a site to its host: clean URLs, the 404 page, feeds' IDs, downloads and installing.

use super::collection;
use crate::sandbox::Sandbox;

const BASE: &str = "base_url = \"https://example.org/p/\"\n";
const POST: &str =
    "---\ndate: 2020-01-01\n---\n[Home](../index.md) <a href=\"../pipes/easy/1.html#x\">One</a>";

fn project(settings: &str) -> Sandbox {
    let sandbox = Sandbox::project(&format!("{settings}\n{}", collection("pipes", "count = 2")));
    sandbox.write("content/index.md", "Hello").write("content/log/first.md", POST);
    sandbox
}

fn ids(sandbox: &Sandbox) -> Vec<String> {
    sandbox.run("build").succeeds();
    sandbox.page("atom.xml").texts("id")
}

#[test]
fn clean_urls_leave_off_html_everywhere_but_in_file_names_and_ids() {
    let sandbox = project(&format!("{BASE}clean_urls = true"));
    assert_eq!(ids(&sandbox), ids(&project(BASE)));
    let post = sandbox.page("log/first.html");
    assert_eq!(post.values("article a", "href"), ["../", "../pipes/easy/1#x"]);
    assert_eq!(post.values("[rel=canonical]", "href"), ["https://example.org/p/log/first"]);
    assert_eq!(sandbox.page("index.html").values(".brand", "href"), ["./"]);
    for page in sandbox.files("output/site").keys().filter(|name| name.ends_with(".html")) {
        let links = sandbox.page(page).values("[href]", "href");
        assert!(links.iter().all(|link| !link.contains(".html")), "{page}: {links:?}");
    }
    assert!(!sandbox.read("output/site/sitemap.xml").contains(".html"));
}

#[test]
fn an_authors_404_page_works_at_any_depth() {
    for (settings, root) in [(BASE, "/p/"), ("", "/")] {
        let sandbox = project(settings);
        let text = "[Post](log/first.md#top) ![Lost](lost.svg) <a href='pipes/index.html'>Pipes</a> [Here](#top)";
        sandbox.write("content/404.md", text).write("content/lost.svg", "<svg/>");
        sandbox.run("build").succeeds();
        let page = sandbox.page("404.html");
        let wanted =
            [format!("{root}log/first.html#top"), format!("{root}pipes/index.html"), "#top".into()];
        assert_eq!(page.values("article a", "href"), wanted);
        assert_eq!(page.values("img", "src"), [format!("{root}lost.svg")]);
        assert!(page.values("[rel=stylesheet]", "href")[0].starts_with(&format!("{root}assets/")));
    }
}

#[test]
fn feed_ids_outlive_a_new_address() {
    let first = ids(&project(BASE));
    assert_eq!(first, ["https://example.org/p/atom.xml", "https://example.org/p/log/first.html"]);
    let moved =
        project("base_url = \"https://new.example.org\"\nfeed_id = \"https://example.org/p\"");
    assert_eq!(ids(&moved), first);
    std::fs::remove_file(moved.path("content/log/first.md")).unwrap();
    moved.write(
        "content/log/renamed.md",
        format!("---\ndate: 2020-01-01\nid: {}\n---\nText", first[1]),
    );
    assert_eq!(ids(&moved), first);

    let unnamed = ids(&project(""));
    let start = unnamed[0].trim_end_matches("atom.xml");
    assert_eq!(ids(&project(&format!("{BASE}feed_id = \"{start}\""))), unnamed);
    project("feed_id = \"old site\"").run("check").fails(&["toml:3", "old `base_url`"]);
}

#[test]
fn a_book_with_separate_answers_is_offered_with_them() {
    let sandbox = Sandbox::project("games = []");
    let book = "title = \"B\"\nblurb = \"*Two* & more\"\npublish = true\nseparate_answers = true\n[[chapter]]\ngame = \"pipes\"\ncount = 2";
    sandbox.write("content/books/b.toml", book).run("build").succeeds();
    assert_eq!(
        sandbox.page("books/b.html").values("[download]", "href"),
        ["b.pdf", "b-answers.pdf"]
    );
    assert_eq!(sandbox.page("books/b.html").texts("main p")[0], "Two & more");
    let answers = |folder: &str| sandbox.files(folder).remove("b-answers.pdf").unwrap();
    assert!(answers("output/site/books") == answers("output/books"));
}

#[test]
fn offline_adds_a_manifest_with_icons_and_a_worker_and_off_takes_them_away() {
    let sandbox = project("offline = true");
    sandbox.run("build").succeeds();
    sandbox.assert_site_is_whole();
    assert_eq!(
        sandbox.page("log/first.html").values("[rel=manifest]", "href"),
        ["../manifest.webmanifest"]
    );
    let manifest: serde_json::Value =
        serde_json::from_str(&sandbox.read("output/site/manifest.webmanifest")).unwrap();
    let files = sandbox.files("output/site");
    let sides = manifest["icons"]
        .as_array()
        .unwrap()
        .iter()
        .map(|icon| imagesize::blob_size(&files[icon["src"].as_str().unwrap()]).unwrap().width);
    assert_eq!(sides.collect::<Vec<_>>(), [192, 512]);
    assert!(sandbox.has("output/site/sw.js"));
    sandbox.edit("puzzlefolio.toml", "true", "false").run("build").succeeds();
    assert!(
        !sandbox.has("output/site/sw.js")
            && !sandbox.read("output/site/index.html").contains("manifest")
    );
}

#[test]
fn every_page_has_a_share_picture_even_with_no_game() {
    let sandbox = Sandbox::project(&format!("{BASE}games = []"));
    sandbox.write("content/about.md", "Text").run("build").succeeds();
    let image = sandbox.page("about.html").values("[property='og:image']", "content").remove(0);
    assert!(sandbox.has(&image.replace("https://example.org/p", "output/site")));
}

#[test]
fn a_search_tool_is_given_pages_with_text_of_their_own() {
    let sandbox = project("");
    sandbox.run("build").succeeds();
    let pages = sandbox.files("output/site").into_keys().filter(|name| name.ends_with(".html"));
    let marked: Vec<_> =
        pages.filter(|page| !sandbox.page(page).texts("[data-pagefind-body]").is_empty()).collect();
    assert_eq!(marked, ["index.html", "log/first.html", "pipes/index.html"]);
}
