//! A request, checked: the shape of its deals, their limit, and where their groups come from.

use super::list::List;
use crate::games::quartets::generate::{HALF_SIZE, Shape, Tier};
use crate::games::quartets::library;
use crate::games::quartets::rules::{Board, MOST_ROWS};
use crate::kit::{Difficulty, Purpose, Request, Rng};
use crate::problem::{Problem, Problems, excerpt};

pub struct Plan {
    pub difficulty: Difficulty,
    shape: Shape,
    limit: u32,
    /// Whether built-in groups that depend on colour may be dealt.
    colour: bool,
    /// An author's groups, which take the place of the built-in ones.
    pub list: Option<List>,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, Problems> {
        let (difficulty, rows) = (request.level.difficulty, rows(request)?);
        let mut problems = Problems::default();
        let shape = match request.setting("head_starts") {
            Some(text) => {
                problems.keep(shape(text, rows).map_err(|fault| fault.about("head_starts")))
            }
            None => Some(Tier::of(difficulty).shape(rows)),
        };
        let list =
            request.setting("groups").map(|file| List::read(&request.folder.join(file), rows));
        let (Some(list), Some(shape)) = (problems.keep(list.transpose()), shape) else {
            return Err(problems);
        };
        // Every daily has the same limit. Its difficulty chooses how sly the groups are.
        let daily = request.purpose == Purpose::Daily && rows == HALF_SIZE;
        let allowance = Tier::of(if daily { Difficulty::Medium } else { difficulty }).allowance;
        let colour = request.purpose == Purpose::Screen;
        Ok(Self { difficulty, shape, limit: shape.needed() + allowance, colour, list })
    }

    pub fn deal(&self, rng: &mut Rng) -> Option<Board> {
        let groups = match &self.list {
            Some(list) => list.pick(rng),
            None => {
                library::pick(self.shape.rows, Tier::of(self.difficulty).slyness, self.colour, rng)?
            }
        };
        self.shape.deal(groups, self.limit, rng)
    }
}

fn rows(request: &Request) -> Result<usize, Problem> {
    let allowed = |rows: &usize| (HALF_SIZE..=MOST_ROWS).contains(rows);
    let from_size = request.size.map(|size| {
        Some(size.rows as usize).filter(|rows| size.cols == 4 && allowed(rows)).ok_or_else(|| {
            Problem::new(format!("quartets cannot be dealt at {size}"))
                .hint(format!(
                    "use a size from 4x{HALF_SIZE} to 4x{MOST_ROWS}: a row is one group of four"
                ))
                .about("size")
        })
    });
    let from_rows = request.setting("rows").map(|text| {
        text.trim().parse().ok().filter(allowed).ok_or_else(|| {
            Problem::new(format!("quartets cannot be dealt on \"{}\" rows", excerpt(text)))
                .hint(format!("use {HALF_SIZE} to {MOST_ROWS}"))
                .about("rows")
        })
    });
    match (from_size.transpose()?, from_rows.transpose()?) {
        (Some(a), Some(b)) if a != b => {
            Err(Problem::new(format!("the size has {a} rows, but `rows` is {b}"))
                .hint("remove one of them")
                .about("rows"))
        }
        (Some(rows), _) | (_, Some(rows)) => Ok(rows),
        _ if request.purpose == Purpose::Daily => Ok(HALF_SIZE),
        _ => Ok(MOST_ROWS),
    }
}

/// Reads head starts such as `3,3,2,2`.
fn shape(text: &str, rows: usize) -> Result<Shape, Problem> {
    let mut shape = Shape { rows, triples: 0, pairs: 0 };
    for word in text.split([',', ' ', '[', ']']).filter(|word| !word.is_empty()) {
        match word {
            "3" => shape.triples += 1,
            "2" => shape.pairs += 1,
            _ => {
                return Err(Problem::new(format!("\"{}\" is not a head start", excerpt(word)))
                    .hint("write 3 for each triple and 2 for each pair, such as 3,3,2,2"));
            }
        }
    }
    let count = shape.triples + shape.pairs;
    if count > rows {
        return Err(Problem::new(format!("{count} head starts do not fit {rows} rows"))
            .hint("each head start needs a row to itself"));
    }
    // The search tries every arrangement before it gives up, so any stream gives this answer.
    if shape.scatter(&mut Rng::new(0)).is_none() {
        let starts = shape.head_starts();
        return Err(Problem::new(format!(
            "the head starts {starts:?} cannot be dealt on {rows} rows"
        ))
        .hint("the other tiles would have to pair up: try 2,2 or 3,2,2, or use more rows"));
    }
    Ok(shape)
}
