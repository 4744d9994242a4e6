//! Files as people really save them, text that stays text, and the stated limits.

use crate::guides::embed;
use crate::sandbox::Sandbox;

const CONFIG: &str = "title = \"T\"\nseed = 7\n[[collection]]\ngame = \"pipes\"\ndifficulty = \"hard\"\n\
                      size = \"10x10\"\ncount = 1\n[daily]\nstart = 2027-01-01\ndays = 2\ngames = [\"pipes\"]\n";
const BOOK: &str = "title = \"B\"\nblurb = '''\nTwo\nlines'''\n[[chapter]]\ngame = \"pipes\"\ncount = 1\nper_page = 1\n";

#[test]
fn every_way_of_saving_and_typing_gives_the_same_output() {
    let page = format!(
        "+++\ntitle = \"P\"\ndate = 2027-01-01\n+++\nText\n{}",
        embed("game = \"pipes\"\nseed = 7")
    );
    let build = |respell: &dyn Fn(&str) -> String| {
        let sandbox = Sandbox::new();
        for (name, text) in [
            ("puzzlefolio.toml", CONFIG),
            ("content/é p.md", &page),
            ("content/books/b.toml", BOOK),
        ] {
            sandbox.write(name, respell(text));
        }
        sandbox.run("build --date 2027-01-01").succeeds();
        let outputs = ["output/site", "output/books"].map(|folder| sandbox.files(folder));
        (outputs, sandbox.read("puzzlefolio.lock"))
    };
    let clean = build(&str::to_owned);
    assert!(clean == build(&|text| format!("\u{feff}\r\n{}", text.replace('\n', "\r\n"))));
    for pairs in [
        &[
            ("+++\n", "+++ \n"),
            ("\"pipes\"", "\"Pipes\""),
            ("\"hard\"", "\"HARD\""),
            ("10x10", "10X10"),
        ][..],
        &[
            ("10x10", "10 × 10"),
            ("= 7", "= \"7\""),
            ("= 2027-01-01", "= \"2027-01-01\""),
            ("count = 1", "Count = \"1\""),
        ],
        &[
            ("= 2027-01-01", "= \"2027/1/1\""),
            ("per_page", "per-page"),
            ("[\"pipes\"]", "\"pipes\""),
        ],
        &[(
            "+++\ntitle = \"P\"\ndate = 2027-01-01\n+++",
            "--- \ntitle: P\n\ndate: 2027-01-01T00:00:00Z\n---",
        )],
    ] {
        let respell = |text: &str| {
            pairs.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
        };
        assert!(clean == build(&respell), "{pairs:?}");
    }
}

#[test]
fn bytes_that_are_not_utf8_get_the_file_the_line_and_the_cure() {
    for name in ["puzzlefolio.toml", "content/a.md", "content/books/b.toml", "styles/a.css"] {
        let sandbox = Sandbox::project("");
        sandbox.write(name, b"\ntitle = \"Caf\xe9\"").run("build").fails(&[
            &format!("{name}:2"),
            "not UTF-8",
            "save",
        ]);
    }
}

#[test]
fn all_faults_come_together() {
    let sandbox = Sandbox::project(
        "titel = \"x\"\n[[collection]]\ngame = \"pipe\"\ncount = 0\n[[collection]]\ngame = \"twinline\"\nsize = \"7x7\"",
    );
    sandbox
        .write("content/a.md", "+++\ndate = \"soon\"\n+++")
        .write("content/books/b.toml", "title = \"B\"");
    let parts = [
        "toml:3:",
        "did you mean \"title\"?",
        "toml:5:",
        "toml:6:",
        "`count` is missing",
        "toml:9:",
        "a.md:2:",
        "no chapter",
    ];
    sandbox.run("build").fails(&parts);
    assert!(!sandbox.has("output"));
}

#[test]
fn an_introduction_in_another_kind_of_file_is_not_printed_as_its_name() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", format!("intro = \"notes.docx\"\n{BOOK}"));
    sandbox.run("book b.toml").fails(&["b.toml:1", "not a Markdown file"]);
}

