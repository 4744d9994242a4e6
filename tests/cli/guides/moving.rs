//! Pages as Zola, Hugo and Jekyll have them.

use super::project;
use crate::sandbox::Sandbox;

fn with_permalinks(setting: &str) -> Sandbox {
    Sandbox::project(&format!("games = []\nbase_url = \"https://example.org/sub/\"\n{setting}"))
}

#[test]
fn other_generators_keys_mean_what_they_meant() {
    let sandbox = project();
    let zola = "+++\ntitle = \"Zola\"\npath = \"2020/03/04/Notes-1.2\"\nauthors = [\"Ann\", \"Bo\"]\n\
                [taxonomies]\ntags = [\"a\"]\nseries = [\"b\"]\n[extra]\nmood = \"fine\"\n+++\n\
                One.\n\nTwo.\n\n<!-- more -->\n\nThree.";
    let hugo = "---\ntitle: Hugo\ndate: 2020-02-01T10:00:00+01:00\nlastmod: 2020-05-06\nimage: \"\"\n\
                categories: [c]\nsummary: In short.\nurl: /own/\nauthor:\n  name: Cy\n---\nText.";
    let jekyll = "---\nlayout: post\ntags: a d\nredirect_from: /was/\n---\nText.";
    sandbox.write("content/blog/zola.md", zola).write("content/blog/hugo.md", hugo);
    sandbox.write("content/blog/_posts/2020-01-02-from-jekyll.md", jekyll).run("build").succeeds();
    sandbox.assert_site_is_whole();
    let list = sandbox.page("blog/index.html");
    assert_eq!(list.texts(".entries a"), ["Zola", "Hugo", "From jekyll"]);
    assert_eq!(list.texts(".entries p"), ["One. Two.", "In short.", "Text."]);
    assert_eq!(
        list.values(".entries time", "datetime"),
        ["2020-03-04", "2020-02-01", "2020-01-02"]
    );
    assert_eq!(sandbox.page("tags/index.html").texts(".menu a"), ["a 2", "b 1", "c 1", "d 1"]);
    assert!(
        sandbox.page("2020/03/04/Notes-1.2/index.html").texts(".byline")[0].contains("Ann, Bo")
    );
    assert!(sandbox.page("own/index.html").texts(".byline")[0].contains("Cy"));
    assert!(sandbox.read("output/site/sitemap.xml").contains("2020-05-06"));
    assert!(
        sandbox.has("output/site/was/index.html") && !sandbox.has("output/site/2020/index.html")
    );
}

#[test]
fn one_pattern_puts_every_page_at_its_old_address() {
    let post = "---\ntitle: A Day's Work\ncategories: [News]\n---\n![](/sub/p.png) [a](/sub/about/#whats-new)";
    for (setting, file, address) in [
        (
            "permalinks = \"/:year/:month/:slug/\"",
            "blog/2020-01-02-My_post.md",
            "2020/01/my-post/index.html",
        ),
        (
            "permalinks = \"/:sections/:slug/\"",
            "blog/2020-01-02-post/index.md",
            "blog/post/index.html",
        ),
        (
            "permalinks = \"pretty\"",
            "_posts/2020-01-02-My-post.md",
            "news/2020/01/02/My-post/index.html",
        ),
        (
            "[permalinks]\nblog = \"/:year/:title/\"",
            "blog/2020-01-02.md",
            "2020/a-days-work/index.html",
        ),
        ("[permalinks]\nblog = \"/:slug/\"", "blog/post.md", "a-days-work/index.html"),
    ] {
        let sandbox = with_permalinks(setting);
        sandbox.write("content/about.md", "## What's new").write("static/p.png", "x");
        sandbox.write(&format!("content/{file}"), post).run("build").succeeds();
        sandbox.assert_site_is_whole();
        let link = sandbox.page(address).values("article p:not(.byline) a", "href").remove(0);
        assert!(link.ends_with("../about/index.html#what-s-new"), "{link}");
    }
    with_permalinks("permalinks = \"/:yaer/:slug/\"").run("check").fails(&["toml:5", "\"year\""]);
    with_permalinks("permalinks = \"/blog/\"").run("check").fails(&["many pages one address"]);
}

#[test]
fn a_link_may_start_from_the_pages_address() {
    let sandbox = with_permalinks("permalinks = \"/:sections/:slug/\"");
    sandbox.write("content/blog/a.md", "[b](../b/) [b](b.md) [tag](/categories/x/)");
    sandbox.write("content/blog/b.md", "---\ncategories: x\n---").run("build").succeeds();
    sandbox.assert_site_is_whole();
    let links = sandbox.page("blog/a/index.html").values("article p a", "href");
    let ends = ["b/index.html", "b/index.html", "tags/x.html"];
    assert!(links.len() == 3 && links.iter().zip(ends).all(|(link, end)| link.ends_with(end)));
}

