//! Frames and captions hold only what has changed. Patched one onto another, they must come to the
//! same as whole ones.

use crate::conformance::PUZZLES;
use crate::fuzz::random_event;
use puzzlefolio::games;
use puzzlefolio::kit::Rng;
use puzzlefolio::play::{self, Frames, Outside, Player};
use puzzlefolio::words::Words;
use serde_json::Value;

/// Does to JSON what the shell does to the page.
fn patch(shown: &mut Value, change: Value) {
    match change {
        Value::Array(models) => {
            let old = shown.as_array().cloned().unwrap_or_default();
            let next = |(index, model): (usize, Value)| {
                if model == 0 {
                    return old[index].clone();
                }
                let mut node = old.get(index).cloned().unwrap_or_default();
                patch(&mut node, model);
                node
            };
            *shown = models.into_iter().enumerate().map(next).collect();
        }
        other => *shown = other,
    }
}

/// What a shell has been told of one board.
#[derive(Default)]
struct Shell {
    frames: Frames,
    code: Value,
    shown: Value,
}

impl Shell {
    fn draw(&mut self, player: &dyn Player) {
        let frame: Value = serde_json::from_str(&self.frames.frame(player)).unwrap();
        if frame["code"] != self.code {
            (self.code, self.shown) = (frame["code"].clone(), Value::Null);
        }
        self.take(&frame, "picture");
    }

    fn caption(&mut self, player: &dyn Player) {
        let caption = self.frames.caption(player, &Words::default()).unwrap();
        let caption: Value = serde_json::from_str(&caption).unwrap();
        let labels = self.frames.labels(player, &Words::default());
        let labels: Value = serde_json::from_str(&labels).unwrap();
        for (index, label) in caption.get("labels").unwrap_or(&labels).as_object().unwrap() {
            self.shown["labels"][index] = label.clone();
        }
        for part in ["stats", "buttons", "answers", "above", "beside", "shown"] {
            self.take(&caption, part);
        }
    }

    fn take(&mut self, sent: &Value, part: &str) {
        if let Some(change) = sent.get(part) {
            patch(&mut self.shown[part], change.clone());
        }
    }
}

#[test]
fn changes_add_up_to_the_whole_even_when_captions_are_skipped() {
    let tables = PUZZLES.iter().step_by(8).map(|puzzle| puzzle.table(&[], None).unwrap());
    let players = tables.map(|table| play::open("roam", table, "", "", vec![]));
    let mut rng = Rng::new(1);
    for mut player in players.chain((games::CAMPAIGNS[0].open)(Outside::default())) {
        let mut shell = Shell::default();
        for _ in 0..150 {
            let event = random_event(&*player, &mut rng);
            player.send(event, Outside { now: 0, seed: rng.bits().into() });
            shell.draw(&*player);
            if rng.chance(30) {
                let mut fresh = Shell::default();
                fresh.draw(&*player);
                fresh.caption(&*player);
                shell.caption(&*player);
                assert!(shell.shown == fresh.shown, "after {event:?} in {}", player.save());
            }
        }
    }
}
