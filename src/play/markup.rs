//! A view's figures and buttons as HTML: the same for the page as built and for every later frame.

use super::View;
use crate::scene::Markup;
use crate::words::Words;

/// The contents of the `<dl>` of figures.
pub fn stats(view: &View, words: &Words) -> String {
    let mut out = Markup::default();
    for stat in &view.stats {
        out.raw("<div><dt>").text(words.get(stat.label)).raw("</dt><dd>").int(stat.value as i32);
        if let Some(whole) = stat.of {
            out.raw("<small>/").int(whole as i32).raw("</small>");
        }
        out.raw("</dd></div>");
    }
    out.0
}

/// The rows of buttons. Until the board is `live`, none can be pressed.
pub fn buttons(view: &View, words: &Words, live: bool) -> String {
    let mut out = Markup::default();
    for row in view.buttons.iter().filter(|row| !row.is_empty()) {
        out.raw(r#"<div class="row">"#);
        for (action, button) in row {
            out.raw(r#"<button type="button""#).attribute("data-action", &action.name());
            // Unlike `disabled`, this lets a button keep the focus when its own press spends it.
            if !(live && button.enabled) {
                out.attribute("aria-disabled", "true");
            }
            if let Some(pressed) = button.pressed {
                out.attribute("aria-pressed", if pressed { "true" } else { "false" });
            }
            let label = words.say(&button.label);
            if button.sign.is_empty() {
                out.raw("><span>").text(&label).raw("</span>");
            } else {
                out.attribute("title", &label).raw(r#"><b aria-hidden="true" style="color:var(--"#);
                out.raw(button.paint.name()).raw(r#")">"#).text(button.sign);
                out.raw(r#"</b><span class="spoken">"#).text(&label).raw("</span>");
            }
            if let Some(note) = &button.note {
                out.raw(" <small>").text(&words.say(note)).raw("</small>");
            }
            out.raw("</button>");
        }
        out.raw("</div>");
    }
    out.0
}
