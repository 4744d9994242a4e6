//! Markdown pages: front matter, links, lists, what is held back, and embedded boards.

mod explaining;
mod files;
mod hand_made;
mod moving;
mod writing;

use crate::sandbox::Sandbox;
use puzzlefolio::games;

fn project() -> Sandbox {
    Sandbox::project("games = []\nbase_url = \"https://example.org/\"")
}

pub fn embed(settings: &str) -> String {
    format!("\n```puzzle\n{settings}\n```\n")
}

#[test]
fn markdown_has_tables_footnotes_anchors_and_coloured_code() {
    let sandbox = project();
    let text = "# Title\n\n## Same\n## Same\n## Own {#mine}\n\n| a |\n|---|\n| b |\n\nx[^n]\n\n[^n]: Note\n\n\
                ```toml\nkey = \"<b>\" # why\n```\n";
    sandbox.write("content/a.md", text).run("build").succeeds();
    let page = sandbox.page("a.html");
    assert_eq!(page.texts("h1"), ["Title"]);
    assert_eq!(page.values("h2", "id"), ["same", "same-1", "mine"]);
    assert_eq!(page.texts("table td"), ["b"]);
    assert_eq!(page.values(".footnote-reference a", "href"), ["#fn-n"]);
    assert_eq!(page.texts("#fn-n p"), ["Note"]);
    assert_eq!(page.texts("pre"), ["key = \"<b>\" # why\n"]);
    assert_eq!(page.texts("pre .comment")[0].trim(), "# why");
}

#[test]
fn links_are_rewritten_wherever_their_pages_end_up() {
    let sandbox = project();
    sandbox.write("content/Café notes.md", "## Top part").write("content/img/a b.png", "png");
    sandbox.write("content/g/b.md", "+++\nslug = \"Second One\"\n+++\n");
    let links = "[](<../Cafe\u{301} notes.md#top-part>) [](b.md) [](/g/) [](@/g/b.md) [](#here) <a@b.org> \
                 [](https://example.org/x.md) ![x](../img/a%20b.png)\n\n## Here";
    sandbox.write("content/g/a.md", links).run("build").succeeds();
    sandbox.assert_site_is_whole();
    let expected = "../Caf%C3%A9%20notes.html#top-part second-one.html index.html second-one.html #here \
                    mailto:a@b.org https://example.org/x.md";
    assert_eq!(sandbox.page("g/a.html").values("article p a", "href").join(" "), expected);
}

#[test]
fn broken_links_are_all_named_with_their_lines() {
    let sandbox = project();
    sandbox
        .write("content/other.md", "## Start")
        .write("content/draft.md", "---\ndraft: true\n---");
    let text = "[a](othr.md)\n\n[b](other.md#strat)\n\n[c](draft.md)\n\n![d](../puzzlefolio.toml)\n\n[e](Other.md)";
    sandbox.write("content/a.md", text).run("build").fails(&[
        "a.md:1:",
        "did you mean \"other.md\"?",
        "a.md:3:",
        "did you mean \"start\"?",
        "a.md:5:",
        "a draft",
        "a.md:7:",
        "out of the site",
        "a.md:9:",
    ]);
    assert!(!sandbox.has("output") && !sandbox.has("puzzlefolio.lock"));
}

