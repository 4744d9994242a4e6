//! What the author gave is printed as it was given, or else refused; and nothing is written over it.

use super::*;
use base64::prelude::{BASE64_STANDARD, Engine};

fn intro_text(sandbox: &Sandbox, design: &str, markdown: &str) -> String {
    build_intro(sandbox, design, markdown).succeeds();
    Pdf::open(sandbox, "b").texts()[2].clone()
}

#[test]
fn nothing_in_markdown_is_dropped() {
    let sandbox = Sandbox::project("");
    let cases = [
        ("<!-- a\n\nb --> Kept.", "Kept."),
        ("<!-- a -->One<!-- b -->\ntwo", "One two"),
        ("[Write](mailto:a@example.org)", "Write (a@example.org)"),
        ("3.\n4. - inner\n5. [x] done", "3. 4. • inner 5. ☑ done"),
        ("[^b]: Second.\n\nA[^a] b[^b]\n\n[^a]: First.", "1. First. 2. Second."),
        ("> [!TIP]\n> Start small.", "Tip Start small."),
    ];
    for (markdown, wanted) in cases {
        let text = intro_text(&sandbox, "", markdown);
        assert!(text.contains(wanted), "{text}");
    }
    build_intro(&sandbox, "", "One\n\n<!-- open\n\nTwo").fails(&["never closed", "i.md:3"]);
}

#[test]
fn hebrew_runs_from_right_to_left_across_spaces_and_emphasis() {
    let sandbox = Sandbox::project("");
    build_intro(&sandbox, "", "אאא **בבב** גגג\n\nSee דדד ההה now").succeeds();
    let boxes = Pdf::open(&sandbox, "b").tool("pdftotext -bbox -f 3 -l 3 @ -");
    let left_of = |word: &str| -> f32 {
        let line = boxes.lines().find(|line| line.contains(&format!(">{word}<"))).unwrap();
        line.split('"').nth(1).unwrap().parse().unwrap()
    };
    assert!(["גגג", "בבב", "אאא"].map(left_of).is_sorted());
    assert!(["See", "ההה", "דדד", "now"].map(left_of).is_sorted());
}

#[test]
fn a_photo_inside_an_svg_needs_300_dpi_too() {
    let sandbox = Sandbox::project("");
    let print = |pixels| {
        let data = BASE64_STANDARD.encode(png(pixels, pixels / 10));
        let image = format!("<image href='data:image/png;base64,{data}' width='10' height='1'/>");
        let svg =
            format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 1'>{image}</svg>");
        build_intro(sandbox.write("content/books/s.svg", svg), "printer = \"kdp\"", "![](s.svg)")
    };
    print(60).fails(&["a photo inside the picture s.svg has 12 dpi"]);
    print(1500).succeeds();
}

/// Eight pixels by eight of one mixture of inks, which needs only each block's mean.
fn cmyk_jpeg(inks: [u8; 4]) -> Vec<u8> {
    let segment = |marker: u8, parts: &[&[u8]]| {
        let contents = parts.concat();
        [&[0xff, marker, 0, contents.len() as u8 + 2], &contents[..]].concat()
    };
    // Each table has one code, a single 0: for a mean of ten bits, and for the end of a block.
    let table = |class: u8, symbol: u8| segment(0xc4, &[&[class, 1], &[0; 15], &[symbol]]);
    let block = |ink: u8| {
        let mean = (127 - i32::from(ink)) * 8;
        assert!((512..1024).contains(&mean));
        format!("0{mean:010b}0")
    };
    let bits = inks.map(block).concat();
    let mut scan = Vec::new();
    for at in (0..bits.len()).step_by(8) {
        scan.push(u8::from_str_radix(&bits[at..at + 8], 2).unwrap());
        scan.extend((scan.last() == Some(&0xff)).then_some(0));
    }
    [
        vec![0xff, 0xd8],
        segment(0xee, &[b"Adobe", &[0, 100, 0, 0, 0, 0, 0]]),
        segment(0xdb, &[&[0], &[1; 64]]),
        segment(0xc0, &[&[8, 0, 8, 0, 8, 4], &[1, 17, 0, 2, 17, 0, 3, 17, 0, 4, 17, 0]]),
        table(0x00, 10),
        table(0x10, 0),
        segment(0xda, &[&[4, 1, 0, 2, 0, 3, 0, 4, 0], &[0, 63, 0]]),
        scan,
        vec![0xff, 0xd9],
    ]
    .concat()
}

