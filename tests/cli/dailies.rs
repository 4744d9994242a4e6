//! Dailies as they are built. The browser tests follow them from day to day.

use crate::sandbox::Sandbox;
use puzzlefolio::games;

fn project() -> Sandbox {
    Sandbox::project(
        r#"base_url = "https://example.org/"
        [daily]
        start = 2027-01-01
        days = 60
        games = ["pipes"]
        difficulty = ["easy", "medium", "medium", "medium", "medium", "hard", "expert"]"#,
    )
}

#[test]
fn each_date_has_the_board_of_its_weekday_and_coming_ones_are_not_listed() {
    let sandbox = project();
    assert!(!sandbox.run("build --date 2027-01-03").succeeds().err.contains("warning"));
    sandbox.assert_site_is_whole();
    let code = |page: &str| sandbox.page(&format!("pipes/daily/{page}.html")).code();
    let level = |page| games::read_code(&code(page)).unwrap().level().unwrap().name;
    assert_eq!(
        ["2027-01-02", "2027-01-03", "2027-01-04", "2027-03-01"].map(level),
        ["hard", "expert", "easy", "easy"]
    );
    assert_eq!(code("index"), code("2027-01-03"));
    let listed = sandbox.page("pipes/daily/archive.html").values(".calendar a", "href");
    assert_eq!(listed, ["2027-01-01.html", "2027-01-02.html", "2027-01-03.html"]);
    let sitemap = sandbox.read("output/site/sitemap.xml");
    assert!(sitemap.contains("2027-01-03") && !sitemap.contains("2027-01-04"));
    assert!(sandbox.files("output/site").keys().all(|name| !name.contains("answer")));
}

#[test]
fn a_build_warns_a_month_before_the_end_and_repeats_after_it() {
    let sandbox = project();
    sandbox.run("build --date 2027-02-01").succeeds().says(&[
        "warning",
        "end on 2027-03-01",
        "raise `days`",
    ]);
    sandbox.run("build --date 2027-03-03").succeeds().says(&["ended on"]);
    let today = sandbox.page("pipes/daily/index.html");
    assert_eq!(today.code(), sandbox.page("pipes/daily/2027-01-02.html").code());
    assert!(today.texts(".notice")[0].contains("repeat of 2 January 2027"));
}

#[test]
fn a_date_keeps_its_board_when_the_run_of_days_moves() {
    let (sandbox, moved) = (project(), project());
    moved.edit("puzzlefolio.toml", "2027-01-01", "2026-12-20");
    let code = |sandbox: &Sandbox| {
        sandbox.run("build").succeeds();
        sandbox.page("pipes/daily/2027-01-10.html").code()
    };
    assert_eq!(code(&sandbox), code(&moved));
}

#[test]
fn new_difficulties_can_start_from_a_date_and_leave_the_archive_alone() {
    let sandbox = project();
    sandbox.run("build").succeeds();
    let codes = || {
        ["2027-01-04", "2027-02-01"]
            .map(|day| sandbox.page(&format!("pipes/daily/{day}.html")).code())
    };
    let before = codes();
    sandbox.edit("puzzlefolio.toml", "\"easy\"", "\"hard\"");
    let command = "lock refresh pipes/daily --from 2027-01-20";
    sandbox.run("build --date 2027-01-18").fails(&[&format!("`puzzlefolio {command}`")]);
    sandbox.run(command).succeeds();
    sandbox.run("lock refresh --all").succeeds();
    sandbox.run("build --locked").succeeds();
    assert!(codes()[0] == before[0] && codes()[1] != before[1]);
}

#[test]
fn a_chapter_of_dailies_does_not_move_with_their_start() {
    let sandbox = project();
    let book = "title = \"B\"\npublish = true\n[[chapter]]\ngame = \"pipes\"\nfrom = \"daily\"\ncount = 2\n";
    sandbox.write("content/Books/january/b.toml", book);
    sandbox.run("build --date 2027-01-02").succeeds().says(&["gives away the dailies' answers"]);
    let records = sandbox.read("output/books/b.jsonl");
    sandbox.run("lock prune").succeeds();
    sandbox.edit("puzzlefolio.toml", "2027-01-01", "2026-12-20");
    sandbox.run("build").fails(&["b.toml:3", "add start = 2027-01-01"]);
    sandbox.write("content/Books/january/b.toml", format!("{book}start = 2027-01-01"));
    assert!(!sandbox.run("build --date 2027-01-03").succeeds().err.contains("gives away"));
    assert_eq!(sandbox.read("output/books/b.jsonl"), records);
}

#[test]
fn a_chapter_called_daily_is_not_taken_for_dailies() {
    let sandbox = project();
    let book = "title = \"B\"\n[[chapter]]\ngame = \"pipes\"\nid = \"daily\"\ncount = 5";
    sandbox.write("content/books/b.toml", book).run("build").succeeds();
    sandbox.run("lock refresh --all --from 2027-03-01").succeeds().says(&["dropped 1 puzzle,"]);
}

#[test]
fn a_locked_build_refuses_a_chapter_whose_first_day_is_not_locked() {
    let sandbox = project();
    sandbox.run("build --date 2027-01-02").succeeds();
    let lock = sandbox.read("puzzlefolio.lock");
    let book = "title = \"B\"\n[[chapter]]\ngame = \"pipes\"\nfrom = \"daily\"\ncount = 2\n";
    sandbox.write("content/books/b.toml", book);
    sandbox.run("build --locked").fails(&["b.toml:2", "first day", "add start = 2027-01-01"]);
    assert_eq!(sandbox.read("puzzlefolio.lock"), lock);
}

