//! Groups are dealt least used first: within a book or a run of dailies, and then over the project.

use crate::sandbox::Sandbox;
use std::collections::{BTreeSet, HashMap};

/// So many groups, of words that share nothing.
fn list(groups: usize) -> String {
    let name = |number: usize| format!("{}{}", letter(number / 26), letter(number % 26));
    let row = |group| {
        let tiles = ["north", "south", "east", "west"].map(|tile| format!("{tile}{}", name(group)));
        format!("Theme{},{}\n", name(group), tiles.join(","))
    };
    "Name,Word 1,Word 2,Word 3,Word 4\n".to_owned() + &(0..groups).map(row).collect::<String>()
}

fn letter(number: usize) -> char {
    char::from(b'a' + number as u8)
}

fn groups_of(record: &serde_json::Value) -> Vec<String> {
    let groups = record["board"]["groups"].as_array().unwrap();
    groups.iter().map(|group| group["name"].as_str().unwrap().to_owned()).collect()
}

/// The groups of a book that has been made, board after board.
fn printed(sandbox: &Sandbox, book: &str) -> Vec<String> {
    let records = sandbox.read(&format!("output/books/{book}.jsonl"));
    records.lines().flat_map(|line| groups_of(&serde_json::from_str(line).unwrap())).collect()
}

fn chapter(difficulty: &str, count: usize) -> String {
    format!(
        "[[chapter]]\ngame = \"quartets\"\ngroups = \"../../list.csv\"\nrows = 4\n\
         difficulty = \"{difficulty}\"\ncount = {count}\n"
    )
}

#[test]
fn a_book_repeats_no_group_and_avoids_those_of_a_book_that_is_not_being_built() {
    let sandbox = Sandbox::project("games = []");
    let book = format!("title = \"B\"\n{}{}", chapter("easy", 2), chapter("hard", 3));
    sandbox.write("list.csv", list(40));
    sandbox.write("content/books/a.toml", &book).write("content/books/b.toml", &book);
    sandbox.run("book content/books/b.toml").succeeds();
    sandbox.run("book content/books/a.toml").succeeds();
    let dealt = [printed(&sandbox, "a"), printed(&sandbox, "b")].concat();
    assert_eq!(BTreeSet::from_iter(dealt).len(), 40);
}

#[test]
fn a_higher_count_only_adds_with_or_without_the_lock() {
    let deal = |counts: &[usize]| {
        let sandbox = Sandbox::project("games = []");
        sandbox.write("list.csv", list(12));
        for &count in counts {
            sandbox.write(
                "content/books/a.toml",
                format!("title = \"B\"\n{}", chapter("easy", count)),
            );
            sandbox.run("build").succeeds();
        }
        printed(&sandbox, "a")
    };
    let at_once = deal(&[8]);
    assert_eq!(deal(&[4, 8]), at_once);
    assert!(at_once.starts_with(&deal(&[4])));
}

/// The fewest days after which a group returns in 100 days of mixed levels, and what the build said.
fn shortest_rest(groups: usize) -> (usize, String) {
    let sandbox = Sandbox::project(
        "[daily.quartets]\nstart = 2030-01-01\ndays = 60\ngroups = \"list.csv\"\nrows = 4\n\
         difficulty = [\"easy\", \"hard\", \"medium\", \"easy\", \"hard\", \"medium\", \"easy\"]",
    );
    sandbox.write("list.csv", list(groups)).run("build --date 2030-01-01").succeeds();
    sandbox.edit("puzzlefolio.toml", "days = 60", "days = 100");
    let said = sandbox.run("build --date 2030-06-01").succeeds().err;
    let days = jiff::civil::date(2030, 1, 1).series(jiff::Span::new().days(1)).take(100);
    let codes: Vec<_> =
        days.map(|day| sandbox.page(&format!("quartets/daily/{day}.html")).code()).collect();
    let (mut last, mut rests) = (HashMap::new(), Vec::new());
    for (day, record) in
        sandbox.pipe("solve", codes.join("\n")).succeeds().records().iter().enumerate()
    {
        rests.extend(
            groups_of(record).into_iter().filter_map(|group| Some(day - last.insert(group, day)?)),
        );
    }
    (rests.into_iter().min().unwrap(), said)
}

#[test]
fn dailies_rest_each_group_for_45_days_or_say_how_soon_it_returns() {
    let (rest, said) = shortest_rest(190);
    assert!(rest > 45 && !said.contains("returns"), "{rest}: {said}");
    let (rest, said) = shortest_rest(40);
    assert!(
        rest == 10 && said.contains("from 40 groups: a group returns after as little as 10 days"),
        "{said}"
    );
}

#[test]
fn check_and_the_first_build_show_what_was_read() {
    let sandbox = Sandbox::project("games = []");
    sandbox.write("list.csv", list(12));
    sandbox.write("content/books/a.toml", format!("title = \"B\"\n{}", chapter("easy", 2)));
    sandbox.run("build").succeeds().says(&["list.csv", "12 "]);
    assert!(!sandbox.run("build").succeeds().err.contains("list.csv"));
    sandbox.run("check").succeeds().says(&["list.csv", "12 "]);
}

#[test]
fn a_date_added_to_a_list_takes_a_coming_day_and_no_played_one() {
    let daily = "[daily.quartets]\nstart = 2030-01-01\ndays = 9\ngroups = \"list.csv\"\nrows = 4";
    let sandbox = Sandbox::project(daily);
    let dated = |date: &str| {
        let rows = list(44);
        let dates = ["Date"].into_iter().chain([""; 40]).chain([date; 4]);
        let rows: Vec<_> =
            rows.lines().zip(dates).map(|(row, date)| format!("{date},{row}")).collect();
        rows[..if date.is_empty() { 41 } else { 45 }].join("\n")
    };
    sandbox.write("list.csv", dated("")).run("build --date 2030-01-03").succeeds();
    sandbox
        .write("list.csv", dated("2030-01-02"))
        .run("build --date 2030-01-03")
        .fails(&["--past"]);
    sandbox.write("list.csv", dated("2030-01-08")).run("build --date 2030-01-03").succeeds();
    sandbox.run("build --locked --date 2030-01-08").succeeds();
    let code = sandbox.page("quartets/daily/2030-01-08.html").code();
    let groups = BTreeSet::from_iter(groups_of(&sandbox.pipe("solve", code).records()[0]));
    assert_eq!(groups, ["Themebo", "Themebp", "Themebq", "Themebr"].map(String::from).into());
}

#[test]
fn a_mended_typo_changes_one_puzzle_and_new_words_are_not_passed_over_in_silence() {
    let sandbox =
        Sandbox::project("[[collection]]\ngame = \"wordsearch\"\nlist = \"list.csv\"\ncount = 3");
    sandbox.write("list.csv", list(3)).run("build").succeeds();
    let before = super::codes(&sandbox, "wordsearch/");
    sandbox.edit("list.csv", "northab", "nurthab").run("build --locked").fails(&["mended"]);
    sandbox.run("build").succeeds().says(&["again with its mended word"]);
    let after = super::codes(&sandbox, "wordsearch/");
    assert_eq!(before.iter().filter(|code| !after.contains(code)).count(), 1);
    sandbox.write("list.csv", "Theme,Word 1,Word 2,Word 3,Word 4\nMetals,iron,copper,gold,zinc");
    sandbox.run("build").succeeds().says(&["3 locked puzzles", "lock refresh wordsearch/medium"]);
}
