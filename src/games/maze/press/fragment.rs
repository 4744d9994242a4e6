//! Any walls as a figure: a fork, a dead end, a corner with no entrance or exit.

use super::notation;
use crate::kit::board::Feature;
use crate::kit::{Fragment, Layout, size};
use crate::problem::Problem;
use crate::scene::{CELL, Paint, Path, Stroke, Text};

pub fn read(text: &str) -> Result<Fragment, Problem> {
    let (lattice, signs) = notation::read_signs(text)?;
    let layout = Layout::bare(Fragment::checked(size(lattice.cols / 2, lattice.rows / 2))?);
    let (places, mut scene, mut walls) = (layout.edges(), layout.scene(), Path::new());
    scene.add(layout.outline().filled(Paint::Paper));
    for (place, sign) in lattice.cells().zip(signs) {
        match (places.feature(place), sign) {
            (Feature::Edge(..), b'#') => {
                let [from, to] = Feature::ends(place).map(|post| places.centre(post));
                walls.add_line(from, to);
            }
            (Feature::Cell(at), b'S' | b'E') => {
                let letter = char::from(sign);
                scene.add(Text::centred(letter, layout.centre(at), CELL / 2, Paint::Accent).bold());
            }
            _ => {}
        }
    }
    scene.add(walls.stroked(Stroke::new(Paint::Ink, CELL / 8)));
    Ok(Fragment { scene, layout })
}
