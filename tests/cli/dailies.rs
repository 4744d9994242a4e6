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
