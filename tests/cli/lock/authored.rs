//! An author's own boards and runs of dailies go through the solver and the lock like any others.

use super::{LOCK, codes};
use crate::sandbox::Sandbox;

const CONFIG: &str = "puzzlefolio.toml";
const DAILY: &str = "[daily]\nstart = 2030-03-01\ndays = 6\ndifficulty = \"easy\"\n";
/// A network of four pipes, every one of them joined already.
const SOLVED_PIPES: &str = "2x2:9c22";

fn picks(sandbox: &Sandbox, game: &str) -> Vec<String> {
    let run = sandbox.run(&format!("generate {game} -d easy -n 4 -s picks --format code"));
    run.succeeds().out.lines().map(String::from).collect()
}

fn size(code: &str) -> String {
    puzzlefolio::games::read_code(code).unwrap().size().to_string()
}

#[test]
fn each_table_is_a_run_with_its_own_size_and_days() {
    let tables = "games = \"twinline\"\n[daily.Pipes]\nsize = \"4x4\"\n\
                  [daily.mini]\ngame = \"pipes\"\nsize = \"3x4\"\nstart = 2030-03-05\ndays = 3";
    let sandbox = Sandbox::project(&format!("{DAILY}{tables}"));
    sandbox.run("build --date 2030-03-06").succeeds();
    let sizes = |name| codes(&sandbox, name).iter().map(|code| size(code)).collect::<Vec<_>>();
    assert_eq!(sizes("pipes/daily"), ["4x4"; 6]);
    assert_eq!(sizes("pipes/mini"), ["3x4"; 3]);
    assert_eq!(sizes("twinline/daily").len(), 6);
    assert!(sandbox.read(LOCK).contains("pipes/mini 2030-03-07 "));
    sandbox.edit(CONFIG, "daily.mini", "daily.small");
    sandbox.run("build --date 2030-03-06").fails(&["lock rename pipes/mini"]);
    sandbox.run("lock rename pipes/mini pipes/small").succeeds();
    sandbox.run("build --locked --date 2030-03-06").succeeds();
}

#[test]
fn a_mistake_in_a_table_is_named() {
    for (tables, part) in [
        ("[daily.pipe]", "did you mean \"pipes\"?"),
        ("[daily.mini]\nsize = \"4x4\"", "game = "),
        ("[daily.pipes]\ngame = \"twinline\"", "is for pipes"),
        ("[daily.pipes]\nrows = 4", "outside quartets"),
        (
            "[daily.easy]\ngame = \"pipes\"\n[[collection]]\ngame = \"pipes\"\ndifficulty = \"easy\"\ncount = 1",
            "named pipes/easy",
        ),
        ("", "`games` is missing"),
    ] {
        Sandbox::project(&format!("{DAILY}{tables}")).run("check").fails(&[part]);
    }
}

#[test]
fn hand_made_dailies_have_their_dates_and_only_coming_days_give_way() {
    let sandbox = Sandbox::project(&format!("{DAILY}[daily.pipes]\ncodes = \"days.txt\""));
    let own = picks(&sandbox, "pipes");
    let days = format!("2030-03-01, {}\n{}\n", own[0], own[1]);
    let build = |flags: &str| sandbox.run(&format!("build --date 2030-03-02 {flags}"));
    sandbox.write("days.txt", &days);
    build("").succeeds().says(&["generated 5"]);
    let mut expected = codes(&sandbox, "pipes/daily");
    assert_eq!(expected[..2], own[..2]);

    let days = format!("{days}2030-03-05 {}\n", own[2]);
    sandbox.write("days.txt", &days);
    build("--locked").fails(&["lacks 1"]);
    build("").succeeds().says(&["another puzzle on 2030-03-05"]);
    expected[4].clone_from(&own[2]);
    assert_eq!(codes(&sandbox, "pipes/daily"), expected);

    sandbox.edit("days.txt", &own[0], &own[3]);
    build("").fails(&["days.txt:1", "--past"]);
    build("--past").succeeds();
    assert_eq!(sandbox.page("pipes/daily/2030-03-01.html").code(), own[3]);

    for (date, part) in
        [("2031-01-01", "outside"), ("2030-03-05", "two puzzles"), ("5/3/2030", "year")]
    {
        sandbox.write("days.txt", format!("{days}{date} {}", own[3]));
        build("").fails(&["days.txt:4", part]);
    }
}

#[test]
fn dated_codes_may_come_from_a_spreadsheet() {
    let sandbox = Sandbox::project(&format!("{DAILY}[daily.pipes]\ncodes = \"days.csv\""));
    let own = picks(&sandbox, "pipes");
    let rows =
        format!("\u{feff}Date;Code;\r\n;;\r\n\"2030/3/2\";\"{}\";\r\n;{};\r\n", own[1], own[0]);
    sandbox.write("days.csv", rows).run("build --date 2030-03-01").succeeds();
    assert_eq!(codes(&sandbox, "pipes/daily")[..2], own[..2]);
}

