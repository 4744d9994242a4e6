//! A colour for each piece, and their mixtures where pieces overlap.

use crate::kit::logic::members;
use crate::scene::Rgb;

pub const NIGHT: Rgb = Rgb::hex(0x1c1b19);
pub const WHITE: Rgb = Rgb::hex(0xffffff);

/// Hues step by the golden angle, so that no two are close until there are many. They are paler and
/// deeper by turns, to part those that are.
pub fn colour(piece: usize) -> Rgb {
    // Every 30 degrees of a hue circle on which no hue glares, and all can carry a dark number.
    const WHEEL: [u32; 12] = [
        0xf98585, 0xfba164, 0xf7c44f, 0xdfd955, 0xa2d56b, 0x62d096, 0x4ccdc6, 0x5abff0, 0x84a8fa,
        0xb097f8, 0xd98cea, 0xf786bd,
    ];
    let tenths = (piece * 1375 + 2700) % 3600;
    let [before, after] = [0, 1].map(|next| Rgb::hex(WHEEL[(tenths / 300 + next) % 12]));
    let (ground, percent) = [(WHITE, 100), (WHITE, 72), (NIGHT, 92)][piece % 3];
    after.over(before, tenths as u32 % 300 / 3).over(ground, percent)
}

/// The root mean square of the pieces' colours: bright, and the same in any order.
pub fn mixture(pieces: u64) -> Rgb {
    let mut squares = [0; 3];
    for Rgb(red, green, blue) in members(pieces).map(colour) {
        for (sum, channel) in squares.iter_mut().zip([red, green, blue]) {
            *sum += u32::from(channel).pow(2);
        }
    }
    let [red, green, blue] = squares.map(|sum| root(sum / pieces.count_ones().max(1)));
    Rgb(red, green, blue)
}

/// The square root, a bit at a time. `isqrt` would send the browser a table.
fn root(square: u32) -> u8 {
    let mut root = 0;
    for bit in (0..8).rev() {
        let tried: u8 = root | 1 << bit;
        if u32::from(tried).pow(2) <= square {
            root = tried;
        }
    }
    root
}