#[test]
fn faults_in_front_matter_are_errors_with_their_lines() {
    for (text, parts) in [
        ("+++\ntitle = \"a\"\ndarft = true\n+++", ["a.md:3:", "did you mean \"draft\"?"]),
        ("---\ntitle: a\ndarft: true\n---", ["a.md:3:", "did you mean \"draft\"?"]),
        ("---\ndate: 2027-02-30\n---", ["a.md:2:", "no such date"]),
        ("+++\ndate = 2027-02-30\n+++", ["a.md:2:", "date"]),
        ("+++\ndate = \"01/02/2027\"\n+++", ["a.md:2:", "starts with its year"]),
        ("+++\n\ndraft = \"maybe\"\n+++", ["a.md:3:", "true or false"]),
        ("+++\nslug = \"../../x\"\n+++", ["a.md:2:", "not a path"]),
        ("+++\nslug = \"b\"\n+++", ["a.md:2:", "both have the address b.html"]),
        ("---\ntitle: a\ndtae: soon\n---", ["a.md:3:", "did you mean \"date\"?"]),
        ("---\ndate: 2027-01-01 25:00\n---", ["a.md:2:", "not a time of day"]),
        ("---\naliases: [../x]\n---", ["a.md:2:", "not an address"]),
        ("{\"draft\": true}", ["a.md:1:", "in JSON needs"]),
        ("+++\ndraft = true\n", ["a.md:1:", "never ends"]),
        ("---\ntitle: a: b\n---", ["a.md:2:", "YAML"]),
    ] {
        project().write("content/b.md", "b").write("content/a.md", text).run("check").fails(&parts);
    }
    let sandbox = Sandbox::project("games = \"pipes\"");
    sandbox
        .write("content/pipes/play.md", "x")
        .run("check")
        .fails(&["play.md:1", "both have the address"]);
}

#[test]
fn posts_are_listed_newest_first_by_folder_by_tag_and_in_the_feed() {
    let sandbox = project();
    for day in 1..=60 {
        let tags = if day % 2 == 0 { "[C++, How to]" } else { "[\"C#\", how-to, 2026]" };
        let text = format!(
            "---\ntitle: P{day}\ndate: 2026-{}-{}\ntags: {tags}\n---\nText.",
            1 + day / 28,
            1 + day % 28
        );
        sandbox.write(&format!("content/log/2026/p{day}.md"), text);
    }
    sandbox.write("content/log/_index.md", "# Devlog\nWelcome.").run("build").succeeds();
    sandbox.assert_site_is_whole();
    let titles = |address| sandbox.page(address).texts(".entries a");
    assert_eq!(sandbox.page("log/index.html").texts("h1"), ["Devlog"]);
    assert_eq!(
        (titles("log/index.html")[0].as_str(), titles("log/index.2.html")[9].as_str()),
        ("P60", "P1")
    );
    assert_eq!(
        sandbox.page("tags/index.html").texts(".menu a"),
        ["2026 30", "C# 30", "C++ 30", "How to 60"]
    );
    let feed = sandbox.read("output/site/atom.xml");
    let feed = usvg::roxmltree::Document::parse(&feed).unwrap();
    let ids: Vec<_> = feed
        .descendants()
        .filter(|node| node.has_tag_name("id"))
        .filter_map(|node| node.text())
        .collect();
    assert_eq!((ids.len(), ids[1]), (51, "https://example.org/log/2026/p60.html"));
}

#[test]
fn drafts_future_posts_and_what_only_they_use_are_held_back() {
    let sandbox = project();
    let groups: String = (0..8).map(|g| format!("group {g},a{g},b{g},c{g},d{g}\n")).collect();
    let board = embed("game = \"quartets\"\ngroups = \"list.csv\"");
    sandbox.write(
        "content/draft.md",
        format!("+++\ndraft = true\n+++\n![](<secret one.png>) ![](both.png){board}"),
    );
    sandbox.write("content/soon.md", "+++\ndate = 2030-01-02\n+++\n<img src=\"soon.png\">");
    sandbox
        .write("content/now.md", "![](both.png) and not soon.png")
        .write("content/list.csv", groups);
    for name in [
        "secret one.png",
        "both.png",
        "soon.png",
        "free.txt",
        ".hidden",
        "draft.md~",
        "draft.md.bak",
    ] {
        sandbox.write(&format!("content/{name}"), "x");
    }
    let published = |folder| {
        let names = sandbox
            .files(folder)
            .into_keys()
            .filter(|name| !name.contains('/') && !name.ends_with(".xml"));
        names.collect::<Vec<_>>().join(" ")
    };
    sandbox.run("build --drafts").succeeds();
    assert!(
        published("output/preview").contains("draft.html")
            && !published("output/preview").contains("csv")
    );
    assert!(!sandbox.has("puzzlefolio.lock") && !sandbox.has("output/site"));
    sandbox.run("build --date 2030-01-01").succeeds();
    assert_eq!(published("output/site"), "404.html both.png index.html now.html");
    sandbox.run("build --date 2030-01-02").succeeds();
    assert!(published("output/site").ends_with("soon.html soon.png"));
}

