//! Things that cannot both be published, which `check` must find before a disk or a host does.

use super::collection;
use crate::sandbox::Sandbox;

fn project() -> Sandbox {
    Sandbox::project(&collection("pipes", "count = 2"))
}

#[test]
fn a_file_cannot_have_the_name_of_a_folder() {
    for file in ["pipes", "assets", "pipes/easy", "Pipes"] {
        let sandbox = project();
        sandbox.write(&format!("static/{file}"), "text");
        sandbox.run("check").fails(&[&format!("static/{file}"), "both a file and a folder"]);
    }
    let sandbox = project();
    sandbox.write("content/pipes", "text").write("content/a.md", "[The file](pipes)");
    sandbox.run("check").fails(&["content/pipes", "both a file and a folder"]);
    project().write("static/index.html/a.txt", "text").run("check").fails(&["index.html"]);
}

#[test]
fn addresses_and_folders_cannot_differ_only_in_case() {
    for (pages, parts) in [
        (["Guides/a.md", "guides/b.md"], ["Guides/", "guides/"]),
        (["Pipes/a.md", "b.md"], ["Pipes/", "pipes/"]),
        (["Progress.md", "b.md"], ["Progress.html", "progress.html"]),
        (["pipes/Easy/a.md", "b.md"], ["pipes/Easy/", "pipes/easy/"]),
    ] {
        let sandbox = project();
        for page in pages {
            sandbox.write(&format!("content/{page}"), "Text");
        }
        sandbox.run("check").fails(&parts).says(&["cannot tell apart"]);
    }
}

#[test]
fn a_list_that_would_be_lost_under_another_is_a_clash() {
    let sandbox = project();
    sandbox.write("content/a.md", "---\ntags: [x]\n---\nText").write("content/tags/b.md", "Text");
    sandbox.run("check").fails(&["the list of content/tags/", "tags/index.html"]);
}

#[test]
fn an_index_introduces_a_collection_or_a_daily() {
    let daily = "[daily]\nstart = 2027-01-01\ndays = 2\ngames = [\"pipes\"]\n";
    let sandbox = Sandbox::project(&(daily.to_owned() + &collection("pipes", "count = 2")));
    sandbox.write("content/pipes/easy/index.md", "Start *here*.");
    sandbox.write("content/pipes/daily/index.md", "One a day.");
    sandbox.write("content/pipes/easy/tips.md", "# Tips");
    sandbox.run("build --date 2027-01-01").succeeds();
    sandbox.assert_site_is_whole();
    let (easy, today) =
        (sandbox.page("pipes/easy/index.html"), sandbox.page("pipes/daily/index.html"));
    assert_eq!(easy.texts(".prose p"), ["Start here."]);
    assert_eq!(easy.texts(".entries a"), ["Tips"]);
    assert_eq!(easy.texts(".numbers a"), ["1", "2"]);
    assert_eq!(today.texts(".prose p"), ["One a day."]);
    assert_eq!(today.code(), sandbox.page("pipes/daily/2027-01-01.html").code());
}
