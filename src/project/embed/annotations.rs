//! The arrows and labels that an author draws over a board.

use crate::kit::{Cell, Layout};
use crate::problem::{Place, Problem, excerpt};
use crate::project::{Fields, fields};
use crate::scene::{CELL, Group, Paint, Path, Point, Scene, Stroke, Text, advance, point};

/// The most characters in a label. Anything longer belongs in the caption.
const LONGEST_LABEL: usize = 16;
/// An arrow stops so far short of the middles of its first and last cells, to leave them legible.
const CLEARANCE: f32 = 13.0;
const HEAD_LENGTH: f32 = 17.0;
const HEAD_HALF_WIDTH: f32 = 9.0;
const LABEL_TYPE: i32 = 18;
const LABEL_HEIGHT: i32 = 26;

/// An embed's `arrows` and `labels`, with cells by the names that were typed.
#[derive(Clone)]
pub struct Annotations {
    /// The cells that each arrow runs through.
    arrows: (Vec<Vec<String>>, Place),
    /// Each a cell and its text.
    labels: Vec<(String, String, Place)>,
}

impl Annotations {
    pub(super) fn read(fields: &mut Fields) -> Self {
        let arrows = fields.list("arrows", read_arrow).unwrap_or_default();
        let labels = fields.table("labels", |table| {
            let mut labels = Vec::new();
            for (name, text, place) in table.rest() {
                let text = table.keep(read_label(&text).map_err(|problem| problem.at(&place)));
                labels.extend(text.map(|text| (name, text, place)));
            }
            Some(labels)
        });
        Self { arrows: (arrows, fields.place_of("arrows")), labels: labels.unwrap_or_default() }
    }

    /// Their picture, to lay over `board`. `named` finds a cell.
    pub fn draw(
        &self,
        board: &Scene,
        layout: &Layout,
        named: impl Fn(&str) -> Result<Cell, Problem>,
    ) -> Result<Group, Problem> {
        let centre = |name: &str, place: &Place| {
            named(name).map(|cell| layout.centre(cell)).map_err(|problem| problem.at(place))
        };
        let (mut group, (arrows, place)) = (Group::default(), &self.arrows);
        for names in arrows {
            let stops: Vec<_> =
                names.iter().map(|name| centre(name, place)).collect::<Result<_, _>>()?;
            if stops.windows(2).any(|pair| pair[0] == pair[1]) {
                return Err(Problem::new("this arrow goes from a cell to itself").at(place));
            }
            add_arrow(&mut group, &stops);
        }
        for (name, text, place) in &self.labels {
            let at = named(name).map_err(|problem| problem.at(place))?;
            group.items.extend(label(text, at, layout, board).items);
        }
        Ok(group)
    }
}

/// Reads `A1>C3`, or `A1>A3>C3` for one that turns.
fn read_arrow(text: &str) -> Result<Vec<String>, Problem> {
    let plain = text.replace("->", ">").replace('→', ">");
    let names: Vec<_> = plain.split('>').map(|name| name.trim().to_owned()).collect();
    if names.len() < 2 || names.iter().any(String::is_empty) {
        return Err(Problem::new(format!("\"{}\" is not an arrow", excerpt(text)))
            .hint("write the cells that it joins, such as \"A1>C3\""));
    }
    Ok(names)
}

fn read_label(text: &str) -> Result<String, Problem> {
    let label = fields::one_line("labels", text)?;
    if label.chars().count() > LONGEST_LABEL {
        return Err(Problem::new(format!("this label is longer than {LONGEST_LABEL} characters"))
            .hint("label the cell with a letter, and say the rest in the caption"));
    }
    Ok(label)
}

/// `stops` are at least two points, each apart from the next.
fn add_arrow(group: &mut Group, stops: &[Point]) {
    let (last, before) = (stops[stops.len() - 1], stops[stops.len() - 2]);
    let back = |distance: f32, aside: f32| along(last, before, CLEARANCE + distance, aside);
    let (mut shaft, mut head) = (Path::new(), Path::new());
    shaft.move_to(along(stops[0], stops[1], CLEARANCE, 0.0));
    for &stop in &stops[1..stops.len() - 1] {
        shaft.line_to(stop);
    }
    shaft.line_to(back(HEAD_LENGTH / 2.0, 0.0));
    head.move_to(back(0.0, 0.0)).line_to(back(HEAD_LENGTH, HEAD_HALF_WIDTH));
    head.line_to(back(HEAD_LENGTH, -HEAD_HALF_WIDTH)).close();
    // A rim of paper sets it off from any board.
    group.add(shaft.clone().stroked(Stroke::new(Paint::Paper, 11)));
    group.add(head.clone().stroked(Stroke::new(Paint::Paper, 6)));
    group.add(shaft.stroked(Stroke::new(Paint::Mark, 6)));
    group.add(head.filled(Paint::Mark).outlined(Stroke::new(Paint::Mark, 1)));
}

/// The point that is `distance` on the way `from` one point `to` another, and then `aside` of it.
fn along(from: Point, to: Point, distance: f32, aside: f32) -> Point {
    let (x, y) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
    let (x, y) = (x / x.hypot(y), y / x.hypot(y));
    from + point(
        (x * distance - y * aside).round() as i32,
        (y * distance + x * aside).round() as i32,
    )
}

/// A few words on a badge, towards a corner of their cell so as not to hide what is there.
pub fn label(text: &str, cell: Cell, layout: &Layout, board: &Scene) -> Group {
    let near = layout.centre(cell) + point(CELL * 3 / 10, -CELL * 3 / 10);
    let mut group = Group::default();
    let letters = text.chars().map(advance).sum::<i32>() * LABEL_TYPE / 100;
    let width = (letters + LABEL_TYPE * 2 / 3).max(LABEL_HEIGHT);
    let within =
        |middle: i32, length: i32, room: i32| (middle - length / 2).min(room - length - 2).max(2);
    let at = point(within(near.x, width, board.width), within(near.y, LABEL_HEIGHT, board.height));
    let badge = Path::rect(at, width, LABEL_HEIGHT, LABEL_HEIGHT / 2).filled(Paint::Paper);
    group.add(badge.outlined(Stroke::new(Paint::Mark, 3)));
    let middle = at + point(width / 2, LABEL_HEIGHT / 2);
    group.add(Text::centred(text, middle, LABEL_TYPE, Paint::Ink).bold());
    group
}
