//! The committed player: current, and within its size.

use crate::sandbox::Sandbox;
use flate2::{Compression, Crc, write::GzEncoder};
use puzzlefolio::{games, words};
use std::{collections::HashMap, io::Write};

#[test]
fn the_built_player_is_of_these_sources() {
    let root = env!("CARGO_MANIFEST_DIR");
    let list = include_str!("../../player/built/sources.txt");
    let listed: HashMap<_, _> = list.lines().map(|line| (&line[9..], &line[..8])).collect();
    let modules = games::ALL.iter().map(|game| format!("player/built/{}.columns.gz", game.name()));
    let sources = ["src/wasm.rs", "player/src/shell.js", "Cargo.lock", "scripts/player.js"];
    for path in modules.chain(sources.map(String::from)) {
        assert!(listed.contains_key(path.as_str()), "{path} is new: run `npm run player`");
    }
    for (path, sum) in listed {
        let mut bytes = std::fs::read(format!("{root}/{path}")).unwrap_or_default();
        bytes.retain(|&byte| byte != b'\r');
        let mut now = Crc::new();
        now.update(&bytes);
        assert_eq!(format!("{:08x}", now.sum()), sum, "{path} has changed: run `npm run player`");
    }
}

/// The size that a host would send.
fn gzipped(bytes: &[u8]) -> usize {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap().len()
}

/// A module's script is weighed whole, with its words, which are longer in some languages.
#[test]
fn script_and_wasm_fit_their_budget_in_every_language() {
    for language in words::languages() {
        let mut names: Vec<_> = games::ALL.iter().map(|game| game.name()).collect();
        // Its built-in themes are in English only.
        names.retain(|&name| name != "wordsearch" || language.starts_with("en"));
        let sandbox = Sandbox::project(&format!("language = {language:?}\ngames = {names:?}"));
        sandbox.run("build").succeeds();
        let assets = sandbox.files("output/site/assets");
        let sent = |stem: &str| {
            let script = assets.iter().find(|(name, _)| name.starts_with(&format!("{stem}-")));
            gzipped(script.unwrap().1)
        };
        for name in names.iter().copied().chain(["campaign"]) {
            let is_large = ["campaign", "sudoku", "wordsearch"].contains(&name);
            let budget = if is_large { 70_000 } else { 50_000 };
            let total = sent("shell") + sent(name);
            assert!((20_000..=budget).contains(&total), "{name} takes {total} bytes in {language}");
        }
    }
}

#[test]
fn a_bank_of_900_twinlines_takes_at_most_20_kb() {
    let collection = |level| {
        format!("[[collection]]\ngame = \"twinline\"\ndifficulty = \"{level}\"\ncount = 300\n")
    };
    let sandbox = Sandbox::project(&format!(
        "answers = false\n{}",
        ["easy", "medium", "hard"].map(collection).concat()
    ));
    sandbox.run("build").succeeds();
    let mut banks = sandbox.files("output/site/assets");
    banks.retain(|name, _| name.starts_with("bank-"));
    let bytes = banks.into_values().flatten().collect::<Vec<_>>();
    assert_eq!(String::from_utf8_lossy(&bytes).matches(" tw1").count(), 900 - 3);
    assert!(bytes.len() <= 20_000, "{}", bytes.len());
}
