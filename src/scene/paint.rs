//! Colours by role, and what each role is in light, in dark and in black ink.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// From `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        Self((value >> 16) as u8, (value >> 8) as u8, value as u8)
    }

    /// `percent` of this colour, and the rest of `ground`.
    #[must_use]
    pub fn over(self, ground: Self, percent: u32) -> Self {
        let mix = |a, b| ((u32::from(a) * percent + u32::from(b) * (100 - percent)) / 100) as u8;
        Self(mix(self.0, ground.0), mix(self.1, ground.1), mix(self.2, ground.2))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The board's ground, and text on `Ink` or `Accent`.
    Paper,
    Ink,
    /// Quiet text and marks that must still be read.
    Muted,
    /// Grid lines.
    Rule,
    /// The faintest fill that prints.
    Wash,
    /// The game's own colour.
    Accent,
    /// A light fill of the accent, under `Ink`.
    Tint,
    /// Set against the accent, where two things must differ.
    Second,
    /// A crash, a wrong edge, a refusal.
    Danger,
    /// What a hint or an author points at.
    Mark,
    /// One of six pale fills, under `Ink`, that tell regions apart on screen.
    Soft(u8),
    /// The same colour in light and in dark.
    Fixed(Rgb),
}

impl Paint {
    /// Every paint but `Fixed`.
    pub const ROLES: [Self; 16] = {
        use Paint::*;
        [
            Paper,
            Ink,
            Muted,
            Rule,
            Wash,
            Accent,
            Tint,
            Second,
            Danger,
            Mark,
            Soft(0),
            Soft(1),
            Soft(2),
            Soft(3),
            Soft(4),
            Soft(5),
        ]
    };

    /// The name of each soft fill, and its colour on light paper and on dark.
    pub const SOFT: [(&str, u32, u32); 6] = [
        ("soft-red", 0xfbdcd7, 0x4a2c29),
        ("soft-blue", 0xd6e8f9, 0x24394d),
        ("soft-green", 0xd9efd5, 0x283f2a),
        ("soft-yellow", 0xfbefc6, 0x453b1e),
        ("soft-violet", 0xe8def7, 0x3a2f4d),
        ("soft-teal", 0xd0efec, 0x1f403e),
    ];

    /// The soft fills in turn, round and round.
    pub const fn soft(turn: usize) -> Self {
        Self::Soft((turn % Self::SOFT.len()) as u8)
    }

    /// The role's CSS variable, without its dashes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Paper => "paper",
            Self::Ink => "ink",
            Self::Muted => "muted",
            Self::Rule => "rule",
            Self::Wash => "wash",
            Self::Accent => "accent",
            Self::Tint => "tint",
            Self::Second => "second",
            Self::Danger => "danger",
            Self::Mark => "mark",
            Self::Soft(which) => Self::SOFT[which as usize].0,
            Self::Fixed(_) => "",
        }
    }
}

/// A game's colour, on light paper and on dark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accent {
    pub light: Rgb,
    pub dark: Rgb,
}

/// Turns roles into colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Light(Accent),
    Dark(Accent),
    /// Greys only, none lighter than a printer's 10% but the paper itself.
    Black,
}

impl Palette {
    pub fn rgb(self, paint: Paint) -> Rgb {
        let (light, dark, grey) = match (paint, self) {
            (Paint::Fixed(Rgb(r, g, b)), Self::Black) => {
                let luma = (u32::from(r) * 299 + u32::from(g) * 587 + u32::from(b) * 114) / 1000;
                return Rgb(luma as u8, luma as u8, luma as u8);
            }
            (Paint::Fixed(colour), _) => return colour,
            (Paint::Accent, Self::Light(accent)) => return accent.light,
            (Paint::Accent, Self::Dark(accent)) => return accent.dark,
            (Paint::Tint, Self::Light(_) | Self::Dark(_)) => {
                return self.rgb(Paint::Accent).over(self.rgb(Paint::Paper), 22);
            }
            (Paint::Paper, _) => (0xffffff, 0x1e1d1b, 0xff),
            (Paint::Ink | Paint::Accent, _) => (0x1c1b19, 0xedeae3, 0x00),
            (Paint::Muted, _) => (0x66625b, 0xaaa59b, 0x60),
            (Paint::Rule, _) => (0xc9c4b9, 0x4b4843, 0xa0),
            (Paint::Wash, _) => (0xe5e2da, 0x302e2b, 0xe0),
            (Paint::Soft(which), _) => {
                let (_, light, dark) = Paint::SOFT[usize::from(which)];
                (light, dark, 0xe0)
            }
            (Paint::Tint, _) => (0, 0, 0xcc),
            (Paint::Second, _) => (0x0f6b8f, 0x6cc4e8, 0x60),
            (Paint::Danger, _) => (0xc42020, 0xff7b72, 0x00),
            (Paint::Mark, _) => (0xb97700, 0xffc53d, 0x40),
        };
        match self {
            Self::Light(_) => Rgb::hex(light),
            Self::Dark(_) => Rgb::hex(dark),
            Self::Black => Rgb(grey, grey, grey),
        }
    }
}
