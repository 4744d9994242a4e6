//! The settings of a book file that take one of a few words.

/// Who prints a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printer {
    /// A desk printer, or none.
    Home,
    /// Nobody: it is read and written on as a file.
    Tablet,
    /// Kindle Direct Publishing.
    Kdp,
    /// IngramSpark.
    Ingram,
    /// Lulu.
    Lulu,
}

impl Printer {
    pub(super) const NAMES: [(&str, Self); 6] = [
        ("home", Self::Home),
        ("tablet", Self::Tablet),
        ("kdp", Self::Kdp),
        ("ingram", Self::Ingram),
        ("ingramspark", Self::Ingram),
        ("lulu", Self::Lulu),
    ];

    /// Whether its books have a spine.
    pub fn binds(self) -> bool {
        !matches!(self, Self::Home | Self::Tablet)
    }
}

/// The paper of a bound book, which decides how thick it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// For black or colour ink.
    White,
    /// Thicker, and for black ink only.
    Cream,
}

impl Paper {
    pub(super) const NAMES: [(&str, Self); 2] = [("white", Self::White), ("cream", Self::Cream)];
}

/// What holds a bound book together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// A cover of card, trimmed with the pages.
    Paperback,
    /// A cover that is wrapped round boards.
    Hardcover,
}

impl Binding {
    pub(super) const NAMES: [(&str, Self); 3] = [
        ("paperback", Self::Paperback),
        ("hardcover", Self::Hardcover),
        ("hardback", Self::Hardcover),
    ];
}

/// A book's faces and headings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BookStyle {
    /// Sans-serif, with heavy rules.
    #[default]
    Modern,
    /// Serif and justified, with centred titles.
    Classic,
    /// Rounded.
    Playful,
}

impl BookStyle {
    pub(super) const NAMES: [(&str, Self); 3] =
        [("modern", Self::Modern), ("classic", Self::Classic), ("playful", Self::Playful)];

    /// The cover that goes with it.
    pub(super) fn cover(self) -> CoverStyle {
        match self {
            Self::Modern => CoverStyle::Cards,
            Self::Classic => CoverStyle::Frame,
            Self::Playful => CoverStyle::Burst,
        }
    }
}

/// A built-in design for a front cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoverStyle {
    /// Boards dealt as cards, on squared paper.
    Cards,
    /// A band of large type, over one board that runs off the edges.
    Band,
    /// All centred within a ruled border, on a pale ground.
    Frame,
    /// Rays, with the count in a star.
    Burst,
}

impl CoverStyle {
    pub(super) const NAMES: [(&str, Self); 4] = [
        ("cards", Self::Cards),
        ("band", Self::Band),
        ("frame", Self::Frame),
        ("burst", Self::Burst),
    ];
}
