//! A board drawn with box-drawing characters, for a terminal.

use crate::kit::board::regions::Regions;
use crate::kit::board::{Feature, lattice_of};
use crate::kit::{Cell, Side, Size};

/// How many characters a cell takes, which makes it about square.
const CELL_WIDTH: usize = 3;

/// What an empty cell shows.
pub const BLANK: &str = "·";

#[derive(Clone, Copy, Default)]
pub enum Weight {
    #[default]
    Light,
    Heavy,
}

impl Weight {
    /// The character whose lines reach these sides: north is 1, east 2, south 4 and west 8.
    fn sign(self, sides: u8) -> char {
        let signs = match self {
            Self::Light => " ╵╶└╷│┌├╴┘─┴┐┤┬┼",
            Self::Heavy => " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
        };
        signs.chars().nth(sides.into()).unwrap_or(' ')
    }
}

/// What stands on one cell, edge or corner.
#[derive(Clone, Default)]
struct Glyph {
    sides: u8,
    weight: Weight,
    label: String,
}

impl Glyph {
    fn write(&self, width: usize, text: &mut String) {
        let arm = |side: Side| match self.sides & 1 << side as u8 {
            0 => ' ',
            _ => self.weight.sign(1 << Side::East as u8 | 1 << Side::West as u8),
        };
        let line = self.weight.sign(self.sides).to_string();
        let middle = if self.label.is_empty() { &line } else { &self.label };
        let spare = width.saturating_sub(middle.chars().count());
        text.extend(std::iter::repeat_n(arm(Side::West), spare / 2));
        text.push_str(middle);
        text.extend(std::iter::repeat_n(arm(Side::East), spare - spare / 2));
    }
}

/// Lines and labels on the cells, edges and corners of a board.
pub struct Diagram {
    lattice: Size,
    glyphs: Vec<Glyph>,
}

impl Diagram {
    pub fn new(board: Size) -> Self {
        let lattice = lattice_of(board);
        Self { lattice, glyphs: vec![Glyph::default(); lattice.area()] }
    }

    /// A diagram with a wall round each region.
    pub fn of_regions(regions: &Regions) -> Self {
        let (size, mut diagram) = (regions.size(), Self::new(regions.size()));
        let region = |at: Cell| size.contains(at).then(|| regions.of(size.index(at)));
        for at in size.cells() {
            for side in Side::ALL.into_iter().filter(|&side| region(at.step(side)) != region(at)) {
                diagram.wall(at, side);
            }
        }
        diagram
    }

    /// Writes over any line that is there.
    pub fn label(&mut self, feature: Feature, text: impl ToString) {
        self.glyphs[self.lattice.index(feature.place())].label = text.to_string();
    }

    /// A line along one side of a cell.
    pub fn wall(&mut self, at: Cell, side: Side) {
        for along in [side.spun(1), side.spun(3)] {
            self.join(Feature::Edge(at, side).place(), along, Weight::Light);
        }
    }

    /// A line from the middle of a cell to one of its sides.
    pub fn spoke(&mut self, at: Cell, side: Side, weight: Weight) {
        self.join(Feature::Cell(at).place(), side, weight);
    }

    /// A line through the middles of these cells, each of which is beside the last.
    pub fn route(&mut self, cells: &[Cell], weight: Weight) {
        for pair in cells.windows(2) {
            self.spoke(pair[0], pair[0].side_towards(pair[1]), weight);
            self.spoke(pair[1], pair[1].side_towards(pair[0]), weight);
        }
    }

    /// Joins a place of the lattice to the next one on that side.
    fn join(&mut self, place: Cell, side: Side, weight: Weight) {
        for (place, side) in [(place, side), (place.step(side), side.opposite())] {
            let glyph = &mut self.glyphs[self.lattice.index(place)];
            glyph.sides |= 1 << side as u8;
            glyph.weight = weight;
        }
    }

    /// Its lines of text, each with its line break.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in self.glyphs.chunks(self.lattice.cols as usize) {
            let mut line = String::new();
            for (glyph, width) in row.iter().zip([1, CELL_WIDTH].into_iter().cycle()) {
                glyph.write(width, &mut line);
            }
            text.extend([line.trim_end(), "\n"]);
        }
        text.trim_matches('\n').to_owned() + "\n"
    }
}
