//! What `build` makes of a config: addresses, answers, feeds, the theme.

mod bundle;
mod clashes;
mod growth;
mod hosting;
mod languages;
mod pictures;
mod rebuilds;
mod templates;

use crate::sandbox::{Run, Sandbox};
use puzzlefolio::games;

pub fn collection(game: &str, more: &str) -> String {
    format!("[[collection]]\ngame = \"{game}\"\ndifficulty = \"easy\"\n{more}\n")
}

fn every_game(more: &str) -> Sandbox {
    let collections: String =
        games::ALL.iter().map(|game| collection(game.name(), "count = 2")).collect();
    Sandbox::project(&format!("{more}\n{collections}"))
}

#[test]
fn every_address_is_there_and_every_link_leads_somewhere() {
    let sandbox = every_game("base_url = \"https://example.org/p\"");
    sandbox.run("build").succeeds();
    sandbox.assert_site_is_whole();
    for game in games::ALL {
        let page = |name: &str| sandbox.page(&format!("{}/{name}.html", game.name()));
        assert_eq!(page("index").code(), page("easy/1").code());
        assert_eq!(page("easy/2-answer").code(), page("easy/2").code());
        assert_ne!(page("easy/1").code(), page("easy/2").code());
        assert_eq!(page("play").values("[name=robots]", "content"), ["noindex"]);
        // Whole without JavaScript: the board, the rules and the form to print.
        for part in [".frame svg", ".rules p", ".paper svg"] {
            assert!(!page("easy/1").texts(part).is_empty(), "{} lacks {part}", game.name());
        }
        let image = page("index").values("[property='og:image']", "content").remove(0);
        let png =
            std::fs::read(sandbox.path(&image.replace("https://example.org/p", "output/site")))
                .unwrap();
        let size = imagesize::blob_size(&png).unwrap();
        assert_eq!((size.width, size.height), (1200, 630));
    }
    assert!(sandbox.has("output/site/quartets/campaign.html"));
    assert_eq!(
        sandbox.page("pipes/index.html").values("[rel=canonical]", "href"),
        ["https://example.org/p/pipes/"]
    );
    assert!(
        sandbox
            .page("404.html")
            .values("link, a:not(.skip)", "href")
            .iter()
            .all(|it| it.starts_with("/p/"))
    );
    let sitemap = sandbox.read("output/site/sitemap.xml");
    assert!(
        sitemap.contains("<loc>https://example.org/p/pipes/easy/2.html</loc>")
            && !sitemap.contains("answer")
    );
}

#[test]
fn with_answers_off_nothing_published_holds_an_answer_or_the_seed() {
    let sandbox = every_game("answers = false");
    sandbox
        .edit("puzzlefolio.toml", "seed = \"test\"", "seed = \"very-secret\"")
        .run("build")
        .succeeds();
    let files = sandbox.files("output/site");
    assert!(files.keys().all(|name| !name.contains("answer") && !name.contains("lock")));
    let everything =
        String::from_utf8_lossy(&files.into_values().flatten().collect::<Vec<_>>()).into_owned();
    assert!(!everything.contains("very-secret"));
    for game in games::ALL {
        let code = sandbox.page(&format!("{}/easy/1.html", game.name())).code();
        let moves = games::read_code(&code).unwrap().solve().unwrap().unwrap().moves();
        assert!(!everything.contains(&moves[..3].join(" ")));
    }
}

#[test]
fn the_same_input_gives_the_same_bytes_and_a_rebuild_writes_nothing() {
    let sandboxes = [
        every_game("base_url = \"https://example.org\""),
        every_game("base_url = \"https://example.org\""),
    ];
    for sandbox in &sandboxes {
        sandbox.write(
            "content/books/b.toml",
            "title = \"B\"\n[[chapter]]\ngame = \"pinwheel\"\ncount = 2",
        );
    }
    let [one, other] = &sandboxes;
    one.run("build --jobs 1").succeeds();
    Run::of(
        other
            .command("build --jobs 5")
            .env("TZ", "Pacific/Kiritimati")
            .env("LC_ALL", "tr_TR.UTF-8"),
        b"",
    )
    .succeeds();
    let built = one.files("");
    assert!(built == other.files(""));

    let stamps = || {
        let entries = walkdir::WalkDir::new(one.path("")).sort_by_file_name().into_iter().flatten();
        entries.map(|it| it.metadata().unwrap().modified().unwrap()).collect::<Vec<_>>()
    };
    let before = stamps();
    one.run("build").succeeds().says(&["generated 0 puzzles, wrote 0 files"]);
    assert_eq!(stamps(), before);

    std::fs::remove_dir_all(one.path("output")).unwrap();
    one.run("build").succeeds().says(&["generated 0 puzzles"]);
    assert!(one.files("") == built, "a build from the lock differs from the first");
}

#[test]
fn check_writes_nothing() {
    let sandbox = every_game("");
    sandbox.run("check").succeeds().says(&["all is well"]);
    assert_eq!(sandbox.files("").into_keys().collect::<Vec<_>>(), ["puzzlefolio.toml"]);
}

#[test]
fn only_a_published_book_reaches_the_site() {
    let sandbox = Sandbox::project("games = []");
    let book =
        |more| format!("title = \"A book\"\n{more}\n[[chapter]]\ngame = \"pipes\"\ncount = 2");
    sandbox
        .write("content/books/free one.toml", book("publish = true"))
        .write("content/books/sold.toml", book(""));
    sandbox.write("content/books/notes.md", "private").run("build --only site").succeeds();
    assert_eq!(
        sandbox.files("output/site/books").into_keys().collect::<Vec<_>>(),
        ["free one.html", "free one.pdf", "index.html"]
    );
    assert!(!sandbox.has("output/books"));
    sandbox.assert_site_is_whole();
    sandbox
        .run("book content/books/sold.toml --out static/sample.pdf")
        .fails(&["copied to the site"]);
    sandbox.edit("content/books/free one.toml", "true", "false").run("build").succeeds();
    assert!(!sandbox.has("output/site/books") && sandbox.has("output/books/sold.pdf"));
}

#[test]
fn the_theme_reaches_every_page_and_asset_names_follow_their_content() {
    let sandbox = Sandbox::project(
        r##"games = "pipes"
        [theme]
        logo = "logo.svg"
        nav = [{ title = "About", url = "about.md" }, { title = "Shop", url = "https://example.org/shop" }]
        footer = '<p id="own"><a href="{root}about.html">Us</a></p>'
        light = { pipes = "#123" }
        "##,
    );
    sandbox
        .write("content/logo.svg", "<svg/>")
        .write("content/about.md", "Hello")
        .write("styles/a.css", "p{}");
    sandbox.run("build").succeeds();
    sandbox.assert_site_is_whole();
    let page = sandbox.page("pipes/index.html");
    assert_eq!(page.values("nav a", "href"), ["../about.html", "https://example.org/shop"]);
    assert_eq!(page.values(".brand img", "src"), ["../logo.svg"]);
    assert_eq!(page.values("#own a", "href"), ["../about.html"]);
    let sheets = || sandbox.page("index.html").values("[rel=stylesheet]", "href");
    let before = sheets();
    assert!(sandbox.read(&format!("output/site/{}", before[0])).contains("--accent: #112233"));
    sandbox.write("styles/a.css", "h1{}").run("build").succeeds();
    assert!(sheets()[0] == before[0] && sheets()[1] != before[1]);
    assert!(!sandbox.has(&format!("output/site/{}", before[1])));
}
