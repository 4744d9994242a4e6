//! Regions, stars and dots.

use super::{Board, stars_in};
use crate::kit::board::RULE;
use crate::kit::pencil::{Look, Medium};
use crate::kit::{Cell, Layout};
use crate::scene::{Item, Paint, Path, Point, Scene, Stroke, point};

/// The room under the grid for the stars that say how many a house holds.
const LEGEND: i32 = 40;

/// A star's ten corners, clockwise from the top, for a radius of 100.
const CORNERS: [(i32, i32); 10] = [
    (0, -92),
    (26, -28),
    (95, -23),
    (43, 22),
    (59, 89),
    (0, 53),
    (-59, 89),
    (-43, 22),
    (-95, -23),
    (-26, -28),
];

fn add_star(path: &mut Path, centre: Point, radius: i32) {
    let [first, rest @ ..] =
        CORNERS.map(|(x, y)| centre + point(x * radius / 100, y * radius / 100));
    path.move_to(first);
    for corner in rest {
        path.line_to(corner);
    }
    path.close();
}

pub fn add_board(board: &Board, look: &Look, scene: &mut Scene) {
    let grid = &look.grid;
    scene.add(grid.rules().stroked(RULE));
    board.regions.add_borders(grid, scene);
    let (mut stars, mut clashing) = (Path::new(), Path::new());
    for at in stars_in(&look.page.entries).iter().map(|star| grid.size.cell(star)) {
        add_star(
            if look.clashes.contains(&at) { &mut clashing } else { &mut stars },
            grid.centre(at),
            22,
        );
    }
    let paint =
        if look.is_won && look.medium == Medium::Screen { Paint::Accent } else { Paint::Ink };
    scene.add(stars.filled(paint));
    // A star that breaks a rule is hollow as well as red.
    scene.add(clashing.stroked(Stroke::new(Paint::Danger, 4)));
    if look.medium != Medium::Key {
        let (mut legend, count) = (Path::new(), i32::from(board.stars));
        for star in 0..count {
            let centre = point(
                grid.origin.x + grid.extent().x / 2 + (2 * star + 1 - count) * 17,
                scene.height + LEGEND / 2,
            );
            add_star(&mut legend, centre, 15);
        }
        scene.add(legend.filled(Paint::Muted));
        scene.height += LEGEND;
    }
}

pub fn add_dots(centres: &[Point], scene: &mut Scene) {
    let mut dots = Path::new();
    for &centre in centres {
        dots.add_circle(centre, 5);
    }
    scene.add(dots.filled(Paint::Muted));
}

/// A hint's stars and dots.
pub fn sketch(layout: &Layout, stars: &[Cell], dots: &[Cell]) -> Vec<Item> {
    let mut path = layout.circles(dots, 7);
    for &at in stars {
        add_star(&mut path, layout.centre(at), 18);
    }
    vec![path.filled(Paint::Mark).into()]
}
