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
        let found = picture.get_pixel(x, 70).0;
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

#[test]
fn the_barcode_reads_back_as_the_isbn() {
    let sandbox = Sandbox::project("");
    for isbn in ["978-0-306-40615-7", "0-306-40615-2"] {
        build(&sandbox, &format!("printer = \"lulu\"\nisbn = {isbn:?}"), &thirty_pages())
            .succeeds();
        Pdf::open(&sandbox, "b-cover").tool("pdftoppm -r 200 -gray -singlefile @ cover");
        let read = sandbox.tool("zbarimg", &["-q", "--nodbus", "--raw", "cover.pgm"]).out;
        assert_eq!(read.trim(), "9780306406157");
    }
}

#[test]
fn a_hardcover_has_the_size_that_kdp_calculates() {
    let (sandbox, design) = (Sandbox::project(""), "printer = \"kdp\"\nbinding = \"hardcover\"");
    build(&sandbox, design, &chapter("pipes", 80, "per_page = 1")).succeeds();
    // Its calculator gives 14.025 by 10.417 for 116 pages.
    let thinner = (116.0 - Pdf::open(&sandbox, "b").pages() as f64) * 0.002252;
    let sheet = Pdf::open(&sandbox, "b-cover").corners("MediaBox");
    assert_near(&sheet, &[0.0, 0.0, 14.025 - thinner, 10.417]);
    build(&sandbox, design, &thirty_pages()).fails(&["75 to 550"]);
    build(&sandbox, &format!("{design}\ntrim = \"5x8\""), &thirty_pages())
        .fails(&["no hardcover of 5x8"]);
}

#[test]
fn every_style_shows_the_count_the_volume_and_the_badge_at_every_shape_of_trim() {
    let sandbox = Sandbox::project("");
    for style in ["cards", "band", "frame", "burst"] {
        for trim in ["4x6", "8.25x6", "8.5x11"] {
            let design = format!(
                "title = \"Quiet\\nPipes\"\nprinter = \"kdp\"\ntrim = {trim:?}\ncover_style = {style:?}\n\
                 volume = 7\nbadge = \"Gentle\"\nauthor = \"Corner Puzzles\"\nback_text = false\n\
                 blurb = \"- one\\n- *two*\""
            );
            build(&sandbox, &design, &thirty_pages())
                .succeeds()
                .says(&["spine is left blank", "80"]);
            let text = &Pdf::open(&sandbox, "b-cover").texts()[0];
            for words in ["26 PUZZLES", "VOLUME 7", "Gentle", "• one • two"] {
                assert!(
                    text.replace(' ', "").contains(&words.replace(' ', ""))
                        && !text.contains("with answers"),
                    "{style} {trim}: {text}"
                );
            }
        }
    }
}

#[test]
fn a_picture_of_the_whole_cover_is_a_wrap_and_is_never_cropped_to_a_front() {
    let sandbox = Sandbox::project("");
    let print = |key: &str, width: f32| {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} 9.25'><rect width='20' height='10' fill='red'/></svg>"
        );
        sandbox.write("content/books/w.svg", svg);
        build(
            &sandbox,
            &format!("title = \"T\"\nprinter = \"kdp\"\n{key} = \"w.svg\"\ncover_title = false"),
            &thirty_pages(),
        )
    };
    print("cover", 12.33).fails(&["`cover_wrap`", "b.toml:3"]);
    print("cover_wrap", 13.0).fails(&["not the shape", "b.toml:3"]);
    print("cover_wrap", 12.33).succeeds();
    let picture = &Pdf::open(&sandbox, "b-cover").render(1..=1, 10)[0];
    assert!((1..122).all(|x| (1..91).all(|y| picture[(x, y)].0 == [255, 0, 0])));
}
