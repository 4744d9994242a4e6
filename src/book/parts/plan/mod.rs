//! What goes on every page.

mod pages;

use super::front::{self, Listing};
use super::manuscript::{Chapter, Entry, Manuscript};
use super::prose::{self, Text, Title};
use super::volume::{Body, Volume};
use super::worksheet::Surround;
use super::{answers, hints, lesson, opener};
use crate::book::puzzles::demands::Demands;
use crate::book::puzzles::grid::Grid;
use crate::book::puzzles::misfit;
use crate::book::text::flow::Column;
use crate::book::text::page::{Head, Page};
use crate::book::text::quotes::curl;
use crate::book::text::style::Style;
use crate::book::{covers, printers};
use crate::pdf::{Frame, Pair};
use crate::problem::{Problem, Problems};
use crate::project::{Document, Printer};
use std::sync::Arc;

/// The most puzzles that a worksheet tries to put on one page.
const MOST_ON_A_SHEET: usize = 24;

pub struct Plan<'a> {
    manuscript: &'a Manuscript<'a>,
    style: &'a Style<'a>,
    page: Page<'a>,
    pub main: Volume<'a>,
    /// The answers, if they are a file of their own.
    pub answers: Option<Volume<'a>>,
    listings: Vec<Listing>,
    /// The page of each puzzle, and of each answer.
    puzzle_pages: Vec<usize>,
    answer_pages: Vec<usize>,
}

impl<'a> Plan<'a> {
    /// More pages need a wider gutter, and a wider gutter may need more pages. Longer contents do
    /// too. Both only ever grow, so this ends.
    pub fn settle(manuscript: &'a Manuscript<'a>, style: &'a Style<'a>) -> Result<Self, Problems> {
        let demands = Problems::gather(manuscript.chapters.iter().map(|chapter| {
            let demands = Demands::measure(chapter, manuscript, style);
            demands.map_err(|problem| problem.at(&chapter.asked.place))
        }))?;
        let (design, mut pages, mut contents_pages) = (&manuscript.design, 0, 1);
        loop {
            let page = Page::new(design, design.trim, pages, style);
            let mut plan = Self {
                manuscript,
                style,
                page,
                main: Volume::default(),
                answers: None,
                listings: Vec::new(),
                puzzle_pages: vec![0; manuscript.count()],
                answer_pages: vec![0; manuscript.count()],
            };
            let needed = if design.worksheet {
                plan.add_sheets(&demands)?;
                0
            } else {
                plan.add_book(&demands, pages, contents_pages)?
            };
            pages = pages.max(plan.main.leaves.len());
            if needed <= contents_pages && Page::new(design, design.trim, pages, style) == page {
                return Ok(plan);
            }
            contents_pages = contents_pages.max(needed);
        }
    }

    /// Keeps `reserved` pages for the contents, and gives how many they need.
    fn add_book(
        &mut self,
        demands: &[Demands],
        pages: usize,
        reserved: usize,
    ) -> Result<usize, Problems> {
        let (manuscript, book, style) = (self.manuscript, self.manuscript.book, self.style);
        let grids = manuscript.chapters.iter().zip(demands);
        let grids = Problems::gather(
            grids.map(|(chapter, demands)| self.grid(chapter, demands, 0.0, pages)),
        )?;
        self.add_front()?;
        let parts = book.chapters.len() + book.prose.len() + book.after.len();
        let listed = self.is_bound() || parts > 1 || book.intro.is_some();
        let first = self.main.leaves.len();
        let contents = first..first + if listed { reserved } else { 0 };
        for _ in contents.clone() {
            self.main.add_plain(Frame::default());
        }

        if let Some(intro) = &book.intro {
            self.add_text(intro, Title::FirstOr(style.words.get("book.introduction")))?;
        }
        for (index, (chapter, grid)) in manuscript.chapters.iter().zip(grids).enumerate() {
            self.add_prose(index)?;
            self.add_chapter(index, chapter, grid)?;
        }
        self.add_prose(manuscript.chapters.len())?;
        if manuscript.design.hints {
            let title = style.words.get("book.hints");
            self.open_part(title);
            self.main.add_section(title, hints::pages(manuscript, self.column(), style));
        }
        self.add_answers()?;
        for document in &book.after {
            self.add_text(document, Title::FirstOr(""))?;
        }
        if printers::rules(&manuscript.design).last_page_blank {
            self.main.add_plain(Frame::default());
        }
        self.turn_to_right();

        let pages = front::contents(&self.listings, self.column(), style);
        let needed = if listed { pages.len() } else { 0 };
        for (leaf, page) in self.main.leaves[contents].iter_mut().zip(pages) {
            leaf.body = Body::Set(page);
        }
        let listings = self.listings.drain(..);
        self.main.bookmarks = listings.map(|listing| (listing.title, listing.page)).collect();
        Ok(needed)
    }

