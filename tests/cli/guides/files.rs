//! What reaches the site, and what is held back.

use super::project;
use crate::sandbox::Sandbox;

/// Those of `names` that the site has.
fn published<'a>(sandbox: &Sandbox, names: &[&'a str]) -> Vec<&'a str> {
    names.iter().copied().filter(|name| sandbox.has(&format!("output/site/{name}"))).collect()
}

fn with_files<'a>(sandbox: &'a Sandbox, folder: &str, names: &[&str]) -> &'a Sandbox {
    names.iter().fold(sandbox, |sandbox, name| sandbox.write(&format!("{folder}/{name}"), "x"))
}

#[test]
fn a_file_that_nothing_published_refers_to_stays_private() {
    let sandbox = project();
    let private = [
        "groups.xlsx",
        "~$groups.xlsx",
        "notes.txt",
        "secrets.env",
        "Thumbs.db",
        "pic(1).png",
        "comment.png",
        "code.png",
        "alt.png",
        "prose.png",
    ];
    with_files(&sandbox, "content", &private);
    sandbox.write("content/draft.md", "---\ndraft: true\n---\n![](pic(1).png)");
    let page =
        "<!-- <img src=\"comment.png\"> -->\n\n`![](code.png)` <b title=\"alt.png\">prose.png</b>";
    sandbox.write("content/a.md", page).run("build").succeeds();
    assert_eq!(published(&sandbox, &private), [""; 0]);
}

#[test]
fn references_are_followed_from_pages_html_styles_and_settings() {
    let sandbox = Sandbox::project(
        "games = []\nbase_url = \"https://example.org/sub/\"\n[theme]\nlogo = \"logo.png\"\n\
         footer = '<a href=\"{root}terms.pdf\">Terms</a>'",
    );
    let wanted = [
        "logo.png",
        "terms.pdf",
        "paper.png",
        "g/a b.png",
        "g/raw.png",
        "g/big.png",
        "g/full.png",
        "g/based.png",
        "g/share.png",
        "app/font.woff2",
        "app/deep.png",
        "app/app.js",
        "CNAME",
        "robots.txt",
        "_headers",
        "_redirects",
        ".well-known/security.txt",
        "by-static.png",
    ];
    with_files(&sandbox, "content", &wanted);
    sandbox.write("styles/own.css", "body { background: url('../paper.png') }");
    sandbox.write(
        "content/app/index.html",
        "<link rel=stylesheet href=a.css><script src=app.js></script>",
    );
    sandbox
        .write("content/app/a.css", "@import \"b.css\"; @font-face { src: url(font.woff2?v=1) }");
    sandbox.write("content/app/b.css", "p { background: url(/app/deep.png) }");
    sandbox.write("static/old.html", "<img src=\"by-static.png\">");
    let page = "---\nimage: share.png\n---\n![](a%20b.png) ![](https://example.org/sub/g/full.png) \
                ![](/sub/g/based.png)\n\n<img\n  src=raw.png\n  srcset=\"big.png 2x\">";
    sandbox.write("content/g/a.md", page).run("build").succeeds();
    assert_eq!(published(&sandbox, &wanted), wanted);
    // Links are written against the config's own address, wherever the build is sent.
    sandbox.run("build --base-url https://example.net/").succeeds();
    assert_eq!(published(&sandbox, &wanted), wanted);
}

#[test]
fn all_of_static_is_published_but_its_hidden_files() {
    let sandbox = project();
    let shown =
        ["notes.txt", "deep/read.md", ".htaccess", ".nojekyll", ".well-known/a", "img/p.png"];
    let hidden = [".env", ".git/config", "deep/.DS_Store", "Thumbs.db"];
    with_files(with_files(&sandbox, "static", &shown), "static", &hidden);
    sandbox.write("static/robots.txt", "theirs").write("content/robots.txt", "ours");
    sandbox.write("content/g/a.md", "![](/img/p.png)").run("build").succeeds();
    assert_eq!((published(&sandbox, &shown), published(&sandbox, &hidden)), (shown.into(), vec![]));
    assert_eq!(sandbox.read("output/site/robots.txt"), "ours");
    assert_eq!(sandbox.page("g/a.html").values("article img", "src"), ["../img/p.png"]);
}

#[test]
fn a_guide_that_a_book_prints_stays_on_the_site_and_the_books_pictures_do_not() {
    let sandbox = project();
    let book = "title = \"B\"\nintro = \"../howto.md\"\n[[chapter]]\ngame = \"pipes\"\ncount = 1";
    sandbox.write("content/books/b.toml", book).write("content/howto.md", "# How to\n\nTurn.");
    sandbox.write("content/books/intro.md", "![](../art.png)").write("content/art.png", "x");
    sandbox.run("build --only site").succeeds();
    assert_eq!(published(&sandbox, &["howto.html", "art.png"]), ["howto.html"]);
}

