//! The QR code that opens a puzzle in the player.

use crate::pdf::{Frame, MM};
use crate::scene::{Paint, Palette, Path, Rgb, Scene, point};
use qrcode::canvas::{Canvas, MaskPattern};
use qrcode::{Color, EcLevel, Version, bits, ec};

/// The side of one of its squares, which a phone reads at a hand's length.
const MODULE: f32 = 0.42 * MM;
/// The sides of the smallest code to print, and of the largest, in squares.
const MODULES: std::ops::RangeInclusive<i16> = 29..=49;
/// Dark enough for any scanner, and paler than the lines of a board.
const GREY: Rgb = Rgb::hex(0x787878);
/// The least, which leaves the squares largest.
const CORRECTION: EcLevel = EcLevel::L;
/// A mask breaks up patterns in the data, and a scanner takes any of the eight. A puzzle's code is
/// all but random already, and to try them all costs more than the rest of a book.
const MASK: MaskPattern = MaskPattern::VerticalLines;

/// An address, encoded.
pub struct Qr {
    version: Version,
    data: Vec<u8>,
}

impl Qr {
    /// `None` if the address is too long to print.
    pub fn new(address: &str) -> Option<Self> {
        let bits = bits::encode_auto(address.as_bytes(), CORRECTION).ok()?;
        let version = bits.version();
        (version.width() <= *MODULES.end()).then(|| Self { version, data: bits.into_bytes() })
    }

    /// The least side at which to print it, in points.
    pub fn side(&self) -> f32 {
        f32::from(self.version.width().max(*MODULES.start())) * MODULE
    }

    pub fn draw(&self, side: f32) -> Frame {
        let (data, checks) = ec::construct_codewords(&self.data, self.version, CORRECTION)
            .expect("the data was encoded for this version");
        let mut canvas = Canvas::new(self.version, CORRECTION);
        canvas.draw_all_functional_patterns();
        canvas.draw_data(&data, &checks);
        canvas.apply_mask(MASK);
        let (width, mut path) = (i32::from(self.version.width()), Path::new());
        for (y, row) in (0..).zip(canvas.into_colors().chunks(width as usize)) {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] == Color::Dark {
                    path.add_rect(point(x, y), run.len() as i32, 1, 0);
                }
                x += run.len() as i32;
            }
        }
        let mut scene = Scene::new(width, width);
        scene.add(path.filled(Paint::Fixed(GREY)));
        Frame::of_scene(scene, side / width as f32, Palette::Black)
    }
}
