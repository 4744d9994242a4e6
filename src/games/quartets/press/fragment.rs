//! Any tiles as a figure: one tile, one row, or rows that make up no groups.

use super::notation;
use crate::games::quartets::draw::SCREEN;
use crate::games::quartets::{group::Face, library};
use crate::kit::board::RULE;
use crate::kit::{Fragment, size, typed};
use crate::problem::Problem;
use crate::scene::{Group, Paint, Point};

/// Tiles have their built-in pictures if all of them have one, so that the figure is of one kind.
pub fn read(text: &str) -> Result<Fragment, Problem> {
    let (mut shape, mut faces) = (size(0, 0), Vec::new());
    for row in notation::rows_of_tiles(text) {
        shape = typed::with_row(shape, row.len(), "tile")?;
        for label in row {
            faces.push(Face::new(&label, None)?);
        }
    }
    let pictured: Option<Vec<_>> = faces.iter().map(with_picture).collect();
    let layout = SCREEN.layout(Fragment::checked(shape)?);
    let mut scene = layout.scene();
    for (at, face) in shape.cells().zip(pictured.unwrap_or(faces)) {
        let mut card = Group::at(layout.corner(at));
        card.add(SCREEN.card(Point::default(), 1).filled(Paint::Paper).outlined(RULE));
        SCREEN.face(&face, false, &mut card.items);
        scene.add(card);
    }
    Ok(Fragment { scene, layout })
}

fn with_picture(face: &Face) -> Option<Face> {
    let mut built_in = library::all().iter().flat_map(|group| &group.faces);
    built_in.find(|known| known.label.eq_ignore_ascii_case(&face.label)).cloned()
}
