//! A cover's few colours.

use crate::book::parts::manuscript::Manuscript;
use crate::pdf::{BLACK, WHITE};
use crate::project::CoverStyle;
use crate::scene::Rgb;

/// For a book of several games, where no one accent leads.
const NAVY: Rgb = Rgb::hex(0x1d3f7a);
/// For the volumes after the first, in turn, so that each can be told from the next on a shelf.
const LATER_VOLUMES: [u32; 6] = [0xa8232f, 0x1c7048, 0x6a3393, 0xb8500f, 0x0d6b80, 0x9c1f62];
const CREAM: Rgb = Rgb::hex(0xf6eedb);
const YELLOW: Rgb = Rgb::hex(0xffd23f);

#[derive(Clone, Copy)]
pub struct Colours {
    pub ground: Rgb,
    /// For type on the ground.
    pub strong: Rgb,
    pub soft: Rgb,
    /// What stands out from the ground: a badge, the count, the volume.
    pub flash: Rgb,
    pub on_flash: Rgb,
}

impl Colours {
    pub fn of(manuscript: &Manuscript) -> Self {
        let design = &manuscript.design;
        let game = manuscript.chapters[0].kind.game;
        let hue = match design.volume {
            Some(volume @ 2..) => Rgb::hex(LATER_VOLUMES[(volume - 2) % LATER_VOLUMES.len()]),
            _ if manuscript.chapters.iter().all(|chapter| chapter.kind.game == game) => {
                game.accent().light
            }
            _ => NAVY,
        };
        let deep = hue.over(BLACK, 64);
        let ground = design.cover_colour.unwrap_or(match design.cover_style {
            CoverStyle::Cards => deep,
            CoverStyle::Band | CoverStyle::Burst => hue,
            CoverStyle::Frame => CREAM,
        });
        let Rgb(red, green, blue) = ground;
        let is_dark = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1450;
        let (strong, flash, on_flash) =
            if is_dark { (WHITE, YELLOW, ground.over(BLACK, 45)) } else { (deep, hue, WHITE) };
        Self { ground, strong, soft: strong.over(ground, 88), flash, on_flash }
    }

    /// The ground, in shadow.
    pub fn shade(self) -> Rgb {
        self.ground.over(BLACK, 62)
    }
}
