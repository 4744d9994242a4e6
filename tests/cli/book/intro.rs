//! The introduction, and the fonts.

use super::*;

#[test]
fn markdown_keeps_all_its_words() {
    let sandbox = Sandbox::project("");
    let markdown = "# Welcome\n\nA *fine* **office**, ~~no~~ `x<y` \"Ωж\" [here](https://example.org/a).[^n]\n\n\
        <!-- unseen -->\n\n7. seven\n8. eight\n   - inner\n\n> quoted\n\n---\n\n```\nlet  x\n```\n\n\
        | a | b |\n|--|--:|\n| c | d |\n\n[^n]: A note.\n";
    build_intro(&sandbox, "", markdown).succeeds();
    let texts = Pdf::open(&sandbox, "b").texts();
    assert!(texts[1].starts_with("Contents Welcome 3"), "{}", texts[1]);
    let wanted = "3 Welcome A fine office, no x<y “Ωж” here (https://example.org/a).1 7. seven \
                  8. eight • inner quoted let x a b c d 1. A note.";
    assert_eq!(texts[2], wanted);
}

#[test]
fn a_long_introduction_runs_on_without_losing_a_word() {
    let sandbox = Sandbox::project("");
    let words: Vec<_> = (0..2000).map(|at| format!("w{at}")).collect();
    let markdown: Vec<_> = words.chunks(170).map(|paragraph| paragraph.join(" ")).collect();
    build_intro(&sandbox, "printer = \"kdp\"", &markdown.join("\n\n")).succeeds();
    let text = Pdf::open(&sandbox, "b").texts().join(" ");
    let numbered = |word: &&str| word.strip_prefix('w').is_some_and(|it| it.parse::<u32>().is_ok());
    assert!(text.split(' ').filter(numbered).eq(&words));
}

#[test]
fn pictures_are_embedded_once_as_vectors_or_as_opaque_pixels_of_300_dpi() {
    let sandbox = Sandbox::project("");
    let svg = |opacity| {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 9'><path d='M0 4H90' stroke='red' stroke-width='.001' opacity='{opacity}'/></svg>"
        )
    };
    sandbox.write("content/books/flat.svg", svg(1.0)).write("content/books/hazy.svg", svg(0.5));
    sandbox.write("content/books/my photo.png", png(300, 100));
    let markdown =
        "![](flat.svg)\n\n![](hazy.svg)\n\n![a](my%20photo.png \"Seen\")\n\n![b](<my photo.png>)";
    build_intro(&sandbox, "printer = \"kdp\"", markdown).succeeds();
    let pdf = Pdf::open(&sandbox, "b");
    pdf.assert_printable();
    let structure = pdf.structure();
    assert_eq!(
        [structure.matches("\"/Form\"").count(), structure.matches("\"/Image\"").count()],
        [1, 2]
    );
    let images = pdf.tool("pdfimages -list @");
    assert_eq!(images.lines().count(), 2 + 3);
    for image in images.lines().skip(2).map(|line| line.split_whitespace().collect::<Vec<_>>()) {
        assert!(image[5] == "gray" && image[12].parse::<u32>().unwrap() >= 300, "{images}");
    }
    assert!(pdf.texts()[4].contains("Seen"));
}

#[test]
fn a_photograph_taken_sideways_is_printed_upright() {
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    // One Exif field: orientation 6, a quarter turn.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    image::ImageEncoder::set_exif_metadata(&mut encoder, exif.to_vec()).unwrap();
    encoder.encode_image(&image::RgbImage::new(60, 30)).unwrap();
    let sandbox = Sandbox::project("");
    sandbox.write("content/books/p.jpg", jpeg);
    for (design, space) in [("", "rgb"), ("printer = \"ingram\"\nspine = 0.1", "cmyk")] {
        build_intro(&sandbox, &format!("ink = \"colour\"\n{design}"), "![](p.jpg)").succeeds();
        let images = Pdf::open(&sandbox, "b").tool("pdfimages -list @");
        let image: Vec<_> = images.lines().nth(2).unwrap().split_whitespace().collect();
        assert_eq!(image[3..6], ["30", "60", space]);
    }
}