/// A page's own text, with that of every script that it loads.
fn loaded_by(sandbox: &Sandbox, page: &str) -> String {
    let folder = page.rsplit_once('/').map_or("", |(folder, _)| folder);
    let scripts = sandbox.page(page).values("script", "src").into_iter();
    let scripts = scripts.map(|script| sandbox.read(&format!("output/site/{folder}/{script}")));
    scripts.chain([sandbox.read(&format!("output/site/{page}"))]).collect()
}

#[test]
fn no_page_loads_links_or_offers_to_search_engines_a_day_that_has_not_begun() {
    // Before the start, and some days into the run.
    for (built, first_to_come) in [("2026-12-20", 1), ("2027-01-03", 4)] {
        let sandbox = project();
        sandbox.edit("puzzlefolio.toml", "days = 60", "days = 8");
        sandbox.run(&format!("build --date {built}")).succeeds();
        let coming: Vec<_> = (first_to_come..=8).map(|day| format!("2027-01-0{day}")).collect();
        let pages = sandbox.files("output/site").into_keys();
        let pages: Vec<_> =
            pages.filter(|name| name.ends_with(".html") || name.ends_with(".xml")).collect();
        for date in &coming {
            let own = format!("pipes/daily/{date}.html");
            assert_eq!(sandbox.page(&own).values("[name=robots]", "content"), ["noindex"]);
            let code = sandbox.page(&own).code();
            assert!(sandbox.read(&format!("output/site/dailies/{date}.js")).contains(&code));
            for page in pages.iter().filter(|page| **page != own && *page != "404.html") {
                let loaded = loaded_by(&sandbox, page);
                assert!(!loaded.contains(&code), "{page} loads {date}");
                assert!(!loaded.contains(&format!("{date}.html")), "{page} links {date}");
            }
        }
    }
}

#[test]
fn ahead_bounds_the_pages_the_offline_cache_and_published_books() {
    let sandbox = project();
    sandbox.edit("puzzlefolio.toml", "days = 60", "days = 60\nahead = 2");
    sandbox.edit("puzzlefolio.toml", "[daily]", "offline = true\n[daily]");
    sandbox.run("build --date 2027-01-10").succeeds();
    let files = sandbox.files("output/site");
    let dated = |day: &str| files.keys().filter(|name| name.contains(day)).count();
    assert_eq!([dated("2027-01-12"), dated("2027-01-13")], [2, 0]);
    assert!(sandbox.read("output/site/sw.js").contains("\"days\":12"));
    assert_eq!(sandbox.page("pipes/daily/archive.html").texts("[data-date]").len(), 12);

    let book = "title = \"B\"\npublish = true\n[[chapter]]\ngame = \"pipes\"\nfrom = \"daily\"\ncount = 13\n";
    sandbox.write("content/books/b.toml", book);
    sandbox.run("build --date 2027-01-10").fails(&["b.toml:3", "`ahead` stops them at 2027-01-12"]);
    sandbox.run("build --date 2027-01-11").succeeds();
}

#[test]
fn the_feed_and_a_shared_page_show_each_days_own_board() {
    let sandbox = project();
    sandbox.run("build --date 2027-01-03").succeeds();
    let picture = |page: &str| {
        sandbox
            .page(&format!("pipes/{page}.html"))
            .values("[property='og:image']", "content")
            .remove(0)
    };
    let pictures = ["03", "02", "01"].map(|day| picture(&format!("daily/2027-01-{day}")));
    let feed = sandbox.page("dailies.xml");
    assert_eq!(feed.values("[rel=enclosure]", "href"), pictures);
    assert_eq!(feed.texts("entry > title")[0], "Daily Pipes, 3 January 2027");
    assert!(feed.texts("content")[0].contains(&format!("<img src=\"{}\"", pictures[0])));
    let files = sandbox.files("output/site");
    let bytes = pictures.map(|url| &files[url.trim_start_matches("https://example.org/")]);
    assert!(bytes[0] != bytes[1] && bytes[1] != bytes[2]);
    assert_ne!(picture("daily/2027-02-02"), picture("index"));
    assert_eq!(picture("daily/2027-02-03"), picture("index"));
}

#[test]
fn a_named_daily_has_its_own_pages_title_and_place_on_the_home_page() {
    let sandbox = Sandbox::project(
        "[daily]\nstart = 2027-01-01\ndays = 3\ngames = [\"pipes\"]\n\
         [daily.mini]\ngame = \"pipes\"\nsize = \"4x4\"\nstart = 2027-01-02\ntitle = \"The Mini\"",
    );
    sandbox.run("build --date 2027-01-02").succeeds();
    sandbox.assert_site_is_whole();
    let home = sandbox.page("index.html");
    assert_eq!(
        home.values(".tiles a", "href"),
        ["pipes/daily/index.html", "pipes/mini/index.html"]
    );
    assert_eq!(home.texts(".tiles b"), ["Pipes", "The Mini"]);
    assert_eq!(
        sandbox.page("pipes/mini/index.html").code(),
        sandbox.page("pipes/mini/2027-01-02.html").code()
    );
    assert!(!sandbox.has("output/site/pipes/mini/2027-01-01.html"));
}
