//! How pages are filled.

use super::*;

#[test]
fn boards_are_centred_and_a_page_is_given_no_more_than_leave_room_for_a_pencil() {
    for (difficulty, wanted) in [("medium", 2), ("hard", 2)] {
        let sandbox = Sandbox::project("base_url = \"https://example.org/\"");
        let chapter = chapter("twinline", 12, "").replace("easy", difficulty);
        build(&sandbox, "trim = \"6x9\"", &chapter).succeeds();
        let records = records(&sandbox);
        let page = number(&records[0], "page");
        assert_eq!(records.iter().filter(|record| record["page"] == page).count(), wanted);
        // The boards are black, and the QR codes and the rule under the running head are not.
        let picture = &Pdf::open(&sandbox, "b").render(page..=page, 100)[0];
        let black = picture.enumerate_pixels().filter(|(_, y, pixel)| *y > 100 && pixel[0] < 40);
        let (left, right) =
            black.fold((600, 0), |(left, right), (x, ..)| (left.min(x), right.max(x)));
        assert!(left.abs_diff(599 - right) <= 3, "{difficulty}: from {left} to {right}");
    }
}

#[test]
fn a_lesson_neither_ends_a_page_with_a_heading_nor_opens_one_without() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "printer = \"kdp\"", &every_game(1)).succeeds();
    let texts = Pdf::open(&sandbox, "b").texts();
    let lessons = texts.windows(2).filter(|pair| pair[0].contains("The rules"));
    assert_eq!(lessons.clone().count(), game_count());
    let headings = ["In pictures", "An example", "Step by step"];
    for pair in lessons {
        // After the running head, such as "9 How to play Pipes".
        let start: String = pair[1].chars().take(48).collect();
        let runs_on = start.contains("How to play");
        assert!(!runs_on || headings.iter().any(|heading| start.contains(heading)), "{start}");
        assert!(!headings.iter().any(|heading| pair[0].ends_with(heading)), "{}", pair[0]);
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
        let keys = records.iter().filter(|record| number(record, "answer_page") == second).count();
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

#[test]
fn sudoku_goes_one_two_four_or_six_to_a_page_with_its_qr_codes() {
    let sandbox = Sandbox::project("base_url = \"https://example.org/\"");
    for per_page in [1, 2, 4, 6] {
        let chapter = chapter("sudoku", 6, &format!("per_page = {per_page}"));
        build(&sandbox, "trim = \"letter\"", &chapter).succeeds();
        let records = records(&sandbox);
        let on_first = records.iter().filter(|record| record["page"] == records[0]["page"]);
        assert_eq!(on_first.count(), per_page);
    }
}

#[test]
fn a_variant_is_named_and_has_a_lesson_of_its_own() {
    let sandbox = Sandbox::project("");
    build(
        &sandbox,
        "",
        &(chapter("sudoku", 1, "") + &chapter("sudoku", 1, "variant = \"killer\"")),
    )
    .succeeds();
    let contents = &Pdf::open(&sandbox, "b").texts()[1];
    for line in ["How to play Sudoku", "How to play Killer Sudoku", "Killer Sudoku · Easy"] {
        assert!(contents.to_lowercase().contains(&line.to_lowercase()), "{contents}");
    }
}

#[test]
fn a_maze_that_is_alone_fills_its_page() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "trim = \"letter\"", &chapter("maze", 1, "")).succeeds();
    let page = number(&records(&sandbox)[0], "page");
    // 425 pixels wide, and the running head is in the first 70 rows.
    let picture = &Pdf::open(&sandbox, "b").render(page..=page, 50)[0];
    let inked = picture.enumerate_pixels().filter(|(_, y, pixel)| *y > 70 && pixel[0] < 128);
    let columns: Vec<_> = inked.map(|(x, ..)| x).collect();
    assert!(columns.iter().max().unwrap() - columns.iter().min().unwrap() > 310);
}

#[test]
fn large_print_holds_the_large_boards_and_four_word_search_keys_to_a_page() {
    let sandbox = Sandbox::project("");
    let at = |game, level, count| chapter(game, count, "").replace("easy", level);
    let chapters = [
        at("wordsearch", "medium", 11),
        at("wordsearch", "expert", 1),
        at("polypivot", "hard", 2),
        at("nonogram", "medium", 2),
        at("nonogram", "hard", 2),
    ];
    let design = "large_print = true\nprinter = \"kdp\"\ntrim = \"8.5x11\"";
    build(&sandbox, design, &chapters.concat()).succeeds();
    let keys: Vec<_> =
        records(&sandbox).iter().map(|record| number(record, "answer_page")).collect();
    assert!(keys[..11].windows(4).any(|four| four[0] == four[3]), "{keys:?}");
}

#[test]
fn a_size_that_a_hint_offers_does_fit() {
    let sandbox = Sandbox::project("");
    let (design, maze) = ("large_print = true\ntrim = \"letter\"", chapter("maze", 1, ""));
    let maze = maze.replace("easy", "expert");
    let said = build(&sandbox, design, &maze).fails(&["40x40 does not fit"]).err;
    let size = said.split("size = \"").nth(1).unwrap().split('"').next().unwrap();
    build(&sandbox, design, &format!("{maze}size = {size:?}")).succeeds();
}
