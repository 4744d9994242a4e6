//! A view's figures and buttons as HTML: the same for the page as built and for every later frame.

use super::{Action, View};
use crate::kit::board::arrow;
use crate::kit::{Button, ButtonKind, Turn};
use crate::scene::{Elements, Item, Paint, Path, Point, Rgb, Stroke, Text, svg};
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

/// The buttons that answer the message.
pub fn answers(view: &View, words: &Words, out: &mut impl Elements) {
    for (action, each) in &view.answers {
        button(*action, each, words, true, out);
    }
}

fn button(action: Action, button: &Button, words: &Words, live: bool, out: &mut impl Elements) {
    out.open("button").attribute("type", "button").attribute("data-action", &action.name());
    // Unlike `disabled`, this lets a button keep the focus when its own press spends it.
    if !(live && button.enabled) {
        out.attribute("aria-disabled", "true");
    }
    if button.kind != ButtonKind::Tool {
        out.attribute("class", if button.kind == ButtonKind::Key { "key" } else { "key spent" });
    }
    if let Some(pressed) = button.pressed {
        out.attribute("aria-pressed", if pressed { "true" } else { "false" });
    }
    let label = words.say(&button.label);
    if button.sign.is_empty() {
        out.inside().tagged("span", &label);
    } else {
        out.attribute("title", &label).inside();
        sign(button, out);
        out.open("span").attribute("class", "spoken").inside().text(&label).close("span");
    }
    if let Some(note) = &button.note {
        out.text(" ").tagged("small", &words.say(note));
    }
    out.close("button");
}

/// A picture, since a page's security policy may forbid the inline style that would colour text.
fn sign(button: &Button, out: &mut impl Elements) {
    let (centre, mut paint) = (Point::default(), button.paint);
    let mut items = Vec::<Item>::new();
    // A colour that does not follow the theme needs a ground of its own.
    if let Paint::Fixed(_) = paint {
        items.push(Path::circle(centre, 27).filled(paint).into());
        paint = Paint::Fixed(Rgb::hex(0xffffff));
    }
    items.push(match Turn::split(button.sign) {
        Some((_, turn)) => arrow(centre, 13, turn).stroked(Stroke::new(paint, 5)).into(),
        None => Text::centred(button.sign, centre, 44, paint).into(),
    });
    out.open("svg").attribute("viewBox", "-28 -28 56 56").attribute("aria-hidden", "true").inside();
    for item in &items {
        svg::item(item, &svg::Page(""), out);
    }
    out.close("svg");
}
