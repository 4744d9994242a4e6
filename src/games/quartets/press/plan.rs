//! A request, checked: the shape of its deals, their limit, and where their groups come from.

use super::list::OwnGroups;
use crate::games::quartets::generate::{HALF_SIZE, Shape, Tier};
use crate::games::quartets::library::pick;
use crate::games::quartets::rules::MOST_ROWS;
use crate::kit::{Difficulty, Lot, Purpose, Request, Rng, Stock};
use crate::problem::{Problem, Problems, excerpt};

/// A built-in group's lot is its number. An author's is a hash, and as good as never so small.
pub fn built_in_lot(number: usize) -> Lot {
    Lot(number as u64)
}

pub struct Plan {
    pub difficulty: Difficulty,
    pub shape: Shape,
    pub is_daily: bool,
    /// For each hardness, the built-in groups that may be dealt, and their lots.
    pub built_in: [(Vec<usize>, Stock); pick::HARDNESSES],
    /// An author's groups, which take the place of the built-in ones.
    pub own: Option<OwnGroups>,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, Problems> {
        let is_daily = request.purpose == Purpose::Daily;
        let (difficulty, asked_rows) = (request.level.difficulty, rows(request)?);
        let rows = asked_rows.unwrap_or(if is_daily { HALF_SIZE } else { MOST_ROWS });
        let mut own = match request.setting("groups") {
            Some(file) => Some(OwnGroups::read(&request.folder.join(file), rows)?),
            None => None,
        };
        let head_starts = request.setting("head_starts");
        // Where there are only sets, they say how many rows the head starts are for.
        let only_sets = own.as_ref().filter(|own| !own.has_loose_board() && !is_daily);
        let rows = asked_rows.or(only_sets.map(|own| own.sets[0].themes.len())).unwrap_or(rows);
        let shape = match head_starts {
            Some(text) => shape(text, rows).map_err(|fault| fault.about("head_starts"))?,
            None => Tier::of(difficulty).shape(rows),
        };
        if let Some(own) = &mut own {
            let fixed_rows = asked_rows.or(head_starts.map(|_| rows));
            appoint_sets(own, fixed_rows, is_daily)?;
        }
        let in_english = request.language.split('-').next() == Some("en");
        let usable = pick::usable(request.purpose == Purpose::Screen, in_english);
        let built_in = usable.map(|numbers| {
            let stock = Stock::new(numbers.iter().copied().map(built_in_lot));
            (numbers, stock)
        });
        Ok(Self { difficulty, shape, is_daily, built_in, own })
    }

    /// A set has a row for each of its groups, whatever the plan's other boards have.
    pub fn shape_for(&self, rows: usize) -> Shape {
        if rows == self.shape.rows { self.shape } else { Tier::of(self.difficulty).shape(rows) }
    }

    pub fn limit(&self, shape: Shape) -> u32 {
        // Every daily has the same limit. Its difficulty chooses how sly the groups are.
        let is_usual_daily = self.is_daily && shape.rows == HALF_SIZE;
        let tier = Tier::of(if is_usual_daily { Difficulty::Medium } else { self.difficulty });
        shape.needed() + tier.allowance
    }
}

/// Gives each set its slot: among dailies its date, and elsewhere its place in the list.
fn appoint_sets(own: &mut OwnGroups, rows: Option<usize>, is_daily: bool) -> Result<(), Problem> {
    for (index, set) in own.sets.iter().enumerate() {
        let count = set.themes.len();
        if let Some(rows) = rows.filter(|&rows| rows != count) {
            let name = excerpt(&set.name);
            return Err(Problem::new(format!(
                "the set \"{name}\" has {count} groups, for {rows} rows"
            ))
            .hint("remove `rows`, `size` and `head_starts`, and each set has its own")
            .at(&set.place));
        }
        let slot = if is_daily {
            set.date.map(|date| date.to_string())
        } else {
            Some((index + 1).to_string())
        };
        let board = (own.hand_of(&set.themes), set.place.clone());
        own.material.appointed.extend(slot.map(|slot| (slot, board)));
    }
    if is_daily && !own.has_loose_board() && own.sets.iter().all(|set| set.date.is_some()) {
        own.material.readings[0] += "; other days have built-in groups";
    }
    Ok(())
}

/// The rows that a request asks for, if it does.
fn rows(request: &Request) -> Result<Option<usize>, Problem> {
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
        (from_size, from_rows) => Ok(from_size.or(from_rows)),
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
