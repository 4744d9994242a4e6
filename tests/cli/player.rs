//! The committed player: current, and within its size.

use crate::sandbox::Sandbox;
use flate2::{Compression, Crc, write::GzEncoder};
use puzzlefolio::games;
use std::io::Write;

#[test]
fn the_built_player_is_of_these_sources() {
    let root = env!("CARGO_MANIFEST_DIR");
    let list = include_str!("../../player/built/sources.txt");
    assert!(list.contains("src/wasm.rs") && list.contains("player/src/shell.js"));
    for (sum, path) in list.lines().map(|line| line.split_once(' ').unwrap()) {
        let mut now = Crc::new();
        let text = std::fs::read_to_string(format!("{root}/{path}")).unwrap_or_default();
        now.update(text.replace("\r\n", "\n").as_bytes());
        assert_eq!(format!("{:08x}", now.sum()), sum, "{path} has changed: run `npm run player`");
    }
}

#[test]
fn script_and_wasm_fit_their_budget() {
    let sandbox = Sandbox::project("");
    sandbox.run("build").succeeds();
    let assets = sandbox.files("output/site/assets");
    let sent = |stem: &str| {
        let (_, script) =
            assets.iter().find(|(name, _)| name.starts_with(&format!("{stem}-"))).unwrap();
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(script).unwrap();
        gzip.finish().unwrap().len()
    };
    let budgets = games::ALL.iter().map(|game| (game.name(), 40_000)).chain([("campaign", 60_000)]);
    for (name, budget) in budgets {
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
