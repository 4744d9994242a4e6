//! How pages are filled.

use super::*;

#[test]
fn no_more_puzzles_fit_on_a_page_than_it_is_given_unasked() {
    let sandbox = Sandbox::project("base_url = \"https://example.org/\"");
    for (game, trim) in
        [("pipes", "5x8"), ("pipes", "a4"), ("twinline", "6x9"), ("polypivot", "a4")]
    {
        let design = format!("trim = {trim:?}");
        build(&sandbox, &design, &chapter(game, 24, "")).succeeds();
        let records = records(&sandbox);
        let given = records.iter().filter(|it| it["page"] == records[0]["page"]).count();
        let more = format!("per_page = {}", given + 1);
        build(&sandbox, &design, &chapter(game, 24, &more)).fails(&["do not fit"]);
    }
}

#[test]
fn a_lesson_neither_ends_a_page_with_a_heading_nor_opens_one_without() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "printer = \"kdp\"", &every_game(1)).succeeds();
    let texts = Pdf::open(&sandbox, "b").texts();
    let lessons = texts.windows(2).filter(|pair| pair[0].contains("The rules"));
    assert_eq!(lessons.clone().count(), 5);
    let headings = ["In pictures", "An example", "Step by step"];
    for pair in lessons {
        // After the running head, "How to play Pipes 9".
        let body = pair[1].splitn(6, ' ').last().unwrap();
        assert!(headings.iter().any(|it| body.starts_with(it)), "{body}");
        assert!(!headings.iter().any(|it| pair[0].ends_with(it)), "{}", pair[0]);
    }
}

#[test]
fn pages_of_answers_are_compact_and_full() {
    let sandbox = Sandbox::project("");
    let cases = [("pipes", "hard", 12), ("pinwheel", "normal", 3), ("quartets", "easy", 6)];
    for (game, difficulty, least) in cases {
        let chapter = chapter(game, 30, "").replace("easy", difficulty);
        build(&sandbox, "printer = \"kdp\"", &chapter).succeeds();
        let records = records(&sandbox);
        let second = number(&records[0], "answer_page") + 1;
        let keys = records.iter().filter(|it| number(it, "answer_page") == second).count();
        let [.., bottom] = Pdf::open(&sandbox, "b").margins(second..=second)[0].unwrap();
        assert!(keys >= least && bottom < 0.7, "{game}: {keys} keys, and {bottom} in under them");
    }
}

#[test]
fn the_contents_give_a_long_title_whole() {
    let (sandbox, title) = (Sandbox::project(""), "A long title ".repeat(12));
    let chapter = chapter("pipes", 26, &format!("per_page = 1\ntitle = {title:?}"));
    build(&sandbox, "printer = \"kdp\"", &chapter).succeeds();
    assert!(Pdf::open(&sandbox, "b").texts()[2].contains(&format!("{title}5")));
}
