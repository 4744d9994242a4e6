//! What the shell is sent, as JSON. `Frame` and `Caption` in `player/src/types.js` describe it.
//!
//! A frame answers an input with the board's picture. Its caption and its cells' labels are asked for
//! once the picture is on screen. A large board has hundreds of items and cells, and most input
//! changes a few, so all three leave out what the shell already has.

use super::json::Json;
use super::{Outcome, Player, View, margins, panel};
use crate::kit::Status;
use crate::scene::{Elements, Item, svg};
use crate::words::{Phrase, Words};

/// Describing more cells than this would hold up the next move. Their labels are left out of a
/// caption, and the shell asks for them in a pause.
const MANY_CELLS: usize = 1000;

/// Writes a part of the page that a caption holds only when it has changed.
type Part = fn(&View, &Words, &mut Json);

const PARTS: [(&str, Part); 5] = [
    ("stats", panel::stats),
    ("buttons", |view, words, json| panel::buttons(view, words, true, json)),
    ("answers", panel::answers),
    ("above", |view, _, json| margins::above(view, json)),
    ("beside", |view, _, json| margins::beside(view, json)),
];

/// What the shell has been sent for one board.
#[derive(Default)]
pub struct Frames {
    view: Option<View>,
    /// The last thing to be said since the last caption, which may have to serve several frames.
    spoken: Option<Phrase>,
    labels: Vec<Phrase>,
    /// The JSON of each of [`PARTS`].
    parts: [Option<String>; PARTS.len()],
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
        let before = self.view.as_ref().map_or(&[][..], |before| &before.scene.items);
        if view.scene.items != before {
            json.key("picture").raw("[");
            picture(&view.scene.items, before, &mut json);
            json.raw("]");
        }
        json.attribute("save", &player.save());
        json.key("progress").int(player.progress() as i32);
        if let Some(won) = &view.outcome {
            outcome(won, &mut json);
        }
        self.spoken = view.spoken.take().or(self.spoken.take());
        self.view = Some(view);
        json.finish()
    }

    /// The words that go with the last frame.
    pub fn caption(&mut self, player: &dyn Player, words: &Words) -> Option<String> {
        let mut json = Json::object();
        if self.view.as_ref()?.facts.layout.size.area() <= MANY_CELLS {
            json.key("labels").raw(&self.labels(player, words));
        }
        let view = self.view.as_ref()?;
        for ((key, write), sent) in PARTS.into_iter().zip(&mut self.parts) {
            let mut part = Json::default();
            write(view, words, &mut part);
            let part = part.into_text();
            if sent.as_ref() != Some(&part) {
                json.key(key).raw("[").raw(&part).raw("]");
                *sent = Some(part);
            }
        }
        for (key, phrase) in [("shown", &view.shown), ("spoken", &self.spoken.take())] {
            let text = phrase.as_ref().map(|phrase| words.say(phrase));
            json.attribute(key, &text.unwrap_or_default());
        }
        Some(json.finish())
    }

    /// What a screen reader says of each cell that has changed, by its index.
    pub fn labels(&mut self, player: &dyn Player, words: &Words) -> String {
        let (labels, mut json) = (player.describe(), Json::object());
        for (index, label) in labels.iter().enumerate() {
            if self.labels.get(index) != Some(label) {
                json.attribute(&(index as u32).to_string(), &words.say(label));
            }
        }
        self.labels = labels;
        json.finish()
    }
}

fn facts(view: &View, json: &mut Json) {
    let (facts, layout) = (&view.facts, &view.facts.layout);
    let sight = view.sight.unwrap_or(view.cursor);
    let state = match view.status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    json.attribute("game", facts.game).attribute("code", &view.code).attribute("state", state);
    json.attribute("variant", facts.variant.map_or("", |variant| variant.name));
    json.attribute("level", facts.level.map_or("", |level| level.name));
    json.numbers("size", &[facts.size.cols, facts.size.rows]);
    json.numbers("box", &[view.scene.width, view.scene.height]);
    json.numbers("grid", &[layout.first.row, layout.first.col, layout.size.rows, layout.size.cols]);
    json.numbers("area", &[layout.origin.x, layout.origin.y, layout.extent().x, layout.extent().y]);
    json.numbers("cursor", &[view.cursor.row, view.cursor.col]);
    let (margin, sight) = (margins::inner_corner(layout), layout.corner(sight));
    json.numbers("margin", &[margin.x, margin.y]);
    json.numbers("sight", &[sight.x, sight.y, layout.pitch.x, layout.pitch.y]);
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
            (_, old) if old == Some(item) => {
                json.next().int(0);
            }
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
    json.raw("}}");
}
