//! The text above a board's cells and beside them: its coordinates or its clues. The shell keeps a
//! copy of it in sight while the board is zoomed.

use super::View;
use crate::kit::Layout;
use crate::kit::board::{FRAME, Targets};
use crate::scene::{Elements, Item, Point, Text, point, svg};

/// Where the two margins end, just short of the frame.
pub fn inner_corner(layout: &Layout) -> Point {
    // A lattice starts half a place outside the frame.
    let overhang = if layout.targets == Targets::Edges { layout.pitch.x / 2 } else { 0 };
    let inset = overhang - FRAME.width;
    layout.origin + point(inset, inset)
}

pub fn above(view: &View, out: &mut impl Elements) {
    let corner = inner_corner(&view.facts.layout);
    copy_texts(&view.scene.items, Point::default(), &|at| at.y <= corner.y, out);
}

pub fn beside(view: &View, out: &mut impl Elements) {
    let corner = inner_corner(&view.facts.layout);
    copy_texts(&view.scene.items, Point::default(), &|at| at.x <= corner.x, out);
}

fn copy_texts(
    items: &[Item],
    origin: Point,
    is_in_margin: &dyn Fn(Point) -> bool,
    out: &mut impl Elements,
) {
    for item in items {
        match item {
            Item::Group(group) => copy_texts(&group.items, origin + group.at, is_in_margin, out),
            Item::Text(text) if is_in_margin(origin + text.at) => {
                let placed = Text { at: origin + text.at, ..text.clone() };
                svg::item(&placed.into(), &svg::Page(""), out);
            }
            _ => {}
        }
    }
}
