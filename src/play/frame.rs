//! What the shell is sent, as JSON. `Frame` and `Caption` in `player/src/types.js` describe it.
//!
//! A frame answers an input with the board's picture. Its caption holds all the words, and is asked
//! for once the picture is on screen. A large board has hundreds of items and cells, and most input
//! changes a few, so both leave out what the shell already has.

use super::json::Json;
use super::{Outcome, Player, View, panel};
use crate::kit::Status;
use crate::scene::{Elements, Item, svg};
use crate::words::{Phrase, Words};

/// What the shell has been sent for one board.
#[derive(Default)]
pub struct Frames {
    view: Option<View>,
    /// The last thing to be said since the last caption, which may have to serve several frames.
    spoken: Option<Phrase>,
    labels: Vec<Phrase>,
    /// The JSON of the figures, and of the buttons.
    panels: [String; 2],
}

impl Frames {
    /// The player's present picture and save.
    pub fn frame(&mut self, player: &dyn Player) -> String {
        let mut view = player.view();
        if self.view.as_ref().is_some_and(|before| before.code != view.code) {
            *self = Self::default();
        }
        let mut json = Json::object();
        facts(&view, &mut json);
        let before = self.view.as_ref().map_or(&[][..], |it| &it.scene.items);
        if view.scene.items != before {
            json.key("picture").raw("[");
            picture(&view.scene.items, before, &mut json);
            json.0.raw("]");
        }
        json.attribute("save", &player.save());
        if let Some(won) = &view.outcome {
            outcome(won, &mut json);
        }
        self.spoken = view.spoken.take().or(self.spoken.take());
        self.view = Some(view);
        json.0.0 + "}"
    }

    /// The words that go with the last frame.
    pub fn caption(&mut self, player: &dyn Player, words: &Words) -> Option<String> {
        let (view, labels, mut json) = (self.view.as_ref()?, player.describe(), Json::object());
        json.key("labels").raw("{");
        for (index, label) in labels.iter().enumerate() {
            if self.labels.get(index) != Some(label) {
                json.attribute(&(index as u32).to_string(), &words.say(label));
            }
        }
        json.0.raw("}");
        self.labels = labels;

        let [mut stats, mut buttons] = [Json::default(), Json::default()];
        panel::stats(view, words, &mut stats);
        panel::buttons(view, words, true, &mut buttons);
        let [sent_stats, sent_buttons] = &mut self.panels;
        for (key, now, sent) in [("stats", stats, sent_stats), ("buttons", buttons, sent_buttons)] {
            if now.0.0 != *sent {
                *sent = now.0.0;
                json.key(key).raw("[").raw(sent).raw("]");
            }
        }

        for (key, phrase) in [("shown", &view.shown), ("spoken", &self.spoken.take())] {
            json.attribute(key, &phrase.as_ref().map(|it| words.say(it)).unwrap_or_default());
        }
        Some(json.0.0 + "}")
    }
}

fn facts(view: &View, json: &mut Json) {
    let (facts, layout) = (&view.facts, &view.facts.layout);
    let state = match view.status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    json.attribute("game", facts.game).attribute("code", &view.code).attribute("state", state);
    json.attribute("level", facts.level.map_or("", |level| level.name));
    json.numbers("size", &[facts.size.cols, facts.size.rows]);
    json.numbers("box", &[view.scene.width, view.scene.height]);
    json.numbers("grid", &[layout.first.row, layout.first.col, layout.size.rows, layout.size.cols]);
    json.numbers("area", &[layout.origin.x, layout.origin.y, layout.extent().x, layout.extent().y]);
    json.numbers("cursor", &[view.cursor.row, view.cursor.col]);
    json.key("plays").int(view.plays.into());
    json.key("drags").int(facts.drags.into());
    json.key("zooms").int(view.zooms().into());
    json.key("deals").int(facts.deals.into());
    json.key("ticks").int(view.ticks.into());
}

/// An element for each item, or 0 for one that is as it was.
fn picture(items: &[Item], before: &[Item], json: &mut Json) {
    for (index, item) in items.iter().enumerate() {
        match (item, before.get(index)) {
            (_, old) if old == Some(item) => _ = json.next().int(0),
            (Item::Group(group), Some(Item::Group(old))) => {
                svg::open_group(group, json);
                picture(&group.items, &old.items, json);
                json.close("g");
            }
            _ => svg::item(item, &svg::Page(""), json),
        }
    }
}

fn outcome(outcome: &Outcome, json: &mut Json) {
    json.key("outcome").raw("{");
    json.key("moves").int(outcome.moves as i32);
    json.key("hints").int(outcome.hints as i32);
    json.key("extras").raw("{");
    for extra in &outcome.extras {
        match extra.of {
            Some(whole) => json.numbers(extra.label, &[extra.value as i32, whole as i32]),
            None => json.numbers(extra.label, &[extra.value as i32]),
        }
    }
    json.0.raw("}}");
}