#[test]
fn a_folder_with_only_an_index_is_a_post_and_one_that_is_held_back_takes_its_files() {
    let sandbox = Sandbox::project("games = \"pipes\"\nbase_url = \"https://example.org/\"");
    let post =
        |more: &str| format!("---\n{more}\n---\n![x](shot.png){}", embed("game = \"pipes\""));
    for (name, text) in [
        (
            "log/am/index.md",
            post("date: 2020-01-01T08:00:00Z\ntags: x\naliases: [/old/am/, was.html]"),
        ),
        ("log/pm/index.md", post("date: 2020-01-01T20:00:00Z\nslug: evening")),
        ("log/draft/index.md", post("draft: true")),
        ("wip/_index.md", "---\ndraft: true\n---".into()),
        ("wip/page.md", "---\n---".into()),
        ("_drafts/page.md", "Text".into()),
        ("pipes/index.md", "My own words".into()),
        ("pipes/tips.md", "Text".into()),
    ] {
        sandbox.write(&format!("content/{name}"), text);
    }
    for name in ["am/shot.png", "pm/shot.png", "draft/shot.png", "draft/notes.txt"] {
        sandbox.write(&format!("content/log/{name}"), "x");
    }
    sandbox.run("build").succeeds();
    sandbox.assert_site_is_whole();
    assert_eq!(
        sandbox.page("log/index.html").values(".entries a", "href"),
        ["../log/evening/index.html", "../log/am/index.html"]
    );
    assert_eq!(sandbox.page("tags/x.html").texts(".entries a"), ["Am"]);
    assert_eq!(
        sandbox.page("old/am/index.html").values("[http-equiv]", "content"),
        ["0; url=../../log/am/index.html"]
    );
    assert!(sandbox.has("output/site/was.html"));
    assert!(sandbox.read("output/site/atom.xml").contains("https://example.org/log/pm/shot.png"));
    assert!(
        ["log/draft", "wip", "_drafts"]
            .iter()
            .all(|folder| !sandbox.has(&format!("output/site/{folder}")))
    );
    let game = sandbox.page("pipes/index.html");
    assert_eq!([game.texts(".prose p"), game.texts(".entries a")], [["My own words"], ["Tips"]]);
}

#[test]
fn a_future_post_is_checked_and_locked_before_its_day() {
    let sandbox = project();
    sandbox
        .write("content/a.md", format!("+++\ndate = 2030-01-02\n+++{}", embed("game = \"pipe\"")));
    sandbox.run("build --date 2030-01-01").fails(&["a.md:5:"]);
    sandbox.edit("content/a.md", "pipe", "pipes").run("build --date 2030-01-01").succeeds();
    sandbox.run("build --date 2030-01-02 --locked").succeeds();
    assert!(sandbox.read("puzzlefolio.lock").contains(&sandbox.page("a.html").code()));
}

