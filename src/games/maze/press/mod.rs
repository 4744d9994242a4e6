//! Mazes at build time.

mod diagram;
mod failure;
mod fragment;
pub mod generate;
pub mod grade;
pub mod notation;
pub mod plan;
pub mod record;
pub mod shape;

use super::board::{Board, bit};
use super::line::Line;
use super::{Maze, draw};
use crate::kit::logic::Sets;
use crate::kit::{
    AnswerKey, Cell, Difficulty, Failure, Fragment, Game, Hand, Ink, Ledger, Lot, Made, Material,
    Publish, Puzzle,
};
use crate::kit::{Request, Rng, Setting, Sheet, Side, Solved, Symmetry};
use crate::problem::{Problem, Problems};
use crate::scene::{Accent, Paint, Rgb, Scene};
use plan::Plan;
use record::{AnswerRecord, BoardRecord};

/// A `CELL` is never printed under 7 mm, so these corridors are never under 3 mm and 5 mm. In large
/// print it has 12 mm, and they have 5 mm or more.
const NARROW: i32 = 26;
const WIDE: i32 = 43;
/// Among black walls, a black route is as hard to follow as the maze.
const KEY_WALL: Paint = Paint::Fixed(Rgb::hex(0x909090));

impl Publish for Maze {
    const ACCENT: Accent = Accent { light: Rgb::hex(0xb4470f), dark: Rgb::hex(0xffa36b) };
    const PAR: bool = false;
    const UNIQUE: bool = true;
    const SETTINGS: &[Setting] = &[Setting {
        name: "shape",
        value: "NAME|FILE",
        help: "An outline such as heart or cat, \"any\" for a different one each time, or your own SVG or PNG",
    }];

    type Plan = Plan;
    type BoardRecord = BoardRecord;
    type AnswerRecord = AnswerRecord;

    fn plan(request: &Request) -> Result<Plan, Problems> {
        Ok(Plan::new(request)?)
    }

    fn choose(plan: &Plan, _: &str, ledger: &Ledger, _: &mut Rng) -> Hand {
        plan.choose(ledger)
    }

    fn hand(plan: &Plan, board: &Board) -> Hand {
        plan.hand(board)
    }

    fn material(plan: &Plan) -> Material {
        Material { files: plan.file.iter().cloned().collect(), ..Material::default() }
    }

    fn generate(plan: &Plan, hand: &[Lot], rng: &mut Rng) -> Result<Made<Self>, Problem> {
        let (board, mut route) = plan.generate(hand, rng)?;
        Ok(Made { board, answer: route.split_off(1) })
    }

    fn solve(board: &Board) -> Result<Solved<Self>, Problem> {
        let Some(mut route) = board.route() else {
            return Ok(Solved { answer: None, ambiguous: false });
        };
        Ok(Solved { ambiguous: has_detour(board, &route), answer: Some(route.split_off(1)) })
    }

    fn grade(board: &Board, _: &[Cell]) -> Option<Difficulty> {
        grade::grade(board)
    }

    fn failure(board: &Board) -> Option<Failure> {
        Some(failure::failure(board))
    }

    fn identity(board: &Board, _: &Line) -> Vec<u8> {
        // Readings part within a few cells, so only the least is read to its end.
        let upright =
            Symmetry::all().filter(|way| way.size(board.size).cols <= way.size(board.size).rows);
        let least = upright.min_by(|&a, &b| reading(board, a).cmp(reading(board, b)));
        let width = board.size.cols.min(board.size.rows) as u8;
        least.into_iter().flat_map(|way| reading(board, way)).chain([width]).collect()
    }

    fn write_board(board: &Board) -> BoardRecord {
        BoardRecord::of(board)
    }

    fn read_board(record: BoardRecord) -> Result<Board, Problem> {
        record.read()
    }

    fn write_answer(board: &Board, answer: &[Cell]) -> AnswerRecord {
        AnswerRecord { path: [&[board.start], answer].concat() }
    }

    fn read_answer(board: &Board, record: AnswerRecord) -> Result<Vec<Cell>, Problem> {
        record.read(board)
    }

    fn read_fragment(text: &str) -> Option<Result<Fragment, Problem>> {
        Some(fragment::read(text))
    }

    fn diagram(board: &Board, answer: &[Cell]) -> String {
        diagram::draw(board, answer)
    }

    fn write_notation(board: &Board) -> String {
        notation::write(board)
    }

    fn read_notation(text: &str) -> Result<Board, Problem> {
        notation::read(text)
    }

    fn sheet(puzzle: &Puzzle<Self>, _: &[Cell], _: Ink) -> Result<Sheet, Problem> {
        let pitch = if puzzle.difficulty == Some(Difficulty::Easy) { WIDE } else { NARROW };
        let board =
            draw::picture(&puzzle.board, &draw::layout(&puzzle.board, pitch), &[], Paint::Ink);
        Ok(Sheet { board, ..Sheet::default() })
    }

    fn key(board: &Board, won: &Line, _: Ink) -> AnswerKey {
        // A key is printed half as large, so a maze that has the room is drawn wider.
        let pitch = (1300 / board.size.cols.max(board.size.rows)).clamp(NARROW, WIDE);
        let picture = draw::picture(board, &draw::layout(board, pitch), won.cells(), KEY_WALL);
        AnswerKey { picture: Some(picture), ..AnswerKey::default() }
    }

    fn still(board: &Board, line: &Line, _: Option<&Cell>, _: Ink) -> Scene {
        draw::picture(board, &Self::layout(board), line.cells(), KEY_WALL)
    }
}

/// Whether corridors off the route join two of its cells, which makes a second route.
fn has_detour(board: &Board, route: &[Cell]) -> bool {
    let size = board.size;
    let mut on_route = vec![false; size.area()];
    route.iter().for_each(|&at| on_route[size.index(at)] = true);
    let mut joined = Sets::new(size.area());
    // Two cells of a shortest route that have a corridor between them follow one another on it.
    for at in size.cells().filter(|&at| !on_route[size.index(at)]) {
        for next in board.ways(at) {
            joined.join(size.index(at), size.index(next));
        }
    }
    let roots: std::collections::HashSet<_> =
        route.iter().map(|&at| joined.root(size.index(at))).collect();
    roots.len() < route.len()
}

/// The masks as the maze lies once it is turned or mirrored, with its two ends marked alike.
fn reading(board: &Board, way: Symmetry) -> impl Iterator<Item = u8> {
    const END: u8 = 16;
    way.cells(board.size).map(move |at| {
        let open = Side::ALL.into_iter().filter(|&side| board.is_open(at, way.side(side)));
        let mask: u8 = open.map(bit).sum();
        if at == board.start || at == board.end { mask + END } else { mask }
    })
}