    /// A worksheet's pages: each copy has its share of every chapter.
    fn add_sheets(&mut self, demands: &[Demands]) -> Result<(), Problems> {
        let (manuscript, copies) = (self.manuscript, self.manuscript.design.copies);
        let sheets =
            Problems::gather(manuscript.chapters.iter().zip(demands).map(|(chapter, demands)| {
                let surround = Surround::new(chapter, manuscript, self.page.room(), self.style)?;
                let grid = self.grid(chapter, demands, surround.height(), 0)?;
                Ok::<_, Problems>((grid, Arc::new(surround)))
            }))?;
        for copy in 0..copies {
            for (chapter, (grid, surround)) in manuscript.chapters.iter().zip(&sheets) {
                let each = chapter.entries.len() / copies;
                self.add_puzzles(
                    &chapter.entries[copy * each..][..each],
                    grid,
                    Head::None,
                    Some(surround),
                );
            }
        }
        self.add_answers()?;
        for document in &manuscript.book.after {
            self.add_text(document, Title::FirstOr(""))?;
        }
        Ok(())
    }

    /// How a chapter divides its pages, of which `taken` points are used for other things.
    fn grid(
        &self,
        chapter: &Chapter,
        demands: &Demands,
        taken: f32,
        pages: usize,
    ) -> Result<Arc<Grid>, Problem> {
        let (design, room) = (&self.manuscript.design, self.page.room());
        let (room, count) = ((room.0, room.1 - taken), chapter.entries.len() / design.copies);
        let grid = |per_page| demands.grid(per_page, room, self.style);
        let asked = chapter.asked.per_page;
        let full = grid(asked)
            .ok_or_else(|| misfit::explain(chapter, demands, design, (pages, taken), self.style))?;
        // Too few to fill one page have it to themselves, and a worksheet's share one if they can.
        let together = asked.is_none()
            && (count < full.per_page || design.worksheet && count <= MOST_ON_A_SHEET);
        Ok(Arc::new(together.then(|| grid(Some(count))).flatten().unwrap_or(full)))
    }

    fn is_bound(&self) -> bool {
        self.manuscript.design.printer.binds()
    }

    /// The room for running text.
    fn column(&self) -> Pair {
        (self.page.measure(self.style), self.page.room().1)
    }

    fn turn_to_right(&mut self) {
        if self.is_bound() {
            self.main.turn_to_right();
        }
    }

    /// Lists the next page in the contents.
    fn list(&mut self, title: &str, minor: bool) {
        if !title.is_empty() {
            self.listings.push(Listing {
                title: title.to_owned(),
                page: self.main.next_page(),
                minor,
            });
        }
    }

    /// Starts a part: in a bound book, on a right-hand page.
    fn open_part(&mut self, title: &str) {
        self.turn_to_right();
        self.list(title, false);
    }

    fn add_front(&mut self) -> Result<(), Problems> {
        let (manuscript, room, style) = (self.manuscript, self.page.room(), self.style);
        if manuscript.design.printer == Printer::Tablet {
            self.main.add(Body::Whole(covers::front_alone(manuscript, style)?), Head::None);
        }
        for page in front::opening_pages(manuscript, room, style)? {
            self.main.add_plain(page);
        }
        if let Some(dedication) = &manuscript.design.dedication {
            self.turn_to_right();
            self.main.add_plain(front::dedication(dedication, room, style));
        }
        self.turn_to_right();
        Ok(())
    }