#[test]
fn every_game_can_be_embedded_in_every_way() {
    let sandbox = Sandbox::project("");
    let mut markdown = String::new();
    for game in puzzlefolio::games::ALL.iter().map(|game| game.name()) {
        for show in ["play\"", "figure\"\nmark = \"A1\"", "answer\"", "replay\""] {
            let settings =
                format!("game = {game:?}\ndifficulty = \"easy\"\nseed = 1\nshow = \"{show}");
            markdown += &format!("```puzzle\n{settings}\ncaption = \"Shown here\"\n```\n\n");
        }
    }
    build_intro(&sandbox, "printer = \"kdp\"", &markdown).succeeds();
    let pdf = Pdf::open(&sandbox, "b");
    assert!(pdf.assert_printable().colours().is_empty());
    assert_eq!(pdf.texts().concat().matches("Shown here").count(), 4 * game_count());
}

#[test]
fn faults_in_an_introduction_name_their_lines() {
    let sandbox = Sandbox::project("");
    sandbox.write("content/books/bad.png", &png(9, 9)[..20]);
    let markdown = "![](none.png)\n\n![](bad.png)\n\n![](https://example.org/a.png)\n\n数\n\n\
                    ```puzzle\ngame = \"pipes\"\nsize = \"50x50\"\n```\n";
    build_intro(&sandbox, "trim = \"a5\"", markdown).fails(&[
        "none.png",
        "i.md:1",
        "the picture bad.png",
        "i.md:3",
        "cannot fetch",
        "i.md:5",
        "U+6570",
        "i.md:7",
        "does not fit",
        "i.md:9",
    ]);
    let row = format!("| a |\n|--|\n| {} |", "word ".repeat(3000));
    build_intro(&sandbox, "", &row).fails(&["page 4: the bottom margin", "shorten"]);
}

#[test]
fn a_missing_character_is_named_and_an_authors_font_can_supply_it() {
    let sandbox = Sandbox::project("");
    let (title, puzzles) = ("title = \"Pipes 𝐀\"", chapter("pipes", 1, ""));
    build(&sandbox, title, &puzzles).fails(&["\"𝐀\" (U+1D400)", "`font`", "b.toml:1"]);
    build(&sandbox, "author = \"数\"", &chapter("pipes", 1, "title = \"独\""))
        .fails(&["U+6570", "b.toml:2", "U+72EC", "b.toml:3"]);
    sandbox.write("content/books/f.ttf", dejavu::serif::bold());
    build(&sandbox, &format!("{title}\nfont = \"f.ttf\""), &puzzles).succeeds();
    let pdf = Pdf::open(&sandbox, "b");
    assert!(pdf.tool("pdffonts @").contains("+DejaVuSerif-Bold"));
    assert!(pdf.texts()[0].starts_with("Pipes 𝐀"));
    assert!(sandbox.files("output")["books/b.pdf"].len() < 60_000, "the font is cut down");
    sandbox.write("content/books/f.ttf", "not a font");
    build(&sandbox, "font = \"f.ttf\"", &puzzles).fails(&["f.ttf is not a font", "b.toml:2"]);
}

#[test]
fn a_picture_comes_from_anywhere_in_the_project_and_from_nowhere_else() {
    let (sandbox, elsewhere) = (Sandbox::project(""), Sandbox::new());
    sandbox.write("content/art/p.png", png(9, 9));
    build_intro(&sandbox, "", "![](../art/p.png) ![](/art/p.png) ![](..\\art\\p.png)").succeeds();
    assert_eq!(Pdf::open(&sandbox, "b").tool("pdfimages -list @").lines().count(), 2 + 3);
    let folder = elsewhere.write("p.png", png(9, 9)).path("");
    let markdown = format!("![](../../../{}/p.png)", folder.file_name().unwrap().display());
    build_intro(&sandbox, "", &markdown).fails(&["outside the project", "i.md:1"]);
}

