//! The committed player: current, and within its size.

use crate::sandbox::Sandbox;
use flate2::{Compression, Crc, write::GzEncoder};
use puzzlefolio::games;
use std::{collections::HashMap, io::Write};

#[test]
fn the_built_player_is_of_these_sources() {
    let root = env!("CARGO_MANIFEST_DIR");
    let list = include_str!("../../player/built/sources.txt");
    let listed: HashMap<_, _> = list.lines().map(|line| (&line[9..], &line[..8])).collect();
    let modules = games::ALL.iter().map(|game| format!("player/built/{}.wasm.gz", game.name()));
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

#[test]
fn script_and_wasm_fit_their_budget() {
    let names: Vec<_> = games::ALL.iter().map(|game| game.name()).collect();
    let sandbox = Sandbox::project(&format!("games = {names:?}"));
    sandbox.run("build").succeeds();
    let assets = sandbox.files("output/site/assets");
    let sent = |stem: &str| {
        let (_, script) =
            assets.iter().find(|(name, _)| name.starts_with(&format!("{stem}-"))).unwrap();
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        // A module's script also carries its game's words, which the budget leaves out.
        let lines = script.split_inclusive(|&byte| byte == b'\n');
        let is_words = |line: &[u8]| line.windows(7).take(80).any(|part| part == b":words\"");
        lines.filter(|line| !is_words(line)).for_each(|line| gzip.write_all(line).unwrap());
        gzip.finish().unwrap().len()
    };
    for name in names.iter().copied().chain(["campaign"]) {
        let budget = match name {
            "campaign" | "sudoku" | "wordsearch" => 70_000,
            // It misses the goal of 50,000, as docs/performance.md says, and must not grow.
            "slitherlink" => 51_700,
            _ => 50_000,
        };
        let total = sent("shell") + sent(name);
        assert!((20_000..=budget).contains(&total), "{name} takes {total} bytes");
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
