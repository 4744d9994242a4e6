//! The built-in style sheet. Its colours come from the palettes that pictures and books use too.

use super::drawing;
use crate::games;
use crate::project::Theme;
use crate::scene::{Accent, Markup, Paint, Palette, Rgb};

const RULES: [&str; 7] = [
    include_str!("../../styles/built-in/page.css"),
    include_str!("../../styles/built-in/masthead.css"),
    include_str!("../../styles/built-in/prose.css"),
    include_str!("../../styles/built-in/home.css"),
    include_str!("../../styles/built-in/lists.css"),
    include_str!("../../styles/built-in/board.css"),
    include_str!("../../styles/built-in/media.css"),
];

/// For links and headings that belong to no game.
pub const SITE_ACCENT: Accent = Accent { light: Rgb::hex(0x9a3412), dark: Rgb::hex(0xf0a878) };
/// The ground that boards lie on.
pub const PAGE: Accent = Accent { light: Rgb::hex(0xfaf8f3), dark: Rgb::hex(0x151413) };

pub fn sheet(theme: &Theme) -> String {
    let light = colours(Palette::Light, PAGE.light, &theme.light);
    // Paper is never dark, so print keeps the light colours.
    let dark = colours(Palette::Dark, PAGE.dark, &theme.dark);
    format!(
        "{light}@media screen and (prefers-color-scheme: dark) {{\n{dark}}}\n{}{}",
        drawing::styles(),
        RULES.join("\n")
    )
}

/// The author's colour for a role or a game, or else the usual one.
pub fn chosen(own: &[(&str, Rgb)], name: &str, usual: Rgb) -> Rgb {
    own.iter().find(|(known, _)| *known == name).map_or(usual, |(_, colour)| *colour)
}

fn colours(palette: fn(Accent) -> Palette, page: Rgb, own: &[(&str, Rgb)]) -> String {
    let mut css = Markup::default();
    css.raw(":root { --page: ").colour(chosen(own, "page", page)).raw(";");
    for role in Paint::ROLES.into_iter().filter(|&role| role != Paint::Tint) {
        let colour = chosen(own, role.name(), palette(SITE_ACCENT).rgb(role));
        css.raw(" --").raw(role.name()).raw(": ").colour(colour).raw(";");
    }
    css.raw(" }\n");
    for game in games::ALL {
        let accent = chosen(own, game.name(), palette(game.accent()).rgb(Paint::Accent));
        css.raw("[data-game=").raw(game.name()).raw("] { --accent: ").colour(accent).raw("; }\n");
    }
    css.0
}
