//! The display list that games draw into, and its SVG and PNG writers. It knows no game.
//!
//! Coordinates are integers, with the origin at the top left and y growing downwards. A board's
//! cell is [`CELL`] units wide, which is how a book knows the size at which to print a scene.

mod advance;
mod elements;
mod markup;
mod paint;
mod path;
pub mod svg;

#[cfg(feature = "press")]
pub mod fonts;
#[cfg(feature = "press")]
mod gallery;
#[cfg(feature = "press")]
pub mod png;

pub use advance::advance;
pub use elements::Elements;
#[cfg(feature = "press")]
pub use gallery::Gallery;
pub use markup::Markup;
pub use paint::{Accent, Paint, Palette, Rgb};
pub use path::{Path, Point, Segment, point};

/// The side of a board's cell.
pub const CELL: i32 = 60;

/// A picture: items in painting order, all within `width` by `height`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub width: i32,
    pub height: i32,
    pub items: Vec<Item>,
}

impl Scene {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, items: Vec::new() }
    }

    /// Paints `item` over what is there.
    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Shape(Shape),
    Text(Text),
    Picture(Picture),
    Group(Group),
}

/// A path that is filled, stroked, or filled and then stroked. An empty path paints nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub path: Path,
    pub fill: Option<Paint>,
    pub stroke: Option<Stroke>,
}

impl Shape {
    /// Adds an outline to a filled shape.
    #[must_use]
    pub fn outlined(mut self, stroke: Stroke) -> Self {
        self.stroke = Some(stroke);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub paint: Paint,
    pub width: i32,
    /// The lengths of a dash and of the gap after it.
    pub dash: Option<(i32, i32)>,
    /// Round ends and corners; otherwise ends are cut square and corners are mitred.
    pub round: bool,
}

impl Stroke {
    /// A solid line with round ends and corners.
    pub const fn new(paint: Paint, width: i32) -> Self {
        Self { paint, width, dash: None, round: true }
    }

    #[must_use]
    pub const fn dashed(mut self, dash: i32, gap: i32) -> Self {
        self.dash = Some((dash, gap));
        self
    }

    #[must_use]
    pub const fn square(mut self) -> Self {
        self.round = false;
        self
    }
}

/// One line of unshaped sans-serif text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// On the baseline.
    pub at: Point,
    pub size: i32,
    pub align: Align,
    pub bold: bool,
    pub paint: Paint,
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Text {
    /// Text whose digits and capitals are centred on `centre`.
    pub fn centred(text: impl Into<String>, centre: Point, size: i32, paint: Paint) -> Self {
        // Capitals are five sevenths of the type size tall.
        let at = point(centre.x, centre.y + (size * 5 + 7) / 14);
        Self { text: text.into(), at, size, align: Align::Middle, bold: false, paint }
    }

    #[must_use]
    pub fn bold(mut self) -> Self {
        self.bold = true;
        self
    }

    #[must_use]
    pub fn aligned(mut self, align: Align) -> Self {
        self.align = align;
        self
    }
}

/// A picture file, fitted into the middle of a box. Writers look its name up in a `Gallery`.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// A file name that ends in `.svg`, `.png` or `.jpg`.
    pub name: String,
    /// The top left corner of the box.
    pub at: Point,
    pub width: i32,
    pub height: i32,
}

/// Items that are turned about their own origin, then moved to `at`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub items: Vec<Item>,
    pub at: Point,
    /// Degrees clockwise. Keep counting past 360, so that a glide takes the short way round.
    pub turn: i32,
    pub motion: Option<Motion>,
}

impl Group {
    pub fn at(at: Point) -> Self {
        Self { at, ..Self::default() }
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }
}

/// How a group moves on screen. The player patches one frame into the next item by item, so a
/// group moves smoothly only while it keeps its index among its siblings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// Changes of place and turn take a moment.
    Glide,
    /// The group fades into view when it first has this motion.
    Fade,
}

macro_rules! items {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Item {
            fn from(item: $kind) -> Self {
                Self::$kind(item)
            }
        }
    )*};
}
items!(Shape, Text, Picture, Group);