#[test]
fn every_game_can_be_shown_in_every_way() {
    let sandbox = project();
    for game in games::ALL {
        let name = game.name();
        let shows = ["play", "figure", "answer", "replay"];
        let text = shows.map(|show| {
            embed(&format!("game = \"{name}\"\nseed = 7\nshow = \"{show}\"\nmark = \"B2\""))
        });
        let notation = sandbox.run(&format!("generate {name} --seed 7")).out;
        let drawn = embed(&format!("game = \"{name}\"\nboard = '''\n{notation}'''"));
        sandbox.write(&format!("content/{name}.md"), text.concat() + &drawn);
    }
    sandbox.run("build").succeeds();
    sandbox.assert_site_is_whole();
    for game in games::ALL {
        let page = sandbox.page(&format!("{}.html", game.name()));
        let code = sandbox.run(&format!("generate {} --seed 7 --format code", game.name())).out;
        assert_eq!(page.values("[data-puzzle]", "data-puzzle")[..4], [code.trim(); 4]);
        assert_eq!(page.values(".board", "data-mode"), ["play", "replay", "play"]);
        assert!(page.texts(".strip li").len() > 2);
        assert_eq!(page.values("[property='og:image']", "content").len(), 1);
        assert_eq!(
            page.values("script", "src").len(),
            2,
            "an embed's wasm waits until it is needed"
        );
    }
}

#[test]
fn only_a_figure_may_have_no_solution() {
    let sandbox = project();
    let record =
        r#"{"game":"pinwheel","board":{"rows":5,"cols":5,"dots":[[0,0]],"anchors":[[0,1]]}}"#;
    let drawing = games::read_line(record).unwrap().notation();
    let board = embed(&format!("game = \"pinwheel\"\nshow = \"play\"\nboard = '''\n{drawing}'''"));
    sandbox.write("content/a.md", board).run("build").fails(&["a.md:5:", "no solution", "figure"]);
    sandbox.edit("content/a.md", "\"play\"", "\"figure\"").run("build").succeeds();
    let loose = games::read_line(r#"{"game":"twinline","board":{"size":6,"clues":[[0,0],[2,3]]}}"#)
        .unwrap();
    sandbox.write("content/a.md", embed(&format!("code = \"{}\"", loose.code())));
    sandbox.run("build").fails(&["a.md:3:", "more than one solution"]);
}

#[test]
fn faults_in_an_embed_are_named_by_line_even_inside_a_quote() {
    for (setting, part) in [
        ("moves = \"Z9cw\"", "not a move"),
        ("mark = [\"A1\", \"Z9\"]", "\"Z9\" is not a cell"),
        ("show = \"replai\"", "did you mean \"replay\"?"),
        ("capton = \"x\"", "did you mean \"caption\"?"),
        ("pin = \"A1\"", "no pins"),
        ("size = \"2x2\"", "from 3 to 100"),
    ] {
        let quoted = embed(&format!("game = \"pipes\"\n{setting}")).replace('\n', "\n> ");
        project().write("content/a.md", quoted).run("check").fails(&["a.md:4:", part]);
    }
}

#[test]
fn mending_a_caption_or_moving_a_page_changes_no_board() {
    let sandbox = project();
    sandbox
        .write("content/a.md", embed("game = \"pipes\"\ncaption = \"Teh\""))
        .run("build")
        .succeeds();
    let code = sandbox.page("a.html").code();
    std::fs::remove_file(sandbox.path("content/a.md")).unwrap();
    sandbox
        .write("content/b.md", embed("caption = \"The\"\ngame = \"Pipes\""))
        .run("build --locked")
        .succeeds();
    assert_eq!(sandbox.page("b.html").code(), code);
}

#[test]
fn a_link_reaches_a_footnote_by_the_anchor_that_the_page_gives_it() {
    let sandbox = Sandbox::project("games = []");
    let page = |anchor| format!("# A\n\nSee[^My Note], [again](#{anchor}).\n\n[^My Note]: Here.\n");
    sandbox.write("content/a.md", page("fn-my-note")).run("build").succeeds();
    assert!(sandbox.read("output/site/a.html").contains("id=\"fn-my-note\""));
    sandbox.write("content/a.md", page("fn-My%20Note")).run("build").fails(&["a.md:3"]);
}