#[test]
fn an_svg_that_would_misprint_is_refused() {
    let sandbox = Sandbox::project("");
    sandbox.write("content/books/p.png", png(9, 9));
    let print = |design, inner: &str| {
        let svg =
            format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 900 90'>{inner}</svg>");
        build_intro(sandbox.write("content/books/s.svg", svg), design, "![](s.svg)")
    };
    print("", "<image href='p.png' width='9' height='9'/>")
        .fails(&["links to \"p.png\"", "i.md:1"]);
    print("", "<text y='50'>a数</text>").fails(&["U+6570", "s.svg", "i.md:1"]);
    // The column is 348 points wide, so 7 points are 18.1 of these units.
    let text = |size| format!("<text y='20' transform='scale(2)' font-size='{size}'>a</text>");
    print("printer = \"kdp\"", &text(9.2)).succeeds();
    print("printer = \"kdp\"", &text(8.8)).fails(&["s.svg has type of 6.8 pt"]);
}

#[test]
fn a_variable_font_is_refused() {
    // A static font, with a table that it can spare exchanged for one that gives it an axis.
    let mut font = dejavu::serif::regular().to_vec();
    let entry = font.windows(4).position(|tag| tag == b"gasp").unwrap();
    let header = [1u16, 0, 16, 2, 1, 20, 0, 8].map(u16::to_be_bytes).concat();
    let weights = [400 << 16, 400 << 16, 700 << 16, 256].map(u32::to_be_bytes).concat();
    let table = [&header[..], b"wght", &weights].concat();
    let place = [0, font.len() as u32, table.len() as u32].map(u32::to_be_bytes).concat();
    font[entry..entry + 16].copy_from_slice(&[&b"fvar"[..], &place].concat());
    let sandbox = Sandbox::project("");
    sandbox.write("content/books/f.ttf", [font, table].concat());
    build(&sandbox, "font = \"f.ttf\"", &chapter("pipes", 1, ""))
        .fails(&["f.ttf is a variable font", "b.toml:2"]);
}

#[test]
fn a_walkthrough_is_printed_step_by_step() {
    let sandbox = Sandbox::project("");
    let embed = "game = \"pipes\"\nsize = \"4x4\"\ndifficulty = \"easy\"\nseed = 1\n\
                 show = \"walkthrough\"\nnotes = [\"First this.\", \"Then that.\"]";
    build_intro(&sandbox, "", &format!("```puzzle\n{embed}\n```")).succeeds();
    let text = &Pdf::open(&sandbox, "b").texts()[2];
    assert!(text.contains("1. First this.") && text.contains("2. Then that."), "{text}");
}

#[test]
fn the_sites_maths_is_set_unless_a_page_turns_it_off() {
    let sandbox = Sandbox::project("maths = true");
    let set = |markdown: &str| {
        build_intro(&sandbox, "", markdown).succeeds();
        Pdf::open(&sandbox, "b").texts()[2].replace(char::is_whitespace, "")
    };
    let text = set(r"So $\frac{a+b}{2} \le \sqrt{n}\pi$, and $$\frac12 x - 3$$");
    assert!(text.ends_with("So(a+b)/2≤(√n)π,and(1/2)x−3"), "{text}");
    assert!(set("+++\nmaths = false\n+++\nSo $x$.").ends_with("So$x$."));
    build_intro(&sandbox, "", "\n$\\nonsense$").fails(&["i.md:2", "cannot read this maths"]);
}

#[test]
fn boards_with_no_text_between_them_stand_side_by_side() {
    let collection = "[[collection]]\ngame = \"pipes\"\ndifficulty = \"easy\"\ncount = 2";
    let sandbox = Sandbox::project(collection);
    let board = |number, caption| {
        format!("```puzzle\npuzzle = \"pipes/easy/{number}\"\ncaption = \"{caption}\"\n```\n\n")
    };
    let markdown = [board(1, "Left"), board(2, "Right"), "Then\n\n".into(), board(1, "Alone")];
    build_intro(&sandbox, "", &markdown.concat()).succeeds();
    let page = Pdf::open(&sandbox, "b").tool("pdftotext -layout -f 3 -l 3 @ -");
    let lines: Vec<Vec<_>> = page.lines().map(|line| line.split_whitespace().collect()).collect();
    assert!(lines.contains(&vec!["Left", "Right"]) && lines.contains(&vec!["Alone"]), "{page}");
}
