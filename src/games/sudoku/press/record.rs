//! Boards and answers in records, and what to say of parts that do not make a board.

use crate::games::sudoku::rules::{Board, Kind, Rules, SIDES, boxes};
use crate::kit::board::regions::Regions;
use crate::kit::logic::{EMPTY, Value};
use crate::kit::refusal::shown;
use crate::kit::{Cell, Size, size};
use crate::problem::{Problem, counted};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

pub const USE_SIDES: &str = "use 4x4, 6x6, 9x9 or 16x16";

#[derive(Default, Serialize, Deserialize)]
pub struct BoardRecord {
    pub size: usize,
    /// Left out, it follows from the regions and the cages.
    pub variant: Option<Cow<'static, str>>,
    #[serde(default)]
    pub givens: Vec<Value>,
    #[serde(default)]
    pub regions: Vec<u8>,
    #[serde(default)]
    pub cages: Vec<CageRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct CageRecord {
    pub sum: usize,
    pub cells: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    pub digits: Vec<Value>,
}

pub fn kind_named(name: &str) -> Result<Kind, Problem> {
    let kind = Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()));
    kind.ok_or_else(|| Problem::unknown("sudoku variant", name, Kind::ALL.map(Kind::name)))
}

/// The size of a board with this side.
pub fn size_of(side: usize) -> Result<Size, Problem> {
    if !SIDES.contains(&side) {
        return Err(Problem::new(format!("a sudoku board cannot be {side}x{side}")).hint(USE_SIDES));
    }
    Ok(size(side as i32, side as i32))
}

pub fn write_board(Board { rules, givens }: &Board) -> BoardRecord {
    let cages = rules.cages.all().iter().zip(&rules.sums).map(|(cage, &sum)| CageRecord {
        sum: sum.into(),
        cells: cage.iter().map(|cell| rules.size().cell(cell)).collect(),
    });
    BoardRecord {
        size: rules.side,
        variant: Some(rules.kind.name().into()),
        givens: givens.clone(),
        regions: rules.regions.numbers().to_vec(),
        cages: cages.collect(),
    }
}

pub fn read_board(record: BoardRecord) -> Result<Board, Problem> {
    let (size, boxes) = (size_of(record.size)?, boxes(record.size));
    let regions = match &record.regions[..] {
        [] => boxes.clone(),
        labels => Regions::labelled(size, labels, "region")?,
    };
    let (is_bent, is_caged) = (regions != boxes, !record.cages.is_empty());
    let kind = match &record.variant {
        Some(name) => kind_named(name)?,
        None if is_caged => Kind::Killer,
        None if is_bent => Kind::Jigsaw,
        None => Kind::Classic,
    };
    if is_bent && kind != Kind::Jigsaw {
        let fact = format!("the regions of this {} sudoku are not its boxes", kind.name());
        return Err(Problem::new(fact).hint("only the variant jigsaw has other regions"));
    }
    if is_caged && kind != Kind::Killer {
        let fact = format!("this {} sudoku has cages", kind.name());
        return Err(Problem::new(fact).hint("only the variant killer has cages"));
    }
    let mut rules = Rules::new(kind, regions.clone()).ok_or_else(|| uneven(&regions))?;
    if kind == Kind::Killer {
        rules = with_cages(rules, &record.cages)?;
    }
    let givens =
        if is_caged && record.givens.is_empty() { vec![EMPTY; size.area()] } else { record.givens };
    Ok(Board { givens: checked_digits(size, givens, "givens")?, rules: rules.into() })
}

fn uneven(regions: &Regions) -> Problem {
    let (size, side) = (regions.size(), regions.size().cols as usize);
    let odd =
        regions.all().iter().copied().find(|region| region.count() != side).unwrap_or_default();
    let first = size.cell(odd.first().unwrap_or_default()).name();
    Problem::new(format!("the region of {first} has {}", counted(odd.count(), "cell")))
        .hint(format!("give every region {side} cells"))
}

fn with_cages(rules: Rules, cages: &[CageRecord]) -> Result<Rules, Problem> {
    let (size, hint) = (rules.size(), "put every cell in just one cage");
    let mut labels = vec![None; size.area()];
    for (label, CageRecord { sum, cells }) in cages.iter().enumerate() {
        for &at in cells {
            if !size.contains(at) || labels[size.index(at)].replace(label).is_some() {
                let fault = if size.contains(at) { "is caged twice" } else { "is off the board" };
                return Err(Problem::new(format!("cell {} {fault}", shown(at, size))).hint(hint));
            }
        }
        let first = cells.first().ok_or_else(|| Problem::new("a cage has no cells").hint(hint))?;
        if !rules.can_make(*sum, cells.len()) {
            let (first, cells) = (first.name(), counted(cells.len(), "cell"));
            return Err(Problem::new(format!(
                "the cage of {first} cannot make {sum} with {cells}"
            ))
            .hint(format!("a cage holds different digits from 1 to {}", rules.side)));
        }
    }
    if let Some(cell) = labels.iter().position(Option::is_none) {
        return Err(
            Problem::new(format!("cell {} is in no cage", shown(size.cell(cell), size))).hint(hint)
        );
    }
    let regions = Regions::labelled(size, &labels, "cage")?;
    let label_of = |cell: Option<usize>| labels[cell?];
    let in_order = regions.all().iter().filter_map(|cage| label_of(cage.first()));
    let sums = in_order.map(|label| cages[label].sum as u8).collect();
    Ok(rules.with_cages(regions, sums))
}

/// A digit or a blank for each cell. `what` is the list's name.
fn checked_digits(size: Size, digits: Vec<Value>, what: &str) -> Result<Vec<Value>, Problem> {
    let hint = || format!("give each cell a number up to {}, row by row", size.cols);
    if digits.len() != size.area() {
        let (area, count) = (size.area(), digits.len());
        let fact = format!("a {size} board has {area} cells, but its {what} list {count}");
        return Err(Problem::new(fact).hint(hint()));
    }
    if let Some(cell) = digits.iter().position(|&digit| i32::from(digit) > size.cols) {
        let (name, digit) = (size.cell(cell).name(), digits[cell]);
        return Err(
            Problem::new(format!("cell {name} of a {size} board cannot hold {digit}")).hint(hint())
        );
    }
    Ok(digits)
}

pub fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Value>, Problem> {
    let size = board.rules.size();
    let digits = checked_digits(size, record.digits, "answer's digits")?;
    let is_changed = |&cell: &usize| ![EMPTY, digits[cell]].contains(&board.givens[cell]);
    match (0..size.area()).find(is_changed) {
        Some(cell) => {
            Err(Problem::new(format!("the answer changes the given in {}", size.cell(cell).name())))
        }
        None => Ok(digits),
    }
}
