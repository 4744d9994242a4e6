//! An author's templates in `theme/`.

use super::collection;
use crate::sandbox::Sandbox;

const AWKWARD: &str = "<b> & \"it's\" </b>";

fn project() -> Sandbox {
    let games =
        ["pipes", "twinline", "pinwheel", "polypivot"].map(|game| collection(game, "count = 2"));
    let sandbox = Sandbox::project(&format!(
        "description = {AWKWARD:?}\n[daily]\nstart = 2020-01-01\ndays = 2\ngames = [\"pipes\"]\n{}",
        games.concat()
    ));
    for day in 1..=3 {
        let matter = format!(
            "title = {AWKWARD:?}\ndate = 2020-01-0{day}\ntags = [\"a&b\"]\nauthor = \"Al\""
        );
        let page = format!("+++\n{matter}\n[extra]\nmood = {AWKWARD:?}\n+++\nText {{{{ 1 + 1 }}}}");
        sandbox.write(&format!("content/log/{day}.md"), page);
    }
    sandbox.write("content/about.md", "About").write("content/index.md", "Welcome");
    sandbox
}

#[test]
fn unchanged_copies_of_the_templates_give_the_same_bytes_and_are_never_overwritten() {
    let sandbox = project();
    sandbox.run("build").succeeds();
    sandbox.run("theme").succeeds();
    let names: Vec<_> = sandbox.files("theme").into_keys().collect();
    assert_eq!(names, ["article.html", "home.html", "layout.html", "list.html"]);
    sandbox.run("build").succeeds().says(&["wrote 0 files"]);

    sandbox.edit("theme/layout.html", "<footer>", "<footer id=\"own\">");
    sandbox.run("theme").succeeds().says(&["kept your"]);
    sandbox.run("build").succeeds();
    assert_eq!(sandbox.page("pipes/easy/1.html").texts("#own").len(), 1);
}

#[test]
fn text_stays_text_and_extra_front_matter_can_be_asked_for() {
    let sandbox = project();
    let article = "<h1>{{ title }}</h1>{% if page.extra.mood %}<i title='{{ page.extra.mood }}'>{{ page.extra.mood }}</i>{% endif %}{% include \"box.html\" %}{{ content|safe }}";
    sandbox
        .write("theme/article.html", article)
        .write("theme/box.html", "<u>{{ site.description }}</u>");
    sandbox.run("build").succeeds();
    let page = sandbox.page("log/1.html");
    assert_eq!(page.texts("main :is(h1, i, u)"), [AWKWARD; 3]);
    assert_eq!(page.values("i", "title"), [AWKWARD]);
    assert_eq!(page.texts("main p"), ["Text {{ 1 + 1 }}"]);
    assert!(sandbox.page("about.html").texts("i").is_empty());
}

#[test]
fn a_template_places_boards_and_its_page_then_loads_the_shell() {
    let sandbox = project();
    sandbox
        .write("theme/list.html", "{{ board(\"pipes/daily\") }}{{ board(\"twinline/easy/2\") }}");
    sandbox.run("build --date 2020-01-02").succeeds();
    sandbox.assert_site_is_whole();
    let codes = ["pipes/daily/2020-01-02.html", "twinline/easy/2.html"]
        .map(|page| sandbox.page(page).code());
    assert_eq!(sandbox.page("log/index.html").values(".board", "data-puzzle"), codes);
    let is_scripted = |page| !sandbox.page(page).values("script", "src").is_empty();
    assert!(is_scripted("log/index.html") && !is_scripted("about.html"));

    sandbox.run("theme").succeeds();
    sandbox.edit("theme/layout.html", "<footer>", "<footer>{{ board(\"pipes/easy/1\") }}");
    sandbox.run("build").succeeds();
    assert!(is_scripted("about.html"));
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (mistake, cause) in [
        ("{% if title %}", "syntax error"),
        ("{{ titel }}", "does not exist"),
        ("{{ title|shout }}", "shout"),
        ("{{ words.get(\"site.fead\") }}", "did you mean \"site.feed\""),
        ("{{ board(\"pipes/easy/3\") }}", "pipes/easy/2"),
        ("{% include \"gone.html\" %}", "gone.html"),
    ] {
        let sandbox = project();
        sandbox.write("theme/home.html", format!("\u{feff}<p>é\r\n</p>\r\n{mistake}"));
        sandbox.run("check").fails(&["theme/home.html:3", cause]);
    }
    let sandbox = project();
    sandbox
        .write("theme/home.html", "{% include \"part.html\" %}")
        .write("theme/part.html", "\n{{ x }}");
    sandbox.run("check").fails(&["theme/part.html:2"]);
    project()
        .write("theme/articel.html", "")
        .run("check")
        .succeeds()
        .says(&["articel.html is not used"]);
}

#[test]
fn the_manuals_examples_build() {
    let manual = include_str!("../../../docs/themes.md");
    let sandbox = project();
    sandbox.run("theme").succeeds();
    for block in manual.split("```html\n").skip(1) {
        let (first, text) = block.split("```").next().unwrap().split_once('\n').unwrap();
        sandbox.write(first.trim_start_matches("<!-- ").trim_end_matches(" -->"), text);
    }
    sandbox.edit("content/log/2.md", "[extra]", "[extra]\nquiet = true").run("build").succeeds();
    let boxes = |page| sandbox.page(page).texts("#comments").len();
    assert_eq!(["log/1.html", "log/2.html", "about.html"].map(boxes), [1, 0, 0]);
    assert_eq!(sandbox.page("index.html").values(".board", "data-series"), ["pipes/daily"]);
}