#[test]
fn a_page_meant_as_a_draft_is_held_back_or_is_an_error() {
    let sandbox = project();
    let held = [
        ("comment.md", "<!-- to do -->\n---\ndraft: true\n---\nText"),
        ("pasted.md", "\u{200b}---\nDraft: Yes\n...\nText"),
        ("below.md", "+++\n[extra]\nmood = \"x\"\ndraft = true\n+++"),
        ("status.md", "---\nstatus: draft\n---"),
        ("jekyll.md", "---\npublished: false\n---"),
        ("later.md", "---\ndate: 2020-01-01\npublishDate: 2099-01-01\n---"),
        ("expired.md", "+++\nexpiryDate = 2020-01-01T10:00:00Z\n+++"),
        ("headless.md", "---\nheadless: true\n---"),
        ("render.md", "+++\nrender = false\n+++"),
        ("build.md", "---\n_build:\n  render: never\n---"),
        ("2099-01-01-next.md", "Text"),
        ("_Drafts/a.md", "---\nnot: [finished\n---"),
        ("Drafts/b.md", "Text"),
        ("page.html", "---\ndraft: true\n---\n<p>Text"),
    ];
    held.iter().for_each(|(name, text)| _ = sandbox.write(&format!("content/{name}"), text));
    sandbox.run("build").succeeds();
    let pages = sandbox.files("output/site").into_keys().filter(|name| name.ends_with(".html"));
    assert_eq!(pages.collect::<Vec<_>>(), ["404.html", "index.html"]);
    for text in [
        "# Title\n---\ndraft: true\n---",
        "----\ndraft: true\n----",
        "—\ndraft: true\n—",
        "title: A\ndraft: true\n---",
        "```yaml\ndraft: true\n```",
        "<!-- draft: true -->",
        "{ \"draft\": true }",
        "---\ntitle: A\n---\n+++\ndraft = true\n+++",
        "title: A\ndate: 2099-01-01\n---",
        "---\ndraft:true\n---",
        "---\nis_draft: true\n---",
        "---\npublsihed: false\n---",
        "+++\n[taxonomies]\ntags = []\ndate = 2099-01-01\n+++",
    ] {
        project().write("content/a.md", text).run("check").fails(&["a.md:"]);
    }
}

#[test]
fn a_page_that_only_speaks_of_drafts_is_published() {
    let sandbox = project();
    let text = "---\npublisher: Us\nheader: false\ngender: none\ndata: some\n---\nSet `draft: true`:\n\n\
                ```\ndraft: true\n```\n\n- draft: true\n\nDraft: the first of three\n";
    sandbox.write("content/a.md", text).run("build").succeeds();
    assert!(sandbox.has("output/site/a.html"));
}

#[test]
fn raw_html_is_rewritten_for_the_page_and_for_the_feed() {
    let sandbox = project();
    let post = "---\ndate: 2020-01-01\nslug: moved\n---\n<img src=\"p.png\" width=\"40\"> \
                <a href='../other.md'>a</a> <a href=\"/elsewhere\">b</a>";
    sandbox.write("content/post/index.md", post).write("content/post/p.png", "x");
    sandbox.write("content/other.md", "Text").run("build").succeeds();
    let page = sandbox.page("moved/index.html");
    assert_eq!(page.values("article img", "src"), ["../post/p.png"]);
    assert_eq!(page.values("article p:not(.byline) a", "href"), ["../other.html", "/elsewhere"]);
    assert!(sandbox.read("output/site/atom.xml").contains("https://example.org/post/p.png"));
}

#[test]
fn the_build_names_what_it_left_out_held_back_and_took_from_static() {
    let sandbox = project();
    sandbox.write("content/notes.txt", "x").write("content/2099-01-01-next.md", "x");
    sandbox.write("content/books/review.md", "x");
    sandbox.write("static/old.pdf", "x").write("content/a.md", "<img src=\"lost.png\">");
    sandbox.run("build").succeeds().says(&[
        "nothing published uses: notes.txt, books/review.md",
        "move it to static/",
        "2099-01-01-next.md (until 2099-01-01)",
        "from static/: old.pdf",
        "\"lost.png\" leads nowhere",
    ]);
}

#[test]
fn a_photo_loses_its_position_and_owner_by_every_route() {
    let sandbox = Sandbox::project("games = []\n[theme]\nlogo = \"logo.jpg\"");
    image::RgbImage::new(8, 4).save(sandbox.path("plain.jpg")).unwrap();
    let plain = std::fs::read(sandbox.path("plain.jpg")).unwrap();
    let exif = b"\xff\xe1\x00\x2bExif\0\0MM\0*\0\0\0\x08\0\x01\x01\x3b\0\x02\0\0\0\x09\0\0\0\x1a\0\0\0\0SECRETLY\0";
    let photo = [&plain[..2], exif, &plain[2..]].concat();
    let names = ["content/logo.jpg", "content/post.jpg", "content/misnamed.dat", "static/free.jpg"];
    names.iter().for_each(|name| _ = sandbox.write(name, &photo));
    sandbox.write("content/a.md", "![](post.jpg) [it](misnamed.dat)").run("build").succeeds();
    let site = sandbox.files("output/site");
    for name in names.map(|name| name.split_once('/').unwrap().1) {
        assert_eq!(image::load_from_memory(&site[name]).unwrap().width(), 8, "{name}");
    }
    let tells = |bytes: &Vec<u8>| bytes.windows(8).any(|run| run == b"SECRETLY");
    assert!(tells(&photo) && !site.values().any(tells));
}

#[test]
fn the_missing_pages_links_work_at_any_depth() {
    let sandbox = Sandbox::project("games = []\nbase_url = \"https://example.org/sub/\"");
    sandbox.write("content/404.md", "[a](a.md) ![](p.png) <img src=\"p.png\">");
    sandbox.write("content/a.md", "Text").write("content/p.png", "x").run("build").succeeds();
    let page = sandbox.page("404.html");
    assert_eq!(page.values("article a", "href"), ["/sub/a.html"]);
    assert_eq!(page.values("article img", "src"), ["/sub/p.png"; 2]);
}
