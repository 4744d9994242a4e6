//! The author's own pages, the styles, the hints and the dailies.

use super::*;

#[test]
fn the_authors_pages_come_in_their_places_and_ours_can_be_left_out() {
    let sandbox = Sandbox::project("");
    sandbox.write("content/books/about.md", "# About us\n\nFirst.\n\n\\pagebreak\n\nSecond.");
    let design = "printer = \"kdp\"\ndedication = \"For you\"\npublisher = \"Corner Press\"\n\
                  rights = \"All rights reserved.\"\nafter = [\"about.md\"]\nhints = true\n\
                  [words]\nbook.checked = \"\"\nbook.head-book = \"\"";
    let chapters = chapter("pipes", 20, "per_page = 1\ntitle = \"Warm-up\"\ntext = \"Go gently.\"")
        + "[[chapter]]\ntitle = \"A pause\"\ntext = \"Some history.\"\n"
        + &chapter("twinline", 2, "");
    build(&sandbox, design, &chapters).succeeds();
    let texts = Pdf::open(&sandbox, "b").texts();
    let page_of = |words| texts.iter().position(|text| text.contains(words)).expect(words);
    let order = [
        "All rights reserved. Published by Corner Press",
        "For you",
        "Contents",
        "Go gently.",
        "Some history.",
        "How to play Twinline Draw",
        "The pipe in",
        "Answers Warm-up",
        "First.",
        "Second.",
    ];
    assert!(order.map(page_of).is_sorted_by(|a, b| a < b), "{:?}", order.map(page_of));
    assert!(texts[page_of("Contents")].contains(&format!("About us {}", page_of("First.") + 1)));
    assert!(!texts.concat().contains("by computer"));
    for record in &records(&sandbox)[..2] {
        let text = &texts[number(record, "page") - 1];
        assert!(text.contains("Pipes · Warm-up") && !text.contains("Test Book"), "{text}");
    }
}

#[test]
fn each_style_has_its_own_face_and_each_language_its_hyphens_and_quotes() {
    let sandbox = Sandbox::project("");
    let markdown = "Sie sagte: \"Fang an.\" ".to_owned()
        + &"Donaudampfschifffahrtsgesellschaften warten. ".repeat(12);
    for (style, face) in [("modern", "NotoSans"), ("classic", "CrimsonPro"), ("playful", "Fredoka")]
    {
        let design =
            format!("title = '\"Rohre\"'\nstyle = {style:?}\nlanguage = \"de\"\nprinter = \"kdp\"");
        build_intro(&sandbox, &design, &markdown).succeeds();
        let pdf = Pdf::open(&sandbox, "b");
        pdf.assert_printable();
        assert!(pdf.tool("pdffonts @").contains(face));
        let text = &pdf.texts()[4];
        assert!(text.contains("„Fang an.“") && text.contains("- "), "{text}");
        assert!(
            text.replace("- ", "").matches("Donaudampfschifffahrtsgesellschaften").count() == 12
        );
        assert!(Pdf::open(&sandbox, "b-cover").texts()[0].contains("„Rohre“"));
    }
}

#[test]
fn every_game_has_a_reason_under_its_steps_and_a_hint_for_each_puzzle() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "hints = true", &every_game(1)).succeeds();
    let text = Pdf::open(&sandbox, "b").texts().join(" ");
    assert_eq!(text.matches("Step by step").count(), game_count());
    assert!(text.matches(" 2. ").count() >= game_count());
    assert!(!text.contains("Click") && !text.contains("Swaps:") && !text.contains("paper-"));
    let hints = text.split("Each hint").nth(1).unwrap().split("Answers").next().unwrap();
    assert!((1..=game_count()).all(|number| hints.contains(&format!("Easy {number} "))), "{hints}");
}

#[test]
fn a_week_of_dailies_moves_with_the_build_and_carries_its_dates() {
    let sandbox = Sandbox::project("[daily]\nstart = 2027-01-01\ndays = 40\ngames = [\"pipes\"]\n");
    let cases = [
        ("this-week", "2027-01-10", "10 January 2027", "16 January 2027", 7),
        ("last-week", "2027-01-10", "3 January 2027", "9 January 2027", 7),
        ("last-week", "2027-01-03", "1 January 2027", "2 January 2027", 2),
    ];
    for (start, today, first, last, count) in cases {
        let chapter = format!("[[chapter]]\ngame = \"pipes\"\nfrom = \"daily\"\nstart = {start:?}");
        sandbox.write(FILE, format!("title = \"Week\"\n{chapter}"));
        sandbox.run(&format!("build --only books --date {today}")).succeeds();
        let text = Pdf::open(&sandbox, "b").texts().concat();
        assert!(
            text.contains(&format!("1 {first}")) && text.contains(&format!("{count} {last}")),
            "{text}"
        );
        assert_eq!(records(&sandbox).len(), count);
    }
}

#[test]
fn a_notice_that_two_games_share_is_printed_once() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "", &(chapter("quartets", 1, "") + &chapter("nonogram", 1, ""))).succeeds();
    let text = Pdf::open(&sandbox, "b").texts().concat();
    assert_eq!(text.matches("Permission is hereby granted").count(), 1);
}

#[test]
fn a_published_book_of_this_week_draws_no_warning() {
    let sandbox = Sandbox::project("[daily]\nstart = 2027-01-01\ndays = 60\ngames = [\"pipes\"]\n");
    let chapter = "[[chapter]]\ngame = \"pipes\"\nfrom = \"daily\"\nstart = \"this-week\"";
    sandbox.write(FILE, format!("title = \"Week\"\npublish = true\n{chapter}"));
    let said = sandbox.run("build --date 2027-01-02").succeeds().err;
    assert!(!said.contains("warning"), "{said}");
}
