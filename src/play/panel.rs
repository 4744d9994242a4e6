//! A view's figures and buttons as HTML: the same for the page as built and for every later frame.

use super::{Action, View};
use crate::kit::{Button, ButtonKind};
use crate::scene::Elements;
use crate::words::Words;

/// The contents of the `<dl>` of figures.
pub fn stats(view: &View, words: &Words, out: &mut impl Elements) {
    for stat in &view.stats {
        out.open("div").inside().tagged("dt", words.get(stat.label));
        out.open("dd").inside().text(&stat.value.to_string());
        if let Some(whole) = stat.of {
            out.tagged("small", &("/".to_owned() + &whole.to_string()));
        }
        out.close("dd").close("div");
    }
}

/// The rows of buttons. Until the board is `live`, none can be pressed.
pub fn buttons(view: &View, words: &Words, live: bool, out: &mut impl Elements) {
    for row in view.buttons.iter().filter(|row| !row.is_empty()) {
        out.open("div").attribute("class", "row").inside();
        for (action, each) in row {
            button(*action, each, words, live, out);
        }
        out.close("div");
    }
}

fn button(action: Action, button: &Button, words: &Words, live: bool, out: &mut impl Elements) {
    out.open("button").attribute("type", "button").attribute("data-action", &action.name());
    // Unlike `disabled`, this lets a button keep the focus when its own press spends it.
    if !(live && button.enabled) {
        out.attribute("aria-disabled", "true");
    }
    match button.kind {
        ButtonKind::Tool => {}
        ButtonKind::Key => _ = out.attribute("class", "key"),
        ButtonKind::SpentKey => _ = out.attribute("class", "key spent"),
    }
    if let Some(pressed) = button.pressed {
        out.attribute("aria-pressed", if pressed { "true" } else { "false" });
    }
    let label = words.say(&button.label);
    if button.sign.is_empty() {
        out.inside().tagged("span", &label);
    } else {
        out.attribute("title", &label).inside().open("b").attribute("aria-hidden", "true");
        out.plain("style", &|style| style.raw("color:var(--").raw(button.paint.name()).raw(")"));
        out.inside().text(button.sign).close("b");
        out.open("span").attribute("class", "spoken").inside().text(&label).close("span");
    }
    if let Some(note) = &button.note {
        out.text(" ").tagged("small", &words.say(note));
    }
    out.close("button");
}
