//! Every [`Pencil`] puzzle is a [`Game`].

use super::{COORDINATES, Change, Look, Medium, Move, Page, Pencil, Tool, hint, read_sign};
use crate::kit::board::{Feature, Targets};
use crate::kit::code::{Reader, Writer};
use crate::kit::logic::{EMPTY, Value, Values, solutions};
use crate::kit::{
    Button, Cell, Game, Input, Layout, Lesson, Level, Size, Stat, Status, Step, Table, Variant,
};
use crate::scene::{Paint, Scene};
use crate::words::Phrase;
use std::marker::PhantomData;

/// How many guesses the browser gives a board from elsewhere.
const BROWSER_GUESSES: u32 = 20_000;

/// The game of a pencil puzzle.
pub struct Pencilled<P>(PhantomData<fn() -> P>);

#[derive(Default)]
pub struct Controls<T> {
    pub tool: T,
    /// Whether there has been any input. A board that is only on show has no cursor.
    is_in_use: bool,
    /// The solution, once a hint has needed it.
    pub(super) solution: Option<Vec<Value>>,
}

impl<P: Pencil> Pencilled<P> {
    fn layout_over(grid: Layout) -> Layout {
        match P::TARGETS {
            Targets::Cells => grid,
            Targets::Edges => grid.edges(),
        }
    }

    /// The entries that a solver has settled.
    pub fn entries_of(board: &P::Board, known: &P::Known) -> Vec<Value> {
        use crate::kit::logic::Knowledge;
        let layout = Self::layout(board);
        let entry = |(target, at)| if layout.is_target(at) { known.value(target) } else { EMPTY };
        layout.cells().enumerate().map(entry).collect()
    }

    /// A solution, as the browser finds one.
    pub(super) fn solution(board: &P::Board) -> Option<Vec<Value>> {
        let found = solutions(P::known(board).ok()?, BROWSER_GUESSES).ok()?;
        Some(Self::entries_of(board, found.first()?))
    }

    /// The moves that write a solution.
    pub(super) fn moves_to(board: &P::Board, solution: &[Value]) -> Vec<Move> {
        let mut moves = Vec::with_capacity(solution.len());
        for (target, &value) in solution.iter().enumerate() {
            if P::Tool::is_answer(value) && P::given(board, target) != value {
                moves.push(Move::enter(target, value));
            }
        }
        moves
    }

    /// The board as it looks on screen or on paper.
    pub(super) fn picture(
        board: &P::Board,
        page: &Page,
        tool: &P::Tool,
        medium: Medium,
        cursor: Option<Cell>,
    ) -> Scene {
        let grid = P::grid(board, medium);
        let layout = Self::layout_over(grid);
        let is_won = P::is_won(board, &page.entries);
        let clashes =
            if medium == Medium::Screen { P::clashes(board, &page.entries) } else { Vec::new() };
        let cursor = cursor.filter(|_| !is_won);
        let look = Look { medium, grid, layout, page, clashes, cursor, is_won };
        let mut scene = layout.scene();
        if medium == Medium::Screen {
            scene.add(layout.outline().filled(Paint::Paper));
        }
        if P::LETTERED && matches!(medium, Medium::Screen | Medium::Still) {
            grid.add_coordinates(&mut scene, COORDINATES);
        }
        P::draw_ground(board, &look, &mut scene);
        tool.draw(board, &look, &mut scene);
        scene
    }

    /// What a screen reader says of one place of the layout.
    pub fn describe_place(board: &P::Board, page: &Page, layout: &Layout, at: Cell) -> Phrase {
        let mut said = Phrase::List(vec![place_name(layout, at)]);
        if layout.is_target(at) {
            said = said.with(P::Tool::describe(board, page, layout.index(at)));
        }
        P::describe_clue(board, at).into_iter().fold(said, Phrase::with)
    }
}

/// A place of a layout, in words.
pub(super) fn place_name(layout: &Layout, at: Cell) -> Phrase {
    const EDGES: [&str; 4] =
        ["pencil.edge-above", "pencil.edge-right", "pencil.edge-below", "pencil.edge-left"];
    match layout.feature(at) {
        Feature::Cell(at) => at.into(),
        Feature::Edge(at, side) => Phrase::key(EDGES[side as usize]).with(at),
        Feature::Corner(at) => {
            Phrase::key("pencil.corner").with(at.row as u32 + 1).with(at.col as u32 + 1)
        }
    }
}

impl<P: Pencil> Game for Pencilled<P> {
    const NAME: &str = P::NAME;
    const TAG: &str = P::TAG;
    const LEVELS: &[Level] = P::LEVELS;
    const LESSON: Lesson = Lesson { code: P::LESSON, steps: &[] };
    const VARIANTS: &[Variant] = P::VARIANTS;
    const DRAGS: bool = P::Tool::DRAGS;