#[test]
fn weights_order_a_list_and_an_unrendered_section_keeps_its_pages() {
    let sandbox = project();
    sandbox.write("content/g/_index.md", "+++\nrender = false\n+++\nUnseen");
    for (name, matter) in [("a", ""), ("b", "weight: 10"), ("c", "weight: 9")] {
        sandbox.write(&format!("content/g/{name}.md"), format!("---\n{matter}\n---"));
    }
    sandbox.run("build").succeeds();
    assert_eq!(sandbox.page("g/index.html").texts(".entries a"), ["C", "B", "A"]);
    assert!(!sandbox.read("output/site/g/index.html").contains("Unseen"));
}

#[test]
fn shortcodes_are_kept_out_of_descriptions() {
    let sandbox = project();
    let text = "{{< figure src=\"a_b_c.png\" >}}\n\n{{% tip %}} Start in `{{ a }}` corner. {{% /tip %}}\n\n\
                [home]({{site.baseurl}}/)";
    sandbox.write("content/a.md", text).run("build").succeeds();
    let description = sandbox.page("a.html").values("[name=description]", "content");
    assert_eq!(description, ["Start in {{ a }} corner."]);
}

#[test]
fn each_shortcode_draws_a_warning_and_all_unknown_keys_one() {
    let sandbox = project();
    let text = "---\nlayout: post\n---\n{{< a >}}\n\n`{{ code }}`\n\n```\n{% code %}\n```\n{% include b.html %}";
    sandbox
        .write("content/a.md", text)
        .write("content/b.md", "---\nlayout: page\ncover: {a: b}\n---");
    let run = sandbox.run("check").succeeds().says(&[
        "a.md:4:",
        "a.md:11:",
        "`cover` (1 page), `layout` (2 pages)",
    ]);
    assert_eq!(run.err.matches("warning:").count(), 3, "{}", run.err);
}

#[test]
fn a_jekyll_site_keeps_its_collections_its_capitals_and_its_clock() {
    let sandbox =
        with_permalinks("permalinks = \"/:year/:day/:title/\"\ntimezone = \"America/Lima\"");
    let late = "---\ndate: 2020-01-02 03:00 +0200\n---\n[a](/docs/Tips/) [b](/feed.xml)";
    sandbox.write("content/_posts/2020-01-02-Late.md", late);
    sandbox.write("content/_docs/Tips.md", "---\ntitle: Ten tips\ndate: 2020-01-01\n---");
    sandbox.write("content/FAQ.md", "---\ntitle: Questions\n---").run("build").succeeds();
    sandbox.assert_site_is_whole();
    for folder in ["2020/01/Late", "docs/Tips", "docs", "FAQ", "posts"] {
        assert!(sandbox.has(&format!("output/site/{folder}/index.html")), "{folder}");
    }
}

#[test]
fn jekylls_attribute_lists_give_anchors_and_are_not_text() {
    let sandbox = project();
    let text = "## 1.0 / May\n{: #v1}\n\n{: .note .info}\nSee [it](#v1){:target=\"_blank\"} and \
                [more](#more).\n{: #more }\n\nElixir says {:ok}.\n\n    {: .code}";
    let built = sandbox.write("content/a.md", text).run("build").succeeds();
    assert_eq!(built.err.matches("warning:").count(), 1, "{}", built.err);
    sandbox.assert_site_is_whole();
    let page = sandbox.page("a.html");
    assert_eq!(page.values("h2", "id"), ["v1"]);
    let paragraphs = page.texts("article p:not(.byline)");
    let paragraphs: Vec<_> = paragraphs.iter().map(|text| text.trim()).collect();
    assert_eq!(paragraphs, ["See it and more.", "Elixir says {:ok}."]);
    assert!(page.texts("pre")[0].contains("{: .code}"));
}

#[test]
fn html_under_front_matter_is_a_page() {
    let sandbox = with_permalinks("permalinks = \"pretty\"");
    let post = "---\ntitle: Old\n---\n<div>\n\n    <p>One &amp; *two*</p></div><!--more--><img src=\"/p.png\">";
    sandbox.write("content/_posts/2020-01-02-old.html", post).write("content/p.png", "x");
    sandbox.write("content/pages/index.html", "---\npermalink: /\n---\n<p>Welcome</p>");
    sandbox.write("content/pages/about.md", "Us");
    sandbox.write("content/whole.html", "<!doctype html><title>Whole</title>");
    sandbox.run("build").succeeds();
    assert_eq!(sandbox.page("2020/01/02/old/index.html").texts("article div p"), ["One & *two*"]);
    assert_eq!(sandbox.page("posts/index.html").texts(".entries p"), ["One & *two*"]);
    assert!(sandbox.read("output/site/index.html").contains("<p>Welcome</p>"));
    assert_eq!(sandbox.read("output/site/whole.html"), "<!doctype html><title>Whole</title>");
    assert!(sandbox.has("output/site/p.png"));
}

