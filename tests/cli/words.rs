//! The table of words: whole in every language, and open to an author's changes.

use crate::sandbox::Sandbox;
use puzzlefolio::games;
use puzzlefolio::words::{Words, languages, slots};
use std::collections::BTreeSet;

#[test]
fn every_language_has_every_word_with_the_same_slots() {
    assert_eq!(languages().collect::<Vec<_>>(), ["de", "en", "en-US", "es", "fr"]);
    let shape = |language| {
        let words = Words::built_in(language);
        let plural = words.entries().filter(|(key, _)| !key.ends_with("-one"));
        plural.map(|(key, text)| (key.to_owned(), slots(text))).collect::<BTreeSet<_>>()
    };
    for language in languages() {
        let differing: Vec<_> =
            shape(language).symmetric_difference(&shape("en")).cloned().collect();
        assert_eq!(differing, [], "{language}");
    }
}

#[test]
fn every_key_in_the_source_is_in_the_table() {
    let words = Words::built_in("en");
    let topics: BTreeSet<_> =
        words.entries().map(|(key, _)| key.split('.').next().unwrap()).collect();
    let root = env!("CARGO_MANIFEST_DIR");
    let folders =
        ["src", "templates", "player/src"].map(|it| walkdir::WalkDir::new(format!("{root}/{it}")));
    let mut checked = 0;
    for entry in folders.into_iter().flatten().flatten() {
        let text = std::fs::read_to_string(entry.path()).unwrap_or_default();
        for quoted in text.split('"') {
            let Some((topic, name)) = quoted.split_once('.') else { continue };
            let is_name =
                name.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'-');
            let is_file =
                ["html", "js", "toml", "pdf", "svg", "png", "csv", "txt", "md", ""].contains(&name);
            if topics.contains(topic) && is_name && !is_file {
                assert!(words.find(quoted).is_some(), "{quoted} in {}", entry.path().display());
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "{checked}");
    for game in games::ALL {
        for name in ["name", "tagline", "rules", "controls", "keys", "pencil", "won"] {
            assert_ne!(words.of(game.name(), name), "", "{}.{name}", game.name());
        }
        assert!(game.levels().iter().all(|level| !words.of("level", level.name).is_empty()));
    }
}

/// Whether the scripts of a built site give the player this entry of the table.
fn player_says(sandbox: &Sandbox, key: &str, text: &str) -> bool {
    let entry = format!("[\"{key}\",\"{text}\"]");
    let scripts = sandbox.files("output/site/assets");
    scripts.values().any(|script| String::from_utf8_lossy(script).contains(&entry))
}

#[test]
fn a_site_speaks_its_language_with_the_authors_own_words() {
    let sandbox = Sandbox::project(
        "language = \"FR\"\ngames = \"pipes\"\n[words]\nplay.hint = \"Coup de pouce\"",
    );
    sandbox.run("build").succeeds();
    let page = sandbox.read("output/site/pipes/index.html");
    for part in ["<html lang=\"fr\">", "Comment jouer"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(player_says(&sandbox, "play.undo", "Annuler"));
    assert!(player_says(&sandbox, "play.hint", "Coup de pouce"));
}

#[test]
fn an_author_adds_a_language_from_the_printed_table() {
    let sandbox = Sandbox::project("language = \"nl\"\ngames = \"pipes\"");
    sandbox.run("build").fails(&["puzzlefolio.toml:3", "no words for \"nl\"", "puzzlefolio words"]);
    let table = sandbox.run("words").succeeds().out.replace("\"Undo\"", "\"Terug\"");
    sandbox.write("content/nl.toml", table);
    sandbox.configure("language = \"nl\"\ngames = \"pipes\"\ntranslation = \"content/nl.toml\"");
    sandbox.run("build").succeeds();
    assert!(player_says(&sandbox, "play.undo", "Terug"));
    assert!(!sandbox.has("output/site/nl.toml"));
}

#[test]
fn a_misspelt_word_or_slot_is_an_error() {
    let sandbox = Sandbox::project("[words]\n\"play.undoo\" = \"x\"\nplay.redo = \"{0}\"");
    sandbox.run("check").fails(&[
        "toml:4",
        "did you mean \"play.undo\"?",
        "toml:5",
        "nothing goes into {0}",
    ]);
}

#[test]
fn an_override_may_use_a_slot_that_the_translation_left_out() {
    let sandbox = Sandbox::project(
        "games = \"pipes\"\ntranslation = \"own.toml\"\n[words]\nsite.board = \"Grid of {0}\"",
    );
    sandbox.write("own.toml", "site.board = \"The grid\"").run("build").succeeds();
    assert!(sandbox.read("output/site/pipes/index.html").contains("\"Grid of Pipes\""));
}
