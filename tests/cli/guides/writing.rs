//! What a page's text becomes: nothing of it dropped or altered, and the aids to reading it.

use super::project;
use crate::html::Page;
use crate::sandbox::Sandbox;

fn page_of(text: &str) -> Page {
    let sandbox = project();
    sandbox.write("content/a.md", text).run("build").succeeds();
    sandbox.assert_site_is_whole();
    sandbox.page("a.html")
}

fn description_of(text: &str) -> String {
    page_of(text).values("[name=description]", "content").remove(0)
}

#[test]
fn only_an_anchor_is_taken_from_the_end_of_a_heading() {
    let page = page_of(
        "Text\n\n## Cells {1, 2, 3}\n## Set {a}\n## *Own* one {#a_b_c}\n## Inks {#fff, #000}\n\
         ## Shown \\{#no}\n## `{#code}`\n\nLined {#lined .wide}\n---",
    );
    let headings = [
        "Cells {1, 2, 3}",
        "Set {a}",
        "Own one",
        "Inks {#fff, #000}",
        "Shown {#no}",
        "{#code}",
        "Lined",
    ];
    assert_eq!(page.texts("article h2"), headings);
    assert_eq!(page.values("article h2", "id")[2], "a_b_c");
    assert_eq!(page.values("h2.wide", "id"), ["lined"]);
}

#[test]
fn a_summary_is_whole_or_says_that_it_is_not() {
    assert_eq!(
        description_of("Turn ![the pipe](https://example.org/p.png) once,<br>then stop."),
        "Turn once, then stop."
    );
    assert_eq!(description_of("[^n]: A note.\n\nThe text.[^n]"), "The text.");
    let russian = "слово ".repeat(30);
    assert_eq!(description_of(&russian), russian.trim());
    assert_eq!(description_of(&"word\n".repeat(41)), "word ".repeat(40).trim().to_owned() + "…");
    assert_eq!(description_of(&format!("A {}", "字".repeat(300))).chars().count(), 201);
}

#[test]
fn values_in_front_matter_stay_as_typed() {
    let page = page_of("---\ntitle: Devlog #3\ntags: [1.10, No, 007, 1e3, null] # why\n---");
    assert_eq!(page.texts("h1"), ["Devlog #3"]);
    assert_eq!(page.texts(".byline a"), ["1.10", "No", "007", "1e3", "null"]);
    let page = page_of("+++\ntitle = 1_000\ntags = [0x10, 1.50, +1]\n+++");
    assert_eq!(page.texts("h1, .byline a"), ["1_000", "0x10", "1.50", "+1"]);
}

#[test]
fn text_that_markdown_would_drop_is_an_error() {
    for (text, part) in [
        ("| a |\n|---|\n| b | c |", "more cells"),
        ("---\n\ntitle: !important\n---", "needs quotes"),
    ] {
        project().write("content/a.md", text).run("check").fails(&["a.md:", part]);
    }
}

#[test]
fn times_compare_as_times_in_the_projects_zone() {
    let sandbox = Sandbox::project("games = []\ntimezone = \"Australia/Sydney\"");
    for (name, date) in [
        ("first", "2027-01-02 9:00"),
        ("second", "2027-01-02 10:00"),
        ("third", "2027-01-01T23:30:00Z"),
        ("fourth", "2027-01-02 1:00 pm"),
        ("tomorrow", "2027-01-02T14:00:00Z"),
    ] {
        sandbox.write(&format!("content/log/{name}.md"), format!("---\ndate: {date}\n---"));
    }
    sandbox.run("build --date 2027-01-02").succeeds();
    assert_eq!(
        sandbox.page("log/index.html").texts(".entries a"),
        ["Fourth", "Third", "Second", "First"]
    );
}

#[test]
fn footnotes_come_last_in_order_of_use_with_links_back() {
    let page = page_of(
        "One[^x] two[^y] again[^X].\n\n[^z]: Unused.\n\n[^y]: Second.[^w]\n\n[^w]: Third.\n\n\
         [^x]: First.\n[^Z]: Twice.\n\n## Later\n\nMore.",
    );
    assert_eq!(
        page.texts(".footnotes li p"),
        ["First.", "Second.3", "Third.", "Unused.", "Twice."]
    );
    assert_eq!(page.texts("h2 ~ .footnotes").len(), 1);
    assert_eq!(page.texts(".footnote-reference"), ["1", "2", "1", "3"]);
    let uses = page.values(".footnote-reference", "id");
    assert_eq!(
        page.values("#fn-x .back", "href"),
        [format!("#{}", uses[0]), format!("#{}", uses[2])]
    );
}