#[test]
fn a_posts_files_move_with_it_and_folders_take_the_case_of_their_pages() {
    let sandbox = with_permalinks("permalinks = \"/:sections/:slug/\"");
    sandbox.write("content/News/_index.md", "![](logo.png)").write("content/News/logo.png", "x");
    sandbox.write("content/News/2020-01-02-v0.2/index.md", "![](a.png)");
    sandbox.write("content/News/Undated_one/index.md", "![](/news/v0-2/b.png) [a](/NEWS/Other/)");
    sandbox.write("content/News/Other.md", "[a](News/Other.md)");
    for name in ["a", "b", "private"] {
        sandbox.write(&format!("content/News/2020-01-02-v0.2/{name}.png"), "x");
    }
    sandbox.run("build").succeeds().says(&["News/2020-01-02-v0.2/private.png"]);
    sandbox.assert_site_is_whole();
    let published = sandbox.files("output/site/news");
    let expected = [
        "index.html",
        "logo.png",
        "other/index.html",
        "undated-one/index.html",
        "v0-2/a.png",
        "v0-2/b.png",
        "v0-2/index.html",
    ];
    assert_eq!(published.keys().collect::<Vec<_>>(), expected);
}

#[test]
fn a_translation_lies_in_its_languages_folder() {
    let sandbox = with_permalinks("permalinks = \"/:sections/:slug/\"");
    for name in ["_index", "_index.fr", "a.en", "a.fr", "b/index", "b/index.fr", "node.js"] {
        sandbox.write(&format!("content/blog/{name}.md"), "Text");
    }
    sandbox.write("content/blog/b/index.de.md", "+++\ndraft = true\n+++").run("build").succeeds();
    sandbox.assert_site_is_whole();
    for folder in ["blog", "blog/a", "blog/b", "blog/node-js", "fr/blog", "fr/blog/a", "fr/blog/b"]
    {
        assert!(sandbox.has(&format!("output/site/{folder}/index.html")), "{folder}");
    }
    assert!(!sandbox.has("output/site/de"));
}

#[test]
fn what_only_the_old_theme_understood_stops_nothing() {
    let sandbox = with_permalinks("permalinks = \"/:sections/:slug/\"");
    let text = "---\nimage: cdn.jpg\nmath: true\nid: 12\nsummary: false\ndescription: [a, b]\n\
                authors: [{ github: ann }]\ntags: [{ name: x }]\ndate: Sat, 02 Jan 2021 09:05:00 +0100\n---\n\
                $a \\ce{H} b$ [made](b.md#made)\n\n| a |\n|---|\n| {{ x | y }} |";
    sandbox.write("content/a.md", text);
    sandbox.write("content/b.md", "{{< code >}}\ndraft = true\na[i](x)\n{{< /code >}}");
    sandbox.write("content/c.md", "{\n  \"title\": \"Jay\",\n  \"tags\": [\"x\"]\n}\n\nText");
    sandbox.write("content/d.md", "{\n  \"draft\": true\n}\n\nText");
    sandbox.run("build").succeeds().says(&["cdn.jpg", "cannot read this maths", "d.md (a draft)"]);
    assert_eq!(sandbox.page("a/index.html").texts("article code"), ["a \\ce{H} b"]);
    assert_eq!(sandbox.page("tags/x.html").texts(".entries a"), ["A", "Jay"]);
    assert!(!sandbox.read("output/site/atom.xml").contains("<id>12</id>"));
}

#[test]
fn an_alias_gives_way_to_a_page_and_to_an_earlier_alias() {
    let sandbox = project();
    sandbox.write("content/a.md", "---\naliases: [/old/, /b.html]\n---");
    let built = sandbox.write("content/b.md", "---\naliases: [/old/]\n---\nMine").run("build");
    built.succeeds().says(&["alias \"b.html\"", "alias \"old/index.html\""]);
    assert!(sandbox.read("output/site/b.html").contains("Mine"));
    assert_eq!(sandbox.page("old/index.html").texts("a"), ["A"]);
}

#[test]
fn check_lists_every_problem_by_kind() {
    let sandbox = project();
    let text: String = (0..60).map(|n| format!("[a](gone{n}.md) [b](#lost{n})\n")).collect();
    let checked = sandbox.write("content/a.md", text).run("check");
    let said = checked.fails(&["gone59.md", "lost59"]).err;
    assert!(said.rfind("gone") < said.find("lost"), "{said}");
}
