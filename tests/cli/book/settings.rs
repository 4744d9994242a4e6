//! A book's settings, as people type them and as they mistype them.

use super::*;

#[test]
fn a_trim_means_the_same_however_it_is_typed() {
    let sandbox = Sandbox::project("");
    let made = |trim: &str| {
        build(&sandbox, &format!("trim = '{trim}'"), &chapter("pipes", 1, "")).succeeds();
        Pdf::open(&sandbox, "b").corners("TrimBox")
    };
    for spellings in [["6x9", "6 × 9 in", "6\" X 9\""], ["A5", "148x210mm", "14,8 x 21 cm"]] {
        let sizes = spellings.map(made);
        assert!(sizes.iter().all(|size| *size == sizes[0]), "{spellings:?}: {sizes:?}");
    }
}

#[test]
fn faulty_settings_name_their_lines_and_write_nothing() {
    let sandbox = Sandbox::project("");
    let cases = [
        ("trim = \"big\"", "not a page size"),
        ("trim = \"148x210\"", "add mm"),
        ("trim = \"nanxinf\"", "a page cannot be"),
        ("trim = \"9x12\"\nprinter = \"kdp\"", "KDP does not print 9x12"),
        ("printer = \"kpd\"", "did you mean \"kdp\""),
        ("paper = \"cream\"\nink = \"colour\"\nprinter = \"kdp\"", "white paper only"),
        ("booklet = true\nprinter = \"lulu\"", "only for printer = \"home\""),
        ("isbn = \"978-0-00-000000-3\"", "do not agree"),
        ("isbn = \"12345\"", "13 digits"),
        ("spine = 12", "a spine cannot be"),
        ("cover = \"none.png\"", "no file"),
    ];
    for (design, message) in cases {
        build(&sandbox, design, &thirty_pages()).fails(&[message, "b.toml:2"]);
    }
    assert!(!sandbox.has("output"));
}

#[test]
fn the_copyright_page_has_only_what_the_author_gave() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "printer = \"kdp\"", &thirty_pages()).succeeds();
    assert!(
        !Pdf::open(&sandbox, "b").texts()[1]
            .contains(|letter: char| letter == '©' || letter.is_numeric())
    );
    let design = "printer = \"kdp\"\nauthor = \"A & <B>\"\nyear = 2027\nisbn = \"ISBN-13: 978-0-00-000000-2\"";
    build(&sandbox, design, &thirty_pages()).succeeds();
    assert!(Pdf::open(&sandbox, "b").texts()[1].contains("© 2027 A & <B> ISBN 978-0-00-000000-2"));
}

#[test]
fn each_cure_for_a_puzzle_that_does_not_fit_works() {
    let sandbox = Sandbox::project("");
    let lines = [
        "trim = \"5x8\"",
        "[[chapter]]\ngame = \"pipes\"\ncount = 2",
        "size = \"12x12\"",
        "per_page = 2",
    ];
    let said =
        build(&sandbox, "", &lines.join("\n")).fails(&["2 pipes puzzles of 12x12", "b.toml:4"]).err;
    let cures: Vec<_> = said.split("hint: use ").nth(1).unwrap().trim().split(", or ").collect();
    assert_eq!(cures.len(), 3, "{said}");
    for cure in cures {
        let cured = lines.map(|line| if line[..4] == cure[..4] { cure } else { line });
        build(&Sandbox::project(""), "", &cured.join("\n")).succeeds();
    }
}

#[test]
fn the_longest_titles_still_pass_preflight() {
    let sandbox = Sandbox::project("");
    let long = "Égypt Wjf ".repeat(12);
    let design = format!(
        "printer = \"lulu\"\ntrim = \"5x8\"\ntitle = {long:?}\nsubtitle = {long:?}\nauthor = {long:?}\nspine = 0.35"
    );
    build(&sandbox, &design, &chapter("pipes", 80, &format!("per_page = 1\ntitle = {long:?}")))
        .succeeds();
}
