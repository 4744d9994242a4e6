//! The wrap-round cover.

use super::*;

fn assert_near(found: &[f64], wanted: &[f64]) {
    assert!(
        found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 0.001),
        "{found:?}, not {wanted:?}"
    );
}

#[test]
fn the_spine_follows_the_printer_the_paper_and_the_pages() {
    let sandbox = Sandbox::project("");
    let stocks = [
        ("printer = \"kdp\"", 0.002252, 0.0),
        ("printer = \"kdp\"\npaper = \"cream\"", 0.0025, 0.0),
        ("printer = \"kdp\"\nink = \"colour\"", 0.002347, 0.0),
        ("printer = \"lulu\"", 1.0 / 444.0, 0.06),
    ];
    for (design, page, more) in stocks {
        let run = build(&sandbox, design, &thirty_pages()).succeeds();
        let spine = Pdf::open(&sandbox, "b").pages() as f64 * page + more;
        run.says(&[&format!("spine {:.2}", (spine * 100.0).floor() / 100.0)]);
        let cover = Pdf::open(&sandbox, "b-cover");
        assert_eq!(cover.pages(), 1);
        assert_near(&cover.corners("MediaBox"), &[0.0, 0.0, 12.25 + spine, 9.25]);
        assert_near(&cover.corners("TrimBox"), &[0.125, 0.125, 12.125 + spine, 9.125]);
    }
}

#[test]
fn it_bleeds_keeps_the_barcode_clear_and_has_spine_text_only_when_thick() {
    let sandbox = Sandbox::project("");
    let design = "printer = \"kdp\"\nauthor = \"Puzzlefolio\"\nblurb = \"Pipes <b>&</b> more.\"";
    for (count, titles) in [(26, 1), (110, 2)] {
        build(&sandbox, design, &chapter("pipes", count, "per_page = 1")).succeeds();
        let cover = Pdf::open(&sandbox, "b-cover");
        cover.assert_printable();
        let text = &cover.texts()[0];
        assert!(text.contains("Pipes <b>&</b> more."), "{text}");
        assert_eq!(text.matches("Test Book").count(), titles, "{text}");
        // The page may end part of the way through its last pixel.
        assert!(
            cover.margins(1..=1)[0]
                .unwrap()
                .iter()
                .all(|&white| white <= 1.0 / f64::from(pdf::DPI))
        );
        let picture = &cover.render(1..=1, 40)[0];
        let white = |x, y| picture.get_pixel(x, y).0 == [255; 3];
        // From 3.875 to 5.875 inches across, and from 7.675 to 8.875 down.
        assert!((156..234).all(|x| (308..354).all(|y| white(x, y))));
        assert!(!white(152, 330) && !white(238, 330));
    }
}

#[test]
fn an_authors_picture_needs_300_dpi_and_a_blurb_must_fit() {
    let sandbox = Sandbox::project("");
    let design = "printer = \"kdp\"\ntrim = \"4x6\"\ncover = \"c.png\"";
    sandbox.write("content/books/c.png", png(400, 600));
    build(&sandbox, design, &thirty_pages()).fails(&[
        "c.png has 96 dpi",
        "1250 pixels",
        "b.toml:4",
    ]);
    sandbox.write("content/books/c.png", png(1250, 1875));
    build(&sandbox, design, &thirty_pages()).succeeds();
    let picture = &Pdf::open(&sandbox, "b-cover").render(1..=1, 20)[0];
    for (x, wanted) in [(100, [200, 0, 0]), (150, [255; 3])] {
        let found = picture.get_pixel(x, 100).0;
        assert!(found.into_iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 1), "{found:?}");
    }
    let wordy = format!("printer = \"kdp\"\nblurb = \"{}\"", "Very long. ".repeat(900));
    build(&sandbox, &wordy, &thirty_pages()).fails(&["the blurb does not fit", "b.toml:3"]);
}

#[test]
fn a_board_of_words_keeps_them_on_the_cover() {
    let sandbox = Sandbox::project("");
    let group = |at| format!("Set{at},tile{at}a,tile{at}b,tile{at}c,tile{at}d\n");
    sandbox.write("content/books/w.csv", String::from_iter((0..8).map(group)));
    let words = chapter("quartets", 16, "groups = \"w.csv\"\nper_page = 1");
    build(&sandbox, "printer = \"kdp\"\ntrim = \"5x8\"", &words).succeeds();
    let cover = Pdf::open(&sandbox, "b-cover");
    cover.assert_printable();
    assert!(cover.texts()[0].contains("tile3"));
}
