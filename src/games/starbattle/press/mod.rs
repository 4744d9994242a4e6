//! Star Battle at build time: requests, records, notation and puzz.link's addresses.

mod address;
mod diagram;
mod failure;
mod fragment;
pub mod generate;

use super::{Board, MOST_STARS, SIDES, StarBattle, stars_in};
use crate::kit::board::regions::Regions;
use crate::kit::logic::{EMPTY, NO, Value, YES};
use crate::kit::pencil::{PencilPress, Pencilled};
use crate::kit::refusal::{cannot_make, found_none, shown, wrong_size};
use crate::kit::{
    Cell, Difficulty, Foreign, Fragment, Level, Lot, Request, Rng, Setting, Size, Symmetry, size,
    typed,
};
use crate::problem::{Problem, Problems, counted, excerpt};
use crate::scene::{Accent, Rgb};
use serde::{Deserialize, Serialize};

type Game = Pencilled<StarBattle>;

pub struct Plan {
    level: &'static Level,
    size: Size,
    stars: u8,
    is_usual: bool,
}

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    size: i16,
    stars: u8,
    regions: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    stars: Vec<Cell>,
}

impl PencilPress for StarBattle {
    const ACCENT: Accent = Accent { light: Rgb::hex(0x8a6100), dark: Rgb::hex(0xf2cc60) };
    const SETTINGS: &[Setting] = &[Setting {
        name: "stars",
        value: "N",
        help: "The stars in each row, column and region: 1 or 2",
    }];
    const FOREIGN: &[Foreign<Board>] = &[address::FORMAT];

    type Plan = Plan;
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Plan, Problems> {
        let usual = match request.size().cols {
            ..9 => 1,
            9 | 10 if request.level.difficulty < Difficulty::Hard => 1,
            _ => 2,
        };
        let stars = request
            .setting("stars")
            .map_or(Ok(usual), read_stars)
            .map_err(|problem| problem.about("stars"))?;
        let size =
            request.size.unwrap_or(if stars == 2 { size(10, 10) } else { request.level.size });
        let sides = if stars == 1 { 5..=10 } else { 9..=12 };
        if size.cols != size.rows || !size.is_within(&sides) {
            let hint = "use a square of 5 to 10 cells a side for one star, or of 9 to 12 for two";
            return Err(cannot_make::<Game>(request).hint(hint).into());
        }
        Ok(Plan { level: request.level, size, stars, is_usual: stars == usual })
    }

    fn qualifier(plan: &Plan) -> Option<&'static str> {
        (!plan.is_usual).then_some(if plan.stars == 1 { "1-star" } else { "2-star" })
    }

    fn generate(plan: &Plan, _: &[Lot], rng: &mut Rng) -> Result<(Board, Vec<Value>), Problem> {
        let made = generate::generate(plan.size, plan.stars, plan.level.difficulty, rng);
        let made = made.ok_or_else(|| found_none::<Game>(plan.level, plan.size))?;
        let solution =
            (0..plan.size.area()).map(|cell| if made.stars.has(cell) { YES } else { NO });
        Ok((made.board, solution.collect()))
    }

    fn identity(board: &Board, _: &[Value]) -> Vec<u8> {
        [Symmetry::least(|way| board.regions.reading(way)), vec![board.stars]].concat()
    }

    fn write_board(board: &Board) -> BoardRecord {
        let regions = board.regions.numbers().iter().map(|&region| region.into()).collect();
        BoardRecord { size: board.regions.size().cols as i16, stars: board.stars, regions }
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        let size = checked_size(size(record.size.into(), record.size.into()))?;
        checked_board(
            Regions::labelled(size, &record.regions, "region")?,
            &record.stars.to_string(),
        )
    }

    fn write_answer(board: &Board, solution: &[Value]) -> AnswerRecord {
        AnswerRecord {
            stars: stars_in(solution).iter().map(|star| board.regions.size().cell(star)).collect(),
        }
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Value>, Problem> {
        let size = board.regions.size();
        let mut entries = vec![EMPTY; size.area()];
        for at in record.stars {
            if !size.contains(at) || entries[size.index(at)] == YES {
                return Err(Problem::new(format!(
                    "the star at {} is off the board, or is listed twice",
                    shown(at, size)
                )));
            }
            entries[size.index(at)] = YES;
        }
        Ok(entries)
    }

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        Some(fragment::read(text))
    }

    fn diagram(board: &Board, entries: &[Value]) -> String {
        diagram::draw(board, entries)
    }

    fn write_notation(board: &Board) -> String {
        format!("{}\n{}", counted(board.stars.into(), "star"), board.regions.write_rows())
    }

    /// With no line that gives the stars, there is one.
    fn read_notation(text: &str) -> Result<Board, Problem> {
        let mut lines = typed::lines(text).peekable();
        let heading = lines.next_if(|line| line.to_lowercase().contains("star"));
        let stars =
            heading.map_or("1", |line| line.trim_matches(|sign: char| !sign.is_ascii_digit()));
        let (size, labels) = Regions::read_rows(lines)?;
        checked_board(Regions::labelled(checked_size(size)?, &labels, "region")?, stars)
    }
}

fn read_stars(text: &str) -> Result<u8, Problem> {
    let stars = text.trim().parse().ok().filter(|stars| (1..=MOST_STARS).contains(stars));
    stars.ok_or_else(|| {
        Problem::new(format!("a region cannot hold \"{}\" stars", excerpt(text))).hint("use 1 or 2")
    })
}

fn checked_size(size: Size) -> Result<Size, Problem> {
    match (size.is_within(&SIDES), size.cols == size.rows) {
        (true, true) => Ok(size),
        (true, false) => Err(wrong_size::<Game>(size, SIDES).hint("make it square")),
        (false, _) => Err(wrong_size::<Game>(size, SIDES)),
    }
}

fn checked_board(regions: Regions, stars: &str) -> Result<Board, Problem> {
    let (count, size) = (regions.all().len(), regions.size());
    if count != size.rows as usize {
        return Err(Problem::new(format!("this {size} board has {}", counted(count, "region")))
            .hint("give it as many regions as rows"));
    }
    Ok(Board { regions, stars: read_stars(stars)? })
}
