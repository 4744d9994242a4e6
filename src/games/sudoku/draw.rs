//! The lines of a board, its diagonals and its cages. The kit draws the digits.

use super::rules::Rules;
use crate::kit::board::{RULE, regions::Regions};
use crate::kit::pencil::{Look, Medium};
use crate::kit::{Layout, cell};
use crate::scene::{Align, CELL, Paint, Path, Scene, Stroke, Text, point};

/// The type size of a cage's sum on screen.
pub const SUM_TYPE: i32 = 18;
/// The same on paper, where it is 7 pt in the smallest cell that a book prints.
const PRINTED_SUM_TYPE: i32 = 22;
/// How far a cage's line lies inside its cells.
const INSET: i32 = 6;
const CAGE: Stroke = Stroke::new(Paint::Muted, 2).dashed(5, 4).square();

/// Shades the diagonals on paper. On screen, shading follows the chosen cell.
pub fn ground(rules: &Rules, look: &Look, scene: &mut Scene) {
    if matches!(look.medium, Medium::Sheet | Medium::Still) {
        let mut shaded = Path::new();
        for index in rules.houses[rules.diagonals()].iter().flat_map(|house| house.iter()) {
            shaded.add_rect(look.grid.corner(rules.size().cell(index)), CELL, CELL, 0);
        }
        scene.add(shaded.filled(Paint::Wash));
    }
}

pub fn lines(rules: &Rules, look: &Look, scene: &mut Scene) {
    let (grid, side) = (&look.grid, rules.side as i32);
    if !rules.diagonals().is_empty() && look.medium == Medium::Screen {
        let mut diagonals = Path::new();
        diagonals.add_line(grid.corner(cell(0, 0)), grid.corner(cell(side, side)));
        diagonals.add_line(grid.corner(cell(0, side)), grid.corner(cell(side, 0)));
        scene.add(diagonals.stroked(Stroke::new(Paint::Rule, 5)));
    }
    scene.add(grid.rules().stroked(RULE));
    rules.regions.add_borders(grid, scene);
    match look.medium {
        Medium::Screen => add_cages(&rules.cages, &rules.sums, grid, SUM_TYPE, scene),
        Medium::Sheet | Medium::Still => {
            add_cages(&rules.cages, &rules.sums, grid, PRINTED_SUM_TYPE, scene)
        }
        // A key is too small for sums, and is read for its digits alone.
        Medium::Key => {}
    }
}

/// A cage whose sum is 0 is left out.
pub fn add_cages(cages: &Regions, sums: &[u8], grid: &Layout, type_size: i32, scene: &mut Scene) {
    let mut dashes = Path::new();
    for (cage, &sum) in sums.iter().enumerate().filter(|&(_, &sum)| sum > 0) {
        for (number, corners) in cages.outlines(cage, grid, INSET).iter().enumerate() {
            let Some((&last, others)) = corners.split_last() else { continue };
            let (mut start, mut end) = (last, last);
            // The outer loop leaves its top left corner open, for the sum.
            if number == 0 {
                let text = u32::from(sum).to_string();
                start.x += text.len() as i32 * type_size * 4 / 7 + 2;
                end.y += type_size - 1;
                let centre = last + point(-1, type_size / 3);
                scene.add(Text::centred(text, centre, type_size, Paint::Ink).aligned(Align::Start));
            }
            dashes.move_to(start);
            for &corner in others {
                dashes.line_to(corner);
            }
            dashes.line_to(end);
        }
    }
    scene.add(dashes.stroked(CAGE));
}
