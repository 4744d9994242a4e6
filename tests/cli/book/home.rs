//! Handouts and booklets, and what any book's pages say.

use super::*;

#[test]
fn puzzles_and_answers_point_at_each_other_and_printed_moves_are_the_records() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "language = \"en-GB\"", &every_game(5)).succeeds();
    let pdf = Pdf::open(&sandbox, "b");
    pdf.tool("qpdf --check @");
    let (texts, records) = (pdf.texts(), records(&sandbox));
    assert!(texts.iter().all(|text| !text.is_empty()), "no page is blank");
    assert_eq!(records.len(), 5 * game_count());
    for (index, record) in records.iter().enumerate() {
        let [at, page, answer] = ["number", "page", "answer_page"].map(|key| number(record, key));
        assert_eq!(at, index + 1);
        let label = texts[page - 1].split(&format!(" {at} Easy")).nth(1).unwrap();
        assert!(label.split("Answer on page ").nth(1).unwrap().starts_with(&answer.to_string()));
        let key = texts[answer - 1].split(&format!(" {at} page {page}")).nth(1).unwrap();
        if record["game"] == "pinwheel" {
            let write = |step: &Value| {
                let [row, col] = [0, 1].map(|at| step["pin"][at].as_u64().unwrap() as u8);
                format!(
                    "{}{}{}",
                    char::from(b'A' + col),
                    row + 1,
                    if step["turn"] == "cw" { '↻' } else { '↺' }
                )
            };
            let moves: String =
                record["answer"]["moves"].as_array().unwrap().iter().map(write).collect();
            assert!(key.split_once(':').unwrap().1.replace(' ', "").starts_with(&moves), "{key}");
        }
    }
    sandbox.run("verify output/books/b.jsonl").succeeds();
    assert_eq!(pdf.info("Title"), ["Test", "Book"]);
    let structure = pdf.structure();
    assert!(structure.contains("u:en-GB") && structure.contains("u:How to play Pipes"));
    assert!(structure.matches("\"/Link\"").count() >= 2 * records.len());
}

#[test]
fn cells_are_never_narrower_than_7_mm_or_12_in_large_print() {
    let sandbox = Sandbox::project("");
    for (design, least) in [("", 7.0), ("large_print = true", 12.0)] {
        build(&sandbox, design, &chapter("pipes", 24, "size = \"7x7\"")).succeeds();
        let at = number(&records(&sandbox)[0], "page");
        let page = &Pdf::open(&sandbox, "b").render(at..=at, 127)[0];
        // The longest black line across is the top of a board, less its round corners.
        let longest = |row: &[u8]| row.split(|&part| part > 40).map(|run| run.len() / 3).max();
        let pixels = page.chunks(3 * page.width() as usize).filter_map(longest).max().unwrap();
        let cell = pixels as f64 / 5.0 / 7.0;
        assert!((least * 0.98..least * 1.7).contains(&cell), "{cell} mm");
    }
}

#[test]
fn a_qr_code_on_the_page_opens_that_puzzle() {
    // What is scanned from each puzzle's page, and the addresses of the puzzles.
    let scan = |design, chapters: &str| {
        let sandbox = Sandbox::project("base_url = \"https://example.org/puzzles\"");
        build(&sandbox, design, chapters).succeeds();
        let (pdf, mut found, mut wanted) = (Pdf::open(&sandbox, "b"), String::new(), String::new());
        for record in records(&sandbox) {
            let page = number(&record, "page");
            pdf.tool(&format!("pdftoppm -r 200 -gray -singlefile -f {page} -l {page} @ page"));
            found += &sandbox
                .tool(
                    "zbarimg",
                    &["-q", "--nodbus", "--raw", "-Sdisable", "-Sqr.enable", "page.pgm"],
                )
                .out;
            let [game, code] = ["game", "code"].map(|key| record[key].as_str().unwrap());
            let address = format!("https://example.org/puzzles/{game}/play.html#{code}\n");
            // The largest code that is printed holds 192 bytes.
            if address.trim_end().len() <= 192 {
                wanted += &address;
            }
        }
        (found, wanted)
    };
    let (found, wanted) = scan("trim = \"6x9\"", &every_game(1));
    assert_eq!(found, wanted);
    assert_eq!(scan("trim = \"a5\"\nqr = false", &chapter("pipes", 1, "")).0, "");
    assert_eq!(scan("", &chapter("pipes", 1, "size = \"22x22\"")).0, "", "its code is too long");
}

#[test]
fn a_booklet_reads_in_order_once_it_is_folded() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "booklet = true", &chapter("pipes", 3, "per_page = 1")).succeeds();
    let (pages, booklet) = (Pdf::open(&sandbox, "b").texts(), Pdf::open(&sandbox, "b-booklet"));
    booklet.tool("qpdf --check @");
    assert!((5..8).contains(&pages.len()));
    assert_eq!(booklet.info("Page size")[..3], ["839.06", "x", "595.28"]);
    let half = |x| booklet.tool(&format!("pdftotext -raw -x {x} -y 0 -W 419 -H 600 @ -"));
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for (x, order) in [(0, [8, 2, 6, 4]), (420, [1, 7, 3, 5])] {
        let found: Vec<_> = half(x).split_terminator('\u{c}').map(words).collect();
        assert_eq!(found, order.map(|page| pages.get(page - 1).cloned().unwrap_or_default()));
    }
}

#[test]
fn answers_can_be_a_file_of_their_own() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "separate_answers = true", &chapter("pipes", 3, "")).succeeds();
    assert!(!Pdf::open(&sandbox, "b").texts().concat().contains("Answer"));
    let answers = Pdf::open(&sandbox, "b-answers").texts();
    for record in records(&sandbox) {
        let key = format!("{} page {}", record["number"], record["page"]);
        assert!(answers[number(&record, "answer_page") - 1].contains(&key));
    }
}

#[test]
fn every_language_sets_every_game() {
    let sandbox = Sandbox::project("");
    for (language, answers) in [("es", "Soluciones"), ("fr", "Solutions"), ("de", "Lösungen")] {
        let design = format!("language = {language:?}\nprinter = \"kdp\"\ntrim = \"5x8\"");
        // The built-in word searches are in English alone.
        let chapters = every_game(1).replace(&chapter("wordsearch", 1, ""), "");
        build(&sandbox, &design, &chapters).succeeds();
        let text = Pdf::open(&sandbox, "b").texts().concat();
        assert!(!text.contains("screwdriver"), "the lesson's tiles are in {language}");
        assert!(text.contains(answers) && !text.contains("book."), "{language}");
    }
}