    fn add_text(&mut self, document: &Document, title: Title) -> Result<(), Problems> {
        let room = self.column();
        let Text { title, column } =
            prose::set(document, title, self.manuscript, room, self.style)?;
        if !column.blocks.is_empty() {
            self.open_part(&title);
            self.main.add_section(&title, column.pages(room.1));
        }
        Ok(())
    }

    /// Adds the chapters of prose that follow so many of puzzles.
    fn add_prose(&mut self, position: usize) -> Result<(), Problems> {
        for prose in self.manuscript.book.prose.iter().filter(|prose| prose.position == position) {
            let title = prose.title.as_ref().map(|title| curl(title, self.style.words));
            self.add_text(&prose.text, title.as_deref().map_or(Title::FirstOr(""), Title::Given))?;
        }
        Ok(())
    }

    fn add_chapter(
        &mut self,
        index: usize,
        chapter: &'a Chapter,
        grid: Arc<Grid>,
    ) -> Result<(), Problems> {
        let (manuscript, room, style) = (self.manuscript, self.page.room(), self.style);
        let title = if self.is_bound() { Title::None } else { Title::Given(&chapter.title) };
        let set = |text| prose::set(text, title, manuscript, self.column(), style);
        let mut opening = chapter.asked.text.as_ref().map(set).transpose()?.map(|text| text.column);
        // A handout's chapter starts with its puzzles, unless it has words of its own.
        let has_opening = self.is_bound() || opening.is_some();
        if has_opening {
            self.open_part(&chapter.title);
        }
        if self.is_bound() {
            let short = opening.take_if(|text| text.height() < room.1 * 0.33).map(Column::frame);
            self.main.add_plain(opener::page(index, short, manuscript, room, style)?);
        }
        if let Some(opening) = opening {
            self.main.add_section(&chapter.title, opening.pages(room.1));
        }
        for &kind in &chapter.debuts {
            let title = lesson::title(kind, style);
            if !title.is_empty() {
                self.list(&title, has_opening);
                self.main.add_section(&title, lesson::pages(kind, room, style)?);
            }
        }
        if grid.is_spread() && (self.is_bound() || manuscript.design.booklet) {
            self.main.turn_to_left();
        }
        if !has_opening {
            self.list(&chapter.title, false);
        }
        let head = Head::Section(chapter.title_with_game(style.words));
        self.add_puzzles(&chapter.entries, &grid, head, None);
        Ok(())
    }

    fn add_puzzles(
        &mut self,
        entries: &'a [Entry],
        grid: &Arc<Grid>,
        head: Head,
        surround: Option<&Arc<Surround>>,
    ) {
        let sides: &[bool] = if grid.is_spread() { &[false, true] } else { &[false] };
        for entries in entries.chunks(grid.per_page) {
            for entry in entries {
                self.puzzle_pages[entry.number - 1] = self.main.next_page();
            }
            for &opposite in sides {
                let (grid, surround) = (grid.clone(), surround.cloned());
                self.main.add(Body::Puzzles { grid, entries, opposite, surround }, head.clone());
            }
        }
    }

    fn add_answers(&mut self) -> Result<(), Problem> {
        let (apart, title) =
            (self.manuscript.design.separate_answers, self.style.words.get("book.answers"));
        let pages =
            answers::plan(self.manuscript, &self.puzzle_pages, self.page.room(), self.style)?;
        let last_page = self.main.leaves.len();
        let facing = |entry: &Entry| self.puzzle_pages[entry.number - 1] == last_page;
        // A puzzle never faces its own answer.
        if self.is_bound() && answers::entries(&pages[0]).any(facing) {
            self.main.add_plain(Frame::default());
        }
        if !apart {
            self.open_part(title);
        }
        let volume = if apart { self.answers.insert(Volume::default()) } else { &mut self.main };
        for (index, rows) in pages.into_iter().enumerate() {
            for entry in answers::entries(&rows) {
                self.answer_pages[entry.number - 1] = volume.next_page();
            }
            volume.add(Body::Answers(rows), Head::within(title, index));
        }
        Ok(())
    }
}
