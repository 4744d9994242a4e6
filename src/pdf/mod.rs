//! Scenes and type as PDF. A page is a [`Frame`] of marks, measured in points from its top left.
//! The [`Writer`] draws frames, [surveys](Survey) the ink that it really puts down, and embeds each
//! font and picture once.

mod area;
mod artwork;
mod canvas;
mod colour;
mod content;
mod document;
mod frame;
mod raster;
mod shaping;
mod subset;
mod svg;
mod syntax;
mod typeface;
mod vector;
mod writer;

pub use area::Area;
pub use artwork::{Album, Artwork};
pub use canvas::{Survey, survey};
pub use colour::{BLACK, Space, WHITE};
pub use document::Details;
pub use frame::{Frame, Mark, Pair};
pub use shaping::{Face, Fonts, OwnFonts, Run, bidi, stretches};
pub use svg::svg;
pub use writer::Writer;

/// Points in an inch.
pub const INCH: f32 = 72.0;
/// Points in a millimetre.
pub const MM: f32 = INCH / 25.4;

/// What a press can reproduce. Thinner lines are thickened, and paler greys darkened, to these.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub space: Space,
    /// The thinnest line, in points.
    pub line: f32,
    /// The palest grey, in per cent of black.
    pub grey: u8,
}
