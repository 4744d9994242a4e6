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
