//! What users have stored opens for ever. Folders may be added to `tests/stored/`, and none changed.

use super::LOCK;
use crate::sandbox::Sandbox;
use puzzlefolio::games;
use puzzlefolio::play::{self, Outside};

/// A copy of a stored project.
fn stored(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let folder = format!("{}/tests/stored/{name}/.", env!("CARGO_MANIFEST_DIR"));
    sandbox.tool("cp", &["-r", &folder, "."]).succeeds();
    sandbox
}

#[test]
fn a_lock_of_every_released_format_still_builds() {
    let pages = [("format-1", "twinline/easy/1"), ("classic-games", "sudoku/killer-medium/1")];
    for (name, page) in pages {
        let sandbox = stored(name);
        let lock = sandbox.read(LOCK);
        sandbox.run("build --locked").succeeds().says(&["generated 0"]);
        assert_eq!(sandbox.read(LOCK), lock);
        assert!(lock.contains(&sandbox.page(&format!("{page}.html")).code()));
    }
}

#[test]
fn a_save_of_every_game_still_has_its_moves() {
    let mut unseen: Vec<_> = games::ALL.to_vec();
    for name in ["format-1", "classic-games"] {
        let file = stored(name).read("progress.json");
        let exported: serde_json::Value = serde_json::from_str(&file).unwrap();
        for entry in exported["puzzlefolio"].as_array().unwrap() {
            let Some(code) = entry["key"].as_str().unwrap().strip_prefix("board:") else {
                continue;
            };
            let (puzzle, save) =
                (games::read_code(code).unwrap(), entry["value"]["save"].as_str().unwrap());
            let mut player = play::open("play", puzzle.table(&[], None).unwrap(), "", "", vec![]);
            assert_ne!(player.save(), save, "{code}");
            assert!(player.restore(save, Outside::default()).is_some(), "{code}");
            assert_eq!(player.save(), save, "{code}");
            unseen.retain(|&game| game != puzzle.game());
        }
    }
    assert!(unseen.is_empty());
}
