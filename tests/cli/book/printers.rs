//! Interiors against the printers' rules, whose figures are written out again here.

use super::*;

/// Builds a book of `count` puzzles, and gives its page count.
fn pages_of(sandbox: &Sandbox, design: &str, count: usize) -> usize {
    let run = build(sandbox, design, &chapter("pipes", count, "size = \"6x6\"\nper_page = 1"));
    let said = run.succeeds().err;
    said.split_once("b.pdf: ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

/// `steps` has the last page count of each gutter, that gutter, and the next.
fn assert_gutters(printer: &str, outer: f64, steps: &[(usize, f64, f64)]) {
    let (sandbox, design) =
        (Sandbox::project(""), format!("printer = {printer:?}\ntrim = \"5x8\""));
    for &(last, narrow, wide) in steps {
        let mut count = (last - 12) * 5 / 6;
        while let Some(short) = last.checked_sub(pages_of(&sandbox, &design, count)) {
            count += (short * 5 / 6).max(1);
        }
        // The thinnest book past the step, and the thickest before it.
        for (count, gutter) in [(count, wide), (count - 1, narrow)] {
            let pages = pages_of(&sandbox, &design, count);
            assert_eq!(pages <= last, gutter == narrow, "{count} puzzles take {pages} pages");
            let pdf = Pdf::open(&sandbox, "b");
            assert_eq!(pdf.pages(), pages);
            // Both runs start on a right-hand page: the last puzzles and answers, and a lesson.
            for first in [5, pages - 3] {
                for (index, margins) in pdf.margins(first..=first + 3).into_iter().enumerate() {
                    let Some([left, top, right, bottom]) = margins else { continue };
                    let (inside, outside) =
                        if index % 2 == 0 { (left, right) } else { (right, left) };
                    assert!(inside >= gutter, "{pages} pages: {inside} at page {}", first + index);
                    assert!(outside.min(top).min(bottom) >= outer, "{pages} pages: {margins:?}");
                }
            }
        }
    }
}

#[test]
fn kdp_gutters_hold_where_they_change() {
    let steps = [(150, 0.375, 0.5), (300, 0.5, 0.625), (500, 0.625, 0.75), (700, 0.75, 0.875)];
    assert_gutters("kdp", 0.25, &steps);
}

#[test]
fn lulu_gutters_hold_where_they_change() {
    let steps = [(58, 0.5, 0.625), (150, 0.625, 1.0), (400, 1.0, 1.125), (600, 1.125, 1.25)];
    assert_gutters("lulu", 0.5, &steps);
}

#[test]
fn every_game_prints_in_grey_within_kdp_rules() {
    let sandbox = Sandbox::project("base_url = \"https://example.org/\"");
    build(&sandbox, "printer = \"kdp\"\ntrim = \"5x8\"", &every_game(2)).succeeds();
    let pdf = Pdf::open(&sandbox, "b");
    assert!(pdf.assert_printable().colours().is_empty());
    assert_eq!(pdf.corners("MediaBox"), [0.0, 0.0, 5.0, 8.0]);
    let pages = pdf.margins(1..=pdf.pages());
    assert_eq!(pages.len() % 2, 0);
    assert!(pages.iter().flatten().flatten().all(|&margin| margin >= 0.375), "{pages:?}");
    assert!(!pages.windows(3).any(|run| run.iter().all(Option::is_none)));

    let texts = pdf.texts();
    assert!(texts[1].contains("Fluent Emoji"), "the pictures are credited");
    assert!(texts[1].contains("Permission is hereby granted"), "with their licence's notice");
    for chapter in 1..=5 {
        let opener =
            texts.iter().position(|it| it.starts_with(&format!("Chapter {chapter} "))).unwrap();
        assert_eq!(opener % 2, 0, "chapters open on the right");
        let title = texts[opener].splitn(3, ' ').last().unwrap().split(" ·").next().unwrap();
        assert!(texts[2].contains(&format!(
            "{title} · Easy {} How to play {title} {}",
            opener + 1,
            opener + 2
        )));
        assert!(texts[opener + 1].contains(&format!("How to play {title}")));
    }
}

#[test]
fn ingram_gets_pdf_x_in_cmyk_with_its_last_page_blank() {
    let sandbox = Sandbox::project("");
    let design = "printer = \"ingram\"\nink = \"colour\"";
    let chapters = thirty_pages() + &chapter("quartets", 2, "") + &chapter("polypivot", 2, "");
    build(&sandbox, design, &chapters).fails(&["no formula for the spine", " pages", "b.toml:2"]);
    build(&sandbox, &format!("{design}\nspine = \"3mm\""), &chapters)
        .succeeds()
        .says(&["0.118 in"]);
    for name in ["b", "b-cover"] {
        let pdf = Pdf::open(&sandbox, name);
        assert_eq!(pdf.assert_printable().colours(), ["k"]);
        assert_eq!(pdf.info("PDF version"), ["1.3"]);
        let structure = pdf.structure();
        assert!(structure.contains("PDF/X-1a:2001") && structure.contains("CGATS TR 001"));
        assert!(!structure.contains("DeviceRGB"));
    }
    let pdf = Pdf::open(&sandbox, "b");
    let pages = pdf.margins(1..=pdf.pages());
    assert_eq!(pages.last(), Some(&None));
    assert!(pages.iter().flatten().flatten().all(|&margin| margin >= 0.5), "{pages:?}");
}

#[test]
fn no_puzzle_faces_its_own_answer() {
    let sandbox = Sandbox::project("");
    for count in [18, 19] {
        build(&sandbox, "printer = \"kdp\"", &chapter("pipes", count, "per_page = 1")).succeeds();
        let spread = |record: &Value, key| number(record, key) / 2;
        assert!(records(&sandbox).iter().all(|it| spread(it, "page") != spread(it, "answer_page")));
    }
}

#[test]
fn every_listed_trim_takes_a_book() {
    let sandbox = Sandbox::project("");
    let trims = "5x8 5.06x7.81 5.25x8 5.5x8.5 6x9 6.14x9.21 6.69x9.61 7x10 7.44x9.69 7.5x9.25 8x10 \
                 8.25x6 8.25x8.25 8.5x8.5 8.5x11 a4";
    for trim in trims.split(' ') {
        build(&sandbox, &format!("printer = \"kdp\"\ntrim = {trim:?}"), &every_game(1)).succeeds();
    }
}

#[test]
fn large_print_sets_all_its_words_in_16_points_and_may_take_a_spread() {
    let sandbox = Sandbox::project("");
    let design = "printer = \"kdp\"\ntrim = \"8.5x11\"\nlarge_print = true";
    build(&sandbox, design, &thirty_pages()).succeeds();
    assert!(Pdf::open(&sandbox, "b").marks().least_type >= 16.0);
    build(&sandbox, design, &every_game(1)).succeeds();
    assert!(Pdf::open(&sandbox, "b").marks().least_type >= 16.0);
    build(&sandbox, design, &chapter("quartets", 8, "swaps = true")).succeeds();
    let pages: Vec<_> = records(&sandbox).iter().map(|record| number(record, "page")).collect();
    assert!(pages[0] % 2 == 0 && pages.windows(2).all(|pair| pair[1] == pair[0] + 2), "{pages:?}");
}

#[test]
fn a_page_count_that_cannot_be_bound_stops_the_build_and_keeps_the_last_book() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "printer = \"kdp\"", &thirty_pages()).succeeds();
    let good = sandbox.files("output");
    build(&sandbox, "printer = \"kdp\"", &chapter("pipes", 2, ""))
        .fails(&["KDP binds 24 to 828", "raise"]);
    let design = "printer = \"kdp\"\ntrim = \"letter\"\npaper = \"cream\"";
    build(&sandbox, design, &chapter("pipes", 560, "per_page = 1"))
        .fails(&["24 to 550", "two volumes"]);
    assert!(sandbox.files("output") == good);
}

#[test]
fn the_most_pages_depend_on_the_trim_and_the_paper() {
    let sandbox = Sandbox::project("");
    let cases = [
        ("a4", "", 780),
        ("a4", "paper = \"cream\"", 730),
        ("a4", "ink = \"colour\"", 590),
        ("8.25x6", "paper = \"cream\"", 750),
    ];
    for (trim, more, most) in cases {
        let design = format!("printer = \"kdp\"\ntrim = {trim:?}\n{more}");
        build(&sandbox, &design, &chapter("pipes", 1, "")).fails(&[&format!("24 to {most}")]);
    }
}
