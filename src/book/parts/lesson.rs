//! How to play: a game's rules, how it is played with a pencil, and a worked example with a reason
//! under each step.

use super::kind::Kind;
use super::manuscript::Entry;
use super::steps;
use crate::book::puzzles::card::key_text;
use crate::book::puzzles::figure::Figures;
use crate::book::text::flow::{Column, Keep};
use crate::book::text::paragraph::Align;
use crate::book::text::style::{Style, Type};
use crate::pdf::{Frame, Pair};
use crate::problem::Problem;
use crate::scene::Scene;
use crate::words::Phrase;

/// Between two columns, or two figures.
const GAP: f32 = 20.0;
/// The sizes to try for the pictures, in multiples of the least.
const ZOOMS: [f32; 5] = [2.0, 1.7, 1.45, 1.2, 1.05];

/// The size of a step's picture, as a share of the example's.
const STEP_SIZE: f32 = 0.8;

/// What a lesson shows, whatever the size of its pictures.
struct Lesson<'a> {
    style: &'a Style<'a>,
    room: Pair,
    /// The title, the rules and the advice.
    words: Column<'a>,
    heading: Type,
    example: Entry,
    pencil: Vec<(Scene, String)>,
    steps: Vec<(Scene, String)>,
}

/// Empty if the author has left lessons out.
pub fn title(kind: Kind, style: &Style) -> String {
    let name = kind.word(style.words, "name").to_owned();
    style.words.say(&Phrase::key("book.how-to-play").with(name))
}

/// The lesson on as few pages as will hold it, with pictures as large as those leave room for.
pub fn pages(kind: Kind, room: Pair, style: &Style) -> Result<Vec<Frame>, Problem> {
    let example = Entry::new(0, kind.example(style.words)?, kind.with_moves, style.ink)?;
    let pencil = kind.game.pencil_lesson(style.ink).into_iter();
    let pencil = pencil.map(|(scene, caption)| (scene, style.words.say(&caption))).collect();
    let steps = (1..).zip(steps::pictures(&example.puzzle, style.ink)?);
    let steps = steps
        .map(|(number, (scene, reason))| (scene, format!("{number}. {}", style.words.say(&reason))))
        .collect();
    let heading = style.heading(1).coloured(style.accent(kind.game));
    let lesson = Lesson {
        style,
        room,
        words: words(kind, heading, room, style),
        heading,
        example,
        pencil,
        steps,
    };
    let least = lesson.set(1.0)?.ok_or_else(|| {
        Problem::new(format!("the example of {} does not fit on the page", kind.game.name()))
            .hint("use a larger `trim`")
            .about("trim")
    })?;
    for zoom in ZOOMS {
        if let Some(pages) = lesson.set(zoom)?.filter(|pages| pages.len() <= least.len()) {
            return Ok(pages);
        }
    }
    Ok(least)
}

fn words<'a>(kind: Kind, heading: Type, room: Pair, style: &'a Style) -> Column<'a> {
    let mut column = Column::new(style, room.0);
    column.add_title(&title(kind, style), heading.colour);
    column.add_prose(kind.word(style.words, "tagline"), style.body.italic().coloured(style.quiet));
    let sections = [
        ("book.rules", kind.word(style.words, "rules").to_owned()),
        ("book.pencil", kind.instructions(style.words, "pencil")),
    ];
    let add = |column: &mut Column, (title, text): &(&str, String)| {
        if !text.trim().is_empty() {
            column.add_heading(style.words.get(title), heading);
            column.add_prose(text, style.body);
        }
    };
    let half = (room.0 - GAP) / 2.0;
    if half > 20.0 * style.body.size {
        let mut both = Frame::default();
        for section in &sections {
            let mut half = Column::new(style, half);
            add(&mut half, section);
            both.append(GAP, half.frame());
        }
        if both.height < room.1 * 0.7 {
            column.add(heading.size, both);
            return column;
        }
    }
    sections.iter().for_each(|section| add(&mut column, section));
    column
}

impl Lesson<'_> {
    /// `None` if a picture does not fit.
    fn set(&self, zoom: f32) -> Result<Option<Vec<Frame>>, Problem> {
        let (style, game, cell) = (self.style, self.example.puzzle.game(), self.style.cell * zoom);
        let captioned = |pictures, cell| Figures::captioned(pictures, cell, self.room, game, style);
        let parts = [
            ("book.pictures", captioned(&self.pencil, cell)),
            ("book.example", self.worked_example(cell)?),
            ("book.steps", captioned(&self.steps, cell * STEP_SIZE)),
        ];
        let mut column = self.words.clone();
        for (title, rows) in parts {
            let Some(rows) = rows else { return Ok(None) };
            for (index, row) in rows.into_iter().enumerate() {
                match index {
                    0 => column.add_heading(style.words.get(title), self.heading),
                    _ => column.keep(Keep::Loosely),
                }
                column.add(
                    column.gap() * if index == 0 { 1.0 } else { 1.5 },
                    row.centred_in(self.room.0),
                );
            }
        }
        Ok(Some(column.pages(self.room.1)))
    }

    /// The puzzle as the book sets it, and then its key, as rows.
    fn worked_example(&self, cell: f32) -> Result<Option<Vec<Frame>>, Problem> {
        let Self { style, room, example, .. } = self;
        let (puzzle, half) = (&example.puzzle, (room.0 - GAP) / 2.0);
        let mut figures = Figures::new(style, puzzle.game(), room.0);
        figures.gap = GAP;
        let sheet = example.sheet(style.ink)?;
        // A sheet or a key may be drawn finer than the steps. Given room, it comes out no smaller.
        let step = self.steps.first().filter(|_| cell > style.cell);
        let step_width = step.map_or(0.0, |(step, _)| step.width as f32 * STEP_SIZE);
        let cell_of = |scene: &Scene| cell * (step_width / scene.width as f32).max(1.0);
        let fit = |width| {
            let room = (width, room.1 * 0.8);
            Some((figures.draw_sheet(sheet.clone(), cell_of(&sheet.board), room)?, room))
        };
        // It stands beside its key only if it is then nearly as large as the book's puzzles.
        let usual = sheet.board.width as f32 * style.least_scale(&sheet.board, style.cell);
        let beside = fit(half).filter(|_| half >= usual * 0.8);
        // Where the page is too small for its blanks too, the board alone must do.
        let alone = || {
            let room = (room.0, room.1 * 0.8);
            Some((figures.draw(sheet.board.clone(), cell, room)?, room))
        };
        let Some((asked, room)) = beside.or_else(|| fit(room.0)).or_else(alone) else {
            return Ok(None);
        };
        let solved = example.solved(style.ink)?.map(|scene| (cell_of(&scene), scene));
        // A picture has its words centred under it. Words alone line up with the board over them.
        let (mut answer, align) = match solved.map(|(cell, scene)| figures.draw(scene, cell, room))
        {
            Some(Some(picture)) => (picture.centred_in(room.0), Align::Centre),
            Some(None) => return Ok(None),
            None => (Frame::default(), Align::Left),
        };
        let width = if align == Align::Left { asked.width } else { room.0 };
        answer.stack(4.0, key_text(example, width, align, style)?);
        for (title, body) in [("book.example-puzzle", asked), ("book.example-answer", answer)] {
            let mut frame = style.text(style.words.get(title), style.small.bold(), width, align);
            frame.stack(3.0, body.centred_in(width));
            figures.add(frame.centred_in(room.0), "", 0.0);
        }
        Ok(Some(figures.rows()))
    }
}