#[test]
fn a_press_grey_stays_grey_and_reaches_a_cmyk_press_as_it_is() {
    let (sandbox, inks) = (Sandbox::project(""), [62, 46, 46, 10]);
    sandbox.write("content/books/p.jpg", cmyk_jpeg(inks));
    let picture = |design: &str| {
        build_intro(&sandbox, &format!("ink = \"colour\"\n{design}"), "![](p.jpg)").succeeds();
        let document = lopdf::Document::load(sandbox.path("output/books/b.pdf")).unwrap();
        let mut streams = document.objects.values().filter_map(|object| object.as_stream().ok());
        streams.find(|stream| stream.dict.has(b"Width")).unwrap().clone()
    };
    let shown = image::load_from_memory(&picture("").content).unwrap().into_rgb8()[(0, 0)].0;
    assert!(shown.iter().max().unwrap() - shown.iter().min().unwrap() <= 10, "{shown:?}");
    let printed = picture("printer = \"ingram\"\nspine = 0.1").decompressed_content().unwrap();
    assert_eq!(printed[..4], inks);
}

#[test]
fn a_png_refuses_a_character_that_no_font_has() {
    let sandbox = Sandbox::new();
    sandbox.write("g.csv", "A,猫,a2,a3,a4\nB,b1,b2,b3,b4\nC,c1,c2,c3,c4\nD,d1,d2,d3,d4\n");
    sandbox
        .run("generate quartets --groups g.csv --rows 4 --format png --out x")
        .fails(&["U+732B"]);
}

#[test]
fn a_font_that_forbids_embedding_is_refused() {
    let mut font = dejavu::serif::regular().to_vec();
    let entry = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[entry + 8..entry + 12].try_into().unwrap()) as usize;
    font[table + 9] = 2;
    let sandbox = Sandbox::project("");
    sandbox.write("content/books/f.ttf", font);
    build(&sandbox, "font = \"f.ttf\"", &chapter("pipes", 1, ""))
        .fails(&["forbids embedding", "b.toml:2"]);
}

#[test]
fn a_typed_spine_must_suit_the_page_count() {
    let (sandbox, ingram) = (Sandbox::project(""), "printer = \"ingram\"\nspine =");
    for spine in [0.02, 0.6] {
        build(&sandbox, &format!("{ingram} {spine}"), &thirty_pages())
            .fails(&["cannot be right", "b.toml:3"]);
    }
    let run = build(&sandbox, &format!("{ingram} 0.09"), &thirty_pages()).succeeds();
    let pages = Pdf::open(&sandbox, "b").pages();
    run.says(&[&format!("add pages = {pages}")]);
    let design = format!("{ingram} 0.09\npages = {pages}");
    build(&sandbox, &design, &thirty_pages()).succeeds();
    build(&sandbox, &design, &chapter("pipes", 30, "per_page = 1"))
        .fails(&["was made for", "b.toml:4"]);
}

#[test]
fn a_spine_is_lettered_by_its_ink_whatever_the_font() {
    let sandbox = Sandbox::project("");
    sandbox.write("content/books/f.ttf", dejavu::serif::bold());
    let design = "title = \"ỄÇ Pipes\"\nprinter = \"kdp\"\nfont = \"f.ttf\"";
    build(&sandbox, design, &chapter("pipes", 100, "per_page = 1")).succeeds();
    assert_eq!(Pdf::open(&sandbox, "b-cover").texts()[0].matches("ỄÇ Pipes").count(), 2);
}

#[test]
fn a_book_far_too_long_is_refused_before_its_puzzles_are_made() {
    let sandbox = Sandbox::project("");
    // There are not this many boards of that size, so making them would fail in another way.
    let chapter = chapter("pipes", 90_000, "size = \"3x3\"");
    build(&sandbox, "printer = \"kdp\"", &chapter).fails(&["would have over", "24 to 828"]);
    sandbox.run("build").fails(&["would have over"]);
}

#[test]
fn a_book_writes_over_no_input_and_leaves_no_old_cover() {
    let sandbox = Sandbox::new();
    let codes = sandbox.run("generate pipes --count 2 --format json").succeeds().out;
    sandbox
        .write("best.jsonl", &codes)
        .write("best.toml", "title = \"B\"\n[[chapter]]\ncodes = \"best.jsonl\"");
    sandbox.run("book best.toml").fails(&["best.jsonl"]);
    assert_eq!(sandbox.read("best.jsonl"), codes);

    let sandbox = Sandbox::project("");
    build(&sandbox, "printer = \"kdp\"", &thirty_pages()).succeeds();
    build(&sandbox, "", &thirty_pages()).succeeds();
    assert!(!sandbox.has("output/books/b-cover.pdf"));
}

#[test]
fn loose_books_of_one_name_share_no_puzzle() {
    let sandbox = Sandbox::project("");
    let made = ["a", "b"].map(|folder| {
        sandbox.write(
            &format!("{folder}/v.toml"),
            format!("title = \"V\"\n{}", chapter("pipes", 1, "")),
        );
        sandbox.run(&format!("book {folder}/v.toml --out output/books/b.pdf")).succeeds();
        records(&sandbox)[0]["code"].clone()
    });
    assert_ne!(made[0], made[1]);
}
