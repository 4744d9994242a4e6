//! The site's own words: in each language, for each variant, and only where they are needed.

use crate::sandbox::Sandbox;
use puzzlefolio::games;
use puzzlefolio::words::Words;

#[test]
fn titles_and_dates_read_as_each_language_has_them() {
    for (language, today, first) in [
        ("en", "Daily Pipes", "Pipes 1 January 2027"),
        ("fr", "Pipes du jour", "Pipes – 1er janvier 2027"),
        ("es", "Pipes del día", "Pipes – 1 de enero de 2027"),
        ("de", "Pipes des Tages", "Pipes – 1. Januar 2027"),
    ] {
        let sandbox = Sandbox::project(&format!(
            "language = \"{language}\"\n[words]\npipes.name = \"Pipes\"\n[daily]\nstart = 2027-01-01\ndays = 1\ngames = [\"pipes\"]"
        ));
        sandbox.run("build --date 2027-01-01").succeeds();
        let title = |page: &str| {
            sandbox
                .page(&format!("pipes/daily/{page}.html"))
                .values("[property='og:title']", "content")
        };
        assert_eq!([title("index"), title("2027-01-01")], [[today], [first]]);
    }
}

#[test]
fn french_has_a_no_break_space_before_its_double_marks() {
    let words = Words::built_in("fr");
    for (key, text) in words.entries().filter(|(key, _)| key.starts_with("site.")) {
        for (at, _) in text.match_indices([':', ';', '?', '!']) {
            assert!(text[..at].ends_with(['\u{a0}', '\u{202f}']), "{key}");
        }
    }
}

#[test]
fn a_language_that_runs_right_to_left_turns_the_page() {
    let sandbox = Sandbox::project("games = []\nlanguage = \"he\"\ntranslation = \"he.toml\"");
    sandbox.write("he.toml", "site.feed = \"הזנה\"").run("build").succeeds();
    assert_eq!(sandbox.page("index.html").values("html", "dir"), ["rtl"]);
}

#[test]
fn a_page_loads_the_words_of_its_own_game_alone() {
    let sandbox = Sandbox::project("games = [\"pipes\", \"twinline\"]");
    sandbox.run("build").succeeds();
    let scripts = sandbox.page("pipes/index.html").values("script", "src");
    let loaded: String =
        scripts.iter().map(|script| sandbox.read(&format!("output/site/pipes/{script}"))).collect();
    assert!(loaded.contains("\"pipes.rules\"") && loaded.contains("\"twinline.name\""));
    assert!(!loaded.contains("\"twinline.rules\""));
}

#[test]
fn a_variant_has_its_own_name_and_rules_on_its_pages() {
    let words = Words::built_in("en");
    let mut checked = 0;
    for game in games::ALL.iter().filter(|game| game.setting("variant").is_some()) {
        for variant in game.variants() {
            let word = |name| words.of_variant(game.name(), Some(variant.name), name);
            let settings = format!("count = 1\nvariant = \"{}\"", variant.name);
            let sandbox = Sandbox::project(&super::collection(game.name(), &settings));
            sandbox.run("build").succeeds();
            let page = sandbox.page(&format!("{}/{}-easy/1.html", game.name(), variant.name));
            assert_eq!(page.texts("h1 .name"), [word("name")]);
            assert_eq!(page.texts(".told p").join("\n\n"), word("rules").trim());
            assert_eq!(page.texts(".menu b"), [word("name")], "its only collection");
            let data = page.values("script[src*='data-']", "src").remove(0);
            let data = sandbox.read(&format!("output/site/{}", data.trim_start_matches("../")));
            assert!(data.contains(variant.lesson.code));
            checked += 1;
        }
    }
    assert!(checked > 0);
}
