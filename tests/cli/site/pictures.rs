//! Which of the pictures that boards can show reach a site.

use super::collection;
use crate::sandbox::Sandbox;
use std::collections::BTreeSet;

fn published(sandbox: &Sandbox) -> BTreeSet<String> {
    let files = sandbox.files("output/site/assets").into_keys();
    files.filter_map(|path| Some(path.split_once('/')?.1.to_owned())).collect()
}

/// The pictures that the site's pages show.
fn shown(sandbox: &Sandbox) -> BTreeSet<String> {
    let pages = sandbox.files("output/site").into_keys().filter(|name| name.ends_with(".html"));
    let links = pages.flat_map(|page| sandbox.page(&page).values("image", "href"));
    links.map(|link| link.rsplit('/').next().unwrap().to_owned()).collect()
}

#[test]
fn an_authors_picture_goes_out_only_with_a_board_that_shows_it() {
    let sandbox = Sandbox::project(&collection(
        "quartets",
        "count = 1\nrows = 4\ngroups = \"lists/own.csv\"",
    ));
    let mut list = String::from("Group,Tile 1,Tile 2,Tile 3,Tile 4\n");
    for group in 1..=9 {
        list += &format!("Set {group},p{group}.svg,a{group},b{group},c{group}\n");
        let drawing = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><circle cx="10" cy="10" r="{group}"/></svg>"#
        );
        sandbox.write(&format!("lists/p{group}.svg"), drawing);
    }
    sandbox.write("lists/own.csv", list).run("build").succeeds();
    sandbox.assert_site_is_whole();
    let is_built_in =
        |name: &String| name == "LICENSE.txt" || name.trim_end_matches(".svg").len() < 5;
    let own: BTreeSet<_> =
        published(&sandbox).into_iter().filter(|name| !is_built_in(name)).collect();
    assert_eq!(own.len(), 4);
    assert!(own.is_subset(&shown(&sandbox)));
}

#[test]
fn with_no_campaign_only_the_built_in_pictures_that_boards_need_are_published() {
    let sandbox =
        Sandbox::project(&format!("campaign = false\n{}", collection("quartets", "count = 2")));
    sandbox.run("build").succeeds();
    sandbox.assert_site_is_whole();
    let (published, shown) = (published(&sandbox), shown(&sandbox));
    assert!(published.contains("LICENSE.txt") && published.is_superset(&shown));
    // The others are the lesson's, which has at most four rows.
    assert!(published.len() <= shown.len() + 16 + 1, "{}", published.len());
    assert!(sandbox.files("output/site").keys().all(|name| !name.contains("campaign")));
}

#[test]
fn a_single_file_with_built_in_pictures_carries_their_licence() {
    let sandbox = Sandbox::new();
    for game in ["quartets", "pipes"] {
        sandbox.run(&format!("generate {game} --seed 1 --format html --out .")).succeeds();
    }
    for words in ["Copyright (c) Microsoft Corporation", "Permission is hereby granted"] {
        assert!(sandbox.read("quartets-1.html").contains(words));
        assert!(!sandbox.read("pipes-1.html").contains(words));
    }
}

#[test]
fn only_its_answer_page_names_a_nonograms_picture() {
    let sandbox = Sandbox::project(
        "base_url = \"https://example.org\"\n[[collection]]\ngame = \"nonogram\"\nslug = \"own\"\ncodes = \"own.jsonl\"",
    );
    let mut record =
        sandbox.run("generate nonogram --seed 1 --format json").succeeds().records().remove(0);
    assert!(record["board"]["picture"]["name"].is_string());
    record["board"]["picture"]["name"] = "Zanzibar".into();
    record.as_object_mut().unwrap().remove("code");
    sandbox.write("own.jsonl", record.to_string()).run("build").succeeds();
    let files = sandbox.files("output/site").into_iter();
    let telling = files.filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains("Zanzibar"));
    assert_eq!(telling.map(|(name, _)| name).collect::<Vec<_>>(), ["nonogram/own/1-answer.html"]);
}