#[test]
fn a_long_page_has_a_table_of_contents() {
    let text = "# Title\n\nOpening.\n\n## One\n### <i>Within</i> & more\n#### Deep\n## Two";
    let page = page_of(text);
    assert_eq!(page.values(".contents a", "href"), ["#one", "#within-more", "#two"]);
    assert_eq!(page.texts(".contents li li"), ["Within & more"]);
    assert_eq!(page_of(&format!("---\ntoc: false\n---\n{text}")).texts(".contents"), [""; 0]);
    assert_eq!(page_of("## One").texts(".contents"), [""; 0]);
    assert_eq!(page_of("+++\nextra.toc = true\n+++\n## One").texts(".contents a"), ["One"]);
}

#[test]
fn maths_is_set_only_where_it_is_asked_for() {
    let text = "Count $a*b*c < \\{1\\}$ for $5 or $6.\n\n$$\\frac{1}{2}$$";
    assert_eq!(page_of(text).texts("math"), [""; 0]);
    let page = page_of(&format!("---\nmaths: true\n---\n{text}"));
    assert_eq!(page.texts("math"), ["a∗b∗c<{1}", "12"]);
    assert_eq!(page.texts("math[display=block] mfrac mn"), ["1", "2"]);
    assert!(page.texts("article > p")[0].ends_with("for $5 or $6."));
    let sandbox = Sandbox::project("games = []\nmaths = true");
    sandbox.write("content/a.md", "Text\n\n$\\nonsense$").run("check").fails(&["a.md:3", "maths"]);
}

#[test]
fn a_callout_has_its_title_in_the_sites_language() {
    let sandbox = Sandbox::project("games = []\nlanguage = \"de\"");
    sandbox.write("content/a.md", "> [!TIP]\n> Ecken zuerst.").run("build").succeeds();
    assert_eq!(sandbox.page("a.html").texts(".callout.tip p"), ["Tipp", "Ecken zuerst."]);
}

#[test]
fn code_has_colours_line_numbers_and_marked_lines() {
    for language in ["csharp", "gdscript"] {
        let page = page_of(&format!("```{language}\nreturn \"a\"\n```"));
        assert_eq!(page.texts("pre .keyword, pre .string"), ["return", "\"a\""], "{language}");
    }
    for info in [
        "c,linenos,linenostart=9,hl_lines=1 3-4",
        "c {linenos=table,hl_lines=[1,\"3-4\"],linenostart=9}",
    ] {
        let code = "/* a\nb */\nc\nd\n";
        let page = page_of(&format!("```{info}\n{code}```"));
        assert_eq!(page.values("pre .line", "data-line"), ["9", "10", "11", "12"]);
        assert_eq!(page.texts("pre mark"), ["/* a\n", "c\n", "d\n"]);
        assert_eq!(page.texts("pre"), [code]);
    }
}

#[test]
fn pictures_have_their_sizes_and_nothing_has_a_style_of_its_own() {
    let sandbox = project();
    sandbox.write(
        "content/p.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>"#,
    );
    image::RgbImage::new(7, 5).save(sandbox.path("content/p.png")).unwrap();
    sandbox.write("content/a.md", "![a *b*](p.png) ![](p.svg)\n\n| a | b |\n|:-:|--:|\n| c | d |");
    sandbox.run("build").succeeds();
    let page = sandbox.page("a.html");
    assert_eq!(
        [page.values("article img", "width"), page.values("article img", "height")],
        [["7", "30"], ["5", "20"]]
    );
    assert_eq!(page.values("article img", "alt"), ["a b", ""]);
    assert_eq!(page.texts(".centre, td.right"), ["a", "c", "d"]);
    assert_eq!(page.texts("article [style]"), [""; 0]);
}

#[test]
fn a_title_keeps_what_its_heading_holds() {
    let page = page_of("# The `<b>` [tag](https://example.org/)[^n]\n\nText.\n\n[^n]: Note.");
    assert_eq!(page.texts("h1 code, h1 a"), ["<b>", "tag", "1"]);
    assert_eq!(page.texts("title"), ["The <b> tag · Test"]);
}

#[test]
fn a_post_leads_to_the_ones_before_and_after_it_in_its_folder() {
    let sandbox = project();
    for name in
        ["log/2020-01-01-a", "news/2020-01-02-b", "log/2020/2020-01-03-c", "log/2020-01-04-d"]
    {
        sandbox.write(&format!("content/{name}.md"), "Text");
    }
    sandbox.run("build").succeeds();
    let links = sandbox.page("log/2020/2020-01-03-c.html").values("[rel=prev], [rel=next]", "href");
    assert_eq!(links, ["../2020-01-01-a.html", "../2020-01-04-d.html"]);
}

#[test]
fn a_nul_in_a_page_is_replaced_and_loses_no_text() {
    let sandbox = project();
    sandbox.write("content/a.md", "One \u{0}0\u{0} two [three](#top)").run("build").succeeds();
    assert_eq!(
        sandbox.page("a.html").texts("article p:not(.byline)"),
        ["One \u{fffd}0\u{fffd} two three"]
    );
}