#[test]
fn a_collection_of_picks_may_grow_but_not_change() {
    let sandbox =
        Sandbox::project("[[collection]]\ngame = \"twinline\"\ncodes = \"content/picks.txt\"");
    let own = picks(&sandbox, "twinline");
    sandbox.write("content/picks.txt", own[..2].join("\r\n")).run("build").succeeds();
    assert_eq!(sandbox.page("twinline/picks/2.html").code(), own[1]);
    assert!(!sandbox.has("output/site/picks.txt"));
    // The same boards, drawn and not coded.
    let drawn = sandbox.run("generate twinline -d easy -n 3 -s picks").out;
    sandbox.write("content/picks.txt", drawn).run("build").succeeds();
    assert_eq!(codes(&sandbox, "twinline/picks").len(), 3);
    sandbox.write("content/picks.txt", own[1..].join("\n"));
    super::is_held_up(&sandbox, "lock refresh twinline/picks");
    assert_eq!(codes(&sandbox, "twinline/picks"), own[1..]);
    sandbox.write("content/picks.txt", format!("1 2 . . . .\n{}", ". . . . . .\n".repeat(5)));
    sandbox.run("lock refresh twinline/picks").fails(&["picks.txt:1", "more than one solution"]);
}

#[test]
fn a_solved_network_is_scrambled_and_locked() {
    let sandbox = Sandbox::project("[[collection]]\ncodes = \"own.txt\"");
    sandbox.write("own.txt", SOLVED_PIPES).run("build").succeeds();
    let code = sandbox.page("pipes/own/1.html").code();
    assert_eq!(codes(&sandbox, "pipes/own"), [code.as_str()]);
    assert!(!puzzlefolio::solve(&code).unwrap().unwrap().moves().is_empty());
    sandbox.run("build --locked").succeeds();
}

#[test]
fn so_is_one_in_a_page_or_a_chapter_unless_it_is_a_figure() {
    let sandbox = Sandbox::project("games = []");
    let embed =
        |show: &str| format!("```puzzle\ncode = \"{SOLVED_PIPES}\"\nshow = \"{show}\"\n```");
    sandbox.write("content/a.md", embed("figure")).run("build").succeeds();
    assert!(!sandbox.has(LOCK));
    sandbox.write("content/a.md", embed("play")).write("content/books/own.txt", SOLVED_PIPES);
    sandbox.write("content/books/b.toml", "title = \"B\"\n[[chapter]]\ncodes = \"own.txt\"");
    sandbox.run("build").succeeds();
    let code = sandbox.page("a.html").code();
    assert!(!puzzlefolio::solve(&code).unwrap().unwrap().moves().is_empty());
    assert!(sandbox.read("output/books/b.jsonl").contains(&code));
    assert_eq!(codes(&sandbox, "embed/"), [code]);
}

#[test]
fn any_other_solved_board_is_refused() {
    let sandbox = Sandbox::project("[[collection]]\ngame = \"polypivot\"\ncodes = \"own.txt\"");
    sandbox
        .write("own.txt", "target 4x4 margin 3\n\n1:A1  2:A3\no###  o###\n####  ####\n")
        .run("build")
        .fails(&["own.txt:1", "starts solved"]);
}

#[test]
fn a_project_that_names_no_games_has_the_first_five_only() {
    let sandbox = Sandbox::project("");
    sandbox.run("build").succeeds();
    let games = puzzlefolio::games::ALL.iter().map(|game| game.name());
    let shown: Vec<_> = games.filter(|game| sandbox.has(&format!("output/site/{game}"))).collect();
    assert_eq!(shown, ["pinwheel", "polypivot", "pipes", "quartets", "twinline"]);
    // What a release with only those games has locked is enough.
    assert_eq!(codes(&sandbox, "").len(), 5);
    sandbox.run("build --locked").succeeds();
}

#[test]
fn a_spreadsheet_of_codes_is_read_by_its_headings() {
    let config = "[daily.pipes]\nstart = 2027-01-12\ndays = 3\ncodes = 'days.csv'";
    let sheets = [
        "Date,Code\n2027-01-13,2x2:3c48\n",
        "January's picks\n\nCode;Notes;Date\n2x2:3c48;\"small; easy\";13/01/2027\n;;\n",
        "Setter\tDATE\tCode\n\t13 January 2027\t2x2:3c48\n",
    ];
    let locks = sheets.map(|sheet| {
        let sandbox = Sandbox::project(config);
        sandbox.write("days.csv", sheet).run("build --date 2027-01-01").succeeds();
        sandbox.read("puzzlefolio.lock")
    });
    assert!(locks[0].contains("pipes/daily 2027-01-13 pipes,given,"));
    assert!(locks.iter().all(|lock| *lock == locks[0]));
}