#[test]
fn text_stays_text() {
    let text = r#"<b>A & "B"</b> </script> ]]> 'C' {0}"#;
    let sandbox = Sandbox::new();
    let quoted = toml::Value::from(text);
    sandbox.write(
        "puzzlefolio.toml",
        format!("title = {quoted}\nbase_url = \"https://example.org\"\n[words]\nplay.undo = '</script>&'\n[[collection]]\ngame = \"pipes\"\ncount = 1\ntitle = {quoted}"),
    );
    let groups: String =
        (0..8).map(|g| format!("<i>{g},</script>{g},&amp;{g},\"\"\"q{g}\",<b>{g}\n")).collect();
    let board = embed(&format!("game = \"quartets\"\ngroups = \"g.csv\"\ncaption = {quoted}"));
    let matter =
        format!("title = {quoted}\ndescription = {quoted}\ntags = [{quoted}]\ndate = 2020-01-01");
    sandbox
        .write("content/g.csv", groups)
        .write("content/a.md", format!("+++\n{matter}\n+++\n{board}"));
    sandbox.run("build").succeeds();
    sandbox.assert_site_is_whole();
    let page = sandbox.page("a.html");
    for selector in ["h1", "figcaption", ".byline a", ".brand"] {
        assert_eq!(page.texts(selector), [text], "{selector}");
    }
    assert_eq!(page.values("[name=description]", "content"), [text]);
    let tiles = page.texts(".frame text").concat();
    assert!(
        ["</script>3", "&amp;3", "\"q3", "<b>3"].iter().all(|tile| tiles.contains(tile)),
        "{tiles}"
    );
    assert_eq!(sandbox.page("pipes/medium/1.html").texts("h1 .detail"), [format!("{text} 1")]);
    let feed = sandbox.read("output/site/atom.xml");
    let feed = usvg::roxmltree::Document::parse(&feed).unwrap();
    assert_eq!(
        feed.descendants().filter(|node| node.is_element() && node.text() == Some(text)).count(),
        4
    );

    sandbox.run("generate quartets --groups content/g.csv --format svg --out svg").succeeds();
    usvg::roxmltree::Document::parse(&sandbox.read("svg/quartets-1.svg")).unwrap();
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let collection = "[[collection]]\ngame = \"pipes\"\n";
    for (config, part) in [
        (format!("{collection}count = 100001"), "from 1 to 100000"),
        (format!("{collection}count = 3001\nsize = \"100x100\""), "at most 3000"),
        (format!("{collection}count = 1\nsize = \"30000x30000\""), "from 3 to 100"),
        (
            "[daily]\nstart = 2027-01-01\ngames = \"pipes\"\ndays = 99999999999".into(),
            "from 1 to 36525",
        ),
        (format!("x = {}", "[".repeat(100_000)), "not valid TOML"),
        (format!("description = \"{}\"", "x".repeat(1001)), "longer than 1000"),
    ] {
        Sandbox::project(&config).run("check").fails(&[part]);
    }
    for (page, part) in [
        (">".repeat(100_000), "nested more than 100 deep"),
        (embed("game = \"pipes\"").repeat(1001), "more than 1000 boards"),
        (format!("---\ntags: {}\n---", "[".repeat(100_000)), "YAML"),
    ] {
        Sandbox::project("").write("content/a.md", page).run("check").fails(&["a.md", part]);
    }
    let sandbox = Sandbox::project("");
    std::fs::File::create(sandbox.write("content/big.md", "").path("content/big.md"))
        .unwrap()
        .set_len(1 << 40)
        .unwrap();
    sandbox.run("check").fails(&["big.md is larger than 64 MB"]);
    let deep = format!("content/{}a.md", "a/".repeat(40));
    Sandbox::project("").write(&deep, "").run("check").fails(&["more than 32 folders deep"]);
}

#[test]
fn what_windows_and_textedit_do_to_a_file_is_named_or_read() {
    let collection =
        |list| format!("[[collection]]\ngame = 'wordsearch'\ncount = 1\nlist = {list}");
    let sandbox = Sandbox::project(&collection(r#""lists\words.txt""#));
    sandbox.write("lists/words.txt", "Pets: cat, dog, emu, yak, hen");
    sandbox.run("check").fails(&["forward slashes"]);
    sandbox.configure(&collection(r"'lists\words.txt'")).run("check").succeeds();
    sandbox.configure("offline\u{a0}= true").run("check").fails(&["no-break space"]);
    sandbox
        .write("puzzlefolio.toml", r"{\rtf1\ansi title = 1}")
        .run("check")
        .fails(&["Make Plain Text"]);
}
