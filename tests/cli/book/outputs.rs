//! Worksheets, books for tablets, and pictures.

use super::*;
use std::collections::BTreeSet;

#[test]
fn a_worksheet_has_its_instruction_and_puzzles_on_one_sheet_and_each_copy_differs() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "worksheet = true\ncopies = 3", &chapter("pipes", 2, "")).succeeds();
    let sheets = Pdf::open(&sandbox, "b").texts();
    assert_eq!(sheets.len(), 3);
    assert!(
        sheets.iter().all(|sheet| sheet.starts_with("Name Date") && sheet.contains("Draw a pipe"))
    );
    let codes: BTreeSet<_> =
        records(&sandbox).iter().map(|record| record["code"].to_string()).collect();
    assert_eq!(codes.len(), 6);
    let key = Pdf::open(&sandbox, "b-answers").texts();
    assert!(key.len() == 1 && key[0].contains("6 page 3"), "{key:?}");
    build(&sandbox, "copies = 3", &chapter("pipes", 2, "")).fails(&["without worksheet"]);
}

#[test]
fn every_game_fits_on_one_worksheet() {
    let sandbox = Sandbox::new();
    for game in puzzlefolio::games::ALL.iter().map(|game| game.name()) {
        let command =
            format!("book --game {game} -d easy --worksheet --copies 2 --out output/books/b.pdf");
        sandbox.run(&command).succeeds();
        assert_eq!(Pdf::open(&sandbox, "b").pages(), 2, "{game}");
    }
}

#[test]
fn a_tablet_gets_one_file_with_its_cover_and_links() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "printer = \"tablet\"", &chapter("pipes", 8, "")).succeeds();
    let pdf = Pdf::open(&sandbox, "b");
    assert!(!sandbox.has("output/books/b-cover.pdf") && pdf.texts()[0].contains("8 PUZZLES"));
    assert!(pdf.texts().iter().all(|text| !text.is_empty()));
    assert!(pdf.structure().matches("\"/Link\"").count() >= 16);
}

#[test]
fn exported_pages_look_like_the_pdfs() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "printer = \"kdp\"\nstyle = \"classic\"", &thirty_pages()).succeeds();
    sandbox.run(&format!("export {FILE} --out x --dpi 60 --pages 6,9-10")).succeeds();
    let files = sandbox.files("x");
    assert_eq!(files.len(), 4 * 26 + 3 + 1);
    assert!(files["puzzles/26.svg"].starts_with(b"<svg") && files.contains_key("answers/26.png"));
    let open = |name: &str| image::load_from_memory(&files[name]).unwrap().into_luma8();
    assert_eq!(open("cover-front.jpg").dimensions(), (360, 540));
    let coarse = |page: &image::GrayImage| image::imageops::thumbnail(page, 18, 27);
    for page in [6, 9] {
        let printed =
            image::imageops::grayscale(&Pdf::open(&sandbox, "b").render(page..=page, 240)[0]);
        let (printed, exported) = (coarse(&printed), coarse(&open(&format!("pages/{page}.png"))));
        let most = printed.iter().zip(exported.iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
        assert!(
            most < 16 && printed.iter().any(|&grey| grey < 225),
            "page {page} differs by {most}"
        );
    }
    sandbox.run(&format!("export {FILE} --out x --pages 99")).fails(&["page 99"]);
}

#[test]
fn generate_draws_the_paper_form_and_the_answer_at_a_resolution() {
    let sandbox = Sandbox::new();
    let drawn = |flags: &str| {
        sandbox
            .run(&format!("generate pipes --size 5x5 --seed 1 --format png --out x {flags}"))
            .succeeds();
        image::open(sandbox.path("x/pipes-1.png")).unwrap().into_luma8()
    };
    let paper = drawn("--form paper --dpi 127");
    // Five cells of 10 mm, and a little round them.
    assert!((250..280).contains(&paper.width()));
    assert!(drawn("--form paper --dpi 254").width().abs_diff(2 * paper.width()) <= 1);
    assert_ne!(drawn("--form answer --dpi 127"), paper);
    sandbox.run("generate pipes --form paper").fails(&["--format svg"]);
}

#[test]
fn a_book_replaces_its_own_files_and_never_the_authors() {
    let command = "book --game pipes -n 26 --per-page 1 --printer kdp --out x.pdf --seed";
    for name in ["x.pdf", "x-cover.pdf", "x.jsonl"] {
        let sandbox = Sandbox::new();
        sandbox.write(name, "mine").run(&format!("{command} a")).fails(&[name, "did not make it"]);
        assert_eq!(sandbox.files("").into_values().collect::<Vec<_>>(), [b"mine"]);
    }
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{command} a")).succeeds();
    let first = sandbox.read("x.jsonl");
    sandbox.run(&format!("{command} b")).succeeds();
    assert_ne!(sandbox.read("x.jsonl"), first);
}

#[test]
fn export_replaces_its_own_pictures_and_never_the_authors() {
    let sandbox = Sandbox::project("");
    build(&sandbox, "", &chapter("pipes", 1, "")).succeeds();
    let command = format!("export {FILE} --out shop --dpi 20 --pages 1");
    sandbox.run(&command).succeeds();
    sandbox.run(&command).succeeds();
    for name in ["shop/pages/1.png", "shop/puzzles/1.svg", "shop/cover-front.jpg"] {
        sandbox.write(name, "mine").run(&command).fails(&[name, "did not make it"]);
        assert_eq!(sandbox.read(name), "mine");
    }
}