    type Board = P::Board;
    type State = Page;
    type Move = Move;
    type Controls = Controls<P::Tool>;

    fn size(board: &P::Board) -> Size {
        P::size(board)
    }

    fn variant(board: &P::Board) -> Option<&'static Variant> {
        P::variant(board)
    }

    fn start(board: &P::Board) -> Page {
        let targets = 0..Self::layout(board).size.area();
        Page::new(targets.map(|target| P::given(board, target)).collect())
    }

    fn apply(
        board: &P::Board,
        page: &mut Page,
        &Move { target, change }: &Move,
    ) -> Result<(), Phrase> {
        let highest = P::Tool::highest(board);
        if target >= page.entries.len() || matches!(change, Change::Enter(value) if value > highest)
        {
            return Err(Phrase::key("pencil.no-such-entry"));
        }
        if P::given(board, target) != EMPTY {
            return Err(Phrase::key("pencil.is-given"));
        }
        match change {
            Change::Enter(value) => {
                page.entries[target] = value;
                page.moves += 1;
                P::Tool::tidy(board, page, target);
            }
            Change::Note(notes) => page.set_notes(target, notes.within(Values::up_to(highest))),
        }
        Ok(())
    }

    fn status(board: &P::Board, page: &Page) -> Status {
        if P::is_won(board, &page.entries) { Status::Won } else { Status::Playing }
    }

    fn same_position(a: &Page, b: &Page) -> bool {
        a.entries == b.entries
    }

    /// `C4=5` enters a value, `C4=.` rubs it out, and `C4:135` sets the pencil marks.
    fn write_move(board: &P::Board, step: &Move) -> String {
        let layout = Self::layout(board);
        let mut text = layout.feature(layout.size.cell(step.target)).name();
        match step.change {
            Change::Enter(value) => text.extend(['=', P::Tool::sign(value)]),
            Change::Note(notes) => {
                text.push(':');
                text.extend(notes.iter().map(super::sign));
            }
        }
        text
    }

    fn read_move(board: &P::Board, text: &str) -> Option<Move> {
        let (name, rest) =
            text.split_at_checked(text.bytes().position(|byte| matches!(byte, b'=' | b':'))?)?;
        let layout = Self::layout(board);
        let target = layout.index(layout.named(name).filter(|&at| layout.is_target(at))?);
        if let [b'=', sign] = *rest.as_bytes() {
            let is_meant =
                |&value: &Value| P::Tool::sign(value).eq_ignore_ascii_case(&char::from(sign));
            return Some(Move::enter(target, (EMPTY..=P::Tool::highest(board)).find(is_meant)?));
        }
        let mut notes = Values::NONE;
        for sign in rest.strip_prefix(':')?.chars() {
            notes = notes.plus(Values::only(read_sign(sign)?));
        }
        Some(Move::note(target, notes))
    }

    fn encode(board: &P::Board, out: &mut Writer) {
        P::encode(board, out);
    }

    fn decode(bits: &mut Reader) -> Option<P::Board> {
        P::decode(bits)
    }

    fn layout(board: &P::Board) -> Layout {
        Self::layout_over(P::grid(board, Medium::Screen))
    }

    fn draw(table: &Table<Self>) -> Scene {
        Self::picture(
            table.board(),
            table.state(),
            &table.controls.tool,
            Medium::Screen,
            table.controls.is_in_use.then_some(table.cursor),
        )
    }

    fn describe(table: &Table<Self>) -> Vec<Phrase> {
        let (board, page) = (table.board(), table.state());
        let (layout, clashes) = (Self::layout(board), P::clashes(board, &page.entries));
        let label = |at| {
            let said = Self::describe_place(board, page, &layout, at);
            if clashes.contains(&at) { said.with(Phrase::key("pencil.clash")) } else { said }
        };
        layout.cells().map(label).collect()
    }

    fn input(table: &mut Table<Self>, input: Input) -> bool {
        table.controls.is_in_use = true;
        P::Tool::input(table, input)
    }

    fn hint(table: &mut Table<Self>) -> Step {
        hint::next_step(table)
    }

    fn reveal(board: &P::Board) -> Option<Vec<Move>> {
        Some(Self::moves_to(board, &Self::solution(board)?))
    }

    fn stats(table: &Table<Self>) -> Vec<Stat> {
        let mut stats = vec![Stat::new("play.moves", table.state().moves)];
        stats.extend(P::Tool::progress(table));
        stats
    }

    fn buttons(table: &Table<Self>) -> Vec<Button> {
        P::Tool::buttons(table)
    }

    fn moves(page: &Page) -> u32 {
        page.moves
    }

    fn won(board: &P::Board) -> Phrase {
        P::won(board)
    }
}
