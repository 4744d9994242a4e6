//! The puzzle, its key and its lesson on paper. A book holds thousands of these, so they are drawn
//! with as few segments as will do.

use crate::games::pipes::draw::{TANK, add_source, pipes};
use crate::games::pipes::network::Network;
use crate::games::pipes::piece::{Kind, Piece};
use crate::games::pipes::rules::SOURCE;
use crate::kit::board::{CORNER, towards};
use crate::kit::{Cell, Layout, Side, Size, cell, size};
use crate::scene::{CELL, Group, Paint, Path, Point, Scene, Stroke, point};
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

    /// A piece as a reader draws it, `reach` from its centre to each side that it opens.
    fn piece(&mut self, piece: Piece, centre: Point, reach: i32) {
        for side in piece.sides() {
            self.lines.add_line(centre, centre + towards(side, reach));
        }
        if piece.ends() == 1 {
            self.dot(centre);
        }
    }

    /// Their picture, so many `rows` down. Drawn as if it were the first, each row of a board
    /// repeats the others' numbers, which halves the size of a book.
    fn group(self, rows: i32, paint: Paint, line: i32, dot: i32) -> Group {
        let mut group = Group::at(point(0, rows * CELL));
        group.add(self.lines.stroked(Stroke::new(paint, line)));
        group.add(self.dots.stroked(Stroke::new(paint, dot)));
        group
    }
}

/// Paper cannot turn, so each kind of piece has one sign: a pin, a dash, an L or a T.
fn add_signs(scene: &mut Scene, network: &Network, layout: &Layout) {
    for (row, pieces) in (0..).zip(network.rows()) {
        let mut signs = Strokes::default();
        for (col, piece) in (0..).zip(pieces) {
            let at = |x, y| layout.corner(cell(0, col)) + point(x, y);
            let lines = &mut signs.lines;
            match piece.kind() {
                Kind::DeadEnd => {
                    lines.add_line(at(12, 12), at(12, 25));
                    signs.dot(at(12, 11));
                }
                Kind::Straight => _ = lines.add_line(at(6, 13), at(26, 13)),
                Kind::Bend => _ = lines.add_line(at(7, 7), at(7, 24)).line_to(at(23, 24)),
                Kind::Tee => {
                    lines.add_line(at(6, 7), at(26, 7)).add_line(at(16, 7), at(16, 24));
                }
                Kind::Cross => {
                    lines.add_line(at(6, 15), at(24, 15)).add_line(at(15, 6), at(15, 24));
                }
            }
        }
        scene.add(signs.group(row, Paint::Ink, 4, 12));
    }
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
    for (row, pieces) in (0..).zip(network.rows()) {
        let mut strokes = Strokes::default();
        let centre = |at: Cell| layout.centre(cell(at.row - row, at.col));
        for (col, piece) in (0..).zip(pieces) {
            let first = cell(row, col);
            for side in [Side::East, Side::South] {
                if piece.opens(side) && !piece.opens(side.opposite()) {
                    let mut last = first.step(side);
                    while network.at(last).opens(side) {
                        last = last.step(side);
                    }
                    strokes.lines.add_line(centre(first), centre(last));
                }
            }
            if piece.ends() == 1 {
                strokes.dot(centre(first));
            }
        }
        scene.add(strokes.group(row, Paint::Accent, 12, 26));
    }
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
            network.pieces[network.plot.slot(at)] = piece;
            pencil.piece(piece, centre, CELL / 2 - 6);
        }
        scene.add(pencil.group(0, Paint::Second, 5, 14));
        add_signs(&mut scene, &network, &layout);
        (scene, Phrase::key(caption))
    };
    kinds.map(picture).into()
}

/// The cells not yet `drawn` whose pieces can lie only one way, given the edge and those that are.
fn forced(won: &Network, drawn: &[Cell]) -> Vec<Cell> {
    let is_known = |at: Cell| !won.size().contains(at) || drawn.contains(&at);
    let has_one_way = |&at: &Cell| {
        let piece = won.at(at);
        let fits = |way: &Piece| {
            let agrees = |side| !is_known(at.step(side)) || way.opens(side) == piece.opens(side);
            Side::ALL.into_iter().all(agrees)
        };
        (0..4).map(|quarters| piece.spun(quarters)).filter(fits).all(|way| way == piece)
    };
    won.size().cells().filter(|at| !drawn.contains(at)).filter(has_one_way).collect()
}

/// The sheet as a reader fills it in, working inwards from the edge.
pub fn steps(won: &Network) -> Vec<(Scene, Phrase)> {
    let (mut drawn, mut steps) = (Vec::new(), Vec::new());
    loop {
        let next = forced(won, &drawn);
        if next.is_empty() {
            return steps;
        }
        drawn.extend(&next);
        let (layout, mut scene) = (Layout::bare(won.size()), sheet(won));
        let (mut shade, mut pencil) = (Path::new(), Strokes::default());
        for &at in &next {
            shade.add_rect(layout.corner(at), CELL, CELL, CORNER);
        }
        scene.items.insert(0, shade.filled(Paint::Wash).into());
        drawn.iter().for_each(|&at| pencil.piece(won.at(at), layout.centre(at), CELL / 2));
        scene.add(pencil.group(0, Paint::Second, 5, 14));
        let reason = match steps.len() {
            0 => "pipes.paper-step-edge",
            _ if drawn.len() == won.size().area() => "pipes.paper-step-last",
            _ => "pipes.paper-step-meet",
        };
        steps.push((scene, Phrase::key(reason)));
    }
}

/// A piece that the edge settles, or else the source.
pub fn hint(won: &Network) -> Phrase {
    let at = forced(won, &[]).first().copied().unwrap_or(SOURCE);
    let neighbours = won.at(at).sides().map(|side| at.step(side).name().into());
    Phrase::key("pipes.paper-hint").with(at.name()).with(Phrase::List(neighbours.collect()))
}
