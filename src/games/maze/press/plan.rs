//! A request for mazes, with the shapes that they are to fill.

use super::generate::generate;
use super::shape::{self, Shape};
use crate::games::maze::Maze;
use crate::games::maze::board::{Board, SIDES};
use crate::kit::refusal::{found_none, size_within};
use crate::kit::{Cell, Hand, Ledger, Level, Lot, Publish, Request, Rng, Stock};
use crate::problem::{Problem, read_bytes};
use std::path::PathBuf;
use xxhash_rust::xxh3::xxh3_64;

const LEAST_SIDE: i32 = 5;
/// As many as the smallest rectangle has.
const FEWEST_CELLS: usize = 25;

pub struct Plan {
    level: &'static Level,
    /// One, unless any will do.
    shapes: Vec<(Lot, Shape)>,
    stock: Stock,
    /// The author's picture.
    pub file: Option<PathBuf>,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, Problem> {
        let size = size_within::<Maze>(request, LEAST_SIDE..=*SIDES.end())?;
        let asked = request.setting("shape").map(str::trim);
        let file = asked
            .filter(|name| Maze::SETTINGS[0].names_file(name))
            .map(|name| request.folder.join(name));
        let read = |name: &str| {
            let shape = match &file {
                Some(path) => read_bytes(path).and_then(|bytes| {
                    Shape::from_picture(&bytes, size).map_err(|fault| fault.within(name))
                }),
                None if asked.is_none() => Ok(Shape::rectangle(size)),
                None => Shape::built_in(name, size),
            };
            Ok::<_, Problem>((
                Lot(xxh3_64(name.as_bytes())),
                shape.map_err(|fault| fault.about("shape"))?,
            ))
        };
        let mut shapes = match asked {
            Some(name) if name.eq_ignore_ascii_case("any") => {
                shape::names().map(read).collect::<Result<_, _>>()?
            }
            name => vec![read(name.unwrap_or_default())?],
        };
        let most = shapes.iter().map(|(_, shape)| shape.cells).max().unwrap_or_default();
        shapes.retain(|(_, shape)| shape.cells >= FEWEST_CELLS);
        if shapes.is_empty() {
            return Err(Problem::new(format!(
                "at {size} this shape has only {most} cells that join up"
            ))
            .hint(format!(
                "a maze needs {FEWEST_CELLS}: use a larger `size`, or a shape that is filled in"
            ))
            .about("shape"));
        }
        let stock = Stock::new(shapes.iter().map(|&(lot, _)| lot));
        Ok(Self { level: request.level, shapes, stock, file })
    }

    pub fn choose(&self, ledger: &Ledger) -> Hand {
        match self.shapes.len() {
            1 => Hand::new(),
            _ => self.stock.freshest(ledger).take(1).map(|place| self.shapes[place].0).collect(),
        }
    }

    pub fn hand(&self, board: &Board) -> Hand {
        let filled = self
            .shapes
            .iter()
            .filter(|(_, shape)| self.shapes.len() > 1 && shape.is_filled_by(board));
        filled.take(1).map(|&(lot, _)| lot).collect()
    }

    /// A maze and its route.
    pub fn generate(&self, hand: &[Lot], rng: &mut Rng) -> Result<(Board, Vec<Cell>), Problem> {
        let (_, shape) =
            self.shapes.iter().find(|(lot, _)| hand.contains(lot)).unwrap_or(&self.shapes[0]);
        generate(shape, self.level.difficulty, rng).ok_or_else(|| {
            found_none::<Maze>(self.level, shape.size)
                .hint("use a larger `size`, an easier level or a plumper shape")
        })
    }
}
