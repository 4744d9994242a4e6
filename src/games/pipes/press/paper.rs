//! The puzzle, its key and its lesson on paper. A book holds thousands of these, so they are drawn
//! with as few segments as will do.

use crate::games::pipes::draw::{TANK, add_source, pipes};
use crate::games::pipes::network::Network;
use crate::games::pipes::piece::{Kind, Piece};
use crate::kit::board::towards;
use crate::kit::{Cell, Layout, Side, Size, cell, size};
use crate::scene::{CELL, Paint, Path, Point, Scene, Stroke, point};
use crate::words::Phrase;

fn grid(size: Size) -> (Layout, Scene) {
    let layout = Layout::bare(size);
    let mut scene = layout.scene();
    layout.add_grid(&mut scene);
    (layout, scene)
}

/// Thin lines, and dots where they end.
#[derive(Default)]
struct Strokes {
    lines: Path,
    dots: Path,
}

impl Strokes {
    /// The shortest of lines, with round ends, takes a sixth of the bytes of a circle.
    fn dot(&mut self, at: Point) {
        self.dots.add_line(at, at + point(0, 1));
    }

    fn add_to(self, scene: &mut Scene, paint: Paint, line: i32, dot: i32) {
        scene.add(self.lines.stroked(Stroke::new(paint, line)));
        scene.add(self.dots.stroked(Stroke::new(paint, dot)));
    }
}

/// Paper cannot turn, so each kind of piece has one sign: a pin, a dash, an L or a T.
fn add_signs(scene: &mut Scene, network: &Network, layout: &Layout) {
    let mut signs = Strokes::default();
    for (row, pieces) in (0..).zip(network.rows()) {
        for (col, piece) in (0..).zip(pieces) {
            let at = |x, y| layout.corner(cell(row, col)) + point(x, y);
            let lines = &mut signs.lines;
            match piece.kind() {
                Kind::DeadEnd => {
                    lines.add_line(at(11, 10), at(11, 20));
                    signs.dot(at(11, 10));
                }
                Kind::Straight => _ = lines.add_line(at(7, 11), at(21, 11)),
                Kind::Bend => _ = lines.add_line(at(8, 8), at(8, 19)).line_to(at(19, 19)),
                Kind::Tee => {
                    _ = lines.add_line(at(7, 8), at(21, 8)).add_line(at(14, 8), at(14, 19))
                }
                Kind::Cross => {
                    lines.add_line(at(7, 14), at(21, 14)).add_line(at(14, 7), at(14, 21));
                }
            }
        }
    }
    signs.add_to(scene, Paint::Ink, 3, 8);
}

/// A sign in the corner of each cell, with the rest left blank to draw in.
pub fn sheet(network: &Network) -> Scene {
    let (layout, mut scene) = grid(network.size());
    add_signs(&mut scene, network, &layout);
    add_source(&mut scene, &layout, 8);
    scene
}

/// A won network, with each straight run of pipe as one line.
pub fn key(network: &Network) -> Scene {
    let (layout, mut scene) = grid(network.size());
    let mut strokes = Strokes::default();
    for (row, pieces) in (0..).zip(network.rows()) {
        for (col, piece) in (0..).zip(pieces) {
            let first = cell(row, col);
            for side in [Side::East, Side::South] {
                if piece.opens(side) && !piece.opens(side.opposite()) {
                    let mut last = first.step(side);
                    while network.at(last).opens(side) {
                        last = last.step(side);
                    }
                    strokes.lines.add_line(layout.centre(first), layout.centre(last));
                }
            }
            if piece.ends() == 1 {
                strokes.dot(layout.centre(first));
            }
        }
    }
    strokes.add_to(&mut scene, Paint::Accent, 12, 26);
    add_source(&mut scene, &layout, 18);
    scene
}

/// A position as the screen shows it, with a box round the cell to turn next.
pub fn still(network: &Network, next: Option<Cell>) -> Scene {
    let (layout, mut scene) = grid(network.size());
    scene.items.splice(1..1, pipes(network, &network.water(), &layout, None));
    add_source(&mut scene, &layout, TANK);
    scene.add(layout.marks(next.as_slice()));
    scene
}

/// For each sign, a row of cells with its piece pencilled in, every way round.
pub fn legend() -> Vec<(Scene, Phrase)> {
    let kinds = [
        (0b0100, 4, "pipes.paper-dead-end"),
        (0b1010, 2, "pipes.paper-straight"),
        (0b0011, 4, "pipes.paper-bend"),
        (0b1110, 4, "pipes.paper-tee"),
    ];
    let picture = |(mask, ways, caption)| {
        let mut network = Network::empty(size(ways, 1));
        let (layout, mut scene) = grid(network.size());
        let mut pencil = Strokes::default();
        for at in layout.cells() {
            let (piece, centre) = (Piece::new(mask).spun(at.col), layout.centre(at));
            network.pieces[network.plot.spot(at)] = piece;
            for side in piece.sides() {
                pencil.lines.add_line(centre, centre + towards(side, CELL / 2 - 6));
            }
            if piece.ends() == 1 {
                pencil.dot(centre);
            }
        }
        pencil.add_to(&mut scene, Paint::Accent, 5, 14);
        add_signs(&mut scene, &network, &layout);
        (scene, Phrase::key(caption))
    };
    kinds.map(picture).into()
}
