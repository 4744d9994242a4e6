//! A view as the JSON that the shell reads. `Frame` in `player/src/types.js` describes it.

use super::{Player, View, markup};
use crate::games::Status;
use crate::scene::{Markup, svg};
use crate::words::{Phrase, Words};

/// The player's present view and save. Items and cells that are as in the `last` view are left
/// empty, since a large board has hundreds and most input changes a few.
pub fn frame(player: &dyn Player, words: &Words, last: &mut Option<View>) -> String {
    let view = player.view();
    let before = last.take().filter(|before| before.code == view.code);
    let (items, cells) =
        before.as_ref().map_or((&[][..], &[][..]), |it| (&it.scene.items, &it.cells));
    let say = |phrase: &Option<Phrase>| phrase.as_ref().map(|it| words.say(it)).unwrap_or_default();
    let (facts, layout) = (&view.facts, &view.facts.layout);
    let mut json = Json(Markup("{".into()));
    json.text("game", facts.game).text("code", &view.code);
    json.text("level", facts.level.map_or("", |level| level.name));
    json.text(
        "state",
        match view.status {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        },
    );
    json.numbers("size", &[facts.size.cols, facts.size.rows]);
    json.numbers("box", &[view.scene.width, view.scene.height]);
    json.numbers("grid", &[layout.first.row, layout.first.col, layout.size.rows, layout.size.cols]);
    json.numbers("area", &[layout.origin.x, layout.origin.y, layout.extent().x, layout.extent().y]);
    json.numbers("cursor", &[view.cursor.row, view.cursor.col]);
    json.key("drags").int(facts.drags.into());
    json.key("zooms").int(view.zooms().into());
    json.key("deals").int(facts.deals.into());
    json.key("ticks").int(view.ticks.into());
    json.texts("picture", view.scene.items.len(), &|index| {
        let (item, mut element) = (&view.scene.items[index], Markup::default());
        if items.get(index) != Some(item) {
            svg::item(item, &svg::Page(""), &mut element);
        }
        element.0
    });
    json.texts("cells", view.cells.len(), &|index| match &view.cells[index] {
        same if cells.get(index) == Some(same) => String::new(),
        changed => words.say(changed),
    });
    json.text("stats", &markup::stats(&view, words));
    json.text("buttons", &markup::buttons(&view, words, true));
    json.text("shown", &say(&view.shown)).text("spoken", &say(&view.spoken));
    json.text("save", &player.save());
    if let Some(outcome) = &view.outcome {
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
    *last = Some(view);
    json.0.0 + "}"
}

/// serde_json would add half again to each module.
struct Json(Markup);

impl Json {
    fn comma(&mut self) -> &mut Markup {
        let first = matches!(self.0.0.as_bytes().last(), Some(b'{' | b'['));
        self.0.raw(if first { "" } else { "," })
    }

    fn key(&mut self, key: &str) -> &mut Markup {
        self.comma().raw("\"").raw(key).raw("\":")
    }

    fn string(&mut self, text: &str) {
        let out = &mut self.0.0;
        out.reserve(text.len() + 2);
        out.push('"');
        for letter in text.chars() {
            if matches!(letter, '"' | '\\' | '\n') {
                out.push('\\');
            }
            out.push(match letter {
                '\n' => 'n',
                '\0'..' ' => ' ',
                _ => letter,
            });
        }
        out.push('"');
    }

    fn text(&mut self, key: &str, text: &str) -> &mut Self {
        self.key(key);
        self.string(text);
        self
    }

    fn texts(&mut self, key: &str, count: usize, text: &dyn Fn(usize) -> String) {
        self.key(key).raw("[");
        for index in 0..count {
            self.comma();
            self.string(&text(index));
        }
        self.0.raw("]");
    }

    fn numbers(&mut self, key: &str, numbers: &[i32]) {
        self.key(key).raw("[");
        for &number in numbers {
            self.comma().int(number);
        }
        self.0.raw("]");
    }
}
